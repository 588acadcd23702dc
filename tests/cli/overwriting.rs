//! No subcommand destroys what a file holds.

use std::fs;

use tempfile::TempDir;

use crate::support::{assert_fails, command, json, run};

const QUICK_REVIEW: &str = "review --nodes 500 --jobs 1";
const CHESS_MATCH: &str = "match chess --first random --second greedy --games 2 --seed 1 --out";
const GOMOKU_MATCH: &str = "match gomoku --first random --second greedy --games 2 --seed 1 --out";

fn file(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name).display().to_string();
    fs::write(&path, contents).unwrap();
    path
}

#[test]
fn an_input_is_not_replaced_by_less_than_it_holds() {
    let folder = TempDir::new().unwrap();
    for (name, text, cause) in [
        ("v.pgn", "1. e4 e5 (1... c5 2. Nf9 {analysis} d6) *", "what could not be read"),
        ("two.pgn", "1. Nf3 *\n\n1. Ke2 *", "games"),
        ("misnamed.ubb", "1. 炮二平五 $1 *", "cannot hold"),
    ] {
        let input = file(&folder, name, text);
        let link = folder.path().join(format!("link-{name}")).display().to_string();
        fs::hard_link(&input, &link).unwrap();
        for output in [&input, &link] {
            assert_fails("convert", &[&input, output], 1, cause);
            assert_fails(QUICK_REVIEW, &[&input, "--out", output], 1, cause);
            assert_eq!(fs::read_to_string(output).unwrap(), text);
        }
    }
    for name in ["game.png", "game.fen"] {
        let input = file(&folder, name, "1. e4 *");
        assert_fails("convert", &[&input, &input], 1, "would lose what this format cannot hold");
        assert_eq!(fs::read_to_string(input).unwrap(), "1. e4 *");
    }
}

#[test]
fn an_input_that_loses_nothing_is_replaced() {
    let folder = TempDir::new().unwrap();
    let input = file(&folder, "game.pgn", "f3 e5 {mine} g4 Qh4#");
    assert!(run("convert", &[&input, &input]).status.success());
    assert!(fs::read_to_string(&input).unwrap().contains("1. f3 e5"));
    for _ in 0..2 {
        assert!(run(QUICK_REVIEW, &[&input, "--out", &input]).status.success());
    }
    let text = fs::read_to_string(&input).unwrap();
    assert!(text.contains("mine") && text.contains("[Sanqi: Accuracy"), "{text}");
}

#[test]
fn a_conversion_that_leaves_a_game_out_writes_the_rest_and_fails() {
    let folder = TempDir::new().unwrap();
    let input = file(&folder, "in.pgn", "1. Ke2 *\n\n1. e4 *");
    let [games, picture] = ["out.pgn", "out.svg"].map(|name| file(&folder, name, ""));
    assert_fails("convert", &[&input, &games], 1, "left out because they cannot be read: 1");
    assert_eq!(json("info", &[&games])["games"][0]["moves"][0], "e2e4");
    assert_fails("convert", &[&input, &picture], 1, "shows game 2 of 2");
    assert!(run("convert --game 2", &[&input, &games]).status.success());
}

#[test]
fn a_protected_file_and_the_programs_own_are_refused() {
    let folder = TempDir::new().unwrap();
    let input = file(&folder, "in.pgn", "1. e4 *");
    let [games, picture, save] =
        ["out.pgn", "out.png", "autosave.ron"].map(|name| file(&folder, name, "1. d4 *"));
    for path in [&games, &picture] {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
        assert_fails("convert", &[&input, path], 1, "write-protected");
    }
    assert_fails(QUICK_REVIEW, &[&input, "--out", &games], 1, "write-protected");
    assert_fails(CHESS_MATCH, &[&games], 1, "write-protected");
    let refused = command("convert", &[&input, &save]).env("SANQI_HOME", folder.path()).output();
    assert!(String::from_utf8(refused.unwrap().stderr).unwrap().contains("its own games"));
    for path in [games, picture, save] {
        assert_eq!(fs::read_to_string(path).unwrap(), "1. d4 *");
    }
}

#[test]
fn a_match_adds_to_its_file_however_that_was_saved() {
    let folder = TempDir::new().unwrap();
    let game = "[White \"Zoë\"]\r\n\r\n1. e4 e5 1-0";
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{game}").encode_utf16().flat_map(order).collect()
    };
    for (words, old, games) in [
        (CHESS_MATCH, game.into(), 3),
        (CHESS_MATCH, "1. e4 e5 ; unfinished".into(), 3),
        (CHESS_MATCH, "\u{feff}\r\n".into(), 2),
        (CHESS_MATCH, utf16(u16::to_le_bytes), 3),
        (CHESS_MATCH, utf16(u16::to_be_bytes), 3),
        (GOMOKU_MATCH, "(;GM[4]SZ[15];B[hh])".into(), 3),
    ] {
        let path = file(&folder, "games", &old);
        assert!(run(words, &[&path]).status.success(), "{old:?}");
        assert!(fs::read(&path).unwrap().starts_with(&old));
        let listed = json("info", &[&path])["games"].as_array().unwrap().clone();
        assert!(listed.len() == games && listed.iter().all(|game| game["error"].is_null()));
    }
}

#[test]
fn a_match_refuses_a_file_that_its_games_would_spoil() {
    let folder = TempDir::new().unwrap();
    for (words, old) in [
        (CHESS_MATCH, "milk, eggs"),
        (CHESS_MATCH, "(;GM[4]SZ[15];B[hh])"),
        (CHESS_MATCH, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n"),
        (GOMOKU_MATCH, "h8 h9 i8\n"),
        (GOMOKU_MATCH, "[White \"A\"]\n\n1. e4 *\n"),
    ] {
        let path = file(&folder, "games.txt", old);
        assert_fails(words, &[&path], 1, "that games can be added to");
        assert_eq!(fs::read_to_string(path).unwrap(), old);
    }
}
