//! A game whose record is kept elsewhere. A move made here is pending until that record has it.

use std::sync::Arc;

use super::mode::RemoteGame;
use super::{DecisionTaken, Event, GameSpec, Mode, OpenGame, Proposal, Seat, Study};
use crate::record::Record;
use crate::rules::gomoku::opening::Act;
use crate::rules::{BySide, SetupError, Side};

/// The game as its keeper has it now.
pub(crate) struct RemoteUpdate {
    pub(crate) record: Record,
    pub(crate) seats: BySide<Seat>,
    /// The colour now held by whoever played last.
    pub(crate) last_player: Option<Side>,
}

impl OpenGame {
    pub(crate) fn remote(update: RemoteUpdate, bottom: Side) -> Result<Self, SetupError> {
        let RemoteUpdate { record, seats, .. } = update;
        let usual = GameSpec::between_friends(record.setup().clone());
        let spec = GameSpec { seats: seats.clone(), bottom, ..usual };
        Self::new(spec, record, seats, Mode::Remote(RemoteGame::default()))
    }

    /// Shows a legal move or decision at once, and records nothing.
    pub(super) fn propose(&mut self, act: Act) -> Vec<Event> {
        let mut position = self.shared_position().clone();
        Arc::make_mut(&mut position).take(act);
        self.mode = Mode::Remote(RemoteGame { pending: Some(position), bookmark: None });
        vec![Event::Proposed(Proposal::Act(act))]
    }

    /// Takes the keeper's record in place of its own, which settles whatever was pending, and shows
    /// the latest position.
    pub(crate) fn follow(&mut self, update: RemoteUpdate) -> Vec<Event> {
        let RemoteUpdate { mut record, seats, last_player } = update;
        let (earlier_ending, acts) = (self.record.outcome(), record.acts_to(record.cursor()));
        let is_news = acts.len() > self.record.acts_to(self.record.end()).len();
        record.succeed(&self.record);
        (self.record, self.mode) = (record, Mode::Remote(RemoteGame::default()));
        let played = self.follow_cursor();
        self.seats = seats;
        let news = match acts.last().copied().zip(last_player).filter(|_| is_news) {
            Some((Act::Move(_), _)) => played.map(Event::Played),
            Some((Act::Decide(decision), side)) => {
                Some(Event::Decided(DecisionTaken { decision, side }))
            }
            None => None,
        };
        let ending = self.outcome().filter(|&ending| earlier_ending != Some(ending));
        news.into_iter().chain(ending.map(Event::Ended)).collect()
    }

    /// Without its keeper, the game can only be studied.
    pub(crate) fn release(&mut self) {
        self.mode = Mode::Study(Study::default());
        self.follow_opening();
        self.seats = BySide([Seat::Person, Seat::Person]);
        self.spec.seats = self.seats.clone();
    }
}
