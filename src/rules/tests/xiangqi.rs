use super::{assert_impossible, assert_refused, game, legal};
use crate::rules::Variant::Wxf;
use crate::rules::{Cause, Ending, Notation, Outcome, ReadError, Side};

#[test]
fn the_start_has_the_known_move_counts() {
    assert_eq!([1, 2, 3].map(|depth| game(Wxf, "", "").perft(depth)), [44, 1920, 79_666]);
}

#[test]
fn each_refusal_names_its_cause_and_the_piece_in_the_way() {
    let cases = [
        ("", "", "e4e5", Cause::EmptyPoint, "e4"),
        ("", "", "a6a5", Cause::OpponentsPiece, "a6"),
        ("", "", "j0j1", Cause::OffBoard, ""),
        ("", "", "a0b0", Cause::OwnPiece, "b0"),
        ("", "", "a0a5", Cause::PathBlocked, "a3"),
        ("", "", "a0b1", Cause::NotHowItMoves, ""),
        ("", "", "d0c1", Cause::LeavesPalace, ""),
        ("", "", "b0d1", Cause::HorseLegBlocked, "c0"),
        ("", "", "马八进六", Cause::HorseLegBlocked, "c0"),
        ("", "", "b2b7", Cause::CannonNeedsScreen, "b7"),
        ("", "", "b2b8", Cause::CannonJumpsOnlyToCapture, "b7"),
        ("", "h2e2 a6a5", "e2e9", Cause::CannonTooManyScreens, "e3 e6"),
        ("", "", "a3a2", Cause::SoldierRetreats, ""),
        ("", "", "a3b3", Cause::SoldierSidewaysBeforeRiver, ""),
        ("", "b2b1 a6a5", "c0a2", Cause::ElephantEyeBlocked, "b1"),
        ("", "c0e2 a6a5 e2c4 a5a4", "c4e6", Cause::ElephantCrossesRiver, ""),
        ("4k4/9/9/9/9/9/9/9/R8/3K5 w", "", "d0c0", Cause::LeavesPalace, ""),
        ("4k4/9/9/9/9/9/9/9/R8/3K5 w", "", "d0e0", Cause::GeneralsFace, "e9"),
        ("4k4/9/9/9/4N4/9/9/9/9/4K4 w", "", "e5c6", Cause::GeneralsFace, "e9"),
        ("3k5/9/9/4c4/9/9/9/9/R8/4K4 w", "", "a1e1", Cause::ExposesKing, "e6"),
        ("3k5/9/9/4r4/9/9/9/9/R8/4K4 w", "", "a1a2", Cause::StillInCheck, "e6"),
        ("3k5/9/9/5r3/9/9/9/9/R8/4K4 w", "", "e0f0", Cause::IntoCheck, "f6"),
    ];
    for (fen, moves, attempt, cause, points) in cases {
        assert_refused(&*game(Wxf, fen, moves), attempt, cause, points);
    }
}

#[test]
fn a_side_with_no_move_loses() {
    let outcome = |fen| game(Wxf, fen, "").outcome();
    let red_wins = |ending| Some(Outcome::win(Side::First, ending));
    assert_eq!(outcome("3k5/R8/9/9/9/9/9/9/9/4K4 b"), red_wins(Ending::Stalemate));
    assert_eq!(outcome("R2k5/R8/9/9/9/9/9/9/9/4K4 b"), red_wins(Ending::Checkmate));
}

#[test]
fn the_move_limit_can_be_claimed_first_and_then_ends_the_game() {
    let after =
        |plies: u32, mv| game(Wxf, &format!("3k5/9/9/p8/P8/9/9/9/9/4K4 w - - {plies} 70"), mv);
    assert_eq!(after(98, "e0e1").claim(), None);
    assert_eq!(after(99, "a5b5").claim(), Some(Ending::FiftyMoves));
    assert_eq!(after(118, "e0e1").outcome(), None);
    assert_eq!(after(119, "a5b5").outcome(), Some(Outcome::draw(Ending::MoveLimit)));
    assert_eq!(after(119, "a5a6").outcome(), None);
}

#[test]
fn taking_the_last_attacker_draws() {
    let game = game(Wxf, "3k5/9/9/9/9/9/9/9/4p4/4KA3 w", "f0e1");
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::NoAttackers)));
}

#[test]
fn a_repetition_is_warned_of_one_cycle_before_it_is_judged() {
    let cases = [
        (
            "4k4/8R/9/9/9/9/9/9/9/3K5 w",
            "i8i9 e9e8 i9i8 e8e9 ",
            Outcome::win(Side::Second, Ending::PerpetualCheck),
        ),
        (
            "4k4/9/c8/9/9/9/9/9/1R7/3K5 w",
            "b1a1 a7b7 a1b1 b7a7 ",
            Outcome::win(Side::Second, Ending::PerpetualChase),
        ),
        ("", "a0a1 a9a8 a1a0 a8a9 ", Outcome::draw(Ending::Repetition)),
    ];
    for (fen, cycle, verdict) in cases {
        let state = |cycles| {
            let game = game(Wxf, fen, &cycle.repeat(cycles));
            (game.repetition_warning(), game.outcome())
        };
        assert_eq!(
            [0, 1, 2].map(state),
            [(None, None), (Some(verdict), None), (None, Some(verdict))]
        );
    }
}

