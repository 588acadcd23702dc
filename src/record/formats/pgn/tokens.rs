//! Splits PGN into games, and each game into tags, words, comments and brackets.

use std::ops::Range;

use crate::record::Verdict;
use crate::record::formats::encoding::Lines;
use crate::record::formats::{Fault, FileError, Flaw, MOST_BYTES, verdict_of};
use crate::rules::text::{narrow, without_move_number};
use crate::rules::{ReadError, Setup, Variant};

#[derive(Clone, Debug)]
pub(super) enum Token {
    /// A range of [`RawGame::text`], as is a comment.
    Word(Range<usize>),
    Comment(Range<usize>),
    Open,
    Close,
}

#[derive(Default)]
pub(super) struct RawGame {
    pub(super) first_line: usize,
    pub(super) tags: Vec<(String, String)>,
    /// Each with its line.
    pub(super) tokens: Vec<(usize, Token)>,
    pub(super) text: String,
    pub(super) verdict: Option<Verdict>,
    pub(super) error: Option<Fault>,
    pub(super) warnings: Vec<Fault>,
    has_words: bool,
    depth: usize,
}

impl RawGame {
    fn has_begun(&self) -> bool {
        self.has_words || !self.tags.is_empty()
    }

    fn store(&mut self, text: &str) -> Range<usize> {
        self.text += text;
        self.text.len() - text.len()..self.text.len()
    }
}

pub(super) struct Splitter<'a> {
    lines: Lines<'a>,
    /// What is left of a line that the next game starts on.
    held: Option<(usize, String)>,
}

/// Where a game ends within a line: the rest belongs to what follows.
type Rest<'a> = Option<&'a str>;

impl<'a> Splitter<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        Self { lines, held: None }
    }

    fn next_line(&mut self) -> Result<Option<(usize, String)>, FileError> {
        self.held.take().map(Ok).or_else(|| self.lines.next()).transpose()
    }

    /// Skips to where a game could start. Returns the first line of any text passed on the way.
    fn skip_prose(&mut self) -> Result<Option<usize>, FileError> {
        let mut skipped = None;
        while let Some((number, line)) = self.next_line()? {
            if starts_game(line.trim_start()) {
                self.held = Some((number, line));
                break;
            }
            let is_prose =
                !line.trim_matches(|c: char| c.is_whitespace() || c.is_control()).is_empty();
            skipped = skipped.or((is_prose && !line.starts_with('%')).then_some(number));
        }
        Ok(skipped)
    }

    fn game(&mut self) -> Result<Option<RawGame>, FileError> {
        let (tokens, text) = (Vec::with_capacity(192), String::with_capacity(768));
        let mut game = RawGame { tags: Vec::with_capacity(24), tokens, text, ..RawGame::default() };
        let mut skipped = self.skip_prose()?;
        // Where the comment that is still open starts, in the text and in the file.
        let mut comment: Option<(usize, usize)> = None;
        let mut after_blank = false;
        while let Some((number, line)) = self.next_line()? {
            if game.first_line == 0 {
                game.first_line = number;
            }
            let rest = match comment {
                // A comment that is never closed must not swallow the games after it.
                Some(_) if after_blank && line.starts_with("[Event \"") && !line.contains('}') => {
                    Some(&*line)
                }
                None if line.starts_with('%') => None,
                _ => read_line(&mut game, &mut comment, number, &line),
            };
            after_blank = line.is_empty();
            if game.text.len() + game.tokens.len() + game.tags.len() * 32 > MOST_BYTES {
                return Err(FileError::TooLarge);
            }
            if let Some(rest) = rest {
                self.held = Some((number, rest.to_owned()));
                break;
            }
        }
        if let Some((_, line)) = comment {
            game.error = Some(Fault::new(line, Flaw::OpenComment));
        }
        skipped = skipped.or(self.skip_prose()?);
        game.warnings.extend(skipped.map(|line| Fault::new(line, Flaw::TextOutsideGames)));
        Ok(game.has_begun().then_some(game))
    }
}

impl Iterator for Splitter<'_> {
    type Item = Result<RawGame, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.game().transpose();
        if matches!(game, Some(Err(_))) {
            (self.lines, self.held) = (Box::new(std::iter::empty()), None);
        }
        game
    }
}

fn starts_game(line: &str) -> bool {
    if line.is_empty() || line.starts_with('{') || tag(line).is_some() {
        return !line.is_empty();
    }
    let line = narrow(line);
    let mut words =
        line.split_whitespace().map(without_move_number).filter(|word| !word.is_empty());
    // A move number may lack its dot.
    let first =
        words.next().map(|word| if word == "1" { words.next().unwrap_or(word) } else { word });
    first.is_none_or(|word| {
        let games = [Variant::Chess, Variant::Wxf].map(|variant| Setup::usual(variant).validate());
        games.into_iter().flatten().any(|game| game.read(word) != Err(ReadError::Unreadable))
    })
}

