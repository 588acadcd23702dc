//! The clients against mock engines.

mod gomocup;
mod programs;
mod scores;

use std::fmt::Debug;

use super::*;
use crate::engine::Clock;
use crate::engine::mock::Mock;
use crate::rules::Move;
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
    let mock = Mock::chess("go*) echo info score cp 12; garble bestmove e8h8 ponder;;");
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
        (
            "exit 3",
            EngineError::Crashed(format!(
                "exit {}: 3",
                if cfg!(windows) { "code" } else { "status" }
            )),
        ),
        ("echo bestmove e2e5", EngineError::IllegalMove("e2e5".to_owned())),
        ("garble bestmove", EngineError::IllegalMove("\u{fffd}".to_owned())),
        ("echo bestmove", EngineError::Reported("nobestmove".to_owned())),
        ("flood", EngineError::Flood),
        ("babble info string more", silent()),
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
fn an_engine_ends_with_its_player_even_if_it_ignores_quit() {
    let mock = Mock::chess("quit) sleep 600;;");
    let engine = mock.start();
    assert_eq!(mock.alive(), 1);
    drop(engine);
    assert_eq!(mock.alive(), 0);
}

#[test]
fn a_stopped_engine_moves_at_once_or_is_given_up() {
    let ask =
        |arms| choose(&mut Mock::chess(arms).start(), &*usual_game(Variant::Chess), AMPLE, true);
    assert_eventually(|| ask("stop) echo bestmove d2d4;;"), Ok("d2d4".to_owned()));
    assert_eq!(ask(""), Err(EngineError::Interrupted));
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
