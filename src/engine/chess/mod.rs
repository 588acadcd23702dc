//! Chess and Chess960 for the shared search.

mod endings;
mod evaluation;
mod features;
mod pawns;
mod position;
mod terms;

pub(super) use position::ChessPosition;

use super::Protocol;
use super::alphabeta::AlphaBeta;
use super::profile::EngineProfile;
use super::tablebase::WithTables;
use super::training::{FitSettings, Pieces, run_generation};
use crate::rules::Variant;

pub(super) const PROFILE: EngineProfile = EngineProfile {
    searcher: |resources, style| {
        Box::new(WithTables::new(AlphaBeta::<ChessPosition>::shipped(resources, style)))
    },
    protocols: &[Protocol::Uci],
    odds_scale: 280.0,
    // Stockfish gives a queen little more than a knight, so small leads alone would understate it.
    odds: &[
        "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
        "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1",
        "rnbqkbnr/p1ppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "rnbqkbnr/pppppppp/8/8/8/8/P1PPP1PP/RNBQKBNR w KQkq - 0 1",
    ],
    mates: &["7k/1R6/R7/8/8/8/8/4K3 w - - 0 1", "8/7k/R7/8/8/8/8/1R2K3 w - - 0 1"],
    self_play_nodes: 400,
    fit: FitSettings { width: None, epochs: 6, decay: 0.1, lambda: 0.6 },
    train: |plan, tell| run_generation(Pieces::<ChessPosition>::new(Variant::Chess), plan, tell),
};
