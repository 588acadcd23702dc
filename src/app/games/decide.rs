//! Hands each frame's requests to the game in front, and passes on what it tells.

use std::ops::Deref;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::front::{InFront, Rules};
use crate::app::Step;
use crate::app::settings::Settings;
use crate::play::{
    Action, DecisionTaken, Edit, Event, MovePlayed, MoveRefused, Mover, OpenGame, Proposal, Seat,
};
use crate::rules::gomoku::opening::Decision;
use crate::rules::{Move, Outcome, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequested>()
        .add_message::<DecisionRequested>()
        .add_message::<Edit>()
        .add_message::<Action>()
        .add_message::<MovePlayed>()
        .add_message::<DecisionTaken>()
        .add_message::<MoveRefused>()
        .add_message::<GameEnded>()
        .add_message::<TimeIsLow>()
        .add_message::<Proposal>()
        .add_systems(
            Update,
            (seat_engines_again.run_if(resource_changed::<Settings>), decide)
                .chain()
                .in_set(Step::Decide),
        );
}

// By hand, because `play` knows nothing of Bevy.
impl Message for Action {}
impl Message for Edit {}
impl Message for MovePlayed {}
impl Message for DecisionTaken {}
impl Message for MoveRefused {}
impl Message for Proposal {}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveRequested {
    pub(crate) mv: Move,
    pub(crate) by: Mover,
}

impl MoveRequested {
    pub(crate) fn by_person(mv: Move) -> Self {
        Self { mv, by: Mover::Person }
    }
}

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
pub(crate) struct GameEnded(pub(crate) Outcome);

/// A person to move has little time left.
#[derive(Message, Clone, Copy)]
pub(crate) struct TimeIsLow;

/// The game in front, to change. It keeps [`Rules`] up to date, and writes the game's events.
#[derive(SystemParam)]
pub(crate) struct Referee<'w, 's> {
    pub(crate) rules: If<ResMut<'w, Rules>>,
    game: Single<'w, 's, &'static mut OpenGame, With<InFront>>,
    played: MessageWriter<'w, MovePlayed>,
    decided: MessageWriter<'w, DecisionTaken>,
    refused: MessageWriter<'w, MoveRefused>,
    ended: MessageWriter<'w, GameEnded>,
    warnings: MessageWriter<'w, TimeIsLow>,
    proposals: MessageWriter<'w, Proposal>,
}

impl Deref for Referee<'_, '_> {
    type Target = OpenGame;

    fn deref(&self) -> &OpenGame {
        &self.game
    }
}

impl Referee<'_, '_> {
    pub(crate) fn apply(&mut self, action: &Action) {
        let events = self.unnoticed().apply(action);
        // Time passes on every frame, and that is no reason to save the game.
        if !matches!(action, Action::Elapse(_) | Action::Flip) || !events.is_empty() {
            self.change(|_| events);
        }
    }

    /// For a change that neither the board nor the autosave need know of.
    pub(crate) fn unnoticed(&mut self) -> &mut OpenGame {
        self.game.bypass_change_detection()
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut OpenGame) -> Vec<Event>) {
        for event in change(&mut self.game) {
            match event {
                Event::Played(played) => _ = self.played.write(played),
                Event::Decided(decided) => _ = self.decided.write(decided),
                Event::Refused(refused) => _ = self.refused.write(refused),
                Event::Ended(outcome) => _ = self.ended.write(GameEnded(outcome)),
                Event::TimeIsLow => _ = self.warnings.write(TimeIsLow),
                Event::Proposed(proposal) => _ = self.proposals.write(proposal),
            }
        }
        if !Arc::ptr_eq(&self.rules.0.0, self.game.shared_position()) {
            **self.rules = Rules(self.game.shared_position().clone());
        }
    }
}

pub(super) fn decide(
    mut referee: Referee,
    (mut moves, mut decisions): (MessageReader<MoveRequested>, MessageReader<DecisionRequested>),
    (mut edits, mut actions): (MessageReader<Edit>, MessageReader<Action>),
    settings: Res<Settings>,
) {
    // Moves come first: they were chosen in the position that an action is about to leave.
    (moves.read().map(|request| Action::Move(request.mv, request.by, settings.strictness())))
        .chain(decisions.read().map(|request| Action::Decide(request.decision, request.by)))
        .chain(edits.read().cloned().map(Action::Edit))
        .chain(actions.read().cloned())
        .for_each(|action| referee.apply(&action));
}

/// An engine that was missing may have been added again.
fn seat_engines_again(mut referee: Referee, settings: Res<Settings>) {
    for &side in Side::ALL {
        if let Seat::Missing(name) = &referee.seats()[side]
            && let found @ Seat::Computer(_) =
                Seat::engine(name, referee.rules.kind(), &settings.engines)
        {
            referee.apply(&Action::Seat(side, found));
        }
    }
}
