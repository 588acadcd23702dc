//! What stands above a game's moves: its tags, or a FEN.

use super::{Score, Step};
use crate::record::formats::pgn::prose;
use crate::record::formats::pgn::tags::Tag;
use crate::record::formats::pgn::words::{Found, Word};
use crate::record::formats::{Code, positions};

impl Score {
    pub(super) fn take_tag<'a>(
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
        let is_single =
            ["White", "Red", "Black", "Site", "Date", "Round", "Result"].contains(&&*name);
        if is_single && tags.iter().any(|tag| tag.0 == name && tag.1 != value) {
            self.game.warn(self.line, Code::RepeatedTag.about(&name));
        }
        if is_mended {
            self.game.warn(self.line, Code::MendedTag.about(&name));
        }
        self.numbering.is_set_up |= name.eq_ignore_ascii_case("FEN");
        (self.may_be_mention, self.skipped) = (false, None);
        self.game.tags.push((name, value));
        self.cover(from, rest);
        Step::On(rest)
    }

    pub(super) fn take_position<'a>(&mut self, fen: Option<&str>, found: &Found<'a>) -> Step<'a> {
        if self.has_words || self.has_position || self.numbering.is_set_up {
            return Step::End(found.from);
        }
        (self.has_position, self.numbering.is_set_up) = (true, fen.is_some());
        (self.may_be_mention, self.skipped) = (false, None);
        self.numbering.forget();
        self.game.tags.extend(fen.map(|fen| ("FEN".to_owned(), fen.to_owned())));
        let mut rest = found.rest;
        if !found.written().trim_end().ends_with("moves")
            && !prose::is_score(rest)
            && let Some(operations) = positions::operations(rest, prose::weigh(rest).1 == 0)
        {
            self.game.tags.extend(operations);
            rest = &rest[rest.trim_end().len()..];
        }
        self.cover(found.from, rest);
        Step::On(rest)
    }
}
