//! Clean-up that every notation needs before it reads what a person typed or pasted.

use std::borrow::Cow;

/// Turns full-width forms and typographic dashes into ASCII, and drops invisible marks.
pub(crate) fn narrow(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, 1..=127)) {
        return text.into();
    }
    text.chars().filter_map(narrow_character).collect()
}

pub(crate) fn narrow_character(character: char) -> Option<char> {
    match character {
        '\0' | '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '。' => Some('.'),
        '、' => Some(','),
        _ => Some(character),
    }
}

/// A FEN as links spell it, with `_`, `+` or `%20` for spaces and with empty pockets, made plain.
pub(crate) fn plain_fen(text: &str) -> String {
    let mut text = narrow(text).replace(['_', '+'], " ");
    for (code, plain) in [("%20", " "), ("%2F", "/"), ("%2f", "/"), ("%5B%5D", ""), ("[]", "")] {
        text = text.replace(code, plain);
    }
    text
}

/// One written move without spaces, check signs or marks such as `!?`.
pub(super) fn bare_move(text: &str) -> String {
    let mut bare = narrow(text).into_owned();
    bare.retain(|character| !character.is_whitespace());
    bare.trim_end_matches(['+', '#', '!', '?']).to_owned()
}

/// The words of a list of moves, without move numbers or a result.
pub(super) fn move_words(text: &str) -> Vec<String> {
    narrow(text)
        .split(|character: char| character.is_whitespace() || matches!(character, ',' | ';'))
        .map(without_move_number)
        .filter(|word| !matches!(*word, "" | "e.p." | "1-0" | "0-1" | "1/2-1/2" | "*"))
        .map(str::to_owned)
        .collect()
}

fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|character: char| character.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    // `33.4` is a whole move in WXF.
    let is_wxf = rest.len() == 1 && rest.starts_with(|character: char| character.is_ascii_digit());
    if rest.len() == after_digits.len() || is_wxf { word } else { rest }
}
