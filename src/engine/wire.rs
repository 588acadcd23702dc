//! What both ends of the engine protocols share: reading lines, and spelling points.

use std::io::{self, BufRead};

use serde::{Deserialize, Serialize};

use crate::keyed::keyed_enum;
use crate::rules::{GameKind, Geometry, Move, Point, Role, Variant};

keyed_enum! {
    #[derive(Serialize, Deserialize)]
    Protocol {
        Uci,
        Ucci,
        Gomocup,
    }
}

impl Protocol {
    /// The protocols that can carry a game, the best first.
    pub(crate) const fn for_game(game: GameKind) -> &'static [Self] {
        super::profile(game).protocols
    }
}

/// The longest chess game fits in one line of this many bytes.
const LONGEST_LINE: usize = 128 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// Trimmed, not empty, and with invalid UTF-8 replaced.
    Line(String),
    /// Comes once for each line over the limit, with its first word; the rest is dropped.
    TooLong(String),
}

/// The lines of a stream, ended by CR, LF or both, in bounded memory.
pub(super) fn lines(reader: impl BufRead) -> impl Iterator<Item = Input> {
    let mut bytes = reader.bytes().map_while(io::Result::ok).chain([b'\n']);
    let mut dropping = false;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            match bytes.next()? {
                b'\r' | b'\n' => {
                    dropping = false;
                    let text = String::from_utf8_lossy(&line);
                    let text = text.trim_start_matches('\u{feff}').trim();
                    if !text.is_empty() {
                        return Some(Input::Line(text.to_owned()));
                    }
                    line.clear();
                }
                _ if dropping => {}
                _ if line.len() == LONGEST_LINE => {
                    dropping = true;
                    let start = String::from_utf8_lossy(&line);
                    return Some(Input::TooLong(split_word(start.trim()).0.to_owned()));
                }
                byte => line.push(byte),
            }
        }
    })
}

/// The first word of a line, and the rest.
pub(super) fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Reads a move such as `e7e8q` or `h10g8`, with ranks numbered as in `geometry`.
pub(super) fn read_step(geometry: Geometry, text: &str) -> Option<Move> {
    let point = |text: &'_ str| {
        let end = 1 + text.get(1..)?.bytes().take_while(u8::is_ascii_digit).count();
        Some((geometry.read(&text[..end])?, end))
    };
    let (from, used) = point(text)?;
    let (to, more) = point(&text[used..])?;
    let promotion = match text[used + more..].to_ascii_lowercase().as_str() {
        "" => None,
        "q" => Some(Role::Queen),
        "r" => Some(Role::Rook),
        "b" => Some(Role::Bishop),
        "n" => Some(Role::Knight),
        _ => return None,
    };
    Some(Move::Step { from, to, promotion })
}

/// Gomocup's `x,y`, counted from 0 at the top left.
pub(super) fn write_xy(size: u8, point: Point) -> String {
    format!("{},{}", point.file, size - 1 - point.rank)
}

/// `None` also for a point off the board.
pub(super) fn read_xy(size: u8, text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    let index = |text: &str| text.trim().parse::<u8>().ok().filter(|&index| index < size);
    Some(Point::new(index(x)?, size - 1 - index(y)?))
}

/// The values of Gomocup's `INFO rule`. Yixin's programs say 2 for renju.
pub(super) const GOMOCUP_RULES: [(Variant, u8); 7] = [
    (Variant::Freestyle, 0),
    (Variant::Standard, 1),
    (Variant::Renju, 4),
    (Variant::CaroOverlines, 8),
    (Variant::Caro, 9),
    (Variant::Renju, 2),
    (Variant::Renju, 5),
];

/// A pass in Rapfi's dialect. The protocol itself has none.
pub(super) const GOMOCUP_PASS: &str = "-1,-1";

/// UCCI's score for a mate on the board. Each ply before it takes one off.
pub(super) const UCCI_MATE: i32 = 10_000;
/// UCCI gives 100 for a horse or a cannon, which are worth this many of our points.
pub(super) const UCCI_PIECE: i32 = 357;

/// What `INFO time_left` says when there is no clock.
pub(super) const GOMOCUP_NO_CLOCK: u64 = i32::MAX as u64;
