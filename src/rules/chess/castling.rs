//! Castling: the two gestures that ask for it, and each way it can fail.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square, get_between_rays};

use super::convert::colour_of;
use super::position::attackers;
use super::{Chess, point_of};
use crate::rules::{Cause, Choice, Game, Move, MoveKind, Point, Refusal, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wing {
    King,
    Queen,
}

impl Wing {
    const BOTH: [Self; 2] = [Self::King, Self::Queen];

    pub(super) fn of(king: Square, rook: Square) -> Self {
        if rook.file() > king.file() { Self::King } else { Self::Queen }
    }

    /// The rook that `colour` may still castle with on this wing.
    pub(super) fn rook(self, board: &Board, colour: Color) -> Option<Square> {
        let rights = board.castle_rights(colour);
        let file = if self == Self::King { rights.short } else { rights.long };
        Some(Square::new(file?, back_rank(colour)))
    }

    /// Where the king and the rook end.
    fn landing(self, colour: Color) -> [Square; 2] {
        let files = if self == Self::King { [File::G, File::F] } else { [File::C, File::D] };
        files.map(|file| Square::new(file, back_rank(colour)))
    }
}

pub(super) fn back_rank(colour: Color) -> Rank {
    Rank::First.relative_to(colour)
}

/// The wing that the mover asks for by taking the king to where it would land. One step does
/// not count: that is an ordinary move.
fn wing_by_landing(board: &Board, from: Square, to: Square) -> Option<Wing> {
    let mover = board.side_to_move();
    let far = from.rank() == to.rank() && (from.file() as u8).abs_diff(to.file() as u8) > 1;
    let onto_castling_rook = || Wing::BOTH.iter().any(|wing| wing.rook(board, mover) == Some(to));
    if !far || from != board.king(mover) || onto_castling_rook() {
        return None;
    }
    Wing::BOTH.into_iter().find(|wing| wing.landing(mover)[0] == to)
}

/// The rook to castle with, if this move takes the king to its landing square.
pub(super) fn rook_meant(board: &Board, from: Square, to: Square) -> Option<Square> {
    wing_by_landing(board, from, to)?.rook(board, board.side_to_move())
}

/// The wing that a king's move asks for by either gesture, whether or not it may castle.
pub(super) fn wing_meant(chess: &Chess, from: Square, to: Square) -> Option<Wing> {
    let board = chess.board();
    let mover = board.side_to_move();
    let start = chess.earlier.first().map_or(board, |position| &position.board);
    let home = if chess.variant == Variant::Chess { File::E } else { start.king(mover).file() };
    if from.file() != home {
        return None;
    }
    let along_back_rank = from.rank() == back_rank(mover) && to.rank() == from.rank();
    let onto_rook = along_back_rank && board.colored_pieces(mover, Piece::Rook).has(to);
    wing_by_landing(board, from, to).or(onto_rook.then(|| Wing::of(from, to)))
}

pub(super) fn choice(chess: &Chess, mv: cozy_chess::Move) -> Choice {
    let board = chess.board();
    let [landing, _] = Wing::of(mv.from, mv.to).landing(board.side_to_move());
    let (target, other) = if chess.variant == Variant::Chess {
        (landing, Some(mv.to))
    } else {
        (mv.to, Some(landing).filter(|&square| rook_meant(board, mv.from, square) == Some(mv.to)))
    };
    let mut choice = Choice::new(Move::step(point_of(mv.from), point_of(target)), MoveKind::Castle);
    choice.other_target = other.map(point_of);
    choice
}

/// Every point that `side` might aim its king at in order to castle.
pub(super) fn targets(chess: &Chess, side: Side) -> Vec<Point> {
    let colour = colour_of(side);
    let king = chess.board().king(colour);
    Wing::BOTH
        .into_iter()
        .filter_map(|wing| Some([wing.rook(chess.board(), colour)?, wing.landing(colour)[0]]))
        .flatten()
        .filter(|&square| square != king)
        .map(point_of)
        .collect()
}

/// Why the mover cannot castle on `wing`, given that it cannot.
pub(super) fn refusal(chess: &Chess, wing: Wing) -> Refusal {
    let game: &dyn Game = chess;
    let board = chess.board();
    let mover = board.side_to_move();
    let king = board.king(mover);
    let Some(rook) = wing.rook(board, mover) else { return lost_right(chess, wing) };
    let [king_to, rook_to] = wing.landing(mover);
    let others = board.occupied() ^ king.bitboard() ^ rook.bitboard();
    let route = |from: Square, to: Square| get_between_rays(from, to) | to.bitboard();
    let attackers_of = |squares: BitBoard, occupied: BitBoard| {
        squares
            .into_iter()
            .fold(BitBoard::EMPTY, |all, square| all | attackers(board, square, !mover, occupied))
    };
    [
        (Cause::CastleBlocked, others & (route(king, king_to) | route(rook, rook_to))),
        (Cause::CastleOutOfCheck, board.checkers()),
        (Cause::CastleThroughCheck, attackers_of(get_between_rays(king, king_to), others)),
        (Cause::CastleIntoCheck, attackers_of(king_to.bitboard(), others)),
    ]
    .into_iter()
    .find(|(_, culprits)| !culprits.is_empty())
    // What is left is a gesture onto a rook other than the castling one.
    .map_or(Cause::CastleRookMoved.into(), |(cause, culprits)| {
        game.blame(cause, culprits.into_iter().map(point_of))
    })
}

/// Finds out from the game's history how the right to castle was lost.
fn lost_right(chess: &Chess, wing: Wing) -> Refusal {
    let board = chess.board();
    let mover = board.side_to_move();
    let king = board.king(mover);
    let rooks = (board.colored_pieces(mover, Piece::Rook) & back_rank(mover).bitboard())
        .into_iter()
        .filter(|&rook| Wing::of(king, rook) == wing)
        .map(point_of);
    let boards = || chess.earlier.iter().map(|position| &position.board);
    if king.rank() != back_rank(mover) || boards().any(|earlier| earlier.king(mover) != king) {
        return Cause::CastleKingMoved.at([point_of(king)]);
    }
    let rooks: Vec<Point> = rooks.collect();
    if rooks.is_empty() {
        Cause::CastleNoRook.into()
    } else if boards().any(|earlier| wing.rook(earlier, mover).is_some()) {
        Cause::CastleRookMoved.at(rooks)
    } else {
        Cause::CastleNoRight.at(rooks)
    }
}
