//! Each chess motif, and beside it a position that falls just short of it.

use super::{AHEAD, assert_told, line, motif};
use crate::coach::Motif::{self, *};
use crate::coach::tactic;
use crate::engine::Score;
use crate::record::Pen;
use crate::rules::tests::game;
use crate::rules::{Game, Variant};

fn at(fen: &str) -> Box<dyn Game> {
    game(Variant::Chess, &format!("{fen} - 0 1"), "")
}

#[track_caller]
fn wins(fen: &str, moves: &str, motif: Motif, words: &str) {
    assert_told(&*at(fen), moves, AHEAD, motif, words);
}

#[track_caller]
fn named(fen: &str, moves: &str) -> Option<Motif> {
    motif(&*at(fen), moves, AHEAD)
}

#[test]
fn a_piece_hangs_unless_it_is_protected_or_won_back() {
    let words = "White can win the knight on d5: Rxd5 takes it, and nothing can take back.";
    wins("4k3/8/8/3n4/8/8/8/3RK3 w -", "Rxd5", HangingPiece, words);
    assert_eq!(named("4k3/8/4p3/3n4/8/8/8/3RK3 w -", "Rxd5"), None);
    // The bait: the rook is forked at once.
    assert_eq!(named("4k3/8/8/3n4/1n6/8/8/1K1R4 w -", "Rxd5 Nxd5"), None);
    assert_eq!(named("4k3/5b2/8/8/n7/8/8/R3K3 w -", "Rxa4 Be6 Kd2"), Some(HangingPiece));
    assert_eq!(named("3k4/5b2/8/8/n7/8/8/R6K w -", "Rxa4 Bd5+ Kg1 Bc6 Kf2 Bxa4 Ke3"), None);
}

