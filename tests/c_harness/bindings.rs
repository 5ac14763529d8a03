//! The public declarations of each binding, a line each. They are read from the text, which each language's formatter
//! keeps regular, so that no engine is needed.

use std::{collections::BTreeSet, fs, path::Path};

use crate::{files, root};

/// In a Godot doc comment, marks a class or a member that is not for users.
const INTERNAL: &str = "For the addon's own scripts";

/// Each line with its indent, joined to those that follow until its brackets close.
fn statements(path: &Path, comment: &str) -> Vec<(usize, String)> {
    let (mut all, mut is_open) = (Vec::<(usize, String)>::new(), false);
    for line in fs::read_to_string(path).unwrap().lines() {
        match all.last_mut() {
            Some((_, text)) if is_open => *text += &format!(" {}", line.trim()),
            _ => all.push((line.len() - line.trim_start().len(), line.trim().into())),
        }
        let code = all[all.len() - 1].1.split(comment).next().unwrap();
        is_open = code.matches('(').count() > code.matches(')').count();
    }
    all
}

/// What comes before the first of `ends` that is outside brackets.
fn head(text: &str, ends: &[&str]) -> String {
    let is_end = |&at: &usize| {
        let (before, after) = text.split_at(at);
        ends.iter().any(|end| after.starts_with(end))
            && before.matches('(').count() == before.matches(')').count()
    };
    let end = text.char_indices().map(|(at, _)| at).find(is_end).unwrap_or(text.len());
    text[..end].replace("( ", "(").replace(" )", ")")
}

fn sorted(lines: BTreeSet<String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The raw imports and the constants are left out, since they are the header's. Unity knows a script by its file.
pub fn csharp(folders: &[&str]) -> String {
    let mut lines = BTreeSet::new();
    let paths = folders.iter().flat_map(|folder| files(&format!("bindings/{folder}"), "cs"));
    for path in paths.filter(|path| !path.ends_with("Native.g.cs") && !path.ends_with("M3.g.cs")) {
        let mut owner = None;
        for (indent, text) in statements(&path, "//") {
            let text = head(&text, &[" =>", " = ", " {", ";", " : this", " : base"]);
            let is_public = text.starts_with("public ") || text.starts_with("protected ");
            let mut words = text.split(' ').skip_while(|word| !["class", "struct", "enum"].contains(word));
            if let (4, Some(name)) = (indent, words.nth(1).filter(|_| !text.starts_with("//"))) {
                owner = is_public.then(|| name.to_owned());
            }
            if let Some(owner) = owner.as_ref().filter(|_| is_public && !text.contains(" override ")) {
                let is_script = indent == 4
                    && path.file_stem().is_some_and(|stem| stem == &owner[..])
                    && path.to_string_lossy().contains("unity/package");
                let file = if is_script {
                    format!(" in {}", path.file_name().unwrap().display())
                } else {
                    "".into()
                };
                lines.insert(format!(
                    "{owner}: {}{file}",
                    text.replace(" partial", "").replace(" unsafe", "")
                ));
            }
        }
    }
    sorted(lines)
}

/// What has a doc comment. A saved scene leaves out a property that is at its default, so those count too.
pub fn godot() -> String {
    let mut lines = BTreeSet::new();
    for path in files("bindings/godot/addon", "gd") {
        let (all, file) = (statements(&path, "#"), path.file_name().unwrap().display());
        let opening: Vec<_> = all
            .iter()
            .map(|(_, text)| text.trim_start_matches("## "))
            .take_while(|text| !text.is_empty())
            .collect();
        if opening.join(" ").contains(INTERNAL) {
            continue;
        }
        let (mut doc, mut values) = (String::new(), None);
        for (indent, text) in &all {
            let declared =
                text.find("var ").filter(|_| text.starts_with("@export")).map_or(&text[..], |at| &text[at..]);
            let name = declared.trim_start_matches("static ").split(' ').nth(1).unwrap_or("_");
            let is_documented = !doc.is_empty() && !doc.contains(INTERNAL) && !name.starts_with('_');
            if let Some(words) = text.strip_prefix("##") {
                doc += words;
            } else if text.starts_with("enum ") || text == "}" {
                values = text.strip_prefix("enum ").map(|rest| (rest.trim_end_matches(" {"), 0));
                doc.clear();
            } else if let Some((name, next)) = &mut values {
                let member = head(text, &[","]);
                if let Some((_, given)) = member.split_once(" = ") {
                    *next = given.parse().unwrap();
                }
                lines.insert(format!("{file}: {name}.{} = {next}", head(&member, &[" = "])));
                *next += 1;
            } else if !text.starts_with("@warning") {
                if *indent == 0
                    && (is_documented || text.starts_with("class_name ") || text.starts_with("extends "))
                {
                    lines.insert(format!("{file}: {}", declared.trim_end_matches(':').replace("( ", "(")));
                }
                doc.clear();
            }
        }
    }
    sorted(lines)
}

/// All that is not private or in a `detail` namespace.
pub fn cpp() -> String {
    let mut lines = BTreeSet::new();
    for file in ["cpp/m3_water_host.h", "jolt/m3_water_jolt.h", "bullet/m3_water_bullet.h"] {
        let (mut is_detail, mut is_private, mut class) = (false, false, None);
        for (indent, text) in statements(&root().join("bindings").join(file), "//") {
            let declared = if text.starts_with("enum ") {
                text.clone()
            } else {
                head(&text, &[" {", ";", " : Floaters("])
            };
            match (indent, &text[..]) {
                (0, "namespace detail {" | "} // namespace detail") => is_detail = !is_detail,
                (0, "private:" | "public:" | "protected:") => is_private = text == "private:",
                (0, "};") => (class, is_private) = (None, false),
                _ if is_detail || is_private || text.is_empty() || text.starts_with(['/', '#', '}']) => {}
                (0, _) => {
                    class = declared
                        .split(' ')
                        .skip_while(|&word| word != "class")
                        .nth(1)
                        .filter(|_| text.ends_with('{'))
                        .map(str::to_owned);
                    lines.insert(format!("{file}: {declared}"));
                }
                (4, _) => lines.extend(class.as_ref().map(|class| format!("{file}: {class}: {declared}"))),
                _ => {}
            }
        }
    }
    sorted(lines)
}
