//! Where a game stands, as opposed to the position that the player is looking at.

use super::mode::Bookmark;
use super::{OpenGame, Seat};
use crate::record::NodeId;
use crate::rules::gomoku::opening::{Act, Opening};
use crate::rules::{GameState, Outcome, Side};

/// What clocks, computers and results go by. In a study it is simply the position on the board.
#[derive(Clone, Copy)]
pub(crate) struct Present<'a> {
    pub(crate) node: NodeId,
    pub(crate) position: &'a GameState,
    game: &'a OpenGame,
}

impl OpenGame {
    pub(crate) fn present(&self) -> Present<'_> {
        let (node, position) = match self.bookmark() {
            Some(Bookmark { node, position }) => (*node, position),
            None => (self.record.cursor(), &self.position),
        };
        Present { node, position, game: self }
    }
}

impl<'a> Present<'a> {
    pub(crate) fn outcome(self) -> Option<Outcome> {
        self.position.outcome().or(self.game.record.notes(self.node).declared)
    }

    /// The colour that a player holds on the board, given the one held now, or the other way
    /// round. They differ only with a swap between the two positions.
    pub(crate) fn across(self, side: Side) -> Side {
        self.game.position.swapped(self.position.swapped(side))
    }

    pub(crate) fn seat(self, side: Side) -> &'a Seat {
        &self.game.seats[self.across(side)]
    }

    pub(crate) fn is_person(self, side: Side) -> bool {
        self.game.is_person(self.across(side))
    }

    /// The person to move, or else the one who is waiting to.
    pub(crate) fn hand(self) -> Option<Side> {
        self.game.hand(self.across(self.position.actor())).map(|side| self.across(side))
    }

    /// Whether the game waits for a computer or for somebody on another machine.
    pub(crate) fn awaits_other(self) -> bool {
        self.outcome().is_none() && !self.is_person(self.position.actor())
    }

    pub(crate) fn is_in_play(self) -> bool {
        !self.game.is_study() && self.outcome().is_none()
    }

    /// Who took each step so far, by the colour that they hold now.
    pub(super) fn authors(self) -> Vec<Side> {
        let (position, record) = (self.position, &self.game.record);
        let mut opening =
            record.opening_rule().and_then(|rule| Opening::new(rule, record.setup()).ok());
        let is_even = position.history().len().is_multiple_of(2);
        let mut turn = if is_even { position.turn() } else { !position.turn() };
        let author = |act| {
            let mut side = turn;
            if let Some(opening) = &mut opening {
                side = position.swapped(opening.swapped(opening.actor().unwrap_or(turn)));
                opening.follow(act);
            }
            if matches!(act, Act::Move(_)) {
                turn = !turn;
            }
            side
        };
        record.acts_to(self.node).into_iter().map(author).collect()
    }
}
