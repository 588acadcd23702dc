use super::{assert_refused, game, stones};
use crate::rules::Variant::{Caro, Freestyle, Renju, Standard};
use crate::rules::{
    BySide, Cause, Ending, Move, Outcome, Point, Setup, SetupError, Side, Start, Strictness,
};

const BLACK_WINS: Option<Outcome> = Some(Outcome::win(Side::First, Ending::Five));
const BEFORE_SIX: &str = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9";

#[test]
fn six_in_a_row_wins_does_nothing_or_is_forbidden_by_rule() {
    let six = format!("{BEFORE_SIX} f8");
    assert_eq!(game(Freestyle, "", &six).outcome(), BLACK_WINS);
    assert_eq!(game(Standard, "", &six).outcome(), None);
    assert_eq!(game(Caro, "", &six).outcome(), None);
    assert_refused(&*game(Renju, "", BEFORE_SIX), "f8", Cause::Overline, "c8 d8 e8 g8 h8");

    let mut white = stones(Renju, "", "c8 d8 e8 g8 h8", Side::Second);
    white.play_list("f8", Strictness::FoulsAreRefused).unwrap();
    assert_eq!(white.outcome(), Some(Outcome::win(Side::Second, Ending::Five)));
}

#[test]
fn a_caro_five_is_stopped_by_two_stones_but_not_by_the_edge() {
    let outcome = |black, white| stones(Caro, black, white, Side::Second).outcome();
    assert_eq!(outcome("b1 c1 d1 e1 f1", "a1 g1"), None);
    assert_eq!(outcome("b1 c1 d1 e1 f1", "a1 h1"), BLACK_WINS);
    assert_eq!(outcome("a1 b1 c1 d1 e1", "f1"), BLACK_WINS);
}

#[test]
fn five_ends_the_game_and_its_line_is_known() {
    let mut game = game(Standard, "", "h8a1I9a2j10,a3 k11 a4 l12");
    assert_eq!(game.winning_lines(), [[Point::new(7, 7), Point::new(11, 11)]]);
    assert_refused(&*game, "a5", Cause::GameOver, "");
    game.undo();
    assert_eq!((game.outcome(), game.winning_lines().len()), (None, 0));
}

#[test]
fn a_forbidden_point_is_refused_with_the_stones_that_make_it() {
    let black = |list| stones(Renju, list, "", Side::First);
    assert_refused(&*black("f8 g8 h5 h6"), "h8", Cause::DoubleThree, "f8 g8 h5 h6");
    assert_refused(&*black("e8 g8 i8 k8"), "h8", Cause::DoubleFour, "e8 g8 i8 k8");
    assert_eq!(stones(Renju, "f8 g8 h5 h6", "", Side::Second).forbidden(), []);
}

#[test]
fn a_five_outranks_a_foul() {
    let mut game = stones(Renju, "d8 e8 f8 g8 h7 h9 g7 i9", "", Side::First);
    game.play_list("h8", Strictness::FoulsAreRefused).unwrap();
    assert_eq!(game.outcome(), BLACK_WINS);
}

#[test]
fn under_the_strict_setting_a_forbidden_point_loses() {
    let mut game = game(Renju, "", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    game.play_list("g7", Strictness::FoulsLose).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Side::Second, Ending::DoubleThree)));
}

#[test]
fn only_renju_allows_a_pass_and_two_draw() {
    assert_refused(&*game(Freestyle, "", "h8 h9 h10"), "pass", Cause::NoPassing, "");
    assert_refused(&*game(Renju, "", "h8 h9"), "pass", Cause::PassTooEarly, "");
    assert_eq!(game(Renju, "", "h8h9h10passa1--").outcome(), None);
    assert_eq!(
        game(Renju, "", "h8 h9 h10 pass pass").outcome(),
        Some(Outcome::draw(Ending::TwoPasses))
    );
}

#[test]
fn a_stone_needs_an_empty_point_on_the_board() {
    let game = game(Freestyle, "", "h8");
    assert_refused(&*game, "h8", Cause::Occupied, "h8");
    assert_refused(&*game, "p1", Cause::OffBoard, "");
    assert_refused(&*game, "a16", Cause::OffBoard, "");
}

#[test]
fn a_full_board_draws() {
    let mut game = Setup { size: Some(9), ..Setup::usual(Freestyle) }.validate().unwrap();
    // Pairs of stones, shifted on each rank, make no line longer than two.
    let (mut black, mut white): (Vec<Point>, Vec<Point>) =
        game.geometry().points().partition(|point| (point.file + 2 * point.rank) % 4 < 2);
    while let Some(point) = if game.turn() == Side::First { black.pop() } else { white.pop() } {
        game.play(Move::Place(point), Strictness::FoulsAreRefused).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::FullBoard)));
}

#[test]
fn stones_are_numbered_one_by_one_whoever_starts() {
    let mut game = stones(Freestyle, "h8", "", Side::Second);
    let numbers = ["a1", "a2", "a3"].map(|mv| {
        let number = game.move_number();
        game.play_list(mv, Strictness::FoulsAreRefused).unwrap();
        number
    });
    assert_eq!(numbers, [1, 2, 3]);
}

#[test]
fn an_impossible_set_up_is_refused_with_its_cause() {
    let error = |size, black: &str, white: &str| {
        let start = Start::Stones { stones: BySide([black.into(), white.into()]), turn: None };
        Setup { variant: Freestyle, size: Some(size), start }.validate().err()
    };
    assert_eq!(error(8, "", ""), Some(SetupError::BoardSize(8)));
    assert_eq!(error(21, "", ""), Some(SetupError::BoardSize(21)));
    assert_eq!(error(9, "j1", ""), Some(SetupError::BadPoint("j1".into())));
    assert_eq!(error(9, "a1", "a1"), Some(SetupError::TwoStones("a1".into())));
    assert_eq!(error(9, "a1a2a3a4a5", "b1b2b3b4b5"), Some(SetupError::BothHaveFive));
    assert_eq!(error(20, "t20", "a1"), None);
}
