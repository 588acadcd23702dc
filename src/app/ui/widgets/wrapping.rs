//! Keeps a move in Chinese notation on one line. egui may break between any two characters.

use bevy_egui::egui::{Color32, FontId, Ui};

/// `text`, with a line break before each move that `width` would otherwise cut in two.
pub(crate) fn keep_moves_whole(ui: &Ui, text: &str, font: &FontId, width: f32) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    break_before_cut_moves(text, |text| {
        let galley = ui.painter().layout(text, font.clone(), Color32::PLACEHOLDER, width);
        galley.rows.iter().map(|row| usize::from(row.char_count_including_newline())).collect()
    })
}

/// `rows` tells how many characters each line of a text takes.
fn break_before_cut_moves(text: &str, rows: impl Fn(String) -> Vec<usize>) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    loop {
        let mut row_end = 0;
        let cut_move = rows(letters.iter().collect()).into_iter().find_map(|length| {
            let row_start = row_end;
            row_end += length;
            // One that starts its line already cannot be helped.
            let mut starts = row_end.saturating_sub(3).max(row_start + 1)..row_end;
            starts.find(|&start| letters.get(start..start + 4).is_some_and(is_move))
        });
        match cut_move {
            Some(start) => letters.insert(start, '\n'),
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
        break_before_cut_moves(text, |text| {
            let lines = text.split_inclusive('\n').map(|line| line.chars().collect::<Vec<_>>());
            lines
                .flat_map(|line| line.chunks(width).map(<[char]>::len).collect::<Vec<_>>())
                .collect()
        })
    }

    #[test]
    fn a_move_that_would_be_cut_goes_to_the_next_line() {
        assert_eq!(
            wrapped("应走 车一平二，然后 马８进７。", 6),
            "应走 \n车一平二，然后 马８进７。"
        );
        assert_eq!(
            wrapped("应走 车一平二，然后 马８进７。", 13),
            "应走 车一平二，然后 \n马８进７。"
        );
        assert_eq!(wrapped("双方局面平稳，没有威胁。", 5), "双方局面平稳，没有威胁。");
        assert_eq!(wrapped("车一平二", 2), "车一平二");
    }
}
