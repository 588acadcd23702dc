//! Lessons, puzzles, and the player's progress through them.

mod catalogue;
mod diagram;
mod goal;
mod lesson;
pub(crate) mod mining;
mod mistake;
mod progress;
pub(crate) mod puzzle;
mod stored;
mod suggestion;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Catalogue, Theme};
use diagram::Diagram;
pub(crate) use lesson::{Course, Lesson};
pub(crate) use mistake::{Day, Mistake};
pub(crate) use progress::{Change, Progress, Success};
pub(crate) use puzzle::{Aim, Puzzle};
pub(crate) use stored::Unusable;
pub(crate) use suggestion::suggested_level;
pub(crate) use task::{Grade, Task};
