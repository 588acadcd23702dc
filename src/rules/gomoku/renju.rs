//! The points that renju forbids to Black, as the Renju International Federation defines them.

use super::board::{Board, Cell, Content, DIRECTIONS, Run};
use crate::rules::{Foul, Side, Variant};

const BLACK: Side = Side::First;

impl Board {
    /// The foul that a stone of `side` on the empty `cell` would be. The board is left as it was.
    pub(crate) fn foul(&mut self, cell: Cell, side: Side) -> Option<Foul> {
        self.foul_with_directions(cell, side).map(|(foul, _)| foul)
    }

    /// The black stones that a foul on the empty `cell` is made with.
    pub(super) fn foul_stones(&mut self, cell: Cell) -> Vec<Cell> {
        let Some((foul, guilty)) = self.foul_with_directions(cell, BLACK) else {
            return Vec::new();
        };
        let directions = DIRECTIONS.into_iter().zip(guilty).filter(|(_, guilty)| *guilty);
        let mut stones = Vec::new();
        for (direction, _) in directions {
            let run = self.run(cell, BLACK, direction);
            let mut ends = vec![run.before, run.after];
            // A three or a four may go on beyond a gap.
            for gap in [run.before, run.after] {
                let joined = self.joined(run, gap, direction);
                let length = if foul == Foul::DoubleThree { 4 } else { 5 };
                if foul != Foul::Overline && joined.is_some_and(|joined| joined.length == length) {
                    ends.extend(joined.iter().flat_map(|joined| [joined.before, joined.after]));
                }
            }
            ends.sort_unstable();
            let line = (ends[0]..ends[ends.len() - 1]).step_by(direction).skip(1);
            stones.extend(line.filter(|&cell| self.at(cell) == Content::Stone(BLACK)));
        }
        stones
    }

    /// The foul, and for each direction whether it takes part.
    fn foul_with_directions(&mut self, cell: Cell, side: Side) -> Option<(Foul, [bool; 4])> {
        if self.variant() != Variant::Renju || side != BLACK {
            return None;
        }
        let runs = DIRECTIONS.map(|direction| self.run(cell, BLACK, direction));
        if runs.iter().any(|run| run.length == 5) {
            return None;
        }
        if runs.iter().any(|run| run.length > 5) {
            return Some((Foul::Overline, runs.map(|run| run.length > 5)));
        }
        let fours = [0, 1, 2, 3].map(|index| self.fours(runs[index], DIRECTIONS[index]));
        if fours.iter().sum::<usize>() > 1 {
            return Some((Foul::DoubleFour, fours.map(|count| count > 0)));
        }
        let extensions =
            [0, 1, 2, 3].map(|index| self.straight_four_points(runs[index], DIRECTIONS[index]));
        if extensions.iter().filter(|points| points.iter().any(Option::is_some)).count() < 2 {
            return None;
        }
        // A three is real only if Black could go on to make its straight four.
        self.place(cell, BLACK);
        let threes = extensions.map(|points| {
            points
                .into_iter()
                .flatten()
                .any(|point| !self.wins(point, BLACK) && self.foul(point, BLACK).is_none())
        });
        self.remove(cell);
        (threes.iter().filter(|&&real| real).count() > 1).then_some((Foul::DoubleThree, threes))
    }

    /// What `run` becomes with a black stone on `gap`, one of its two ends, if that is empty.
    fn joined(&self, run: Run, gap: Cell, direction: usize) -> Option<Run> {
        if self.at(gap) != Content::Empty {
            return None;
        }
        let beyond = self.run(gap, BLACK, direction);
        let (before, after) =
            if gap == run.before { (beyond.before, run.after) } else { (run.before, beyond.after) };
        Some(Run { before, after, length: (after - before) / direction - 1 })
    }

    /// At how many of its ends one more stone makes `run` exactly five.
    fn five_points(&self, run: Run, direction: usize) -> usize {
        [run.before, run.after]
            .into_iter()
            .filter(|&gap| self.joined(run, gap, direction).is_some_and(|five| five.length == 5))
            .count()
    }

    /// A straight four has two ways to five, but is one four.
    fn fours(&self, run: Run, direction: usize) -> usize {
        let points = self.five_points(run, direction);
        if run.length == 4 { points.min(1) } else { points }
    }

    /// The ends of `run` on which one more stone makes a straight four.
    fn straight_four_points(&self, run: Run, direction: usize) -> [Option<Cell>; 2] {
        [run.before, run.after].map(|gap| {
            let four = self.joined(run, gap, direction)?;
            (four.length == 4 && self.five_points(four, direction) == 2).then_some(gap)
        })
    }
}
