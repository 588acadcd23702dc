use std::path::Path;

use tempfile::TempDir;

use super::harness::{Harness, level, spec};
use crate::app::games::{FileGame, OpenRecord};
use crate::library::{Filter, Library};
use crate::play::{Edit, GameSpec, Seat};
use crate::record::Record;
use crate::rules::Variant::{Chess, Chess960, Freestyle};
use crate::rules::{Handicap, Setup, Side};

fn between_friends(home: &Path, moves: &str) -> Harness {
    Harness::at(home, Some(spec(Freestyle, "", moves, Seat::Person)))
}

#[test]
fn an_unfinished_game_comes_back_with_its_players_position_and_moves_to_redo() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), Some(spec(Chess, "", "e4 e5 Nf3 Nc6", level(7))));
    app.press("Undo");
    drop(app);

    let mut app = Harness::at(home.path(), None);
    app.press("Continue your chess game");
    assert_eq!((app.moves().as_str(), &app.game().seats()[Side::Second]), ("e2e4 e7e5", &level(7)));
    app.press("Redo");
    assert_eq!(app.moves(), "e2e4 e7e5 g1f3 b8c6");
    app.assert_entities_agree();
}

#[test]
fn chess960_comes_back_with_its_own_start() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), Some(spec(Chess960, "", "", Seat::Person)));
    app.click("a2 a3");
    let fen = app.rules().fen();
    drop(app);
    assert_eq!(Harness::at(home.path(), None).rules().fen(), fen);
}

#[test]
fn a_finished_game_comes_back_until_its_tab_is_closed() {
    let home = TempDir::new().unwrap();
    let mut app = between_friends(home.path(), "h8");
    app.press_all(&["Resign", "Yes, resign"]);
    drop(app);
    let mut app = Harness::at(home.path(), None);
    assert_eq!((app.moves().as_str(), app.snapshot().verdict.key()), ("h8", "1-0"));
    app.press("Back to your gomoku game");
    app.keys("Ctrl+w");
    drop(app);
    let mut app = Harness::at(home.path(), None);
    assert!(!app.has_game());
    app.wait_until(|_| filed(home.path()) == 1);
}

