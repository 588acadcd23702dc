use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::harness::Harness;
use crate::app::board::{Captured, Piece, Position, Slide};
use crate::app::platform::wake::Wake;
use crate::app::settings::Animation;
use crate::rules::Role;
use crate::rules::Variant::{Chess, Freestyle};

#[test]
fn a_piece_slides_for_200_ms_however_long_the_window_slept() {
    let mut app = Harness::friends(Chess, "", "");
    let (pawn, from, to) = (app.entity_on("e2"), app.place("e2"), app.place("e4"));
    app.click("e2");
    app.stroke(MouseButton::Left, to, to);
    let travelled = [60_000, 50, 50, 100].map(|milliseconds| {
        app.frame(milliseconds);
        (app.drawn_at(pawn).distance(from) / to.distance(from) * 100.0).round()
    });
    assert_eq!(travelled, [0.0, 6.0, 50.0, 100.0]);
    assert!(app.get::<Slide>(pawn).is_none());
}

#[test]
fn with_animation_off_a_piece_arrives_at_once() {
    let mut app = Harness::friends(Chess, "", "");
    app.settings().animation = Animation::Off;
    let pawn = app.entity_on("e2");
    app.click("e2 e4");
    assert!(app.drawn_at(pawn).distance(app.place("e4")) < 1.0);
}

#[test]
fn a_dragged_piece_is_lifted_and_slides_back_when_refused() {
    let mut app = Harness::friends(Chess, "", "");
    let knight = app.entity_on("g1");
    app.hold("g1", "g5");
    assert!(app.get::<Transform>(knight).unwrap().scale.x > 1.1);
    app.button(MouseButton::Left, ButtonState::Released);
    for (milliseconds, name) in [(16, "g5"), (100, "g3"), (100, "g1")] {
        app.frame(milliseconds);
        assert!(app.drawn_at(knight).distance(app.place(name)) < 1.0, "{name}");
    }
}

#[test]
fn entities_keep_their_identity_through_special_moves_and_their_undoing() {
    let mut app = Harness::friends(Chess, "4k3/P7/8/3pP3/8/8/8/4K2R w K d6 0 2", "");
    let before = ["e1", "h1", "e5", "a7", "d5"];
    let entities = before.map(|name| app.entity_on(name));
    app.click("e5 d6 e8 d7 e1 g1 d7 e6 a7 a8 a8");
    assert_eq!(["g1", "f1", "d6", "a8"].map(|name| app.entity_on(name)), entities[..4]);
    assert_eq!(app.get::<Piece>(entities[3]), Some(&Piece(Role::Queen)));
    assert!(
        app.get::<Captured>(entities[4]).is_some() && app.get::<Position>(entities[4]).is_none()
    );
    assert!(app.says("White. Has taken: pawn. +"));

    (0..5).for_each(|_| app.press("Undo"));
    assert_eq!(before.map(|name| app.entity_on(name)), entities);
    app.keys("End");
    app.assert_entities_agree();
}

#[test]
fn a_captured_piece_fades() {
    let mut app = Harness::friends(Chess, "", "e4 d5");
    let victim = app.entity_on("d5");
    app.wait_until(|app| app.get::<Sprite>(victim).unwrap().color.alpha() == 1.0);
    app.click("e4 d5");
    let opacity = [100, 100].map(|milliseconds| {
        app.frame(milliseconds);
        app.get::<Sprite>(victim).unwrap().color.alpha()
    });
    assert!(opacity[0] > 0.1 && opacity[0] < 0.9 && opacity[1] == 0.0, "{opacity:?}");
}

#[test]
fn a_stone_that_is_taken_back_is_despawned() {
    let mut app = Harness::friends(Freestyle, "", "h8");
    let stone = app.entity_on("h8");
    app.press("Undo");
    assert!(app.app.world().get_entity(stone).is_err());
}

pub(super) fn wants_frame(app: &mut Harness) -> bool {
    let world = app.app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    let panels = context.get_mut().has_requested_repaint();
    world.resource_mut::<Wake>().take_request() || panels
}

#[test]
fn every_screen_comes_to_rest() {
    let mut app = Harness::playing(None);
    for label in ["My games", "Learn", "Settings", "New game", "Start", "Notes", "Review", "More"] {
        app.press(label);
        app.wait_until(|app| !wants_frame(app));
    }
}

#[test]
fn frames_are_asked_for_only_while_something_moves() {
    let mut app = Harness::friends(Chess, "", "");
    // With the caret in the move box, too.
    app.keys("t");
    app.wait_until(|app| !wants_frame(app));
    app.click("e2 e4");
    wants_frame(&mut app);
    app.frame(100);
    assert!(app.app.world_mut().resource_mut::<Wake>().take_request());
    app.wait_until(|app| !wants_frame(app));
}
