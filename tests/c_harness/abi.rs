//! What has been released keeps its name, type, place, value and default. `abi/c.txt` holds it as lines, which may
//! be added to and never changed; docs/compatibility.md has the promise.

use std::{collections::BTreeSet, env, fmt::Write, fs, ops::Range};

use crate::{
    build_and_run,
    header::{Declaration, Header},
    root, scratch,
};

/// These change with each release.
const VERSIONS: [&str; 3] = ["M3_VERSION_MINOR", "M3_VERSION_PATCH", "M3_ABI_VERSION"];
/// A struct's reserved bytes, of which a later release may have fewer.
const SPARE: &str = "spare ";

/// A line for each fact of the C interface. The layouts and the defaults are as a C program finds them.
fn c_interface(program: &str) -> String {
    let header = Header::generated();
    let constants = header.constants.iter().filter(|constant| !VERSIONS.contains(&&*constant.name));
    let declared = (constants.map(|item| ("constant", item)))
        .chain(header.aliases.iter().map(|item| ("type", item)))
        .chain(header.exports.iter().map(|item| ("function", item)))
        .chain(header.inlines.iter().map(|item| ("inline", item)));
    let mut lines: Vec<_> =
        declared.map(|(what, item)| format!("{what} {}: {}\n", item.name, item.kind)).collect();
    lines.sort();

    let mut code = String::new();
    let mut structs: Vec<_> = header.structs.iter().collect();
    structs.sort_by_key(|(name, _)| name);
    for (name, fields) in structs {
        print_layout(&mut code, name, fields);
        let call = format!("m3Default{}", &name[2..]);
        if header.exports.iter().chain(&header.inlines).any(|function| function.name == call) {
            writeln!(code, "{{ {name} {} = {call}();", &name[2..]).unwrap();
            print_defaults(&mut code, &header, &name[2..], fields);
            code += "}\n";
        }
    }
    let source = scratch(program);
    fs::write(&source, format!("#include <stdio.h>\n#include \"m3_water.h\"\nint main(void) {{\n{code}}}\n"))
        .unwrap();
    lines.concat() + &build_and_run(&source).unwrap().replace('\r', "")
}

fn print_layout(code: &mut String, name: &str, fields: &[Declaration]) {
    writeln!(
        code,
        r#"{{ struct Padded {{ char first; {name} value; }};
        printf("struct {name}: size %d, align %d\n", (int)sizeof({name}), (int)offsetof(struct Padded, value)); }}"#
    )
    .unwrap();
    for Declaration { name: field, kind } in fields {
        let label = match field.starts_with("reserved") {
            true => format!("{SPARE}{name}.{field}:"),
            false => format!("field {name}.{field}: {kind}"),
        };
        let (start, size) = (format!("offsetof({name}, {field})"), format!("sizeof((({name} *)0)->{field})"));
        writeln!(code, r#"printf("{label} at %d..%d\n", (int){start}, (int)({start} + {size}));"#).unwrap();
    }
}

/// A struct that may grow has a line for each field, and any other has one line.
fn print_defaults(code: &mut String, header: &Header, owner: &str, fields: &[Declaration]) {
    for Declaration { name, kind } in fields {
        let path = format!("{owner}.{name}");
        match header.fields(kind) {
            _ if name.starts_with("reserved") || path == "WorldDef.version" => {}
            Some(inner) if inner.iter().any(|field| field.name == "reserved") => {
                print_defaults(code, header, &path, inner);
            }
            _ => writeln!(
                code,
                r#"printf("default m3{path}:"); {} printf("\n");"#,
                values(header, &path, kind)
            )
            .unwrap(),
        }
    }
}

