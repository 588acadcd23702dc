//! Between cozy-chess's values and ours.

use cozy_chess::{Color, File, Piece, Rank, Square};

use crate::rules::{Point, Role, Side};

pub(crate) fn point_of(square: Square) -> Point {
    Point::new(square.file() as u8, square.rank() as u8)
}

/// `None` off the board.
pub(super) fn square_of(point: Point) -> Option<Square> {
    Some(Square::new(File::try_index(point.file.into())?, Rank::try_index(point.rank.into())?))
}

pub(crate) const fn side_of(colour: Color) -> Side {
    match colour {
        Color::White => Side::First,
        Color::Black => Side::Second,
    }
}

pub(super) const fn colour_of(side: Side) -> Color {
    match side {
        Side::First => Color::White,
        Side::Second => Color::Black,
    }
}

pub(super) const fn role_of(piece: Piece) -> Role {
    match piece {
        Piece::King => Role::King,
        Piece::Queen => Role::Queen,
        Piece::Rook => Role::Rook,
        Piece::Bishop => Role::Bishop,
        Piece::Knight => Role::Knight,
        Piece::Pawn => Role::Pawn,
    }
}

/// `None` for a piece of another game.
pub(super) fn native_piece(role: Role) -> Option<Piece> {
    Piece::ALL.into_iter().find(|&piece| role_of(piece) == role)
}

pub(super) fn role_of_letter(letter: char) -> Option<Role> {
    Piece::ALL.into_iter().map(role_of).find(|role| role.letter() == letter)
}
