//! Why a move was worse than the best one.

use super::effort::reply_in;
use super::finding::{Haul, drawing_of};
use super::pieces::{self, Account, Course, PAWN};
use super::purpose::Advice;
use super::voice::Occasion;
use super::{Finding, Gain, Motif, Voice, stones};
use crate::engine::{Line, Score};
use crate::record::{Drawing, Pen};
use crate::rules::{Ending, Game, Move, Outcome};

/// Material explains a fall in the score only if it is worth this part of it, or two pawns.
const LEAST_SHARE: i32 = 4;

/// What a line is proved to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    Tactic(Finding),
    /// Material, in a way that has no name.
    Material(Haul, Vec<Move>),
}

impl Proof {
    /// In chess and xiangqi, less material than `least` does not count.
    pub(super) fn of(game: &dyn Game, line: &Line, account: Account, least: i32) -> Option<Self> {
        if game.kind().places_pieces() {
            return stones::tactic(game, line).map(Self::Tactic);
        }
        pieces::tactic(game, line, account, least).map(Self::Tactic).or_else(|| {
            let course = Course::of(game, &line.moves, account);
            let plies = *course.proofs(least).first()?;
            Some(Self::Material(course.haul(plies), course.moves(plies)))
        })
    }

    pub(super) fn motif(&self) -> Option<Motif> {
        match self {
            Self::Tactic(finding) => Some(finding.motif),
            Self::Material(..) => None,
        }
    }

    /// A pawn that falls somewhere along a line says little about its first move.
    pub(super) fn is_worth_telling(&self) -> bool {
        !matches!(self, Self::Material(haul, line) if haul.worth < 2 * PAWN && line.len() > 2)
    }

    /// A quick win counts most, then a slow one, then material.
    fn weight(&self) -> i64 {
        const WIN: i64 = 1 << 40;
        match self {
            Self::Tactic(Finding { gain: Gain::Win(moves), .. }) => WIN - i64::from(*moves),
            Self::Tactic(Finding { gain: Gain::Attack, .. }) => WIN / 2,
            Self::Tactic(Finding { gain: Gain::Material(haul), .. }) => i64::from(haul.worth),
            // A gain that has a name is the better lesson, unless it is much smaller.
            Self::Material(haul, _) => i64::from(haul.worth) / 2,
        }
    }

    pub(super) fn drawings(&self, pen: Pen) -> Vec<Drawing> {
        match self {
            Self::Tactic(finding) => finding.drawings(pen),
            Self::Material(_, line) => drawing_of(line[0], pen).into_iter().collect(),
        }
    }

    pub(super) fn sentence(&self, game: &dyn Game, voice: Voice, occasion: Occasion) -> String {
        match self {
            Self::Tactic(finding) => voice.finding(game, finding, occasion),
            Self::Material(haul, line) => {
                let key = format!("coach-material-{}", occasion.key());
                let lead = voice.say(&key, &[("move", &voice.mv(game, line[0]))]);
                voice.then(&lead, &voice.haul(game, haul, line, "coach-haul-along-line"))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    /// The proof starts after the move.
    Allowed(Proof),
    Missed(Proof),
    /// The move itself draws or loses the game.
    Ends(Outcome),
    /// A stone that builds nothing and blocks nothing, perhaps far from all others.
    Idle {
        is_remote: bool,
    },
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
            Reason::Allowed(proof) | Reason::Missed(proof) => proof.motif(),
            Reason::Ends(Outcome { ending: Ending::Stalemate, .. }) => Some(Motif::Stalemate),
            Reason::Ends(Outcome {
                ending: Ending::DoubleThree | Ending::DoubleFour | Ending::Overline,
                ..
            }) => Some(Motif::ForbiddenPoint),
            Reason::Idle { .. } => Some(Motif::IdleStone),
            Reason::Ends(_) | Reason::Unproved => None,
        }
    }

    /// Whether the fault is a chance that was passed over, not one that was given.
    pub(crate) fn is_missed_chance(&self) -> bool {
        matches!(self.reason, Reason::Missed(_))
    }

    /// What the move allows, with no word of the better move.
    pub(crate) fn refutation(&self, game: &dyn Game, voice: Voice) -> Option<String> {
        match &self.reason {
            Reason::Allowed(proof) => {
                Some(proof.sentence(&*played_on(game, self.mv), voice, Occasion::Allowed))
            }
            Reason::Ends(outcome) => {
                let key = if outcome.winner.is_some() { "coach-loses" } else { "coach-draws" };
                Some(voice.say(key, &[("reason", &voice.locale.ending(game.kind(), *outcome))]))
            }
            Reason::Idle { is_remote } => Some(
                voice.say(if *is_remote { "coach-remote-stone" } else { "coach-idle-stone" }, &[]),
            ),
            Reason::Missed(_) | Reason::Unproved => None,
        }
    }

    /// For the board after the move.
    pub(crate) fn refutation_drawings(&self) -> Vec<Drawing> {
        match &self.reason {
            Reason::Allowed(proof) => proof.drawings(Pen::Red),
            _ => Vec::new(),
        }
    }

    /// The whole explanation, which names the better move.
    pub(crate) fn sentence(&self, game: &dyn Game, voice: Voice) -> String {
        if let Reason::Missed(proof) = &self.reason {
            return proof.sentence(game, voice, Occasion::Missed);
        }
        match self.refutation(game, voice) {
            Some(fault) if matches!(self.reason, Reason::Idle { .. }) => {
                voice.then(&fault, &voice.advice(game, "coach-better", &self.better))
            }
            Some(refutation) => {
                let mv = voice.mv(game, self.better.line[0]);
                voice.then(&refutation, &voice.say("coach-better-alone", &[("move", &mv)]))
            }
            None => voice.advice(game, "coach-better", &self.better),
        }
    }

    /// For the board after the move: the refutation in red, and the better move in green.
    pub(crate) fn drawings(&self) -> Vec<Drawing> {
        if let Reason::Missed(proof) = &self.reason {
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

pub(super) fn played_on(game: &dyn Game, mv: Move) -> Box<dyn Game> {
    let mut after = game.boxed_clone();
    after.play_unchecked(mv);
    after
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
        (_, Some(missed)) => Reason::Missed(missed),
        (Some(allowed), None) => Reason::Allowed(allowed),
        (None, None) => match stones::idleness(game, played.moves[0]) {
            // It is a fault only if the better stone is not idle in the same way.
            idle @ Some(is_remote) if idle > stones::idleness(game, best.moves[0]) => {
                Reason::Idle { is_remote }
            }
            _ => Reason::Unproved,
        },
    }
}
