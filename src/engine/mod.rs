//! The computer's play: searches, levels, protocols and matches.

mod alphabeta;
pub(crate) mod chess;
pub(crate) mod gomoku;
mod searcher;
pub(crate) mod xiangqi;

pub(crate) use searcher::{
    Clock, Limits, Line, Report, Resources, Score, Searcher, Sight, TimeBudget,
};
