//! Where a game stands, as opposed to the position that the player is looking at.

use super::{Rules, Seat, Seats};
use crate::record::{NodeId, Record};
use crate::rules::{Outcome, Side};

/// The position at which a game in play stands, while the board shows another.
pub(crate) struct Bookmark {
    pub(super) node: NodeId,
    pub(super) rules: Rules,
}

/// What clocks, computers and results go by. In a study it is simply the position on the board.
#[derive(Clone, Copy)]
pub(crate) struct Present<'a> {
    pub(crate) node: NodeId,
    pub(crate) rules: &'a Rules,
    board: &'a Rules,
    record: &'a Record,
    seats: &'a Seats,
}

impl<'a> Present<'a> {
    pub(super) fn of(board: &'a Rules, record: &'a Record, seats: &'a Seats) -> Self {
        let (node, rules) = match &seats.bookmark {
            Some(Bookmark { node, rules }) => (*node, rules),
            None => (record.cursor(), board),
        };
        Self { node, rules, board, record, seats }
    }

    pub(crate) fn outcome(self) -> Option<Outcome> {
        self.rules.outcome().or(self.record.notes(self.node).declared)
    }

    /// The colour that a player holds on the board, given the one held now, or the other way
    /// round. They differ only with a swap between the two positions.
    pub(crate) fn across(self, side: Side) -> Side {
        self.board.swapped(self.rules.swapped(side))
    }

    pub(crate) fn seat(self, side: Side) -> &'a Seat {
        &self.seats.players[self.across(side)]
    }

    pub(crate) fn is_person(self, side: Side) -> bool {
        self.seats.is_person(self.across(side))
    }

    /// The person to move, or else the one who is waiting to.
    pub(crate) fn hand(self) -> Option<Side> {
        self.seats.hand(self.across(self.rules.actor())).map(|side| self.across(side))
    }

    /// Whether the game waits for a computer or for somebody on another machine.
    pub(crate) fn awaits_other(self) -> bool {
        self.outcome().is_none() && !self.is_person(self.rules.actor())
    }

    pub(crate) fn is_in_play(self) -> bool {
        !self.seats.studying && self.outcome().is_none()
    }

    /// Whether it is a network game that has not ended.
    pub(super) fn is_live(self) -> bool {
        self.seats.is_remote() && self.outcome().is_none()
    }
}
