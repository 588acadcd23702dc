//! The clients against mock engines, which are shell scripts.

use std::fmt::Debug;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::engine::Clock;
use crate::engine::mock::Mock;
use crate::rules::tests::game;

impl Mock {
    fn start(&self) -> External {
        External::start(&self.spec, self.spec.game.usual_variant()).unwrap()
    }

    fn assert_heard(&self, lines: &str) {
        assert!(self.log().contains(&format!("\n{lines}\n")), "{lines:?} in:\n{}", self.log());
    }
}

/// For a mock that answers, however busy the machine is, and for one that does not.
const AMPLE: TimeBudget = TimeBudget::for_move(Duration::from_secs(60));
const QUICK: TimeBudget = TimeBudget::for_move(Duration::from_millis(50));
const E4: &str = "go*) echo bestmove e2e4;;";

fn choose(
    engine: &mut External,
    game: &dyn Game,
    time: TimeBudget,
    stop: bool,
) -> Result<String, EngineError> {
    let setup = Setup::usual(game.variant());
    Ok(match engine.choose(&setup, game, time, &AtomicBool::new(stop))? {
        Decision::Play(mv) => game.geometry().write(mv),
        Decision::Resign => "resign".to_owned(),
    })
}

fn reply(engine: &mut External, variant: Variant, moves: &str) -> Result<String, EngineError> {
    choose(engine, &*game(variant, "", moves), AMPLE, false)
}

/// Where a mock is given only a moment, a busy machine may need several tries.
#[track_caller]
fn assert_eventually<T: PartialEq + Debug>(attempt: impl Fn() -> T, expected: T) {
    if !(0..20).any(|_| attempt() == expected) {
        assert_eq!(attempt(), expected);
    }
}

#[test]
fn castling_is_sent_as_two_steps_and_taken_as_king_takes_rook() {
    let mock = Mock::chess("go*) printf 'info score cp 12\\r\\nbestmove e8h8 ponder a2a3\\r\\n';;");
    let mut engine = mock.start();
    assert_eq!(reply(&mut engine, Variant::Chess, "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O").unwrap(), "e8g8");
    assert_eq!(engine.last_score(), Some(Score::Points(12)));
    mock.assert_heard(
        "position startpos moves e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1\ngo movetime 60000",
    );
}

#[test]
fn a_promotion_that_names_no_piece_is_to_a_queen() {
    let mock = Mock::chess("go*) echo bestmove a2a1;;");
    let fen = "4k3/8/8/8/8/8/p7/4K3 b - - 0 1";
    let game = game(Variant::Chess, fen, "");
    assert_eq!(choose(&mut mock.start(), &*game, AMPLE, false).unwrap(), "a2a1q");
    mock.assert_heard(&format!("position fen {fen}"));
}

#[test]
fn the_rank_numbering_is_settled_once_for_each_engine() {
    // After the first answer, a1a2 would be legal under either numbering.
    for (first, sent, meant) in [("h2e2", "a0a1 h9g7", "a1a2"), ("h3e3", "i1i2 h10g8", "a0a1")] {
        let arms = format!("'go depth 1') echo bestmove {first};; go*) echo bestmove a1a2;;");
        let mock = Mock::new(GameKind::Xiangqi, Protocol::Uci, &arms);
        let moves = if first == "h2e2" { "a0a1 h9g7" } else { "i0i1 h9g7" };
        assert_eq!(reply(&mut mock.start(), Variant::Wxf, moves).unwrap(), meant);
        mock.assert_heard(&format!("position startpos moves {sent}"));
    }
}

#[test]
fn ucci_counts_seconds_unless_the_engine_offers_milliseconds() {
    let clock = Clock {
        remaining: Duration::from_secs(60),
        increment: Duration::from_secs(2),
        moves_to_go: None,
    };
    let offer = "ucci) echo option usemillisec type check default false; echo ucciok;;";
    for (greeting, go) in [("", "time 60 increment 2"), (offer, "time 60000 increment 2000")] {
        let arms = format!("{greeting} go*) echo bestmove h2e2 resign;;");
        let mock = Mock::new(GameKind::Xiangqi, Protocol::Ucci, &arms);
        let time = TimeBudget { move_time: None, clock: Some(clock) };
        let answer = choose(&mut mock.start(), &*usual_game(Variant::Wxf), time, false);
        assert_eq!(answer.unwrap(), "resign");
        mock.assert_heard(&format!("go {go}"));
    }
}

#[test]
fn an_engine_gets_one_thread_unless_the_user_says_otherwise() {
    let mut mock = Mock::chess(
        "uci) echo option name Threads type spin default 2 min 1 max 8
              echo option name Book File type string default; echo uciok;;",
    );
    mock.spec.options.insert("book file".to_owned(), "my\nquit".to_owned());
    mock.start();
    mock.assert_heard("setoption name Threads value 1\nsetoption name Book File value my quit");

    mock.spec.options.insert("Colour".to_owned(), "red".to_owned());
    let unknown = EngineError::UnknownOption("Colour".to_owned());
    assert_eq!(External::launch(&mock.spec).err(), Some(unknown));
}

