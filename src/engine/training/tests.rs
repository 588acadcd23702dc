use super::samples::Sample;
use super::*;
use crate::engine::alphabeta::Term;
use crate::rules::{Game, Setup, Side};

const SETTINGS: FitSettings = FitSettings { epochs: 20, spread: 50.0, foresight: 0.9 };

fn check_same_evaluation<P: Position>(variant: Variant) {
    let (exact, rounded) = (fit::priors(P::TERMS), Weights::new(Term::priors(P::TERMS)));
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..5 {
        let mut game: Box<dyn Game> = Setup::usual(variant).validate().unwrap();
        while let Some(choice) = random.choice(game.legal_moves()) {
            let position = P::of(game.downcast().unwrap());
            let sign = if game.turn() == Side::First { 1 } else { -1 };
            let (trained, _) = fit::evaluate(&exact, &Sample::new(&position, 0.5));
            assert!((trained - (sign * rounded.evaluate(&position)) as f32).abs() < 3.0);
            game.play_unchecked(choice.mv);
        }
    }
}

#[test]
fn the_trainer_fits_the_function_that_the_search_uses() {
    check_same_evaluation::<ChessPosition>(Variant::Chess);
    check_same_evaluation::<XiangqiPosition>(Variant::Wxf);
}

#[test]
fn played_games_are_read_back_and_learned_from() {
    for game in [GameKind::Chess, GameKind::Xiangqi] {
        let trainer = trainer(game).unwrap();
        let mut players = [trainer.player(None).unwrap()];
        let settings = PlaySettings { variant: trainer.variant(), nodes: 200, seed: 7 };
        let played = PlayedGame::play(&mut players, 0, settings);
        assert_eq!(PlayedGame::read(&played.to_string()).as_ref(), Some(&played));

        // The game that is kept out is the one that is learned.
        let report = trainer.fit(&format!("{played}\n{played}"), SETTINGS).unwrap();
        assert!(report.errors[1] < report.errors[0]);
        assert!(trainer.player(Some(&report.weights)).is_ok());
    }
}

#[test]
fn bad_games_are_named() {
    let error = |games| trainer(GameKind::Chess).unwrap().fit(games, SETTINGS).err();
    assert_eq!(error(""), Some(TrainingError::TooFewPositions));
    for games in ["1-0 e2e4:5\n2-0 e2e4:5", "1-0 e2e4:5\n1-0 e2e5:5", "1-0\n1-0 e2e4:x"] {
        assert_eq!(error(games), Some(TrainingError::BadGame(2)));
    }
}
