//! What an annotator adds to a position.

use crate::keyed::keyed_enum;
use crate::rules::Point;

keyed_enum! {
    /// The colour of a drawing, by its letter in PGN.
    Pen {
        Green = "G",
        Red = "R",
        Blue = "B",
        Yellow = "Y",
    }
}

/// An arrow, or a circle if both ends are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    pub(crate) pen: Pen,
    pub(crate) from: Point,
    pub(crate) to: Point,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// Said before the first move of a variation.
    pub(crate) preface: String,
    /// Said after the move, or at the root about the start.
    pub(crate) comment: String,
    /// PGN's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub(crate) marks: Vec<u8>,
    pub(crate) drawings: Vec<Drawing>,
    /// Text written on points of the board.
    pub(crate) labels: Vec<(Point, String)>,
}

impl Notes {
    pub(super) const NONE: Self = Self {
        preface: String::new(),
        comment: String::new(),
        marks: Vec::new(),
        drawings: Vec::new(),
        labels: Vec::new(),
    };

    pub(crate) fn comment_count(&self) -> usize {
        usize::from(!self.preface.is_empty()) + usize::from(!self.comment.is_empty())
    }

    /// The preface and the comment as one text, for a format that has only comments.
    pub(super) fn whole_text(&self) -> String {
        let mut text = self.preface.clone();
        append(&mut text, &self.comment);
        text
    }
}

/// Adds a further comment to a text, with `\n` as its only line end.
pub(super) fn append(text: &mut String, more: &str) {
    let more = more.trim();
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    *text += &more.replace("\r\n", "\n").replace('\r', "\n");
}
