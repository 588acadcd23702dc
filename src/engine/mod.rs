//! The computer's play: searches, levels, protocols and matches.

mod searcher;

pub(crate) use searcher::{
    Clock, Limits, Line, Report, Resources, Score, Searcher, Sight, TimeBudget,
};
