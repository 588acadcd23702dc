//! Which level to play next.

use crate::engine::Level;
use crate::library::{Played, Score};

/// Only this many games count, and a lead of this many decides.
const GAMES: usize = 5;
const LEAD: i32 = 2;

/// Goes by the games played at the latest level since it was chosen: one up after two more wins
/// than losses, one down after two more losses, and otherwise the same. `recent` has the latest
/// game first.
pub(crate) fn suggested_level(recent: &[Played]) -> Option<Level> {
    let level = Level::new(recent.first()?.level)?;
    let games = recent.iter().take(GAMES).take_while(|game| game.level == level.number());
    let lead: i32 = games
        .map(|game| match game.score {
            Score::Win => 1,
            Score::Draw => 0,
            Score::Loss => -1,
        })
        .sum();
    let step = if lead.abs() >= LEAD { lead.signum() as i8 } else { 0 };
    Some(level.stepped(step))
}