#[test]
fn chess960_needs_an_engine_that_knows_it() {
    let refusal = External::start(&Mock::chess("").spec, Variant::Chess960).err();
    assert_eq!(refusal, Some(EngineError::Unsupported("chess960".to_owned())));
}

#[test]
fn each_way_of_failing_has_its_error() {
    let silent = || EngineError::Silent("go".to_owned());
    let cases = [
        ("exit 3", EngineError::Crashed("exit status: 3".to_owned())),
        ("echo bestmove e2e5", EngineError::IllegalMove("e2e5".to_owned())),
        ("printf 'bestmove \\377é\\n'", EngineError::IllegalMove("\u{fffd}é".to_owned())),
        ("echo bestmove", EngineError::IllegalMove("(none)".to_owned())),
        ("cat /dev/zero", EngineError::Flood),
        ("yes info string more", silent()),
        ("sleep 60", silent()),
    ];
    std::thread::scope(|scope| {
        for (action, error) in cases {
            scope.spawn(move || {
                let mock = Mock::chess(&format!("go*) {action};;"));
                let time = if error == silent() { QUICK } else { AMPLE };
                let ask = || choose(&mut mock.start(), &*usual_game(Variant::Chess), time, false);
                assert_eventually(ask, Err(error));
            });
        }
    });
}

#[test]
fn an_engine_that_stops_reading_cannot_block_us() {
    let mut mock = Mock::chess("uci) echo option name Big type string; echo uciok; sleep 60;;");
    // More than a pipe holds.
    mock.spec.options.insert("Big".to_owned(), "x".repeat(1 << 20));
    let mut engine = External::launch(&mock.spec).unwrap();
    let answer = choose(&mut engine, &*usual_game(Variant::Chess), AMPLE, true);
    assert_eq!(answer, Err(EngineError::Interrupted));
}

#[test]
fn an_engine_that_failed_is_started_again() {
    let mock = Mock::chess(&format!("*moves*) exit;; {E4}"));
    let mut engine = mock.start();
    assert!(reply(&mut engine, Variant::Chess, "d4").is_err());
    assert_eq!(reply(&mut engine, Variant::Chess, "").unwrap(), "e2e4");
}

#[test]
fn a_stopped_engine_moves_at_once_or_is_given_up() {
    let ask =
        |arms| choose(&mut Mock::chess(arms).start(), &*usual_game(Variant::Chess), AMPLE, true);
    assert_eventually(|| ask("stop) echo bestmove d2d4;;"), Ok("d2d4".to_owned()));
    assert_eq!(ask(""), Err(EngineError::Interrupted));
}

#[test]
fn gomocup_is_sent_the_board_and_then_single_turns() {
    let mock = Mock::gomoku(
        "DONE) echo MESSAGE Eval -M8; echo 0,0;; TURN*) echo SUGGEST 1,0;; PLAY*) echo 1,0;;",
    );
    let mut engine = mock.start();
    assert_eq!(reply(&mut engine, Variant::Renju, "h8 i9 j8").unwrap(), "a15");
    assert_eq!(engine.last_score(), Some(Score::Mate(-4)));
    assert_eq!(reply(&mut engine, Variant::Renju, "h8 i9 j8 a15 o1").unwrap(), "b15");
    for lines in ["INFO rule 4", "BOARD\n7,7,2\n8,6,1\n9,7,2\nDONE", "TURN 14,14\nPLAY 1,0"] {
        mock.assert_heard(lines);
    }
}

#[test]
fn a_gomocup_engine_without_restart_is_run_again() {
    let launches = |answer: &str| {
        let mock = Mock::gomoku(&format!("RESTART) echo {answer};; DONE) echo 0,0;;"));
        let mut engine = mock.start();
        for moves in ["h8", "g7"] {
            assert_eq!(reply(&mut engine, Variant::Freestyle, moves).unwrap(), "a15");
        }
        mock.log().matches("launched").count()
    };
    assert_eventually(|| launches("OK"), 1);
    assert_eq!(launches("UNKNOWN command"), 2);
}

#[test]
fn gomocup_errors_are_reported() {
    let ask = |arms| reply(&mut Mock::gomoku(arms).start(), Variant::Freestyle, "h8").unwrap_err();
    assert_eq!(ask("START*) echo ERROR no;;"), EngineError::Unsupported("gomoku 15x15".into()));
    assert_eq!(ask("DONE) echo ERROR bad rule;;"), EngineError::Reported("bad rule".into()));
    assert_eq!(ask("DONE) echo 7,7;;"), EngineError::IllegalMove("7,7".into()));
    assert_eq!(ask("DONE) echo 15,300;;"), EngineError::IllegalMove("15,300".into()));
}

