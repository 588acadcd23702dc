//! The features of a chess position.
//!
//! Ranks count from a side's own back rank. Pieces come in the order pawn, knight, bishop, rook,
//! queen, king.

use crate::engine::alphabeta::terms;

terms! {
    MATERIAL[5];
    /// By piece, rank, and files from the edge.
    PLACEMENT[192];
    TEMPO[1];

    /// On a closed file, on a half-open one.
    ISOLATED[2];
    BACKWARD[2];
    DOUBLED[1];
    PHALANX[8];
    SUPPORTED[8];
    /// A pawn that can force its way past the pawns that stop it.
    CANDIDATE[8];
    PASSED[8];
    /// For each file from the edge.
    PASSED_FILE[1];
    PASSED_BLOCKED[8];
    PASSED_SAFE_STEP[8];
    PASSED_SAFE_PATH[8];
    /// For each step beyond three between the king and the square ahead of the pawn.
    PASSED_OWN_KING[8];
    PASSED_OTHER_KING[8];
    PASSED_ROOK_BEHIND[1];
    UNSTOPPABLE[1];

    KNIGHT_MOBILITY[9];
    BISHOP_MOBILITY[14];
    ROOK_MOBILITY[15];
    QUEEN_MOBILITY[28];
    /// Knight, bishop; then the same with a pawn's support.
    OUTPOST[4];
    MINOR_BEHIND_PAWN[1];
    /// For each step between a knight or a bishop and its own king.
    MINOR_FROM_KING[2];
    BISHOP_PAIR[1];
    /// For each own pawn on the bishop's colour: free, blocked.
    BISHOP_PAWNS[2];
    BISHOP_SEES_CENTRE[1];
    /// Half-open, open.
    ROOK_FILE[2];
    /// A rook shut in by a king that cannot castle.
    ROOK_BOXED[1];
    /// For each own pawn beyond five, by piece from the knight.
    PAWN_COMPANY[4];
    CASTLING_RIGHT[1];
    SPACE[1];
    /// Squares that the other side attacks but cannot safely use.
    RESTRICTION[1];
    PINNED[1];

    /// Each threat is by victim: with the other side to move, then the attacker.
    PAWN_THREAT[10];
    MINOR_THREAT[10];
    ROOK_THREAT[10];
    KING_THREAT[1];
    /// Undefended and attacked: a pawn, a piece; each with the other side to move, then the attacker.
    HANGING[4];
    PUSH_THREAT[1];
    /// A safe square from which to attack the queen.
    QUEEN_HARASSMENT[1];

    /// The rank of the nearest own pawn, 0 for none: on the king's file, towards the edge, towards
    /// the centre.
    SHELTER[24];
    /// The rank of the nearest enemy pawn on those files, 0 for none: free, then blocked.
    STORM[16];
    PAWNLESS_FLANK[1];

    ATTACK_BASE[1];
    /// A piece, from the knight, that reaches the squares round the king.
    ATTACKER[4];
    ATTACKED_RING[1];
    WEAK_RING[1];
    SAFE_CHECK[4];
    UNSAFE_CHECK[1];
    NO_QUEEN[1];
    /// A file by the king with no pawn to shelter it.
    OPEN_SHELTER[1];
    /// Squares attacked, and squares defended, on the king's wing.
    WING_ATTACK[1];
    WING_DEFENCE[1];
    KNIGHT_GUARD[1];

    /// Against a bare king: its steps from the centre, the kings' nearness, and with bishop and
    /// knight its nearness to the bishop's corner.
    HUNT[3];
}
