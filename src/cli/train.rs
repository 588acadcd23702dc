//! `sanqi train`: plays games and fits the chess or xiangqi evaluation to them. For developers.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{Failure, print, read_text};
use crate::engine::training::{self, FitSettings, PlaySettings, PlayedGame, Trainer};
use crate::rules::GameKind;

#[derive(Args)]
pub(super) struct Options {
    /// chess or xiangqi
    #[arg(hide_possible_values = true)]
    game: GameKind,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Play games, and print one on each line
    Play(PlayOptions),
    /// Fit weights to games, and print them
    Fit(FitOptions),
}

#[derive(Args)]
struct PlayOptions {
    #[arg(long, default_value_t = 1_000)]
    games: u64,
    /// Nodes a move
    #[arg(long, default_value_t = 1_500)]
    nodes: u64,
    /// The number of the first opening
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Play with these weights, not the shipped ones. An empty file means the priors
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Play each opening with both colours against these weights, and report the score
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
}

#[derive(Args)]
struct FitOptions {
    /// Files that `play` printed
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, default_value_t = 16)]
    epochs: u32,
    /// How far weights are expected to lie from their priors, in points
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    spread: u16,
    /// How much each later ply counts in a position's target, in percent of the one before
    #[arg(long, default_value_t = 88, value_parser = clap::value_parser!(u8).range(0..=100))]
    foresight: u8,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let trainer = training::trainer(options.game).ok_or("this trains chess and xiangqi only")?;
    match &options.step {
        Step::Play(options) => play(&*trainer, options),
        Step::Fit(options) => fit(&*trainer, options),
    }
}

fn play(trainer: &dyn Trainer, options: &PlayOptions) -> Result<(), Failure> {
    let weights = options.weights.as_deref().map(read_text).transpose()?;
    let mut players = vec![trainer.player(weights.as_deref())?];
    if let Some(path) = &options.against {
        players.push(trainer.player(Some(&read_text(path)?))?);
    }
    let colours = players.len() as u64;
    let (mut wins, mut draws, mut losses) = (0_u64, 0_u64, 0_u64);
    for number in 0..options.games {
        let first = (number % colours) as usize;
        let seed = options.seed.wrapping_add(number / colours);
        let settings = PlaySettings { variant: trainer.variant(), nodes: options.nodes, seed };
        let game = PlayedGame::play(&mut players, first, settings);
        match game.winner {
            None => draws += 1,
            Some(side) if side as usize == first => wins += 1,
            Some(_) => losses += 1,
        }
        print(game)?;
    }
    let whose = if options.against.is_some() { "the weights" } else { "the first side" };
    Ok(writeln!(io::stderr(), "{whose}: +{wins} ={draws} -{losses}")?)
}

fn fit(trainer: &dyn Trainer, options: &FitOptions) -> Result<(), Failure> {
    let games = options.files.iter().map(|path| read_text(path)).collect::<Result<String, _>>()?;
    let settings = FitSettings {
        epochs: options.epochs,
        spread: options.spread.into(),
        foresight: f32::from(options.foresight) / 100.0,
    };
    let report = trainer.fit(&games, settings)?;
    let [before, after] = report.errors;
    writeln!(
        io::stderr(),
        "{} positions, unit {}; error on the games kept out: {before:.6} with the priors, {after:.6} now",
        report.positions,
        report.unit,
    )?;
    print(report.weights.trim_end())
}
