//! Searches with tables.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::*;
use crate::engine::computer::SMALL;
use crate::engine::{Exact, Level, Limits, Opponent, Report, Score, TimeBudget, searcher};
use crate::rules::{GameKind, Setup};

fn search(game: &Chess, tables: &Tablebase, lines: usize) -> Report {
    let limits =
        Limits { depth: Some(4), lines, tables: Some(tables.clone()), ..Limits::default() };
    searcher(GameKind::Chess, SMALL).search(game, &limits, &AtomicBool::new(false), &mut |_| {})
}

fn best(fen: &str, tables: &Tablebase) -> (Option<Exact>, Score) {
    let report = search(&chess(fen, ""), tables, 1);
    (report.exact(&report.lines[0]), report.lines[0].score)
}

fn rook() -> TestTables {
    TestTables::new().wdl("KRvK", [WIN, LOSS]).dtz("KRvK", 21)
}

#[test]
fn the_quiet_plies_are_added_to_the_distance() {
    let folder = rook();
    let tables = folder.open().unwrap();
    let at = |turn, quiet| best(&format!("8/8/8/4k3/8/8/8/KR6 {turn} - - {quiet} 90"), &tables);
    assert_eq!(at('w', 76), (Some(Exact::Win), Score::Points(Exact::WIN_POINTS - 23)));
    assert_eq!(at('b', 77), (Some(Exact::Loss), Score::Points(22 - Exact::WIN_POINTS)));
    for (turn, quiet) in [('w', 78), ('b', 79), ('w', 120), ('b', 120)] {
        assert_eq!(at(turn, quiet), (Some(Exact::Draw), Score::Points(0)));
    }
}

#[test]
fn a_draw_that_can_be_claimed_is_no_loss() {
    let folder = rook().wdl("KRRvK", [WIN, LOSS]);
    let tables = folder.open().unwrap();
    let must_capture = |quiet| best(&format!("2K5/k2r4/8/2r5/8/8/8/8 w - - {quiet} 90"), &tables).0;
    assert_eq!([99, 100].map(must_capture), [Some(Exact::Loss), Some(Exact::Draw)]);
}

#[test]
fn each_line_has_its_result_and_a_mate_comes_first() {
    let (folder, game) = (rook(), chess("k7/7R/1K6/8/8/8/8/8 w - - 0 1", ""));
    let report = search(&game, &folder.open().unwrap(), 99);
    assert_eq!(report.lines.len(), game.moves().len());
    assert_eq!(report.lines[0].score, Score::Mate(1));
    assert!(report.lines.is_sorted_by_key(|line| -line.score.points()));
    assert!(report.lines.iter().all(|line| report.exact(line).is_some()));

    let game = chess("8/8/8/4k3/8/8/8/K2R4 w - - 0 1", "");
    let report = search(&game, &folder.open().unwrap(), 99);
    let drawn = report.lines.iter().filter(|line| report.exact(line) == Some(Exact::Draw));
    let mut drawn: Vec<_> = drawn.map(|line| game.geometry().write(line.moves[0])).collect();
    drawn.sort();
    assert_eq!(drawn, ["d1d4", "d1d5", "d1d6"]);
}

#[test]
fn the_tree_finds_the_way_into_the_tables() {
    let fen = "7k/8/8/8/n7/8/8/R1K5 w - - 99 90";
    let won = rook();
    let win = Score::Points(Exact::WIN_POINTS - 1);
    assert_eq!(best(fen, &won.open().unwrap()), (Some(Exact::Win), win));
    let cursed = TestTables::new().wdl("KRvK", [CURSED_WIN, BLESSED_LOSS]);
    assert_eq!(best(fen, &cursed.open().unwrap()).1, Score::Points(0));
}

#[test]
fn no_result_is_claimed_with_castling_rights_or_without_distances() {
    let (both, wdl_only) = (rook(), TestTables::new().wdl("KRvK", [WIN, LOSS]));
    assert_eq!(best("8/8/8/4k3/8/8/8/R3K3 w Q - 0 1", &both.open().unwrap()).0, None);
    let tables = wdl_only.open().unwrap();
    assert_eq!(best("8/8/8/4k3/8/8/8/R3K3 w - - 9 9", &tables).0, None);
    assert_eq!(best("8/8/8/4k3/3R4/8/8/4K3 b - - 9 9", &tables).0, Some(Exact::Draw));
}

#[test]
fn a_large_table_is_checked_before_its_first_use() {
    let fen = "8/8/8/4k3/8/8/8/KRBN4 w - - 0 1";
    let large = || {
        let won = |folder: TestTables, name| folder.wdl(name, [WIN, LOSS]);
        ["KRBNvK", "KRBvK", "KRNvK", "KBNvK"]
            .into_iter()
            .fold(TestTables::new(), won)
            .dtz("KRBNvK", 9)
    };
    let folder = large();
    assert_eq!(best(fen, &folder.open().unwrap()).0, Some(Exact::Win));
    for name in ["KRBNvK.rtbw", "KRBNvK.rtbz"] {
        let folder = large();
        folder.damage(name, 13);
        let tables = folder.open().unwrap();
        assert_eq!(best(fen, &tables).0, None);
        assert_eq!(tables.take_errors(), [TablebaseError::Damaged(folder.path(name))]);
    }
}

#[test]
fn tables_are_given_up_when_one_changes() {
    let (folder, fen) = (rook(), "8/8/8/4k3/8/8/8/KR6 w - - 0 1");
    let tables = folder.open().unwrap();
    assert_eq!(best(fen, &tables).0, Some(Exact::Win));
    // Windows lets no file be changed while it is mapped.
    assert_eq!(best(fen, &rook().open().unwrap()).0, Some(Exact::Win));
    folder.write("KRvK.rtbw", &[]);
    assert_eq!(best(fen, &tables).0, None);
    assert_eq!(tables.take_errors(), [TablebaseError::Changed(folder.path("KRvK.rtbw"))]);
}

#[test]
fn only_full_strength_plays_by_the_tables() {
    let folder = TestTables::new().wdl("KRvK", [DRAW, DRAW]);
    let game = chess("8/8/8/4k3/8/8/8/KR6 w - - 0 60", "");
    for (level, sees_a_draw) in [(Level::new(4).unwrap(), false), (Level::STRONGEST, true)] {
        let mut player = Opponent::Level(level).start(Variant::Chess, &[]).unwrap();
        player.use_tables(folder.open().ok());
        let time = TimeBudget::for_move(Duration::from_millis(50));
        player.choose(&Setup::usual(Variant::Chess), &game, time, &AtomicBool::new(false)).unwrap();
        assert_eq!(player.last_score() == Some(Score::Points(0)), sees_a_draw);
        assert_eq!(player.accepts_draw(&game, game.turn()), sees_a_draw);
    }
}
