//! Who plays each side.

use bevy::prelude::*;

use super::Rules;
use crate::engine::Opponent;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seat {
    Person,
    Computer(Opponent),
}

#[derive(Resource, Debug)]
pub(crate) struct Seats {
    pub(crate) players: BySide<Seat>,
    /// Computers wait, so that earlier positions can be looked at.
    pub(crate) paused: bool,
}

impl Seats {
    pub(crate) fn is_person(&self, side: Side) -> bool {
        self.players[side] == Seat::Person
    }

    pub(crate) fn people(&self) -> usize {
        Side::ALL.iter().filter(|&&side| self.is_person(side)).count()
    }

    /// The side whose pieces the pointer picks up while it is `turn`'s move.
    pub(crate) fn hand(&self, turn: Side) -> Option<Side> {
        [turn, !turn].into_iter().find(|&side| self.is_person(side))
    }

    /// How many plies undo and redo go: two when that leads to the one person's next turn.
    pub(super) fn stride(&self, turn: Side) -> usize {
        if self.people() == 1 && self.is_person(turn) { 2 } else { 1 }
    }

    /// The length of the history after an undo, if there is an earlier turn to go back to.
    pub(super) fn undo_target(&self, rules: &Rules) -> Option<usize> {
        rules.history().len().checked_sub(self.stride(rules.turn()))
    }
}
