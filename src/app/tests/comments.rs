use bevy_egui::egui::accesskit::{Action, Role};

use super::harness::Harness;
use super::tree::{movetext, studying};
use crate::app::games::OpenRecord;
use crate::record::Record;
use crate::rules::Setup;
use crate::rules::Variant::Chess;

/// Long enough for a text box to note a point to undo to.
fn pause(app: &mut Harness) {
    (0..3).for_each(|_| app.frame(1000));
}

#[test]
fn undo_in_the_box_never_brings_another_moves_comment() {
    let ways_on: [fn(&mut Harness); 2] = [
        |app| app.keys("PageDown"),
        |app| ["1. e5", "Comment on this move"].into_iter().for_each(|label| app.press(label)),
    ];
    for go_on in ways_on {
        let mut app = studying("1. e4 {first} e5 {second} *");
        app.keys("Right");
        app.press("Comment on this move");
        pause(&mut app);
        go_on(&mut app);
        pause(&mut app);
        app.keys("Ctrl+z");
        app.write("!");
        assert_eq!(movetext(&app), "1. e4 {first} 1... e5 {second!} *");
    }
}

#[test]
fn undo_in_a_name_never_brings_another_games() {
    let mut app = studying("[White \"Ann\"]\n\n1. e4 *");
    let bo = studying("[White \"Bo\"]\n\n1. d4 *").record().clone();
    for next in [Some(bo), None] {
        app.press("More");
        app.press("Players and event");
        app.press_the(Role::TextInput, "White");
        pause(&mut app);
        app.keys("Ctrl+z");
        app.press("Done");
        next.into_iter().for_each(|record| app.send(OpenRecord(record)));
    }
    assert_eq!(app.record().tag("First"), Some("Bo"));
}

/// In bytes. What egui lays out is what it tells a screen reader.
fn longest_text(app: &mut Harness) -> usize {
    let nodes = app.tree().nodes.into_iter();
    nodes.map(|(_, node)| node.label().or(node.value()).map_or(0, str::len)).max().unwrap()
}

#[test]
fn a_huge_comment_or_name_is_shown_in_part_and_kept_whole() {
    let huge = "word ".repeat(400_000) + "end";
    let mut record = Record::new(Setup::usual(Chess));
    record.notes_mut(Record::ROOT).comment = huge.clone();
    record.set_tag("First", &huge);
    let mut app = Harness::playing(None);
    app.send(OpenRecord(record));
    assert!(longest_text(&mut app) <= 2_000);
    app.press("The next part");
    assert!(app.find("Part 2 of 1001").is_some());
    let (comment_box, _) = app.find("Comment on the start").unwrap();
    app.request(Action::Focus, comment_box);
    app.settle();
    app.keys("Ctrl+a");
    app.write("gone ");
    for label in ["More", "Players and event", "Done"] {
        assert!(longest_text(&mut app) <= 2_000, "before {label}");
        app.press(label);
    }
    let expected = format!("{}gone {}", &huge[..2_000], &huge[4_000..]);
    assert!(app.record().notes(Record::ROOT).comment == expected);
    assert!(app.record().tag("First") == Some(&huge));
}
