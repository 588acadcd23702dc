use bevy::prelude::*;
use tempfile::TempDir;

use super::harness::{Harness, spec};
use crate::app::files;
use crate::app::games::Editor;
use crate::play::Seat;
use crate::rules::Game;
use crate::rules::Variant::{Chess, Wxf};

fn edit(app: &mut Harness) {
    app.press("More");
    app.press("Edit this position");
}

#[test]
fn the_editor_says_what_is_wrong_until_the_position_can_be_played() {
    let mut app = Harness::friends(Chess, "", "");
    edit(&mut app);
    app.press("Clear the board");
    app.drag(MouseButton::Right, "e1", "e1");
    app.settle();
    assert!(app.find("White needs a king").is_some());
    assert!(app.find("Play from here").unwrap().1.is_disabled());
    for (piece, squares) in
        [("white king", "e1"), ("white rook", "h1 a1 a1"), ("black king", "e8 e2")]
    {
        app.press(piece);
        app.click(squares);
    }
    app.settle();
    assert!(app.find("The kings stand next to each other").is_some());
    app.press("Move pieces");
    app.drag(MouseButton::Left, "e2", "e8");
    app.settle();
    app.assert_entities_agree();
    app.press("Play from here");
    app.press("Start");
    assert_eq!(app.rules().fen().unwrap(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    assert!(app.find("Resign").is_some());
}

#[test]
fn the_open_game_and_its_save_are_untouched_by_the_editor() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), Some(spec(Wxf, "", "h2e2", Seat::Person)));
    edit(&mut app);
    app.drag(MouseButton::Right, "e3", "e3");
    app.stroke(MouseButton::Left, app.place("a0"), Vec2::new(2.0, 400.0));
    app.settle();
    assert_eq!(app.rules().pieces().count(), 30);
    app.press("Cancel");
    assert_eq!((app.moves().as_str(), app.rules().pieces().count()), ("h2e2", 32));
    app.assert_entities_agree();
    edit(&mut app);
    app.press("Clear the board");
    drop(app);
    assert_eq!(Harness::at(home.path(), None).moves(), "h2e2");
}

#[test]
fn stones_are_set_up_from_the_start_screen() {
    let mut app = Harness::playing(None);
    app.press_all(&["Gomoku", "Set up a position", "Cancel"]);
    assert!(!app.has_game());
    app.press("Set up a position");
    app.click("h8 h9");
    app.press("White to move");
    app.press("Study it");
    app.click("a1");
    let stones: Vec<char> = app.rules().pieces().map(|(_, stone)| stone.letter()).collect();
    assert_eq!(stones, ['O', 'X', 'X']);
}

#[test]
fn analysis_waits_while_the_board_is_cleared() {
    let has_lines = |app: &mut Harness| app.has_lines();
    let mut app = Harness::friends(Chess, "", "");
    app.press("Analysis");
    app.wait_until(has_lines);
    edit(&mut app);
    app.press("Clear the board");
    assert!(!app.is_analysing() && !has_lines(&mut app));
    app.press("white rook");
    app.click("a1");
    app.settle();
    app.press("Study it");
    app.wait_until(has_lines);
}

#[test]
fn an_unfinished_set_up_outlasts_other_screens_a_paste_and_a_restart() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), None);
    app.press_all(&["Set up a position", "Clear the board", "white queen"]);
    app.click("d4");
    let work = app.in_front::<Editor>().position.clone();
    let is_back = |app: &Harness| app.in_front::<Editor>().position == work;
    app.keys("Ctrl+l");
    app.press("Tab: Set-up");
    assert!(is_back(&app));

    files::paste(app.app.world_mut(), "4k3/8/8/8/8/8/8/RR2K3 w - - 0 1".to_owned());
    app.wait_until(|app| app.rules().pieces().count() == 4);
    app.press("Undo");
    assert!(is_back(&app));
    files::paste(app.app.world_mut(), "1. e4 e5 *".to_owned());
    app.wait_until(|app| app.rules().pieces().count() == 32);
    app.press("Tab: Set-up");
    assert!(is_back(&app));

    drop(app);
    let mut app = Harness::at(home.path(), None);
    app.press("Tab: Set-up");
    assert!(is_back(&app));
    app.press("Cancel");
    drop(app);
    assert!(Harness::at(home.path(), None).find("Tab: Set-up").is_none());
}

#[test]
fn set_ups_of_version_1_open_whole() {
    let home = TempDir::new().unwrap();
    let sample = include_str!("../../../tests/samples/editor-1.ron");
    std::fs::write(home.path().join("editor.ron"), sample).unwrap();
    let mut app = Harness::at(home.path(), None);
    let chess = app.in_front::<Editor>().position.clone();
    app.keys("Ctrl+Tab Ctrl+Tab");
    let stones = &app.in_front::<Editor>().position;
    assert_eq!(chess.fen().unwrap(), "4k3/8/8/8/3Pp3/8/8/R3K2R b Q d3 0 1");
    let letters: String = stones.pieces.values().map(|stone| stone.letter()).collect();
    assert_eq!((stones.geometry().files, letters.as_str()), (19, "XO"));
}
