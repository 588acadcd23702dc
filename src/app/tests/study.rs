//! The study screen: its panes, entering a scoresheet, and the tools for a classroom.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Rect;
use tempfile::TempDir;

use super::harness::Harness;
use super::tree::{movetext, record, studying};
use crate::app::board::{BoardLayout, Meaning};
use crate::app::games::{Editor, OpenRecord};
use crate::app::ui::Arrangement;

const PANES: [&str; 3] = ["Close Notes", "Close Analysis", "Close Explorer"];

fn bounds(app: &mut Harness, label: &str) -> Rect {
    app.find(label).and_then(|(_, node)| node.bounds()).unwrap_or_else(|| panic!("no {label}"))
}

fn type_moves(app: &mut Harness, moves: &str) {
    app.keys("t");
    app.write(moves);
    app.keys("Enter Escape");
    app.settle();
}

#[test]
fn the_panes_are_in_view_together_and_fold_in_a_small_window() {
    let mut app = studying("1. e4 e5 *");
    let board = app.resource::<BoardLayout>().rect();
    assert!(board.width() > 500.0);
    for label in PANES.into_iter().chain(["1. e4", "Comment on the start"]) {
        let rect = bounds(&mut app, label);
        assert!(rect.x0 > board.max.x.into() && rect.x1 < 1280.0 && rect.y1 < 800.0, "{label}");
    }
    app.resize(800, 600, 1.0);
    app.settle();
    for (switch, open) in ["Notes", "Analysis", "Explorer"].into_iter().zip(PANES) {
        app.press(switch);
        assert_eq!(PANES.map(|pane| app.find(pane).is_some()), PANES.map(|pane| pane == open));
        assert!(bounds(&mut app, open).x1 < 800.0 && app.find("1. e4").is_some());
    }
}

#[test]
fn panes_are_resized_and_closed_and_stay_so() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), None);
    app.send(OpenRecord(record("1. e4 *")));
    app.press("Close Explorer");
    let before = bounds(&mut app, "Height of Moves");
    let grip = Vec2::new((before.x0 + before.x1) as f32, (before.y0 + before.y1) as f32) / 2.0;
    app.hover(grip);
    app.settle();
    app.button(MouseButton::Left, bevy::input::ButtonState::Pressed);
    app.settle();
    app.hover(grip - Vec2::Y * 100.0);
    app.settle();
    app.button(MouseButton::Left, bevy::input::ButtonState::Released);
    app.settle();
    let after = bounds(&mut app, "Height of Moves");
    assert!((before.y0 - after.y0 - 100.0).abs() < 3.0, "{before:?} {after:?}");
    drop(app);

    let mut app = Harness::at(home.path(), None);
    app.send(OpenRecord(record("1. d4 *")));
    assert_eq!(PANES.map(|pane| app.find(pane).is_some()), [true, true, false]);
    assert_eq!(bounds(&mut app, "Height of Moves"), after);
}

#[test]
fn a_scoresheet_is_typed_in_corrected_and_every_edit_undone() {
    let mut app = Harness::playing(None);
    app.press("Enter a game");
    type_moves(&mut app, "1. e4 e5 2. Nc3 Nc6 3. Bb5 -- 4. Ba4 1-0");
    let typed = "1. e4 e5 2. Nc3 Nc6 3. Bb5 -- 4. Ba4 1-0";
    assert_eq!(movetext(&app), typed);
    app.press("2. Nc3");
    app.keys("r");
    app.click("g1 f3");
    app.keys("1 Alt+3");
    let corrected = "1. e4 e5 2. Nf3 $1 $14 Nc6 3. Bb5 -- 4. Ba4 1-0";
    assert_eq!(movetext(&app), corrected);
    app.keys("Ctrl+z Ctrl+z Ctrl+z");
    assert_eq!(movetext(&app), typed);
    app.keys("Ctrl+y Ctrl+y Ctrl+y");
    assert_eq!(movetext(&app), corrected);
    app.assert_entities_agree();
}

#[test]
fn moves_from_the_first_bad_one_on_stay_in_the_box() {
    let mut app = Harness::playing(None);
    app.press("Enter a game");
    type_moves(&mut app, "e4 e5 Ke3 Nc6 0-1");
    assert_eq!(movetext(&app), "1. e4 e5 *");
    assert!(app.toast().starts_with("Ke3: "), "{}", app.toast());
    let boxes = app.tree().nodes;
    assert!(boxes.iter().any(|(_, node)| node.value() == Some("Ke3 Nc6 0-1")));
}

#[test]
fn xiangqi_is_typed_in_pinyin_and_mirrored() {
    let mut app = Harness::playing(None);
    app.press_all(&["Xiangqi", "Enter a game"]);
    type_moves(&mut app, "p2p5 m8j7");
    assert_eq!(app.moves(), "h2e2 h9g7");
    app.press_all(&["More", "Mirror left and right"]);
    assert_eq!(app.moves(), "b2e2 b9c7");
    app.assert_entities_agree();
}

#[test]
fn a_variation_folds_and_another_tab_is_merged_in() {
    let mut app = studying("[White \"Ann\"]\n\n1. e4 c5 {sharp} 2. Nf3 d6 *");
    app.send(OpenRecord(record("1. e4 e5 *")));
    app.press_all(&["More", "Merge a game in", "From Ann – ?"]);
    assert_eq!(movetext(&app), "1. e4 e5 (1... c5 {sharp} 2. Nf3 d6 {Ann – ?}) *");
    app.press("Fold 1. c5");
    assert!(app.find("2. Nf3").is_none());
    app.press("Unfold 1. c5");
    assert!(app.find("2. Nf3").is_some() && app.says("sharp"));
}

#[test]
fn a_class_sees_the_moves_played_through_and_none_before_its_time() {
    let mut app = studying("1. e4 e5 (1... c5) 2. Nf3 *");
    app.keys("Right g");
    assert!(app.find("1. e4").is_some() && app.find("1. c5").is_none() && !app.says("Nf3"));
    app.keys("a");
    (0..10).for_each(|_| app.frame(1000));
    assert_eq!(app.moves(), "e2e4 e7e5 g1f3");
    let zoom = app.resource::<Arrangement>().zoom;
    app.keys("F9");
    app.settle();
    assert!(app.resource::<Arrangement>().zoom > 1.2 * zoom);
}

#[test]
fn a_demonstration_board_takes_what_the_editor_refuses() {
    let mut app = Harness::playing(None);
    app.press_all(&["Xiangqi", "Set up a position", "Clear the board", "red elephant"]);
    let pieces = |app: &Harness| app.in_front::<Editor>().position.pieces.len();
    app.click("e5");
    assert_eq!(pieces(&app), 2);
    app.press("Demonstration board");
    app.click("e5");
    app.settle();
    assert_eq!(pieces(&app), 3);
    app.assert_entities_agree();
}

#[test]
fn gomoku_shows_its_branches_and_their_transpositions() {
    let mut app = studying("(;GM[4]SZ[15];B[hh](;W[ii];B[jj];W[aa])(;W[gg];B[ff]))");
    app.keys("Right");
    assert_eq!(app.marked(Meaning::Badge), "g9 i7");
    app.keys("Right Right");
    app.press("Transposition: 3. f10");
    assert_eq!(app.moves(), "h8 g9 f10");
}
