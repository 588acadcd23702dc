//! Save as, over files that hold something already.

use std::path::Path;

use bevy::prelude::*;
use tempfile::TempDir;

use super::files::{file_in, opened, save_as};
use super::harness::{Harness, spec};
use crate::app::files;
use crate::app::games::Rules;
use crate::app::platform::Launch;
use crate::play::{Edit, Seat};
use crate::rules::EditorPosition;
use crate::rules::Variant::{Chess, Freestyle, Renju, Wxf};

/// In Windows-1251, with Windows's line ends, a bad game, and two games that are alike.
fn many_games() -> [Vec<u8>; 3] {
    let twin = "[White \"Карпов\"]\r\n\r\n1. d4 *";
    let before =
        format!("Турнирные партии\r\n\r\n{twin}\r\n\r\n[White \"B\"]\r\n\r\n1. e4 Ke7 *\r\n\r\n");
    let after = "\r\n\r\n[White \"Иванов\"]\r\n\r\n1.c4   {как есть} c5 *\r\n";
    [&before, twin, after].map(|text| encoding_rs::WINDOWS_1251.encode(text).0.into_owned())
}

fn replace(app: &mut Harness, format: &str, path: &Path) {
    save_as(app, format, path);
    app.press("Replace");
    app.wait_until(|app| app.toast().starts_with("Saved as") || !app.alerts().is_empty());
    app.settle();
}

#[test]
fn a_game_goes_back_to_its_place_among_many_again_and_again() {
    let (home, [before, own, after]) = (TempDir::new().unwrap(), many_games());
    let path = home.path().join("club.pgn");
    std::fs::write(&path, [&before[..], &own, &after].concat()).unwrap();
    let mut app = Harness::launched(home.path(), Launch { file: Some(path.clone()), ..default() });
    app.press("3. Карпов – ?. 1 move");
    app.wait_to_see("3 of 4");
    app.keys("End");
    for (clicks, moves) in [("d7 d5", "1. d4 d5 *"), ("c2 c4", "1. d4 d5 2. c4 *")] {
        app.click(clicks);
        replace(&mut app, "PGN", &path);
        let saved = std::fs::read(&path).unwrap();
        let middle = saved.strip_prefix(&before[..]).and_then(|rest| rest.strip_suffix(&after[..]));
        let game =
            encoding_rs::WINDOWS_1251.decode(middle.expect("the other games have changed")).0;
        assert!(game.contains("[White \"Карпов\"]\r\n") && game.ends_with(moves), "{game}");
        assert!(!game.contains("FilePlaces"), "{game}");
        drop(app);
        app = Harness::at(home.path(), None);
        app.press("Back to your chess game");
    }
}

#[test]
fn a_file_is_left_alone_if_saving_would_lose_any_of_it() {
    let folder = TempDir::new().unwrap();
    let strangers = file_in(&folder, "other.pgn", "1. d4 *\n\n[White \"B\"]\n\n1. c4 *\n");
    let own = file_in(&folder, "own.pgn", "1. e4 e5 (1... c5 2. Nf9 {analysis} d6) *\n");
    let locked = file_in(&folder, "locked.pgn", "1. f4 *\n");
    let mut permissions = locked.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&locked, permissions).unwrap();
    for (path, cause) in
        [(&strangers, "its other games"), (&own, "could not be read"), (&locked, "write-protected")]
    {
        let (before, mut app) = (std::fs::read(path).unwrap(), opened(&own));
        app.app.world_mut().resource_mut::<crate::app::notices::Notices>().alerts.clear();
        replace(&mut app, "PGN", path);
        assert!(app.alerts()[0].contains(cause), "{:?}", app.alerts());
        assert_eq!(std::fs::read(path).unwrap(), before);
    }
}

#[test]
fn a_files_ending_always_says_what_it_holds() {
    let folder = TempDir::new().unwrap();
    let mut app = Harness::friends(Chess, "", "e4");
    save_as(&mut app, "PGN", &folder.path().join("x.sgf"));
    app.wait_until(|app| {
        app.alerts().iter().any(|alert| alert.contains("cannot be written as .sgf"))
    });
    app.press("Dismiss");
    save_as(&mut app, "PGN", &folder.path().join("Ann vs. Bo"));
    app.wait_until(|app| app.toast().starts_with("Saved as"));
    let names: Vec<_> =
        folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(names, ["Ann vs. Bo.pgn"]);
}

