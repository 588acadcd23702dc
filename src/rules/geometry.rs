//! The size of a board, and the coordinates of its points and moves.

use super::{GameKind, Move, Point, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Geometry {
    pub(crate) files: u8,
    pub(crate) ranks: u8,
    /// The number of the bottom rank: 0 in xiangqi, 1 elsewhere.
    pub(crate) first_rank: u8,
}

impl Geometry {
    pub(crate) const fn contains(self, point: Point) -> bool {
        point.file < self.files && point.rank < self.ranks
    }

    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.ranks)
            .flat_map(move |rank| (0..self.files).map(move |file| Point::new(file, rank)))
    }

    /// A damaged game file may name a column that has no letter.
    pub(crate) const fn file_name(file: u8) -> char {
        if file < 26 { (b'a' + file) as char } else { '?' }
    }

    pub(crate) fn name(self, point: Point) -> String {
        let rank = u16::from(point.rank) + u16::from(self.first_rank);
        format!("{}{rank}", Self::file_name(point.file))
    }

    /// Reads a letter and a number. The point may lie off the board.
    pub(crate) fn read(self, name: &str) -> Option<Point> {
        let mut characters = name.chars();
        let letter = characters.next().filter(char::is_ascii_alphabetic)?;
        let digits = characters.as_str();
        if digits.len() > 2 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let rank = digits.parse::<u8>().ok()?.checked_sub(self.first_rank)?;
        Some(Point::new(letter.to_ascii_lowercase() as u8 - b'a', rank))
    }

    /// Reads what [`Geometry::write`] writes. The move may be illegal, or off the board.
    pub(crate) fn read_move(self, text: &str) -> Option<Move> {
        if text == "pass" {
            return Some(Move::Pass);
        }
        let step = || {
            let promotion = match text.get(4..)? {
                "" => None,
                letter => {
                    let is_named =
                        |role: &&Role| letter.chars().eq([role.letter().to_ascii_lowercase()]);
                    Some(*GameKind::Chess.roles().iter().find(is_named)?)
                }
            };
            Some(Move::Step {
                from: self.read(text.get(..2)?)?,
                to: self.read(text.get(2..4)?)?,
                promotion,
            })
        };
        self.read(text).map(Move::Place).or_else(step)
    }

    /// A move in coordinates: `e7e8q`, `h2e2`, `h8` or `pass`.
    pub(crate) fn write(self, mv: Move) -> String {
        match mv {
            Move::Step { from, to, promotion } => {
                let mut written = self.name(from) + &self.name(to);
                written.extend(promotion.map(|role| role.letter().to_ascii_lowercase()));
                written
            }
            Move::Place(point) => self.name(point),
            Move::Pass => "pass".to_owned(),
        }
    }
}
