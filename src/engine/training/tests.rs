use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::adam::Stride;
use super::fit::Learner;
use super::layers::Layers;
use super::packed::Source;
use super::targets::{Targets, expectation};
use super::*;
use crate::engine::alphabeta::{Action, PieceEvaluator, Position};
use crate::engine::chess::ChessPosition;
use crate::engine::evaluator::afresh;
use crate::engine::gomoku::Stones;
use crate::engine::xiangqi::XiangqiPosition;
use crate::engine::{Limits, usual_game};
use crate::rules::{Side, Variant};

fn chess() -> Pieces<ChessPosition> {
    Pieces::new(Variant::Chess)
}

/// A learner that has gone over the examples for long enough to halve its losses.
fn taught<T: Trainable>(examples: &Examples) -> Learner {
    let layers = Layers::new::<T>(96, examples, &mut fastrand::Rng::with_seed(1));
    let mut learner = Learner::new(layers, 200.0);
    let before = learner.study(examples, None);
    for _ in 0..40 {
        learner.study(examples, Some(Stride { rate: 0.004, decay: 0.0 }));
    }
    let after = learner.study(examples, None);
    assert!(after.value.0 < before.value.0 / 2.0 && after.choice.0 <= before.choice.0 / 2.0);
    learner
}

fn check_learning<P: Position>(variant: Variant) {
    let mut examples = Examples::default();
    let (mut random, mut game) = (fastrand::Rng::with_seed(2), usual_game(variant));
    let next = || {
        game.play_unchecked(random.choice(game.legal_moves())?.mv);
        Some(P::of(game.downcast().unwrap()))
    };
    let positions: Vec<P> = std::iter::from_fn(next).take(40).collect();
    positions.iter().for_each(|position| Pieces::add_position(position, 0.8, false, &mut examples));

    let mut learner = taught::<Pieces<P>>(&examples);
    let network = learner.layers.quantised();
    let value = |network, position| afresh::<PieceEvaluator<P>>(network, position) as f32;
    let (mut rounding, mut learned) = (0.0, 0.0);
    for (position, example) in positions.iter().zip(&examples.list) {
        learner.forward(&examples, example);
        let Goal::Value { shares, .. } = example.goal else { panic!("a position has a value") };
        let lead: f32 = learner.points.iter().sum();
        let exact = lead * shares[usize::from(lead <= 0.0)];
        rounding += (exact - value(Some(&network), position)).abs();
        learned += (exact - value(None, position)).abs();
    }
    assert!(rounding < learned / 8.0, "rounding changes {rounding} of {learned} points");
}

#[test]
fn the_trainer_fits_the_function_that_the_search_uses() {
    check_learning::<ChessPosition>(Variant::Chess);
    check_learning::<XiangqiPosition>(Variant::Wxf);
}

#[test]
fn a_fit_begins_with_the_very_network_that_it_is_given() {
    fn check<T: Trainable>() {
        let shipped = Network::shipped(T::LAYOUT, T::NETWORK).unwrap();
        let layers = Layers::starting_from::<T>(&shipped, &Examples::default());
        assert!(layers.quantised().write() == shipped.write());
    }
    check::<Pieces<ChessPosition>>();
    check::<Pieces<XiangqiPosition>>();
    check::<Stones>();
}

#[test]
fn a_gomoku_network_learns_to_play_the_moves_that_it_is_shown() {
    let setup = Setup::usual(Variant::Freestyle);
    let mut game = setup.validate().unwrap();
    let moves = ["h8", "h9", "i10", "g8", "g9", "i7", "f7"].map(|text| game.read(text).unwrap());
    let plies = moves.map(|mv| Ply::Best(Stones::pack(&*game, mv), 0));
    let mut examples = Examples::default();
    Stones.add_examples(
        &PackedGame::new(&setup, Source::SelfPlay(None), &plies),
        &[0.9; 7],
        &mut examples,
    );
    assert!(examples.list.iter().any(|example| matches!(example.goal, Goal::Choice { .. })));

    let network = Arc::new(taught::<Stones>(&examples).layers.quantised());
    moves[..5].iter().for_each(|&mv| game.play_unchecked(mv));
    // A search that is stopped at once goes by the promises, and scores by the evaluation.
    let limits = Limits { nodes: Some(1), ..Limits::default() };
    let look =
        |network| Stones::searcher(network).best_line(&*game, &limits, &AtomicBool::new(false));
    let (plain, learned) = (look(None).unwrap(), look(Some(network)).unwrap());
    assert!(plain.moves[0] != moves[5] && learned.moves[0] == moves[5]);
    let chance = expectation(learned.score.points() as f32, 200.0);
    assert!((chance - 0.1).abs() < 0.06, "{chance}");
}

