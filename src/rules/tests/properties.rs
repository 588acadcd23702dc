//! What must hold in every position of seeded random games.

use std::collections::HashSet;

use fastrand::Rng;

use super::legal;
use crate::locale::Locale;
use crate::rules::{Cause, Game, GameKind, Move, Notation, Role, Setup, Strictness};

/// Calls `check` on each position of `games` random games in every variant.
fn in_random_positions(games: u64, mut check: impl FnMut(&mut Box<dyn Game>, &mut Rng)) {
    for &variant in GameKind::ALL.iter().flat_map(|kind| kind.variants()) {
        for seed in 0..games {
            let mut random = Rng::with_seed(seed);
            let size = variant.game().sizes().map(|_| random.u8(9..=12));
            let setup = Setup { size, ..Setup::usual(variant) }.shuffled(&mut random);
            let mut game = setup.validate().unwrap();
            while let Some(choice) = random.choice(game.legal_moves())
                && game.history().len() < 200
            {
                check(&mut game, &mut random);
                game.play(choice.mv, Strictness::FoulsAreRefused).unwrap();
            }
        }
    }
}

fn state(game: &dyn Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        (game.fen(), game.pieces().collect::<Vec<_>>(), game.turn(), game.move_number()),
        (game.moves(), game.outcome(), game.claim(), game.history().to_vec()),
    )
}

#[test]
fn undo_restores_the_state() {
    in_random_positions(8, |game, random| {
        let before = state(&**game);
        let mv = random.choice(game.legal_moves()).unwrap().mv;
        game.play_unchecked(mv);
        assert_ne!(state(&**game), before);
        assert_eq!(game.undo(), Some(mv));
        assert_eq!(state(&**game), before);
    });
}

#[test]
fn every_notation_reads_back_as_the_same_move() {
    in_random_positions(4, |game, _| {
        for choice in game.legal_moves() {
            for &notation in game.kind().notations().iter().chain(&[Notation::Coordinates]) {
                let written = game.write(choice.mv, notation);
                assert_eq!(
                    legal(&**game, &written),
                    Ok(choice.mv),
                    "{written} in {:?}",
                    game.fen()
                );
                assert_eq!(game.split_moves(&format!("1. {written}")).len(), 1, "{written}");
            }
        }
    });
}

#[test]
fn fen_reads_back_as_the_same_position() {
    in_random_positions(8, |game, _| {
        if let Some(fen) = game.fen() {
            let copy = Setup::from_fen(game.variant(), &fen).validate().unwrap();
            assert_eq!((copy.fen(), copy.moves()), (Some(fen), game.moves()));
        }
    });
}

/// Every stone and every step of the mover's pieces, with a queen where a pawn would need one.
fn attempts(game: &dyn Game) -> Vec<Move> {
    let points = || game.geometry().points();
    if game.kind().places_pieces() {
        return points().map(Move::Place).chain([Move::Pass]).collect();
    }
    (game.pieces().filter(|(_, piece)| piece.side == game.turn()))
        .flat_map(|(from, piece)| {
            points().map(move |to| {
                let promotes = piece.role == Role::Pawn && matches!(to.rank, 0 | 7);
                Move::Step { from, to, promotion: promotes.then_some(Role::Queen) }
            })
        })
        .collect()
}

#[test]
fn every_attempt_is_a_generated_move_or_has_a_reason() {
    let english = Locale::english();
    let mut causes = HashSet::new();
    in_random_positions(3, |game, _| {
        let mut accepted = HashSet::new();
        for attempt in attempts(&**game) {
            match game.judge(attempt, Strictness::FoulsAreRefused) {
                Ok(choice) => {
                    accepted.insert(choice.mv);
                    let ends = attempt.origin().zip(attempt.target());
                    assert!(ends.is_none_or(|(from, to)| game.premove_targets(from).contains(&to)));
                }
                Err(refusal) => {
                    // These are left when the explanation finds no fault with the step itself.
                    let unexplained = [
                        Cause::PromotionNeeded,
                        Cause::PromotionImpossible,
                        Cause::WrongKindOfMove,
                    ];
                    assert!(
                        !unexplained.contains(&refusal.cause),
                        "{attempt:?} in {:?}",
                        game.fen()
                    );
                    assert!(refusal.points.iter().all(|&point| game.geometry().contains(point)));
                    if causes.insert(refusal.cause) {
                        assert!(!english.refusal(&**game, game.turn(), &refusal).contains('{'));
                    }
                }
            }
        }
        let generated = game.legal_moves().into_iter().map(|choice| choice.mv);
        let generated =
            generated.filter(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
        assert_eq!(accepted, generated.collect(), "{:?}", game.fen());
    });
    assert!(causes.len() > 25, "the games met only {causes:?}");
}

fn mutated(text: &str, random: &mut Rng) -> String {
    let noise: Vec<char> = "kKpPrRnbqace019/ -+.=x前兵平九\u{0}é".chars().collect();
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..4) {
        let (at, other) = (random.usize(..characters.len()), random.usize(..characters.len()));
        match random.u8(..3) {
            0 => characters.swap(at, other),
            1 => characters.insert(at, *random.choice(&noise).unwrap()),
            _ => characters[at] = *random.choice(&noise).unwrap(),
        }
    }
    characters.into_iter().collect()
}

#[test]
fn damaged_text_is_refused_or_gives_a_playable_game() {
    let (mut accepted, mut refused) = (0, 0);
    in_random_positions(6, |game, random| {
        for _ in 0..8 {
            let notation = *random.choice(Notation::ALL).unwrap();
            let written = game.write(random.choice(game.legal_moves()).unwrap().mv, notation);
            if let Ok(mv) = legal(&**game, &mutated(&written, random)) {
                assert!(game.legal_moves().iter().any(|choice| choice.mv == mv));
            }
            let Some(fen) = game.fen() else { continue };
            match Setup::from_fen(game.variant(), &mutated(&fen, random)).validate() {
                Ok(mut game) => {
                    for choice in game.moves() {
                        game.play_unchecked(choice.mv);
                        assert_eq!(game.perft(1), game.moves().len() as u64);
                        game.undo();
                    }
                    accepted += 1;
                }
                Err(_) => refused += 1,
            }
        }
    });
    assert!(accepted > 100 && refused > 100, "{accepted} accepted, {refused} refused");
}