#[test]
fn the_front_cannon_is_named_and_read_back() {
    let game = game(Wxf, "", "h2e2 h9g7 b2b4 b9c7 b4e4 d9e8");
    let mv = legal(&*game, "e4f4").unwrap();
    assert_eq!(game.write(mv, Notation::Chinese), "前炮平四");
    for spelling in ["前炮平四", "前砲平4", "C+.4", "+c=4", "Ｃ＋．４", "E4-F4"] {
        assert_eq!(legal(&*game, spelling), Ok(mv), "{spelling}");
    }
    assert!(matches!(game.read("炮五平四"), Err(ReadError::Ambiguous(_))));
    // Only the rear cannon can go back, so the file alone will do.
    assert_eq!(legal(&*game, "炮五退一"), legal(&*game, "e2e1"));
}

#[test]
fn two_digits_are_wxf_on_two_files_and_a_place_from_the_front_on_one() {
    let one_file = game(Wxf, "3k5/9/6P2/6P2/6P2/9/9/9/9/4K4 w", "");
    assert_eq!(legal(&*one_file, "33=4"), legal(&*one_file, "g5f5"));
    let two_files = game(Wxf, "3k5/9/2P3P2/6P2/2P3P2/9/9/9/9/4K4 w", "33.4");
    assert_eq!(two_files.write(two_files.history()[0], Notation::Coordinates), "g6f6");
}

#[test]
fn every_dialect_of_fen_reads_the_same() {
    let usual = "4kab2/9/2n6/9/9/9/9/4B4/9/3K5";
    let other = "4kae2/9/2h6/9/9/9/9/4E4/9/3K5";
    let rewritten = |fen: String| game(Wxf, &fen, "").fen().unwrap();
    assert_eq!(rewritten(format!("{other} r")), format!("{usual} w - - 0 1"));
    assert_eq!(rewritten(format!("{usual} b 7 12")), format!("{usual} b - - 7 12"));
    assert_eq!(rewritten(format!(" {usual}  b - -\r\n")), format!("{usual} b - - 0 1"));
}

#[test]
fn an_impossible_set_up_is_refused_with_its_cause() {
    let cases = [
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "face each other"),
        ("4k4/9/9/9/9/9/9/9/9/9 w", "red has 0 generals"),
        ("4k4/9/9/9/9/9/9/9/9/K8 w", "general can never stand on a0"),
        ("9/4K4/9/9/9/9/9/9/9/3k5 w", "general can never stand on e8"),
        ("4k4/9/9/9/9/9/9/9/9/3KA4 w", "advisor can never stand on e0"),
        ("4k4/9/4B4/9/9/9/9/9/9/3K5 w", "elephant can never stand on e7"),
        ("4k4/9/9/9/9/9/1P7/9/9/3K5 w", "soldier can never stand on b3"),
        ("4k4/9/9/9/9/9/9/9/RRR6/3K5 w", "3 chariots"),
        ("4k4/9/9/9/9/9/9/9/4R4/3K5 w", "black is in check"),
    ];
    for (fen, cause) in cases {
        assert_impossible(Wxf, fen, cause);
    }
}

#[test]
fn a_flag_loses_only_to_a_side_with_an_attacking_piece() {
    let game = game(Wxf, "2bak4/9/9/9/9/9/P8/9/9/3K5 w", "");
    assert_eq!(game.outcome_on_time(Side::First), Outcome::draw(Ending::TimeWithoutMaterial));
    assert_eq!(game.outcome_on_time(Side::Second), Outcome::win(Side::First, Ending::Time));
}

#[test]
fn three_or_more_soldiers_on_a_file_are_told_apart() {
    let three = "3k5/9/6P2/6P2/6P2/9/P8/9/9/4K4 w";
    let four = "3k5/6P2/6P2/6P2/6P2/9/P8/9/9/4K4 w";
    for (fen, step, name) in [
        (three, "g7f7", "前兵平四"),
        (three, "g6f6", "中兵平四"),
        (three, "g5f5", "后兵平四"),
        (four, "g7f7", "二兵平四"),
        (four, "g5f5", "四兵平四"),
    ] {
        let game = game(Wxf, fen, "");
        let mv = legal(&*game, step).unwrap();
        assert_eq!(game.write(mv, Notation::Chinese), name);
        assert_eq!(legal(&*game, name), Ok(mv));
    }
}
