use super::{assert_impossible, assert_refused, game, legal};
use crate::rules::Variant::{Chess, Chess960};
use crate::rules::{Cause, Ending, MoveKind, Notation, Outcome, ReadError, Role, Side};

const CASTLING: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

#[test]
fn the_start_has_the_known_move_counts() {
    assert_eq!(
        [1, 2, 3, 4].map(|depth| game(Chess, "", "").perft(depth)),
        [20, 400, 8902, 197_281]
    );
}

#[test]
fn each_refusal_names_its_cause_and_the_piece_in_the_way() {
    let cases = [
        ("", "", "e4e5", Cause::EmptyPoint, "e4"),
        ("", "", "e7e5", Cause::OpponentsPiece, "e7"),
        ("", "", "g1e2", Cause::OwnPiece, "e2"),
        ("", "", "g1g3", Cause::NotHowItMoves, ""),
        ("", "", "e2e8", Cause::NotHowItMoves, ""),
        ("", "", "f1c4", Cause::PathBlocked, "e2"),
        ("", "", "Bc4", Cause::PathBlocked, "e2"),
        ("", "", "e2d3", Cause::PawnNeedsCapture, ""),
        ("", "", "e2e4q", Cause::PromotionImpossible, ""),
        ("", "", "pass", Cause::NoPassing, ""),
        ("", "e4 e5", "e4e5", Cause::PawnBlocked, "e5"),
        ("", "Nf3 e5", "f2f4", Cause::PawnBlocked, "f3"),
        ("", "e3 a6", "e3e5", Cause::DoubleStepTooLate, ""),
        ("", "e4 d5 e5 a6", "e5d6", Cause::EnPassantExpired, "d5"),
        ("", "e4 e5 Bb5", "d7d6", Cause::ExposesKing, "b5"),
        ("", "e4 f5 Qh5", "a7a6", Cause::StillInCheck, "h5"),
        ("", "e4 f5 Qh5", "e8f7", Cause::IntoCheck, "h5"),
        ("", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6", "g1f1", Cause::OwnPiece, "f1"),
        ("4k3/8/8/8/8/8/8/K6R w - -", "", "a1g1", Cause::NotHowItMoves, ""),
        ("", "f3 e5 g4 Qh4", "a2a3", Cause::GameOver, ""),
        ("8/8/8/8/k3p2R/8/3P4/4K3 w - -", "d4", "e4d3", Cause::ExposesKing, "h4"),
        ("4k3/P7/8/8/8/8/8/4K3 w - -", "", "a7a8", Cause::PromotionNeeded, ""),
        ("4k3/P7/8/8/8/8/8/4K3 w - -", "", "a7a8k", Cause::PromotionImpossible, ""),
    ];
    for (fen, moves, attempt, cause, points) in cases {
        assert_refused(&*game(Chess, fen, moves), attempt, cause, points);
    }
}

#[test]
fn each_way_that_castling_fails_is_told_apart_for_every_gesture() {
    let cases = [
        ("", "", Cause::CastleBlocked, "f1 g1"),
        (CASTLING, "Ke2 Ke7 Ke1 Ke8", Cause::CastleKingMoved, "e1"),
        (CASTLING, "Rg1 Ke7 Rh1 Ke8", Cause::CastleRookMoved, "h1"),
        ("4k3/8/8/8/8/8/8/R3K2R w Q -", "", Cause::CastleNoRight, "h1"),
        ("k3r3/8/8/8/8/8/8/4K2R w K -", "", Cause::CastleOutOfCheck, "e8"),
        ("k4r2/8/8/8/8/8/8/4K2R w K -", "", Cause::CastleThroughCheck, "f8"),
        ("k5r1/8/8/8/8/8/8/4K2R w K -", "", Cause::CastleIntoCheck, "g8"),
    ];
    for (fen, moves, cause, points) in cases {
        for gesture in ["e1g1", "e1h1", "O-O"] {
            assert_refused(&*game(Chess, fen, moves), gesture, cause, points);
        }
    }
    assert_refused(
        &*game(Chess, "4k3/8/8/8/8/8/8/R3K3 w Q -", ""),
        "e1g1",
        Cause::CastleNoRook,
        "",
    );
}

#[test]
fn every_way_to_castle_is_the_same_move() {
    let game = game(Chess, CASTLING, "");
    for spelling in ["e1g1", "e1h1", "O-O", "0-0", "o-o+", "Kg1"] {
        assert_eq!(game.write(legal(&*game, spelling).unwrap(), Notation::Coordinates), "e1g1");
    }
    assert_eq!(game.write(legal(&*game, "0-0-0").unwrap(), Notation::San), "O-O-O");
}

#[test]
fn chess960_castles_onto_the_rook_and_one_step_stays_a_king_move() {
    let fen = "4k3/8/8/8/8/8/8/1R3K1R w HB - 0 1";
    let start = game(Chess960, fen, "");
    assert_eq!(start.write(legal(&*start, "O-O").unwrap(), Notation::Coordinates), "f1h1");
    let board_after = |mv| game(Chess960, fen, mv).fen().unwrap();
    assert_eq!(board_after("f1h1"), "4k3/8/8/8/8/8/8/1R3RK1 b - - 1 1");
    assert_eq!(board_after("f1g1"), "4k3/8/8/8/8/8/8/1R4KR b - - 1 1");
    assert_eq!(board_after("f1c1"), "4k3/8/8/8/8/8/8/2KR3R b - - 1 1");
}

#[test]
fn an_inner_castling_rook_is_written_by_its_file() {
    let fen = "4k3/8/8/8/8/8/8/R2K1R1R w FQ - 0 1";
    assert_eq!(game(Chess960, fen, "").fen().unwrap(), fen);
}

#[test]
fn moves_carry_their_kinds() {
    let game = game(Chess, "1n2k3/P7/8/3pP3/8/8/6P1/4K2R w K d6 0 2", "");
    let kinds = |text| game.examine(game.read(text).unwrap()).unwrap().kinds().collect::<Vec<_>>();
    assert_eq!(kinds("g3"), [MoveKind::Quiet]);
    assert_eq!(kinds("g4"), [MoveKind::DoubleStep]);
    assert_eq!(kinds("O-O"), [MoveKind::Castle]);
    assert_eq!(kinds("exd6"), [MoveKind::Capture, MoveKind::EnPassant]);
    assert_eq!(kinds("axb8=N"), [MoveKind::Capture, MoveKind::Promotion]);
}

#[test]
fn san_is_read_as_people_write_it() {
    let game = game(Chess, "4k3/P7/8/3pP3/2n5/1P6/1P6/4KBN1 w - d6 0 2", "");
    let spellings = [
        ("g1f3", "Nf3 nf3 ♘f3 Ng1-f3 Ngf3 N1f3 Nf3!? G1F3 Ｎｆ３"),
        ("b3c4", "bxc4 bc4 b3xc4 B3C4"),
        ("f1c4", "Bxc4 Bc4 B:c4"),
        ("e5d6", "exd6 exd6e.p. ed6"),
        ("a7a8q", "a8=Q+ a8Q a8(Q) a8q A7A8Q"),
    ];
    for (coordinates, list) in spellings {
        for spelling in list.split(' ') {
            assert_eq!(legal(&*game, spelling), legal(&*game, coordinates), "{spelling}");
        }
    }
    assert_eq!(game.read("Qd4"), Err(ReadError::NoSuchPiece(Role::Queen)));
    assert_eq!(game.read("Nf9"), Err(ReadError::Unreadable));
}

#[test]
fn a_lower_case_bishop_is_not_taken_for_the_pawn_on_its_file() {
    let game = game(Chess, "", "e4 a6 e5 d5 exd6 e.p. h6 bc4 h5 bb3 *");
    assert_eq!(game.write(game.history()[8], Notation::Coordinates), "c4b3");
}

#[test]
fn san_says_just_enough_to_tell_like_pieces_apart() {
    let game = game(Chess, "2k5/8/8/8/4Q2Q/8/8/K6Q w - -", "");
    let san = |text| game.write(legal(&*game, text).unwrap(), Notation::San);
    assert_eq!(["e4e1", "h1e1", "h4e1"].map(san), ["Qee1", "Q1e1", "Qh4e1"]);
    assert!(matches!(game.read("Qhe1"), Err(ReadError::Ambiguous(moves)) if moves.len() == 2));
}

#[test]
fn an_en_passant_capture_that_cannot_be_played_does_not_hide_a_repetition() {
    let fen = "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1";
    let game = game(Chess, fen, "h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7");
    assert_eq!((game.claim(), game.outcome()), (Some(Ending::Threefold), None));
}

#[test]
fn games_end_by_themselves() {
    let outcome = |fen, moves: &str| game(Chess, fen, moves).outcome().unwrap();
    assert_eq!(outcome("", "1. f3 e5 2.g4 Qh4#"), Outcome::win(Side::Second, Ending::Checkmate));
    assert_eq!(outcome("k7/8/8/1Q6/8/8/8/K7 w - -", "Qb6"), Outcome::draw(Ending::Stalemate));
    assert_eq!(outcome("k7/8/8/8/8/8/1q6/K6N w - -", "Kxb2").ending, Ending::InsufficientMaterial);
    assert_eq!(outcome("", &"Nc3 Nc6 Nb1 Nb8 ".repeat(4)).ending, Ending::Fivefold);
    assert_eq!(outcome("k7/8/8/8/8/8/8/KR6 w - - 149 90", "Rc1").ending, Ending::SeventyFiveMoves);
}

#[test]
fn an_impossible_set_up_is_refused_with_its_cause() {
    let cases = [
        (" ", "is empty"),
        ("8/8/8 w - - 0 1", "3 ranks"),
        ("k8/8/8/8/8/8/8/K7 w", "covers 9 files"),
        ("kx6/8/8/8/8/8/8/K7 w", "'x'"),
        ("k7/8/8/8/8/8/8/K7", "whose turn"),
        ("8/8/8/8/8/8/8/K7 w", "black has 0 kings"),
        ("8/8/8/8/8/8/k7/K7 w", "next to each other"),
        ("k6P/8/8/8/8/8/8/K7 w", "pawn can never stand on h8"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w", "9 pawns"),
        ("k7/8/8/8/8/8/R7/K7 w", "black is in check"),
        ("k7/2N5/1N6/8/8/8/R7/K7 b", "more than two"),
        ("rnbqkbnr/pppppppp/8/8/8/5BN1/PPPPPPPP/RNBQ1RK1 b HQkq - 0 1", "castling right 'H'"),
        ("4k3/8/8/8/8/8/8/1R3K1R w KQ -", "chess960"),
        ("k7/8/8/8/8/8/8/K7 w - e6", "en-passant square e6"),
        ("k7/8/8/8/8/8/8/K7 w - - x", "half-move clock"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 e4", "after its last field"),
    ];
    for (fen, cause) in cases {
        assert_impossible(Chess, fen, cause);
    }
}
