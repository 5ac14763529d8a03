//! Writes `include/m3_water.h`.
//!
//! cbindgen declares each constant, type and function, and `src/ffi/manual.h` says where it goes. A line
//! `//> NAME...` there stands for those declarations. A name may hold one `*`, which matches those that no line names
//! in full and no earlier pattern matches. An enum's values follow its type, and a type comes before its first use.

use std::{
    error::Error,
    fs, io, mem,
    path::{Path, PathBuf},
};

const SOURCES: [&str; 2] = ["crates/m3_water_core/src", "src"];
const COLUMNS: usize = 116;
const PLACE: &str = "//> ";
const HEADING: &str = "/* ======== ";
const HEADER: &str = "include/m3_water.h";

fn main() -> Result<(), Box<dyn Error>> {
    Ok(fs::write(in_checkout(HEADER), generate()?)?)
}

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn generate() -> Result<String, Box<dyn Error>> {
    let config = cbindgen::Config::from_file(in_checkout("tools/header/cbindgen.toml"))?;
    let mut builder = cbindgen::Builder::new().with_config(config);
    for folder in SOURCES {
        builder = builder.with_src(in_checkout(folder).join("lib.rs"));
    }
    let mut generated = Vec::new();
    builder.generate()?.write(&mut generated);
    let generated = String::from_utf8(generated)?;
    let rust: String =
        SOURCES.iter().map(|folder| rust_source(&in_checkout(folder))).collect::<Result<_, _>>()?;
    let items = generated.trim().split("\n\n").map(|source| Item::new(source, &rust));
    // The core also has public constants that are not for C.
    let mut items =
        items.filter(|item| item.name.starts_with("m3") || item.name.starts_with("M3_")).collect();

    let manual = fs::read_to_string(in_checkout("src/ffi/manual.h"))?.replace("\r\n", "\n");
    let header = lay_out(&manual, &mut items);
    let homeless: Vec<_> = items.iter().map(|item| item.name.as_str()).collect();
    if !homeless.is_empty() {
        return Err(format!("give these a place in src/ffi/manual.h: {}", homeless.join(" ")).into());
    }
    Ok(header)
}

/// All of it, in which the type of a constant can be looked up.
fn rust_source(path: &Path) -> io::Result<String> {
    if path.is_dir() {
        return fs::read_dir(path)?.map(|entry| rust_source(&entry?.path())).collect();
    }
    if path.extension().is_some_and(|found| found == "rs") {
        fs::read_to_string(path)
    } else {
        Ok(String::new())
    }
}

/// A declaration with its comments.
struct Item {
    name: String,
    text: String,
    /// The identifiers in its code.
    uses: Vec<String>,
    is_constant: bool,
    /// The type that it is a value of.
    enumeration: Option<String>,
}

impl Item {
    fn new(source: &str, rust: &str) -> Self {
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let name = match code.split_whitespace().next() {
            Some("#define") => identifiers(&code).nth(1),
            Some("typedef") => identifiers(&code).last(),
            _ => code.split('(').next().and_then(|head| identifiers(head).last()),
        };
        let name = name.unwrap_or_default().to_owned();
        let constant = code.starts_with("#define").then(|| rust.split_once(&format!("pub const {name}: ")));
        let kind = constant.flatten().and_then(|(_, rest)| identifiers(rest).next());
        let (mut text, mut doc) = (String::new(), Vec::new());
        for line in source.lines() {
            let indent = &line[..line.len() - line.trim_start().len()];
            match line.trim_start().strip_prefix("//") {
                Some(words) => doc.push(words.trim()),
                None => text += &(comment(&mem::take(&mut doc), indent) + &declaration(line, kind)),
            }
        }
        let enumeration = kind.filter(|kind| kind.starts_with("m3")).map(str::to_owned);
        let uses = identifiers(&code).map(str::to_owned).collect();
        Self { name, text, uses, is_constant: kind.is_some(), enumeration }
    }
}

fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// Puts as many pieces on each line as fit.
fn fill<'a>(first: &str, rest: &str, pieces: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut line, mut is_bare) = (String::new(), first.to_owned(), true);
    for piece in pieces {
        if !is_bare && line.len() + 1 + piece.len() > COLUMNS {
            text += &(mem::replace(&mut line, rest.to_owned()) + "\n");
        } else if !is_bare {
            line.push(' ');
        }
        line += piece;
        is_bare = false;
    }
    text + &line
}

