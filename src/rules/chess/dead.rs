//! Whether a side could still mate, with the other's help. In doubt it could.

use std::collections::HashSet;

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

use super::position::has_mating_material;

/// Enough for two kings that wander while the last pawn moves are used up.
const MOST_POSITIONS: usize = 100_000;

/// Tries every series of legal moves, but for those that material or locked pawns settle.
pub(super) fn may_mate(board: &Board, winner: Color) -> bool {
    let is_settled =
        |board: &Board| !has_mating_material(board, winner) || is_locked_out(board, winner);
    search(board, winner, is_settled, MOST_POSITIONS).unwrap_or(true)
}

/// `None` if there are more positions than `most`.
fn search(
    start: &Board,
    winner: Color,
    is_settled: impl Fn(&Board) -> bool,
    most: usize,
) -> Option<bool> {
    let (mut seen, mut pending) = (HashSet::from([start.hash()]), vec![start.clone()]);
    while let Some(board) = pending.pop() {
        if is_settled(&board) {
            continue;
        }
        let mut has_move = false;
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                has_move = true;
                pending.extend(seen.insert(next.hash()).then_some(next));
            }
            false
        });
        if !has_move && board.side_to_move() != winner && !board.checkers().is_empty() {
            return Some(true);
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}

/// Where a piece could ever stand and what it could attack, with only the pawns in its way.
struct Range {
    stands: BitBoard,
    attacks: BitBoard,
}

fn union(squares: BitBoard, of: impl Fn(Square) -> BitBoard) -> BitBoard {
    squares.into_iter().fold(BitBoard::EMPTY, |all, square| all | of(square))
}

fn pawn_attacks(board: &Board, colour: Color) -> BitBoard {
    union(board.colored_pieces(colour, Piece::Pawn), |pawn| get_pawn_attacks(pawn, colour))
}

/// `None` if the piece could take a pawn, or be taken by one.
fn range(board: &Board, start: Square, colour: Color) -> Option<Range> {
    let (piece, pawns) = (board.piece_on(start)?, board.pieces(Piece::Pawn));
    let guarded = pawn_attacks(board, !colour);
    let moves = |from| match piece {
        Piece::King => get_king_moves(from) & !guarded,
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, pawns),
        Piece::Rook => get_rook_moves(from, pawns),
        _ => get_bishop_moves(from, pawns) | get_rook_moves(from, pawns),
    };
    let (mut stands, mut attacks, mut new) = (BitBoard::EMPTY, BitBoard::EMPTY, start.bitboard());
    while !new.is_empty() {
        stands |= new;
        attacks |= union(new, moves);
        new = attacks & !pawns & !stands;
    }
    let is_harmless =
        stands.is_disjoint(guarded) && attacks.is_disjoint(pawns & board.colors(!colour));
    is_harmless.then_some(Range { stands, attacks })
}

/// Whether no pawn can ever move or be taken, and the pieces cannot mate around them.
fn is_locked_out(board: &Board, winner: Color) -> bool {
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|colour| board.colored_pieces(colour, Piece::Pawn));
    let are_stuck = BitBoard(white.0 << 8 | black.0 >> 8).is_subset(pawns)
        && pawn_attacks(board, Color::White).is_disjoint(black)
        && board.en_passant().is_none();
    let may_castle = Color::ALL.iter().any(|&colour| {
        let rights = board.castle_rights(colour);
        rights.short.or(rights.long).is_some()
    });
    are_stuck && !may_castle && may_mate_around_pawns(board, winner) == Some(false)
}

