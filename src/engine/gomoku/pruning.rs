//! Which moves the search leaves out or searches less deeply, by how little they promise.

use super::weights::PER_NAT;

/// Depth is counted in fractions of a ply, since forced moves are cheap.
pub(super) const PLY: i32 = 4;

/// A move's *doubt* is how far its promise is below the greatest.
pub(super) struct Pruning {
    /// The doubt at which a move is left out, and what each ply of depth adds to it.
    most_doubt: [i32; 2],
    /// The doubt that costs a ply.
    doubt_per_ply: i32,
    /// The doubt, in sixteenths, that each point adds by which the mover is below alpha.
    pub(super) deficit: i32,
    /// The table's move is tried before the others are rated, which it often makes needless.
    pub(super) defers_ranking: bool,
}

impl Pruning {
    pub(super) const CAREFUL: Self = Self {
        most_doubt: [PER_NAT * 3 / 2, PER_NAT * 3 / 4],
        doubt_per_ply: 3 * PER_NAT,
        deficit: 0,
        defers_ranking: false,
    };

    /// For winning games: it tries more moves, each less deeply.
    pub(super) const BOLD: Self =
        Self { most_doubt: [215, 112], doubt_per_ply: 236, deficit: 10, defers_ranking: true };

    /// For the move after `count` others.
    pub(super) fn is_worth_trying(&self, depth: i32, count: i32, doubt: i32) -> bool {
        let (depth, [most, growth]) = (depth.max(0), self.most_doubt);
        count < 3 + depth * (depth + 3 * PLY) / (2 * PLY * PLY)
            && doubt < most + depth * growth / PLY
    }

    pub(super) fn late_reduction(&self, depth: i32, count: i32, doubt: i32) -> i32 {
        // Four times the logarithm to base 2, in integers so that every machine agrees.
        let log = |number: i32| (number.max(1) as u64).pow(4).ilog2() as i32;
        log(depth / PLY) * log(count + 1) * PLY / 96 + doubt * PLY / self.doubt_per_ply
    }
}

pub(super) fn futility_margin(depth: i32) -> i32 {
    10 + 40 * depth / PLY
}

pub(super) fn razor_margin(depth: i32) -> i32 {
    90 + 30 * depth * depth / (PLY * PLY)
}
