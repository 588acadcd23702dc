//! Endings where material misleads, because guards can hold off a small force for ever.

use super::evaluation::{Army, area, count};
use crate::engine::alphabeta::FULL_SCALE;
use crate::rules::xiangqi::tables::Bitboard;
use crate::rules::xiangqi::{Board, Kind};
use crate::rules::{BySide, Side};

/// A soldier there can only step sideways, and hardly helps to mate.
const LAST_RANK: BySide<Bitboard> = area((0, 8), (9, 9));

/// How much of a lead by `us` counts, out of [`FULL_SCALE`].
#[inline(always)]
pub(super) fn scale(board: &Board, us: Side, ours: &Army, theirs: &Army) -> i32 {
    let minors = |army: &Army| army.number(Kind::Horse) + army.number(Kind::Cannon);
    let chariots = ours.number(Kind::Chariot);
    if 2 * chariots + minors(ours) > 3 {
        return FULL_SCALE;
    }
    let soldiers = count(board.kinds(Kind::Soldier) & board.army(us) & !LAST_RANK[us]);
    let guards = theirs.number(Kind::Advisor) + theirs.number(Kind::Elephant);
    // In horses.
    let defenders = minors(theirs) + 2 * theirs.number(Kind::Chariot);
    let has_cannon = ours.number(Kind::Cannon) > 0;
    let wins_if = |wins: bool, otherwise: i32| if wins { FULL_SCALE } else { otherwise };
    match (chariots, minors(ours), soldiers) {
        (0, 0, 0) => 0,
        (0, 0, 1) => wins_if(defenders + guards == 0, 4),
        (0, 0, 2) => wins_if(defenders == 0 && guards <= 2, 12),
        (0, 0, _) => wins_if(defenders == 0, 32),
        (0, 1, 0) if has_cannon => {
            let screened = ours.number(Kind::Advisor) > 0;
            wins_if(screened && defenders + theirs.number(Kind::Elephant) == 0, 4)
        }
        (0, 1, 0) => wins_if(defenders == 0 && guards <= 1, 6),
        (0, 1, 1) if defenders == 0 => wins_if(guards < 4, 22),
        (0, 1, 1) => 40 - 7 * guards.min(4),
        (0, 1, _) => wins_if(defenders == 0, 56 - 4 * guards.min(4)),
        (0, 2, 0) => {
            wins_if(defenders == 0, if defenders == 1 { 56 } else { 40 } - 6 * guards.min(4))
        }
        (1, 0, 0) if defenders == 0 => wins_if(guards < 4, 14),
        (1, 0, 0) => wins_if(
            defenders == 1 && guards <= 1,
            if defenders == 1 && guards == 2 { 30 } else { 8 },
        ),
        (1, 0, 1) => wins_if(defenders <= 1, 42 - 7 * guards.min(4)),
        (1, 1, 0) => wins_if(defenders <= 1, 60 - 9 * guards.min(4)),
        _ => FULL_SCALE,
    }
}
