use tempfile::TempDir;

use super::harness::{Harness, level, spec};
use crate::app::games::Stopwatch;
use crate::play::{GameSpec, Seat};
use crate::record::clock::TimeControl;
use crate::rules::Variant::{Chess, Freestyle};
use crate::rules::{BySide, Ending, Outcome, Side};

const MINUTE: TimeControl = TimeControl { game: 60, ..TimeControl::NONE };

fn timed(fen: &str, control: TimeControl, second: Seat) -> Option<GameSpec> {
    Some(GameSpec { time: Some(BySide([control; 2])), ..spec(Chess, fen, "", second) })
}

fn think(app: &mut Harness, seconds: u64) {
    (0..seconds).for_each(|_| app.frame(1000));
}

/// Each side's time for the game, to the nearest five seconds, since clicks take time too.
pub(super) fn times(app: &mut Harness) -> [u64; 2] {
    let (clocks, record) = (app.clocks(), app.snapshot());
    let turn = record.position_at(record.cursor()).unwrap().turn();
    [Side::First, Side::Second]
        .map(|side| (clocks.game_left(side, turn).unwrap().as_secs() + 3) / 5 * 5)
}

#[test]
fn the_movers_clock_runs_from_the_second_move_and_undo_restores_both() {
    let mut app = Harness::playing(timed("", TimeControl { increment: 5, ..MINUTE }, Seat::Person));
    think(&mut app, 10);
    app.click("e2 e4");
    think(&mut app, 30);
    assert_eq!(times(&mut app), [65, 30]);
    app.click("e7 e5");
    think(&mut app, 20);
    assert_eq!(times(&mut app), [45, 35]);
    app.press("Undo");
    assert_eq!(times(&mut app), [65, 60]);
    think(&mut app, 10);
    assert_eq!(times(&mut app), [65, 50]);
}

#[test]
fn pausing_and_sleeping_cost_no_time() {
    let interruptions: [fn(&mut Harness); 3] = [
        |app| app.press("Pause"),
        |app| app.frame(3_600_000),
        |app| {
            app.press("Settings");
            think(app, 9);
            app.press("Back");
        },
    ];
    for interrupt in interruptions {
        let mut app = Harness::playing(timed("", MINUTE, Seat::Person));
        app.click("e2 e4");
        think(&mut app, 10);
        interrupt(&mut app);
        think(&mut app, 20);
        assert_eq!(times(&mut app), [60, 50]);
        app.press("Play on");
        think(&mut app, 5);
        assert_eq!(times(&mut app), [60, 45]);
    }
}

#[test]
fn the_clock_runs_while_the_player_looks_back_and_no_way_back_returns_time() {
    let ways_back: [fn(&mut Harness); 4] = [
        |app| app.press("Back to the game"),
        |app| app.keys("End"),
        |app| app.keys("Right Right"),
        |app| ["Settings", "Back", "Play on"].into_iter().for_each(|label| app.press(label)),
    ];
    for go_back in ways_back {
        let mut app = Harness::playing(timed("", MINUTE, Seat::Person));
        app.click("e2 e4");
        think(&mut app, 10);
        app.click("e7 e5");
        app.keys("Left Left");
        think(&mut app, 19);
        assert_eq!((app.moves(), times(&mut app)), (String::new(), [40, 50]));
        go_back(&mut app);
        assert_eq!((app.moves(), times(&mut app)), ("e2e4 e7e5".to_owned(), [40, 50]));
    }
}

#[test]
fn the_flag_of_the_side_to_move_falls_while_an_earlier_position_is_shown() {
    let mut app = Harness::playing(timed("", MINUTE, Seat::Person));
    app.click("e2 e4 e7 e5");
    app.keys("Left");
    think(&mut app, 61);
    assert_eq!(app.record().declared(), Some(Outcome::win(Side::Second, Ending::Time)));
    assert_eq!(app.moves(), "e2e4 e7e5");
}

