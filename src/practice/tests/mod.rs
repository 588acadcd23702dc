mod lessons;
mod mining;
mod progress;
mod puzzles;

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use super::diagram::play_line;
use super::{Catalogue, Task, Verdict};
use crate::engine::{Resources, Searcher, searcher};
use crate::folders::Folders;
use crate::rules::{Game, Setup, Variant};

const NODES: u64 = 5_000;
static RUNNING: AtomicBool = AtomicBool::new(false);

static SHIPPED: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::load(&Folders::at("no such folder".as_ref())));

fn searcher_for(task: &Task) -> Box<dyn Searcher> {
    searcher(task.start.kind(), Resources { hash_mib: 1, threads: 1 })
}

/// The verdict on the last of `moves`, which are played from the task's start.
fn verdict(task: &Task, moves: &str) -> Verdict {
    let mut game = task.start.clone();
    play_line(&mut *game, moves).unwrap();
    task.judge(&*game, &mut *searcher_for(task), NODES, &RUNNING).unwrap()
}

fn is_wrong(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Wrong { .. })
}

fn game(setup: &Setup, moves: &str) -> Box<dyn Game> {
    let mut game = setup.validate().unwrap();
    play_line(&mut *game, moves).unwrap();
    game
}

fn chess(moves: &str) -> Box<dyn Game> {
    game(&Setup::usual(Variant::Chess), moves)
}
