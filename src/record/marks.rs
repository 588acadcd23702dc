//! The standard signs of an annotator, by their numbers in PGN.

use super::Notes;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    /// How good the move is. A move has at most one.
    Move,
    /// Who stands better. A position has at most one.
    Evaluation,
    Remark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub(crate) kind: MarkKind,
    /// When it is said of the first side, and of the second.
    numbers: [u8; 2],
    pub(crate) sign: &'static str,
    /// Its message is `mark-KEY`.
    pub(crate) key: &'static str,
}

const fn mark(kind: MarkKind, numbers: [u8; 2], sign: &'static str, key: &'static str) -> Mark {
    Mark { kind, numbers, sign, key }
}

pub(crate) const MARKS: [Mark; 24] = {
    use MarkKind::*;
    [
        mark(Move, [1, 1], "!", "good"),
        mark(Move, [2, 2], "?", "mistake"),
        mark(Move, [3, 3], "!!", "brilliant"),
        mark(Move, [4, 4], "??", "blunder"),
        mark(Move, [5, 5], "!?", "interesting"),
        mark(Move, [6, 6], "?!", "dubious"),
        mark(Move, [7, 7], "□", "only"),
        mark(Evaluation, [18, 18], "+−", "first-wins"),
        mark(Evaluation, [16, 16], "+/−", "first-better"),
        mark(Evaluation, [14, 14], "+/=", "first-edge"),
        mark(Evaluation, [10, 10], "=", "level"),
        mark(Evaluation, [13, 13], "∞", "unclear"),
        mark(Evaluation, [15, 15], "=/+", "second-edge"),
        mark(Evaluation, [17, 17], "−/+", "second-better"),
        mark(Evaluation, [19, 19], "−+", "second-wins"),
        mark(Remark, [146, 146], "N", "novelty"),
        mark(Remark, [140, 140], "Δ", "idea"),
        mark(Remark, [36, 37], "↑", "initiative"),
        mark(Remark, [40, 41], "→", "attack"),
        mark(Remark, [132, 133], "↔", "counterplay"),
        mark(Remark, [44, 45], "=∞", "compensation"),
        mark(Remark, [32, 33], "↻", "development"),
        // These two are said of the side that has the trouble: the one to move, and the mover.
        mark(Remark, [23, 22], "⊙", "zugzwang"),
        mark(Remark, [138, 139], "⊕", "time-trouble"),
    ]
};

impl Mark {
    pub(crate) fn of_number(number: u8) -> Option<Self> {
        // PGN has a second number for a forced move, and two more for a level position.
        let number = match number {
            8 => 7,
            11 | 12 => 10,
            other => other,
        };
        MARKS.into_iter().find(|mark| mark.numbers.contains(&number))
    }
}

impl Notes {
    pub(crate) fn has_mark(&self, mark: Mark) -> bool {
        self.marks.iter().any(|&number| Mark::of_number(number) == Some(mark))
    }

    /// Gives a move of `mover` a mark in place of any that it excludes, or takes that mark away.
    pub(crate) fn toggle_mark(&mut self, mark: Mark, mover: Side) {
        let is_new = !self.has_mark(mark);
        let excludes =
            |other: Mark| other == mark || other.kind == mark.kind && mark.kind != MarkKind::Remark;
        self.marks.retain(|&number| !Mark::of_number(number).is_some_and(excludes));
        let place = if mark.kind == MarkKind::Move { 0 } else { self.marks.len() };
        self.marks.splice(place..place, is_new.then_some(mark.numbers[mover as usize]));
    }

    /// As they are written after a move.
    pub(crate) fn signs(&self) -> String {
        let shown = MARKS.into_iter().filter(|&mark| self.has_mark(mark));
        shown
            .flat_map(|mark| [if mark.kind == MarkKind::Move { "" } else { " " }, mark.sign])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_has_one_verdict_one_evaluation_and_any_remarks() {
        let mut notes = Notes { marks: vec![200, 11], ..Notes::default() };
        for sign in ["→", "?", "+/=", "N", "!?", "↑", "↑"] {
            let mark = MARKS.into_iter().find(|mark| mark.sign == sign).unwrap();
            notes.toggle_mark(mark, Side::Second);
        }
        assert_eq!(
            (notes.signs().as_str(), &notes.marks[..]),
            ("!? +/= N →", &[5, 200, 41, 14, 146][..])
        );
    }
}
