//! How `sanqi match` names an engine.

use std::path::Path;
use std::str::FromStr;

use super::Failure;
use crate::engine::matches::{Baseline, Entrant};
use crate::engine::{EngineSpec, Level, Protocol, book};
use crate::rules::GameKind;

#[derive(Clone)]
pub(super) struct EntrantName {
    /// As it was typed.
    pub(super) text: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Level(Level),
    Baseline(Baseline),
    Program { protocol: Protocol, program: String, arguments: Vec<String> },
}

impl FromStr for EntrantName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (prefix, rest) = text.split_once(':').unwrap_or((text, ""));
        let kind = if prefix == "level" {
            Kind::Level(rest.parse::<Level>().map_err(|error| error.to_string())?)
        } else if let Some(baseline) = Baseline::from_key(text) {
            Kind::Baseline(baseline)
        } else if let Some(protocol) = Protocol::from_key(prefix) {
            let mut words = split_command(rest)?.into_iter();
            let program = words.next().ok_or("a command must follow the colon")?;
            Kind::Program { protocol, program, arguments: words.collect() }
        } else {
            return Err("an engine is level:N, uci:COMMAND, ucci:COMMAND, gomocup:COMMAND, \
                        random or greedy"
                .to_owned());
        };
        Ok(Self { text: text.to_owned(), kind })
    }
}

impl EntrantName {
    pub(super) fn entrant(
        &self,
        game: GameKind,
        options: &[(String, String)],
    ) -> Result<Entrant, Failure> {
        Ok(match self.kind.clone() {
            Kind::Program { protocol, program, arguments } => Entrant::External(EngineSpec {
                name: self.text.clone(),
                game,
                protocol,
                program: program.into(),
                arguments,
                options: options.iter().cloned().collect(),
            }),
            Kind::Level(level) => built_in(level, game, options)?,
            _ if !options.is_empty() => return Err(format!("{} has no options", self.text).into()),
            Kind::Baseline(baseline) => Entrant::Baseline(baseline),
        })
    }
}

fn built_in(
    level: Level,
    game: GameKind,
    options: &[(String, String)],
) -> Result<Entrant, Failure> {
    let (mut skill, mut books) = (level.skill(game), None);
    for (name, value) in options {
        match (name.as_str(), value.as_str()) {
            ("book", "false") => books = None,
            ("book", "true") => _ = books.get_or_insert_default(),
            ("book", path) => {
                book::open_for(path.as_ref(), game)?;
                books.get_or_insert_with(Vec::new).push(path.into());
            }
            _ => skill.set(name, value)?,
        }
    }
    Ok(books.map_or(Entrant::BuiltIn(skill), |books| Entrant::WithBooks(skill, level, books)))
}

pub(super) fn read_option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("an option is NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// Splits at spaces outside quotes. A backslash is ordinary, as Windows paths need.
fn split_command(command: &str) -> Result<Vec<String>, &'static str> {
    if Path::new(command).is_file() {
        return Ok(vec![command.to_owned()]);
    }
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    for character in command.chars() {
        match quote {
            Some(open) if character == open => quote = None,
            None if matches!(character, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            None if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    if quote.is_some() { Err("a quotation mark is not closed") } else { Ok(words) }
}
