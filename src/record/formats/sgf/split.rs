//! Splits SGF into games, and each game into brackets and properties.

use std::ops::Range;

use crate::record::formats::Code;
use crate::record::formats::lines::SEAMS;
use crate::record::formats::remarks::Remarks;

pub(super) enum Token {
    Open,
    Close,
    Property(String, String),
}

#[derive(Default)]
pub(super) struct RawGame {
    /// Each with its line.
    pub(super) tokens: Vec<(usize, Token)>,
    /// A file may have been cut short.
    pub(super) is_closed: bool,
    pub(super) span: Range<usize>,
}

impl RawGame {
    /// The line and the value of the first property of this name.
    pub(super) fn property(&self, wanted: &str) -> Option<(usize, &str)> {
        self.tokens.iter().find_map(|(line, token)| match token {
            Token::Property(name, value) if name == wanted => Some((*line, value.trim())),
            _ => None,
        })
    }
}

pub(crate) fn declared_charset(text: &str) -> Option<String> {
    Some(text.split_once("CA[")?.1.split_once(']')?.0.to_owned())
}

/// Whether a game starts somewhere in a line, as after a forum's `[code]`.
pub(crate) fn starts_within(line: &str) -> bool {
    let name = line.split_once("(;").and_then(|(_, rest)| Some(rest.split_once('[')?.0));
    name.is_some_and(|name| matches!(name.as_bytes(), [b'B' | b'W'] | [b'A'..=b'Z', b'A'..=b'Z']))
}

/// Whether what follows a bracket is the head of a file, and so no variation.
fn is_head(text: &str) -> bool {
    let node = text.trim_start().strip_prefix(';').unwrap_or_default().trim_start();
    ["FF[", "GM[", "CA[", "AP[", "SZ["].iter().any(|name| node.starts_with(name))
}

pub(super) fn games(text: &str, remarks: &Remarks) -> Vec<RawGame> {
    let (mut games, mut game) = (Vec::new(), RawGame::default());
    let (mut line, mut depth, mut name, mut name_is_used) = (1, 0_usize, String::new(), false);
    let mut is_outside = false;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        let rest = characters.as_str();
        let offset = text.len() - rest.len() - character.len_utf8();
        match character {
            '\n' => line += 1,
            '(' if depth > 0 || rest.trim_start().starts_with(';') => {
                // The game before it was cut short, and another file joined on.
                if depth > 0 && is_head(rest) && game.tokens.len() > 1 {
                    games.push(std::mem::take(&mut game));
                    depth = 0;
                }
                if depth == 0 {
                    (game.span.start, is_outside) = (offset, false);
                }
                depth += 1;
                game.tokens.push((line, Token::Open));
            }
            _ if character.is_whitespace() || SEAMS.contains(&character) => continue,
            _ if depth == 0 && is_outside => {}
            _ if depth == 0 => {
                remarks.note(offset, line, Code::TextOutsideGames);
                is_outside = true;
            }
            ')' => {
                depth -= 1;
                game.tokens.push((line, Token::Close));
                if depth == 0 {
                    game.span.end = offset + 1;
                    games.push(RawGame { is_closed: true, ..std::mem::take(&mut game) });
                }
            }
            '[' => {
                let (first_line, mut value) = (line, String::new());
                let mut letters = characters.by_ref().filter(|&letter| letter != '\r');
                while let Some(next) = letters.next().filter(|&next| next != ']') {
                    let escaped = if next == '\\' { letters.next() } else { None };
                    line += usize::from(escaped.unwrap_or(next) == '\n');
                    value.extend(Some(escaped.unwrap_or(next)).filter(|_| escaped != Some('\n')));
                }
                game.tokens.push((first_line, Token::Property(name.clone(), value)));
                name_is_used = true;
            }
            'A'..='Z' if std::mem::take(&mut name_is_used) => name = character.into(),
            'A'..='Z' if name.len() < 32 => name.push(character),
            ';' => name_is_used = true,
            _ => {}
        }
        if character != '\n' {
            game.span.end = text.len() - characters.as_str().len();
        }
    }
    games.extend((depth > 0).then_some(game));
    games
}
