//! Chinese notation typed as the initials of its pinyin: `p2p5` is 炮二平五, and `qmj3` 前马进三.

use crate::rules::xiangqi::Xiangqi;
use crate::rules::{Move, ReadError, text};

/// The characters that an initial stands for before the direction. 车 is read both chē and jū.
fn meanings(initial: char) -> String {
    match initial {
        'b' => "兵",
        'c' => "车",
        'h' => "后",
        'j' => "将车",
        'm' => "马",
        'p' => "炮",
        'q' => "前",
        's' => "仕帅",
        'x' => "相",
        'z' => "卒中",
        '1'..='9' => return initial.into(),
        _ => "",
    }
    .to_owned()
}

/// `None` if it is not written that way.
pub(crate) fn read(xiangqi: &Xiangqi, typed: &str) -> Option<Result<Move, ReadError>> {
    let letters: Vec<char> = text::bare_move(typed).to_ascii_lowercase().chars().collect();
    let [first, second, direction, number @ '1'..='9'] = letters[..] else { return None };
    let direction =
        [('j', '进'), ('t', '退'), ('p', '平')].into_iter().find(|way| way.0 == direction)?.1;
    let mut readings = Vec::new();
    for first in meanings(first).chars() {
        for second in meanings(second).chars() {
            readings
                .push(super::read(xiangqi, &String::from_iter([first, second, direction, number])));
        }
    }
    let moves: Vec<Move> = readings.iter().flatten().copied().collect();
    // The most telling error is about a piece that is there.
    let vagueness = |reading: &Result<Move, ReadError>| match reading {
        Ok(_) => 0,
        Err(ReadError::Illegal(_) | ReadError::Ambiguous(_)) => 1,
        Err(ReadError::NoSuchPiece(_)) => 2,
        Err(ReadError::Unreadable) => 3,
    };
    match moves[..] {
        [_, _, ..] => Some(Err(ReadError::Ambiguous(moves))),
        _ => readings.into_iter().min_by_key(vagueness),
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::tests::game;
    use crate::rules::{Notation, ReadError, Variant};

    #[test]
    fn initials_name_the_same_moves_as_the_characters() {
        let mut game = game(Variant::Wxf, "", "");
        let typed = "p2p5 M8J7 c1j1 z7j1 s4j5 j5j1 s5p4 x3j5 p5j4 x5t3 p8p5 j1j1 qpt2";
        let chinese = "炮二平五 马８进７ 车一进一 卒７进１ 仕四进五 将５进１ 帅五平四 象３进５ \
            炮五进四 象５退３ 炮八平五 车１进１ 前炮退二";
        for (typed, chinese) in typed.split(' ').zip(chinese.split(' ')) {
            let mv = game.read_typed(typed).unwrap();
            assert_eq!(game.write(mv, Notation::Chinese), chinese);
            game.play_unchecked(mv);
        }
    }

    #[test]
    fn an_initial_that_fits_two_pieces_is_refused_and_other_notations_still_read() {
        let both = game(Variant::Wxf, "3k5/9/9/9/9/4R4/9/9/9/4K4 w", "");
        assert!(matches!(both.read_typed("j5j1"), Err(ReadError::Ambiguous(_))));
        let start = game(Variant::Wxf, "", "");
        assert_eq!(start.read_typed("h2e2"), start.read_typed("C2.5"));
        assert!(matches!(start.read_typed("m2j4"), Err(ReadError::Illegal(_))));
    }
}
