//! Several games open at once.

use bevy::prelude::*;
use tempfile::TempDir;

use super::animation::wants_frame;
use super::clocks::times;
use super::files::file_in;
use super::harness::{Harness, level, saved_tabs, spec};
use super::tree::{movetext, record};
use crate::app::games::{OpenRecord, StartGame};
use crate::app::platform::Launch;
use crate::play::{Action, GameSpec, Seat};
use crate::record::clock::TimeControl;
use crate::rules::Variant::{Chess, Freestyle, Wxf};
use crate::rules::{BySide, Side};

fn open(app: &mut Harness, white: &str, moves: &str) {
    app.send(OpenRecord(record(&format!("[White \"{white}\"]\n\n{moves} *"))));
}

#[test]
fn every_tab_comes_back_in_its_place_and_the_right_way_up() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), Some(spec(Wxf, "", "h2e2", Seat::Person)));
    open(&mut app, "Ann", "1. d4 d5 2. c4");
    app.keys("Right f");
    app.send(StartGame(spec(Freestyle, "", "h8", Seat::Person)));
    app.press("Tab: Ann – ?");
    drop(app);

    let mut app = Harness::at(home.path(), None);
    app.press("Tab: Ann – ?");
    assert_eq!((app.tabs(), app.game().bottom()), (3, Side::Second));
    for moves in ["d2d4", "h8", "h2e2"] {
        assert_eq!(app.moves(), moves);
        app.assert_entities_agree();
        app.keys("Ctrl+Tab");
    }
}

#[test]
fn tabs_of_version_1_open_whole() {
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("tabs")).unwrap();
    file_in(&home, "tabs/index", include_str!("../../../tests/samples/tabs-1.ron"));
    for (name, stone) in [("a", "a1"), ("b", "b1"), ("c", "c1")] {
        let game = format!(r#"(rule: Caro, result: "*", moves: [(play: "{stone}")])"#);
        file_in(&home, &format!("tabs/{name}.ron"), &format!("(version: 1, games: [{game}])"));
    }
    let mut app = Harness::at(home.path(), None);
    app.keys("Ctrl+Tab");
    for (stone, bottom) in [("b1", Side::Second), ("a1", Side::First), ("c1", Side::First)] {
        app.keys("End");
        assert_eq!((app.moves().as_str(), app.game().bottom()), (stone, bottom));
        app.keys("Ctrl+Tab");
    }
}

#[test]
fn a_game_against_the_computer_waits_with_its_clock_while_another_is_studied() {
    let time = Some(BySide([TimeControl { game: 60, ..default() }; 2]));
    let mut app = Harness::playing(Some(GameSpec { time, ..spec(Chess, "", "e4 e5", level(1)) }));
    let before = times(&mut app);
    open(&mut app, "Ann", "1. d4");
    (0..100).for_each(|_| app.frame(1000));
    app.keys("Ctrl+w");
    assert!(app.game().is_on_hold() && app.game().outcome().is_none());
    assert_eq!(times(&mut app), before);
    app.send(Action::Resume);
    app.click("g1 f3");
    app.wait_until(|app| app.rules().history().len() == 4);
}

#[test]
fn a_serious_game_bars_help_in_every_tab_until_it_ends() {
    let mut app = Harness::playing(None);
    app.press_all(&["Serious game", "Start"]);
    app.click("e2 e4");
    app.wait_until(|app| app.rules().history().len() == 2);
    app.keys("Ctrl+z p h e");
    assert_eq!((app.rules().history().len(), app.game().is_on_hold()), (2, false));
    assert!(app.find("Hint").is_none() && app.find("Analysis").is_none());

    open(&mut app, "Ann", "1. e4");
    app.keys("e");
    assert!(
        app.find("Analysis").is_none() && app.find("Explorer").is_none() && !app.is_analysing()
    );
    app.keys("Ctrl+Tab");
    app.press_all(&["Resign", "Yes, resign"]);
    app.keys("Ctrl+Tab e");
    app.wait_until(|app| app.has_lines());
}

#[test]
fn ten_tabs_ask_for_no_frame_and_a_menu_lists_those_that_do_not_fit() {
    let mut app = Harness::playing(None);
    (0..10).for_each(|number| open(&mut app, &format!("P{number}"), "1. e4"));
    app.wait_until(|app| !wants_frame(app));
    app.press_all(&["All tabs", "P0 – ?"]);
    assert_eq!((app.tabs(), app.record().tag("First")), (10, Some("P0")));
}

#[test]
fn a_long_file_is_a_list_that_keeps_edits_and_its_place() {
    let home = TempDir::new().unwrap();
    let games: String = (1..=3000).map(|n| format!("[White \"P{n}\"]\n\n1. e4 *\n\n")).collect();
    let file = Some(file_in(&home, "many.pgn", &games));
    let mut app = Harness::launched(home.path(), Launch { file, ..default() });
    app.wait_to_see("1 of 3000");
    app.keys("Ctrl+Down");
    app.wait_to_see("2 of 3000");
    app.keys("End");
    app.click("c7 c5");
    app.press("The next game");
    app.wait_to_see("3 of 3000");
    app.keys("Ctrl+Up");
    app.wait_to_see("2 of 3000");
    assert_eq!((movetext(&app).as_str(), app.tabs()), ("1. e4 c5 *", 1));
    drop(app);

    let mut app = Harness::at(home.path(), None);
    app.press("Tab: P2 – ?");
    app.wait_to_see("2 of 3000");
}

#[test]
fn a_large_tree_is_not_written_for_each_key_of_a_comment() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), None);
    app.send(OpenRecord(super::tree::wide_tree()));
    (0..4).for_each(|_| app.frame(1000));
    app.wait_until(|_| !saved_tabs(home.path()).is_empty());
    app.keys("c q");
    app.keys("q q");
    (0..4).for_each(|_| app.frame(1000));
    app.wait_until(|_| {
        let saved = saved_tabs(home.path());
        assert!(saved.contains("\"qqq\"") || !saved.contains("\"q"));
        saved.contains("\"qqq\"")
    });
}
