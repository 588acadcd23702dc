//! What the search asks for the value of a position: linear terms, and a network that corrects them.

use std::sync::Arc;

use super::evaluation::Weights;
use super::{FULL_PHASE, FULL_SCALE, Position, Stage};
use crate::engine::network::{Accumulators, BUCKETS, Instructions, Network};

/// The numbers of an evaluation, which all threads share.
pub(in crate::engine) struct Model {
    weights: Weights,
    network: Option<Arc<Network>>,
}

impl Model {
    pub(in crate::engine) fn new<P: Position>(network: Option<Arc<Network>>) -> Self {
        Self { weights: Weights::of::<P>(), network }
    }
}

impl Stage {
    /// The network's output weights for this stage.
    pub(in crate::engine) fn bucket(&self) -> usize {
        self.phase as usize * BUCKETS / (FULL_PHASE as usize + 1)
    }
}

/// One thread's use of a model.
pub(in crate::engine) struct Evaluator<'a, P: Position> {
    weights: &'a Weights,
    accumulators: Option<Accumulators<'a, P>>,
}

impl<'a, P: Position> Evaluator<'a, P> {
    pub(in crate::engine) fn new(model: &'a Model) -> Self {
        let start = |network| Accumulators::new(network, Instructions::fastest());
        Self { weights: &model.weights, accumulators: model.network.as_deref().map(start) }
    }

    /// The value of the position to the side to move.
    pub(in crate::engine) fn evaluate(&mut self, position: &P) -> i32 {
        let us = position.turn();
        let (mut lead, stage) = self.weights.lead(position);
        if let Some(accumulators) = &mut self.accumulators {
            lead += accumulators.evaluate(position, us, stage.bucket());
        }
        lead * stage.scale[if lead > 0 { us } else { !us }] / FULL_SCALE
    }
}
