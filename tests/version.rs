//! Every package has the version of the library.

#[test]
fn every_package_has_the_version_of_the_header() {
    let m3_water::m3Version { major, minor, patch } = m3_water::m3GetVersion();
    let version = format!("{major}.{minor}.{patch}");
    assert_eq!(env!("CARGO_PKG_VERSION"), version);
    assert!(
        include_str!("../bindings/csharp/M3Water/M3Water.csproj").contains(&format!("<Version>{version}<"))
    );
    assert!(
        include_str!("../bindings/unity/package/package.json")
            .contains(&format!(r#""version": "{version}""#))
    );
}
