//! The features of a xiangqi position.
//!
//! Ranks count from a side's own back rank. Pieces come in the order soldier, advisor, elephant,
//! horse, cannon, chariot, general; the strikers are horse, cannon and chariot, and the guards
//! are advisors and elephants.

use crate::engine::alphabeta::terms;

terms! {
    MATERIAL[7];
    /// By piece, rank, and files from the edge.
    PLACEMENT[350];
    TEMPO[1];

    /// Points that no soldier or guard of the other side attacks.
    HORSE_MOBILITY[9];
    CANNON_MOBILITY[18];
    CHARIOT_FILE_MOBILITY[10];
    CHARIOT_RANK_MOBILITY[9];
    /// Protected by another of its kind, by piece up to the chariot.
    LINKED[6];
    /// Having two of a kind, from the advisor to the chariot.
    PAIR[5];
    /// Having both: horse and cannon, horse and chariot, cannon and chariot.
    TEAM[3];
    /// For each missing advisor, then elephant, of the other side: by soldier across the river and
    /// by striker.
    MISSING_GUARD[8];
    /// For each own advisor, then elephant, that a cannon can use as a screen.
    CANNON_SCREENS[2];
    /// A striker that nothing protects.
    LOOSE[3];
    /// A chariot that pins a horse or a cannon to a loose striker, or a cannon to a chariot.
    SKEWER[2];
    /// Points attacked on the other side of the river.
    TERRITORY[1];
    /// The general has a clear file, or one with a single piece on it, into the other palace.
    GENERAL_FILE[2];

    /// By a soldier or a guard. Each threat is by victim: with the other side to move, then the
    /// attacker.
    SMALL_THREAT[12];
    /// By a horse or a cannon.
    MINOR_THREAT[12];
    CHARIOT_THREAT[12];
    /// Attacked and not protected.
    HANGING[12];

    /// A cannon on the general's file with 0, 2, or 3 pieces between; then on its rank.
    CANNON_LINE[6];
    /// The same with a horse stuck in the centre of the palace.
    SMOTHERED_HORSE[1];

    ATTACK_BASE[1];
    ATTACK_CANNON_LINE[6];
    /// A chariot on the general's file, then rank, with one piece between.
    ATTACK_PIN[2];
    /// Across the river: a soldier, then each striker.
    INVADER[4];
    /// For each point of the palace that they attack.
    PALACE_ATTACK[4];
    SAFE_CHECK[4];
    UNSAFE_CHECK[1];
    /// Points of the palace that are attacked, and protected by the general at most.
    WEAK_PALACE[1];
    /// By how many advisors, then elephants, the defender has.
    GUARDS[6];
    /// By how many chariots the attacker has, and for each horse, then cannon.
    ATTACK_CHARIOTS[3];
    ATTACK_MINORS[2];
    /// The general is off its file; for each rank that it has climbed.
    GENERAL_EXPOSED[2];
    /// By the general's number of safe steps.
    GENERAL_STEPS[3];
    /// By how many strikers the attacker outnumbers the defender on one wing.
    WING_MAJORITY[4];
    /// For each striker of the defender in and round its palace.
    DEFENDER[3];
    ATTACK_GENERAL_FILE[1];
}
