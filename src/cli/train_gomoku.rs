//! `sanqi train-gomoku`: for developers; plays games and fits the gomoku engine's weights to them.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{Failure, cannot_read, print, read_text, write_file};
use crate::engine::gomoku::training::{Losses, PlayedGame, SelfPlay, Tuner, Values};

/// One game in this many is kept back, to show whether the fit carries over.
const HELD_OUT: usize = 20;

#[derive(Args)]
pub(super) struct Options {
    /// Start from this file of weights instead of the built-in ones
    #[arg(long, global = true, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Start with every weight at zero
    #[arg(long, global = true, conflicts_with = "weights")]
    blank: bool,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Print games of the engine against itself, one a line
    Play {
        /// How many openings to try; lopsided ones are dropped
        #[arg(long, default_value_t = 1_000)]
        openings: usize,
        /// Nodes a move
        #[arg(long, default_value_t = 3_000)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Fit the weights to files of such games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 8)]
        epochs: u16,
        /// Where to write the weights
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let values = match &options.weights {
        Some(path) => Values::read(&read_text(path)?).map_err(|cause| cannot_read(path, cause))?,
        None if options.blank => Values::zero(),
        None => Values::built_in(),
    };
    match &options.step {
        Step::Play { openings, nodes, seed } => {
            let mut self_play = SelfPlay::new(&values, *nodes, *seed);
            (0..*openings).filter_map(|_| self_play.play()).try_for_each(print)
        }
        Step::Fit { games, epochs, out } => {
            let fitted = fit(&values, games, *epochs)?;
            write_file(out, fitted.write().as_bytes())
        }
    }
}

fn fit(start: &Values, files: &[PathBuf], epochs: u16) -> Result<Values, Failure> {
    let mut games: Vec<PlayedGame> = Vec::new();
    for path in files {
        for (line, number) in read_text(path)?.lines().zip(1..) {
            games.push(
                line.parse()
                    .map_err(|cause| cannot_read(path, format!("line {number}: {cause}")))?,
            );
        }
    }
    let held_out = games.split_off(games.len() - games.len() / HELD_OUT);
    let mut tuner = Tuner::new(start);
    for epoch in 0..=epochs {
        if epoch > 0 {
            tuner.learn(&mut games, (f32::from(epochs - epoch + 1) / f32::from(epochs)).powi(2));
        }
        let Losses { worth, promise, positions } = tuner.losses(&held_out);
        print(format!(
            "epoch {epoch}: worth {worth:.4}, promise {promise:.4} on {positions} held-out positions"
        ))?;
    }
    Ok(tuner.values())
}
