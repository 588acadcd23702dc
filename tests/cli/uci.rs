//! `sanqi engine chess` and `sanqi engine xiangqi`.

use std::process::Command;

use crate::support::{Engine, SANQI};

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
    let garbage: [&[u8]; 8] = [
        b"\xff\xfe\0",
        &endless,
        b"position",
        b"position fen 8/8 w",
        b"position startpos moves e2e5",
        "position startpos moves é2é4".as_bytes(),
        b"setoption name Hash value much",
        b"setoption",
    ];
    for line in garbage {
        engine.send(line);
        let answers = engine.ask("isready", "readyok");
        assert!(answers.len() == 2 && answers[0].starts_with("info string error"), "{answers:?}");
    }
    assert_eq!(best(&mut engine, "go depth 2 nonsense"), "a1a8");
    assert_eq!(best(&mut engine, &format!("{MATE_IN_ONE} moves a1a8\ngo depth 2")), "(none)");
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
