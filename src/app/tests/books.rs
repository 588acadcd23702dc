//! Opening books and endgame tables, from Settings to the board.

use tempfile::TempDir;

use super::harness::{Harness, level, spec};
use crate::app::games::StartGame;
use crate::engine::TestTables;
use crate::play::Action;
use crate::rules::Variant::Chess;

fn choose(app: &mut Harness, button: &str, path: &std::path::Path) {
    app.press_all(&["Settings", "Books and tables", button]);
    app.type_path(path);
}

#[test]
fn the_computer_plays_from_an_added_book_and_says_when_it_is_gone() {
    let folder = TempDir::new().unwrap();
    let book = folder.path().join("odd.bin");
    // The start's key, a2 to a3, and a weight of 1.
    let entry = [&0x463b_9618_1691_fc9c_u64.to_be_bytes()[..], &[0x02, 0x10, 0, 1, 0, 0, 0, 0]];
    let mut app = Harness::playing(None);
    std::fs::write(&book, "no book").unwrap();
    choose(&mut app, "Add a book…", &book);
    app.wait_until(|app| app.alerts().len() == 1);
    assert!(app.settings().books.is_empty());
    app.press("Dismiss");

    std::fs::write(&book, entry.concat()).unwrap();
    choose(&mut app, "Add a book…", &book);
    app.wait_to_see("Chess · odd.bin");
    let mut game = spec(Chess, "", "", level(3));
    game.seats.0.reverse();
    app.send(StartGame(game));
    app.wait_for_moves("a2a3");

    std::fs::remove_file(&book).unwrap();
    app.send(Action::PlayAgain);
    app.wait_until(|app| app.rules().history().len() == 1 && app.says("“odd.bin” was not found"));
}

#[test]
fn analysis_gives_the_exact_result_once_tables_are_chosen() {
    let tables = TestTables::new().wdl("KRvK", [4, 0]).dtz("KRvK", 21);
    let mut app = Harness::friends(Chess, "8/8/8/3k4/8/8/8/R3K3 w - -", "");
    choose(&mut app, "Choose any table in their folder…", &tables.path("KRvK.rtbw"));
    app.wait_to_see("2 tables of up to 3 men");
    app.press("Back");
    app.press("Analysis");
    app.wait_to_see("1 – 0");
}

#[test]
fn a_folder_that_has_lost_its_tables_is_told_of_at_the_start() {
    let home = TempDir::new().unwrap();
    let settings = format!("(version: 1, endgame_tables: Some({:?}))", home.path().join("gone"));
    std::fs::write(home.path().join("settings.ron"), settings).unwrap();
    Harness::at(home.path(), None).wait_until(|app| app.says("cannot be found"));
}
