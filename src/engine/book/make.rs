//! Makes a book: lines that people play propose the moves, and a search vets and extends them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;

use super::BookMove;
use super::shipped::write_line;
use crate::engine::{Limits, Line, Resources, Searcher, Style, styled_searcher, usual_game};
use crate::rules::symmetry::shape;
use crate::rules::{Game, Move, Piece, Point, Side, Variant};

/// Where fewer of the given lines go on than this, the search proposes its best moves too.
const FEW_LINES: u32 = 4;
const PROPOSALS: usize = 3;
/// A move with less than this share of a position's weight is left out.
const LEAST_SHARE: f64 = 0.02;
/// People's moves are not even searched, or answered, below this share of the lines.
const LEAST_POPULARITY: f64 = 0.002;

pub(crate) struct Effort {
    /// The likeliest positions are taken, up to this many.
    pub(crate) positions: usize,
    pub(crate) plies: usize,
    /// For each move that is judged.
    pub(crate) nodes: u64,
    /// A move is left out if it is more points than this below the best, and its weight falls to
    /// a quarter on the way there.
    pub(crate) margin: i32,
}

/// The same for positions that are mirror images.
type Position = (Vec<(Point, Piece)>, Side);

struct Candidate {
    mv: Move,
    /// How many lines play it. The search's own proposal counts as one.
    lines: u32,
    /// Points below the best move.
    loss: i32,
}

/// The lines of a book, sorted. `played` are games from the usual start.
pub(crate) fn make(variant: Variant, played: &[Box<dyn Game>], effort: &Effort) -> Vec<String> {
    let searcher = styled_searcher(variant.game(), Resources::default(), Style::Linear);
    let mut maker = Maker { searcher, effort, counts: count_lines(played) };
    // Each position that waits has the chance that a game comes to it.
    let mut waiting = vec![(1.0, usual_game(variant))];
    let (mut seen, mut lines) = (HashSet::new(), Vec::new());
    while lines.len() < effort.positions
        && let Some((chance, game)) = waiting.pop()
    {
        let is_within = game.history().len() < effort.plies && game.outcome().is_none();
        if !is_within || !seen.insert(position(&*game)) {
            continue;
        }
        let candidates = maker.candidates(&*game);
        let moves = weighed(&candidates, effort.margin);
        // An opponent also plays what the book would not.
        let all_lines: u32 = candidates.iter().map(|candidate| candidate.lines).sum();
        for Candidate { mv, lines, .. } in candidates {
            let percent = moves.iter().find(|entry| entry.mv == mv).map_or(0, |entry| entry.weight);
            let share =
                (f64::from(lines) / f64::from(all_lines)).midpoint(f64::from(percent) / 100.0);
            waiting.push((chance * share, after(&*game, mv)));
        }
        waiting.sort_by(|one, other| f64::total_cmp(&one.0, &other.0));
        lines.extend((!moves.is_empty()).then(|| write_line(&*game, &moves)));
    }
    lines.sort_by_cached_key(|line| line.split(':').next().map(str::to_owned));
    lines
}

struct Maker<'a> {
    searcher: Box<dyn Searcher>,
    effort: &'a Effort,
    counts: HashMap<[Position; 2], u32>,
}

impl Maker<'_> {
    /// No two lead to the same position, or to mirror images.
    fn candidates(&mut self, game: &dyn Game) -> Vec<Candidate> {
        let (here, mut reached) = (position(game), HashSet::new());
        let mut distinct = Vec::new();
        // Backwards, since of two mirror images people play the one on the right.
        for choice in game.moves().into_iter().rev() {
            let there = position(&*after(game, choice.mv));
            if reached.insert(there.clone()) {
                let lines = self.counts.get(&[here.clone(), there]).copied().unwrap_or(0);
                distinct.push((choice.mv, lines));
            }
        }
        let all_lines: u32 = distinct.iter().map(|(_, lines)| lines).sum();
        let count = if all_lines < FEW_LINES { PROPOSALS } else { 1 };
        let best = self.search(game, distinct.iter().map(|&(mv, _)| mv).collect(), count);
        let is_best = |mv| best.iter().any(|line| line.moves[0] == mv);
        distinct.retain(|&(mv, lines)| {
            is_best(mv) || f64::from(lines) > LEAST_POPULARITY * f64::from(all_lines)
        });
        let judged = match distinct.len() {
            count if count == best.len() => best,
            count => self.search(game, distinct.iter().map(|&(mv, _)| mv).collect(), count),
        };
        let most = judged.iter().map(|line| line.score.points()).max().unwrap_or(0);
        let candidate = |line: &Line| {
            let &(mv, lines) = distinct.iter().find(|(mv, _)| *mv == line.moves[0])?;
            Some(Candidate { mv, lines: lines.max(1), loss: most - line.score.points() })
        };
        judged.iter().filter_map(candidate).collect()
    }

    fn search(&mut self, game: &dyn Game, only: Vec<Move>, lines: usize) -> Vec<Line> {
        let nodes = Some(self.effort.nodes * lines as u64);
        let limits = Limits { nodes, lines, only, ..Limits::default() };
        self.searcher.search(game, &limits, &AtomicBool::new(false), &mut |_| {}).lines
    }
}

/// The sound moves, with weights in percent.
fn weighed(candidates: &[Candidate], margin: i32) -> Vec<BookMove> {
    let weight = |candidate: &Candidate| {
        f64::from(candidate.lines) * 0.25_f64.powf(f64::from(candidate.loss) / f64::from(margin))
    };
    let sound = || candidates.iter().filter(|candidate| candidate.loss <= margin);
    let total: f64 = sound().map(weight).sum();
    let mut moves: Vec<BookMove> = (sound().map(|it| (it.mv, weight(it) / total)))
        .filter(|&(_, share)| share >= LEAST_SHARE)
        .map(|(mv, share)| BookMove { mv, weight: (100.0 * share).round() as u32 })
        .collect();
    moves.sort_by_key(|entry| Reverse(entry.weight));
    moves
}

/// How many of the games go from one position to another.
fn count_lines(played: &[Box<dyn Game>]) -> HashMap<[Position; 2], u32> {
    let mut counts = HashMap::new();
    for mut game in played.iter().cloned() {
        let mut later = position(&*game);
        while game.undo().is_some() {
            let earlier = position(&*game);
            *counts.entry([earlier.clone(), later]).or_default() += 1;
            later = earlier;
        }
    }
    counts
}

fn position(game: &dyn Game) -> Position {
    (shape(game), game.turn())
}

fn after(game: &dyn Game, mv: Move) -> Box<dyn Game> {
    let mut next = game.boxed_clone();
    next.play_unchecked(mv);
    next
}
