use super::*;
use crate::engine::{Score, Style, Weakening};
use crate::rules::{Ending, Side};

fn score(game: &dyn Game) -> Score {
    think(game, &nodes(20_000)).lines[0].score
}

fn points(game: &dyn Game) -> i32 {
    match score(game) {
        Score::Points(points) => points,
        mate => panic!("{mate:?}"),
    }
}

fn assert_legal(game: &dyn Game, report: &Report) {
    assert!(!report.lines.is_empty());
    for line in &report.lines {
        let mut game = game.boxed_clone();
        for &mv in &line.moves {
            assert!(
                game.moves().iter().any(|choice| choice.mv == mv),
                "{mv:?} in {:?}",
                game.fen()
            );
            game.play_unchecked(mv);
        }
    }
}

/// Plays the game out, with `limits` by side.
fn play_out(mut game: Box<dyn Game>, limits: [&Limits; 2]) -> Box<dyn Game> {
    let mut searcher = searcher(game.variant(), SMALL);
    while game.outcome().is_none() && game.claim().is_none() {
        let report = ask(&mut *searcher, &*game, limits[game.turn() as usize]);
        assert_legal(&*game, &report);
        game.play_unchecked(report.lines[0].moves[0]);
    }
    game
}

#[test]
fn mates_are_counted_in_moves_for_either_side() {
    let ladder = "8/7k/R7/1R6/8/8/8/K7 w - - 0 1";
    assert_eq!(score(&*game(Variant::Chess, ladder, "")), Score::Mate(2));
    assert_eq!(score(&*game(Variant::Chess, ladder, "Rb7+")), Score::Mate(-1));
    assert!(think(&*game(Variant::Chess, ladder, "Rb7+ Kg8 Ra8#"), &nodes(1)).lines.is_empty());
}

#[test]
fn stalemate_draws_in_chess_and_wins_in_xiangqi() {
    let chess = game(Variant::Chess, "8/1P6/8/8/8/8/8/k1K5 w - - 0 1", "");
    assert!(matches!(score(&*chess), Score::Mate(1..)));
    assert_eq!(
        best(&*game(Variant::Chess, "8/5P1k/5K2/8/8/8/8/8 w - - 0 1", ""), &nodes(20_000)),
        "f7f8r"
    );

    let xiangqi = game(Variant::Wxf, "3k5/1P7/9/9/9/9/9/9/9/4K4 w", "");
    assert_eq!(score(&*xiangqi), Score::Mate(1));
}

#[test]
fn the_loser_takes_a_third_repetition_or_the_move_limit() {
    let fen = |plies| format!("6nk/8/8/8/8/8/2Q5/KR6 w - - {plies} 80");
    let repeated = game(Variant::Chess, &fen(0), "Rc1 Nf6 Rb1 Ng8 Rc1 Nf6 Rb1");
    assert_eq!(best(&*repeated, &nodes(5_000)), "f6g8");
    assert!(points(&*repeated).abs() <= 1);
    assert_eq!(points(&*game(Variant::Chess, &fen(99), "")), 0);
}

#[test]
fn perpetual_check_is_given_up_though_it_would_save_a_lost_game() {
    let checks = "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8";
    let game = game(Variant::Wxf, "4k4/R8/9/9/9/7rr/9/9/9/3K5 w", checks);
    let report = think(&*game, &Limits { depth: Some(1), ..Limits::default() });
    assert_eq!(game.geometry().write(report.lines[0].moves[0]), "e8e9");
    assert!(matches!(report.lines[0].score, Score::Points(9_000..)));
}

#[test]
fn a_chase_is_not_repeated_to_the_end() {
    let chase = "a7b7 c7c5 b7b5 c5c7 b5b7 c7c5 b7b5 c5c7";
    let game = game(Variant::Wxf, "4k4/9/R1c6/9/9/9/9/9/9/3K5 w", chase);
    let last = game.read("b5b7").unwrap();
    let report = think(&*game, &Limits { only: vec![last], ..nodes(2_000) });
    assert!(matches!(report.lines[0].score, Score::Points(..-9_000)), "{report:?}");
    assert_ne!(best(&*game, &nodes(2_000)), "b5b7");
}

#[test]
fn a_mate_by_the_facing_general_is_not_pruned_as_a_losing_capture() {
    let fen = "3akab2/6r2/4b3n/p1n2P1Rp/3Rp4/4C3P/P3P4/r3C4/4A4/1c2KA3 b";
    let game = game(Variant::Wxf, fen, "e5e4 e2e4 f9e8 h6h7 g8g3 e0d0");
    let limits =
        Limits { only: vec![game.read("g3e3").unwrap()], depth: Some(3), ..Limits::default() };
    assert_eq!(think(&*game, &limits).lines[0].score, Score::Mate(-1));
}

