//! The search's view of each game agrees with the rules.

use super::super::{Action, PieceEvaluator, Position};
use super::*;
use crate::engine::chess::ChessPosition;
use crate::engine::evaluator::{Evaluator, afresh};
use crate::engine::network::tests::random_numbers;
use crate::engine::network::{Instructions, Network};
use crate::engine::xiangqi::XiangqiPosition;

fn actions(position: &impl Position, noisy: bool) -> Vec<Action> {
    let mut actions = Vec::new();
    position.generate(noisy, |action, kind| {
        assert_eq!(kind, position.mover(action));
        actions.push(action);
    });
    actions
}

/// The same position with the colours exchanged.
fn flipped(fen: &str) -> String {
    let fields: Vec<&str> = fen.split(' ').collect();
    let swap = |c: char| {
        if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() }
    };
    let board: String =
        fields[0].rsplit('/').collect::<Vec<_>>().join("/").chars().map(swap).collect();
    let rights: String = fields[2].chars().map(swap).collect();
    format!("{board} {} {rights} - 0 1", if fields[1] == "w" { "b" } else { "w" })
}

fn check_random_games<P: Position>(variant: Variant) {
    let network = Network::new(P::LAYOUT, &random_numbers(P::LAYOUT, 40));
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..12 {
        let mut game: P::Game = start(variant, seed).downcast().cloned().unwrap();
        let mut position = P::of(&game);
        let mut kept = PieceEvaluator::new(network.as_ref(), Instructions::fastest(), &position);
        while game.outcome().is_none() {
            let mirror = super::game(variant, &flipped(&game.fen().unwrap()), "");
            let mirror = P::of(mirror.downcast().unwrap());
            let fresh = afresh::<PieceEvaluator<P>>(network.as_ref(), &mirror);
            assert_eq!(kept.evaluate(&position), fresh, "{:?}", game.fen());

            let (noisy, quiet) = (actions(&position, true), actions(&position, false));
            assert!(noisy.iter().all(|&action| position.gain(action) > 0));
            assert!(quiet.iter().all(|&action| position.gain(action) == 0));
            let (all, moves) = ([noisy, quiet].concat(), game.moves());
            assert_eq!(all.len(), moves.len());
            for &action in &all {
                assert!(position.is_legal(action));
                assert!(moves.iter().any(|choice| choice.mv == P::move_of(&game, action)));
            }

            let action = all[random.usize(..all.len())];
            game.play_unchecked(P::move_of(&game, action));
            position = position.after(action);
            assert_eq!(position.key(), P::of(&game).key());
            assert_eq!(position.quiet_plies(), P::of(&game).quiet_plies());
            assert_eq!(position.in_check(), game.checked_king().is_some());
        }
    }
}

#[test]
fn moves_match_the_rules_and_an_updated_evaluation_equals_the_other_colours_fresh_one() {
    check_random_games::<ChessPosition>(Variant::Chess);
    check_random_games::<ChessPosition>(Variant::Chess960);
    check_random_games::<XiangqiPosition>(Variant::Wxf);
}

fn assert_exchange<P: Position>(variant: Variant, fen: &str, mv: &str, value: i32) {
    let game = game(variant, fen, "");
    let (wanted, game) = (game.read(mv).unwrap(), game.downcast().unwrap());
    let position = P::of(game);
    let mut captures = actions(&position, true).into_iter();
    let action = captures.find(|&action| P::move_of(game, action) == wanted).unwrap();
    assert!(position.wins_at_least(action, value) && !position.wins_at_least(action, value + 1));
}

#[test]
fn an_exchange_counts_pieces_that_join_from_behind() {
    let chess = |fen, value| assert_exchange::<ChessPosition>(Variant::Chess, fen, "d2d5", value);
    chess("3r3k/8/8/3p4/8/8/3R4/7K w - - 0 1", 100 - 530);
    chess("3r3k/8/8/3p4/8/8/3R4/3R3K w - - 0 1", 100);

    let xiangqi = |fen, value| assert_exchange::<XiangqiPosition>(Variant::Wxf, fen, "a1a5", value);
    xiangqi("c3k4/9/9/9/n8/9/9/9/R8/3K5 w", 420);
    xiangqi("c3k4/9/b8/9/n8/9/9/9/R8/3K5 w", 420 - 950);
}

#[test]
fn the_fixed_weights_give_every_term_in_order() {
    fn check<P: Position>() {
        let given = P::WEIGHTS.lines().map(|line| {
            let (name, pairs) = line.split_once(' ').unwrap();
            (name, pairs.split(' ').count())
        });
        assert!(given.eq(P::TERMS.iter().map(|term| (term.name, term.length))));
    }
    check::<ChessPosition>();
    check::<XiangqiPosition>();
}
