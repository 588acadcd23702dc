//! The features of a xiangqi position, with the values that training starts from.
//!
//! Ranks count from a side's own back rank. Pieces come in the order soldier, advisor, elephant,
//! horse, cannon, chariot, general; the strikers are horse, cannon and chariot, and the guards
//! are advisors and elephants.

use crate::engine::alphabeta::evaluation::Shape::Smooth;
use crate::engine::alphabeta::terms;

/// `index` is `(piece * 10 + rank) * 5 + files from the edge`.
fn placement(index: i32) -> (i32, i32) {
    let (file, rank) = (index % 5, index / 5 % 10);
    let by_rank = |values: [i32; 10]| values[rank as usize];
    let by_file = |values: [i32; 5]| values[file as usize];
    let on =
        |files: i32, ranks: i32, value: i32| if (file, rank) == (files, ranks) { value } else { 0 };
    match index / 50 {
        0 if rank < 5 => (by_file([-4, 0, 0, 0, 22]) + on(2, 4, 14), 4 * rank - 12 + 2 * file),
        0 => (
            by_rank([0, 0, 0, 0, 0, 32, 46, 48, 42, -25])
                + file * by_rank([0, 0, 0, 0, 0, 9, 13, 17, 20, 5]),
            by_rank([0, 0, 0, 0, 0, 42, 52, 42, 28, -55])
                + file * by_rank([0, 0, 0, 0, 0, 9, 12, 13, 13, 4]),
        ),
        1 => (on(4, 1, 10) - 8 * i32::from(rank == 2), on(4, 1, 8)),
        2 => (on(4, 2, 18) - on(0, 2, 12) - on(2, 4, 6), on(4, 2, 12) - on(0, 2, 8)),
        3 => (
            by_rank([-22, -16, 0, 4, 12, 18, 28, 26, 24, -6]) + by_file([-18, -4, 6, 6, 2])
                - on(4, 1, 35)
                + on(2, 8, 22),
            by_rank([-24, -16, -6, 2, 10, 16, 22, 22, 12, -4]) + by_file([-20, -6, 4, 8, 8]),
        ),
        4 => (
            by_rank([-4, 0, 4, -2, 0, 0, 2, 0, 2, 10]) + by_file([-2, 0, 0, 4, 14]) + on(4, 2, 10)
                - on(4, 9, 25),
            by_rank([6, 6, 4, 0, 0, 0, 0, 0, 0, 0]) + by_file([-4, -2, 0, 5, 10]),
        ),
        5 => (
            by_rank([-14, -2, -4, 0, 12, 12, 16, 8, 12, 8]) + by_file([-10, 4, 2, 10, 6])
                - on(0, 0, 10),
            by_rank([-8, -6, -4, 0, 4, 6, 8, 4, 6, 4]) + by_file([-6, -2, 0, 4, 8]),
        ),
        _ => (on(4, 0, 16) - 28 * rank.min(2), 8 * i32::from(file == 4) - 8 * rank.min(2)),
    }
}

/// Each further point is worth less than the one before.
fn mobility(points: i32, usual: i32, (opening, ending): (i32, i32)) -> (i32, i32) {
    let above = 1_000 * points / (points + usual) - 500;
    (above * opening / 500, above * ending / 500)
}

/// `index` is `victim * 2`, plus 1 if the attacker is to move.
fn threat(index: i32, by_victim: [i32; 6]) -> (i32, i32) {
    let value = by_victim[index as usize / 2] * (2 + index % 2) / 2;
    (value, value)
}

