//! Lessons, puzzles, and the player's progress through them.

mod diagram;
pub(crate) mod mining;
pub(crate) mod puzzle;
mod stored;

pub(crate) use diagram::Diagram;
pub(crate) use puzzle::{Aim, Puzzle};
pub(crate) use stored::Unusable;
