//! What every search asks for the value of a position.

use super::network::{Instructions, Network};

/// A game's linear terms, and a network that corrects them. Each thread has its own, which keeps the
/// network's sums from one position to the next. What it has seen before never changes a value.
pub(super) trait Evaluator<'a> {
    type Position;

    /// For `root` and the positions that follow from it. Without a network the terms count alone.
    fn new(network: Option<&'a Network>, instructions: Instructions, root: &Self::Position)
    -> Self;

    /// The value of the position to the side to move, in points.
    fn evaluate(&mut self, position: &Self::Position) -> i32;
}

/// The value by the portable code with no sums kept, which every other way must give too.
#[cfg(test)]
pub(super) fn afresh<'a, E: Evaluator<'a>>(
    network: Option<&'a Network>,
    position: &E::Position,
) -> i32 {
    E::new(network, Instructions::PORTABLE, position).evaluate(position)
}
