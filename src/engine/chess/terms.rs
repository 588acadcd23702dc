//! The features of a chess position, with the values that training starts from.
//!
//! Ranks count from a side's own back rank. Pieces come in the order pawn, knight, bishop, rook,
//! queen, king.

use crate::engine::alphabeta::evaluation::Shape::{Fixed, Smooth};
use crate::engine::alphabeta::terms;

/// `index` is `(piece * 8 + rank) * 4 + files from the edge`.
fn placement(index: i32) -> (i32, i32) {
    let (file, rank) = (index % 4, index / 4 % 8);
    let central = file + rank.min(7 - rank);
    let at_home = i32::from(rank == 0);
    match index / 32 {
        0 => (
            3 * (file - 1) * rank.min(4) / 2 + 3 * (rank - 3).max(0).pow(2),
            (rank - 3).max(0).pow(2) * 3,
        ),
        1 => (7 * central + 4 * rank.min(5) - 32, 7 * central - 22),
        2 => (2 * central - 10 * at_home, 3 * central - 9),
        3 => (4 * file - 6 + 14 * i32::from(rank == 6), 2 * rank + 8 * i32::from(rank == 6) - 6),
        4 => (central - 3, 5 * central + 2 * rank - 22),
        _ => {
            ([22, 38, 8, -8][file as usize] - 16 * rank.min(4), 9 * central + 4 * rank.min(5) - 40)
        }
    }
}

/// Each further square is worth less than the one before.
fn mobility(squares: i32, usual: i32, (opening, ending): (i32, i32)) -> (i32, i32) {
    let curve = |squares: i32| 1_000 * squares / (squares + usual);
    let above = curve(squares) - curve(usual);
    (above * opening / 500, above * ending / 500)
}

/// Grows with the square of the rank, to the given values on the seventh.
fn by_rank(rank: i32, (opening, ending): (i32, i32)) -> (i32, i32) {
    let growth = (rank - 1).max(0).pow(2);
    (opening * growth / 25, ending * growth / 25)
}

/// `index` is `victim * 2`, plus 1 if the attacker is to move.
fn threat(index: i32, by_victim: [i32; 5]) -> (i32, i32) {
    let value = by_victim[index as usize / 2] * (2 + index % 2) / 2;
    (value, value * 4 / 5)
}

