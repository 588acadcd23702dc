//! `sanqi best`: one search.

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{Args, value_parser};
use serde_json::json;

use super::arguments::PositionOptions;
use super::{Failure, print, remark};
use crate::engine::{
    Computer, Exact, Level, Limits, Report, Resources, Score, Tablebase, TimeBudget,
};
use crate::rules::{GameKind, Outcome};

/// The time for a search with no other limit.
const USUAL_MILLISECONDS: u32 = 1000;

#[derive(Args)]
pub(super) struct Options {
    game: GameKind,
    /// The most time to take, in milliseconds [default: 1000, or none beside --depth or --nodes]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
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
    /// A folder of Syzygy endgame tables, or several joined as in PATH, for chess at level 10
    #[arg(long, value_name = "DIR")]
    syzygy: Option<OsString>,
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
    if options.syzygy.is_some()
        && (options.game, options.level) != (GameKind::Chess, Level::STRONGEST)
    {
        return Err(format!("--syzygy is only for chess at level {}", Level::STRONGEST).into());
    }
    let tables = options.syzygy.as_ref().map(Tablebase::open).transpose()?;
    let limits = limits(options.movetime, options.depth, options.nodes);
    let limits = Limits { tables: tables.clone(), ..limits };
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
    let skill = options.level.skill(options.game);
    let mut computer = Computer::new(options.game, skill, Resources::default(), seed);
    let report = computer.think(&*game, limits, &AtomicBool::new(false), &mut |_| {});
    if let Some(error) = tables.and_then(|tables| tables.take_errors().pop()) {
        return Err(error.into());
    }
    let line = report.lines.first().ok_or("there is no move to play")?;
    if let Some(cause) = shortfall(options, &report) {
        remark(format_args!(
            "the search ended at depth {} after {} nodes, {cause}",
            report.depth, report.nodes
        ));
    }
    let moves: Vec<String> = line.moves.iter().map(|&mv| game.geometry().write(mv)).collect();
    let (mate, value) = match line.score {
        Score::Mate(moves) => (Some(moves), format!("mate {moves}")),
        Score::Points(points) => (None, format!("score {points}")),
    };
    let exact = report.exact(line).map(Exact::key);
    if options.json {
        let mut result = json!({
            "move": moves[0],
            "score": line.score.points(),
            "mate": mate,
            "depth": report.depth,
            "nodes": report.nodes,
            "pv": moves,
        });
        if let Some(hits) = report.table_hits {
            result["tablebase"] = json!(exact);
            result["tbhits"] = json!(hits);
        }
        return print(result);
    }
    let value = exact.map_or(value.clone(), |exact| format!("{value}, tablebase {exact}"));
    print(&moves[0])?;
    let (depth, nodes) = (report.depth, report.nodes);
    print(format_args!("{value}, depth {depth}, {nodes} nodes: {}", moves.join(" ")))
}

/// Why the search reached none of the limits that were named, if so.
fn shortfall(options: &Options, report: &Report) -> Option<&'static str> {
    let reached = [
        options.depth.map(|depth| report.depth >= depth),
        options.nodes.map(|nodes| report.nodes >= nodes),
    ];
    let is_short = reached.contains(&Some(false)) && !reached.contains(&Some(true));
    (is_short && options.movetime.is_none()).then_some(match options.level {
        Level::STRONGEST => "since it can go no deeper",
        _ => "since that level goes no further",
    })
}

fn limits(movetime: Option<u32>, depth: Option<u32>, nodes: Option<u64>) -> Limits {
    let usual = (depth.is_none() && nodes.is_none()).then_some(USUAL_MILLISECONDS);
    let move_time = movetime.or(usual).map(|time| Duration::from_millis(time.into()));
    Limits { time: TimeBudget { move_time, clock: None }, depth, nodes, ..Limits::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_is_a_limit_only_if_it_is_named_or_nothing_is() {
        let time = |limits: Limits| limits.time.move_time.map(|time| time.as_millis());
        assert_eq!(time(limits(None, None, None)), Some(1000));
        assert_eq!(time(limits(None, Some(22), None)), None);
        assert_eq!(time(limits(None, None, Some(9))), None);
        assert_eq!(time(limits(Some(5), Some(22), None)), Some(5));
    }
}
