//! Closing the window, with and without room on the disk.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use tempfile::TempDir;

use super::harness::{Harness, saved_tabs, spec};
use super::results::filed;
use crate::play::Seat;
use crate::record::Verdict;
use crate::rules::Variant::Chess;

fn close(app: &mut Harness) {
    let window = app.window;
    app.app.world_mut().write_message(WindowCloseRequested { window });
}

/// A real loop ends on the first, so that none may be missed here.
#[derive(Resource, Default)]
struct Exits(usize);

fn playing(home: &TempDir) -> Harness {
    let mut app = Harness::at(home.path(), Some(spec(Chess, "", "f3 e5 g4", Seat::Person)));
    let count =
        |mut exits: MessageReader<AppExit>, mut seen: ResMut<Exits>| seen.0 += exits.read().count();
    app.app.init_resource::<Exits>().add_systems(Last, count);
    app
}

fn has_quit(app: &mut Harness) -> bool {
    app.resource::<Exits>().0 > 0
}

/// A game that ends while nothing can be handed on to My games, and the question on closing.
fn asked(home: &TempDir) -> Harness {
    std::fs::write(home.path().join("unfiled"), "").unwrap();
    let mut app = playing(home);
    app.click("d8 h4");
    app.wait_until(|app| !app.alerts().is_empty());
    app.settle();
    let [card, alert] =
        ["See the board", "Dismiss"].map(|label| app.find(label).unwrap().1.bounds().unwrap());
    assert!(card.y1 < alert.y0, "the result's card covers the alert");
    close(&mut app);
    app.wait_until(|app| app.says("A game is not saved"));
    assert!(!has_quit(&mut app));
    app
}

#[test]
fn what_was_typed_just_before_closing_is_saved_without_a_question() {
    let home = TempDir::new().unwrap();
    let mut app = playing(&home);
    app.press("Notes");
    app.press("Comment on this move");
    app.queue_keys("o h Enter n o");
    close(&mut app);
    app.wait_until(has_quit);
    assert!(saved_tabs(home.path()).contains(r"oh\nno"));
}

#[test]
fn an_unsaved_game_can_be_put_somewhere_else() {
    let [home, stick] = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut app, path) = (asked(&home), stick.path().join("rescued.ron"));
    app.press("Save somewhere else and quit…");
    app.type_path(&stick.path().join("gone/rescued.ron"));
    app.wait_until(|app| app.alerts().iter().any(|alert| alert.contains("rescued.ron")));
    assert!(!has_quit(&mut app));
    close(&mut app);
    app.press("Save somewhere else and quit…");
    app.type_path(&path);
    app.wait_until(has_quit);
    let saved = std::fs::read_to_string(path).unwrap();
    assert!(saved.contains("d8h4") && saved.contains("\"0-1\""), "{saved}");
}

#[test]
fn an_unsaved_game_is_saved_once_there_is_room() {
    let home = TempDir::new().unwrap();
    let mut app = asked(&home);
    app.press("Cancel");
    assert!(!has_quit(&mut app));
    close(&mut app);
    app.wait_to_see("Try again");
    std::fs::remove_file(home.path().join("unfiled")).unwrap();
    app.press("Try again");
    app.wait_until(|app| has_quit(app) && filed(home.path()) == [Verdict::SecondWins]);
}

#[test]
fn the_player_may_quit_all_the_same() {
    let home = TempDir::new().unwrap();
    let mut app = asked(&home);
    app.press("Quit without saving");
    assert!(has_quit(&mut app));
}
