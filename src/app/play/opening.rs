//! The decisions of a tournament opening, and the seats that follow a swap.

use bevy::prelude::*;

use super::decide::Referee;
use super::{MoveRefused, Mover, PlayedHere, obstacle};
use crate::app::Step;
use crate::rules::gomoku::opening::{Act, Decision};
use crate::rules::{Cause, Refusal, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DecisionRequested>().add_message::<DecisionTaken>().add_systems(
        Update,
        take_decisions
            .in_set(Step::Decide)
            .after(super::decide::play_moves)
            .before(super::decide::act),
    );
}

/// While fifth moves are offered, a person's `MoveRequested` for a point becomes one of these.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct DecisionRequested {
    pub(crate) decision: Decision,
    pub(crate) by: Mover,
}

impl DecisionRequested {
    pub(crate) fn by_person(decision: Decision) -> Self {
        Self { decision, by: Mover::Person }
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct DecisionTaken {
    pub(crate) decision: Decision,
    /// The colour that its player holds after it.
    pub(crate) side: Side,
}

fn take_decisions(
    mut requests: MessageReader<DecisionRequested>,
    mut referee: Referee,
    mut taken: MessageWriter<DecisionTaken>,
    mut refused: MessageWriter<MoveRefused>,
) {
    for &DecisionRequested { decision, by } in requests.read() {
        referee.for_mover(by, |referee| {
            let verdict = match (by, obstacle(&referee.rules, &referee.record, &referee.seats)) {
                (Mover::Person, Some(cause)) => Err(cause.into()),
                // Its flag fell as it answered.
                (_, Some(Cause::GameOver)) => return,
                _ => referee.decide(decision),
            };
            let target = Act::Decide(decision).target();
            match verdict {
                Ok(decided) => _ = taken.write(decided),
                Err(refusal) => _ = refused.write(MoveRefused { refusal, target }),
            }
        });
    }
}

impl Referee<'_> {
    /// Takes a decision for whoever acts, if the rule allows it.
    pub(super) fn decide(&mut self, decision: Decision) -> Result<DecisionTaken, Refusal> {
        self.rules.opening().ok_or(Cause::NotAsked)?.judge(Act::Decide(decision))?;
        let actor = self.rules.actor();
        self.seats.paused = false;
        self.record.act(Act::Decide(decision));
        self.played_here.write(PlayedHere(Act::Decide(decision)));
        if let Some(clock) = &mut self.clock {
            clock.after_decision(actor, decision, &mut self.record);
        }
        self.follow_opening();
        Ok(DecisionTaken {
            decision,
            side: if decision == Decision::Swap { !actor } else { actor },
        })
    }

    /// Makes the state of the opening, and the colour of each seat, agree with the record's cursor.
    pub(super) fn follow_opening(&mut self) {
        if self.record.opening_rule().is_none() {
            return;
        }
        let beginner = self.rules.swapped(Side::First);
        self.rules.read_opening(&self.record, self.seats.studying);
        if self.rules.swapped(Side::First) != beginner {
            self.seats.players.0.reverse();
        }
    }
}