#[test]
fn taking_back_is_no_tactic() {
    let game = game(Variant::Chess, "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    assert_eq!(motif(&*game, "dxc6 O-O f6", AHEAD), None);
}

#[test]
fn an_exchange_loses_only_if_it_is_uneven() {
    let words = "Bxd5 takes it with a bishop. White wins a rook for a bishop (Bxd5 exd5).";
    wins("4k3/p7/4p3/3r4/8/1B6/P7/4K3 w -", "Bxd5 exd5 Kd2", LosingExchange, words);
    assert_eq!(named("4k3/p7/4p3/3n4/8/1B6/P7/4K3 w -", "Bxd5 exd5 Kd2"), None);
}

#[test]
fn a_fork_must_win_one_of_its_targets() {
    let words = "White has a fork: Nc7+ attacks the king and the rook on a8 at once. \
                 White wins a rook (Nc7+ Kd7 Nxa8).";
    let fen = "r3k3/7p/8/3N4/8/8/7P/4K3 w -";
    wins(fen, "Nc7+ Kd7 Nxa8 h5 h4", Fork, words);
    assert_eq!(named("r2bk3/7p/8/3N4/8/8/7P/4K3 w -", "Nc7+ Bxc7 h4"), None);
    wins(fen, "Nc7+ Kd7 Nxa8 Kc6 h4 Kb7 h5 Kxa8 Kf2", Fork, "wins a rook for a knight");

    let game = at(fen);
    let drawings =
        tactic(&*game, &line(&*game, "Nc7+ Kd7 Nxa8", AHEAD)).unwrap().drawings(Pen::Red);
    let name = |point| game.geometry().name(point);
    let arrows: Vec<String> = drawings
        .iter()
        .map(|one| one.pen.key().to_owned() + &name(one.from) + &name(one.to))
        .collect();
    assert_eq!(arrows, ["Rd5c7", "Yc7a8", "Yc7e8"]);
}

#[test]
fn a_pin_needs_something_dearer_behind() {
    let pins = "Bb5 pins the queen on d7 to the king";
    wins("4k3/3q3p/8/8/P7/8/8/4KB2 w -", "Bb5 Qxb5 axb5 h5", Pin, pins);
    let attacks = "d5 attacks the knight on c6, which is pinned to the king";
    wins("4k3/1p5p/2n5/1B6/3P4/8/8/4K3 w -", "d5 h5 dxc6 bxc6 Bxc6+ Ke7 Kf2", Pin, attacks);
    assert_eq!(named("5k2/1p5p/2n5/1B6/3P4/8/8/4K3 w -", "d5 h5 dxc6 bxc6 Bxc6 Ke7 Kf2"), None);
    let stuck = "the knight on e7 cannot take back, being pinned to the king";
    wins("4k3/4n3/8/3b4/8/8/8/3QR1K1 w -", "Qxd5", Pin, stuck);
    assert_eq!(named("5k2/4n3/8/3b4/8/8/8/3QR1K1 w -", "Qxd5"), None);
}

#[test]
fn a_skewer_takes_what_stood_behind() {
    let words = "Rh7+ attacks the king, and when that moves, the rook on a7 behind it falls";
    wins("8/r3k3/8/8/8/8/8/4K2R w -", "Rh7+ Ke6 Rxa7", Skewer, words);
    assert_eq!(named("8/r1k5/8/8/8/8/8/4K2R w -", "Rh7+ Kb6 Rxa7 Kxa7"), None);
}

#[test]
fn a_discovered_attack_comes_from_a_piece_that_did_not_move() {
    let words =
        "Bh7+ attacks the king, and clears the way for the rook on d1 to attack the queen on d5";
    wins("6k1/8/8/3q4/8/3B4/8/3RK3 w -", "Bh7+ Kxh7 Rxd5", DiscoveredAttack, words);
    let open = named("6k1/8/8/3q4/8/8/2B5/3RK3 w -", "Bh7+ Kxh7 Rxd5");
    assert_eq!(open, Some(HangingPiece));
}

#[test]
fn a_trapped_piece_has_no_safe_move() {
    let words = "c4 leaves the bishop on b3 attacked, with no safe move";
    wins("4k3/8/p7/1pp5/8/1B6/PPP5/4K3 b -", "c4 Bxc4 bxc4 Kd2", TrappedPiece, words);
    assert_eq!(named("4k3/8/p7/1pp5/8/1B6/PP6/4K3 b -", "c4 Bc2 Kd7"), None);
}

#[test]
fn a_defender_is_removed_only_if_it_protected_the_prize() {
    let words = "Bxf6 takes the knight on f6, which protected the bishop on d5";
    let fen = "6k1/6p1/5n2/3b2B1/8/8/8/3RK3 w -";
    wins(fen, "Bxf6 gxf6 Rxd5", DefenderRemoved, words);
    let other = named("6k1/6p1/7n/3b2B1/8/8/8/3RK3 w -", "Bxh6 gxh6 Rxd5");
    assert_eq!(other, Some(HangingPiece));
}

#[test]
fn two_threats_at_once_win_material() {
    let words = "Qe4 threatens mate and attacks the rook on a8 at once";
    let moves = "Qe4 g6 Qxa8";
    wins("r1b2rk1/5ppp/8/8/8/3B4/4Q3/6K1 w -", moves, MateThreat, words);
    assert_eq!(named("r1b2rk1/5ppp/8/8/8/8/4Q3/3B2K1 w -", moves), None);
    let words = "Rh1 attacks the knight on h5 while the knight on a5 is attacked too";
    assert_eq!(named("4k3/8/8/n6n/8/8/4K3/R1R5 w -", "Rh1 Nf6 Rxa5"), None);
    wins("4k3/8/1p6/n6n/1P6/8/3K4/2R5 w -", "Rh1 Nf6 bxa5 bxa5 Kd3", DoubleAttack, words);
}

#[test]
fn a_promotion_counts_if_the_new_piece_lives() {
    wins("8/P7/8/8/8/7k/8/4K3 w -", "a8=Q", Promotion, "a8=Q");
    wins("8/8/P7/8/8/7k/8/4K3 w -", "a7 Kg4 a8=Q", Promotion, "White promotes to a queen");
    assert_eq!(named("8/Pk6/8/8/8/8/8/4K3 w -", "a8=Q+"), None);
}

#[test]
fn mates_are_named_by_their_last_position() {
    let mate = |fen, moves, length| motif(&*at(fen), moves, Score::Mate(length));
    let back_rank = at("6k1/5ppp/8/8/8/8/8/R3K3 w -");
    assert_told(&*back_rank, "Ra8#", Score::Mate(1), BackRankMate, "a back-rank mate in 1: Ra8#");
    assert_eq!(mate("6k1/8/6K1/8/8/8/8/R7 w -", "Ra8#", 1), Some(Mate));
    let fen = "r6k/6pp/7N/8/8/1Q6/8/4K3 w -";
    assert_told(&*at(fen), "Qg8+ Rxg8 Nf7#", Score::Mate(2), SmotheredMate, "smothered mate in 2");
    assert_eq!(mate("7k/6pp/8/4N3/8/8/8/4K1R1 w -", "Nf7+ Kg8", 9), Some(Mate));
    assert_eq!(mate("7k/7p/8/4N3/8/8/8/4K1R1 w -", "Nf7#", 1), Some(Mate));
}

#[test]
fn a_line_that_merely_ends_in_mate_proves_no_forced_mate() {
    assert_eq!(motif(&*game(Variant::Chess, "", "f3"), "e5 g4 Qh4#", AHEAD), None);
}
