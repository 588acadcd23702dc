//! The ways to turn a board that leave its game the same.

use crate::rules::{Game, GameKind, Move, Piece, Point};

/// Three bits: mirror the files, mirror the ranks, and then exchange the two.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    bits: u8,
    last_line: u8,
}

impl Symmetry {
    /// The one that changes nothing comes first.
    pub(super) fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        let count = match game.kind() {
            GameKind::Chess => 1,
            GameKind::Xiangqi => 2,
            GameKind::Gomoku => 8,
        };
        let last_line = game.geometry().files - 1;
        (0..count).map(move |bits| Self { bits, last_line })
    }

    pub(super) fn inverse(self) -> Self {
        // Only the quarter turns are not their own.
        let bits = if matches!(self.bits, 5 | 6) { self.bits ^ 3 } else { self.bits };
        Self { bits, ..self }
    }

    fn of_point(self, point: Point) -> Point {
        let mirrored = |bit, line| if self.bits & bit == 0 { line } else { self.last_line - line };
        let (file, rank) = (mirrored(1, point.file), mirrored(2, point.rank));
        if self.bits & 4 == 0 { Point::new(file, rank) } else { Point::new(rank, file) }
    }

    /// The move must be on the board.
    pub(super) fn of_move(self, mv: Move) -> Move {
        match mv {
            Move::Step { from, to, promotion } => {
                Move::Step { from: self.of_point(from), to: self.of_point(to), promotion }
            }
            Move::Place(point) => Move::Place(self.of_point(point)),
            Move::Pass => Move::Pass,
        }
    }

    /// Sorted.
    pub(super) fn of_pieces(self, game: &dyn Game) -> Vec<(Point, Piece)> {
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
