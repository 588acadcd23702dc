//! Tells the words of a score apart, however they are spelt, punctuated or run together.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::signs;
use crate::record::Verdict;
use crate::record::formats::lines::SEAMS;
use crate::record::formats::{positions, verdict_of};
use crate::rules::text::{narrow, narrow_character};
use crate::rules::{Game, ReadError, Setup, Side, Variant};

/// In bytes. A longer word is no move, so looking no further keeps a long line quick.
const LONGEST_WORD: usize = 48;
pub(super) const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "<>"];
const PIECES: &str = "车車俥马馬傌炮砲包相象仕士帅帥将將兵卒";
const FIGURES: &str = "一二三四五六七八九123456789";
const DIRECTIONS: &str = "进進退平";
const SIDES: [(&str, Side); 11] = [
    ("红方", Side::First),
    ("紅方", Side::First),
    ("白方", Side::First),
    ("黑方", Side::Second),
    ("红", Side::First),
    ("紅", Side::First),
    ("白", Side::First),
    ("黑", Side::Second),
    ("White", Side::First),
    ("Red", Side::First),
    ("Black", Side::Second),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Number {
    pub(super) value: u32,
    /// Dots stand for the first side's move.
    pub(super) is_second: bool,
    /// With no dot, it may be any figure.
    pub(super) is_bare: bool,
}

pub(super) enum Word {
    /// One of `{ } ( ) [ ;`.
    Bracket(char),
    Number(Number),
    /// With the marks that are joined to it.
    Move(String, Vec<u8>),
    Marks(Vec<u8>),
    Result(Verdict),
    /// Whose move follows, as in `红方：`.
    Side(Side),
    /// A FEN, or `None` for an engine's `startpos`.
    Position(Option<String>),
    /// Text that may be a move with a slip in it.
    NearMove,
    Other,
}

pub(super) struct Found<'a> {
    pub(super) word: Word,
    /// The text from the word on, and after it.
    pub(super) from: &'a str,
    pub(super) rest: &'a str,
}

impl<'a> Found<'a> {
    pub(super) fn written(&self) -> &'a str {
        &self.from[..self.from.len() - self.rest.len()]
    }
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            ',' | '，' | '、' | '；' | '|' | '｜' | '"' | '“' | '”' | '\u{200b}'..='\u{200f}'
        )
        || SEAMS.contains(&letter)
}

fn is_dot(letter: char) -> bool {
    matches!(letter, '.' | '．' | '。' | '…' | '⋯' | '·')
}

fn is_colon(letter: char) -> bool {
    matches!(letter, ':' | '：')
}

fn is_han(letter: char) -> bool {
    matches!(letter, '\u{4e00}'..='\u{9fff}')
}

fn bracket(letter: char) -> Option<char> {
    match letter {
        '{' | '}' | '(' | ')' | '[' | ';' => Some(letter),
        '（' => Some('('),
        '）' => Some(')'),
        _ => None,
    }
}

pub(super) fn all(mut text: &str) -> impl Iterator<Item = Found<'_>> {
    std::iter::from_fn(move || next(text).inspect(|found| text = found.rest))
}

pub(super) fn next(text: &str) -> Option<Found<'_>> {
    let from = text.trim_start_matches(|it| is_gap(it) || is_dot(it) || is_colon(it));
    let first = from.chars().next()?;
    let chunk = chunk(from);
    let (word, length) = (verdict(from, chunk))
        .or_else(|| Some((Word::Bracket(bracket(first)?), first.len_utf8())))
        .or_else(|| positions::find(from).map(|(fen, length)| (Word::Position(fen), length)))
        .or_else(|| number_before_move(chunk))
        .or_else(|| a_move(from, chunk))
        .or_else(|| number(from))
        .or_else(|| marks(chunk))
        .or_else(|| side(from))
        .unwrap_or_else(|| other(chunk));
    Some(Found { word, from, rest: &from[length..] })
}

/// Up to the next gap or bracket, but with the brackets of `e8(Q)`.
fn chunk(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST_WORD)];
    let mut letters = text.char_indices().skip(1);
    let end = letters.find(|&(_, it)| is_gap(it) || bracket(it).is_some() || it == '$');
    let end = end.map_or(text.len(), |(at, _)| at);
    match (&text.as_bytes()[..end], &text.as_bytes()[end..]) {
        ([.., b'1' | b'8' | b'='], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]) => &text[..end + 3],
        _ => &text[..end],
    }
}

