//! Gomoku moves as plain text, such as `h8i9j10`: one game on each line, or numbered over several.

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::{Draft, too_many_moves};
use super::lines::{Line, Lines};
use super::reader::{Placed, Stream};
use super::remarks::Remarks;
use super::{
    ANNOTATIONS, Code, Diagnostic, Format, Hints, Loss, MOST_MOVES, Obstacle, WriteError, lose,
    verdict_of,
};
use crate::record::{Record, Verdict};
use crate::rules::gomoku::{SIZES, USUAL_SIZE, geometry};
use crate::rules::text::narrow;
use crate::rules::{Move, Setup, Start, Variant};

impl Hints {
    /// The rules to try for a game that names none. Play that goes on after six in a row is not freestyle.
    pub(super) fn likely_rules(self) -> Vec<Variant> {
        let hinted = self.gomoku.map(|(variant, _)| variant);
        hinted.into_iter().chain([Variant::Freestyle, Variant::Standard, Variant::Caro]).collect()
    }

    /// The first likely board that has a file or a rank of this index.
    pub(super) fn setup_for(self, highest_index: u8) -> Setup {
        let mut sizes = self.gomoku.map(|(_, size)| size).into_iter().chain([USUAL_SIZE]);
        let size = sizes.find(|&size| highest_index < size).unwrap_or(*SIZES.end());
        Setup { size: Some(size), ..Setup::usual(Variant::Freestyle) }
    }
}

/// What one line says, up to the first word that is no move, number or result.
#[derive(Default)]
pub(super) struct Row {
    pub(super) moves: Vec<Move>,
    /// The move number that it starts with.
    number: Option<u32>,
    verdict: Option<Verdict>,
    pub(super) unread: Option<String>,
}

impl Row {
    pub(super) fn of(line: &str) -> Self {
        let (line, mut row) = (narrow(line), Self::default());
        let is_gap = |letter: char| letter.is_whitespace() || ",;.:…)→>|黑白".contains(letter);
        let mut rest = line.trim_start_matches(is_gap);
        while !rest.is_empty() && row.verdict.is_none() {
            let word = &rest[..rest.floor_char_boundary(40)];
            let word =
                word.split(|it: char| it.is_whitespace() || it == ',').next().unwrap_or(word);
            let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
            let pass = ["pass", "--"].into_iter().find(|pass| {
                rest.get(..pass.len()).is_some_and(|it| it.eq_ignore_ascii_case(pass))
            });
            let point = rest.get(1..).map(|after| &rest[..1 + digits(after)]);
            let length = if let Some(pass) = pass {
                row.moves.push(Move::Pass);
                pass.len()
            } else if let Some((name, at)) =
                point.and_then(|name| Some((name, geometry(USUAL_SIZE).read(name)?)))
            {
                row.moves.push(Move::Place(at));
                name.len()
            } else if let Some(verdict) = stones_verdict(word.trim_end_matches('.')) {
                row.verdict = Some(verdict);
                word.len()
            } else if let length @ 1..=3 = digits(rest) {
                if row.moves.is_empty() && row.number.is_none() {
                    row.number = rest[..length].parse().ok();
                }
                length
            } else if rest.starts_with('-') && !row.moves.is_empty() {
                1
            } else {
                break;
            };
            rest = rest[length..].trim_start_matches(is_gap);
        }
        row.unread = Some(rest.to_owned()).filter(|rest| !rest.is_empty());
        row
    }

    /// As [`Row::of`], from after a label such as `Moves:` or from the first move's number.
    /// Gives the length of the label too.
    fn after_label(line: &str) -> Option<(usize, Self)> {
        let colon = line.char_indices().rfind(|(_, letter)| matches!(letter, ':' | '：'));
        let starts = [colon.map(|(at, colon)| at + colon.len_utf8()), line.find("1.")];
        let rows = starts.into_iter().flatten().map(|at| (at, Self::of(&line[at..])));
        rows.into_iter().find(|(_, row)| !row.moves.is_empty() && row.unread.is_none())
    }

    /// Whether moves may be lost with what was not read, unlike with a remark after the last.
    fn is_broken(&self) -> bool {
        let has_point = |text: &String| {
            text.as_bytes()
                .windows(2)
                .any(|it| it[0].is_ascii_alphabetic() && it[1].is_ascii_digit())
        };
        self.verdict.is_none() && self.unread.as_ref().is_some_and(has_point)
    }
}

