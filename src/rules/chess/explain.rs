//! Finds the reason why a chess move is illegal.

use super::position::attackers;
use super::{Chess, castling, point_of, square_of};
use crate::rules::{Cause, Game, Move, Piece, Point, Refusal, Role, Side};

/// The reason for a move that the generator does not give.
pub(super) fn refusal(chess: &Chess, attempt: Move) -> Refusal {
    match first_fault(chess, attempt) {
        Err(refusal) => refusal,
        // The step itself is sound, so the fault is in the piece that it asks for.
        Ok(()) if attempt.promotion().is_none() => Cause::PromotionNeeded.into(),
        Ok(()) => Cause::PromotionImpossible.into(),
    }
}

fn first_fault(chess: &Chess, attempt: Move) -> Result<(), Refusal> {
    let game: &dyn Game = chess;
    let (piece, from, to) = game.piece_to_move(attempt)?;
    let (Some(origin), Some(target)) = (square_of(from), square_of(to)) else {
        return Err(Cause::OffBoard.into());
    };
    let board = chess.board();
    if piece.role == Role::King
        && let Some(wing) = castling::wing_meant(chess, origin, target)
    {
        return match attempt.promotion() {
            Some(_) => Ok(()),
            None => Err(castling::refusal(chess, wing)),
        };
    }

    let mut victim = target;
    if piece.role == Role::Pawn {
        check_pawn(game, piece, from, to)?;
        if from.file != to.file && game.piece_at(to).is_none() {
            victim = cozy_chess::Square::new(target.file(), origin.rank());
            if board.en_passant() != Some(target.file()) {
                return Err(game.blame(Cause::EnPassantExpired, [point_of(victim)]));
            }
        }
    } else if !has_shape(piece, from, to) {
        return Err(Cause::NotHowItMoves.about(piece));
    } else if piece.role != Role::Knight
        && let Some(&blocker) = game.blockers(from, to).first()
    {
        return Err(game.blame(Cause::PathBlocked, [blocker]));
    }
    if game.piece_at(to).is_some_and(|other| other.side == piece.side) {
        return Err(game.blame(Cause::OwnPiece, [to]));
    }

    let mover = board.side_to_move();
    let king_moves = piece.role == Role::King;
    let king = if king_moves { target } else { board.king(mover) };
    let occupied = (board.occupied() - origin.bitboard() - victim.bitboard()) | target.bitboard();
    let checkers = attackers(board, king, !mover, occupied) - target.bitboard();
    if checkers.is_empty() {
        Ok(())
    } else {
        Err(game.king_unsafe(king_moves, checkers.into_iter().map(point_of).collect()))
    }
}

/// Files sideways and ranks forward, as `side` sees the board.
fn relative_offset(side: Side, from: Point, to: Point) -> (i32, i32) {
    let (files, ranks) = from.offset_to(to);
    (files.abs(), if side == Side::First { ranks } else { -ranks })
}

fn relative_rank(side: Side, point: Point) -> u8 {
    if side == Side::First { point.rank } else { 7 - point.rank }
}

fn check_pawn(game: &dyn Game, pawn: Piece, from: Point, to: Point) -> Result<(), Refusal> {
    match relative_offset(pawn.side, from, to) {
        (0, 2) if relative_rank(pawn.side, from) != 1 => Err(Cause::DoubleStepTooLate.into()),
        (0, 1 | 2) => match from.between(to).chain([to]).find(|&p| game.piece_at(p).is_some()) {
            Some(blocker) => Err(game.blame(Cause::PawnBlocked, [blocker])),
            None => Ok(()),
        },
        (1, 1) => {
            let beside = game.piece_at(Point::new(to.file, from.rank));
            let looks_like_en_passant = relative_rank(pawn.side, from) == 4
                && beside == Some(Piece::new(!pawn.side, Role::Pawn));
            if game.piece_at(to).is_some() || looks_like_en_passant {
                Ok(())
            } else {
                Err(Cause::PawnNeedsCapture.into())
            }
        }
        _ => Err(Cause::NotHowItMoves.about(pawn)),
    }
}

/// Whether the piece could make this step on some board, castling aside.
pub(super) fn has_shape(piece: Piece, from: Point, to: Point) -> bool {
    let (files, forward) = relative_offset(piece.side, from, to);
    let ranks = forward.abs();
    let straight = (files == 0) != (ranks == 0);
    let diagonal = files == ranks && files != 0;
    match piece.role {
        Role::King => files.max(ranks) == 1,
        Role::Queen => straight || diagonal,
        Role::Rook => straight,
        Role::Bishop => diagonal,
        Role::Knight => files * ranks == 2,
        _ => {
            (forward == 1 && files <= 1)
                || ((files, forward) == (0, 2) && relative_rank(piece.side, from) == 1)
        }
    }
}
