//! Chess and Chess960 for the shared search.

mod endings;
mod evaluation;
mod pawns;
mod position;
mod terms;

pub(super) use position::ChessPosition;

use super::alphabeta::{AlphaBeta, Weights};
use super::{Resources, Searcher};

pub(crate) fn searcher(resources: Resources) -> Box<dyn Searcher> {
    Box::new(AlphaBeta::<ChessPosition>::new(resources, Weights::shipped::<ChessPosition>()))
}
