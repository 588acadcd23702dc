//! The game's row in the table of games.

use super::Chess;
use crate::rules::setup::GameInfo;
use crate::rules::{BoardKind, BySide, Notation, Role, Variant};

pub(in crate::rules) const INFO: GameInfo = GameInfo {
    variants: &[Variant::Chess, Variant::Chess960],
    roles: &[Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn],
    values: &[0, 9, 5, 3, 3, 1],
    notations: &[Notation::San],
    board: BoardKind::Squares,
    sizes: None,
    places_pieces: false,
    colours: BySide(["white", "black"]),
    symmetries: 1,
    can_stand_on: |piece, point| piece.role != Role::Pawn || (1..7).contains(&point.rank),
    sample: |_| "e4 e5 Nf3 Nc6 Bc4".to_owned(),
    start: |setup| Ok(Box::new(Chess::new(setup.variant, setup.fen()?)?)),
};