/// A tag at the start of `text`, and what follows it. Bare quotes inside a value are kept.
fn tag(text: &str) -> Option<((String, String), &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let (name, after_quote) = text.strip_prefix('[')?.split_once(QUOTES)?;
    let name = name.trim();
    if name.is_empty()
        || !name.chars().all(|letter| letter.is_alphanumeric() || "_-+#=:".contains(letter))
    {
        return None;
    }
    if let Some((value, "]")) =
        after_quote.split_once('"').filter(|(value, _)| !value.contains('\\'))
    {
        return Some(((name.to_owned(), value.to_owned()), ""));
    }
    let mut value = String::new();
    let mut characters = after_quote.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        let rest = || after_quote[at + character.len_utf8()..].trim_start().strip_prefix(']');
        // A path that ends in a backslash is not an escaped quote if nothing else closes the tag.
        let escapes = |&(at, next): &(usize, char)| {
            next == '\\' || (next == '"' && after_quote[at + 1..].trim() != "]")
        };
        if character == '\\'
            && let Some((_, escaped)) = characters.next_if(escapes)
        {
            value.push(escaped);
        } else if QUOTES.contains(&character)
            && let Some(rest) = rest().filter(|rest| character == '"' || !rest.contains("\"]"))
        {
            return Some(((name.to_owned(), value), rest));
        } else {
            value.push(character);
        }
    }
    None
}

fn read_line<'a>(
    game: &mut RawGame,
    comment: &mut Option<(usize, usize)>,
    number: usize,
    line: &'a str,
) -> Rest<'a> {
    let mut rest = line;
    loop {
        if let Some((start, first_line)) = *comment {
            let Some((text, after)) = rest.split_once('}') else {
                game.text.extend([rest, "\n"]);
                return None;
            };
            let end = game.store(text).end;
            game.tokens.push((first_line, Token::Comment(start..end)));
            (*comment, rest) = (None, after);
        }
        rest = read_plain_moves(game, number, rest).trim_start();
        let mut characters = rest.chars();
        match characters.next()? {
            '{' => *comment = Some((game.text.len(), number)),
            ';' => {
                let text = game.store(characters.as_str());
                game.tokens.push((number, Token::Comment(text)));
                return None;
            }
            '(' | '（' => {
                game.tokens.push((number, Token::Open));
                game.depth += 1;
            }
            ')' | '）' => {
                game.tokens.push((number, Token::Close));
                game.depth = game.depth.saturating_sub(1);
            }
            '[' if let Some((tag, after)) = tag(rest) => {
                let repeats = tag.0 == "Event" && game.tags.iter().any(|(name, _)| name == "Event");
                if game.has_words || repeats {
                    return Some(rest);
                }
                game.tags.push(tag);
                characters = after.chars();
            }
            _ => {
                let is_end = |character: char| {
                    character.is_whitespace()
                        || matches!(character, '{' | ';' | '(' | ')' | '（' | '）' | '$')
                };
                let first = rest.len() - characters.as_str().len();
                let (word, after) =
                    rest.split_at(rest[first..].find(is_end).map_or(rest.len(), |at| first + at));
                if read_word(game, number, word) {
                    return Some(after);
                }
                characters = after.chars();
            }
        }
        rest = characters.as_str();
    }
}

/// The short way for nearly all of a file: numbers such as `12.` and moves such as `Nxf3+`, parted
/// by spaces. Returns the rest of the text, from the first word that is anything else.
fn read_plain_moves<'a>(game: &mut RawGame, line: usize, mut text: &'a str) -> &'a str {
    while !text.is_empty() {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"+#=-.".contains(byte);
        let (word, after) = text.split_at(text.bytes().take_while(is_plain).count());
        match (word.as_bytes(), after.as_bytes()) {
            (_, [next, ..]) if *next != b' ' => break,
            ([] | [b'1'..=b'9', b'.'] | [b'1'..=b'9', b'0'..=b'9', b'.'], _) => {}
            ([b'A'..=b'z', ..], _) => {
                let stored = game.store(word);
                game.tokens.push((line, Token::Word(stored)));
                game.has_words = true;
            }
            _ => break,
        }
        text = after.get(1..).unwrap_or_default();
    }
    text
}

/// Returns whether the word ends the game.
fn read_word(game: &mut RawGame, line: usize, word: &str) -> bool {
    let narrowed = narrow(word);
    let word = without_move_number(&narrowed);
    if word.is_empty() || word.bytes().all(|byte| byte.is_ascii_digit()) && word != "0000" {
        return false;
    }
    game.has_words = true;
    let may_be_result =
        !word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '?');
    match may_be_result.then(|| verdict_of(word)).flatten() {
        Some(verdict) if game.depth == 0 => {
            game.verdict = Some(verdict);
            return true;
        }
        // Some programs close a variation with its result.
        Some(_) => {}
        None => {
            let text = game.store(word);
            game.tokens.push((line, Token::Word(text)));
        }
    }
    false
}
