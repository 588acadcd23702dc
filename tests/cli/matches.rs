//! `sanqi match`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{SANQI, assert_fails, json};

#[test]
fn our_engine_plays_over_each_protocol_and_the_games_are_saved() {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("games");
    for (game, rule, protocol, mark) in [
        ("chess", "chess960", "uci", "[Variant \"Chess960\"]"),
        ("xiangqi", "wxf", "uci", "[Game \"Chinese Chess\"]"),
        ("xiangqi", "wxf", "ucci", "[Format \"ICCS\"]"),
        ("gomoku", "renju --size 11", "gomocup", "SZ[11]RU[renju]"),
    ] {
        let engine = format!("{protocol}:'{SANQI}' engine {game} --level 6");
        let words =
            format!("match {game} --rule {rule} --games 2 --jobs 2 --second random --seed 1");
        let result = json(&words, &["--first", &engine, "--out", out.to_str().unwrap()]);
        assert_eq!([&result["wins"], &result["forfeits"]], [&json!(2), &json!([0, 0])], "{result}");
        assert_eq!(fs::read_to_string(&out).unwrap().matches(mark).count(), 2);
        fs::remove_file(&out).unwrap();
    }
}

#[test]
fn games_are_saved_with_their_set_up_and_result() {
    let folder = TempDir::new().unwrap();
    let [openings, out] = ["openings", "out"].map(|name| folder.path().join(name));
    for (game, opening, ending) in [
        (
            "chess",
            "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 30",
            "0 30\"]\n\n30... Ra1# {checkmate} 0-1\n\n",
        ),
        ("xiangqi", "4k4/R8/9/9/9/9/9/4p4/p8/3K4R w", "\n\n1. I0-I9 {checkmate} 1-0\n\n"),
        ("gomoku", "a1 h8 a2 h9 a3 h10 a4 c3", ";B[al];W[cm];B[ak]C[five])\n"),
    ] {
        fs::write(&openings, opening).unwrap();
        let files = ["--openings", openings.to_str().unwrap(), "--out", out.to_str().unwrap()];
        let result = json(&format!("match {game} --first greedy --second greedy"), &files);
        assert_eq!([&result["score"], &result["elo"]], [0.5, 0.0]);
        assert_eq!(result["endings"]["wins"], result["endings"]["losses"]);
        let saved = fs::read_to_string(&out).unwrap();
        assert_eq!(saved.matches(ending).count(), 2, "{saved}");
        fs::remove_file(&out).unwrap();
    }
}

#[test]
fn level_one_beats_random_play_and_loses_to_greedy_play() {
    for game in ["chess", "xiangqi", "gomoku"] {
        let against = |other| {
            let words =
                format!("match {game} --first level:1 --games 20 --seed 1 --second {other}");
            json(&words, &["--movetime", "60000"])["score"].as_f64().unwrap()
        };
        assert!(against("random") > 0.75 && against("greedy") < 0.5, "{game}");
    }
}

#[test]
fn the_sequential_test_ends_a_one_sided_match_early() {
    let result =
        json("match gomoku --first level:5 --second random --games 500 --sprt 0,50 --seed 1", &[]);
    assert_eq!(result["sprt"]["state"], "passed");
    assert!(result["games"].as_u64().unwrap() < 50);
}

#[test]
fn bad_arguments_name_their_cause() {
    for (arguments, status, cause) in [
        ("chess --first level:0", 2, "1 to 10"),
        ("chess --first stockfish", 2, "uci:COMMAND"),
        ("chess --first uci:", 2, "a command must follow"),
        ("chess --first random --games 0", 2, "--games"),
        ("chess --first uci:./no-such-engine", 1, "--first: the engine could not be started"),
        ("chess --first gomocup:any", 1, "chess over gomocup"),
        ("chess --first random --first-option Hash=1", 1, "no options"),
        ("chess --first level:2 --first-option blindness=2", 1, "blindness cannot be"),
        ("chess --first random --openings no-such-file", 1, "no-such-file"),
        ("chess --first random --out no-such-folder/games", 1, "cannot write"),
        ("gomoku --first random --size 30", 1, "9 to 20"),
    ] {
        assert_fails(&format!("match {arguments} --second random"), &[], status, cause);
    }
}

#[cfg(unix)]
mod with_mock_engines {
    use std::io::Read;
    use std::process::Command;
    use std::sync::mpsc::channel;

    use super::*;
    use crate::support::{PATIENCE, command};

    /// A chess engine that runs `action` when asked for a move.
    fn mock(action: &str) -> String {
        format!(
            "uci:sh -c 'while read -r line; do case $line in
                uci) echo uciok;; isready) echo readyok;; go*) {action};; esac; done'"
        )
    }

    #[test]
    fn a_crash_an_illegal_move_or_a_late_reply_forfeits_one_game() {
        let folder = TempDir::new().unwrap();
        let openings = folder.path().join("openings");
        // Only a win could come of the mock's move, if it were in time.
        fs::write(&openings, "f3 e5 g4").unwrap();
        for (action, games) in
            [("exit", 2), ("echo bestmove a1a1", 2), ("sleep 1.2; echo bestmove d8h4", 1)]
        {
            let words = format!("match chess --first greedy --movetime 1 --games {games}");
            let openings =
                if games == 1 { vec!["--openings", openings.to_str().unwrap()] } else { vec![] };
            let result = json(&words, &[&["--second", &mock(action)], &openings[..]].concat());
            assert_eq!([&result["wins"], &result["forfeits"]], [&json!(games), &json!([0, games])]);
        }
    }

    #[test]
    fn no_engine_outlives_a_killed_match() {
        // The engine's own child holds a named pipe open for as long as it lives.
        let folder = TempDir::new().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let engine = mock(&format!("sleep 600 >\"{}\"", pipe.display()));
        let words = "match chess --second random --movetime 600000 --first";
        let mut runner = command(words, &[&engine]).spawn().unwrap();
        let (sender, events) = channel();
        std::thread::spawn(move || {
            let mut pipe = fs::File::open(pipe).unwrap();
            sender.send("started").unwrap();
            pipe.read_to_end(&mut Vec::new()).unwrap();
            sender.send("ended").unwrap();
        });
        let started = events.recv_timeout(PATIENCE);
        runner.kill().unwrap();
        runner.wait().unwrap();
        assert_eq!([started, events.recv_timeout(PATIENCE)], [Ok("started"), Ok("ended")]);
    }
}
