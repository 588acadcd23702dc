//! Finds where a score goes on in a line that has other text in it.

use super::numbering::Numbering;
use super::tags;
use super::words::{self, Found, Word};

/// So many words show what a line is.
const MOST_WEIGHED: usize = 40;

/// What stands between a word that is no part of a score, and the next that is.
pub(super) struct Prose<'a> {
    pub(super) rest: &'a str,
    /// Moves and their numbers.
    moves: usize,
    others: usize,
}

impl<'a> Prose<'a> {
    /// `text` starts with its first word.
    pub(super) fn of(text: &'a str, numbering: &Numbering, in_game: bool) -> Self {
        let mut all = Self { rest: "", moves: 0, others: 0 };
        // Up to where the score seems to go on, and the moves that have followed.
        let (mut candidate, mut followed): (Option<Self>, usize) = (None, 0);
        let (mut after_label, mut after_number) = (false, false);
        for (index, found) in words::all(text).enumerate() {
            let here = Self { rest: found.from, ..all };
            let may_start = candidate.is_none() && index > 0;
            match found.word {
                Word::Bracket('[') if index > 0 && tags::read(found.from).is_some() => {
                    return candidate.filter(|_| followed > 0).unwrap_or(here);
                }
                Word::Position(_) if index > 0 => return here,
                Word::Bracket('{' | '(') if followed > 0 => break,
                Word::Bracket('{') if in_game && index > 0 => return here,
                Word::Result(_) if followed > 0 => break,
                Word::Result(_) if numbering.moves() > 0 && index > 0 => return here,
                Word::Number(number)
                    if index > 0
                        && followed == 0
                        && (numbering.expects(number) || number.is_first()) =>
                {
                    candidate = Some(here)
                }
                Word::Move(..) | Word::Side(_) => {
                    if may_start && after_label && numbering.moves() == 0 {
                        candidate = Some(here);
                    }
                    all.moves += 1 + usize::from(after_number);
                    followed += usize::from(candidate.is_some());
                }
                Word::NearMove if candidate.is_some() => followed += 1,
                Word::NearMove | Word::Other => {
                    all.others += 1;
                    (candidate, followed) = (None, 0);
                }
                _ => {}
            }
            // Text may follow a whole score, but a move or two are only mentioned.
            if followed > 3 {
                break;
            }
            after_number = matches!(found.word, Word::Number(number) if !number.is_bare);
            after_label = found.written().ends_with([':', '：']);
        }
        candidate.filter(|_| followed > 0).unwrap_or(all)
    }

    /// An aside in square brackets, after which the score goes on.
    pub(super) fn in_brackets(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix(['[', '【'])?;
        let (end, closer) = inside.match_indices(['[', '【', ']', '】']).next()?;
        let rest = &inside[end + closer.len()..];
        matches!(closer, "]" | "】").then_some(Self { rest, moves: 0, others: 1 })
    }

    pub(super) fn mentions_moves(&self) -> bool {
        self.moves > 0
    }

    /// Whether it is rather a score with a fault in it.
    pub(super) fn is_mostly_moves(&self) -> bool {
        self.moves > self.others.max(1)
    }
}

/// The moves and numbers, and the words of other text, that a line starts with.
pub(super) fn weigh(text: &str) -> (usize, usize) {
    let is_own = |found: &Found| {
        !matches!(found.word, Word::Bracket('{' | '(' | ';' | '[') | Word::Position(_))
    };
    let (mut moves, mut others) = (0, 0);
    for found in words::all(text).take(MOST_WEIGHED).take_while(is_own) {
        match found.word {
            Word::Result(_) => return (moves + 1, others),
            Word::Move(..) | Word::Side(_) => moves += 1,
            Word::Number(number) => moves += usize::from(!number.is_bare),
            Word::Other => others += 1,
            _ => {}
        }
    }
    (moves, others)
}

/// Whether what follows a FEN is moves, though it has semicolons as EPD does.
pub(super) fn is_score(text: &str) -> bool {
    let words = words::all(text).take(MOST_WEIGHED).map(|found| found.word);
    let mut words = words.filter(|word| !matches!(word, Word::Bracket(';'))).peekable();
    matches!(words.peek(), Some(Word::Number(number)) if !number.is_bare)
        || !text.contains('"') && words.all(|word| matches!(word, Word::Move(..) | Word::Marks(_)))
}
