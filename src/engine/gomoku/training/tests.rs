//! Tests of self-play, the fit and their files.

use super::*;

#[test]
fn training_from_nothing_learns_to_predict_played_games() {
    let mut self_play = SelfPlay::new(&Values::built_in(), 200, 1);
    let lines: Vec<String> = (0..90).filter_map(|_| Some(self_play.play()?.to_string())).collect();
    let mut games: Vec<PlayedGame> = lines.iter().map(|line| line.parse().unwrap()).collect();
    assert!(games.iter().map(PlayedGame::to_string).eq(lines));

    let mut tuner = Tuner::new(&Values::zero());
    let before = tuner.losses(&games);
    (0..8).for_each(|_| tuner.learn(&mut games, 1.0));
    let after = Tuner::new(&Values::read(&tuner.values().write()).unwrap()).losses(&games);
    assert!(
        after.worth < before.worth && after.promise < 0.8 * before.promise,
        "{before:?} {after:?}"
    );
}

#[test]
fn bad_training_files_are_refused_with_the_cause() {
    for (line, cause) in [
        ("renju h8", "tabs"),
        ("go\th8\t1", "no rule"),
        ("renju\th8h8\t1", "move 2"),
        ("renju\th8\tx", "no score"),
        ("renju\th8\t1 2", "more scores"),
    ] {
        assert!(line.parse::<PlayedGame>().is_err_and(|error| error.contains(cause)), "{line}");
    }
    assert!(Values::read("1 2 3").is_err_and(|error| error.contains("3 weights")));
    assert!(Values::read("1 99999").is_err_and(|error| error.contains("99999")));
}
