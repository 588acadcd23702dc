//! The `position` command of UCI and UCCI.

use crate::engine::error::excerpt;
use crate::engine::wire::{read_step, split_word};
use crate::rules::{Game, Setup, SetupError, Variant};

/// The game that the command's arguments describe. Castling and en-passant rights that the board
/// does not allow are left out, and `dropped` hears why.
pub(in crate::engine) fn read_position(
    variant: Variant,
    arguments: &str,
    dropped: impl FnMut(SetupError),
) -> Result<Box<dyn Game>, String> {
    let (start, moves) = arguments.split_once("moves").unwrap_or((arguments, ""));
    let game = match split_word(start.trim()) {
        ("startpos", "") => Setup::usual(variant).validate(),
        ("startpos", rest) => return Err(format!("{:?} needs `moves` before it", excerpt(rest))),
        ("fen", fen) => read_fen(variant, fen, dropped),
        _ => return Err("a position begins with startpos or fen".to_owned()),
    };
    let mut game = game.map_err(|error| error.to_string())?;
    // Moves are taken after a repetition too, since the other end may judge it differently.
    for written in moves.split_whitespace() {
        let choice = read_step(game.geometry(), written).and_then(|mv| game.examine(mv).ok());
        game.play_unchecked(choice.ok_or_else(|| format!("illegal move {}", excerpt(written)))?.mv);
    }
    Ok(game)
}

fn read_fen(
    variant: Variant,
    fen: &str,
    mut dropped: impl FnMut(SetupError),
) -> Result<Box<dyn Game>, SetupError> {
    const CASTLING: usize = 2;
    const EN_PASSANT: usize = 3;
    let mut fields: Vec<String> = fen.split_whitespace().map(str::to_owned).collect();
    loop {
        let error = match Setup::from_fen(variant, &fields.join(" ")).validate() {
            Ok(game) => return Ok(game),
            Err(error) => error,
        };
        let (index, right) = match &error {
            SetupError::CastlingPieces(letter) | SetupError::CastlingNeeds960(letter) => {
                (CASTLING, letter.to_string())
            }
            SetupError::EnPassant(square) if !square.is_empty() => (EN_PASSANT, square.clone()),
            _ => return Err(error),
        };
        let Some(field) = fields.get_mut(index).filter(|field| field.contains(&right)) else {
            return Err(error);
        };
        *field = field.replace(&right, "");
        if field.is_empty() {
            field.push('-');
        }
        dropped(error);
    }
}
