//! Reads ICCS, XBoard's algebraic moves, and Chinese and WXF notation in the spellings that other programs write.

use super::{Direction, NUMERALS, columns, file_of_number, moves_obliquely, tandems};
use crate::rules::xiangqi::fen::role_of_letter;
use crate::rules::xiangqi::{GEOMETRY, Xiangqi};
use crate::rules::{Cause, Game, Move, Piece, Point, ReadError, Refusal, Role, Side, text};

/// A place among like pieces on one file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Front,
    Middle,
    Rear,
    /// WXF's `P+`: the front of two or three, but the second of four or five.
    AheadOfMiddle,
    BehindMiddle,
}

/// How the start of a written move singles out a piece.
#[derive(Clone, Copy)]
enum Which {
    /// In WXF, the bare file of three or five soldiers means the middle one.
    File {
        number: u8,
        prefer_middle: bool,
    },
    Place {
        place: Place,
        file: Option<u8>,
    },
    /// Counted from 1 through all the files that hold several.
    Ordinal(u8),
    /// WXF's `33` for the middle of file 3, or Fairy-Stockfish's place from the front, then file.
    Digits(u8, u8),
}

pub(crate) fn read(xiangqi: &Xiangqi, written: &str) -> Result<Move, ReadError> {
    let bare = text::bare_move(written);
    if let Some(mv) = coordinates(&bare) {
        return Ok(mv);
    }
    let characters: Vec<char> = bare.chars().collect();
    let Some((role, which, direction, number)) = parse(&characters) else {
        return algebraic(xiangqi, &bare).unwrap_or(Err(ReadError::Unreadable));
    };
    let piece = Piece::new(xiangqi.turn(), role);
    let verdicts = candidates(xiangqi, role, which).into_iter().map(|from| {
        xiangqi.examine(Move::step(from, destination(piece, from, direction, number)?))
    });
    ReadError::settle(role, verdicts)
}

fn coordinates(bare: &str) -> Option<Move> {
    if bare.eq_ignore_ascii_case("pass") {
        return Some(Move::Pass);
    }
    let (from, rest) = bare.split_at_checked(2)?;
    let to = rest.strip_prefix('-').unwrap_or(rest);
    Some(Move::step(GEOMETRY.read(from)?, GEOMETRY.read(to)?))
}

/// XBoard's moves in the style of chess, with ranks from 0: `Che2`, `Rxb0`, `d8`.
fn algebraic(xiangqi: &Xiangqi, bare: &str) -> Option<Result<Move, ReadError>> {
    let (start, to) = bare.split_at_checked(bare.len().checked_sub(2)?)?;
    let (to, start) = (GEOMETRY.read(to)?, start.trim_end_matches(['x', '-']));
    let (role, origin) = match start.chars().next().filter(char::is_ascii_uppercase) {
        Some(letter) => (role_of_letter(letter)?, &start[1..]),
        None => (Role::Soldier, start),
    };
    let is_origin = |text: &str| matches!(text.as_bytes(), [] | [b'a'..=b'i' | b'0'..=b'9'] | [b'a'..=b'i', b'0'..=b'9']);
    let pieces = columns(xiangqi, role).concat();
    let named = pieces.into_iter().filter(|&from| GEOMETRY.name(from).contains(origin));
    is_origin(origin)
        .then(|| ReadError::settle(role, named.map(|from| xiangqi.examine(Move::step(from, to)))))
}

fn role(character: char) -> Option<Role> {
    match character {
        '帅' | '帥' | '将' | '將' => Some(Role::General),
        '仕' | '士' => Some(Role::Advisor),
        '相' | '象' => Some(Role::Elephant),
        '马' | '馬' | '傌' => Some(Role::Horse),
        '车' | '車' | '俥' => Some(Role::Chariot),
        '炮' | '砲' | '包' => Some(Role::Cannon),
        '兵' | '卒' => Some(Role::Soldier),
        _ => role_of_letter(character.to_ascii_uppercase()),
    }
}

fn number(character: char) -> Option<u8> {
    match character {
        '1'..='9' => Some(character as u8 - b'0'),
        _ => NUMERALS.iter().position(|&numeral| numeral == character).map(|index| index as u8 + 1),
    }
}

fn place(character: char) -> Option<Place> {
    match character {
        '前' => Some(Place::Front),
        '中' | '.' | '=' => Some(Place::Middle),
        '后' | '後' => Some(Place::Rear),
        '+' => Some(Place::AheadOfMiddle),
        '-' => Some(Place::BehindMiddle),
        _ => None,
    }
}