terms! {
    MATERIAL[7] = |piece| {
        [(50, 100), (135, 130), (135, 120), (400, 450), (450, 410), (960, 980), (0, 0)][piece as usize]
    };
    PLACEMENT[350, Smooth(5, 10)] = placement;
    TEMPO[1] = |_| (14, 8);

    /// Points that no soldier or guard of the other side attacks.
    HORSE_MOBILITY[9, Smooth(9, 1)] = |points| mobility(points, 3, (55, 65));
    CANNON_MOBILITY[18, Smooth(18, 1)] = |points| mobility(points, 7, (24, 18));
    CHARIOT_FILE_MOBILITY[10, Smooth(10, 1)] = |points| mobility(points, 4, (32, 22));
    CHARIOT_RANK_MOBILITY[9, Smooth(9, 1)] = |points| mobility(points, 4, (22, 18));
    /// Protected by another of its kind, by piece up to the chariot.
    LINKED[6] = |piece| [(10, 14), (8, 8), (10, 10), (5, 6), (4, 2), (4, 2)][piece as usize];
    /// Having two of a kind, from the advisor to the chariot.
    PAIR[5] = |piece| [(22, 14), (22, 14), (-8, -6), (4, 4), (0, 10)][piece as usize];
    /// Having both: horse and cannon, horse and chariot, cannon and chariot.
    TEAM[3] = |index| [(8, 20), (8, 18), (12, 20)][index as usize];
    /// For each missing advisor, then elephant, of the other side: by soldier across the river and
    /// by striker.
    MISSING_GUARD[8] = |index| {
        [(4, 8), (8, 10), (2, 0), (12, 10), (2, 4), (2, 4), (14, 10), (4, 4)][index as usize]
    };
    /// For each own advisor, then elephant, that a cannon can use as a screen.
    CANNON_SCREENS[2] = |elephant| (0, 12 - 7 * elephant);
    /// A striker that nothing protects.
    LOOSE[3] = |striker| [(-10, -6), (-6, -3), (-3, 0)][striker as usize];
    /// A chariot that pins a horse or a cannon to a loose striker, or a cannon to a chariot.
    SKEWER[2] = |_| (22, 16);
    /// Points attacked on the other side of the river.
    TERRITORY[1] = |_| (1, 1);
    /// The general has a clear file, or one with a single piece on it, into the other palace.
    GENERAL_FILE[2] = |index| [(6, 18), (3, 6)][index as usize];

    /// By a soldier or a guard.
    SMALL_THREAT[12] = |index| threat(index, [6, 14, 14, 36, 32, 42]);
    /// By a horse or a cannon.
    MINOR_THREAT[12] = |index| threat(index, [2, 4, 4, 12, 10, 42]);
    CHARIOT_THREAT[12] = |index| threat(index, [2, 2, 2, 10, 8, 0]);
    /// Attacked and not protected.
    HANGING[12] = |index| threat(index, [9, 16, 16, 22, 18, 18]);

    /// A cannon on the general's file with 0, 2, or 3 pieces between; then on its rank.
    CANNON_LINE[6] = |index| [(55, 25), (22, 10), (6, 2), (20, 8), (10, 4), (2, 0)][index as usize];
    /// The same with a horse stuck in the centre of the palace.
    SMOTHERED_HORSE[1] = |_| (55, 35);

    ATTACK_BASE[1] = |_| (-50, -30);
    ATTACK_CANNON_LINE[6] = |index| [(95, 15), (45, 8), (12, 0), (70, 10), (35, 5), (8, 0)][index as usize];
    /// A chariot on the general's file, then rank, with one piece between.
    ATTACK_PIN[2] = |_| (30, 8);
    /// Across the river: a soldier, then each striker.
    INVADER[4] = |index| [(10, 4), (22, 6), (10, 2), (22, 4)][index as usize];
    /// For each point of the palace that they attack.
    PALACE_ATTACK[4] = |index| [(22, 9), (24, 8), (8, 2), (12, 3)][index as usize];
    SAFE_CHECK[4] = |index| [(35, 10), (55, 14), (35, 8), (50, 10)][index as usize];
    UNSAFE_CHECK[1] = |_| (10, 2);
    /// Points of the palace that are attacked, and protected by the general at most.
    WEAK_PALACE[1] = |_| (14, 4);
    /// By how many advisors, then elephants, the defender has.
    GUARDS[6] = |index| [(70, 20), (42, 12), (0, 0), (45, 12), (24, 6), (0, 0)][index as usize];
    /// By how many chariots the attacker has, and for each horse, then cannon.
    ATTACK_CHARIOTS[3] = |number| [(-70, -12), (0, 0), (30, 8)][number as usize];
    ATTACK_MINORS[2] = |_| (8, 3);
    /// The general is off its file; for each rank that it has climbed.
    GENERAL_EXPOSED[2] = |index| [(18, 2), (30, 5)][index as usize];
    /// By the general's number of safe steps.
    GENERAL_STEPS[3] = |steps| (16 - 14 * steps, 10 - 8 * steps);
    /// By how many strikers the attacker outnumbers the defender on one wing.
    WING_MAJORITY[4] = |number| (12 * number * number, 2 * number);
    /// For each striker of the defender in and round its palace.
    DEFENDER[3] = |striker| [(-16, -6), (-12, -5), (-20, -8)][striker as usize];
    ATTACK_GENERAL_FILE[1] = |_| (35, 12);
}
