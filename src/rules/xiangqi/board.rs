//! The xiangqi board and its one move generator.

use arrayvec::ArrayVec;

use super::tables::{self, Bitboard, Occupancy, SQUARES, Square, bit, squares, tabulate};
use crate::rules::{BySide, Role, Side};

/// A xiangqi piece's role, numbered from 0 for tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Soldier,
    Advisor,
    Elephant,
    Horse,
    Cannon,
    Chariot,
    General,
}

impl Kind {
    pub(crate) const ALL: [Self; 7] = [
        Self::Soldier,
        Self::Advisor,
        Self::Elephant,
        Self::Horse,
        Self::Cannon,
        Self::Chariot,
        Self::General,
    ];

    pub(crate) const fn role(self) -> Role {
        match self {
            Self::Soldier => Role::Soldier,
            Self::Advisor => Role::Advisor,
            Self::Elephant => Role::Elephant,
            Self::Horse => Role::Horse,
            Self::Cannon => Role::Cannon,
            Self::Chariot => Role::Chariot,
            Self::General => Role::General,
        }
    }

    pub(crate) fn of(role: Role) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.role() == role)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub(crate) from: Square,
    pub(crate) to: Square,
}

/// No position has more than 119 moves.
pub(crate) type Steps = ArrayVec<Step, 128>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    by_kind: [Bitboard; 7],
    by_side: BySide<Bitboard>,
    occupancy: Occupancy,
    kinds: [Option<Kind>; SQUARES],
    turn: Side,
    hash: u64,
}

