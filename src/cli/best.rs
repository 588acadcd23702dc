//! `sanqi best`: one search.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{Args, value_parser};
use serde_json::json;

use super::arguments::PositionOptions;
use super::{Failure, print};
use crate::engine::{Computer, Level, Limits, Resources, Score, TimeBudget};
use crate::rules::{GameKind, Outcome};

#[derive(Args)]
pub(super) struct Options {
    game: GameKind,
    /// The most time to take, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    /// The strength, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = Level::STRONGEST)]
    level: Level,
    /// Stop after this depth
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Stop after this many nodes
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Decides the errors of a weak level [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionOptions,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let game = options.position.game(options.game)?;
    if let Some(outcome) = game.outcome().filter(|_| !game.is_open_to_study()) {
        let (result, ending) = (Outcome::score(Some(outcome)), outcome.ending.key());
        return Err(format!("the game is over: {result}, {ending}").into());
    }
    let limits = Limits {
        time: TimeBudget::for_move(Duration::from_millis(options.movetime.into())),
        depth: options.depth,
        nodes: options.nodes,
        ..Limits::default()
    };
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
    let skill = options.level.skill(options.game);
    let mut computer = Computer::new(options.game, skill, Resources::default(), seed);
    let report = computer.think(&*game, limits, &AtomicBool::new(false), &mut |_| {});
    let line = report.lines.first().ok_or("there is no move to play")?;
    let moves: Vec<String> = line.moves.iter().map(|&mv| game.geometry().write(mv)).collect();
    let (mate, value) = match line.score {
        Score::Mate(moves) => (Some(moves), format!("mate {moves}")),
        Score::Points(points) => (None, format!("score {points}")),
    };
    if options.json {
        return print(json!({
            "move": moves[0],
            "score": line.score.points(),
            "mate": mate,
            "depth": report.depth,
            "nodes": report.nodes,
            "pv": moves,
        }));
    }
    print(&moves[0])?;
    let (depth, nodes) = (report.depth, report.nodes);
    print(format_args!("{value}, depth {depth}, {nodes} nodes: {}", moves.join(" ")))
}