fn write_program(path: &Path, script: &str) {
    // Written by a child, since a file that we hold open while another test forks cannot be run.
    let mut writer = std::process::Command::new("sh");
    writer.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#]).arg(path).arg(script);
    assert!(writer.status().unwrap().success());
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn probing_finds_the_protocol_name_and_options() {
    let folder = TempDir::new().unwrap();
    let program = folder.path().join("old engine");
    write_program(
        &program,
        "while read -r line; do case $line in
            ucci) echo id name Old Eye
                  echo option usemillisec type check default false
                  echo option threads type spin min 0 max 4 default 0
                  echo option style type combo var very solid var risky default risky
                  echo option newgame type button; echo ucciok;;
            uci|quit) exit;; isready) echo readyok;; go*) echo bestmove h2e2;;
        esac; done",
    );
    let (spec, options) = probe(&program, GameKind::Xiangqi).unwrap();
    assert_eq!((spec.name.as_str(), spec.protocol), ("Old Eye", Protocol::Ucci));
    let options: Vec<_> = options.into_iter().map(|it| (it.name, it.default, it.kind)).collect();
    let styles = OptionKind::Combo(vec!["very solid".into(), "risky".into()]);
    let threads = OptionKind::Spin { min: 0, max: 4 };
    assert_eq!(
        options,
        [("threads".into(), "1".into(), threads), ("style".into(), "risky".into(), styles)]
    );
    assert_eq!(ron::from_str(&ron::to_string(&spec).unwrap()), Ok(spec));

    assert!(matches!(probe(&program, GameKind::Chess), Err(EngineError::Crashed(_))));
    assert!(matches!(probe(folder.path(), GameKind::Chess), Err(EngineError::Launch(_))));
}

#[test]
fn installed_engines_are_known_by_name() {
    let folders = [TempDir::new().unwrap(), TempDir::new().unwrap()];
    let [first, second] = folders.each_ref().map(|folder| folder.path().to_owned());
    for path in [first.join("Pikafish-avx2"), first.join("ls"), second.join("Pikafish-avx2")] {
        write_program(&path, "");
    }
    fs::write(first.join("pikafish.nnue"), "").unwrap();
    let found = discover::installed_in(&[first.clone(), second]);
    assert_eq!(found, [(GameKind::Xiangqi, first.join("Pikafish-avx2"))]);
}

#[test]
#[cfg_attr(not(stockfishes), ignore = "needs stockfish and fairy-stockfish")]
fn real_engines_are_probed() {
    let peers = installed();
    for (name, game, protocol) in [
        ("stockfish", GameKind::Chess, Ok(Protocol::Uci)),
        ("stockfish", GameKind::Xiangqi, Err(EngineError::Unsupported("xiangqi".to_owned()))),
        ("fairy-stockfish", GameKind::Xiangqi, Ok(Protocol::Uci)),
    ] {
        let (_, path) = peers.iter().find(|(_, path)| path.ends_with(name)).expect(name);
        assert_eq!(probe(path, game).map(|(spec, _)| spec.protocol), protocol);
    }
}

fn analyse(mock: &Mock, game: &dyn Game, lines: usize) -> (Vec<String>, Option<EngineError>) {
    let mut searcher = external_searcher(&mock.spec).unwrap();
    let limits = crate::engine::Limits { time: AMPLE, lines, ..Default::default() };
    let report = searcher.search(game, &limits, &NEVER, &mut |_| {});
    let write = |line: &crate::engine::Line| {
        let moves: Vec<String> = line.moves.iter().map(|&mv| game.geometry().write(mv)).collect();
        format!("{} {}", line.score.points(), moves.join(" "))
    };
    (report.lines.iter().map(write).collect(), searcher.failure())
}

#[test]
fn analysis_keeps_the_latest_legal_lines_in_their_order() {
    let mock = Mock::chess(
        "uci) echo option name MultiPV type spin default 1 min 1 max 9; echo uciok;;
         go*) echo info multipv 1 score cp 30 pv d2d4; echo info multipv 2 score cp 20 pv e2e4
              echo info multipv 1 score cp 40 pv e2e4 e7e5 e4e5
              echo info multipv 1 score cp 90 lowerbound pv a2a3
              echo info multipv 3 score cp 10 pv c2c4; echo bestmove e2e4;;",
    );
    let lines = analyse(&mock, &*game(Variant::Chess, "", ""), 2).0;
    assert_eq!(lines, ["40 e2e4 e7e5", "30 d2d4"]);
    mock.assert_heard("setoption name MultiPV value 2");
}

#[test]
fn analysis_adds_a_line_to_a_bare_move_and_starts_after_a_null_move() {
    let (mock, mut passed) = (Mock::chess(E4), game(Variant::Chess, "", "a3"));
    passed.play_unchecked(crate::rules::Move::Pass);
    assert!(analyse(&mock, &*passed, 1).0[0].contains(" e2e4 "));
    mock.assert_heard(&format!("position fen {}", passed.fen().unwrap()));

    let (lines, failure) = analyse(&Mock::chess("go*) exit;;"), &*passed, 1);
    assert!(lines.is_empty() && matches!(failure, Some(EngineError::Crashed(_))), "{failure:?}");
}
