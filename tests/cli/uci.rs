//! `sanqi engine chess` and `sanqi engine xiangqi`.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::{Engine, SANQI, command};

const MATE_IN_ONE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";

fn best(engine: &mut Engine, commands: &str) -> String {
    engine.ask(commands, "bestmove").pop().unwrap().split(' ').nth(1).unwrap().to_owned()
}

#[test]
fn every_kind_of_limit_ends_in_a_move() {
    let mut engine = Engine::start("chess");
    assert!(engine.ask("uci", "uciok")[0].starts_with("id name Sanqi"));
    engine.send("setoption name Hash value 4\nsetoption name Threads value 2");
    for limit in ["depth 3", "nodes 5000", "movetime 200", "wtime 9000 btime 1 winc 9", "mate 1"] {
        assert_eq!(best(&mut engine, &format!("{MATE_IN_ONE}\ngo {limit}")), "a1a8", "{limit}");
    }
    for limit in ["wtime -5", "movetime 0", "depth 0", "nodes 0", "wtime 0 movestogo 0"] {
        assert_eq!(best(&mut engine, &format!("position startpos\ngo {limit}")).len(), 4);
    }
    let huge = "9223372036854775807";
    let limits = format!("go wtime {huge} winc {huge} movetime {huge} movestogo {huge} depth 1");
    assert_eq!(best(&mut engine, &limits).len(), 4);
}

#[test]
fn an_endless_search_holds_its_move_until_told() {
    let mut engine = Engine::start("chess");
    for (go, release) in [("infinite", "stop"), ("ponder depth 3", "ponderhit"), ("ponder", "stop")]
    {
        engine.ask(&format!("{MATE_IN_ONE}\ngo {go}"), "info depth");
        let meanwhile = engine.ask("isready", "readyok");
        assert!(meanwhile.iter().all(|line| !line.starts_with("bestmove")));
        assert_eq!(best(&mut engine, release), "a1a8");
    }
    assert_eq!(engine.ask("stop\nponderhit\nisready", "readyok"), ["readyok"]);
}

#[test]
fn several_lines_are_found_among_the_given_moves() {
    let mut engine = Engine::start("chess");
    let commands = "setoption name MultiPV value 3\ngo searchmoves a2a3 h2h4 depth 2";
    let lines = engine.ask(commands, "bestmove");
    assert!(lines.iter().any(|line| line.contains("multipv 2")));
    assert!(lines.iter().all(|line| !line.contains("multipv 3")));
    let first_moves = lines.iter().filter_map(|line| line.split(" pv ").nth(1)).map(|pv| &pv[..4]);
    assert!(first_moves.into_iter().all(|mv| ["a2a3", "h2h4"].contains(&mv)));
}

#[test]
fn chess960_castles_as_king_takes_rook() {
    let mut engine = Engine::start("chess");
    let search = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    assert_eq!(best(&mut engine, search), "e1g1");
    assert_eq!(
        best(&mut engine, &format!("setoption name UCI_Chess960 value true\n{search}")),
        "e1h1"
    );
}

#[test]
fn garbage_is_answered_with_an_error_and_changes_nothing() {
    let mut engine = Engine::start("chess");
    engine.send(MATE_IN_ONE);
    let endless = vec![b'x'; 300_000];
    let garbage: [&[u8]; 4] =
        [b"\xff\xfe\0", &endless, b"setoption name Hash value much", b"setoption"];
    for line in garbage {
        engine.send(line);
        let answers = engine.ask("isready", "readyok");
        assert!(answers.len() == 2 && answers[0].starts_with("info string error"), "{answers:?}");
    }
    assert_eq!(best(&mut engine, "go depth 2 nonsense"), "a1a8");
    assert_eq!(best(&mut engine, &format!("{MATE_IN_ONE} moves a1a8\ngo depth 2")), "(none)");
}

