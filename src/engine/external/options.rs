//! The options that an engine offers.

use crate::engine::error::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EngineOption {
    pub(crate) name: String,
    /// The value in force when the user sets none.
    pub(crate) default: String,
    pub(crate) kind: OptionKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OptionKind {
    Check,
    Spin { min: i64, max: i64 },
    Combo(Vec<String>),
    Text,
}

impl EngineOption {
    /// Reads what follows `option` in UCI, or in UCCI, which leaves out the word `name`.
    /// Buttons hold no value, and give `None`.
    pub(super) fn read(declaration: &str) -> Option<Self> {
        let (name, rest) = declaration.split_once(" type ")?;
        let name = name.strip_prefix("name ").unwrap_or(name).trim().to_owned();
        let mut words = rest.split_whitespace();
        let kind = words.next()?;
        let mut fields: Vec<(&str, Vec<&str>)> = Vec::new();
        for word in words {
            // Any word may be part of a text.
            let is_key = matches!(word, "default" | "min" | "max" | "var")
                && (kind != "string" || fields.is_empty());
            if is_key {
                fields.push((word, Vec::new()));
            } else {
                fields.last_mut()?.1.push(word);
            }
        }
        let values = |wanted: &'static str| {
            fields.iter().filter(move |(key, _)| *key == wanted).map(|(_, words)| words.join(" "))
        };
        let number = |key| values(key).next()?.parse().ok();
        let kind = match (kind, number("min"), number("max")) {
            ("check", ..) => OptionKind::Check,
            ("spin", Some(min), Some(max)) if min <= max => OptionKind::Spin { min, max },
            ("combo", ..) => OptionKind::Combo(values("var").collect()),
            ("string" | "spin", ..) => OptionKind::Text,
            _ => return None,
        };
        let default = values("default").find(|text| text != "<empty>").unwrap_or_default();
        (excerpt(&name) == name).then_some(Self { name, default, kind })
    }

    /// Engines ignore case, and under UCCI write `_` for a space.
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.replace('_', " ").eq_ignore_ascii_case(&name.replace('_', " "))
    }
}

/// A line break in a name or a value would start another command.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
