//! The gomoku grid, and which runs of stones win under each rule.

use crate::rules::{Geometry, Point, Side, Variant};

/// An index into the grid, which has a border wide enough that scanning a line needs no checks.
pub(crate) type Cell = usize;

const BORDER: usize = 6;
const WIDTH: usize = 32;
pub(crate) const CELLS: usize = WIDTH * WIDTH;
/// The difference between neighbouring cells along a row, a column and each diagonal.
pub(crate) const DIRECTIONS: [usize; 4] = [1, WIDTH, WIDTH + 1, WIDTH - 1];

/// For a point on the board.
pub(crate) const fn cell_of(point: Point) -> Cell {
    (point.rank as usize + BORDER) * WIDTH + point.file as usize + BORDER
}

/// For a cell on the board.
pub(crate) const fn point_of(cell: Cell) -> Point {
    Point::new((cell % WIDTH - BORDER) as u8, (cell / WIDTH - BORDER) as u8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Stone(Side),
    Border,
}

/// An unbroken line of one colour, between the two cells that end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) before: Cell,
    pub(super) after: Cell,
    pub(super) length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    variant: Variant,
    size: u8,
    cells: [Content; CELLS],
}

impl Board {
    /// `size` must be one of [`super::SIZES`].
    pub(super) fn empty(variant: Variant, size: u8) -> Self {
        let mut board = Self { variant, size, cells: [Content::Border; CELLS] };
        for point in board.geometry().points() {
            board.cells[cell_of(point)] = Content::Empty;
        }
        board
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn geometry(&self) -> Geometry {
        super::geometry(self.size)
    }

    pub(crate) fn at(&self, cell: Cell) -> Content {
        self.cells[cell]
    }

    pub(crate) fn place(&mut self, cell: Cell, side: Side) {
        self.cells[cell] = Content::Stone(side);
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.cells[cell] = Content::Empty;
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.geometry().points().map(cell_of).filter(|&cell| self.cells[cell] == Content::Empty)
    }

    /// The run that a stone of `side` on `cell` is part of, or would be.
    pub(super) fn run(&self, cell: Cell, side: Side, direction: usize) -> Run {
        let (mut before, mut after, mut length) = (cell - direction, cell + direction, 1);
        while self.cells[before] == Content::Stone(side) {
            before -= direction;
            length += 1;
        }
        while self.cells[after] == Content::Stone(side) {
            after += direction;
            length += 1;
        }
        Run { before, after, length }
    }

    fn run_wins(&self, run: Run, side: Side) -> bool {
        let blocks = |cell: Cell| self.cells[cell] == Content::Stone(!side);
        match (self.variant, side) {
            (Variant::Freestyle, _) | (Variant::Renju, Side::Second) => run.length >= 5,
            (Variant::CaroOverlines, _) if run.length > 5 => true,
            (Variant::Caro | Variant::CaroOverlines, _) => {
                run.length == 5 && !(blocks(run.before) && blocks(run.after))
            }
            _ => run.length == 5,
        }
    }

    /// The end points of each line that a stone of `side` on `cell` wins with.
    pub(super) fn winning_lines(&self, cell: Cell, side: Side) -> impl Iterator<Item = [Point; 2]> {
        DIRECTIONS.into_iter().filter_map(move |direction| {
            let run = self.run(cell, side, direction);
            self.run_wins(run, side)
                .then(|| [point_of(run.before + direction), point_of(run.after - direction)])
        })
    }

    /// Whether a stone of `side` on `cell` wins.
    pub(crate) fn wins(&self, cell: Cell, side: Side) -> bool {
        self.winning_lines(cell, side).next().is_some()
    }
}
