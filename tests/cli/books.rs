//! Opening books in `sanqi engine` and `sanqi match`.

use tempfile::TempDir;

use crate::support::{Engine, assert_fails, json};

/// A Polyglot book whose only move is 1.h4.
fn book(folder: &TempDir) -> String {
    let path = folder.path().join("My  Book.bin");
    std::fs::write(&path, 0x463b_9618_1691_fc9c_03df_0001_0000_0000_u128.to_be_bytes()).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn the_engine_plays_from_books_only_when_told_to() {
    let (folder, mut engine) = (TempDir::new().unwrap(), Engine::start("chess"));
    let searches = |lines: Vec<String>| lines[0].starts_with("info depth");
    engine.send(format!("setoption name BookFile value {}", book(&folder)));
    assert!(searches(engine.ask("go depth 1", "bestmove")));
    engine.send("setoption name OwnBook value true");
    assert_eq!(engine.ask("go depth 1", "bestmove"), ["bestmove h2h4"]);
    assert_eq!(engine.ask("go depth 1 searchmoves d2d4", "bestmove"), ["bestmove d2d4"]);
    assert!(searches(engine.ask("go mate 1 depth 1", "bestmove")));

    let refusal = engine.ask("setoption name BookFile value Gone.bin", "info");
    assert_eq!(refusal, ["info string error: The opening book “Gone.bin” was not found"]);
    assert_eq!(engine.ask("go depth 1", "bestmove"), ["bestmove h2h4"]);
    engine.send("setoption name BookFile value <empty>");
    let shipped = engine.ask("go depth 1", "bestmove");
    assert!(shipped.len() == 1 && shipped != ["bestmove h2h4"], "{shipped:?}");
}

#[test]
fn ucci_has_the_options_under_its_own_names() {
    let (folder, mut engine) = (TempDir::new().unwrap(), Engine::start("xiangqi"));
    let greeting = engine.ask("ucci", "ucciok");
    assert!(greeting.contains(&"option usebook type check default false".to_owned()));
    let refusal = engine.ask(&format!("setoption bookfiles {}", book(&folder)), "info");
    assert!(refusal[0].ends_with("is for another game (Chess)"), "{refusal:?}");
    assert_eq!(engine.ask("setoption usebook true\ngo depth 1", "bestmove").len(), 1);
}

#[test]
fn a_level_in_a_match_takes_a_book() {
    let folder = TempDir::new().unwrap();
    let [start, out] = ["start.txt", "out.pgn"].map(|name| folder.path().join(name));
    std::fs::write(&start, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1").unwrap();
    let words = "match chess --first level:1 --second greedy --games 1 --seed 1 --first-option";
    let option = format!("book={}", book(&folder));
    json(words, &[&option, "--openings", start.to_str().unwrap(), "--out", out.to_str().unwrap()]);
    assert!(std::fs::read_to_string(out).unwrap().contains("1. h4"));
    assert_fails(words, &["book=gone.bin"], 1, "“gone.bin” was not found");
}
