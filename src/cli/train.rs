//! `sanqi train`: makes the next generation of a game's network. For developers.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::{Failure, print, remark};
use crate::engine::training::{FitSettings, Plan, next_generation};
use crate::rules::GameKind;

#[derive(Args)]
pub(super) struct Options {
    /// chess or xiangqi
    #[arg(hide_possible_values = true)]
    game: GameKind,
    /// Holds the games and networks. A run that was stopped goes on from what is there
    folder: PathBuf,
    /// The games that this generation adds
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// In self-play, no depth starts after this many nodes
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// A UCI program that plays and scores the games instead
    #[arg(long, value_name = "PROGRAM", conflicts_with = "nodes")]
    teacher: Option<PathBuf>,
    /// The depth of the teacher's searches
    #[arg(long, default_value_t = 2, requires = "teacher", value_parser = value_parser!(u32).range(1..))]
    depth: u32,
    /// Decides the openings. Give each machine its own
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The lanes for each side, rounded up to a multiple of 32
    #[arg(long, default_value_t = 128, value_parser = value_parser!(u16).range(1..=1024))]
    width: u16,
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u32).range(1..))]
    epochs: u32,
    /// The weight decay, in thousandths. Fewer games need more
    #[arg(long, default_value_t = 600)]
    decay: u16,
    /// How much each later ply counts in a position's target, in percent of the one before
    #[arg(long, default_value_t = 80, value_parser = value_parser!(u8).range(0..=100))]
    lambda: u8,
    /// The games against the best network so far
    #[arg(long, default_value_t = 1_000)]
    match_games: usize,
    /// As --nodes, for that match
    #[arg(long, default_value_t = 3_000, value_parser = value_parser!(u64).range(1..))]
    match_nodes: u64,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let plan = Plan {
        folder: options.folder.clone(),
        games: options.games,
        nodes: options.nodes,
        teacher: options.teacher.clone().map(|program| (program, options.depth)),
        seed: options.seed,
        fit: FitSettings {
            width: options.width.into(),
            epochs: options.epochs,
            decay: f32::from(options.decay) / 1_000.0,
            lambda: f32::from(options.lambda) / 100.0,
        },
        match_games: options.match_games,
        match_nodes: options.match_nodes,
    };
    print(next_generation(options.game, &plan, &mut remark)?)
}
