//! A game's tags, words, comments and brackets, before the rules have seen them.

use std::ops::Range;

use crate::record::Verdict;
use crate::record::formats::diagnostic::Cause;
use crate::record::formats::{Diagnostic, MOST_WARNINGS};
use crate::rules::Notation;

#[derive(Clone, Debug)]
pub(super) enum Token {
    /// A range of [`RawGame::text`], as is a comment.
    Move(Range<usize>),
    Comment(Range<usize>),
    Mark(u8),
    Open,
    Close,
}

#[derive(Default)]
pub(super) struct RawGame {
    /// 0 until it has anything in it.
    pub(super) first_line: usize,
    /// Where it lies in the file's text.
    pub(super) span: Range<usize>,
    pub(super) tags: Vec<(String, String)>,
    /// Each with its line.
    pub(super) tokens: Vec<(usize, Token)>,
    pub(super) text: String,
    /// The first move has a number such as `1...`.
    pub(super) second_starts: bool,
    pub(super) verdict: Option<Verdict>,
    pub(super) error: Option<Diagnostic>,
    pub(super) warnings: Vec<Diagnostic>,
}

impl RawGame {
    pub(super) fn new() -> Self {
        let (tokens, text) = (Vec::with_capacity(192), String::with_capacity(768));
        Self { tags: Vec::with_capacity(24), tokens, text, ..Self::default() }
    }

    pub(super) fn store(&mut self, text: &str) -> Range<usize> {
        self.text += text;
        self.text.len() - text.len()..self.text.len()
    }

    pub(super) fn warn(&mut self, line: usize, cause: impl Into<Cause>) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Diagnostic::new(line, cause));
        }
    }

    pub(super) fn fail(&mut self, line: usize, cause: impl Into<Cause>) {
        self.error.get_or_insert_with(|| Diagnostic::new(line, cause));
    }

    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// Some xiangqi programs put an engine's `moves` into the tag.
    pub(super) fn take_moves_from_fen(&mut self) {
        let Some((_, fen)) = self.tags.iter_mut().find(|(name, _)| name == "FEN") else { return };
        let Some(at) = fen.find(" moves") else { return };
        let list = fen.split_off(at);
        let moves = list
            .split_whitespace()
            .skip(1)
            .map(|it| (self.first_line, Token::Move(self.store(it))));
        let moves: Vec<_> = moves.collect();
        self.second_starts &= moves.is_empty();
        self.tokens.splice(..0, moves);
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|(_, token)| match token {
            Token::Move(range) => Some(&self.text[range.clone()]),
            _ => None,
        })
    }

    /// The nearest to its own of the xiangqi notations that can be written.
    pub(super) fn notation(&self) -> Option<Notation> {
        let first = self.moves().next()?;
        Some(match first.as_bytes() {
            [_, _, b'+' | b'-' | b'.' | b'=', _] => Notation::Wxf,
            _ if first.is_ascii() => Notation::Coordinates,
            _ if self.moves().any(|it| it.contains(['進', '車', '馬'])) => Notation::Traditional,
            _ => Notation::Chinese,
        })
    }
}
