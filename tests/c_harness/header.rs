//! The declarations of the generated header, without their comments.

pub const TEXT: &str = include_str!("../../include/m3_water.h");

/// A field, or a function or a typedef with its parameters' names left out of its type.
pub struct Declaration {
    pub name: String,
    pub kind: String,
}

#[derive(Default)]
pub struct Header {
    /// Macros and null ids, each with its value as its kind.
    pub constants: Vec<Declaration>,
    pub aliases: Vec<Declaration>,
    pub structs: Vec<(String, Vec<Declaration>)>,
    pub exports: Vec<Declaration>,
    pub inlines: Vec<Declaration>,
}

impl Header {
    pub fn generated() -> Self {
        let parts = TEXT.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rest)| rest));
        let (code, mut header, mut statement) = (parts.collect::<String>(), Self::default(), String::new());
        for line in code.lines() {
            if let Some((name, value)) = line.strip_prefix("#define ").and_then(|rest| rest.split_once(' ')) {
                header.constants.push(Declaration { name: name.into(), kind: value.into() });
            } else if !line.starts_with(['#', '}']) && !line.starts_with("extern") || !statement.is_empty() {
                statement.extend(line.split_whitespace().flat_map(|word| [word, " "]));
                if statement.matches('{').count() == statement.matches('}').count()
                    && line.ends_with([';', '}'])
                {
                    header.add(std::mem::take(&mut statement).trim_end_matches([';', ' ']));
                }
            }
        }
        header
    }

    fn add(&mut self, statement: &str) {
        let (head, body) = statement.split_once(" {").unwrap_or((statement, ""));
        if let Some(name) = head.strip_prefix("typedef struct ").filter(|_| !body.is_empty()) {
            let fields = body.split(';').filter(|field| !field.contains('}')).map(declaration);
            self.structs.push((name.into(), fields.collect()));
        } else if let Some(rest) = head.strip_prefix("typedef ") {
            self.aliases.push(declaration(rest));
        } else if let Some(rest) = head.strip_prefix("static inline ") {
            self.inlines.push(declaration(rest));
        } else if let Some(rest) = head.strip_prefix("static const ") {
            let Declaration { name, kind } = declaration(rest.trim_end_matches(" ="));
            self.constants.push(Declaration { name, kind: format!("({kind}){{{body}") });
        } else {
            self.exports.push(declaration(head));
        }
    }

    /// `None` for a type that is not a struct.
    pub fn fields(&self, kind: &str) -> Option<&[Declaration]> {
        self.structs.iter().find(|(name, _)| name == kind).map(|(_, fields)| &fields[..])
    }
}

fn declaration(text: &str) -> Declaration {
    let text = text.trim();
    if let Some((head, parameters)) = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        let kinds: Vec<_> = parameters.split(',').map(|parameter| declaration(parameter).kind).collect();
        let Declaration { name, kind } = declaration(head.trim_end_matches(')'));
        let close = if head.ends_with(')') { ")" } else { "" };
        return Declaration { name, kind: format!("{kind}{close}({})", kinds.join(", ")) };
    }
    let (text, length) = text.split_at(text.find('[').unwrap_or(text.len()));
    let (kind, name) = text.split_at(text.rfind([' ', '*']).map_or(text.len(), |at| at + 1));
    Declaration { name: name.into(), kind: format!("{}{length}", kind.trim_end()) }
}
