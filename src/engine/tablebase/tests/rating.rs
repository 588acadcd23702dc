//! The fifty-move rule and repetition, with short mates worked out in place of the tables.

use cozy_chess::Board;

use super::chess;
use crate::engine::tablebase::rating::{Prober, Rated, Standing, after, legal_moves, rate};
use crate::rules::chess::Chess;

/// The plies to a mate within `most`, by the mover if they are odd.
fn mate(board: &Board, most: u32) -> Option<u32> {
    let moves = legal_moves(board);
    if moves.is_empty() || most == 0 {
        return (moves.is_empty() && !board.checkers().is_empty()).then_some(0);
    }
    let mut ends = moves.iter().map(|&mv| Some(1 + mate(&after(board, mv), most - 1)?));
    if most % 2 == 1 {
        ends.flatten().min()
    } else {
        ends.try_fold(0, |all, end| Some(all.max(end?)))
    }
}

/// White's mates in two, counted as a table that stores whole moves counts them.
fn rounded(board: &Board) -> Option<Vec<Rated>> {
    let is_winner = board.side_to_move() == cozy_chess::Color::White;
    let standing = if is_winner { Standing::Win } else { Standing::Loss };
    let rate = |mv| match mate(&after(board, mv), if is_winner { 2 } else { 3 }) {
        Some(rest) => Rated { mv, standing, plies: 1 + rest - u32::from(rest == 2) },
        None => Rated { mv, standing: Standing::Draw, plies: 0 },
    };
    Some(legal_moves(board).into_iter().map(rate).collect())
}

fn standing(game: &Chess, mv: &str, probe: Prober) -> Standing {
    let moves = rate(game, rounded(game.board()).unwrap(), probe);
    moves.iter().find(|rated| rated.mv.to_string() == mv).unwrap().standing
}

fn mate_in_two(quiet: u32) -> Chess {
    chess(&format!("k7/8/2K5/8/8/8/8/7R w - - {quiet} 90"), "")
}

#[test]
fn a_distance_that_is_one_short_does_not_make_a_win() {
    assert_eq!(standing(&mate_in_two(97), "c6b6", &rounded), Standing::Win);
    assert_eq!(standing(&mate_in_two(98), "c6b6", &rounded), Standing::CursedWin);
    assert_eq!(standing(&mate_in_two(99), "c6b6", &rounded), Standing::CursedWin);
}

#[test]
fn a_distance_that_just_fits_is_proved() {
    let mated = |quiet| chess(&format!("k7/8/1K6/8/8/8/8/7R b - - {quiet} 90"), "");
    assert_eq!(standing(&mated(98), "a8b8", &rounded), Standing::Loss);
    assert_eq!(standing(&mated(99), "a8b8", &rounded), Standing::BlessedLoss);
    let mating = chess("1k6/8/1K6/8/8/8/8/7R w - - 99 90", "");
    assert_eq!(standing(&mating, "h1h8", &rounded), Standing::Win);
}

#[test]
fn a_doubt_that_cannot_be_settled_gives_no_result() {
    assert_eq!(standing(&mate_in_two(98), "c6b6", &|_| None).exact(), None);
}

#[test]
fn a_move_that_lets_a_position_come_a_third_time_draws() {
    let (start, circle) = ("k7/8/2K5/8/8/8/8/7R w - - 0 1", "c6b6 a8b8 b6c6 b8a8 ");
    assert_eq!(standing(&chess(start, circle), "c6b6", &rounded), Standing::Win);
    assert_eq!(standing(&chess(start, &circle.repeat(2)), "c6b6", &rounded), Standing::Draw);
    let by_the_reply = chess("1k6/8/1K6/8/8/8/8/7R w - - 0 1", "h1h2 b8a8 h2h1 a8b8 b6c6 b8a8");
    assert_eq!(standing(&by_the_reply, "c6b6", &rounded), Standing::Draw);
}