#[test]
fn bold_pruning_gives_way_to_the_search_for_a_mate() {
    let game = game(Variant::Wxf, "2bakab2/9/4c4/p3p3p/9/9/P3P3P/1C2C1N2/9/R1BAKAB1R w", "");
    let search = |style| {
        let mut searcher = crate::engine::styled_searcher(game.kind(), SMALL, style);
        let report = ask(&mut *searcher, &*game, &nodes(20_000));
        (report.lines, report.depth)
    };
    assert_eq!(search(Style::Bold), search(Style::Careful));
}

#[test]
fn a_bare_king_is_mated() {
    for (variant, fen) in [
        (Variant::Chess, "8/8/8/4k3/8/8/8/KQ6 w - - 0 1"),
        (Variant::Chess, "8/8/8/4k3/8/8/8/KR6 w - - 0 1"),
        (Variant::Wxf, "3aka3/9/9/9/9/9/9/9/9/R2K5 w"),
    ] {
        let outcome = play_out(game(variant, fen, ""), [&nodes(8_000); 2]).outcome().expect(fen);
        assert!(matches!(outcome.ending, Ending::Checkmate | Ending::Stalemate), "{fen}");
        assert_eq!(outcome.winner, Some(Side::First));
    }
}

#[test]
fn a_node_limit_gives_the_same_search_again() {
    for variant in VARIANTS {
        let (game, mut searcher) = (start(variant, 3), searcher(variant, SMALL));
        let first = ask(&mut *searcher, &*game, &nodes(10_000));
        searcher.forget();
        let second = ask(&mut *searcher, &*game, &nodes(10_000));
        assert_eq!((first.lines, first.nodes), (second.lines, second.nodes));
        assert_eq!(first.nodes, 10_000);
    }
}

#[test]
fn several_lines_are_different_and_in_order() {
    for variant in VARIANTS {
        let game = start(variant, 4);
        let mut searcher = searcher(variant, Resources { threads: 3, ..SMALL });
        let limits = Limits { lines: 500, depth: Some(4), ..Limits::default() };
        let report = ask(&mut *searcher, &*game, &limits);
        assert_legal(&*game, &report);
        assert_eq!(report.lines.len(), game.moves().len());
        assert!(
            game.moves()
                .iter()
                .all(|choice| report.lines.iter().any(|line| line.moves[0] == choice.mv))
        );
        assert!(report.lines.is_sorted_by(|a, b| {
            matches!((a.score, b.score), (Score::Points(a), Score::Points(b)) if a >= b)
        }));
    }
}

#[test]
fn a_search_stopped_at_once_still_has_a_move() {
    let crowded = game(Variant::Chess, "k7/pp6/qqqq1qqq/3q4/4Q3/QQQ1QQQQ/6PP/7K w - - 0 1", "");
    for game in VARIANTS.map(|variant| start(variant, 5)).into_iter().chain([crowded]) {
        let mut searcher = searcher(game.variant(), Resources { threads: 2, ..SMALL });
        let report =
            searcher.search(&*game, &Limits::default(), &AtomicBool::new(true), &mut |_| {});
        assert_legal(&*game, &report);
    }
}

fn beginner(blindness: f32, seed: u64) -> Limits {
    Limits {
        depth: Some(1),
        weakening: Weakening { noise: 30, blindness, seed },
        ..Limits::default()
    }
}

#[test]
fn a_knight_taking_backwards_is_overlooked_more_often_than_a_pawn() {
    let grabs = |fen: &str, blindness: f32| {
        let game = game(Variant::Chess, fen, "");
        (0..100).filter(|&seed| best(&*game, &beginner(blindness, seed)) == "d1d5").count()
    };
    let (pawn, knight) =
        ("5r1k/6pp/4p3/3n4/8/8/6PP/3Q2K1 w - - 0 1", "5r1k/6pp/8/3n4/1n6/8/6PP/3Q2K1 w - - 0 1");
    assert_eq!(grabs(pawn, 0.0) + grabs(knight, 0.0), 0);
    assert!((15..45).contains(&grabs(pawn, 1.0)));
    assert!(grabs(knight, 1.0) > 50);
}

#[test]
fn clear_sight_beats_poor_sight_at_the_same_depth() {
    for variant in VARIANTS {
        let seeing = Limits { depth: Some(2), ..Limits::default() };
        let wins = (0..6).filter(|&seed| {
            let blind = Limits { depth: Some(2), ..beginner(1.0, seed) };
            let outcome = play_out(start(variant, seed), [&blind, &seeing]).outcome();
            outcome.is_some_and(|outcome| outcome.winner == Some(Side::Second))
        });
        assert!(wins.count() >= 5);
    }
}
