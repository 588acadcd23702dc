//! Finds the reason why a xiangqi move is illegal.

use super::tables::{PALACES, bit, has_crossed_river, point_of, square_of, squares};
use super::{Step, Xiangqi};
use crate::rules::{Cause, Game, Move, Piece, Point, Refusal, Role, Side};

/// The reason for a move that the generator does not give.
pub(super) fn refusal(xiangqi: &Xiangqi, attempt: Move) -> Refusal {
    // If the step itself is sound, it must have asked for a promotion.
    first_fault(xiangqi, attempt).err().unwrap_or(Cause::WrongKindOfMove.into())
}

fn first_fault(xiangqi: &Xiangqi, attempt: Move) -> Result<(), Refusal> {
    let game: &dyn Game = xiangqi;
    let (piece, from, to) = game.piece_to_move(attempt)?;
    check_shape(piece, from, to).map_err(|cause| cause.about(piece))?;
    check_path(game, piece, from, to)?;

    let board = xiangqi.board();
    let checkers = board.checkers_after(Step { from: square_of(from), to: square_of(to) });
    let other_general = board.general(!piece.side);
    if checkers == bit(other_general) {
        Err(game.blame(Cause::GeneralsFace, [point_of(other_general)]))
    } else if checkers != 0 {
        let attackers = squares(checkers & !bit(other_general)).map(point_of).collect();
        Err(game.king_unsafe(piece.role == Role::General, attackers))
    } else {
        Ok(())
    }
}

/// Checks what does not depend on the other pieces.
pub(super) fn check_shape(piece: Piece, from: Point, to: Point) -> Result<(), Cause> {
    let (files, ranks) = from.offset_to(to);
    let forward = if piece.side == Side::First { ranks } else { -ranks };
    let (files, ranks) = (files.abs(), ranks.abs());
    let fits = match piece.role {
        Role::General | Role::Soldier => files + ranks == 1,
        Role::Advisor => (files, ranks) == (1, 1),
        Role::Elephant => (files, ranks) == (2, 2),
        Role::Horse => files * ranks == 2,
        _ => (files == 0) != (ranks == 0),
    };
    let crosses = has_crossed_river(piece.side, square_of(to));
    match piece.role {
        _ if !fits => Err(Cause::NotHowItMoves),
        Role::General | Role::Advisor if PALACES & bit(square_of(to)) == 0 => {
            Err(Cause::LeavesPalace)
        }
        Role::Elephant if crosses => Err(Cause::ElephantCrossesRiver),
        Role::Soldier if forward < 0 => Err(Cause::SoldierRetreats),
        Role::Soldier if forward == 0 && !crosses => Err(Cause::SoldierSidewaysBeforeRiver),
        _ => Ok(()),
    }
}

fn check_path(game: &dyn Game, piece: Piece, from: Point, to: Point) -> Result<(), Refusal> {
    let target = game.piece_at(to);
    let blockers = match piece.role {
        Role::Horse => {
            let (files, ranks) = from.offset_to(to);
            let leg = Point::new(
                (i32::from(from.file) + files / 2) as u8,
                (i32::from(from.rank) + ranks / 2) as u8,
            );
            game.piece_at(leg).map(|_| leg).into_iter().collect()
        }
        _ => game.blockers(from, to),
    };
    let own_target = target.is_some_and(|other| other.side == piece.side);
    match (piece.role, &blockers[..]) {
        (Role::Horse, [_]) => Err(game.blame(Cause::HorseLegBlocked, blockers)),
        (Role::Elephant, [_]) => Err(game.blame(Cause::ElephantEyeBlocked, blockers)),
        (Role::Chariot, [first, ..]) => Err(game.blame(Cause::PathBlocked, [*first])),
        _ if own_target => Err(game.blame(Cause::OwnPiece, [to])),
        (Role::Cannon, [first, ..]) if target.is_none() => {
            Err(game.blame(Cause::CannonJumpsOnlyToCapture, [*first]))
        }
        (Role::Cannon, []) if target.is_some() => Err(game.blame(Cause::CannonNeedsScreen, [to])),
        (Role::Cannon, [_, _, ..]) => Err(game.blame(Cause::CannonTooManyScreens, blockers)),
        _ => Ok(()),
    }
}
