use bevy::prelude::*;

use super::harness::{Harness, level, spec};
use crate::app::board::Meaning;
use crate::app::games::OpenRecord;
use crate::play::Action;
use crate::record::formats::{Format, Writer, read};
use crate::record::{Pen, Record, Verdict};
use crate::rules::Variant::{Chess, Freestyle};
use crate::rules::{Move, Notation, Point, Setup, Side};

pub(super) fn record(file: &str) -> Record {
    read(file.as_bytes()).unwrap().next().unwrap().unwrap().record.unwrap()
}

pub(super) fn studying(file: &str) -> Harness {
    let mut app = Harness::playing(None);
    app.send(OpenRecord(record(file)));
    app
}

/// Sixty first stones, each with sixty replies.
pub(super) fn wide_tree() -> Record {
    let mut record = Record::new(Setup::usual(Freestyle));
    let stone = |index: u8| Move::Place(Point::new(index % 15, index / 15));
    for first in 0..60 {
        let parent = record.add(Record::ROOT, stone(first));
        (100..160).for_each(|second| _ = record.add(parent, stone(second)));
    }
    record
}

pub(super) fn movetext(app: &Harness) -> String {
    let pgn = Writer::new(Format::Pgn, Notation::San).game(app.record()).unwrap();
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn arrows_the_wheel_and_clicks_go_through_the_tree() {
    let mut app = studying("1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Bc4 *");
    app.keys("Right Right Down Right Down");
    assert_eq!(app.moves(), "e2e4 c7c5 c2c3");
    app.keys("Left Up");
    assert_eq!(app.moves(), "e2e4 e7e5");
    app.press("2. Nf3");
    assert_eq!(app.moves(), "e2e4 c7c5 g1f3");
    app.hover(app.place("d4"));
    app.settle();
    app.wheel(2.0);
    app.settle();
    assert_eq!(app.moves(), "e2e4");
    app.assert_entities_agree();
}

#[test]
fn a_studied_game_keeps_its_main_line_until_a_variation_is_promoted() {
    let mut app = studying("1. e4 e5 2. Nf3 1-0");
    app.keys("Right");
    app.click("c7 c5 c2 c3");
    assert_eq!(movetext(&app), "1. e4 e5 (1... c5 2. c3) 2. Nf3 1-0");
    app.press_all(&["More", "This move", "Promote the variation"]);
    assert_eq!(movetext(&app), "1. e4 c5 (1... e5 2. Nf3) 2. c3 1-0");
    app.press("1. c5");
    app.keys("Delete");
    assert_eq!((movetext(&app).as_str(), app.moves().as_str()), ("1. e4 e5 2. Nf3 1-0", "e2e4"));
    app.assert_entities_agree();
}

#[test]
fn looking_back_at_a_finished_game_never_changes_its_result() {
    let mut app = Harness::playing(Some(spec(Chess, "", "f3 e5 g4 Qh4", level(1))));
    app.keys("Left Left");
    app.click("e2 e4 d7 d5");
    assert_eq!(movetext(&app), "1. f3 e5 2. g4 (2. e4 d5) 2... Qh4# 0-1");
}

#[test]
fn a_move_takes_a_comment_a_mark_and_arrows() {
    let mut app = studying("1. e4 {[%clk 0:01:00]} e5 *");
    app.keys("Right");
    app.press_all(&["?", "!?", "Blue", "Comment on this move"]);
    app.write("好棋");
    app.drag(MouseButton::Right, "g1", "f3");
    app.press("1. e5");
    let arrow = Meaning::ArrowHead(app.point("f3"), Pen::Blue);
    assert_eq!(app.marked(arrow), "");
    assert_eq!(movetext(&app), "1. e4 $5 {好棋 [%clk 0:01:00]} {[%cal Bg1f3]} 1... e5 *");
    app.press("1. e4!?");
    assert_eq!(app.marked(arrow), "g1");
}

#[test]
fn the_players_and_the_event_can_be_named() {
    let mut app = Harness::friends(Chess, "", "e4");
    app.press("More");
    app.press("Players and event");
    for (name, value) in [("Event", "Club night"), ("Black", "棋手 Muñoz")] {
        app.fill(name, value);
    }
    app.press("Done");
    assert_eq!(
        ["Event", "Second"].map(|tag| app.record().tag(tag)),
        [Some("Club night"), Some("棋手 Muñoz")]
    );
    assert!(app.find("棋手 Muñoz. Your move").is_some());
}

#[test]
fn play_goes_on_against_the_computer_from_any_position() {
    let mut app = studying("1. e4 e5 (1... c5 2. Nf3) 1-0");
    app.press_all(&["2. Nf3", "More", "Play from here", "Start"]);
    assert_eq!(app.game().seats()[Side::First], level(3));
    app.click("d7 d6");
    app.wait_until(|app| app.rules().history().len() == 5);
    assert!(app.moves().starts_with("e2e4 c7c5 g1f3 d7d6"));
}

#[test]
fn a_huge_tree_unfolds_only_where_the_cursor_is() {
    let mut record = wide_tree();
    let (inside, _) = record.children(Record::ROOT).nth(30).unwrap();
    record.go_to(record.next(inside).unwrap().0);
    let mut app = Harness::playing(None);
    app.send(OpenRecord(record));
    assert!(["1. o2 …", "1. a3", "2. l7"].iter().all(|label| app.find(label).is_some()));
}

#[test]
fn a_stated_result_survives_the_board_and_moves_tried_after_it() {
    let mut app = studying("1. f3 e5 2. g4 1-0");
    app.keys("End");
    app.click("d8 h4");
    assert_eq!(movetext(&app), "1. f3 e5 2. g4 (2. g4 Qh4#) 1-0");
    let mut app = studying("[FEN \"4k3/8/8/8/8/8/8/4KB2 w - - 0 1\"]\n\n1. Ke2 1-0");
    assert_eq!(app.snapshot().verdict, Verdict::FirstWins);
}

#[test]
fn a_mate_that_was_undone_or_only_tried_does_not_end_the_game() {
    let mut app = Harness::playing(Some(spec(Chess, "", "f3 e5 g4 Qh4", level(1))));
    app.press("Undo");
    app.keys("Left Right");
    assert!(app.snapshot().verdict == Verdict::Unfinished && app.find("Resign").is_some());
    app.press("Redo");
    assert_eq!(app.snapshot().verdict, Verdict::SecondWins);

    let mut app = Harness::playing(Some(spec(Chess, "7k/8/6K1/8/8/8/8/R7 w - -", "", level(1))));
    app.send(Action::TryLine(Record::ROOT, vec![app.rules().read("Ra8").unwrap()]));
    assert_eq!((app.moves().as_str(), app.snapshot().verdict), ("a1a8", Verdict::Unfinished));
}

#[test]
fn a_comment_stays_with_its_move_while_the_computer_replies() {
    let mut app = Harness::playing(Some(spec(Chess, "", "", level(1))));
    app.click("e2 e4");
    app.send(Action::Pause);
    app.press("Notes");
    app.press("Comment on this move");
    app.write("[%eval 0.3] Best ");
    app.send(Action::Resume);
    app.wait_until(|app| app.rules().history().len() == 2);
    app.write("by test");
    assert!(
        movetext(&app).starts_with("1. e4 {[%eval 0.3] Best by test} 1..."),
        "{}",
        movetext(&app)
    );
}

#[test]
fn the_columns_and_numbers_hold_when_black_starts() {
    let mut app = Harness::friends(Chess, "4k3/4p3/8/8/8/8/8/4K1N1 b - - 0 1", "");
    app.click("e7 e5 g1 f3 e8 e7");
    app.settle();
    assert_eq!(movetext(&app), "1... e5 2. Nf3 Ke7 *");
    let [first, white, black] =
        ["1. e5", "2. Nf3", "2. Ke7"].map(|label| app.find(label).unwrap().1.bounds().unwrap());
    assert!(first.x0 == black.x0 && first.y0 < black.y0);
    assert!(white.x0 < black.x0 && white.y0 == black.y0);
}
