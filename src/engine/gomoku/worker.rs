//! What one searching thread holds: its position, its limits and its way into the shared table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::cache::EvaluationCache;
use super::cells::CellSet;
use super::evaluator::StoneEvaluator;
use super::history::History;
use super::judgement::Promises;
use super::position::Position;
use super::pruning::{PLY, Pruning};
use super::score::{self, MOST_POINTS};
use super::search::FLOOR;
use super::weak_play::WeakPlay;
use crate::engine::alphabeta::Action;
use crate::engine::alphabeta::table::{Bound, Entry, Table};
use crate::engine::evaluator::Evaluator;
use crate::engine::network::{Instructions, Network};
use crate::engine::timer::Timer;
use crate::rules::gomoku::board::{CELLS, Cell};

/// Beyond this, only fours are searched.
pub(super) const MOST_PLIES: usize = 100;
/// The clock, the stop flag and the other threads are heeded once in this many nodes.
const BATCH: u64 = 256;
/// The subject of the main search's entries in the table.
pub(super) const SCORES: u64 = 0;

/// What the threads of one search have in common.
pub(super) struct Shared<'a> {
    pub(super) table: &'a Table,
    pub(super) network: Option<&'a Network>,
    pub(super) pruning: &'a Pruning,
    pub(super) timer: Timer,
    pub(super) stop: &'a AtomicBool,
    pub(super) most_nodes: u64,
    /// Counts whole batches only.
    pub(super) nodes: AtomicU64,
    pub(super) finished: AtomicBool,
}

pub(super) struct Worker<'a> {
    pub(super) position: Position,
    evaluator: StoneEvaluator<'a>,
    cache: EvaluationCache,
    pub(super) history: History,
    pub(super) weak_play: WeakPlay,
    pub(super) shared: &'a Shared<'a>,
    /// Set once a win is likely: then no defence is pruned, so that it can be proven.
    pub(super) proving: bool,
    salt: u64,
    nodes: u64,
    /// The other threads' nodes, when last heard of.
    other_nodes: u64,
    stopped: bool,
    /// Set while limits do not apply and nodes do not count.
    unmetered: bool,
}

/// What the table knows of the current position.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) cell: Cell,
    pub(super) score: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

impl Known {
    pub(super) fn is_proven_win(self) -> bool {
        score::is_proven(self.score) && self.score > 0 && self.bound != Bound::Upper
    }

    pub(super) fn is_proven_loss(self) -> bool {
        score::is_proven(self.score) && self.score < 0 && self.bound != Bound::Lower
    }
}

impl<'a> Worker<'a> {
    pub(super) fn new(position: Position, weak_play: WeakPlay, shared: &'a Shared<'a>) -> Self {
        Self {
            evaluator: Evaluator::new(shared.network, Instructions::fastest(), &position),
            position,
            cache: EvaluationCache::new(),
            history: History::new(),
            weak_play,
            shared,
            proving: false,
            salt: weak_play.salt(),
            nodes: 0,
            other_nodes: 0,
            stopped: false,
            unmetered: false,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn nodes_of_all_threads(&self) -> u64 {
        self.nodes + self.other_nodes
    }

    /// Once this is set, scores mean nothing and are not stored.
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped && !self.unmetered
    }

    /// Plays a move and counts it as a node.
    pub(super) fn play(&mut self, cell: Cell) {
        self.position.play(cell);
        self.nodes += 1;
        if self.unmetered {
            return;
        }
        let shared = self.shared;
        if self.nodes.is_multiple_of(BATCH) {
            self.other_nodes = shared.nodes.fetch_add(BATCH, Relaxed) + BATCH - self.nodes;
            self.stopped |=
                shared.stop.load(Relaxed) || shared.finished.load(Relaxed) || shared.timer.is_out();
        }
        self.stopped |= self.nodes_of_all_threads() >= shared.most_nodes;
    }

    /// Runs a short job to its end, even if the search has been stopped.
    pub(super) fn unmetered<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let nodes = self.nodes;
        self.unmetered = true;
        let result = job(self);
        (self.nodes, self.unmetered) = (nodes, false);
        result
    }

    pub(super) fn evaluate(&mut self) -> i32 {
        let hash = self.position.hash();
        let evaluate = || {
            let points = self.evaluator.evaluate(&self.position) + self.weak_play.error(hash);
            points.clamp(-MOST_POINTS, MOST_POINTS) as i16
        };
        self.cache.get_or(hash, evaluate).into()
    }

    /// How good each move looks.
    #[inline(always)]
    pub(super) fn promises(&mut self, cells: CellSet, threatened: bool) -> Promises {
        let mut promises = self.position.promises(cells, threatened);
        self.evaluator.refine(&self.position, threatened, &mut promises);
        promises
    }

    /// `subject` keeps different kinds of knowledge of one position apart, as [`SCORES`] does.
    pub(super) fn recall(&self, subject: u64) -> Option<Known> {
        let entry = self.shared.table.probe(self.key(subject), 0)?;
        Some(Known {
            cell: Cell::from(entry.action.0) % CELLS,
            score: score::advanced(entry.value, -(self.position.ply() as i32)),
            depth: entry.depth + FLOOR,
            bound: entry.bound,
        })
    }

    pub(super) fn remember(&self, subject: u64, depth: i32, score: i32, bound: Bound, cell: Cell) {
        if self.stopped {
            return;
        }
        let known = Known { cell, score, depth, bound };
        // A proof holds at any depth, so it should not give way to a deeper guess.
        let lasts = bound != Bound::Exact && (known.is_proven_win() || known.is_proven_loss());
        let entry = Entry {
            action: Action(cell as u16),
            value: score::advanced(score, self.position.ply() as i32),
            evaluation: 0,
            depth: (depth - FLOOR + i32::from(lasts) * 6 * PLY).clamp(0, u8::MAX.into()),
            bound,
            was_principal: false,
        };
        self.shared.table.store(self.key(subject), 0, entry);
    }

    /// Starts fetching what the table knows of the position after a move.
    pub(super) fn prefetch(&self, cell: Cell) {
        self.shared.table.prefetch(self.position.hash_after(cell) ^ self.salt);
    }

    fn key(&self, subject: u64) -> u64 {
        self.position.hash() ^ self.salt ^ subject
    }
}
