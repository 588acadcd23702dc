//! Fours and threes, defined by what wins under the game's own rule.

use crate::rules::gomoku::Gomoku;
use crate::rules::gomoku::board::{Board, Cell, Content, DIRECTIONS, cell_of, point_of};
use crate::rules::{Game, Point, Side};

/// How far apart two stones of one five can be.
const SPAN: usize = 4;

/// The stones of one line that threaten something together.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) ends: [Point; 2],
    /// The cells that make five of a four, or an open four of a three.
    pub(super) next: Vec<Cell>,
    direction: usize,
}

impl Row {
    /// Of a four: whether it is four in a row that can be finished at both ends.
    pub(super) fn is_open(&self) -> bool {
        matches!(self.next[..], [low, high] if high - low == (SPAN + 1) * self.direction)
    }
}

/// A board to try stones on.
#[derive(Clone)]
pub(super) struct Stones(Board);

impl Stones {
    pub(super) fn of(game: &dyn Game) -> Option<Self> {
        Some(Self(game.downcast::<Gomoku>()?.board().clone()))
    }

    pub(super) fn place(&mut self, point: Point, side: Side) {
        self.0.place(cell_of(point), side);
    }

    /// Looks at the board with one more stone on an empty cell.
    pub(super) fn with<T>(
        &mut self,
        cell: Cell,
        side: Side,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.0.place(cell, side);
        let seen = look(self);
        self.0.remove(cell);
        seen
    }

    pub(super) fn allows(&mut self, cell: Cell, side: Side) -> bool {
        self.0.at(cell) == Content::Empty && self.0.foul(cell, side).is_none()
    }

    fn makes_five(&self, cell: Cell, side: Side) -> bool {
        self.0.at(cell) == Content::Empty && self.0.wins(cell, side)
    }

    /// The empty cells that have at least `least` of the side's stones within reach on one line.
    pub(super) fn promising(&self, side: Side, least: usize) -> Vec<Cell> {
        let has_company = |cell: Cell| {
            DIRECTIONS.into_iter().any(|direction| self.own(cell, direction, side).count() >= least)
        };
        self.0.empty_cells().filter(|&cell| has_company(cell)).collect()
    }

    fn own(&self, cell: Cell, direction: usize, side: Side) -> impl Iterator<Item = Cell> {
        near(cell, direction).filter(move |&other| self.0.at(other) == Content::Stone(side))
    }

    /// Where `side` would make five.
    pub(super) fn fives(&self, side: Side) -> Vec<Cell> {
        self.0.empty_cells().filter(|&cell| self.0.wins(cell, side)).collect()
    }

    /// The stones after which `side` has none of these `fives`, forbidden or not. In caro, a five
    /// is also spoilt from beyond its end.
    pub(super) fn blocks(&mut self, fives: &[Cell], side: Side) -> Vec<Cell> {
        let Some(&first) = fives.first() else { return Vec::new() };
        let reach = |direction| [first - (SPAN + 1) * direction, first + (SPAN + 1) * direction];
        let around = DIRECTIONS.into_iter().flat_map(|way| near(first, way).chain(reach(way)));
        (around.chain([first]))
            .filter(|&cell| {
                self.0.at(cell) == Content::Empty
                    && self.with(cell, !side, |board| {
                        fives.iter().all(|&five| !board.makes_five(five, side))
                    })
            })
            .collect()
    }

    /// The four that the stone on `cell` is part of in one direction.
    fn four(&mut self, cell: Cell, direction: usize, side: Side) -> Option<Row> {
        let mut next: Vec<Cell> =
            near(cell, direction).filter(|&other| self.makes_five(other, side)).collect();
        self.0.remove(cell);
        next.retain(|&other| !self.makes_five(other, side));
        self.0.place(cell, side);
        let ends = self.ends(cell, direction, side, &next)?;
        Some(Row { ends, next, direction })
    }

    /// The outermost stones that `gaps` would join to the stone on `cell`.
    fn ends(&self, cell: Cell, direction: usize, side: Side, gaps: &[Cell]) -> Option<[Point; 2]> {
        let is_own = |other: &Cell| self.0.at(*other) == Content::Stone(side);
        let end = |step: isize| {
            (1..=SPAN as isize)
                .map(|distance| cell.wrapping_add_signed(distance * step))
                .take_while(|other| is_own(other) || gaps.contains(other))
                .filter(is_own)
                .last()
                .unwrap_or(cell)
        };
        let step = direction as isize;
        (!gaps.is_empty()).then(|| [point_of(end(-step)), point_of(end(step))])
    }

    /// The fours that the stone on `cell` is part of.
    pub(super) fn fours(&mut self, cell: Cell, side: Side) -> Vec<Row> {
        DIRECTIONS.into_iter().filter_map(|direction| self.four(cell, direction, side)).collect()
    }

    /// An open three is one that an allowed stone turns into an open four that cannot be stopped.
    fn three(&mut self, cell: Cell, direction: usize, side: Side) -> Option<Row> {
        if self.own(cell, direction, side).count() < 2 || self.four(cell, direction, side).is_some()
        {
            return None;
        }
        let opens = |stones: &mut Self| {
            (stones.four(cell, direction, side))
                .is_some_and(|four| four.is_open() && stones.blocks(&four.next, side).is_empty())
        };
        let next: Vec<Cell> = near(cell, direction)
            .filter(|&other| self.allows(other, side) && self.with(other, side, opens))
            .collect();
        Some(Row { ends: self.ends(cell, direction, side, &next)?, next, direction })
    }

    /// The open threes that the stone on `cell` is part of.
    pub(super) fn threes(&mut self, cell: Cell, side: Side) -> Vec<Row> {
        DIRECTIONS.into_iter().filter_map(|direction| self.three(cell, direction, side)).collect()
    }

    /// On how many lines one more stone would make an open three with the one on `cell`.
    pub(super) fn twos(&mut self, cell: Cell, side: Side) -> usize {
        let grows = |&direction: &usize| {
            near(cell, direction).any(|other| {
                self.allows(other, side)
                    && self
                        .with(other, side, |stones| stones.three(cell, direction, side).is_some())
            })
        };
        DIRECTIONS.into_iter().filter(grows).count()
    }
}

/// The other cells of a line that could share a five with `cell`, in rising order.
fn near(cell: Cell, direction: usize) -> impl Iterator<Item = Cell> {
    (cell - SPAN * direction..=cell + SPAN * direction)
        .step_by(direction)
        .filter(move |&other| other != cell)
}
