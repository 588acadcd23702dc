//! The computer's play: searches, levels, protocols and matches.

mod alphabeta;
pub(crate) mod chess;
mod computer;
mod error;
mod external;
mod glance;
pub(crate) mod gomoku;
mod level;
pub(crate) mod matches;
mod opening;
mod player;
mod searcher;
mod server;
#[cfg(test)]
mod tests;
pub(crate) mod training;
mod wire;
pub(crate) mod xiangqi;

pub(crate) use computer::Computer;
pub(crate) use error::EngineError;
pub(crate) use external::{
    EngineOption, EngineSpec, OptionKind, external_searcher, installed, probe,
};
pub(crate) use level::Level;
pub(crate) use opening::Opener;
pub(crate) use player::{Decision, Opponent, Player};
pub(crate) use searcher::{
    Clock, Limits, Line, Report, Resources, Score, Searcher, Sight, TimeBudget,
};
pub(crate) use server::serve;
pub(crate) use wire::Protocol;

use crate::rules::{Game, GameKind, Setup, Variant};

/// The built-in search for a game.
pub(crate) fn searcher(kind: GameKind, resources: Resources) -> Box<dyn Searcher> {
    match kind {
        GameKind::Chess => chess::searcher(resources),
        GameKind::Xiangqi => xiangqi::searcher(resources),
        GameKind::Gomoku => gomoku::searcher(resources),
    }
}

/// A thread with stack enough for the deepest search.
pub(crate) fn search_thread() -> std::thread::Builder {
    std::thread::Builder::new().name("search".into()).stack_size(16 << 20)
}

fn usual_game(variant: Variant) -> Box<dyn Game> {
    Setup::usual(variant).validate().expect("every usual start is valid")
}
