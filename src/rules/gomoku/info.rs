//! The game's row in the table of games.

use super::Gomoku;
use crate::rules::setup::GameInfo;
use crate::rules::{BoardKind, BySide, Geometry, Point, Role, Variant};

pub(in crate::rules) const INFO: GameInfo = GameInfo {
    variants: &[Variant::Freestyle, Variant::Standard, Variant::Renju, Variant::Caro],
    roles: &[Role::Stone],
    values: &[0],
    notations: &[],
    board: BoardKind::Lines,
    sizes: Some(super::SIZES),
    places_pieces: true,
    colours: BySide(["black", "white"]),
    symmetries: 8,
    can_stand_on: |_, _| true,
    sample,
    start: |setup| Ok(Box::new(Gomoku::new(setup)?)),
};

fn sample(geometry: Geometry) -> String {
    let files = [0, 0, 1, -1, 1, 1, -1, 2, 2, 3, 0, -2];
    let ranks = [0, 1, 1, -1, -1, 0, 2, -2, -1, -2, -1, 0];
    let line = |offset| (geometry.files / 2).saturating_add_signed(offset);
    let points =
        files.into_iter().zip(ranks).map(|(file, rank)| Point::new(line(file), line(rank)));
    points.map(|point| geometry.name(point)).collect::<Vec<_>>().join(" ")
}
