//! What programs written against the first release read. Keys may be added, never taken away.

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{assert_fails, json};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/games-1.ron");

#[track_caller]
fn assert_keys(object: &Value, keys: &str) {
    let missing: Vec<&str> = keys.split(' ').filter(|key| object.get(key).is_none()).collect();
    assert!(missing.is_empty(), "{missing:?} not in {object}");
}

#[test]
fn each_json_key_of_the_first_release_is_there() {
    let position = json("position chess", &[]);
    assert_keys(&position, "fen turn check result reason claim legal forbidden");
    assert_keys(&position["legal"][0], "move kinds names");

    let games = &json("info", &[SAMPLE])["games"];
    assert_keys(&games[0], "game rule size players moves final_fen result nodes comments");
    assert_keys(&games[0], "error warnings");

    let review = json("review --nodes 500 --jobs 1", &[SAMPLE]);
    assert_keys(&review, "accuracy chances turning_points moves");
    assert_keys(&review["moves"][0], "ply side move class loss best pv motif missed explanation");

    let tally = json("match gomoku --first random --second random --games 2 --sprt 0,5", &[]);
    assert_keys(&tally, "games wins draws losses score elo elo_error forfeits endings sprt");
    assert_keys(&tally["sprt"], "state llr");
}

#[test]
fn every_gomoku_game_has_a_size_and_no_other_has() {
    let games = json("info", &[SAMPLE])["games"].clone();
    let sizes: Vec<_> =
        games.as_array().unwrap().iter().map(|game| game["size"].as_u64()).collect();
    assert_eq!(sizes[..5], [None, None, None, Some(19), Some(15)]);
}

#[test]
fn a_match_is_not_written_under_another_formats_ending() {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("games.pgn");
    let words = "match gomoku --first random --second random --out";
    assert_fails(words, &[out.to_str().unwrap()], 1, "written as .sgf");
    assert!(!out.exists());
}

#[test]
fn games_are_counted_from_one() {
    assert_fails("convert --game 0", &[SAMPLE, "out.pgn"], 2, "--game");
    assert_fails("review --game 0", &[SAMPLE], 2, "--game");
}
