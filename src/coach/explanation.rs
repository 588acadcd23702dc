//! Why a move was worse than the best one.

use super::explainer::Occasion;
use super::finding::drawing_of;
use super::lines::{played_on, reply_in};
use super::pieces::{Account, Course, PAWN};
use super::proof::Proof;
use super::purpose::Advice;
use super::stones::{self, Idleness};
use super::{Explainer, Motif};
use crate::engine::{Line, Score};
use crate::record::{Drawing, Pen};
use crate::rules::{Ending, Game, Move, Outcome};

/// Material explains a fall in the score only if it is worth this part of it, or two pawns.
const LEAST_SHARE: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    /// The proof starts after the move.
    Allowed(Proof),
    /// With what the move also allowed, which matters less.
    Missed(Proof, Option<Proof>),
    /// The move itself draws or loses the game.
    Ends(Outcome),
    Idle(Idleness),
    Unproved,
}

/// Its methods take the game as it stood before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    mv: Move,
    reason: Reason,
    better: Advice,
}

impl Explanation {
    /// Both lines are legal, and start with different moves.
    pub(super) fn new(game: &dyn Game, best: &Line, played: &Line) -> Self {
        let mv = played.moves[0];
        let after = played_on(game, mv);
        let reason = match after.outcome() {
            Some(outcome) if played.moves.len() == 1 => Reason::Ends(outcome),
            _ => reason(game, &*after, best, played),
        };
        Self { mv, reason, better: Advice::new(game, &best.moves) }
    }

    pub(crate) fn motif(&self) -> Option<Motif> {
        match &self.reason {
            Reason::Allowed(proof) | Reason::Missed(proof, _) => proof.motif(),
            Reason::Ends(Outcome { ending: Ending::Stalemate, .. }) => Some(Motif::Stalemate),
            Reason::Ends(Outcome {
                ending: Ending::DoubleThree | Ending::DoubleFour | Ending::Overline,
                ..
            }) => Some(Motif::ForbiddenPoint),
            Reason::Idle(_) => Some(Motif::IdleStone),
            Reason::Ends(_) | Reason::Unproved => None,
        }
    }

    /// Whether the fault is a chance that was passed over, not one that was given.
    pub(crate) fn is_missed_chance(&self) -> bool {
        matches!(self.reason, Reason::Missed(..))
    }

    /// What the move allows, with no word of the better move.
    pub(crate) fn refutation(&self, game: &dyn Game, explainer: Explainer) -> Option<String> {
        match &self.reason {
            Reason::Allowed(proof) | Reason::Missed(_, Some(proof)) => {
                Some(proof.sentence(&*played_on(game, self.mv), explainer, Occasion::Allowed))
            }
            Reason::Ends(outcome) => {
                let key = if outcome.winner.is_some() { "coach-loses" } else { "coach-draws" };
                Some(
                    explainer
                        .say(key, &[("reason", &explainer.locale.ending(game.kind(), *outcome))]),
                )
            }
            Reason::Idle(Idleness::Near) => Some(explainer.say("coach-idle-stone", &[])),
            Reason::Idle(Idleness::Remote) => Some(explainer.say("coach-remote-stone", &[])),
            Reason::Missed(_, None) | Reason::Unproved => None,
        }
    }

    /// For the board after the move.
    pub(crate) fn refutation_drawings(&self) -> Vec<Drawing> {
        match &self.reason {
            Reason::Allowed(proof) | Reason::Missed(_, Some(proof)) => proof.drawings(Pen::Red),
            _ => Vec::new(),
        }
    }

    /// The whole explanation, which names the better move.
    pub(crate) fn sentence(&self, game: &dyn Game, explainer: Explainer) -> String {
        if let Reason::Missed(proof, _) = &self.reason {
            return proof.sentence(game, explainer, Occasion::Missed);
        }
        match self.refutation(game, explainer) {
            Some(fault) if matches!(self.reason, Reason::Idle(_)) => {
                explainer.then(&fault, &explainer.advice(game, "coach-better", &self.better))
            }
            Some(refutation) => {
                let mv = explainer.mv(game, self.better.line[0]);
                explainer.then(&refutation, &explainer.say("coach-better-alone", &[("move", &mv)]))
            }
            None => explainer.advice(game, "coach-better", &self.better),
        }
    }

    /// For the board after the move: the refutation in red, and the better move in green.
    pub(crate) fn drawings(&self) -> Vec<Drawing> {
        if let Reason::Missed(proof, _) = &self.reason {
            return proof.drawings(Pen::Green);
        }
        let mut drawings = self.refutation_drawings();
        if let Some(better) = drawing_of(self.better.line[0], Pen::Green) {
            // In gomoku the better point is often the one that the opponent now takes.
            drawings.retain(|other| (other.from, other.to) != (better.from, better.to));
            drawings.push(better);
        }
        drawings
    }
}

fn reason(game: &dyn Game, after: &dyn Game, best: &Line, played: &Line) -> Reason {
    let fall = best.score.points() - played.score.points();
    let least = (fall / LEAST_SHARE).clamp(PAWN, 2 * PAWN);
    // Material that the other move wins or loses too is not the reason.
    let result = |line: &Line| {
        let has_material = !game.kind().places_pieces() && matches!(line.score, Score::Points(_));
        if has_material { Course::of(game, &line.moves, Account::CLEAR).result() } else { 0 }
    };
    let allowed = reply_in(played).and_then(|reply| {
        let least = least.max(PAWN - result(best));
        Proof::of(after, &reply, Account::for_refuter(after, &reply), least)
    });
    let missed = Proof::of(game, best, Account::CLEAR, least.max(PAWN + result(played)));
    match (allowed.filter(Proof::is_worth_telling), missed.filter(Proof::is_worth_telling)) {
        (Some(allowed), Some(missed)) if allowed.weight() > missed.weight() => {
            Reason::Allowed(allowed)
        }
        (allowed, Some(missed)) => Reason::Missed(missed, allowed),
        (Some(allowed), None) => Reason::Allowed(allowed),
        (None, None) => match stones::idleness(game, played.moves[0]) {
            // It is a fault only if the better stone is not idle in the same way.
            Some(idle) if Some(idle) > stones::idleness(game, best.moves[0]) => Reason::Idle(idle),
            _ => Reason::Unproved,
        },
    }
}
