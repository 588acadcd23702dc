//! Mocks that search with the built-in engines, and answer in the ways of other programs.
//! Each takes the lines that it has heard, and a factor for its scores.

use std::sync::atomic::AtomicBool;

use crate::engine::computer::SMALL;
use crate::engine::server::read_position;
use crate::engine::wire::{GOMOCUP_PASS, read_xy, write_xy};
use crate::engine::{Limits, Line, Score, searcher, usual_game};
use crate::rules::{Game, Move, Variant};

fn search(game: &dyn Game, lines: usize) -> Vec<Line> {
    let limits = Limits { nodes: Some(1500), lines, ..Limits::default() };
    searcher(game.kind(), SMALL).search(game, &limits, &AtomicBool::new(false), &mut |_| {}).lines
}

/// The rest of the last line that starts so.
fn latest<'a>(heard: &'a [String], start: &str) -> Option<&'a str> {
    heard.iter().rev().find_map(|line| line.strip_prefix(start))
}

fn position(heard: &[String], variant: Variant) -> Box<dyn Game> {
    read_position(variant, latest(heard, "position ").unwrap(), drop).unwrap()
}

fn written(moves: &[Move], write: impl Fn(Move) -> String) -> String {
    moves.iter().map(|&mv| write(mv)).collect::<Vec<_>>().join(" ")
}

/// Signed, as the score is.
fn plies(moves: i32) -> i32 {
    2 * moves - i32::from(moves > 0)
}

/// Its winning chances are all or nothing from a small lead on.
pub(super) fn stockfish(heard: &[String], factor: f32) {
    let game = position(heard, Variant::Chess);
    let Line { score, moves } = &search(&*game, 1)[0];
    let wdl = ["0 0 1000", "0 1000 0", "1000 0 0"][((score.points() / 150).signum() + 1) as usize];
    let score = match score {
        // In fours, so that a factor of a quarter rounds no move into another class.
        Score::Points(points) => format!("cp {:.0}", (points / 4 * 4) as f32 * factor),
        Score::Mate(moves) => format!("mate {moves}"),
    };
    let write = |mv| game.geometry().write(mv);
    println!("info depth 4 score {score} wdl {wdl} pv {}", written(moves, write));
    println!("bestmove {}", write(moves[0]));
}

/// A horse is about 80, a mate is 10000 less the plies, and after 100 quiet plies it has no move.
pub(super) fn eleeye(heard: &[String], factor: f32) {
    let game = position(heard, Variant::Wxf);
    if game.fen().unwrap().split(' ').nth(4).unwrap().parse::<u32>().unwrap() >= 100 {
        return println!("nobestmove");
    }
    let Line { score, moves } = &search(&*game, 1)[0];
    let number = match *score {
        Score::Points(points) => points as f32 / 4.5,
        Score::Mate(moves) => (moves.signum() * 10_000 - plies(moves)) as f32,
    };
    let write = |mv| game.geometry().write(mv);
    println!("info time 1 nodes 1500");
    println!("info depth 4 score {:.0} pv {}", number * factor, written(moves, write));
    println!("bestmove {}{}", write(moves[0]), if number < -300.0 { " resign" } else { "" });
}

/// The first entry is Black's, and a pass is put in wherever one side has two in a row.
fn board(heard: &[String]) -> Box<dyn Game> {
    let is_renju = latest(heard, "INFO rule ") == Some("4");
    let mut game = usual_game(if is_renju { Variant::Renju } else { Variant::Freestyle });
    let start = heard.iter().rposition(|line| line.ends_with("BOARD") || line == "BEGIN").unwrap();
    let mut last = None;
    for line in &heard[start..] {
        let entry = line.strip_prefix("TURN ").map(|point| (point, "2")).or(line.rsplit_once(','));
        let Some((point, owner)) = entry else { continue };
        if last.replace(owner) == Some(owner) {
            game.play_unchecked(Move::Pass);
        }
        game.play_unchecked(read_xy(15, point).map_or(Move::Pass, Move::Place));
    }
    game
}

fn numbered(mv: Move) -> String {
    mv.target().map_or(GOMOCUP_PASS.to_owned(), |point| write_xy(15, point))
}

fn play(heard: &mut Vec<String>, mv: Move) {
    println!("{}", numbered(mv));
    heard.push(format!("{},1", numbered(mv)));
}

fn eval(score: Score, factor: f32) -> String {
    match score {
        Score::Points(points) => format!("{:.0}", points as f32 * factor),
        Score::Mate(moves) => {
            format!("{}M{}", if moves > 0 { '+' } else { '-' }, plies(moves).abs())
        }
    }
}

/// It does not search in 30 ms, and tells its lines when it is asked for details.
pub(super) fn rapfi(heard: &mut Vec<String>, factor: f32) {
    let (game, command) = (board(heard), heard.last().unwrap());
    if command == "DONE" && heard.iter().rfind(|line| line.ends_with("BOARD")).unwrap() != "BOARD" {
        return;
    }
    if latest(heard, "INFO timeout_turn ").unwrap().parse::<u32>().unwrap() <= 30 {
        println!("MESSAGE Speed 4000 | Depth 0-0 | Eval VAL_NONE | Node 4 | Time 0ms");
        return play(heard, game.moves()[0].mv);
    }
    let lines = search(&*game, command.strip_prefix("YXNBEST ").map_or(1, |n| n.parse().unwrap()));
    if latest(heard, "INFO show_detail ") == Some("2") {
        for (rank, Line { score, moves }) in lines.iter().enumerate() {
            let chances =
                1.0 / (1.0 + (-score.points() as f32 / Score::odds_scale(game.kind())).exp());
            println!("INFO PV {rank}\nINFO DEPTH 4\nINFO EVAL {}", eval(*score, factor));
            println!(
                "INFO WINRATE {chances}\nINFO BESTLINE {}\nINFO PV DONE",
                written(moves, numbered)
            );
        }
    }
    println!("MESSAGE Speed 170K | Depth 4-9 | Eval {} | Node 1K", eval(lines[0].score, factor));
    play(heard, lines[0].moves[0]);
}

/// It tells a number and a move, and nothing more.
pub(super) fn figrid(heard: &mut Vec<String>, factor: f32) {
    let line = search(&*board(heard), 1).remove(0);
    println!("MESSAGE Speed 17K | Depth 4-4 | Eval {} | Node 2K", eval(line.score, factor));
    play(heard, line.moves[0]);
}
