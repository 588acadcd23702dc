//! A game with its opening rule: the one judge of what a player does, at this board or another.

use std::ops::Deref;

use super::gomoku::opening::{Act, Opening};
use super::{Cause, Choice, Game, Move, MoveKind, Piece, Refusal, Role, Side, Strictness};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MovePlayed {
    pub(crate) choice: Choice,
    pub(crate) side: Side,
    /// What moved, if a piece did.
    pub(crate) role: Option<Role>,
    pub(crate) captured: Option<Piece>,
    pub(crate) check: bool,
}

/// A game's move generator and state, whichever game it is.
#[derive(Clone)]
pub(crate) struct GameState {
    game: Box<dyn Game>,
    /// What each move of the history took.
    captures: Vec<Option<Piece>>,
    /// In a game that has an opening rule, also after the opening.
    opening: Option<Opening>,
}

impl Deref for GameState {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}

impl GameState {
    pub(crate) fn new(game: Box<dyn Game>) -> Self {
        Self { game, captures: Vec::new(), opening: None }
    }

    pub(crate) fn game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    /// The opening, while it is under way.
    pub(crate) fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref().filter(|opening| opening.task().is_some())
    }

    /// Who acts now. In an opening that need not be the colour of the next stone.
    pub(crate) fn actor(&self) -> Side {
        self.opening().and_then(Opening::actor).unwrap_or(self.turn())
    }

    /// The colour now held by whoever began with `side`, and so also the other way round.
    pub(crate) fn swapped(&self, side: Side) -> Side {
        self.opening.as_ref().map_or(side, |opening| opening.swapped(side))
    }

    pub(crate) fn set_opening(&mut self, opening: Option<Opening>) {
        self.opening = opening;
    }

    /// What a person means by a move: while fifth moves are offered, a point is an offer.
    pub(crate) fn meaning(&self, mv: Move) -> Act {
        match (self.opening(), mv) {
            (Some(opening), Move::Place(point)) => opening.act_at(point),
            _ => Act::Move(mv),
        }
    }

    /// Judges by the opening rule as well as by the game's. Returns the act as the rules spell it.
    pub(crate) fn judge(&self, act: Act, strictness: Strictness) -> Result<Act, Refusal> {
        self.opening().map_or(Ok(()), |opening| opening.judge(act))?;
        match act {
            Act::Move(mv) => Ok(Act::Move(self.game.judge(mv, strictness)?.mv)),
            Act::Decide(_) => self.opening().map(|_| act).ok_or(Cause::NotAsked.into()),
        }
    }

    /// Plays a move that has been judged, or one from a record, where a foul may stand and a draw
    /// may be played past. The opening is left as it was.
    pub(crate) fn replay(&mut self, mv: Move) -> MovePlayed {
        let choice = self.examine(mv).unwrap_or(Choice::new(mv, MoveKind::Place));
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

    /// Takes a step that has been judged.
    pub(crate) fn take(&mut self, act: Act) {
        if let Act::Move(mv) = act {
            self.replay(mv);
        }
        self.opening.iter_mut().for_each(|opening| _ = opening.follow(act));
    }

    pub(crate) fn undo(&mut self) {
        self.game.undo();
        self.captures.pop();
    }

    /// The pieces taken since the set-up.
    pub(crate) fn captured(&self) -> impl Iterator<Item = Piece> {
        self.captures.iter().flatten().copied()
    }
}
