use serde_json::json;
use tempfile::TempDir;

use crate::support::{assert_fails, json, run};

const THREE_GAMES: &str = "1. e4 {good} (1. d4) e5 1-0\n\n1. e5 *\n\n1. 炮二平五 *\n";

/// A folder that holds `in.pgn`, and the path of that and of another file in it.
fn folder_with_games(other: &str) -> (TempDir, String, String) {
    let folder = TempDir::new().unwrap();
    let [input, other] =
        ["in.pgn", other].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&input, THREE_GAMES).unwrap();
    (folder, input, other)
}

#[test]
fn info_lists_every_game_and_the_bad_ones_error() {
    let (_folder, input, missing) = folder_with_games("missing.pgn");
    let games = json("info", &[&input])["games"].clone();
    let first =
        ["game", "moves", "result", "nodes", "comments", "error"].map(|key| games[0][key].clone());
    assert_eq!(json!(first), json!(["chess", ["e2e4", "e7e5"], "1-0", 3, 1, null]));
    assert!(games[1]["error"].as_str().unwrap().starts_with("line 3: move 1. e5 cannot be played"));
    assert!(games[2]["final_fen"].as_str().unwrap().ends_with("1C2C4/9/RNBAKABNR b - - 1 1"));
    assert_fails("info", &[&missing], 1, "missing.pgn");
}

#[test]
fn convert_writes_the_good_games_and_says_what_is_left_out() {
    let (_folder, input, output) = folder_with_games("out.FEN");
    let messages = String::from_utf8(run("convert", &[&input, &output]).stderr).unwrap();
    assert!(
        messages.contains("game 2: line 3") && messages.contains("moves, variations, comments"),
        "{messages}"
    );
    assert_eq!(std::fs::read_to_string(&output).unwrap().lines().count(), 2);
}

#[test]
fn a_failed_conversion_leaves_the_old_file_whole() {
    let (_folder, input, output) = folder_with_games("out.ubb");
    std::fs::write(&output, "old").unwrap();
    assert_fails("convert", &[&input, &output], 1, "game 1: a .ubb file cannot hold chess");
    assert_fails("convert", &[&input, &input], 1, "would lose its bad games");
    assert_fails("convert --game 1", &[&input, &input], 1, "would lose its other games");
    assert_eq!(
        [&input, &output].map(|file| std::fs::read_to_string(file).unwrap()),
        [THREE_GAMES, "old"]
    );

    assert!(run("convert --game 3", &[&input, &output]).status.success());
    assert_eq!(json("info", &[&output])["games"][0]["moves"], json!(["h2e2"]));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_taken_for_the_file_that_is_being_written() {
    use std::io::Write;
    use std::process::Stdio;

    let (_folder, _, output) = folder_with_games("new.pgn");
    let mut command = crate::support::command("convert /dev/stdin", &[&output]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(THREE_GAMES.as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1), "one of the games is bad");
    assert_eq!(json("info", &[&output])["games"].as_array().unwrap().len(), 2);
}

#[test]
fn convert_draws_pictures() {
    for (name, start) in [("a.png", &b"\x89PNG"[..]), ("a.SVG", b"<svg "), ("a.gif", b"GIF89a")] {
        let (_folder, input, output) = folder_with_games(name);
        let command = "convert --pixels 120 --side second --theme modern";
        let messages = String::from_utf8(run(command, &[&input, &output]).stderr).unwrap();
        assert!(messages.contains("shows game 1 of 3"), "{messages}");
        assert!(std::fs::read(&output).unwrap().starts_with(start));
    }
    let (_folder, input, output) = folder_with_games("a.png");
    assert_fails("convert --ply 3", &[&input, &output], 1, "game 1 has only 2 plies");
    assert_fails("convert --game 2", &[&input, &output], 1, "no game 2");
    assert_fails("convert --theme none", &[&input, &output], 1, "there is no theme");
    assert_fails("convert --pixels 99999", &[&input, &output], 2, "4096");
}

#[test]
fn an_encoding_can_be_named() {
    let (_folder, input, output) = folder_with_games("out.ron");
    // Too short to be recognised.
    std::fs::write(&input, b"[White \"\xdf\xed\"]\n1. e4 *").unwrap();
    assert_eq!(json("info --encoding cp1251", &[&input])["games"][0]["players"][0], "Ян");
    for command in ["convert", "review --nodes 100"] {
        let _ = std::fs::remove_file(&output);
        let files: &[&str] =
            if command == "convert" { &[&input, &output] } else { &[&input, "--out", &output] };
        assert!(run(&format!("{command} --encoding windows-1251"), files).status.success());
        assert!(std::fs::read_to_string(&output).unwrap().contains("Ян"));
    }
    assert_fails("info --encoding klingon", &[&input], 2, "such as utf-8");
}

#[test]
fn xiangqi_pgn_is_in_iccs_unless_another_notation_is_named() {
    let (_folder, input, output) = folder_with_games("out.pgn");
    let written = |command: &str, files: &[&str]| {
        let _ = std::fs::remove_file(&output);
        assert!(run(command, files).status.success());
        std::fs::read_to_string(&output).unwrap()
    };
    let reviewed = written("review --game 3 --nodes 100 --lang zh-CN", &[&input, "--out", &output]);
    for pgn in [written("convert --game 3", &[&input, &output]), reviewed] {
        assert!(pgn.contains("[Format \"ICCS\"]") && pgn.contains("1. H2-E2"), "{pgn}");
    }
    assert!(
        written("convert --game 3 --notation chinese", &[&input, &output]).contains("1. 炮二平五")
    );
}
