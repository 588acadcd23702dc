//! `sanqi match`: plays two engines against each other.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::archive::Archive;
use super::arguments::BoardOptions;
use super::entrant::{EntrantName, read_option};
use super::openings::read_openings;
use super::{Failure, print};
use crate::engine::matches::{
    self, Conditions, Finish, Generator, Opening, PlayedGame, Sprt, Tally, TimeUsed,
};
use crate::record::{self, Record};
use crate::rules::{BySide, Side};

/// The search that judges an opening made up on the spot.
const OPENING_NODES: u64 = 3000;

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// The engine that the match is scored for: level:N, uci:COMMAND, ucci:COMMAND,
    /// gomocup:COMMAND, random or greedy
    #[arg(long, value_name = "ENGINE")]
    first: EntrantName,
    /// Its opponent
    #[arg(long, value_name = "ENGINE")]
    second: EntrantName,
    /// Sets an option of the first engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_option)]
    first_option: Vec<(String, String)>,
    /// Sets an option of the second engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_option)]
    second_option: Vec<(String, String)>,
    /// How many games; each opening is played with both colours
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    /// Milliseconds a move for the second engine [default: as --movetime]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    second_movetime: Option<u32>,
    /// One opening a line, used in order [default: balanced ones are made up]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Games played at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Stop once it is clear whether the first engine is HIGH or only LOW Elo stronger
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// End a game when both engines' scores agree on its result
    #[arg(long)]
    adjudicate: bool,
    /// Decides the made-up openings and the errors of weak levels [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Adds the games to this file as they end: PGN, or SGF for gomoku
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let setup = options.board.setup()?;
    let kind = setup.variant.game();
    let conditions = Conditions {
        kind,
        entrants: BySide([
            options.first.entrant(kind, &options.first_option)?,
            options.second.entrant(kind, &options.second_option)?,
        ]),
        games: options.games as usize,
        move_times: BySide(
            [options.movetime, options.second_movetime.unwrap_or(options.movetime)]
                .map(|time| Duration::from_millis(time.into())),
        ),
        jobs: options.jobs.into(),
        adjudicate: options.adjudicate,
        sprt: options.sprt,
        seed: options.seed.unwrap_or_else(|| fastrand::u64(..)),
    };
    let openings: Box<dyn Iterator<Item = Opening> + Send> = match &options.openings {
        Some(path) => Box::new(read_openings(path, &setup)?.into_iter().cycle()),
        None => Box::new(Generator::new(&setup, OPENING_NODES, conditions.seed)?),
    };
    let names = BySide([&options.first, &options.second].map(|name| name.text.as_str()));
    let mut sample = Record::new(setup.clone());
    sample.tags = players(names.0).collect();
    let mut archive =
        options.out.as_deref().map(|path| Archive::open(path, &sample)).transpose()?;
    let progress = ProgressBar::new(options.games.into())
        .with_style(ProgressStyle::with_template("{bar:24} {pos}/{len}  {msg}  {eta} left")?);
    progress.tick();
    let tally = matches::play(&conditions, openings, |played, tally| {
        progress.set_message(standing(tally));
        progress.inc(1);
        if let (Finish::Forfeit(cause), Some(winner)) = (&played.finish, played.winner) {
            let (round, loser) = (played.round, names[!winner]);
            progress
                .suspend(|| writeln!(io::stderr(), "game {round}: {loser} forfeits: {cause}"))?;
        }
        archive.as_mut().map_or(Ok(()), |archive| archive.save(&record_of(played, names)))
    });
    progress.finish_and_clear();
    if options.json { print_json(&tally?, options.sprt) } else { print_text(&tally?, options) }
}

fn players(names: [&str; 2]) -> impl Iterator<Item = (String, String)> {
    Record::PLAYERS.into_iter().zip(names).map(|(tag, name)| (tag.to_owned(), name.to_owned()))
}

fn record_of(played: &PlayedGame, names: BySide<&str>) -> Record {
    let mut record = Record::new(played.setup.clone());
    let end = played.game.history().iter().fold(Record::ROOT, |node, &mv| record.add(node, mv));
    record.notes_mut(end).comment = played.finish.to_string();
    record.set_tag("Event", "Sanqi match");
    record.set_tag("Round", &played.round.to_string());
    record.tags.extend(players(played.seats.0.map(|seat| names[seat])));
    record.verdict = match played.winner {
        None => record::Verdict::Draw,
        Some(seat) if seat == played.seats[Side::First] => record::Verdict::FirstWins,
        Some(_) => record::Verdict::SecondWins,
    };
    record
}

fn standing(tally: &Tally) -> String {
    let [wins, draws, losses] = tally.totals();
    let (elo, error) = tally.elo();
    format!("+{wins} ={draws} -{losses}  {:.1}%  Elo {elo:+.0} ± {error:.0}", 100.0 * tally.score())
}

/// In milliseconds, to one place.
fn times(tally: &Tally, measure: fn(&TimeUsed) -> Duration) -> [f64; 2] {
    tally.time_used.0.each_ref().map(|used| (10_000.0 * measure(used).as_secs_f64()).round() / 10.0)
}

fn print_text(tally: &Tally, options: &Options) -> Result<(), Failure> {
    let (first, second) = (&options.first.text, &options.second.text);
    print(format_args!("{first} against {second}, {} games", tally.games()))?;
    print(standing(tally))?;
    for (result, counts) in
        [("wins", &tally.wins), ("draws", &tally.draws), ("losses", &tally.losses)]
    {
        let endings: Vec<String> =
            counts.iter().map(|(key, games)| format!("{key} {games}")).collect();
        if !endings.is_empty() {
            print(format_args!("{result}: {}", endings.join(", ")))?;
        }
    }
    let [first, second] = times(tally, TimeUsed::mean);
    print(format_args!("mean time a move: {first} ms and {second} ms"))?;
    let [first, second] = times(tally, TimeUsed::upper_quartile);
    print(format_args!("upper quartile: {first} ms and {second} ms"))?;
    options.sprt.map_or(Ok(()), |test| {
        let (state, ratio) = (test.state(tally).key(), test.ratio(tally));
        print(format_args!("SPRT {state}: log-likelihood ratio {ratio:.2}"))
    })
}

fn print_json(tally: &Tally, sprt: Option<Sprt>) -> Result<(), Failure> {
    let [wins, draws, losses] = tally.totals();
    let (elo, error) = tally.elo();
    print(json!({
        "games": tally.games(),
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "score": tally.score(),
        "elo": elo.round() as i64,
        "elo_error": error.round() as i64,
        "forfeits": tally.forfeits(),
        "endings": tally,
        "mean_move_ms": times(tally, TimeUsed::mean),
        "upper_quartile_move_ms": times(tally, TimeUsed::upper_quartile),
        "sprt": sprt.map(|test| json!({"state": test.state(tally).key(), "llr": test.ratio(tally)})),
    }))
}