/// 1. e4 d5 2. exd5 Qxd5 3. Nc3, of which the first move is not scored.
fn scandinavian(source: Source) -> PackedGame {
    let plies = [(51, 35, 40), (28, 35, 0), (59, 35, 0), (1, 18, -60)];
    let plies = plies.map(|(from, to, score)| Ply::Best(Action::new(from, to, 0).0, score));
    let plies = [&[Ply::Unscored(Action::new(12, 28, 0).0)], &plies[..]].concat();
    PackedGame::new(&Setup::usual(Variant::Chess), source, &plies)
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
fn a_packed_game_keeps_its_rule_its_board_and_each_kind_of_ply() {
    let setup = Setup { size: Some(20), ..Setup::usual(Variant::Caro) };
    let plies =
        [Ply::Unscored(1), Ply::Best(2, -3_000), Ply::Best(3, 3_000), Ply::Branch(4, -3_000)];
    let (games, _) =
        PackedGame::read_all(&PackedGame::new(&setup, Source::Teacher, &plies).write()).unwrap();
    assert_eq!(games[0].setup(GameKind::Gomoku), Some(setup));
    assert!(games[0].plies().eq(plies));
}

fn targets_of(game: &PackedGame) -> Vec<f32> {
    let mut examples = Examples::default();
    chess().add_examples(game, &Targets::new(&chess(), &[], 0.5).of(game), &mut examples);
    let target = |goal| if let Goal::Value { target, .. } = goal { target } else { f32::NAN };
    examples.list.iter().map(|example| target(example.goal)).collect()
}

#[test]
fn only_quiet_scored_positions_are_learned_and_for_the_mover() {
    let found = targets_of(&scandinavian(Source::SelfPlay(Some(Side::First))));
    let last = 0.5 * expectation(-60.0, 200.0) + 0.5;
    let first = 0.5 * expectation(40.0, 200.0) + 0.25 * 0.5 + 0.125 * 0.5 + 0.125 * last;
    assert_eq!(found.len(), 2);
    assert!((found[0] - (1.0 - first)).abs() < 1e-6 && (found[1] - last).abs() < 1e-6);
}

#[test]
fn a_branch_is_learned_after_its_move_and_the_game_goes_on_without_it() {
    let [e4, d4, e5] = [(12, 28), (11, 27), (52, 36)].map(|(from, to)| Action::new(from, to, 0).0);
    let plies = [Ply::Branch(d4, 50), Ply::Unscored(e4), Ply::Branch(e5, 20)];
    let game = PackedGame::new(&Setup::usual(Variant::Chess), Source::Teacher, &plies);
    assert!(chess().is_legal(&game));
    assert_eq!(targets_of(&game), [1.0 - expectation(50.0, 200.0), expectation(20.0, 200.0)]);
}

fn plan(folder: &Path) -> Plan {
    Plan {
        folder: folder.to_owned(),
        games: 3,
        nodes: 1,
        teacher: None,
        seed: 0,
        fit: FitSettings { width: Some(32), epochs: 1, decay: 0.0, lambda: 0.8 },
        match_games: 2,
        match_nodes: 1,
    }
}

fn run(game: GameKind, plan: &Plan) -> Result<String, TrainingError> {
    next_generation(game, plan, &mut |_| {})
}

#[test]
fn a_generation_that_was_stopped_ends_as_if_it_had_not_been() {
    for &game in GameKind::ALL {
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
        for game in [GameKind::Xiangqi, GameKind::Gomoku] {
            assert!(
                matches!(run(game, &plan), Err(TrainingError::BadGames(named)) if named == path)
            );
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    fs::write(folder.path().join("best.network"), "weights").unwrap();
    assert!(matches!(run(GameKind::Chess, &plan), Err(TrainingError::BadNetwork(_))));
}

/// A game whose teacher runs `answer` for each question. `$5` and `$6` are its first two moves.
#[cfg(unix)]
fn game_for(answer: &str) -> Result<PackedGame, TrainingError> {
    use super::games::{Games, Player};

    let script = format!("while read line; do set -- $line; case $1 in go) {answer};; esac; done");
    let mut teacher =
        teacher::Teacher::start(std::process::Command::new("sh").args(["-c", &script]))?;
    Games::new(chess()).play_for(
        &mut teacher,
        &mut Player::new::<Pieces<ChessPosition>>(None, 1),
        1,
    )
}

#[cfg(unix)]
#[test]
fn a_teacher_scores_the_moves_that_leave_nothing_to_take() {
    let answer =
        "echo info score cp 7 nodes 1 pv $5; echo info score cp 9 pv $6 a1a2; echo bestmove $5";
    let game = game_for(answer).unwrap();
    assert!(chess().is_legal(&game));
    let (mut played, mut branches) = (0, 0);
    for ply in game.plies() {
        match ply {
            Ply::Branch(_, score) => {
                assert_eq!(score, if played % 2 == 0 { 7 } else { -7 });
                branches += 1;
            }
            _ => played += 1,
        }
    }
    assert!(branches > 5 && branches < played, "{branches} of {played}");
    assert!(matches!(game_for("exit"), Err(TrainingError::Teacher(_))));
}
