use bevy_egui::egui::accesskit::{Action, Live, Role};

use super::harness::Harness;
use crate::rules::Variant::{Chess, Renju, Wxf};

fn request(app: &mut Harness, action: Action, label: &str) {
    let (target_node, _) = app.find(label).unwrap_or_else(|| panic!("nothing is called {label:?}"));
    app.request(action, target_node);
    app.settle();
}

fn announcement(app: &mut Harness) -> String {
    let mut live =
        app.tree().nodes.into_iter().filter(|(_, node)| node.live() == Some(Live::Polite));
    live.next().unwrap().1.label().unwrap().to_owned()
}

#[test]
fn every_control_on_every_screen_has_a_name() {
    let mut app = Harness::friends(Renju, "", "h8");
    let mut controls = 0;
    for label in [
        "Resign",
        "Keep playing",
        "New game",
        "Gomoku",
        "Watch",
        "Settings",
        "Themes",
        "Sound",
        "Engines",
    ] {
        app.press(label);
        for (_, node) in
            app.tree().nodes.iter().filter(|(_, node)| node.supports_action(Action::Focus))
        {
            let name = node.label().unwrap_or_default();
            let is_icon = |character| ('\u{e000}'..='\u{f8ff}').contains(&character);
            assert!(!name.is_empty() && !name.contains(is_icon), "after {label}: {node:?}");
            controls += 1;
        }
    }
    assert!(controls > 500);
}

#[test]
fn the_board_is_a_grid_of_named_points_in_reading_order() {
    let mut app = Harness::friends(Wxf, "", "");
    let tree = app.tree();
    let node = |id| &tree.nodes.iter().find(|(other, _)| *other == id).unwrap().1;
    let (_, board) = app.find("Xiangqi board").unwrap();
    assert_eq!((board.role(), board.children().len()), (Role::Grid, 10));
    let first_row = node(board.children()[0]).children();
    assert_eq!((first_row.len(), node(first_row[1]).label()), (9, Some("b9, black horse")));
}

#[test]
fn a_reader_can_play_and_hears_moves_and_refusals() {
    let mut app = Harness::friends(Chess, "", "e4 d5");
    request(&mut app, Action::Click, "e4, white pawn");
    assert!(app.find("e4, white pawn, selected").is_some());
    request(&mut app, Action::Click, "f5, empty");
    assert_eq!(announcement(&mut app), "A pawn moves diagonally only to capture");
    request(&mut app, Action::Click, "d5, black pawn, can move here");
    assert_eq!(announcement(&mut app), "white pawn from e4 to d5, takes the pawn");
    request(&mut app, Action::Click, "Undo");
    assert_eq!(app.moves(), "e2e4 d7d5");
}

#[test]
fn the_readers_focus_follows_the_cursor() {
    let mut app = Harness::friends(Chess, "", "");
    request(&mut app, Action::Focus, "a1, white rook");
    app.keys("Right");
    let (board_id, board) = app.find("Chess board").unwrap();
    assert_eq!(app.tree().focus, board_id);
    assert_eq!(board.active_descendant(), Some(app.find("b1, white knight").unwrap().0));
}

#[test]
fn tab_and_enter_reach_the_buttons() {
    let mut app = Harness::friends(Chess, "", "e4");
    let (undo, _) = app.find("Undo").unwrap();
    let presses = (0..16).find(|_| {
        app.keys("Tab");
        app.tree().focus == undo
    });
    assert!(presses.is_some());
    app.keys("Enter");
    assert_eq!(app.moves(), "");
}