fn values(header: &Header, path: &str, kind: &str) -> String {
    match header.fields(kind) {
        Some(fields) => fields
            .iter()
            .map(|field| values(header, &format!("{path}.{}", field.name), &field.kind))
            .collect(),
        None if kind.contains('*') => format!(r#"printf({path} ? " set" : " null");"#),
        None if kind == "float" || kind == "double" => format!(r#"printf(" %.7g", (double){path});"#),
        None => format!(r#"printf(" %lld", (long long){path});"#),
    }
}

/// The struct and the bytes of a line on a field or on spare room.
fn place(line: &str) -> Option<(&str, Range<u32>)> {
    let owner = line.strip_prefix("field ").or(line.strip_prefix(SPARE))?.split_once('.')?.0;
    let (start, end) = line.rsplit_once(" at ")?.1.split_once("..")?;
    Some((owner, start.parse().ok()?..end.parse().ok()?))
}

/// What would break a program that was built against `released`. A new field must lie in spare room, since old
/// programs leave anything at all in padding.
fn breaks(released: &str, today: &str) -> Vec<String> {
    let [old, new] = [released, today].map(|text| text.lines().collect::<BTreeSet<_>>());
    let gone = old.difference(&new).filter(|line| !line.starts_with(SPARE));
    let spare: Vec<_> =
        old.iter().filter(|line| line.starts_with(SPARE)).filter_map(|line| place(line)).collect();
    let is_spare = |owner, byte| spare.iter().any(|(other, bytes)| *other == owner && bytes.contains(&byte));
    let intruders = new.difference(&old).filter(|line| {
        place(line).is_some_and(|(owner, mut bytes)| {
            released.contains(&format!("struct {owner}:")) && !bytes.all(|byte| is_spare(owner, byte))
        })
    });
    let gone = gone.map(|line| format!("changed or removed: {line}"));
    gone.chain(intruders.map(|line| format!("not in reserved space: {line}"))).collect()
}

/// scripts/update-abi sets M3_ABI, to `add` or to `break`.
#[test]
fn nothing_released_in_c_has_changed() {
    let path = root().join("abi/c.txt");
    let today = c_interface("baseline.c");
    let update = env::var("M3_ABI").unwrap_or_default();
    if update != "break" {
        let breaks = breaks(&fs::read_to_string(&path).unwrap(), &today).join("\n");
        assert!(breaks.is_empty(), "this breaks abi/c.txt; see docs/compatibility.md\n{breaks}");
    }
    if !update.is_empty() {
        fs::write(path, today).unwrap();
    }
}

#[test]
fn a_field_may_be_added_only_in_reserved_space() {
    let layout = |rest: &str| format!("struct m3A: size 16, align 4\nfield m3A.on: bool at 0..1\n{rest}");
    let released = layout("spare m3A.reserved: at 4..16");
    let count = |today: &str| breaks(&released, today).len();
    assert_eq!(count(&layout("field m3A.new: float at 4..8\nspare m3A.reserved: at 8..16")), 0);
    assert_eq!(count(&(released.clone() + "\nstruct m3B: size 4, align 4\nfield m3B.x: float at 0..4")), 0);
    assert_eq!(count(&layout("field m3A.new: bool at 1..2\nspare m3A.reserved: at 4..16")), 1);
    assert_eq!(count(&released.replace("size 16", "size 20")), 1);
}

/// Bytes that are hashed, compared or sent must not hold stray memory. Only what a caller fills in may have gaps.
#[test]
fn no_output_has_implicit_padding() {
    let (header, interface) = (Header::generated(), c_interface("padding.c"));
    let is_input = |name: &str| {
        ["m3ProbeSettings", "m3GridLayout", "m3DebugDraw"].contains(&name)
            || interface.contains(&format!("default {name}."))
    };
    for (name, _) in header.structs.iter().filter(|(name, _)| !is_input(name)) {
        let fields = interface.lines().filter_map(place).filter(|(owner, _)| owner == name);
        let filled: usize = fields.map(|(_, bytes)| bytes.len()).sum();
        assert!(interface.contains(&format!("struct {name}: size {filled},")), "{name} has padding");
    }
}