/// `None` if the pawns need not stay.
fn may_mate_around_pawns(board: &Board, winner: Color) -> Option<bool> {
    let pieces = |colour| -> Option<Vec<Range>> {
        let others = board.pieces(Piece::Pawn) | board.pieces(Piece::King);
        (board.colors(colour) & !others).into_iter().map(|at| range(board, at, colour)).collect()
    };
    let king = |colour| Some(range(board, board.king(colour), colour)?.stands);
    let (helper, hunted) = (king(winner)?, king(!winner)?);
    let (attackers, blockers) = (pieces(winner)?, pieces(!winner)?);
    let attacked = attackers.iter().fold(BitBoard::EMPTY, |all, piece| all | piece.attacks);
    // Each way out must be attacked, or taken up by a piece of the king's own.
    let can_block = |ways: BitBoard| {
        let near = blockers.iter().filter(|piece| !piece.stands.is_disjoint(ways));
        let (count, reached) =
            near.fold((0, BitBoard::EMPTY), |(count, all), piece| (count + 1, all | piece.stands));
        ways.is_subset(reached) && ways.len() <= count
    };
    Some((hunted & attacked).into_iter().any(|checked| {
        let ways = get_king_moves(checked) & hunted & !attacked;
        let posts = helper & !get_king_moves(checked) & !checked.bitboard();
        posts.into_iter().any(|post| can_block(ways & !get_king_moves(post)))
    }))
}

#[cfg(test)]
mod tests {
    use cozy_chess::{BoardBuilder, File, Rank};

    use super::*;

    #[test]
    fn who_may_still_mate() {
        for (fen, expected, why) in [
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", [false; 2], "a wall"),
            ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - -", [true; 2], "a way round it"),
            ("8/8/8/p1p1p1p1/P1P1P1P1/8/8/k3K3 w - -", [true; 2], "a king behind it"),
            ("4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w - -", [false; 2], "harmless bishops"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - -", [true; 2], "a bishop that takes pawns"),
            ("4kb2/8/8/p1pBp1p1/P1P1P1P1/8/8/4K3 w - -", [false; 2], "checks, but no mate"),
            ("1b2kb2/8/8/p1pBp1p1/P1P1P1P1/8/8/4K3 w - -", [true, false], "Ka8, Ba7, Bb8"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3 w - -", [true; 2], "a knight"),
            ("4k3/p7/8/p1p1p1p1/P1P1P1P1/8/4P3/4K3 w - -", [false; 2], "spare pawn moves"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w - -", [true; 2], "a pawn that breaks through"),
            ("4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - -", [false; 2], "a chain"),
            ("4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6", [true; 2], "en passant"),
            ("k7/1Q6/8/8/8/8/8/4K3 b - -", [false; 2], "the only move takes the last piece"),
        ] {
            let board: Board = format!("{fen} 0 1").parse().unwrap();
            assert_eq!(Color::ALL.map(|side| may_mate(&board, side)), expected, "{why}");
        }
    }

    /// Pairs of pawns head to head on most files, the kings, and up to two more pieces.
    fn random_wall(random: &mut fastrand::Rng) -> Option<Board> {
        let mut builder = BoardBuilder::empty();
        let (base, parity) = (random.usize(1..5), random.usize(..2));
        for file in File::ALL.into_iter().filter(|_| random.u8(..8) > 0) {
            let rank = base + (file as usize + parity) % 2;
            for (colour, rank) in Color::ALL.into_iter().zip(rank..) {
                *builder.square_mut(Square::new(file, Rank::index(rank))) =
                    Some((Piece::Pawn, colour));
            }
        }
        let extra = [Piece::Bishop, Piece::Bishop, Piece::Bishop, Piece::Knight, Piece::Rook];
        let extras: Vec<_> = (0..random.usize(..3))
            .map(|_| (extra[random.usize(..5)], Color::index(random.usize(..2))))
            .collect();
        for piece in extras.into_iter().chain(Color::ALL.map(|colour| (Piece::King, colour))) {
            builder.square_mut(Square::index(random.usize(..64))).get_or_insert(piece);
        }
        builder.build().ok()
    }

    #[test]
    fn no_series_of_moves_mates_where_the_pawns_are_said_to_forbid_it() {
        let mut random = fastrand::Rng::with_seed(1);
        let boards = std::iter::repeat_with(|| random_wall(&mut random)).flatten();
        let claims = boards
            .flat_map(|board| Color::ALL.map(|side| (board.clone(), side)))
            .filter(|(board, side)| is_locked_out(board, *side));
        let mut proven = 0;
        for (board, side) in claims.take(100) {
            let verdict = search(&board, side, |_| false, 50_000);
            assert_ne!(verdict, Some(true), "{side:?} in {board}");
            proven += usize::from(verdict.is_some());
        }
        assert!(proven >= 80, "{proven}");
    }
}
