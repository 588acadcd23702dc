//! A position as the lines of Gomocup's `BOARD`, which tell whose a stone is but not its colour.
//!
//! Engines work out their colour from the number of stones or from the first one, and Rapfi moves
//! for the side that did not place the last.

use crate::engine::wire::{GOMOCUP_PASS, write_xy};
use crate::rules::{BySide, Game, Point, Side, Variant};

/// Each side's stones, in playing order as far as that is known.
pub(super) type Stones = BySide<Vec<Point>>;

pub(super) fn stones_in_order(game: &dyn Game) -> Stones {
    let start = game.before_any_move();
    let mut stones = Stones::default();
    for (point, stone) in start.pieces() {
        stones[stone.side].push(point);
    }
    let movers = [start.turn(), !start.turn()].into_iter().cycle();
    for (mv, side) in game.history().iter().zip(movers) {
        stones[side].extend(mv.target());
    }
    stones
}

/// The side that has too few entries for them to alternate from Black's first to `mover`'s turn.
fn short_side(counts: BySide<usize>, mover: Side) -> Option<Side> {
    let due = counts[Side::Second] + usize::from(mover == Side::Second);
    (counts[Side::First] != due)
        .then(|| if counts[Side::First] < due { Side::First } else { Side::Second })
}

/// Whether an engine could mistake its part unless it is told of passes. The colours matter only
/// in renju; under the other rules it is enough that the stones alternate, whoever began.
pub(super) fn needs_passes(game: &dyn Game, stones: &Stones) -> bool {
    let mover = game.turn();
    match game.variant() {
        Variant::Renju => short_side(BySide::from_fn(|side| stones[side].len()), mover).is_some(),
        _ => !matches!(stones[!mover].len().checked_sub(stones[mover].len()), Some(0 | 1)),
    }
}

/// The entries alternate, and the opponent's comes last.
pub(super) fn entries(game: &dyn Game, stones: &Stones) -> Vec<String> {
    let (size, mover) = (game.geometry().files, game.turn());
    let mut moves: BySide<Vec<String>> =
        BySide::from_fn(|side| stones[side].iter().map(|&point| write_xy(size, point)).collect());
    if needs_passes(game, stones) {
        while let Some(side) = short_side(BySide::from_fn(|side| moves[side].len()), mover) {
            let after_first = moves[side].len().min(1);
            moves[side].insert(after_first, GOMOCUP_PASS.to_owned());
        }
    }
    let mut lines = Vec::new();
    for age in (0..moves[mover].len().max(moves[!mover].len())).rev() {
        for (side, owner) in [(mover, 1), (!mover, 2)] {
            lines.extend(moves[side].iter().rev().nth(age).map(|mv| format!("{mv},{owner}")));
        }
    }
    lines
}
