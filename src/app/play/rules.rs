//! The `Rules` resource.

use std::ops::Deref;

use bevy::prelude::*;

use super::MovePlayed;
use crate::rules::{Choice, Game, Move, MoveKind, Piece};

/// The open game's move generator and state, whichever game it is.
#[derive(Resource)]
pub(crate) struct Rules {
    game: Box<dyn Game>,
    /// What each move of the history took.
    captures: Vec<Option<Piece>>,
}

impl Deref for Rules {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}

impl Rules {
    pub(super) fn new(game: Box<dyn Game>) -> Self {
        Self { game, captures: Vec::new() }
    }

    pub(crate) fn game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    /// Plays a move that has been judged.
    pub(super) fn play(&mut self, choice: Choice) -> MovePlayed {
        let side = self.turn();
        let role = choice.mv.origin().and_then(|from| self.piece_at(from)).map(|piece| piece.role);
        let opponents: Vec<_> = match choice.is(MoveKind::Capture) {
            true => self.pieces().filter(|(_, piece)| piece.side != side).collect(),
            false => Vec::new(),
        };
        self.game.play_unchecked(choice.mv);
        // Not always the piece on the target, because of en passant.
        let gone =
            opponents.into_iter().find(|&(point, piece)| self.piece_at(point) != Some(piece));
        let captured = gone.map(|(_, piece)| piece);
        self.captures.push(captured);
        MovePlayed { choice, side, role, captured, check: self.checked_king().is_some() }
    }

    /// Plays a move from the record, where a foul may stand and a draw may be played past.
    pub(super) fn replay(&mut self, mv: Move) {
        self.play(self.examine(mv).unwrap_or(Choice::new(mv, MoveKind::Place)));
    }

    pub(super) fn undo(&mut self) {
        self.game.undo();
        self.captures.pop();
    }

    /// The pieces taken since the set-up.
    pub(crate) fn captured(&self) -> impl Iterator<Item = Piece> {
        self.captures.iter().flatten().copied()
    }
}
