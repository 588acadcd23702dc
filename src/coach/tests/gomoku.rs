//! Each gomoku motif, under each rule that changes it.

use super::{assert_told, motif};
use crate::coach::Motif::*;
use crate::engine::Score;
use crate::rules::tests::stones;
use crate::rules::{Game, Side, Variant};

const LEVEL: Score = Score::Points(0);

fn black(variant: Variant, black: &str, white: &str) -> Box<dyn Game> {
    stones(variant, black, white, Side::First)
}

#[test]
fn five_is_what_wins_under_the_rule() {
    let six = |variant| black(variant, "c8 d8 e8 g8 h8", "a1");
    assert_told(&*six(Variant::Freestyle), "f8", LEVEL, Five, "f8 makes five in a row");
    assert_eq!(motif(&*six(Variant::Standard), "f8", LEVEL), None);
    assert_eq!(motif(&*black(Variant::Caro, "d8 e8 f8 g8", "c8 i8"), "h8", LEVEL), None);
}

#[test]
fn an_open_four_cannot_be_stopped_or_outrun() {
    let three = |variant, white| black(variant, "e8 f8 g8", white);
    assert_told(&*three(Variant::Renju, "a1"), "h8", LEVEL, OpenFour, "open at both ends");
    assert_eq!(motif(&*three(Variant::Renju, "d8"), "h8", LEVEL), None);
    assert_eq!(motif(&*three(Variant::Renju, "a1 a2 a3 a4"), "h8", LEVEL), None);
    // In caro, i8 would leave only a five that is shut in at both ends.
    assert_eq!(motif(&*three(Variant::Freestyle, "c8"), "h8", LEVEL), Some(OpenFour));
    assert_eq!(motif(&*three(Variant::Caro, "c8"), "h8", LEVEL), None);
    // Where six do not win, j8 spoils one end.
    assert_eq!(motif(&*black(Variant::Standard, "e8 f8 g8 j8", ""), "h8", LEVEL), None);
}

#[test]
fn two_fours_win() {
    let game = black(Variant::Freestyle, "e8 f8 g8 h5 h6 h7", "d8 h4");
    assert_told(&*game, "h8", LEVEL, DoubleFour, "two fours at once");
}

#[test]
fn a_four_three_fails_if_the_block_makes_a_four() {
    let game = |white| black(Variant::Renju, "e8 f8 g8 h6 h7", white);
    assert_told(&*game("d8"), "h8", LEVEL, FourThree, "a four and an open three");
    assert_eq!(motif(&*game("d8 i9 i10 i11"), "h8", LEVEL), None);
    assert_eq!(motif(&*game("d8 h5"), "h8", LEVEL), None);
}

#[test]
fn a_double_three_needs_two_open_threes_and_the_searchs_word() {
    let game = |white| black(Variant::Freestyle, "f8 g8 h6 h7", white);
    assert_told(&*game("a1"), "h8", Score::Mate(3), DoubleThree, "two open threes at once");
    assert_eq!(motif(&*game("a1"), "h8", LEVEL), None);
    assert_eq!(motif(&*game("e8"), "h8", Score::Points(900)), None);
}

#[test]
fn continuous_fours_are_proved_by_the_board_alone() {
    let game = |white| black(Variant::Freestyle, "e8 f8 g8 h5 h6 i9 j10", white);
    let moves = "h8 i8 k11";
    let words = "a win by continuous fours: f4 g4 h8 i8 k11, until five cannot be stopped";
    let longer = black(Variant::Freestyle, "e8 f8 g8 i9 j10 c4 d4 e4", "d8 b4");
    assert_told(&*longer, "f4 g4 h8 i8 k11", LEVEL, ContinuousFours, words);
    // A defender who does not block proves nothing.
    assert_eq!(motif(&*longer, "f4 a1 h8 i8 k11", LEVEL), None);
    assert_eq!(motif(&*game("d8 h4 g7"), moves, LEVEL), None);
}

#[test]
fn a_win_by_threes_needs_the_searchs_word() {
    let game = black(Variant::Freestyle, "f8 g8 h6 i9 j10", "a1");
    let moves = "e8 d8 h8 i8 k11";
    assert_told(&*game, moves, Score::Mate(4), ContinuousThreats, "a win by continuous threes");
    assert_told(&*game, moves, Score::Points(2000), ContinuousThreats, "a strong attack");
    assert_eq!(motif(&*game, moves, LEVEL), None);
}

#[test]
fn only_renju_has_a_forbidden_point_trap() {
    let game = |variant| stones(variant, "h8 f6 f7 h7 g2", "g6 g5 g4", Side::Second);
    let words = "g3 makes a four that Black cannot block, because g7 is forbidden";
    assert_told(&*game(Variant::Renju), "g3", LEVEL, ForbiddenPoint, words);
    assert_eq!(motif(&*game(Variant::Standard), "g3", LEVEL), None);
}

#[test]
fn a_three_that_black_may_not_extend_is_no_three() {
    // h5 and h9 would each make an overline.
    let game = |variant| black(variant, "e8 f8 g8 h6 h7 e5 f5 g5 i5 j5 e9 f9 g9 i9 j9", "d8 d5 d9");
    assert_eq!(motif(&*game(Variant::Standard), "h8", LEVEL), Some(FourThree));
    assert_ne!(motif(&*game(Variant::Renju), "h8", LEVEL), Some(FourThree));
}
