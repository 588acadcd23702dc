use std::fs;
use std::path::Path;

use super::fit::Learner;
use super::packed::{PackedGame, Ply, Source};
use super::samples::{Sample, Targets, expectation};
use super::*;
use crate::engine::alphabeta::{Action, Evaluator, Model, Position};
use crate::engine::usual_game;
use crate::rules::Side;

fn start<P: Position>(variant: Variant) -> P {
    P::of(usual_game(variant).downcast().unwrap())
}

/// The positions of a random game, whose targets favour having the first side.
fn samples<P: Position>(variant: Variant) -> Vec<Sample<P>> {
    let (mut random, mut game) = (fastrand::Rng::with_seed(2), usual_game(variant));
    let next = || {
        game.play_unchecked(random.choice(game.legal_moves())?.mv);
        let target = if game.turn() == Side::First { 0.8 } else { 0.2 };
        Some(Sample { position: P::of(game.downcast().unwrap()), target })
    };
    std::iter::from_fn(next).take(40).collect()
}

fn check_learning<P: Position>(variant: Variant) {
    let samples = samples::<P>(variant);
    let mut learner = Learner::new::<P>(32, &mut fastrand::Rng::with_seed(1));
    for _ in 0..30 {
        learner.learn(&samples, 200.0, 0.0, 1.0);
    }
    let model = Model::new::<P>(Some(learner.network::<P>()));
    let points = |model: &Model| -> Vec<f32> {
        let mut evaluator = Evaluator::new(model);
        samples.iter().map(|sample| evaluator.evaluate(&sample.position) as f32).collect()
    };
    let error = |model: &Model| -> f32 {
        let pairs = points(model).into_iter().zip(&samples);
        pairs.map(|(points, sample)| (expectation(points, 200.0) - sample.target).powi(2)).sum()
    };
    assert!(error(&model) < error(&Model::new::<P>(None)) / 2.0);

    for (rounded, sample) in points(&model).into_iter().zip(&samples) {
        let (exact, _) = learner.forward(&sample.position, false);
        assert!((exact - rounded).abs() < 25.0, "{exact} became {rounded}");
    }
}

#[test]
fn the_trainer_fits_the_function_that_the_search_uses() {
    check_learning::<ChessPosition>(Variant::Chess);
    check_learning::<XiangqiPosition>(Variant::Wxf);
}

/// 1. e4 d5 2. exd5 Qxd5 3. Nc3, of which the first move is not scored.
fn scandinavian(source: Source) -> PackedGame {
    let plies = [
        (12, 28, None),
        (51, 35, Some(40)),
        (28, 35, Some(0)),
        (59, 35, Some(0)),
        (1, 18, Some(-60)),
    ];
    let ply = |(from, to, score)| Ply { action: Action::new(from, to, 0), score };
    PackedGame { source, plies: plies.map(ply).into() }
}

#[test]
fn a_file_cut_anywhere_gives_its_whole_games() {
    let games = [Source::SelfPlay(Some(Side::Second)), Source::Teacher].map(scandinavian);
    let bytes = games.each_ref().map(PackedGame::write).concat();
    assert_eq!(bytes.len(), 48);
    for length in 0..=48 {
        let whole = length / 24;
        assert_eq!(
            PackedGame::read_all(&bytes[..length]),
            Some((games[..whole].into(), 24 * whole))
        );
    }
}

#[test]
fn only_quiet_scored_positions_are_learned_and_for_the_mover() {
    let game = scandinavian(Source::SelfPlay(Some(Side::First)));
    let targets = Targets::new(start::<ChessPosition>(Variant::Chess), &[], 0.5);
    let found: Vec<f32> = targets.samples(&game).map(|sample| sample.target).collect();
    let last = 0.5 * expectation(-60.0, 200.0) + 0.5;
    let first = 0.5 * expectation(40.0, 200.0) + 0.25 * 0.5 + 0.125 * 0.5 + 0.125 * last;
    assert_eq!(found.len(), 2);
    assert!((found[0] - (1.0 - first)).abs() < 1e-6 && (found[1] - last).abs() < 1e-6);
}

fn plan(folder: &Path) -> Plan {
    Plan {
        folder: folder.to_owned(),
        games: 3,
        nodes: 1,
        teacher: None,
        seed: 0,
        fit: FitSettings { width: 32, epochs: 1, decay: 0.0, lambda: 0.8 },
        match_games: 2,
        match_nodes: 1,
    }
}

fn run(game: GameKind, plan: &Plan) -> Result<String, TrainingError> {
    next_generation(game, plan, &mut |_| {})
}

#[test]
fn a_generation_that_was_stopped_ends_as_if_it_had_not_been() {
    for game in [GameKind::Chess, GameKind::Xiangqi] {
        let [whole, stopped] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let result = run(game, &plan(whole.path())).unwrap();
        let read = |folder: &Path, name: &str| fs::read(folder.join(name)).unwrap();
        let games = read(whole.path(), "1.games");
        fs::write(stopped.path().join("1.games"), &games[..games.len() - 7]).unwrap();
        assert_eq!(run(game, &plan(stopped.path())).unwrap(), result);
        for name in ["1.games", "1.network", "1.match", "1.result"] {
            assert!(read(whole.path(), name) == read(stopped.path(), name), "{name}");
        }

        assert!(run(game, &plan(whole.path())).unwrap().starts_with("generation 2: "));
        assert!(read(whole.path(), "2.games") != games);
    }
}

#[test]
fn files_of_another_kind_are_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (plan, path) = (plan(folder.path()), folder.path().join("1.games"));
    for bytes in [scandinavian(Source::Teacher).write(), b"1-0 e2e4:5".into()] {
        fs::write(&path, &bytes).unwrap();
        let failure = run(GameKind::Xiangqi, &plan);
        assert!(matches!(failure, Err(TrainingError::BadGames(named)) if named == path));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    fs::write(folder.path().join("best.network"), "weights").unwrap();
    assert!(matches!(run(GameKind::Chess, &plan), Err(TrainingError::BadNetwork(_))));
}

#[cfg(unix)]
#[test]
fn a_teacher_gives_its_last_score_or_a_failure() {
    use super::games::Chooser;
    use crate::engine::Score;

    let ask = |answer: &str| {
        let script = format!("while read line; do case $line in go*) {answer};; esac; done");
        let mut command = std::process::Command::new("sh");
        let mut teacher = teacher::Teacher::start(command.args(["-c", &script]), 2)?;
        teacher.choose(&*usual_game(Variant::Chess))
    };
    let e4 = usual_game(Variant::Chess).read("e4").unwrap();
    let good = "echo info score cp 9; echo info depth 2 score mate -3 pv e2e4; echo bestmove e2e4";
    assert_eq!(ask(good).unwrap(), Some((e4, Score::Mate(-3))));
    for bad in ["exit", "echo bestmove e2e4", "echo info score cp 9; echo bestmove e2e5"] {
        assert!(matches!(ask(bad), Err(TrainingError::Teacher(_))), "{bad}");
    }
}