/// Also `(红胜)` and `1 - 0`.
fn verdict(text: &str, chunk: &str) -> Option<(Word, usize)> {
    let read = |text: &str| {
        let text = narrow(text).replace(' ', "");
        let text = text.trim_end_matches(['.', '!']);
        verdict_of(text).filter(|_| !matches!(text, "" | "?")).map(Word::Result)
    };
    if let Some(inside) = chunk.strip_prefix(['(', '（', '【']) {
        let inside = inside.trim_end_matches('】');
        let rest = text[chunk.len()..].strip_prefix([')', '）']);
        let rest = rest.or(chunk.ends_with('】').then(|| &text[chunk.len()..]))?;
        return Some((read(inside)?, text.len() - rest.len()));
    }
    if !chunk.starts_with(['0', '1', '*', '½', '０', '１', '＊', '红', '紅', '黑', '和', '未'])
    {
        return None;
    }
    let spaced = text[chunk.len()..].strip_prefix(' ').and_then(|rest| {
        let second = rest.strip_prefix(['-', '–', '—', ':'])?.strip_prefix(' ')?;
        Some(text.len() - second.len() + self::chunk(second).len())
    });
    spaced.into_iter().chain([chunk.len()]).find_map(|end| Some((read(&text[..end])?, end)))
}

/// Whether chess or xiangqi could have such a move in some position.
pub(super) fn is_move(text: &str) -> bool {
    static GAMES: LazyLock<Vec<Box<dyn Game>>> = LazyLock::new(|| {
        [Variant::Chess, Variant::Wxf].iter().flat_map(|&it| Setup::usual(it).validate()).collect()
    });
    let is_wxf = matches!(text.as_bytes(), [piece, b'1'..=b'9', b'+' | b'-' | b'.' | b'=', b'1'..=b'9'] if b"KAEHRCP".contains(&piece.to_ascii_uppercase()));
    if is_wxf || text.starts_with(is_han) && has_chinese_shape(text) {
        return true;
    }
    let reads = |text: &str| GAMES.iter().any(|game| game.read(text) != Err(ReadError::Unreadable));
    let mut back = text.chars().rev().filter(|letter| !"=/()".contains(*letter));
    let ends_well = match (back.next(), back.next()) {
        _ if text.ends_with(['=', '/']) => false,
        (Some('0'..='9' | 'O' | 'o'), _) => true,
        (Some(last), Some('1' | '8')) => last.is_ascii_alphabetic() || ('♔'..='♟').contains(&last),
        (Some(last), _) => is_han(last),
        (None, _) => false,
    };
    // `B10` is an opening's code.
    let has_rank_ten = || text.contains("10") && !matches!(text.as_bytes(), [b'A'..=b'E', _, _]);
    NULL_MOVES.contains(&text)
        || text == "pass"
        || ends_well && (reads(text) || has_rank_ten() && reads(&text.replace("10", "9")))
}

/// The short way for the usual Chinese move.
fn has_chinese_shape(text: &str) -> bool {
    let mut letters = text.chars();
    let mut is_among = |set: &str| letters.next().is_some_and(|letter| set.contains(letter));
    [PIECES, FIGURES, DIRECTIONS, FIGURES].into_iter().all(&mut is_among)
        && letters.next().is_none()
}

/// A move and the signs after it, if they are all of `text`.
fn signed_move(text: &str) -> Option<Word> {
    let text = narrow(text);
    if !text.contains(|it: char| it.is_ascii_digit() || "Oo-@<p".contains(it) || is_han(it)) {
        return None;
    }
    let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8()).take(10);
    ends.collect::<ArrayVec<_, 10>>().into_iter().rev().find_map(|end| {
        let (written, after) = text.split_at(end);
        let marks = signs::marks(after).filter(|_| is_move(written))?;
        Some(Word::Move(written.to_owned(), marks))
    })
}

fn a_move(text: &str, chunk: &str) -> Option<(Word, usize)> {
    let has_direction =
        || text.chars().take(8).any(|it| DIRECTIONS.contains(it) || "+-.=".contains(it));
    if text.starts_with(is_han) && !has_direction() {
        return None;
    }
    let whole = || Some((signed_move(chunk)?, chunk.len()));
    // What follows may be joined to it by a stop, or by nothing if it is Chinese.
    let before_more = || {
        let mut stops = chunk.char_indices().take(12).filter(|&(_, it)| is_dot(it) || is_han(it));
        stops.find_map(|(at, _)| Some((signed_move(&chunk[..at])?, at)))
    };
    // Links run coordinates together.
    let in_row = || {
        let is_step = |at: usize| {
            let step = chunk.as_bytes().get(at..at + 4).unwrap_or_default();
            matches!(step, [b'a'..=b'i', b'0'..=b'9', b'a'..=b'i', b'0'..=b'9'])
        };
        (is_step(0) && is_step(4)).then(|| (Word::Move(chunk[..4].to_owned(), Vec::new()), 4))
    };
    // As in `e2 - e4`.
    let spaced = || {
        let sign = text[chunk.len()..].strip_prefix(' ')?;
        let later = sign.strip_prefix(['-', '–', '—', 'x', '×'])?.strip_prefix(' ')?;
        let target = self::chunk(later);
        let joined = [chunk, &sign[..sign.len() - later.len() - 1], target].concat();
        Some((signed_move(&joined)?, text.len() - later.len() + target.len()))
    };
    spaced().or_else(whole).or_else(before_more).or_else(in_row).or_else(|| chinese_move(text))
}

