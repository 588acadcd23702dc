//! DhtmlXQ, the bracketed fields in which web pages hold xiangqi games.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

use crate::record::Record;

const OPENER: &str = "[DhtmlXQ_";
const CLOSER: &str = "[/DhtmlXQ_";
/// The fields that are not tags of the game.
const STRUCTURE: [&str; 8] =
    ["binit", "fen", "movelist", "length", "ver", "init", "firstnum", "generator"];
/// The fields that have a name in PGN.
const TAGS: [(&str, &str); 9] = [
    ("title", "Title"),
    ("event", "Event"),
    ("date", "Date"),
    ("place", "Site"),
    ("round", "Round"),
    ("red", Record::PLAYERS[0]),
    ("black", Record::PLAYERS[1]),
    ("redteam", "RedTeam"),
    ("blackteam", "BlackTeam"),
];

/// A line of moves, and where it hangs in the tree. The main line is number 0.
#[derive(Clone, Copy)]
struct Branch {
    number: usize,
    /// The number of the branch that it leaves.
    parent: usize,
    /// The ply that its first move replaces, counted from 1.
    first_ply: usize,
}

impl Branch {
    const MAIN: Self = Self { number: 0, parent: 0, first_ply: 1 };
}
