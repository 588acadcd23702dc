//! Chinese and WXF notation, which name a piece, its file, a direction and a number.

mod pinyin;
mod read;
mod write;

pub(super) use pinyin::read as read_pinyin;
pub(super) use read::read;
pub(super) use write::write;

use super::{GEOMETRY, Xiangqi};
use crate::rules::{Game, Piece, Point, Role, Side};

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Forward,
    Back,
    Sideways,
}

/// Each side numbers the files 1 to 9 from its own right.
fn file_number(side: Side, file: u8) -> u8 {
    if side == Side::First { 9 - file } else { file + 1 }
}

fn file_of_number(side: Side, number: u8) -> u8 {
    if side == Side::First { 9 - number } else { number - 1 }
}

/// What the edge of the board nearest `side` calls a file.
pub(crate) fn file_label(side: Side, file: u8, chinese: bool) -> char {
    let number = file_number(side, file);
    if chinese && side == Side::First {
        NUMERALS[usize::from(number - 1)]
    } else {
        char::from(b'0' + number)
    }
}

/// Whether the number of a move along the files is a destination file, not a count of steps.
fn moves_obliquely(role: Role) -> bool {
    matches!(role, Role::Horse | Role::Elephant | Role::Advisor)
}

/// The mover's pieces of one role, grouped by file from its right, each file front to back.
fn columns(xiangqi: &Xiangqi, role: Role) -> Vec<Vec<Point>> {
    let side = xiangqi.turn();
    (1..=9)
        .map(|number| {
            let mut column: Vec<Point> = (0..GEOMETRY.ranks)
                .map(|rank| Point::new(file_of_number(side, number), rank))
                .filter(|&point| xiangqi.piece_at(point) == Some(Piece::new(side, role)))
                .collect();
            if side == Side::First {
                column.reverse();
            }
            column
        })
        .filter(|column| !column.is_empty())
        .collect()
}

/// The columns that hold two or more pieces.
fn tandems(columns: &[Vec<Point>]) -> impl Iterator<Item = &Vec<Point>> {
    columns.iter().filter(|column| column.len() > 1)
}
