//! The ways to turn a board that leave its game the same.

use super::{Game, Geometry, Move, Piece, Point};

/// Three bits: mirror the files, mirror the ranks, and then exchange the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    bits: u8,
    last_line: u8,
}

impl Symmetry {
    /// The one that changes nothing comes first.
    pub(crate) fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        let last_line = game.geometry().files - 1;
        (0..game.kind().info().symmetries).map(move |bits| Self { bits, last_line })
    }

    /// It suits any board, though it changes a game of chess.
    pub(crate) const fn left_right(geometry: Geometry) -> Self {
        Self { bits: 1, last_line: geometry.files - 1 }
    }

    /// Those from which all the game's others follow, by the names of their messages.
    pub(crate) fn named(game: &dyn Game) -> impl Iterator<Item = (&'static str, Self)> + use<> {
        Self::all(game).filter_map(|symmetry| match symmetry.bits {
            1 => Some(("mirror-files", symmetry)),
            2 => Some(("mirror-ranks", symmetry)),
            5 => Some(("turn-clockwise", symmetry)),
            _ => None,
        })
    }

    pub(crate) fn inverse(self) -> Self {
        // Only the quarter turns are not their own.
        let bits = if matches!(self.bits, 5 | 6) { self.bits ^ 3 } else { self.bits };
        Self { bits, ..self }
    }

    pub(crate) fn of_point(self, point: Point) -> Point {
        let mirrored = |bit, line| if self.bits & bit == 0 { line } else { self.last_line - line };
        let (file, rank) = (mirrored(1, point.file), mirrored(2, point.rank));
        if self.bits & 4 == 0 { Point::new(file, rank) } else { Point::new(rank, file) }
    }

    /// The move must be on the board.
    pub(crate) fn of_move(self, mv: Move) -> Move {
        match mv {
            Move::Step { from, to, promotion } => {
                Move::Step { from: self.of_point(from), to: self.of_point(to), promotion }
            }
            Move::Place(point) => Move::Place(self.of_point(point)),
            Move::Pass => Move::Pass,
        }
    }

    /// Sorted.
    pub(crate) fn of_pieces(self, game: &dyn Game) -> Vec<(Point, Piece)> {
        let mut pieces: Vec<_> =
            game.pieces().map(|(point, piece)| (self.of_point(point), piece)).collect();
        pieces.sort();
        pieces
    }
}

/// The pieces, turned whichever way the game's symmetries allow that sorts first.
pub(crate) fn shape(game: &dyn Game) -> Vec<(Point, Piece)> {
    Symmetry::all(game).map(|symmetry| symmetry.of_pieces(game)).min().unwrap_or_default()
}

/// An offset in files and ranks under one of the square's eight symmetries, numbered by their bits.
pub(crate) fn turned((files, ranks): (i32, i32), symmetry: u8) -> (i32, i32) {
    let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
    let (files, ranks) = (files * sign(1), ranks * sign(2));
    if symmetry & 4 == 0 { (files, ranks) } else { (ranks, files) }
}