terms! {
    MATERIAL[5] = |piece| [(75, 105), (335, 335), (345, 350), (455, 600), (980, 1_130)][piece as usize];
    PLACEMENT[192, Smooth(4, 8)] = placement;
    TEMPO[1] = |_| (16, 12);

    /// On a closed file, on a half-open one.
    ISOLATED[2] = |open| (-4 - 10 * open, -9 - 6 * open);
    BACKWARD[2] = |open| (-3 - 11 * open, -6 - 7 * open);
    DOUBLED[1] = |_| (-8, -20);
    PHALANX[8, Smooth(8, 1)] = |rank| (4 + by_rank(rank, (45, 0)).0, by_rank(rank, (0, 60)).1);
    SUPPORTED[8, Smooth(8, 1)] = |rank| (9 + by_rank(rank, (25, 0)).0, 5 + by_rank(rank, (0, 30)).1);
    /// A pawn that can force its way past the pawns that stop it.
    CANDIDATE[8, Smooth(8, 1)] = |rank| by_rank(rank, (25, 55));
    PASSED[8, Smooth(8, 1)] = |rank| (by_rank(rank, (65, 0)).0 - 5, 8 + by_rank(rank, (0, 85)).1);
    /// For each file from the edge.
    PASSED_FILE[1] = |_| (-3, -4);
    PASSED_BLOCKED[8, Smooth(8, 1)] = |rank| by_rank(rank, (-10, -25));
    PASSED_SAFE_STEP[8, Smooth(8, 1)] = |rank| by_rank(rank, (15, 40));
    PASSED_SAFE_PATH[8, Smooth(8, 1)] = |rank| by_rank(rank, (20, 65));
    /// For each step beyond three between the king and the square ahead of the pawn.
    PASSED_OWN_KING[8, Smooth(8, 1)] = |rank| by_rank(rank, (0, -17));
    PASSED_OTHER_KING[8, Smooth(8, 1)] = |rank| by_rank(rank, (0, 34));
    PASSED_ROOK_BEHIND[1] = |_| (8, 18);
    UNSTOPPABLE[1] = |_| (0, 350);

    KNIGHT_MOBILITY[9, Smooth(9, 1)] = |squares| mobility(squares, 4, (45, 65));
    BISHOP_MOBILITY[14, Smooth(14, 1)] = |squares| mobility(squares, 6, (50, 75));
    ROOK_MOBILITY[15, Smooth(15, 1)] = |squares| mobility(squares, 6, (32, 75));
    QUEEN_MOBILITY[28, Smooth(28, 1)] = |squares| mobility(squares, 11, (32, 90));
    /// Knight, bishop; then the same with a pawn's support.
    OUTPOST[4] = |index| [(10, 4), (8, 0), (30, 18), (24, 8)][index as usize];
    MINOR_BEHIND_PAWN[1] = |_| (7, 4);
    /// For each step between a knight or a bishop and its own king.
    MINOR_FROM_KING[2] = |_| (-3, -1);
    BISHOP_PAIR[1] = |_| (24, 55);
    /// For each own pawn on the bishop's colour: free, blocked.
    BISHOP_PAWNS[2] = |blocked| (-3 - 2 * blocked, -4 - 6 * blocked);
    BISHOP_SEES_CENTRE[1] = |_| (16, 4);
    /// Half-open, open.
    ROOK_FILE[2] = |open| (11 + 17 * open, 6);
    /// A rook shut in by a king that cannot castle.
    ROOK_BOXED[1] = |_| (-28, -6);
    /// For each own pawn beyond five, by piece from the knight.
    PAWN_COMPANY[4] = |piece| [(2, 5), (1, 2), (-1, 0), (0, 3)][piece as usize];
    CASTLING_RIGHT[1] = |_| (14, 0);
    SPACE[1] = |_| (3, 0);
    /// Squares that the other side attacks but cannot safely use.
    RESTRICTION[1] = |_| (3, 2);
    PINNED[1] = |_| (-14, -16);

    PAWN_THREAT[10] = |index| threat(index, [0, 48, 45, 55, 45]);
    MINOR_THREAT[10] = |index| threat(index, [5, 22, 22, 48, 40]);
    ROOK_THREAT[10] = |index| threat(index, [4, 16, 16, 0, 48]);
    KING_THREAT[1] = |_| (10, 32);
    /// Undefended and attacked: a pawn, a piece; each with the other side to move, then the attacker.
    HANGING[4] = |index| [(4, 12), (10, 22), (18, 12), (40, 30)][index as usize];
    PUSH_THREAT[1] = |_| (16, 14);
    /// A safe square from which to attack the queen.
    QUEEN_HARASSMENT[1] = |_| (10, 3);

    /// The rank of the nearest own pawn, 0 for none: on the king's file, towards the edge, towards
    /// the centre.
    SHELTER[24, Smooth(8, 3)] = |index| {
        let value = [-16, 14, 7, -5, -8, -4, 0, 0][index as usize % 8];
        (value * [5, 4, 3][index as usize / 8] / 4, 0)
    };
    /// The rank of the nearest enemy pawn on those files, 0 for none: free, then blocked.
    STORM[16] = |index| {
        ([-6, 10, -34, -14, -3, 2, 3, 0, 0, 0, -24, 2, 2, 0, 0, 0][index as usize], 0)
    };
    PAWNLESS_FLANK[1] = |_| (-10, -35);

    ATTACK_BASE[1] = |_| (-20, -15);
    /// A piece, from the knight, that reaches the squares round the king.
    ATTACKER[4] = |piece| ([34, 26, 24, 22][piece as usize], 2);
    ATTACKED_RING[1] = |_| (14, 1);
    WEAK_RING[1] = |_| (30, 3);
    SAFE_CHECK[4] = |piece| ([125, 80, 125, 85][piece as usize], 14);
    UNSAFE_CHECK[1] = |_| (20, 2);
    NO_QUEEN[1] = |_| (-130, -25);
    /// A file by the king with no pawn to shelter it.
    OPEN_SHELTER[1] = |_| (20, 0);
    /// Squares attacked, and squares defended, on the king's wing.
    WING_ATTACK[1] = |_| (5, 0);
    WING_DEFENCE[1] = |_| (-3, 0);
    KNIGHT_GUARD[1] = |_| (-18, 0);

    /// Against a bare king: its steps from the centre, the kings' nearness, and with bishop and
    /// knight its nearness to the bishop's corner.
    HUNT[3, Fixed] = |index| (0, [20, 14, 50][index as usize]);
}
