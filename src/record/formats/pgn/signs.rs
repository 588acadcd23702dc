//! The signs that books put after a move.

/// Each with its glyph number. One that says only what the board shows has none.
const SIGNS: [(&str, Option<u8>); 47] = [
    ("!", Some(1)),
    ("?", Some(2)),
    ("!!", Some(3)),
    ("‼", Some(3)),
    ("??", Some(4)),
    ("⁇", Some(4)),
    ("!?", Some(5)),
    ("⁉", Some(5)),
    ("?!", Some(6)),
    ("⁈", Some(6)),
    ("□", Some(7)),
    ("=", Some(10)),
    ("∞", Some(13)),
    ("+=", Some(14)),
    ("+/=", Some(14)),
    ("⩲", Some(14)),
    ("=+", Some(15)),
    ("=/+", Some(15)),
    ("⩱", Some(15)),
    ("+/-", Some(16)),
    ("±", Some(16)),
    ("-/+", Some(17)),
    ("∓", Some(17)),
    ("+-", Some(18)),
    ("-+", Some(19)),
    ("⨀", Some(22)),
    ("⟳", Some(32)),
    ("↑", Some(36)),
    ("→", Some(40)),
    ("=/∞", Some(44)),
    ("⇆", Some(132)),
    ("N", Some(146)),
    ("TN", Some(146)),
    ("+", None),
    ("#", None),
    ("†", None),
    ("‡", None),
    ("*", None),
    (":", None),
    (".", None),
    ("…", None),
    ("e.p", None),
    ("ep", None),
    ("ch", None),
    ("dis", None),
    ("dbl", None),
    ("mate", None),
];

/// The glyph numbers of a text that is nothing but signs.
pub(super) fn marks(mut text: &str) -> Option<Vec<u8>> {
    let mut marks = Vec::new();
    while !text.is_empty() {
        let first = text.as_bytes()[0];
        let known =
            SIGNS.iter().filter(|(sign, _)| sign.as_bytes()[0] == first && text.starts_with(sign));
        let &(sign, mark) = known.max_by_key(|(sign, _)| sign.len())?;
        marks.extend(mark.filter(|mark| !marks.contains(mark)));
        text = &text[sign.len()..];
    }
    Some(marks)
}