#[test]
fn a_second_copy_keeps_a_save_of_its_own() {
    let home = TempDir::new().unwrap();
    drop(["h8", "a1"].map(|moves| between_friends(home.path(), moves)));
    let copies = [(); 2].map(|()| Harness::at(home.path(), None));
    assert_eq!(copies.each_ref().map(Harness::moves), ["h8", "a1"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_left_alone() {
    for (text, kept_as) in
        [("(version: 1, games: [(", "game-damaged-1.ron"), ("(version: 9)", "tabs/game.ron")]
    {
        let home = TempDir::new().unwrap();
        std::fs::create_dir(home.path().join("tabs")).unwrap();
        std::fs::write(home.path().join("tabs/game.ron"), text).unwrap();
        let app = between_friends(home.path(), "h8");
        assert_eq!(
            app.alerts().iter().any(|alert| alert.contains(kept_as)),
            kept_as.contains("damaged")
        );
        drop(app);
        assert_eq!(std::fs::read_to_string(home.path().join(kept_as)).unwrap(), text);
        assert_eq!(Harness::at(home.path(), None).moves(), "h8");
    }
}

#[test]
fn a_save_that_fails_is_reported() {
    let home = TempDir::new().unwrap();
    let mut app = between_friends(home.path(), "");
    std::fs::write(home.path().join("tabs"), "").unwrap();
    app.click("h8");
    app.wait_until(|app| {
        app.alerts().iter().any(|alert| alert.starts_with("Cannot save the game"))
    });
}

fn filed(home: &Path) -> usize {
    Library::open(home).unwrap().search(&Filter::default()).unwrap().len()
}

#[test]
fn a_save_that_failed_is_tried_again_at_the_end() {
    let home = TempDir::new().unwrap();
    let (mut app, save) = (between_friends(home.path(), ""), home.path().join("tabs"));
    std::fs::write(&save, "").unwrap();
    app.click("h8");
    app.wait_until(|app| !app.alerts().is_empty());
    std::fs::remove_file(&save).unwrap();
    drop(app);
    assert_eq!(Harness::at(home.path(), None).moves(), "h8");
}

#[test]
fn the_game_of_a_second_copy_that_was_killed_reaches_my_games() {
    let home = TempDir::new().unwrap();
    let game = r#"(version: 1, games: [(rule: Caro, tags: [("Unfiled", "yes")], result: "*", moves: [(play: "h8")])])"#;
    std::fs::write(home.path().join("autosave-2.ron"), game).unwrap();
    std::fs::write(home.path().join("autosave-2.lock"), "").unwrap();
    Harness::at(home.path(), None).wait_until(|_| filed(home.path()) == 1);
}

#[test]
fn two_copies_with_one_game_open_keep_a_version_each() {
    let home = TempDir::new().unwrap();
    let mut copies = [between_friends(home.path(), "h8"), Harness::at(home.path(), None)];
    let record = copies[0].snapshot();
    copies[1].send(OpenRecord(record));
    for (app, point) in copies.iter_mut().zip(["a1", "a2"]) {
        app.click(point);
        app.send(FileGame);
    }
    copies[0].wait_until(|_| filed(home.path()) == 2);
}

#[test]
fn a_position_that_was_set_up_is_kept_without_a_move() {
    let home = TempDir::new().unwrap();
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
    Harness::at(home.path(), None).send(OpenRecord(Record::new(Setup::from_fen(Chess, fen))));
    assert_eq!(Harness::at(home.path(), None).rules().fen().unwrap(), fen);
}

#[test]
fn a_save_of_version_1_goes_on_with_its_players_and_reaches_my_games() {
    let home = TempDir::new().unwrap();
    let sample = include_str!("../../../tests/samples/autosave-1.ron");
    std::fs::write(home.path().join("autosave.ron"), sample).unwrap();
    let mut app = Harness::at(home.path(), None);
    assert_eq!(app.game().seats().0, [Seat::Person, level(7)]);
    assert_eq!((app.moves().as_str(), app.record().tag("Unfiled")), ("h2e2 h9g7", None));
    assert!(app.record().tag("Id").unwrap().starts_with("0123456789abcdef"));
    app.wait_until(|_| filed(home.path()) == 1);
}

#[test]
fn a_game_with_no_move_is_kept_if_it_holds_any_work() {
    let start = |fen: &str| Some(spec(Chess, fen, "", Seat::Person));
    let odds = Handicap::Queen.given(Side::Second, &Setup::usual(Chess)).unwrap();
    for (game, edit, is_kept) in [
        (start(""), None, false),
        (Some(spec(Chess960, "", "", Seat::Person)), None, false),
        (Some(GameSpec::between_friends(odds)), None, false),
        (start("7k/8/6K1/8/8/8/8/R7 w - - 0 1"), None, true),
        (start(""), Some(Edit::Comment(Record::ROOT, "My plan".into())), true),
        (start(""), Some(Edit::Tag("Event", "Club night".into())), true),
    ] {
        let home = TempDir::new().unwrap();
        let mut app = Harness::at(home.path(), game);
        edit.into_iter().for_each(|edit| app.send(edit));
        let before = app.snapshot();
        drop(app);
        let app = Harness::at(home.path(), None);
        assert_eq!(app.has_game(), is_kept, "{before:?}");
        if is_kept {
            let work = |record: &Record| {
                (
                    record.setup().clone(),
                    record.notes(Record::ROOT).clone(),
                    record.tag("Event").map(str::to_owned),
                )
            };
            assert_eq!(work(app.record()), work(&before));
        }
    }
}

#[test]
fn a_game_comes_back_where_it_stands_and_not_where_the_player_was_looking() {
    let home = TempDir::new().unwrap();
    let mut app = between_friends(home.path(), "h8 h9 h10");
    app.keys("Left Left");
    drop(app);
    assert_eq!(Harness::at(home.path(), None).moves(), "h8 h9 h10");
}
