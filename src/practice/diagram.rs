//! A position as files write it, with the same parts as on the command line.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::stored::is_default;
use crate::locale::Locale;
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::{BySide, Game, Move, Setup, Side, Start, Strictness, Variant};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Diagram {
    pub(super) rule: Variant,
    #[serde(default, skip_serializing_if = "is_default")]
    size: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    fen: String,
    #[serde(default, skip_serializing_if = "is_default")]
    black: String,
    #[serde(default, skip_serializing_if = "is_default")]
    white: String,
    #[serde(default, skip_serializing_if = "is_default")]
    turn: Option<Side>,
    /// Played from there, so that the solver sees what has just happened.
    #[serde(default, skip_serializing_if = "is_default")]
    moves: String,
}

impl Diagram {
    /// The position of `game` with its last move, and nothing of what came before.
    pub(super) fn of(game: &dyn Game) -> Self {
        let mut before = game.boxed_clone();
        let last = if game.history().last() == Some(&Move::Pass) { None } else { before.undo() };
        let (geometry, places) = (game.geometry(), game.kind().places_pieces());
        let stones = |side| {
            let own = before.pieces().filter(|(_, piece)| places && piece.side == side);
            own.map(|(point, _)| geometry.name(point)).collect::<Vec<_>>().join(" ")
        };
        Self {
            rule: game.variant(),
            size: Some(geometry.files).filter(|&size| places && size != USUAL_SIZE),
            fen: before.fen().unwrap_or_default(),
            black: stones(Side::First),
            white: stones(Side::Second),
            turn: places.then(|| before.turn()),
            moves: last.map(|mv| geometry.write(mv)).unwrap_or_default(),
        }
    }

    pub(super) fn setup(&self) -> Setup {
        let start = if !self.fen.is_empty() {
            Start::Fen(self.fen.clone())
        } else if self.black.is_empty() && self.white.is_empty() && self.turn.is_none() {
            Start::Usual
        } else {
            let stones = BySide([self.black.clone(), self.white.clone()]);
            Start::Stones { stones, turn: self.turn }
        };
        Setup { variant: self.rule, size: self.size, start }
    }

    /// The game with the solver to move.
    pub(super) fn game(&self) -> Result<Box<dyn Game>, String> {
        let mut game = self.setup().validate().map_err(|error| error.to_string())?;
        play_line(&mut *game, &self.moves)?;
        match game.outcome() {
            Some(_) => Err("the game is over already".to_owned()),
            None => Ok(game),
        }
    }

    /// A name for the position that stays the same from one release to the next: its FNV-1a hash.
    pub(super) fn id(&self) -> String {
        let Self { rule, size, fen, black, white, turn, moves } = self;
        let mut text = [rule.key(), fen, black, white, moves].join("|");
        // A FEN tells both of these itself.
        if rule.game().places_pieces() {
            text += &format!("|{}|{}", size.unwrap_or(USUAL_SIZE), turn.map_or("", Side::key));
        }
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        format!("{:012x}", hasher.finish() >> 16)
    }
}

/// Plays moves that are written in any of the game's notations, and returns them.
pub(super) fn play_line(game: &mut dyn Game, written: &str) -> Result<Vec<Move>, String> {
    let start = game.history().len();
    if let Err(bad) = game.play_list(written, Strictness::FoulsAreRefused) {
        let reason = Locale::english().read_error(game, &bad.error);
        return Err(format!("{:?} cannot be played. {reason}", bad.text));
    }
    Ok(game.history()[start..].to_vec())
}

pub(super) fn write_line(game: &dyn Game, moves: &[Move]) -> String {
    moves.iter().map(|&mv| game.geometry().write(mv)).collect::<Vec<_>>().join(" ")
}

pub(super) fn after(game: &dyn Game, mv: Move) -> Box<dyn Game> {
    let mut next = game.boxed_clone();
    next.play_unchecked(mv);
    next
}

/// Whether the side that has just moved has won.
pub(super) fn is_won(game: &dyn Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner == Some(!game.turn()))
}
