//! Test suites at one second a position: `cargo test --release -- --ignored --nocapture suite`.

use std::time::Duration;

use super::*;
use crate::corpus;
use crate::engine::{Score, TimeBudget};

/// Searches every position from a clean start, and returns the share that `solved` accepts.
fn solved_share(
    file: &str,
    variant: Variant,
    limits: &Limits,
    separator: &str,
    solved: impl Fn(&dyn Game, &str, &Report) -> bool,
) -> f64 {
    let lines = corpus::lines(file);
    let mut searcher = searcher(variant, Resources::default());
    let mut count = 0;
    for line in &lines {
        let (fen, rest) = line.split_once(separator).unwrap();
        let game = game(variant, fen.split(" am ").next().unwrap(), "");
        searcher.forget();
        let report = ask(&mut *searcher, &*game, limits);
        if solved(&*game, rest.split(';').next().unwrap().trim(), &report) {
            count += 1;
        } else {
            println!("missed at depth {}, {:?}: {line}", report.depth, report.lines[0].score);
        }
    }
    println!("{file}: {count} of {}", lines.len());
    f64::from(count) / lines.len() as f64
}

fn tactics(limits: &Limits) -> f64 {
    solved_share("chess/tactics.epd", Variant::Chess, limits, " bm ", |game, moves, report| {
        moves.split(' ').any(|mv| game.read(mv).unwrap() == report.lines[0].moves[0])
    })
}

fn mates(limits: &Limits) -> f64 {
    solved_share("xiangqi/mates.epd", Variant::Wxf, limits, ";dm ", |_, moves, report| {
        report.lines[0].score == Score::Mate(moves.parse().unwrap())
    })
}

fn one_second() -> Limits {
    let time = TimeBudget { move_time: Some(Duration::from_secs(1)), clock: None };
    Limits { time, ..Limits::default() }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn most_tactics_and_mates_are_found_at_a_glance() {
    assert!(tactics(&nodes(4_000)) > 0.55);
    assert!(mates(&nodes(10_000)) > 0.8);
}

#[test]
#[ignore = "long run: a benchmark"]
fn chess_tactics_suite() {
    assert!(tactics(&one_second()) >= 290.0 / 300.0);
}

#[test]
#[ignore = "long run: a benchmark"]
fn xiangqi_mates_suite() {
    assert!(mates(&one_second()) >= 0.95);
}
