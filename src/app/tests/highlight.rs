use bevy::prelude::*;

use super::harness::Harness;
use crate::app::board::{Marker, Meaning, Order};
use crate::record::Pen;
use crate::rules::Variant::{Chess, Freestyle, Renju, Wxf};
use crate::rules::{Piece, Role, Side};

#[test]
fn each_kind_of_destination_has_its_own_mark_on_the_frame_of_the_click() {
    let mut app = Harness::friends(Chess, "4k3/8/5n2/3pP3/8/8/6P1/4K2R w K d6 0 2", "");
    app.click("e5");
    let marks = [Meaning::Selected, Meaning::Quiet, Meaning::Capture, Meaning::EnPassant];
    assert_eq!(marks.map(|meaning| app.marked(meaning)), ["e5", "e6", "f6", "d6"]);
    app.click("g2");
    assert_eq!(
        [Meaning::Quiet, Meaning::DoubleStep].map(|meaning| app.marked(meaning)),
        ["g3", "g4"]
    );
    app.click("e1");
    assert_eq!(app.marked(Meaning::Castle), "g1 h1");

    app.settings().destinations = false;
    app.frame(16);
    assert_eq!([Meaning::Selected, Meaning::Castle].map(|meaning| app.marked(meaning)), ["e1", ""]);
}

#[test]
fn the_last_move_and_check_are_marked() {
    let mut app = Harness::friends(Chess, "", "e4 f5 Qh5");
    let marks = [Meaning::LeftByLastMove, Meaning::ReachedByLastMove, Meaning::Check];
    assert_eq!(marks.map(|meaning| app.marked(meaning)), ["d1", "h5", "e8"]);
    app.press("Undo");
    assert_eq!(marks.map(|meaning| app.marked(meaning)), ["f7", "f5", ""]);
}

#[test]
fn a_refusal_marks_the_piece_in_the_way_for_as_long_as_its_toast() {
    let mut app = Harness::friends(Wxf, "", "");
    app.click("b0 d1");
    assert_eq!(app.toast(), "The horse's leg is blocked by your elephant");
    let marks = [Meaning::InTheWay, Meaning::Barred, Meaning::Quiet];
    assert_eq!(marks.map(|meaning| app.marked(meaning)), ["c0", "d1", "a2 c2"]);
    app.frame(5_000);
    assert_eq!(marks.map(|meaning| app.marked(meaning)), ["", "", "a2 c2"]);
    assert_eq!(app.toast(), "");
}

#[test]
fn a_dragged_piece_leaves_a_ghost_and_lights_a_legal_target() {
    let mut app = Harness::friends(Chess, "", "");
    app.hold("g1", "f3");
    assert_eq!(app.marked(Meaning::Ghost(Piece::new(Side::First, Role::Knight))), "g1");
    assert_eq!(app.marked(Meaning::Aimed), "f3");
    app.hover(app.place("g3"));
    app.frame(16);
    assert_eq!(app.marked(Meaning::Aimed), "");
}

#[test]
fn a_ghost_stone_follows_the_pointer_but_not_onto_a_forbidden_point() {
    let ghost = Meaning::Ghost(Piece::new(Side::First, Role::Stone));
    let mut app = Harness::friends(Renju, "", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assert_eq!(app.marked(Meaning::Barred), "g7");
    for (name, expected) in [("k10", "k10"), ("g7", ""), ("h8", "")] {
        app.hover(app.place(name));
        app.frame(16);
        assert_eq!(app.marked(ghost), expected);
    }
}

#[test]
fn the_winning_line_is_drawn_and_stones_can_show_their_numbers() {
    let mut app = Harness::friends(Freestyle, "", "d4 a1 e5 a2 f6 a3 h8 a4");
    app.settings().stone_numbers = true;
    app.click("g7 a5");
    assert_eq!(app.toast(), "The game is over");
    assert_eq!(app.marked(Meaning::WinningLine(app.point("h8"))), "d4");
    let stone = app.entity_on("g7");
    assert_eq!(app.get::<Order>(stone), Some(&Order(9)));
    assert_eq!(app.get::<Text2d>(app.get::<Children>(stone).unwrap()[0]).unwrap().0, "9");
}

#[test]
fn arrows_follow_a_flip_and_are_rubbed_out_by_drawing_them_again() {
    let mut app = Harness::friends(Chess, "", "");
    app.drag(MouseButton::Right, "a1", "a4");
    app.drag(MouseButton::Right, "d5", "d5");
    app.keys("f");
    let head = Meaning::ArrowHead(app.point("a4"), Pen::Green);
    let world = app.app.world_mut();
    let (entity, _) = world
        .query::<(Entity, &Marker)>()
        .iter(world)
        .find(|(_, marker)| marker.meaning == head)
        .unwrap();
    assert!(app.drawn_at(entity).distance(app.place("a4")) < 45.0);

    app.drag(MouseButton::Right, "a1", "a4");
    assert_eq!([head, Meaning::Circle(Pen::Green)].map(|meaning| app.marked(meaning)), ["", "d5"]);
    app.click("e4");
    assert_eq!(app.marked(Meaning::Circle(Pen::Green)), "");
}