/// SplitMix64's output function, to make hash keys at compile time.
const fn hash_key(index: usize) -> u64 {
    let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

const PIECE_KEY_COUNT: usize = 14 * SQUARES;
static PIECE_KEYS: [u64; PIECE_KEY_COUNT] =
    tabulate!([0; PIECE_KEY_COUNT], |index| hash_key(index));
const TURN_KEY: u64 = hash_key(PIECE_KEY_COUNT);

impl Board {
    /// Each side needs a general; the FEN reader checks that and the rest.
    pub(super) fn new(pieces: impl IntoIterator<Item = (Square, Side, Kind)>, turn: Side) -> Self {
        let mut board = Self {
            by_kind: [0; 7],
            by_side: BySide::default(),
            occupancy: Occupancy::default(),
            kinds: [None; SQUARES],
            turn: Side::First,
            hash: 0,
        };
        for (square, side, kind) in pieces {
            board.toggle(square, side, kind);
            board.kinds[usize::from(square)] = Some(kind);
            board.occupancy = board.occupancy.with(square);
        }
        board.with_turn(turn)
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square, side: Side, kind: Kind) {
        self.by_kind[kind as usize] ^= bit(square);
        self.by_side[side] ^= bit(square);
        self.hash ^=
            PIECE_KEYS[(side as usize * 7 + kind as usize) * SQUARES + usize::from(square)];
    }

    pub(crate) fn turn(&self) -> Side {
        self.turn
    }

    /// Stands for the pieces and the side to move.
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    pub(crate) fn occupancy(&self) -> Occupancy {
        self.occupancy
    }

    pub(crate) fn kinds(&self, kind: Kind) -> Bitboard {
        self.by_kind[kind as usize]
    }

    pub(crate) fn army(&self, side: Side) -> Bitboard {
        self.by_side[side]
    }

    pub(crate) fn kind_on(&self, square: Square) -> Option<Kind> {
        self.kinds[usize::from(square)]
    }

    /// The owner of the piece on an occupied point.
    pub(super) fn side_on(&self, square: Square) -> Side {
        if self.by_side[Side::First] & bit(square) != 0 { Side::First } else { Side::Second }
    }

    pub(crate) fn general(&self, side: Side) -> Square {
        (self.kinds(Kind::General) & self.by_side[side]).trailing_zeros() as Square
    }

    /// Whether either side has a piece that can cross the river.
    pub(crate) fn has_attackers(&self) -> bool {
        [Kind::Soldier, Kind::Horse, Kind::Cannon, Kind::Chariot]
            .into_iter()
            .any(|kind| self.kinds(kind) != 0)
    }

    /// The same pieces with `side` to move.
    #[must_use]
    pub(crate) fn with_turn(&self, side: Side) -> Self {
        let hash = if side == self.turn { self.hash } else { self.hash ^ TURN_KEY };
        Self { turn: side, hash, ..self.clone() }
    }

    /// Where the piece on `from` can go by its own movement, whatever that does to its general.
    #[inline(always)]
    pub(crate) fn reach(&self, from: Square) -> Bitboard {
        let Some(kind) = self.kind_on(from) else { return 0 };
        let (side, occupancy) = (self.side_on(from), self.occupancy);
        let reach = match kind {
            Kind::Soldier => tables::soldier_reach(side, from),
            Kind::Advisor => tables::advisor_reach(from),
            Kind::Elephant => occupancy.elephant_reach(from),
            Kind::Horse => occupancy.horse_reach(from),
            Kind::Cannon => {
                occupancy.chariot_reach(from) & !occupancy.points | occupancy.cannon_targets(from)
            }
            Kind::Chariot => occupancy.chariot_reach(from),
            Kind::General => tables::general_reach(from),
        };
        reach & !self.by_side[side]
    }

    /// The pieces of `by` that would check a general on `square`, the facing general included.
    #[inline(always)]
    fn checkers_of(&self, square: Square, by: Side, occupancy: Occupancy) -> Bitboard {
        let army = self.by_side[by];
        let mut attackers = tables::soldier_origins(by, square) & self.kinds(Kind::Soldier);
        // Most of the time nothing is placed to check, and the blockers need no look.
        if tables::open_lines(square) & army & self.sliders() != 0 {
            attackers |= occupancy.chariot_reach(square)
                & (self.kinds(Kind::Chariot) | self.kinds(Kind::General))
                | occupancy.cannon_targets(square) & self.kinds(Kind::Cannon);
        }
        if tables::open_horse_leaps(square) & army & self.kinds(Kind::Horse) != 0 {
            attackers |= occupancy.horse_origins(square) & self.kinds(Kind::Horse);
        }
        attackers & army
    }

    /// The pieces that can check from afar.
    fn sliders(&self) -> Bitboard {
        self.kinds(Kind::Chariot) | self.kinds(Kind::Cannon) | self.kinds(Kind::General)
    }

    /// The pieces that check the side to move.
    #[inline(always)]
    pub(crate) fn checkers(&self) -> Bitboard {
        self.checkers_of(self.general(self.turn), !self.turn, self.occupancy)
    }

    /// The pieces that would check the mover after a step within its piece's [`Board::reach`].
    pub(super) fn checkers_after(&self, Step { from, to }: Step) -> Bitboard {
        let general = self.general(self.turn);
        let general = if from == general { to } else { general };
        self.checkers_of(general, !self.turn, self.occupancy.without(from).with(to)) & !bit(to)
    }

    pub(crate) fn is_legal(&self, step: Step) -> bool {
        self.by_side[self.turn] & bit(step.from) != 0
            && self.reach(step.from) & bit(step.to) != 0
            && self.checkers_after(step) == 0
    }

    /// Calls `visit` with each piece of the mover and its legal destinations among `targets`.
    #[inline(always)]
    pub(crate) fn generate(&self, targets: Bitboard, mut visit: impl FnMut(Square, Bitboard)) {
        let general = self.general(self.turn);
        let enemy = self.by_side[!self.turn];
        let lines = tables::open_lines(general);
        let legs = tables::diagonal_neighbours(general);
        // Only a piece that leaves one of these points, or becomes a screen, can expose the general.
        let (mut pinnable, mut screens) = (bit(general), 0);
        for slider in squares(lines & enemy & self.sliders()) {
            let between = tables::between(general, slider);
            let blockers = (between & self.occupancy.points).count_ones();
            match (self.kind_on(slider) == Some(Kind::Cannon), blockers) {
                (true, 0) => screens |= between,
                (true, 1 | 2) | (false, 1) => pinnable |= between,
                _ => {}
            }
        }
        if tables::open_horse_leaps(general) & enemy & self.kinds(Kind::Horse) != 0 {
            pinnable |= legs;
        }
        let checkers = self.checkers_of(general, !self.turn, self.occupancy);
        // Unless the general or a screen moves, a check is answered by taking or blocking.
        let (answers, doubtful) =
            if checkers == 0 { (!0, screens) } else { (checkers | lines | legs, !0) };

        for from in squares(self.by_side[self.turn]) {
            let mut reach = self.reach(from) & targets;
            let doubtful = if pinnable & bit(from) != 0 {
                reach
            } else {
                reach &= answers;
                reach & doubtful
            };
            for to in squares(doubtful) {
                if self.checkers_after(Step { from, to }) != 0 {
                    reach ^= bit(to);
                }
            }
            visit(from, reach);
        }
    }

    /// The legal moves that end on one of `targets`.
    pub(super) fn steps_to(&self, targets: Bitboard) -> Steps {
        let mut steps = Steps::new();
        self.generate(targets, |from, reach| {
            steps.extend(squares(reach).map(|to| Step { from, to }))
        });
        steps
    }

    pub(crate) fn steps(&self) -> Steps {
        self.steps_to(!0)
    }

    /// The board after a legal move.
    #[must_use]
    #[inline(always)]
    pub(crate) fn after(&self, Step { from, to }: Step) -> Self {
        let mut next = self.with_turn(!self.turn);
        if let Some(victim) = self.kind_on(to) {
            next.toggle(to, !self.turn, victim);
        }
        if let Some(kind) = next.kinds[usize::from(from)].take() {
            next.toggle(from, self.turn, kind);
            next.toggle(to, self.turn, kind);
            next.kinds[usize::from(to)] = Some(kind);
        }
        next.occupancy = self.occupancy.without(from).with(to);
        next
    }

    pub(super) fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut nodes = 0;
        self.generate(!0, |from, reach| {
            nodes += match depth {
                1 => u64::from(reach.count_ones()),
                _ => squares(reach).map(|to| self.after(Step { from, to }).perft(depth - 1)).sum(),
            };
        });
        nodes
    }
}
