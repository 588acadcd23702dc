//! Hands each frame's requests to the games, and passes on what they tell.

use std::ops::Deref;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::front::{InFront, Rules};
use crate::app::platform::Step;
use crate::app::settings::Settings;
use crate::engine::book::BookError;
use crate::play::{
    Action, DecisionTaken, Edit, Event, MoveRefused, Mover, OpenGame, Proposal, Seat,
};
use crate::rules::gomoku::opening::Decision;
use crate::rules::{Move, MovePlayed, Outcome, Side};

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
        .add_message::<GameAction>()
        .add_message::<GameNews>()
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

/// From a worker, whose game need not be in front. What a person asks for goes to the one that is.
#[derive(Message, Clone, Debug)]
pub(crate) struct GameAction(pub(crate) Entity, pub(crate) Action);

/// What the player is to be told, other than moves and results.
#[derive(Message, Debug)]
pub(crate) enum GameNews {
    DeclinedDraw,
    WithoutBook(BookError),
    RestCutShort,
    TooManyTabs,
    /// Something has happened in a game that goes on behind another.
    InBackground,
}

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

/// The games, to change. It keeps [`Rules`] up to date, and writes the events of the one in front.
#[derive(SystemParam)]
pub(crate) struct Referee<'w, 's> {
    pub(crate) rules: If<ResMut<'w, Rules>>,
    front: Single<'w, 's, Entity, With<InFront>>,
    games: Query<'w, 's, (Entity, &'static mut OpenGame)>,
    news: MessageWriter<'w, GameNews>,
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
        self.game(self.front()).expect("only a game is ever in front")
    }
}

impl Referee<'_, '_> {
    pub(crate) fn front(&self) -> Entity {
        *self.front
    }

    pub(crate) fn game(&self, tab: Entity) -> Option<&OpenGame> {
        Some(self.games.get(tab).ok()?.1)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = (Entity, &OpenGame)> {
        self.games.iter()
    }

    pub(crate) fn apply(&mut self, action: &Action) {
        self.apply_to(self.front(), action);
    }

    pub(crate) fn apply_to(&mut self, tab: Entity, action: &Action) {
        let Some(events) = self.unnoticed(tab, |game| game.apply(action)) else { return };
        // Time passes on every frame, and that is no reason to save the game.
        if !matches!(action, Action::Elapse(_) | Action::Flip) || !events.is_empty() {
            self.change(tab, |_| events);
        }
    }

    /// For a change that neither the board nor the autosave need know of.
    pub(crate) fn unnoticed<T>(
        &mut self,
        tab: Entity,
        change: impl FnOnce(&mut OpenGame) -> T,
    ) -> Option<T> {
        Some(change(self.games.get_mut(tab).ok()?.1.bypass_change_detection()))
    }

    pub(crate) fn change(&mut self, tab: Entity, change: impl FnOnce(&mut OpenGame) -> Vec<Event>) {
        let Ok((_, mut game)) = self.games.get_mut(tab) else { return };
        for event in change(&mut game) {
            match event {
                Event::TimeIsLow => _ = self.warnings.write(TimeIsLow),
                _ if tab != *self.front => _ = self.news.write(GameNews::InBackground),
                Event::Played(played) => _ = self.played.write(played),
                Event::Decided(decided) => _ = self.decided.write(decided),
                Event::Refused(refused) => _ = self.refused.write(refused),
                Event::Ended(outcome) => _ = self.ended.write(GameEnded(outcome)),
                Event::RestCutShort => _ = self.news.write(GameNews::RestCutShort),
                Event::Proposed(proposal) => _ = self.proposals.write(proposal),
            }
        }
        if tab == *self.front && !Arc::ptr_eq(&self.rules.0.0, game.shared_position()) {
            **self.rules = Rules(game.shared_position().clone());
        }
    }
}

pub(super) fn decide(
    mut referee: Referee,
    (mut moves, mut decisions): (MessageReader<MoveRequested>, MessageReader<DecisionRequested>),
    (mut edits, mut actions): (MessageReader<Edit>, MessageReader<Action>),
    (mut addressed, settings): (MessageReader<GameAction>, Res<Settings>),
) {
    addressed.read().for_each(|GameAction(tab, action)| referee.apply_to(*tab, action));
    // Moves come first: they were chosen in the position that an action is about to leave.
    (moves.read().map(|request| Action::Move(request.mv, request.by, settings.strictness())))
        .chain(decisions.read().map(|request| Action::Decide(request.decision, request.by)))
        .chain(edits.read().cloned().map(Action::Edit))
        .chain(actions.read().cloned())
        .for_each(|action| referee.apply(&action));
}

/// An engine that was missing may have been added again.
fn seat_engines_again(mut referee: Referee, settings: Res<Settings>) {
    let mut found = Vec::new();
    for (tab, game) in referee.games() {
        for &side in Side::ALL {
            if let Seat::Missing(name) = &game.seats()[side]
                && let seat @ Seat::Computer(_) =
                    Seat::engine(name, game.position().kind(), &settings.engines)
            {
                found.push((tab, Action::Seat(side, seat)));
            }
        }
    }
    found.iter().for_each(|(tab, action)| referee.apply_to(*tab, action));
}
