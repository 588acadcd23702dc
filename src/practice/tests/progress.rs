use tempfile::TempDir;

use super::*;
use crate::library::{Played, Score};
use crate::practice::Success::{GivenUp, Helped, Unaided};
use crate::practice::{Change, Day, Mistake, Progress, Unusable, suggested_level};
use crate::rules::GameKind::{Chess, Gomoku};

const SAMPLE: &str = include_str!("../../../tests/samples/progress-1.ron");

fn mistake() -> Mistake {
    let game = chess("e4 e5 Bc4 Nc6 Qh5");
    Mistake::new(&*game, &judged(&*game, "Nf6", "g6", 0), Day(100)).unwrap()
}

#[test]
fn the_grade_follows_runs_of_first_tries() {
    let mut progress = Progress::default();
    let mut note = |id: &str, grade, success| {
        progress.apply(&Change::Puzzle { kind: Chess, id: id.to_owned(), grade, success });
        progress.puzzles(Chess).grade
    };
    assert_eq!([note("a", 1, GivenUp), note("b", 1, Helped)], [1, 1]);
    assert_eq!([note("c", 1, Unaided), note("d", 1, Unaided)], [1, 1]);
    assert_eq!([note("a", 1, Unaided), note("e", 1, Unaided)], [1, 2]);
    assert_eq!([note("f", 2, Helped), note("g", 5, GivenUp), note("h", 2, GivenUp)], [2, 2, 1]);
    let solved = &progress.puzzles(Chess).solved;
    assert_eq!(solved.iter().collect::<Vec<_>>(), ["a", "b", "c", "d", "e", "f"]);
    assert!(progress.puzzles(Gomoku).solved.is_empty());
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved_twice_running() {
    let mut progress = Progress::default();
    progress.apply(&Change::Mistakes(vec![mistake(), mistake()]));
    let mut days = Vec::new();
    for success in [GivenUp, Unaided, Helped, Unaided, Unaided] {
        let [due] = progress.mistakes(Chess)[..] else { panic!("{progress:?}") };
        let practised = Change::Practised { id: due.id(), success, today: due.due };
        days.push(due.due.0);
        progress.apply(&practised);
        // Doing it again before it is due counts for nothing.
        progress.apply(&practised);
    }
    assert_eq!(days, [100, 101, 103, 107, 115]);
    progress.apply(&Change::Mistakes(vec![mistake()]));
    assert!(progress.mistakes(Chess).is_empty());
}

#[test]
fn a_file_of_version_1_is_read_and_loses_nothing_when_written() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("progress.ron");
    std::fs::write(&path, SAMPLE).unwrap();
    let mut progress = Progress::update(&path, &[]).unwrap();
    assert!(progress.lessons.contains("chess-1-rules/rook"));
    assert_eq!((progress.puzzles(Chess).grade, progress.puzzles(Chess).solved.len()), (2, 2));
    assert_eq!(progress.mistakes(Chess), [&mistake()]);
    assert_eq!(progress.mistakes(Gomoku)[0].task().unwrap().start.geometry().files, 13);

    let change = Change::Lesson("new".to_owned());
    progress.apply(&change);
    Progress::update(&path, &[change]).unwrap();
    assert_eq!(Progress::update(&path, &[]), Ok(progress));
}

#[test]
fn two_copies_that_save_at_once_lose_nothing() {
    let home = TempDir::new().unwrap();
    let path = &home.path().join("new folder/progress.ron");
    std::thread::scope(|scope| {
        for copy in 0..2 {
            scope.spawn(move || {
                for lesson in 0..15 {
                    Progress::update(path, &[Change::Lesson(format!("{copy}/{lesson}"))]).unwrap();
                }
            });
        }
    });
    assert_eq!(Progress::update(path, &[]).unwrap().lessons.len(), 30);
}

#[test]
fn a_damaged_or_newer_file_is_never_overwritten() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("progress.ron");
    let newer = SAMPLE.replace("version: 1", "version: 2, streaks: []");
    for text in [&newer, &SAMPLE[..SAMPLE.len() / 2], ""] {
        std::fs::write(&path, text).unwrap();
        let fault = Progress::update(&path, &[Change::Lesson("new".to_owned())]).unwrap_err();
        assert_eq!(fault == Unusable::Newer(2), text == newer, "{fault}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_mistake_that_does_not_replay_is_kept_but_not_offered() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("progress.ron");
    std::fs::write(&path, SAMPLE.replace("g7g6", "g7g1")).unwrap();
    let progress = Progress::update(&path, &[Change::Lesson("new".to_owned())]).unwrap();
    assert_eq!((progress.lessons.len(), progress.mistakes(Gomoku).len()), (3, 1));
    assert!(progress.mistakes(Chess).is_empty());

    let reviewed_again = Progress::update(&path, &[Change::Mistakes(vec![mistake()])]).unwrap();
    assert_eq!(reviewed_again.mistakes(Chess), [&mistake()]);
    assert!(std::fs::read_to_string(&path).unwrap().contains("g7g1"));
}

#[test]
fn the_suggested_level_follows_the_latest_games() {
    let suggest = |games: &str| {
        let played = games.split_whitespace().map(|game| {
            let (score, level) = game.split_at(1);
            let score = *Score::ALL.iter().find(|one| one.key().starts_with(score)).unwrap();
            Played { level: level.parse().unwrap(), score }
        });
        suggested_level(&played.collect::<Vec<_>>()).map(|level| level.number())
    };
    let cases = [
        ("", None),
        ("w3", Some(3)),
        ("w3 d3 w3", Some(4)),
        ("w3 l3 w3", Some(3)),
        ("l3 l3 w2 w2", Some(2)),
        ("w3 l4 l4 w3 w3", Some(3)),
        ("w5 w5 w5 w5 l5 l5 l5 l5", Some(6)),
        ("l1 l1", Some(1)),
        ("w10 w10", Some(10)),
    ];
    assert_eq!(cases.map(|(games, _)| (games, suggest(games))), cases);
}