fn comment(lines: &[&str], indent: &str) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let margin = format!("{indent} *  ");
    let paragraphs = lines.split(|line| line.is_empty());
    let filled =
        paragraphs.map(|lines| fill(&margin, &margin, lines.iter().flat_map(|line| line.split(' '))));
    let text = filled.collect::<Vec<_>>().join(&format!("\n{indent} *\n"));
    format!("{indent}/** {} */\n", &text[margin.len()..])
}

/// One line of cbindgen's, which gives a constant no type and repeats `struct` wherever one is used.
fn declaration(line: &str, constant: Option<&str>) -> String {
    let line = if line.starts_with("typedef") { line.to_owned() } else { line.replace("struct ", "") };
    let line = line.replace("Function* ", "Function *");
    let text = match (constant, line.rsplit_once(' '), line.split_once('(')) {
        (Some("f32"), ..) => format!("{line}f"),
        (Some("u32"), Some((head, value)), _) => {
            value.parse().map_or(line.clone(), |bits: u32| format!("{head} {bits:#x}u"))
        }
        (Some(_), Some((head, value)), _) if value.starts_with('-') => format!("{head} ({value})"),
        (None, _, Some((head, parameters))) => {
            let parameters = parameters.split_inclusive(',').map(str::trim_start);
            fill(&format!("{head}("), &" ".repeat(head.len() + 1), parameters)
        }
        _ => line.clone(),
    };
    text + "\n"
}

/// Leaves the items that the manual has no place for.
fn lay_out(manual: &str, items: &mut Vec<Item>) -> String {
    let named: Vec<&str> =
        manual.lines().filter_map(|line| line.strip_prefix(PLACE)).flat_map(str::split_whitespace).collect();
    let matches = |pattern: &str, item: &Item| match pattern.split_once('*') {
        Some((start, end)) => {
            let is_free = item.enumeration.is_none() && !named.contains(&item.name.as_str());
            is_free && item.name.starts_with(start) && item.name.ends_with(end)
        }
        None => item.name == pattern,
    };
    let (mut header, mut is_in_table) = (String::new(), false);
    for line in manual.lines() {
        let Some(patterns) = line.strip_prefix(PLACE) else {
            let gap = if is_in_table && !line.is_empty() { "\n" } else { "" };
            header += &format!("{gap}{line}\n");
            is_in_table = false;
            continue;
        };
        for pattern in patterns.split_whitespace() {
            for item in take(items, &|item| matches(pattern, item)) {
                let is_joined = header.ends_with("\n\n") || is_in_table && item.is_constant;
                header += &format!("{}{}", if is_joined { "" } else { "\n" }, item.text);
                is_in_table = item.is_constant;
            }
        }
    }
    header.replace("//= contents", &contents(manual))
}

/// Removes the wanted items, each after the types that it needs and before its values.
fn take(items: &mut Vec<Item>, is_wanted: &dyn Fn(&Item) -> bool) -> Vec<Item> {
    let mut taken = Vec::new();
    while let Some(index) = items.iter().position(is_wanted) {
        let item = items.remove(index);
        taken.extend(take(items, &|other| item.uses.contains(&other.name)));
        let values = take(items, &|other| other.enumeration.as_ref() == Some(&item.name));
        taken.extend([item].into_iter().chain(values));
    }
    taken
}

/// The headings, each part on a line with its topics.
fn contents(manual: &str) -> String {
    let parts = manual.split(HEADING).skip(1).map(|part| {
        let topics = part.lines().filter_map(|line| line.strip_prefix("/* ---- ")?.split(" ----").next());
        let (title, topics) = (part.split(" ====").next().unwrap_or_default(), topics.collect::<Vec<_>>());
        fill(&format!(" *   {title}: "), " *       ", topics.join("; ").split_inclusive(';').map(str::trim))
    });
    parts.collect::<Vec<_>>().join("\n")
}

#[test]
fn committed_header_has_not_drifted() {
    let committed = fs::read_to_string(in_checkout(HEADER)).unwrap().replace("\r\n", "\n");
    assert!(generate().unwrap() == committed, "{HEADER} is out of date; run scripts/update-header");
}