#[test]
fn xiangqi_is_saved_in_iccs_unless_another_notation_is_chosen() {
    let folder = TempDir::new().unwrap();
    let (mut app, path) = (Harness::friends(Wxf, "", "h2e2"), folder.path().join("game.pgn"));
    save_as(&mut app, "PGN", &path);
    app.wait_until(|app| app.toast().starts_with("Saved as"));
    assert!(std::fs::read_to_string(&path).unwrap().contains("1. H2-E2"));
}

#[test]
fn a_typed_date_is_understood_or_refused() {
    let mut app = super::tree::studying("1. e4 *");
    app.press("More");
    app.press("Players and event");
    app.fill("Date", "03.04.2023");
    assert!(app.find("Done").unwrap().1.is_disabled());
    app.keys("Ctrl+a");
    app.write("13.03.2023");
    app.press("Done");
    assert_eq!(app.record().tag("Date"), Some("2023.03.13"));
}

#[test]
fn a_file_can_be_opened_again_in_an_encoding_that_is_named() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.pgn");
    std::fs::write(&path, b"[White \"Mu\xf1oz\"]\n\n1. e4 *").unwrap();
    let mut app = opened(&path);
    assert_eq!(app.record().tag("First"), Some("Muñoz"));
    app.press_all(&["More", "Open in another encoding…"]);
    app.press_the(bevy_egui::egui::accesskit::Role::ComboBox, "Text encoding");
    app.press_all(&["Central European · windows-1250", "Open the last file again"]);
    app.wait_until(|app| app.record().tag("First") == Some("Muńoz"));
}

fn paste(app: &mut Harness, text: &str) {
    let id = |app: &Harness| app.record().tag("Id").map(str::to_owned);
    let before = id(app);
    files::paste(app.app.world_mut(), text.to_owned());
    app.wait_until(|app| id(app) != before);
    app.settle();
}

#[test]
fn a_copied_gomoku_position_pastes_back_as_it_was() {
    // The last two look like moves of the other games.
    for (variant, moves) in
        [(Renju, "h8 i9 j10"), (Freestyle, ""), (Renju, "e2 e4"), (Freestyle, "h2 e2")]
    {
        let mut app = Harness::playing(Some(spec(variant, "", moves, Seat::Person)));
        let position = EditorPosition::of(app.rules().game());
        let text = files::position_text(app.rules().game());
        paste(&mut app, &text);
        assert_eq!(EditorPosition::of(app.resource::<Rules>().game()), position, "{text}");
    }
}

#[test]
fn the_rule_of_pasted_moves_can_be_changed_to_one_that_allows_them() {
    let mut app = Harness::friends(Freestyle, "", "");
    paste(&mut app, "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8");
    assert_eq!(app.record().verdict.key(), "1-0");
    app.press_all(&["More", "Players and event", "Renju", "Done"]);
    assert_eq!((app.rules().variant(), app.record().verdict.key()), (Renju, "0-1"));

    app.send(Edit::Rule(crate::rules::Variant::Standard));
    app.click("o15");
    app.press_all(&["More", "Players and event", "Freestyle"]);
    assert!(app.says("does not allow move 12") && app.find("Done").unwrap().1.is_disabled());
}

#[test]
fn looking_back_chooses_the_position_of_a_fen_but_takes_nothing_back_in_a_save() {
    let folder = TempDir::new().unwrap();
    let mut app = Harness::friends(Chess, "", "e4 e5 Nf3");
    app.keys("Left Left");
    for (name, moves, fen) in
        [("game.ron", "e2e4 e7e5 g1f3", " b KQkq - 1 2"), ("board.fen", "", " b KQkq - 0 1")]
    {
        let path = folder.path().join(name);
        save_as(&mut app, "PGN", &path);
        app.wait_until(|app| app.toast().contains(name));
        let other = opened(&path);
        assert_eq!(other.moves(), moves);
        assert!(other.rules().fen().unwrap().ends_with(fen));
    }
}
