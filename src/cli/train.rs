//! `sanqi train`: makes the next generation of a game's network. For developers.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::{Failure, print, remark};
use crate::engine::training::{FitSettings, Plan, next_generation};
use crate::rules::GameKind;

#[derive(Args)]
#[command(after_help = "What is not given is as it was for the game's shipped network.")]
pub(super) struct Options {
    /// chess, xiangqi or gomoku
    #[arg(hide_possible_values = true)]
    game: GameKind,
    /// Holds the games and networks. A run that was stopped goes on from what is there
    folder: PathBuf,
    /// The games that this generation adds
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// No depth starts after this many nodes
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Stockfish, to score the positions of chess games
    #[arg(long, value_name = "PROGRAM")]
    teacher: Option<PathBuf>,
    /// Decides the openings. Give each machine its own
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Fit a new network with this many sums for each side, rounded up to a multiple of 32, instead
    /// of going on from the shipped one. Gomoku always has 32
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    width: Option<u16>,
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    epochs: Option<u32>,
    /// The weight decay, in thousandths. Fewer games need more
    #[arg(long)]
    decay: Option<u16>,
    /// How much each later ply counts in a position's target, in percent of the one before
    #[arg(long, value_parser = value_parser!(u8).range(0..=100))]
    lambda: Option<u8>,
    /// The games against the best network so far
    #[arg(long, default_value_t = 1_000)]
    match_games: usize,
    /// As --nodes, for that match
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u64).range(1..))]
    match_nodes: u64,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let (nodes, usual) = FitSettings::usual(options.game);
    // A teacher's games only lead to positions, so they need not be good.
    let nodes = if options.teacher.is_some() { 15 } else { nodes };
    let plan = Plan {
        folder: options.folder.clone(),
        games: options.games,
        nodes: options.nodes.unwrap_or(nodes),
        teacher: options.teacher.clone(),
        seed: options.seed,
        fit: FitSettings {
            width: options.width.map(usize::from),
            epochs: options.epochs.unwrap_or(usual.epochs),
            decay: options.decay.map_or(usual.decay, |decay| f32::from(decay) / 1_000.0),
            lambda: options.lambda.map_or(usual.lambda, |lambda| f32::from(lambda) / 100.0),
        },
        match_games: options.match_games,
        match_nodes: options.match_nodes,
    };
    print(next_generation(options.game, &plan, &mut remark)?)
}
