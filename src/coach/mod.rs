//! The coach: what went wrong in a game and what to play, proved on the board and put into words.

mod chances;
mod finding;
mod motif;
mod pieces;
mod stones;
mod voice;

pub(crate) use chances::{Class, winning_chances};
pub(crate) use finding::{Finding, Gain, tactic};
pub(crate) use motif::Motif;
pub(crate) use voice::Voice;
