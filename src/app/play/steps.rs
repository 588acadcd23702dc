//! How far undo goes: to the latest move or decision of a person.

use super::{Present, Seats};
use crate::record::Record;
use crate::rules::Side;
use crate::rules::gomoku::opening::{Act, Opening};

/// How many steps an undo takes back, if there is a turn to go back to.
pub(super) fn undo_steps(present: Present, record: &Record, seats: &Seats) -> Option<usize> {
    let mut latest_first = authors(present, record).into_iter().rev();
    Some(latest_first.position(|side| seats.people() == 0 || present.is_person(side))? + 1)
}

/// Who took each step so far, by the colour that they hold now.
pub(super) fn authors(Present { rules, node, .. }: Present, record: &Record) -> Vec<Side> {
    let mut opening =
        record.opening_rule().and_then(|rule| Opening::new(rule, record.setup()).ok());
    let mut turn =
        if rules.history().len().is_multiple_of(2) { rules.turn() } else { !rules.turn() };
    let author = |act| {
        let mut side = turn;
        if let Some(opening) = &mut opening {
            side = rules.swapped(opening.swapped(opening.actor().unwrap_or(turn)));
            opening.follow(act);
        }
        if matches!(act, Act::Move(_)) {
            turn = !turn;
        }
        side
    };
    record.acts_to(node).into_iter().map(author).collect()
}
