//! Reads one game's lines, and passes over the other text round and between them.

use super::numbering::Numbering;
use super::prose::{self, Prose};
use super::raw::{RawGame, Token};
use super::tags::{self, Tag};
use super::words::{self, Found, NULL_MOVES, Number, Word};
use crate::record::formats::lines::Line;
use crate::record::formats::remarks::Remarks;
use crate::record::formats::{Flaw, positions};

/// Where reading goes on: in this game, or in whatever follows it.
enum Step<'a> {
    On(&'a str),
    End(&'a str),
}

/// Text that was passed over. It lies outside the game, unless more of the game follows.
struct Gap {
    line: usize,
    offset: usize,
}

/// One game, while it is read.
#[derive(Default)]
pub(super) struct Score {
    game: RawGame,
    remarks: Remarks,
    numbering: Numbering,
    /// The line in hand: its number, and the offset of its end.
    line: usize,
    line_end: usize,
    depth: usize,
    /// Where the comment that is still open starts, in the game's text and in the file.
    comment: Option<(usize, usize)>,
    after_blank: bool,
    gap: Option<Gap>,
    /// Text was passed over since the last move or number, and whether it held moves.
    skipped: Option<(usize, bool)>,
    has_words: bool,
    /// It began with a FEN or `startpos` outside any tag.
    has_position: bool,
    /// It began in the middle of a sentence, and has not gone beyond that line.
    may_be_mention: bool,
    is_mention: bool,
    /// A word of the main line is no move, so the rest need not be told from other text.
    is_broken: bool,
}

impl Score {
    pub(super) fn new(remarks: Remarks) -> Self {
        Self { game: RawGame::new(), remarks, ..Self::default() }
    }

    fn has_begun(&self) -> bool {
        self.has_words || self.has_position || !self.game.tags.is_empty()
    }

    /// About how many bytes of the file it has taken.
    pub(super) fn size(&self) -> usize {
        self.game.span.len()
    }

    pub(super) fn finish(mut self) -> Option<RawGame> {
        if let Some((_, line)) = self.comment {
            self.game.error = None;
            self.game.fail(line, Flaw::OpenComment);
        }
        let is_game = self.has_begun() && !self.is_mention;
        let own = Gap { line: self.game.first_line, offset: self.game.span.start };
        for gap in Some(own).filter(|own| !is_game && own.line > 0).iter().chain(&self.gap) {
            self.remarks.note(gap.offset, gap.line, Flaw::TextOutsideGames);
        }
        is_game.then_some(self.game)
    }

    /// Makes the text between `from` and `rest` a part of the game.
    fn cover(&mut self, from: &str, rest: &str) {
        let gap = self.gap.take();
        if self.game.first_line == 0 {
            (self.game.first_line, self.game.span.start) = (self.line, self.line_end - from.len());
            gap.inspect(|gap| self.remarks.note(gap.offset, gap.line, Flaw::TextOutsideGames));
        } else if let Some(gap) = gap {
            self.game.warn(gap.line, Flaw::TextAmongMoves);
        }
        self.may_be_mention &= self.line == self.game.first_line;
        self.game.span.end = self.line_end - rest.len();
    }

    /// Returns the rest of the line if the game ends before it.
    pub(super) fn read_line<'a>(&mut self, line: &Line, mut rest: &'a str) -> Option<&'a str> {
        (self.line, self.line_end) = (line.number, line.offset + line.text.len());
        let after_blank = std::mem::replace(&mut self.after_blank, rest.trim_start().is_empty());
        match self.comment {
            // A comment that is never closed must not swallow the games after it.
            Some(_) if after_blank && rest.starts_with("[Event \"") && !rest.contains('}') => {
                return Some(rest);
            }
            None if line.text.starts_with('%') || rest.starts_with("# ") && self.depth == 0 => {
                self.gap.get_or_insert(Gap { line: line.number, offset: line.offset });
                return None;
            }
            _ => {}
        }
        let mut is_fresh = self.comment.is_none() && (after_blank || !self.has_words);
        loop {
            if let Some((start, first_line)) = self.comment {
                let (text, after) =
                    rest.split_once('}').map_or((rest, None), |(a, b)| (a, Some(b)));
                let end = self.game.store(text).end;
                self.cover(rest, after.unwrap_or_default());
                let Some(after) = after else {
                    self.game.text.push('\n');
                    return None;
                };
                self.game.tokens.push((first_line, Token::Comment(start..end)));
                (self.comment, rest) = (None, after);
            }
            if self.has_words && !is_fresh && self.skipped.is_none() {
                rest = self.read_plain_moves(rest);
            }
            let step = match tags::read(rest) {
                Some((tag, after)) => self.take_tag(tag, rest, after, after_blank),
                None => self.take(words::next(rest)?, rest, std::mem::take(&mut is_fresh)),
            };
            match step {
                Step::On(after) => rest = after,
                Step::End(after) => return Some(after),
            }
        }
    }

    /// The short way for nearly all of a file: numbers such as `12.` and moves such as `Nxf3+`,
    /// parted by spaces. Returns the rest of the text, from the first word that is anything else.
    fn read_plain_moves<'a>(&mut self, mut text: &'a str) -> &'a str {
        while !text.is_empty() {
            let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"+#=-.".contains(byte);
            let (word, after) = text.split_at(text.bytes().take(12).take_while(is_plain).count());
            let bare = word.strip_suffix(['+', '#']).unwrap_or(word);
            match (bare.as_bytes(), after.as_bytes()) {
                (_, [next, ..]) if *next != b' ' => break,
                ([], _) if word.is_empty() => {}
                ([b'1'..=b'9', .., b'.'], [] | [b' ', b'A'..=b'z', ..]) => {
                    let digits = word.trim_end_matches('.');
                    let Ok(value) = digits.parse::<u16>() else { break };
                    let is_second = word.len() - digits.len() > 1;
                    let number = Number { value: value.into(), is_second, is_bare: false };
                    if self.depth == 0 && !self.numbering.expects(number) {
                        break;
                    }
                    self.take_number(number);
                    self.cover(text, after);
                }
                (
                    [b'a'..=b'i', b'0'..=b'9']
                    | [b'A'..=b'i', b'a'..=b'i', b'0'..=b'9']
                    | [b'A'..=b'i', b'a'..=b'x' | b'0'..=b'9', b'a'..=b'i', b'0'..=b'9']
                    | [b'A'..=b'I', b'0'..=b'9', b'-', b'A'..=b'I', b'0'..=b'9']
                    | b"O-O",
                    _,
                ) => {
                    self.cover(text, after);
                    self.push_move(word);
                }
                _ => break,
            }
            text = after.get(1..).unwrap_or_default();
        }
        text
    }

    /// `before` is the text from the end of the last word. A word `is_fresh` if it starts a paragraph.
    fn take<'a>(&mut self, found: Found<'a>, before: &'a str, is_fresh: bool) -> Step<'a> {
        let Found { from, mut rest, .. } = found;
        let may_be_prose = self.depth == 0 && !self.is_broken;
        let is_unnumbered = self.numbering.waiting().is_none();
        // A sentence may start with a word that could be a move.
        let starts_prose = || {
            (is_fresh || !self.has_words) && may_be_prose && is_unnumbered && {
                let (moves, others) = prose::weigh(from);
                others >= moves.max(usize::from(self.has_begun()))
            }
        };
        match &found.word {
            Word::Bracket('[') if tags::read(from).is_some() => return Step::On(from),
            Word::Bracket('{') => self.comment = Some((self.game.text.len(), self.line)),
            Word::Bracket(';') if self.is_punctuation(before, &found) => return Step::On(rest),
            Word::Bracket(';') => {
                let text = self.game.store(std::mem::take(&mut rest));
                self.game.tokens.push((self.line, Token::Comment(text)));
            }
            Word::Bracket(_) | Word::Marks(_) | Word::Result(_) if !self.has_begun() => {
                return self.pass_prose(&found);
            }
            Word::Bracket('}') => self.game.warn(self.line, Flaw::StrayBrace),
            Word::Bracket('(') => {
                self.game.tokens.push((self.line, Token::Open));
                self.depth += 1;
            }
            Word::Bracket(')') => {
                self.game.tokens.push((self.line, Token::Close));
                self.depth = self.depth.saturating_sub(1);
            }
            Word::Position(fen) if self.depth == 0 => {
                return self.take_position(fen.as_deref(), &found);
            }
            &Word::Number(number) if self.depth == 0 => {
                return self.take_main_number(number, found);
            }
            Word::Number(_) => {}
            &Word::Side(side) => {
                if self.depth == 0 && !self.numbering.take_side(side) {
                    self.game.fail(self.line, Flaw::MissingMoves);
                }
            }
            Word::Move(..) | Word::Marks(_) | Word::NearMove if starts_prose() => {
                return self.pass_prose(&found);
            }
            // A mail's signature starts so.
            Word::Move(mv, _)
                if is_fresh
                    && is_unnumbered
                    && NULL_MOVES.contains(&&**mv)
                    && rest.trim().is_empty() =>
            {
                return self.pass_prose(&found);
            }
            Word::Move(written, marks) => {
                self.push_move(written);
                self.push_marks(marks);
            }
            Word::Marks(marks) => self.push_marks(marks),
            &Word::Result(verdict) if self.depth == 0 => {
                self.game.verdict = Some(verdict);
                rest = self.take_last_comment(rest);
                self.cover(from, rest);
                return Step::End(rest);
            }
            // Some programs close a variation with its result.
            Word::Result(_) => {}
            Word::Other
                if self.has_position && !self.has_words && is_moves_label(found.written()) => {}
            Word::Bracket(_) | Word::Other
                if may_be_prose && (is_unnumbered || is_resignation(from)) =>
            {
                return self.pass_prose(&found);
            }
            Word::Bracket(_) | Word::Position(_) | Word::NearMove | Word::Other => {
                return self.take_unreadable(&found);
            }
        }
        self.cover(from, rest);
        Step::On(rest)
    }

    fn take_unreadable<'a>(&mut self, found: &Found<'a>) -> Step<'a> {
        self.is_broken |= self.depth == 0 && !matches!(found.word, Word::NearMove);
        self.push_move(found.written());
        self.cover(found.from, found.rest);
        Step::On(found.rest)
    }

    fn push_move(&mut self, written: &str) {
        if self.depth == 0 {
            if let Some((line, true)) = self.skipped.take() {
                self.game.fail(line, Flaw::MissingMoves);
            }
            let first = self.numbering.waiting().filter(|_| self.numbering.moves() == 0);
            if let Some(late) = first.filter(|first| first.value > 1 || first.is_second)
                && !self.numbering.is_set_up
            {
                let dots = if late.is_second { "..." } else { "" };
                self.game.fail(self.line, Flaw::LateStart.about(format!("{}{dots}", late.value)));
            }
            self.numbering.count_move();
        }
        let stored = self.game.store(written);
        self.game.tokens.push((self.line, Token::Move(stored)));
        self.has_words = true;
    }

    fn push_marks(&mut self, marks: &[u8]) {
        self.game.tokens.extend(marks.iter().map(|&mark| (self.line, Token::Mark(mark))));
    }

    fn take_number(&mut self, number: Number) {
        if self.depth > 0 {
            return;
        }
        let skipped = self.skipped.take();
        let fits = self.numbering.take(number, skipped.is_some());
        match skipped {
            _ if fits || self.is_broken => {}
            Some((line, _)) => self.game.fail(line, Flaw::MissingMoves),
            None => self.game.warn(self.line, Flaw::Misnumbered.about(number.value)),
        }
    }

    fn take_main_number<'a>(&mut self, number: Number, found: Found<'a>) -> Step<'a> {
        // As in `1) e4`.
        let closed = found.rest.strip_prefix([')', '）']).filter(|_| number.is_bare);
        let (from, rest) = (found.from, closed.unwrap_or(found.rest));
        let (moves, is_near) = (self.numbering.moves(), self.numbering.is_near(number));
        let is_number = match words::next(rest) {
            Some(Found { word: Word::Move(..) | Word::Side(_) | Word::NearMove, .. }) => true,
            // Moves in a wrong encoding make a bad game, but a heading makes none.
            Some(next @ Found { word: Word::Other, .. }) => {
                let is_heading = !self.has_begun() && next.written().is_ascii();
                is_near && !number.is_bare && !is_heading
            }
            Some(Found { word: Word::Number(_), .. }) => is_near,
            _ => is_near || number.is_first() || !number.is_bare && self.has_begun(),
        };
        if !is_number && !self.is_broken {
            return self.pass_prose(&found);
        }
        let is_mentioned = self.may_be_mention && self.line > self.game.first_line;
        if is_number && number.is_first() && (moves > 1 || moves == 1 && is_mentioned) {
            self.is_mention = is_mentioned && self.skipped.is_none_or(|(line, _)| line < self.line);
            return Step::End(from);
        }
        self.take_number(number);
        self.cover(from, rest);
        Step::On(rest)
    }

    fn pass_prose<'a>(&mut self, found: &Found<'a>) -> Step<'a> {
        let prose = Prose::of(found.from, &self.numbering, self.has_begun());
        if prose.is_mostly_moves() || self.is_broken {
            return self.take_unreadable(found);
        }
        if !self.has_begun() {
            // A number or a comment before it was a part of it.
            let before = std::mem::take(&mut self.game);
            let gap = Gap { line: before.first_line, offset: before.span.start };
            self.gap = Some(gap).filter(|gap| gap.line > 0).or(self.gap.take());
            self.numbering.forget();
            self.skipped = None;
            self.may_be_mention = !prose.rest.is_empty();
        }
        self.gap.get_or_insert(Gap { line: self.line, offset: self.line_end - found.from.len() });
        let held_moves = prose.mentions_moves() || self.skipped.is_some_and(|(_, moves)| moves);
        self.skipped = Some((self.line, held_moves));
        Step::On(prose.rest)
    }

    /// A semicolon starts a comment in PGN, but in a book it may only part the moves.
    fn is_punctuation(&self, before: &str, found: &Found) -> bool {
        let is_joined =
            before.len() == found.from.len() && self.game.span.end == self.line_end - before.len();
        let (moves, others) = prose::weigh(found.rest);
        match words::next(found.rest).map(|next| next.word) {
            Some(Word::Number(number)) if self.depth > 0 || self.numbering.expects(number) => {
                self.has_words && moves > 1 && (is_joined || others == 0)
            }
            Some(Word::Move(..) | Word::Result(_)) => is_joined && others == 0,
            _ => false,
        }
    }

    /// A comment that ends the result's line is this game's, not the next one's.
    fn take_last_comment<'a>(&mut self, rest: &'a str) -> &'a str {
        let comment = rest.trim_start().strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let Some((text, after)) = comment.filter(|(_, after)| after.trim_start().is_empty()) else {
            return rest;
        };
        let text = self.game.store(text);
        self.game.tokens.push((self.line, Token::Comment(text)));
        after
    }

    fn take_tag<'a>(
        &mut self,
        tag: Tag,
        from: &'a str,
        rest: &'a str,
        after_blank: bool,
    ) -> Step<'a> {
        let Tag { name, value, is_mended } = tag;
        let tags = &self.game.tags;
        let repeats = matches!(&*name, "Event" | "FEN") && tags.iter().any(|tag| tag.0 == name)
            || after_blank && tags.first().is_some_and(|first| first.0 == name);
        if self.has_words && is_mended && !from.contains('"') && name != "Event" {
            let found = Found { word: Word::Other, from, rest };
            return if self.depth > 0 {
                self.take_unreadable(&found)
            } else {
                self.pass_prose(&found)
            };
        }
        if self.has_words || self.has_position || repeats {
            self.is_mention = self.may_be_mention && self.has_words;
            return Step::End(from);
        }
        if is_mended {
            self.game.warn(self.line, Flaw::MendedTag.about(&name));
        }
        self.numbering.is_set_up |= name.eq_ignore_ascii_case("FEN");
        (self.may_be_mention, self.skipped) = (false, None);
        self.game.tags.push((name, value));
        self.cover(from, rest);
        Step::On(rest)
    }

    fn take_position<'a>(&mut self, fen: Option<&str>, found: &Found<'a>) -> Step<'a> {
        if self.has_words || self.has_position || self.numbering.is_set_up {
            return Step::End(found.from);
        }
        (self.has_position, self.numbering.is_set_up) = (true, fen.is_some());
        (self.may_be_mention, self.skipped) = (false, None);
        self.numbering.forget();
        self.game.tags.extend(fen.map(|fen| ("FEN".to_owned(), fen.to_owned())));
        let mut rest = found.rest;
        if !found.written().trim_end().ends_with("moves")
            && let Some(operations) = positions::operations(rest, prose::weigh(rest).1 == 0)
        {
            self.game.tags.extend(operations);
            rest = &rest[rest.trim_end().len()..];
        }
        self.cover(found.from, rest);
        Step::On(rest)
    }
}

fn is_resignation(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(16)].to_lowercase();
    ["resign", "认输", "認輸", "认负", "超时"].iter().any(|word| start.contains(word))
}

fn is_moves_label(word: &str) -> bool {
    word.trim_end_matches([':', '：']).eq_ignore_ascii_case("moves")
}
