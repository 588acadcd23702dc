use super::*;
use crate::practice::mining::Miner;
use crate::practice::{Aim, Puzzle};

fn mine(fen: &str, moves: &str) -> Vec<(Aim, String)> {
    let game = game(&Setup::from_fen(Variant::Chess, fen), moves);
    let puzzles = Miner::new(NODES, usize::MAX, &[]).read(&*game);
    puzzles.into_iter().map(|puzzle| (puzzle.aim, puzzle.solution)).collect()
}

#[test]
fn a_fork_is_followed_to_the_capture() {
    let found = mine("1r2k3/5ppp/8/3N4/8/6P1/PP3PKP/8 b - - 0 1", "Ra8");
    let [(Aim::Gain, solution)] = &found[..] else { panic!("{found:?}") };
    assert!(solution.starts_with("d5c7") && solution.ends_with("c7a8"), "{solution}");
}

#[test]
fn a_recapture_and_a_choice_of_captures_are_no_puzzles() {
    assert_eq!(mine("3qk3/5ppp/8/8/8/8/5PPP/3QK3 b - - 0 1", "Qxd1+"), []);
    // The same rook is a puzzle only if just one piece can take it.
    assert_eq!(
        mine("3r2k1/5pp1/7p/8/8/2N4P/5PP1/6K1 b - - 0 1", "Rd5"),
        [(Aim::Gain, "c3d5".into())]
    );
    assert_eq!(mine("3r2k1/5pp1/7p/8/4P3/2N4P/5PP1/6K1 b - - 0 1", "Rd5"), []);
}

#[test]
fn the_same_seed_gives_the_same_puzzles_but_none_twice() {
    let setup = Setup { size: Some(9), ..Setup::usual(Variant::Freestyle) };
    let play = |most_alike, known: &[Puzzle]| {
        Miner::new(NODES, most_alike, known).play(&setup, 2).unwrap()
    };
    let first = play(usize::MAX, &[]);
    assert!(!first.is_empty());
    assert_eq!(play(usize::MAX, &[]), first);
    assert!(play(usize::MAX, &first).iter().all(|puzzle| !first.contains(puzzle)));
}
