//! Xiangqi for the shared search.

mod attack;
mod endings;
mod evaluation;
mod position;
mod terms;

pub(super) use position::XiangqiPosition;

use super::alphabeta::{AlphaBeta, Weights};
use super::{Resources, Searcher};

pub(crate) fn searcher(resources: Resources) -> Box<dyn Searcher> {
    Box::new(AlphaBeta::<XiangqiPosition>::new(resources, Weights::shipped::<XiangqiPosition>()))
}
