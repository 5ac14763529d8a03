//! docs/limits.md gives every published limit, with its value.

#[test]
fn no_limit_is_missing_from_the_manual_or_out_of_date_in_it() {
    let manual = include_str!("../../docs/limits.md");
    let limits = include_str!("../../crates/m3_water_core/src/base/limits.rs").lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("pub const ")?.split_once(':')?;
        Some(format!("| `{name}` | {} |", rest.split_once("= ")?.1.trim_end_matches(';')))
    });
    let rows: Vec<_> = limits.collect();
    let missing: Vec<_> = rows.iter().filter(|row| !manual.contains(*row)).collect();
    assert!(missing.is_empty(), "add {missing:?}");
    assert_eq!(manual.matches("\n| `M3_").count(), rows.len());
}
