//! The class of one move, and the reason for it.

use std::sync::atomic::AtomicBool;

use super::chances::chances_lost;
use super::effort::Analyst;
use super::{Class, Effort, Explanation};
use crate::engine::{Line, Score, Searcher};
use crate::rules::{Game, Move, Strictness};

/// Letting a mate this short slip is pointed out even if the game stays won.
const SHORT_MATE: i32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) mv: Move,
    pub(crate) class: Class,
    /// The winning chances lost, from 0 to 100.
    pub(crate) loss: f32,
    /// Legal moves. It starts with `mv` if that is of the best class.
    pub(crate) best: Line,
    /// Every fault has one, and so has a good move that lets a short mate slip.
    pub(crate) explanation: Option<Explanation>,
}

impl Judgement {
    /// For a move that was not meant to be the strongest.
    pub(super) fn excused(best: Line, played: &Line) -> Self {
        let mv = played.moves[0];
        let class = if mv == best.moves[0] { Class::Best } else { Class::Good };
        Self { mv, class, loss: 0.0, best, explanation: None }
    }

    /// Compares two legal lines from one position.
    pub(super) fn new(game: &dyn Game, best: Line, played: Line) -> Self {
        let mv = played.moves[0];
        if mv == best.moves[0] || played.score.points() >= best.score.points() {
            return Self { mv, class: Class::Best, loss: 0.0, best: played, explanation: None };
        }
        let loss = chances_lost(game.kind(), &best, &played).max(0.0);
        let class = Class::of_loss(loss);
        let slips = match (best.score, played.score) {
            (Score::Mate(1), _) => true,
            (_, Score::Mate(1..)) => false,
            (best, _) => matches!(best, Score::Mate(1..=SHORT_MATE)),
        };
        let explanation =
            (class.is_fault() || slips).then(|| Explanation::new(game, &best, &played));
        Self { mv, class, loss, best, explanation }
    }
}

/// Judges a move before or after it is made: `game` is the position before it. Any move whose
/// class is no fault is as good as the best. Gives `None` if it is stopped or the move is illegal.
pub(crate) fn judge_move(
    searcher: &mut dyn Searcher,
    game: &dyn Game,
    mv: Move,
    effort: Effort,
    stop: &AtomicBool,
) -> Option<Judgement> {
    let mv = game.judge(mv, Strictness::FoulsLose).ok()?.mv;
    let mut analyst = Analyst { searcher, effort, stop };
    // The move comes first, so that the search for the best one knows what it leads to.
    let played = analyst.after(game, mv, effort)?;
    let mut best = analyst.best(game)?;
    if best.moves[0] != mv && Class::of_loss(chances_lost(game.kind(), &best, &played)).is_fault() {
        best = analyst.confirm(game, best)?;
    }
    Some(Judgement::new(game, best, played))
}