/// Four characters, which may have spaces between them and anything after them.
fn chinese_move(text: &str) -> Option<(Word, usize)> {
    let letters = text.char_indices().take(8).filter(|(_, letter)| !letter.is_whitespace());
    let (at, last) = letters.clone().nth(3).filter(|_| text.starts_with(is_han))?;
    let written: String = letters.take(4).filter_map(|(_, it)| narrow_character(it)).collect();
    is_move(&written).then(|| (Word::Move(written, Vec::new()), at + last.len_utf8()))
}

/// The value of the digits at the start of `text`, and what follows.
fn digits(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|it| matches!(it, '0'..='9' | '０'..='９'));
    let digits = Some(&text[..text.len() - rest.len()]).filter(|digits| digits.len() <= 30)?;
    Some((narrow(digits).parse().ok()?, rest))
}

/// As in `12Nf3`.
fn number_before_move(chunk: &str) -> Option<(Word, usize)> {
    let (value, rest) = digits(chunk)?;
    let number = Number { value, is_second: false, is_bare: true };
    (rest.starts_with(char::is_alphabetic) && a_move(rest, rest).is_some())
        .then_some((Word::Number(number), chunk.len() - rest.len()))
}

/// A move's number as `①` or `二十三、`, and what follows.
fn numeral(text: &str) -> Option<(u32, &str)> {
    const NUMERALS: &str = "一二三四五六七八九十";
    let mut letters = text.chars();
    if let first @ '①'..='⒛' = letters.next()? {
        return Some(((first as u32 - '①' as u32) % 20 + 1, letters.as_str()));
    }
    let (written, _) = text[..text.floor_char_boundary(12)].split_once('、')?;
    let value = written.chars().try_fold(0, |value: u32, letter| {
        let digit = NUMERALS.chars().position(|numeral| numeral == letter)? as u32 + 1;
        Some(if digit == 10 { value.max(1) * 10 } else { value + digit })
    })?;
    Some((value, &text[written.len()..]))
}

fn number(text: &str) -> Option<(Word, usize)> {
    let counted = text.strip_prefix('第').and_then(|rest| {
        let (value, rest) = digits(rest)?;
        Some((value, ["回合", "步", "着", "著"].iter().find_map(|it| rest.strip_prefix(it))?))
    });
    let counted = counted.or_else(|| numeral(text));
    let (value, after_digits) = counted.or_else(|| digits(text))?;
    let is_stop = |it: char| is_dot(it) || is_colon(it) || matches!(it, '、' | '，' | ',');
    let mut rest = after_digits.trim_start_matches(is_stop);
    let is_bare = rest.len() == after_digits.len() && counted.is_none();
    if is_bare && rest.starts_with(|next| !is_gap(next) && bracket(next).is_none()) {
        return None;
    }
    let later = rest.trim_start();
    if later.starts_with(is_dot) {
        rest = later.trim_start_matches(|it| is_dot(it) || it == ' ');
    }
    let dots = &after_digits[..after_digits.len() - rest.len()];
    let is_second = dots.contains(['…', '⋯']) || dots.matches(is_dot).count() > 1;
    let number = Number { value, is_second, is_bare: is_bare && dots.is_empty() };
    Some((Word::Number(number), text.len() - rest.len()))
}

fn marks(chunk: &str) -> Option<(Word, usize)> {
    let text = narrow(chunk);
    let marks = match text.strip_prefix('$') {
        Some(number) => vec![number.trim_end_matches(is_dot).parse().ok()?],
        // A longer row is a rule across the page.
        None if text.chars().count() > 4 => return None,
        None => signs::marks(&text)?,
    };
    Some((Word::Marks(marks), chunk.len()))
}

fn side(text: &str) -> Option<(Word, usize)> {
    let (rest, side) =
        SIDES.iter().find_map(|&(name, side)| Some((text.strip_prefix(name)?, side)))?;
    let rest = rest.trim_start_matches(|it: char| is_colon(it) || it.is_whitespace());
    a_move(rest, chunk(rest)).map(|_| (Word::Side(side), text.len() - rest.len()))
}

fn other(chunk: &str) -> (Word, usize) {
    // A label may be joined to the moves after it.
    let label = chunk.char_indices().find(|&(_, letter)| is_colon(letter));
    let label = label.map(|(at, colon)| at + colon.len_utf8());
    let letters: Vec<char> = narrow(&chunk[..label.unwrap_or(chunk.len())]).chars().collect();
    let is_near = match letters[..] {
        [_, _, direction, _] if DIRECTIONS.contains(direction) => true,
        [piece, _, _, figure] if PIECES.contains(piece) => FIGURES.contains(figure),
        [first, ..] if letters.len() <= 8 && first.is_alphabetic() && label.is_none() => {
            letters.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
        }
        _ => false,
    };
    if is_near {
        return (Word::NearMove, chunk.len());
    }
    let pairs = chunk.chars().zip(chunk.char_indices().skip(1));
    let change = pairs.into_iter().find(|&(before, (_, it))| {
        (is_han(before) || before == '。')
            && narrow_character(it).is_some_and(|it| it.is_ascii_alphanumeric())
    });
    let ends = label.into_iter().chain(change.map(|(_, (at, _))| at));
    (Word::Other, ends.min().unwrap_or(chunk.len()))
}
