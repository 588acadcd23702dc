//! Xiangqi FEN in its dialects: `h` and `e` for horse and elephant, `r` for Red, missing fields.

use super::tables::{PALACES, bit, square_of};
use super::{Board, GEOMETRY, Kind};
use crate::rules::fen::{Counters, Fen};
use crate::rules::{GameKind, Piece, Point, Role, SetupError, Side};

const MOST_PIECES: [(Role, usize); 6] = [
    (Role::Advisor, 2),
    (Role::Elephant, 2),
    (Role::Horse, 2),
    (Role::Chariot, 2),
    (Role::Cannon, 2),
    (Role::Soldier, 5),
];

/// Takes an upper-case letter of FEN or WXF.
pub(super) fn role_of_letter(letter: char) -> Option<Role> {
    match letter {
        'H' => Some(Role::Horse),
        'E' => Some(Role::Elephant),
        _ => GameKind::Xiangqi.roles().iter().copied().find(|role| role.letter() == letter),
    }
}

pub(super) fn read(text: &str) -> Result<(Board, Counters), SetupError> {
    let fen = Fen::read(text, GEOMETRY, role_of_letter)?;
    fen.check_counts(GameKind::Xiangqi, Role::General, &MOST_PIECES)?;
    fen.check_points(GameKind::Xiangqi, GEOMETRY, can_stand_on)?;
    let pieces = fen
        .pieces
        .iter()
        .filter_map(|&(point, piece)| Some((square_of(point), piece.side, Kind::of(piece.role)?)));
    let board = Board::new(pieces, fen.turn);
    let checkers = board.with_turn(!fen.turn).checkers();
    if checkers & board.kinds(Kind::General) != 0 {
        return Err(SetupError::GeneralsFace);
    }
    if checkers != 0 {
        return Err(SetupError::WaitingSideInCheck(GameKind::Xiangqi.colour(!fen.turn)));
    }
    let unused = fen.rest.iter().take(2).take_while(|field| *field == "-").count();
    Ok((board, Counters::read(&fen.rest[unused..])?))
}

pub(super) fn can_stand_on(piece: Piece, point: Point) -> bool {
    let file = point.file;
    let rank = if piece.side == Side::First { point.rank } else { 9 - point.rank };
    let in_palace = rank < 3 && PALACES & bit(square_of(point)) != 0;
    match piece.role {
        Role::General => in_palace,
        Role::Advisor => in_palace && (file + rank) % 2 == 1,
        Role::Elephant => matches!((file, rank), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
        Role::Soldier => rank >= 5 || (rank >= 3 && file.is_multiple_of(2)),
        _ => true,
    }
}
