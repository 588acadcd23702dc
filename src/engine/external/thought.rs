//! What an engine says while it thinks, in its own units.

use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    /// It may stand for a mate too. Only the engine's [`super::scale::Scale`] tells.
    Number(f32),
    /// In the mover's own moves, negative when it is being mated.
    Mate(i32),
}

impl Value {
    pub(super) fn number(text: &str) -> Option<Self> {
        text.parse().ok().filter(|number: &f32| number.is_finite()).map(Self::Number)
    }
}

/// One report on one line.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Thought {
    /// 0 for the best line.
    pub(super) rank: usize,
    pub(super) value: Value,
    /// The share of the game's point that the mover expects, from 0 to 1.
    pub(super) chances: Option<f32>,
    /// As much of the line as is legal, which may be nothing.
    pub(super) moves: Vec<Move>,
    pub(super) depth: u32,
    pub(super) nodes: u64,
}
