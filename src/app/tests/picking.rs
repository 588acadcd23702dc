use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::harness::Harness;
use crate::app::board::{BoardLayout, Dragged, Meaning, Selected};
use crate::record::Pen;
use crate::rules::Variant::{Chess, Chess960, Freestyle, Renju, Wxf};
use crate::rules::{Ending, Piece, Role, Side};

const PROMOTING: &str = "1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1";

#[test]
fn clicks_and_drags_move_pieces_with_either_side_at_the_bottom_at_any_size() {
    for (variant, [a, b, c, d]) in
        [(Chess, ["e2", "e4", "g8", "f6"]), (Wxf, ["h2", "e2", "h9", "g7"])]
    {
        for (width, height, scale) in
            [(800, 600, 1.0), (1280, 800, 1.5), (3840, 2160, 1.0), (1920, 1080, 2.0)]
        {
            let mut app = Harness::friends(variant, "", "");
            app.resize(width, height, scale);
            app.settle();
            let board = app.resource::<BoardLayout>().rect();
            assert!(
                board.height() > height as f32 * 0.75 && board.max.y < height as f32,
                "{board:?}"
            );
            app.click(&format!("{a} {b}"));
            let unflipped = app.place(c);
            app.keys("f");
            assert!(app.place(c).y > unflipped.y);
            app.drag(MouseButton::Left, c, d);
            assert_eq!(app.moves(), format!("{a}{b} {c}{d}"));
            app.assert_entities_agree();
        }
    }
}

#[test]
fn no_click_is_lost_when_a_whole_game_arrives_within_one_frame() {
    let mut app = Harness::friends(Chess, "", "");
    for name in "f2 f3 e7 e5 g2 g4 d8 h4".split(' ') {
        app.stroke(MouseButton::Left, app.place(name), app.place(name));
    }
    app.settle();
    assert_eq!(app.rules().outcome().unwrap().ending, Ending::Checkmate);
}

#[test]
fn no_key_is_lost_when_moves_and_a_shortcut_arrive_within_one_frame() {
    let mut app = Harness::friends(Chess, "", "");
    for character in "te4\ne5\n".chars() {
        let key = if character == '\n' {
            Key::Enter
        } else {
            Key::Character(character.to_string().into())
        };
        app.key(KeyCode::Lang1, key);
    }
    let command = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
    app.key_event(KeyCode::ControlLeft, command.clone(), ButtonState::Pressed);
    app.key(KeyCode::KeyZ, Key::Character("z".into()));
    app.key_event(KeyCode::ControlLeft, command, ButtonState::Released);
    (0..3).for_each(|_| app.settle());
    assert_eq!(app.moves(), "e2e4");
    assert!(app.find("1. e5").is_some());
}

#[test]
fn a_second_click_puts_the_piece_down_and_another_piece_takes_over() {
    let mut app = Harness::friends(Chess, "", "");
    let (pawn, knight) = (app.entity_on("e2"), app.entity_on("g1"));
    let selected =
        |app: &Harness| [pawn, knight].map(|entity| app.get::<Selected>(entity).is_some());
    app.click("e2");
    assert_eq!(selected(&app), [true, false]);
    app.click("g1");
    assert_eq!(selected(&app), [false, true]);
    app.click("g1");
    assert_eq!(selected(&app), [false, false]);
}

#[test]
fn a_stone_snaps_to_the_nearest_crossing_and_a_click_off_the_board_does_nothing() {
    let mut app = Harness::friends(Freestyle, "", "");
    let cell = app.resource::<BoardLayout>().cell_size();
    for at in [
        app.place("a1") - Vec2::X * cell * 0.6,
        Vec2::new(3.0, 400.0),
        app.place("h8") + cell * 0.45,
    ] {
        app.stroke(MouseButton::Left, at, at);
    }
    app.settle();
    assert_eq!((app.moves().as_str(), app.toast()), ("h8", ""));
    app.click("h8");
    assert_eq!(app.toast(), "There is already a stone on h8");
}

#[test]
fn a_stone_can_need_a_second_click() {
    let mut app = Harness::friends(Freestyle, "", "");
    app.settings().confirm_stone = true;
    app.click("h8 i9");
    assert_eq!(app.moves(), "");
    app.click("i9");
    assert_eq!(app.moves(), "i9");
}

