//! Cuts text down to what can be in sight. A file's names and comments may be of any length.

use std::borrow::Cow;

/// At most `most` characters, and an ellipsis if there were more.
pub(crate) fn excerpt(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// The start of a name or a title, with nothing that ends a line or steers a terminal.
pub(crate) fn one_line(text: &str) -> String {
    excerpt(text, 200).replace(char::is_control, " ")
}

/// `text` in parts of at most `most` characters, which end after a line or a word where they can.
pub(crate) fn parts(mut text: &str, most: usize) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some((limit, _)) = text.char_indices().nth(most) {
        let after = |sign: &str| text[..limit].rfind(sign).map(|at| at + sign.len());
        let end = ["\n", "。", " "].into_iter().filter_map(after).find(|&end| end > limit / 2);
        let (part, rest) = text.split_at(end.unwrap_or(limit));
        parts.push(part.to_owned());
        text = rest;
    }
    parts.push(text.to_owned());
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_parted_after_a_line_or_a_word_and_none_is_lost() {
        assert_eq!(parts("one two\nsix ten more", 12), ["one two\n", "six ten more"]);
        assert_eq!(parts("a bcdefghijk", 8), ["a bcdefg", "hijk"]);
        assert_eq!(parts("红方先走。黑方应对。", 7), ["红方先走。", "黑方应对。"]);
        assert_eq!(parts("", 7), [""]);
    }
}
