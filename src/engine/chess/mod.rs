//! Chess and Chess960 for the shared search.

mod endings;
mod evaluation;
mod features;
mod pawns;
mod position;
mod terms;

pub(super) use position::ChessPosition;