fn parse(characters: &[char]) -> Option<(Role, Which, Direction, u8)> {
    let [start @ .., direction, last] = characters else { return None };
    let direction = match direction {
        '进' | '進' | '+' => Direction::Forward,
        '退' | '-' => Direction::Back,
        '平' | '.' | '=' => Direction::Sideways,
        _ => return None,
    };
    let (role, which) = match *start {
        [first, second] => parse_pair(first, second)?,
        [first, name, file] => {
            (role(name)?, Which::Place { place: place(first)?, file: Some(number(file)?) })
        }
        _ => return None,
    };
    Some((role, which, direction, number(*last)?))
}

fn parse_pair(first: char, second: char) -> Option<(Role, Which)> {
    let anywhere = |place| Which::Place { place, file: None };
    if let Some(role) = role(first) {
        let which = match (number(second), second.to_ascii_lowercase()) {
            (Some(number), _) => Which::File { number, prefer_middle: first.is_ascii() },
            (None, letter @ 'a'..='e') => Which::Ordinal(letter as u8 - b'a' + 1),
            (None, _) => anywhere(place(second)?),
        };
        return Some((role, which));
    }
    if let Some(role) = role(second) {
        return Some((role, place(first).map(anywhere).or(number(first).map(Which::Ordinal))?));
    }
    let which = match (first, number(first), number(second)) {
        ('+', ..) if second == '+' => anywhere(Place::Front),
        ('-', ..) if second == '-' => anywhere(Place::Rear),
        (_, Some(one), Some(other)) => Which::Digits(one, other),
        (_, file @ Some(_), None) => Which::Place { place: place(second)?, file },
        (_, None, file) => Which::Place { place: place(first)?, file: Some(file?) },
    };
    Some((Role::Soldier, which))
}

fn pick(column: &[Point], place: Place) -> Option<Point> {
    let last = column.len() - 1;
    let inset = usize::from(column.len() > 3);
    match place {
        Place::Front => Some(column[0]),
        Place::Rear => Some(column[last]),
        Place::AheadOfMiddle => Some(column[inset]),
        Place::BehindMiddle => Some(column[last - inset]),
        Place::Middle => last.is_multiple_of(2).then(|| column[last / 2]),
    }
}

/// The pieces that `which` could mean.
fn candidates(xiangqi: &Xiangqi, role: Role, which: Which) -> Vec<Point> {
    let columns = columns(xiangqi, role);
    let on_file =
        |column: &[Point], number| column[0].file == file_of_number(xiangqi.turn(), number);
    let column = |number| columns.iter().find(|column| on_file(column, number));
    match which {
        Which::File { number, prefer_middle } => {
            let Some(column) = column(number) else { return Vec::new() };
            match pick(column, Place::Middle) {
                Some(middle) if prefer_middle => vec![middle],
                _ => column.clone(),
            }
        }
        Which::Place { place, file } => tandems(&columns)
            .filter(|column| file.is_none_or(|number| on_file(column, number)))
            .filter_map(|column| pick(column, place))
            .collect(),
        Which::Ordinal(ordinal) => {
            tandems(&columns).flatten().nth(usize::from(ordinal - 1)).copied().into_iter().collect()
        }
        Which::Digits(first, file) => column(file)
            .and_then(|column| {
                let is_wxf = first == file && tandems(&columns).count() > 1;
                let middle = is_wxf.then(|| pick(column, Place::Middle)).flatten();
                middle.or(column.get(usize::from(first - 1)).copied())
            })
            .into_iter()
            .collect(),
    }
}

fn destination(
    piece: Piece,
    from: Point,
    direction: Direction,
    number: u8,
) -> Result<Point, Refusal> {
    let named_file = file_of_number(piece.side, number);
    let (file, ranks) = match (direction, piece.role) {
        (Direction::Sideways, _) => (named_file, 0),
        (_, role) if !moves_obliquely(role) => (from.file, number),
        (_, Role::Horse) if named_file.abs_diff(from.file) == 1 => (named_file, 2),
        (_, Role::Elephant) => (named_file, 2),
        _ => (named_file, 1),
    };
    let upward = (direction == Direction::Forward) == (piece.side == Side::First);
    let rank = if upward { from.rank.checked_add(ranks) } else { from.rank.checked_sub(ranks) };
    Ok(Point::new(file, rank.ok_or(Cause::OffBoard)?))
}
