//! Pawn structure, passed pawns and the king's shelter.

use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square, get_pawn_attacks};

use super::evaluation::{Army, Survey, count, distance, from_edge, rank_of};
use super::terms::*;
use crate::engine::alphabeta::Tally;
use crate::rules::chess::side_of;

#[inline(always)]
pub(super) fn forward(squares: BitBoard, colour: Color) -> BitBoard {
    BitBoard(if colour == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

#[inline(always)]
pub(super) fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

#[inline(always)]
pub(super) fn attacks(pawns: BitBoard, colour: Color) -> BitBoard {
    forward(beside(pawns), colour)
}

/// Every square in front of the given ones.
#[inline(always)]
pub(super) fn ahead(squares: BitBoard, colour: Color) -> BitBoard {
    let mut span = forward(squares, colour).0;
    for shift in [8, 16, 32] {
        span |= if colour == Color::White { span << shift } else { span >> shift };
    }
    BitBoard(span)
}

impl<T: Tally> Survey<'_, T> {
    #[inline(always)]
    pub(super) fn pawns(&mut self, us: Color, ours: &Army, theirs: &Army) {
        let side = side_of(us);
        let stoppable = ahead(theirs.pawns | beside(theirs.pawns), !us);
        let closed = ahead(theirs.pawns, !us);
        let behind_own = ahead(ours.pawns, !us);
        let neighbours = beside(ours.pawns);
        let supportable = neighbours | ahead(neighbours, us);
        let isolated = ours.pawns - supportable - ahead(neighbours, !us);
        let held = forward(theirs.pawns | theirs.by[Piece::Pawn as usize], !us);
        let backward = (ours.pawns - supportable - isolated) & held;
        for (term, pawns) in [(ISOLATED, isolated), (BACKWARD, backward)] {
            self.tally.add(side, term, count(pawns & closed));
            self.tally.add(side, term + 1, count(pawns - closed));
        }
        self.tally.add(side, DOUBLED, count(ours.pawns & behind_own));
        self.tally.add(side, MATERIAL, count(ours.pawns));

        for square in ours.pawns {
            let rank = rank_of(square, us);
            self.place(us, Piece::Pawn, square);
            self.tally.add(side, PHALANX + rank, neighbours.has(square).into());
            self.tally.add(
                side,
                SUPPORTED + rank,
                ours.by[Piece::Pawn as usize].has(square).into(),
            );
        }
        for square in (ours.pawns - closed - behind_own) & stoppable {
            let helpers = beside(square.bitboard() | forward(square.bitboard(), !us)) & ours.pawns;
            let stoppers = ahead(beside(square.bitboard()), us) & theirs.pawns;
            self.tally.add(
                side,
                CANDIDATE + rank_of(square, us),
                (helpers.len() >= stoppers.len()).into(),
            );
        }
        for square in ours.pawns - stoppable - behind_own {
            self.passed_pawn(us, square, ours, theirs);
        }
    }

    #[inline(always)]
    fn passed_pawn(&mut self, us: Color, square: Square, ours: &Army, theirs: &Army) {
        let (side, board, rank) = (side_of(us), self.board, rank_of(square, us));
        let (step, path) = (forward(square.bitboard(), us), ahead(square.bitboard(), us));
        let Some(next) = step.next_square() else { return };
        self.tally.add(side, PASSED + rank, 1);
        self.tally.add(side, PASSED_FILE, from_edge(square) as i32);
        self.tally.add(side, PASSED_OWN_KING + rank, distance(ours.king, next).min(5) - 3);
        self.tally.add(side, PASSED_OTHER_KING + rank, distance(theirs.king, next).min(5) - 3);

        let behind = ahead(square.bitboard(), !us);
        let rooks_behind = board.colored_pieces(us, Piece::Rook) & behind;
        if !rooks_behind.is_empty() && ours.by[Piece::Rook as usize].has(square) {
            self.tally.add(side, PASSED_ROOK_BEHIND, 1);
        }
        if board.occupied().has(next) {
            self.tally.add(side, PASSED_BLOCKED + rank, 1);
            return;
        }
        let supported = !(get_pawn_attacks(next, !us) & ours.pawns).is_empty();
        self.tally.add(side, PASSED_SAFE_STEP + rank, (supported || !theirs.all.has(next)).into());
        let obstacles = theirs.all | board.colors(!us);
        self.tally.add(side, PASSED_SAFE_PATH + rank, path.is_disjoint(obstacles).into());

        // The rule of the square.
        if board.colors(!us) == theirs.pawns | theirs.king.bitboard() {
            let goal = Square::new(square.file(), Rank::Eighth.relative_to(us));
            let chase = distance(theirs.king, goal) - i32::from(board.side_to_move() != us);
            let escorted = path.is_subset(ours.by[Piece::King as usize]);
            let runs = (7 - rank as i32).min(5) < chase && path.is_disjoint(board.occupied());
            self.tally.add(side, UNSTOPPABLE, (runs || escorted).into());
        }
    }

    #[inline(always)]
    pub(super) fn shelter(&mut self, us: Color, ours: &Army, theirs: &Army) {
        let side = side_of(us);
        let centre = (ours.king.file() as usize).clamp(1, 6);
        let (outer, inner) =
            if centre < 4 { (centre - 1, centre + 1) } else { (centre + 1, centre - 1) };
        let front = !ahead(ours.king.rank().bitboard(), !us);
        for (index, file) in [centre, outer, inner].into_iter().enumerate() {
            let nearest = |pawns: BitBoard| {
                let pawns = pawns & front & File::index(file).bitboard();
                let pawns = if us == Color::White { pawns } else { pawns.flip_ranks() };
                pawns.0.trailing_zeros() as usize / 8 % 8
            };
            let (shield, storm) = (nearest(ours.pawns), nearest(theirs.pawns));
            let blocked = shield > 0 && storm == shield + 1;
            self.tally.add(side, SHELTER + 8 * index + shield, 1);
            self.tally.add(side, STORM + 8 * usize::from(blocked) + storm, 1);
            self.tally.attack(!side, OPEN_SHELTER, (shield == 0 || shield > 3).into());
        }
        let pawnless = ours.wing.is_disjoint(ours.pawns | theirs.pawns);
        self.tally.add(side, PAWNLESS_FLANK, pawnless.into());
    }
}