/// Black is the first side here.
fn stones_verdict(word: &str) -> Option<Verdict> {
    verdict_of(word).filter(|_| word.is_ascii() && !matches!(word, "" | "?") || word == "½-½")
}

struct RawGame {
    moves: Vec<(Move, Option<usize>)>,
    span: Range<usize>,
    is_numbered: bool,
    /// Every line so far has one move.
    is_column: bool,
    verdict: Option<Verdict>,
    error: Option<Diagnostic>,
}

impl RawGame {
    fn goes_on_with(&self, row: &Row) -> bool {
        self.verdict.is_none()
            && match row.number {
                Some(1) => self.moves.len() == 1 && row.moves.len() == 1,
                Some(_) => self.is_numbered,
                None if row.moves.len() == 1 => self.is_column || self.is_numbered,
                None => row.moves.is_empty(),
            }
    }

    fn finish(self, hints: Hints) -> Placed {
        let points = self.moves.iter().filter_map(|(mv, _)| mv.target());
        let highest = points.map(|point| point.file.max(point.rank)).max();
        let mut draft = Draft::new(hints.setup_for(highest.unwrap_or(0)));
        draft.add_line(self.moves);
        (draft.verdict, draft.error) = (self.verdict, self.error);
        Placed::new(draft.check_under_any(&hints.likely_rules()), self.span)
    }
}

pub(super) fn read<'a>(mut lines: Lines<'a>, hints: Hints, remarks: &Remarks) -> Stream<'a> {
    let (remarks, mut open) = (remarks.clone(), None);
    Box::new(std::iter::from_fn(move || {
        for line in &mut lines {
            match line.map(|line| take(&mut open, &line, &remarks)) {
                Ok(None) => {}
                ended => return ended.map(|game| game.map(|it| it.finish(hints))).transpose(),
            }
        }
        open.take().map(|game| Ok(game.finish(hints)))
    }))
}

/// Returns the game that ended before this line.
fn take(open: &mut Option<RawGame>, line: &Line, remarks: &Remarks) -> Option<RawGame> {
    let (mut start, mut row) = (0, Row::of(&line.text));
    let has_text = row.unread.is_some();
    if row.moves.is_empty() && has_text {
        (start, row) = Row::after_label(&line.text).unwrap_or((start, row));
    }
    let is_next = open.as_ref().is_some_and(|game| game.is_numbered && game.verdict.is_none());
    let is_broken = (!row.moves.is_empty() || row.number.is_some() && is_next) && row.is_broken();
    if has_text && !is_broken {
        remarks.note(line.offset, line.number, Code::TextOutsideGames);
    }
    let is_title = row.moves.len() < 2 && row.number.is_none() && row.unread.is_some();
    let goes_on = open.as_ref().is_some_and(|game| game.goes_on_with(&row));
    if !is_broken && (is_title || row.moves.is_empty() && !(goes_on && row.verdict.is_some())) {
        return None;
    }
    let ended = open.take_if(|_| !goes_on);
    let start = line.offset + line.text.len() - line.text[start..].trim_start().len();
    let late = row.number.filter(|&number| number > 1);
    let game = open.get_or_insert_with(|| RawGame {
        moves: Vec::new(),
        span: start..start,
        is_numbered: row.number.is_some(),
        is_column: true,
        verdict: None,
        error: late.map(|number| Diagnostic::new(line.number, Code::LateStart.about(number))),
    });
    game.span.end = line.offset + line.text.trim_end().len();
    game.is_column &= row.moves.len() == 1;
    game.verdict = row.verdict;
    if game.error.is_none() {
        game.moves.extend(row.moves.into_iter().map(|mv| (mv, Some(line.number))));
        let unread = row.unread.filter(|_| is_broken);
        let word = unread.as_deref().and_then(|rest| rest.split_whitespace().next());
        game.error = (word.map(|word| Diagnostic::new(line.number, Code::NotPoint.about(word))))
            .or_else(|| (game.moves.len() > MOST_MOVES).then(|| too_many_moves(Some(line.number))));
    }
    ended
}

pub(super) fn write(record: &Record, losses: &mut BTreeSet<Loss>) -> Result<String, WriteError> {
    if record.setup().start != Start::Usual {
        return Err(WriteError::CannotHold(Format::MoveString, Obstacle::SetUp));
    }
    lose(record, &[&ANNOTATIONS[..], &[Loss::Result, Loss::Rule, Loss::Size]].concat(), losses);
    let geometry = record.setup().validate()?.geometry();
    Ok(record.main_line().map(|mv| geometry.write(mv)).chain(["\n".to_owned()]).collect())
}
