//! Breaks Chinese text as printers do. egui may break between any two characters.

use bevy_egui::egui::{Color32, FontId, Ui};

/// No line may begin with one of these, or end with one of those.
const CLOSING: &str = "，。、；：！？）》」』】”’…";
const OPENING: &str = "（《「『【“‘";

/// `text`, with line breaks that keep moves whole and punctuation with its word.
pub(crate) fn keep_moves_whole(ui: &Ui, text: &str, font: &FontId, width: f32) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    mend_breaks(text, |text| {
        let galley = ui.painter().layout(text, font.clone(), Color32::PLACEHOLDER, width);
        galley.rows.iter().map(|row| usize::from(row.char_count_including_newline())).collect()
    })
}

/// `rows` tells how many characters each line of a text takes.
fn mend_breaks(text: &str, rows: impl Fn(String) -> Vec<usize>) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    loop {
        let may_break = |at: usize| {
            let cuts_move = (at.saturating_sub(3)..at)
                .any(|start| letters.get(start..start + 4).is_some_and(is_move));
            let parts_sign = letters.get(at).is_some_and(|&next| CLOSING.contains(next))
                || OPENING.contains(letters[at - 1]);
            at == letters.len() || letters[at - 1] == '\n' || !cuts_move && !parts_sign
        };
        let mut row_end = 0;
        let better = rows(letters.iter().collect()).into_iter().find_map(|length| {
            let row_start = row_end;
            row_end += length;
            // A line with no good place to break cannot be helped.
            (row_start + 1..=row_end.min(letters.len()))
                .rfind(|&at| may_break(at))
                .filter(|&at| at < row_end.min(letters.len()))
        });
        match better {
            Some(at) => letters.insert(at, '\n'),
            None => return letters.into_iter().collect(),
        }
    }
}

fn is_move(letters: &[char]) -> bool {
    let is_number =
        |letter: char| "一二三四五六七八九".contains(letter) || ('１'..='９').contains(&letter);
    matches!(*letters, [piece, file, way, to]
        if piece.is_alphanumeric() && file.is_alphanumeric() && "进進退平".contains(way) && is_number(to))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: usize) -> String {
        mend_breaks(text, |text| {
            let lines = text.split_inclusive('\n').map(|line| line.chars().collect::<Vec<_>>());
            lines
                .flat_map(|line| line.chunks(width).map(<[char]>::len).collect::<Vec<_>>())
                .collect()
        })
    }

    #[test]
    fn a_move_that_would_be_cut_goes_to_the_next_line() {
        assert_eq!(
            wrapped("应走 车一平二，然后 马８进７。", 13),
            "应走 车一平二，然后 \n马８进７。"
        );
        assert_eq!(wrapped("双方局面平稳，没有威胁。", 5), "双方局面平稳，没有威胁。");
        assert_eq!(wrapped("车一平二", 2), "车一平二");
    }

    #[test]
    fn no_line_begins_with_a_closing_sign_or_ends_with_an_opening_one() {
        assert_eq!(wrapped("红方（先手），好", 5), "红方（先\n手），好");
        assert_eq!(wrapped("红方很好（先手）", 5), "红方很好\n（先手）");
    }
}