#[test]
fn a_forbidden_point_is_refused_unless_the_player_is_strict() {
    let mut app = Harness::friends(Renju, "", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    app.click("g7");
    assert!(app.toast().contains("double three") && app.rules().outcome().is_none());
    app.settings().strict_renju = true;
    app.click("g7");
    assert_eq!(app.rules().outcome().unwrap().ending, Ending::DoubleThree);
    app.press("Undo");
    app.press("Redo");
    assert_eq!(app.rules().outcome().unwrap().ending, Ending::DoubleThree);
}

#[test]
fn the_promotion_picker_offers_each_piece_to_either_side() {
    for (fen, clicks, expected) in [
        (PROMOTING, "a7 b8 b8", "a7b8q"),
        (PROMOTING, "a7 a8 a7", "a7a8n"),
        ("4k3/8/8/8/8/8/p7/4K3 b - -", "a2 a1 a3", "a2a1r"),
        ("4k3/8/8/8/8/8/p7/4K3 b - -", "a2 a1 a4", "a2a1b"),
    ] {
        let mut app = Harness::friends(Chess, fen, "");
        app.click(clicks);
        assert_eq!(app.moves(), expected);
        app.assert_entities_agree();
    }
}

#[test]
fn the_promotion_picker_can_be_dismissed_or_skipped() {
    let queen = Meaning::Offer(Piece::new(Side::First, Role::Queen));
    let mut app = Harness::friends(Chess, PROMOTING, "");
    let dismissals: [fn(&mut Harness); 3] = [
        |app| app.keys("Escape"),
        |app| app.click("g3"),
        |app| app.drag(MouseButton::Right, "b8", "b8"),
    ];
    for dismiss in dismissals {
        app.drag(MouseButton::Left, "a7", "b8");
        assert_eq!(app.marked(queen), "b8");
        dismiss(&mut app);
        assert_eq!((app.marked(queen), app.moves()), (String::new(), String::new()));
        app.assert_entities_agree();
    }
    app.settings().auto_queen = true;
    app.click("a7 b8");
    assert_eq!(app.moves(), "a7b8q");
}

#[test]
fn the_picker_does_not_open_for_an_illegal_move() {
    let mut app = Harness::friends(Chess, "", "");
    app.drag(MouseButton::Left, "e2", "e8");
    assert!(app.marked(Meaning::Veil).is_empty() && app.toast().starts_with("A pawn moves"));
}

#[test]
fn a_right_click_cancels_a_drag() {
    let mut app = Harness::friends(Chess, "", "");
    let pawn = app.entity_on("e2");
    app.hold("e2", "e4");
    assert!(app.get::<Dragged>(pawn).is_some());
    app.drag(MouseButton::Right, "e4", "e4");
    app.button(MouseButton::Left, ButtonState::Released);
    app.settle();
    assert_eq!(
        (app.moves(), app.marked(Meaning::Circle(Pen::Green))),
        (String::new(), String::new())
    );
    assert!(app.drawn_at(pawn).distance(app.place("e2")) < 1.0);
}

#[test]
fn a_drag_ends_when_a_dialog_takes_the_pointer() {
    let mut app = Harness::friends(Chess, "", "");
    let pawn = app.entity_on("e2");
    app.hold("e2", "e4");
    app.keys("?");
    app.button(MouseButton::Left, ButtonState::Released);
    app.keys("Escape");
    app.hover(app.place("e3"));
    app.settle();
    assert!(app.get::<Dragged>(pawn).is_none() && app.moves().is_empty());
}

#[test]
fn both_gestures_castle() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K -";
    for (variant, expected) in [(Chess, "e1g1"), (Chess960, "e1h1")] {
        for clicks in ["e1 g1", "e1 h1"] {
            let mut app = Harness::friends(variant, fen, "");
            app.click(clicks);
            assert_eq!(app.moves(), expected);
        }
    }
}

#[test]
fn the_cursor_follows_the_screen_and_enter_moves() {
    let mut app = Harness::friends(Chess, "", "");
    app.keys("Enter Enter");
    assert_eq!(app.toast(), "There is no piece on e4");
    app.keys("Down Down Enter Up Up Enter f Down Down Down Left Enter Up Enter");
    assert_eq!(app.moves(), "e2e4 f7f6");
}

#[test]
fn a_typed_move_is_read_in_any_notation_and_a_bad_one_is_explained() {
    let mut app = Harness::friends(Wxf, "", "");
    app.keys("t C 2 . 5 Enter h 9 g 7 Enter");
    app.ime(|window| Ime::Preedit { window, value: "马二".into(), cursor: Some((6, 6)) });
    app.ime(|window| Ime::Commit { window, value: "马二进三".into() });
    app.keys("Enter f Enter");
    assert_eq!(app.moves(), "h2e2 h9g7 h0g2");
    assert!(app.toast().starts_with("That is not a move"));
    assert_eq!(app.resource::<BoardLayout>().bottom, Side::First);
}

#[test]
fn the_click_that_brings_up_the_first_board_does_not_land_on_it() {
    let game = super::harness::spec(Freestyle, "", "", crate::play::Seat::Person);
    let centre = Harness::playing(Some(game.clone())).place("h8");
    let mut app = Harness::playing(None);
    app.stroke(MouseButton::Left, centre, centre);
    app.send(crate::app::games::StartGame(game));
    assert_eq!(app.moves(), "");
    app.click("h8");
    assert_eq!(app.moves(), "h8");
}

#[test]
fn both_gestures_reach_the_same_node() {
    let mut app = Harness::friends(Chess, "4k3/8/8/8/8/8/8/4K2R w K -", "");
    app.click("e1 g1");
    let castled = app.record().cursor();
    app.press("Undo");
    assert_eq!(app.moves(), "");
    app.click("e1 h1");
    assert_eq!((app.record().cursor(), app.record().move_count()), (castled, 1));
}

#[test]
fn pieces_and_text_are_drawn_at_the_screens_resolution() {
    let mut app = Harness::friends(Chess, "", "");
    let king = app.entity_on("e1");
    for (width, height, scale, text_scale) in
        [(1280, 800, 1.5, 1.5), (1280, 800, 2.0, 2.0), (1920, 1200, 1.5, 2.25)]
    {
        app.resize(width, height, scale);
        app.settle();
        app.wait_until(|app| {
            let sprite = app.get::<Sprite>(king).unwrap();
            let shown = (sprite.custom_size.unwrap().x * scale).round() as u32;
            let painted = app.resource::<Assets<Image>>().get(&sprite.image).map(Image::width);
            painted == Some(shown)
        });
        let world = app.app.world_mut();
        let output = world.query::<&bevy_egui::EguiOutput>().single(world).unwrap();
        assert_eq!(output.pixels_per_point, text_scale);
    }
}