#[test]
fn a_flag_ends_the_game_and_the_next_has_fresh_clocks() {
    let cases = [
        ("4k3/8/8/8/8/8/8/3QK3 w - -", "e1 e2", Outcome::win(Side::First, Ending::Time)),
        ("4k3/8/8/8/8/8/8/3QK3 b - -", "e8 e7", Outcome::draw(Ending::TimeWithoutMaterial)),
    ];
    for (fen, clicks, outcome) in cases {
        let mut app =
            Harness::playing(timed(fen, TimeControl { per_move: 5, ..MINUTE }, Seat::Person));
        app.click(clicks);
        think(&mut app, 4);
        assert_eq!(app.record().declared(), None);
        think(&mut app, 12);
        assert_eq!((app.record().declared(), times(&mut app).iter().sum()), (Some(outcome), 115));
        app.press("Play again");
        assert_eq!(times(&mut app), [60, 60]);
    }
}

#[test]
fn the_computer_can_lose_on_time() {
    let mut app = Harness::playing(timed("", TimeControl { game: 1, ..MINUTE }, level(10)));
    app.click("e2 e4");
    // Its start is not charged to it.
    app.wait_until(|app| app.in_front::<Stopwatch>().is_running());
    think(&mut app, 2);
    let outcome = app.record().declared().unwrap();
    assert_eq!((outcome.ending, outcome.winner), (Ending::Time, Some(!app.rules().turn())));
}

#[test]
fn a_game_comes_back_paused_with_the_time_that_was_used_also_in_looking_back() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), timed("", MINUTE, Seat::Person));
    app.click("e2 e4");
    think(&mut app, 14);
    app.keys("Left");
    let before = app.clocks();
    drop(app);
    let mut app = Harness::at(home.path(), None);
    think(&mut app, 5);
    assert_eq!(app.clocks(), before);
    assert!(app.game().is_on_hold());
}

#[test]
fn the_start_screen_sets_clocks_and_handicaps() {
    let mut app = Harness::playing(None);
    app.press_all(&[
        "Friend",
        "Clock",
        "3 min + 2 s",
        "Handicap",
        "Black gives the queen",
        "Start",
    ]);
    assert!(app.find("White has 3:00").is_some());
    assert!(app.rules().fen().unwrap().starts_with("rnb1kbnr/"));
    app.press_all(&["New game", "Gomoku", "Start"]);
    assert_eq!((app.rules().variant(), app.rules().pieces().count()), (Freestyle, 0));
}

#[cfg(unix)]
#[test]
fn an_engines_clock_starts_when_it_is_ready() {
    use crate::engine::{EngineSpec, Opponent, Protocol};
    let folder = TempDir::new().unwrap();
    let signal = folder.path().join("ready");
    let script = r#"until [ -e "$0" ]; do sleep 0.05; done
        while read -r word _; do case $word in uci) echo uciok;; isready) echo readyok;; esac; done"#;
    let slow = EngineSpec {
        name: "Slow".into(),
        game: Chess.game(),
        protocol: Protocol::Uci,
        program: "sh".into(),
        arguments: ["-c", script, signal.to_str().unwrap()].map(String::from).into(),
        options: Default::default(),
    };
    let mut app = Harness::playing(timed("", MINUTE, Seat::Computer(Opponent::External(slow))));
    app.click("e2 e4");
    think(&mut app, 20);
    assert_eq!(times(&mut app), [60, 60]);
    std::fs::write(signal, "").unwrap();
    app.wait_until(|app| app.in_front::<Stopwatch>().is_running());
    assert_eq!((app.moves().as_str(), app.alerts().len()), ("e2e4", 0));
}

#[test]
fn a_sleep_that_only_the_wall_clock_sees_pauses_the_game() {
    let mut app = Harness::playing(timed("", MINUTE, Seat::Person));
    app.click("e2 e4");
    think(&mut app, 10);
    app.in_front_mut::<Stopwatch>().sleep(std::time::Duration::from_secs(3600));
    think(&mut app, 20);
    assert_eq!((app.game().is_on_hold(), times(&mut app)), (true, [60, 50]));
}

#[test]
fn mate_stops_the_clocks_and_the_next_game_has_fresh_ones() {
    let mut app = Harness::playing(timed("", MINUTE, Seat::Person));
    app.click("f2 f3 e7 e5 g2 g4");
    think(&mut app, 10);
    app.click("d8 h4");
    think(&mut app, 30);
    assert_eq!((app.in_front::<Stopwatch>().is_running(), times(&mut app)), (false, [60, 50]));
    app.press("Play again");
    assert_eq!(times(&mut app), [60, 60]);
}