#[test]
fn a_faulty_position_gets_no_move() {
    let endless = format!("startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(10_000));
    for (game, greeting, none) in [
        ("chess", "uci", "bestmove (none)"),
        ("xiangqi", "uci", "bestmove (none)"),
        ("xiangqi", "ucci", "nobestmove"),
    ] {
        let mut engine = Engine::start(game);
        engine.ask(greeting, &format!("{greeting}ok"));
        let mut answer = |commands: &str| {
            engine.send(commands);
            engine.read_until(|line| line.contains("bestmove"))
        };
        let faults = [
            "",
            "fen 8/8 w",
            "fen 4k3/4R3/8/8/8/8/8/4K3 w - - 0 1",
            "startpos moves a1h7",
            "startpos moves é2é4",
            "startpos b1c3",
            &endless,
        ];
        for fault in faults {
            assert_ne!(answer("position startpos\ngo depth 1").last().unwrap(), none);
            for go in ["go depth 1", "ucinewgame\ngo infinite\nstop", "go ponder\nponderhit\nstop"]
            {
                let lines = answer(&format!("position {fault}\n{go}"));
                assert!(lines[0].contains("error") && lines.last().unwrap() == none, "{lines:?}");
                assert!(lines.iter().all(|line| !line.contains("score")), "{lines:?}");
            }
        }
        assert_eq!(answer("position startpos\ngo depth 1 searchmoves a1h7").last().unwrap(), none);
    }
}

#[test]
fn rights_that_the_board_does_not_allow_are_left_out() {
    let mut engine = Engine::start("chess");
    assert_eq!(
        best(&mut engine, "position fen 6k1/5ppp/8/8/8/8/8/R5K1 w KQkq e6 0 1\ngo depth 2"),
        "a1a8"
    );
    let position = "position fen r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1";
    assert_eq!(
        best(&mut engine, &format!("{position} moves e1g1\ngo depth 1 searchmoves e8c8")),
        "e8c8"
    );
    assert_eq!(best(&mut engine, &format!("{position} moves e1c1\ngo depth 1")), "(none)");
}

#[test]
fn ucci_scores_count_100_for_a_horse_and_plies_to_a_mate() {
    let mut engine = Engine::start("xiangqi");
    engine.ask("ucci", "ucciok");
    let mut score = |fen: &str| -> i32 {
        let lines = engine.ask(&format!("position fen {fen}\ngo depth 4"), "bestmove");
        let rest = lines.iter().rev().find_map(|line| line.split_once(" score ")).unwrap().1;
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    let horse_ahead = "r1bakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    assert!((70..150).contains(&score(horse_ahead)));
    let mate = "9/4k4/R8/9/9/9/9/9/9/1R1K5 w - - 0 1";
    assert_eq!(score(mate), 9997);
    assert_eq!(score(&format!("{mate} moves b0b8")), -9998);
    assert_eq!(score(&format!("{mate} moves b0b8 e8e9")), 9999);
}

#[test]
fn a_search_outlasts_its_input_only_while_its_output_is_read() {
    let mut engine = Engine::start("chess");
    engine.send("go depth 7");
    assert!(engine.finish().iter().any(|line| line.starts_with("info depth 7")));
    let mut engine = Engine::start("chess");
    engine.send("position fen 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\ngo mate 2");
    assert!(engine.finish().iter().any(|line| line.contains("score mate 2")));

    for (game, commands) in
        [("chess", "go depth 90\n"), ("gomoku", "INFO max_depth 50\nSTART 15\nTURN 7,7\n")]
    {
        let mut command = command(&format!("engine {game}"), &[]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(commands.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn the_end_of_the_input_ends_the_engine_after_its_move() {
    for go in ["go depth 4", "go infinite", "go\nquit"] {
        let mut engine = Engine::start("chess");
        engine.send(go);
        assert!(engine.finish().pop().unwrap().starts_with("bestmove"), "{go}");
    }
}

#[test]
fn xiangqi_speaks_ucci_and_uci() {
    let mut engine = Engine::start("xiangqi");
    let two_moves = "position fen 4k4/9/9/9/9/9/9/9/9/3K2B1R b - - 0 1";
    engine.ask("uci", "uciok");
    assert_eq!(
        best(&mut engine, "position startpos moves h2e2\ngo depth 1 searchmoves h9g7"),
        "h9g7"
    );
    assert!(engine.ask("ucci", "ucciok").iter().any(|line| line.starts_with("option usemillisec")));
    engine.send("setoption usemillisec true");
    for (banned, left) in [("e9e8", "e9f9"), ("e9f9", "e9e8")] {
        assert_eq!(
            best(&mut engine, &format!("{two_moves}\nbanmoves {banned}\ngo time 500")),
            left
        );
    }
    engine.ask(&format!("{two_moves}\nbanmoves e9e8 junk e9f9\ngo time 500"), "nobestmove");
    engine.ask("position fen 3k5/R8/9/9/9/9/9/9/9/4K4 b - - 0 1\ngo depth 2", "nobestmove");
    engine.ask("quit", "bye");
}

#[test]
#[cfg_attr(not(python_chess), ignore = "needs python-chess")]
fn python_chess_can_play_and_analyse() {
    let script = include_str!("python_chess.py");
    let output = Command::new("python3").args(["-c", script, SANQI]).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
