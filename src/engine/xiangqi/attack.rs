//! The attack on the general.

use super::evaluation::{Army, HOME, STRIKERS, Survey, area, count, file_of, rank_of};
use super::position::origins;
use super::terms::*;
use crate::engine::alphabeta::Tally;
use crate::rules::xiangqi::Kind;
use crate::rules::xiangqi::tables::{Bitboard, between, bit, squares};
use crate::rules::{BySide, Side};

const PALACE: BySide<Bitboard> = area((3, 5), (0, 2));
const PALACE_CENTRE: BySide<Bitboard> = area((4, 4), (1, 1));
const COURTYARD: BySide<Bitboard> = area((2, 6), (0, 3));
const WINGS: [BySide<Bitboard>; 2] = [area((0, 3), (0, 4)), area((5, 8), (0, 4))];

impl<T: Tally> Survey<'_, T> {
    #[inline(always)]
    pub(super) fn attack(&mut self, us: Side, ours: &Army, theirs: &Army) {
        self.lines_to_general(us, ours, theirs);
        let mut risky = self.attackers(us, 0, Kind::Soldier, ours, theirs);
        risky |= self.attackers(us, 1, Kind::Horse, ours, theirs);
        risky |= self.attackers(us, 2, Kind::Cannon, ours, theirs);
        risky |= self.attackers(us, 3, Kind::Chariot, ours, theirs);
        self.tally.attack(us, UNSAFE_CHECK, count(risky));

        let (mut strikers, mut defenders) = (0, 0);
        for (index, kind) in STRIKERS.into_iter().enumerate() {
            strikers |= self.pieces(us, kind);
            defenders |= self.pieces(!us, kind);
            self.tally.attack(us, DEFENDER + index, count(self.pieces(!us, kind) & COURTYARD[!us]));
        }
        let majority = |wing: Bitboard| count(strikers & wing) - count(defenders & wing);
        let majority = majority(WINGS[0][!us]).max(majority(WINGS[1][!us]));
        let steps = theirs.by[Kind::General as usize] & !(self.board.army(!us) | ours.all);
        let case = |number: i32| number.min(2) as usize;
        for (weight, number) in [
            (ATTACK_BASE, 1),
            (WING_MAJORITY + majority.clamp(0, 3) as usize, 1),
            (WEAK_PALACE, count(PALACE[!us] & ours.all & !theirs.all)),
            (GUARDS + case(theirs.number(Kind::Advisor)), 1),
            (GUARDS + 3 + case(theirs.number(Kind::Elephant)), 1),
            (ATTACK_CHARIOTS + case(ours.number(Kind::Chariot)), 1),
            (ATTACK_MINORS, ours.number(Kind::Horse)),
            (ATTACK_MINORS + 1, ours.number(Kind::Cannon)),
            (GENERAL_EXPOSED, (theirs.general % 9 != 4).into()),
            (GENERAL_EXPOSED + 1, rank_of(theirs.general, !us) as i32),
            (GENERAL_STEPS + case(count(steps)), 1),
        ] {
            self.tally.attack(us, weight, number);
        }
    }

    /// What one kind of piece adds to the attack. Returns its checks that could be taken.
    #[inline(always)]
    fn attackers(
        &mut self,
        us: Side,
        index: usize,
        kind: Kind,
        ours: &Army,
        theirs: &Army,
    ) -> Bitboard {
        let reach = ours.by[kind as usize];
        self.tally.attack(us, INVADER + index, count(self.pieces(us, kind) & HOME[!us]));
        self.tally.attack(us, PALACE_ATTACK + index, count(reach & PALACE[!us]));
        let moves = if kind == Kind::Cannon {
            ours.cannon_moves | reach & self.board.army(!us)
        } else {
            reach & !self.board.army(us)
        };
        let checks = moves & origins(kind, us, theirs.general, self.board.occupancy());
        self.tally.attack(us, SAFE_CHECK + index, (checks & !theirs.protected() != 0).into());
        checks & theirs.protected()
    }

    /// Cannons, chariots and the own general, lined up with the other general or its palace.
    #[inline(always)]
    fn lines_to_general(&mut self, us: Side, ours: &Army, theirs: &Army) {
        let (general, occupied) = (theirs.general, self.board.occupancy().points);
        let rank: Bitboard = 0x1ff << (general / 9 * 9);
        for (index, line) in [file_of(general), rank].into_iter().enumerate() {
            for cannon in squares(self.pieces(us, Kind::Cannon) & line) {
                let screens = between(cannon, general) & occupied;
                let case = match count(screens) {
                    // Next to the general, it is only a target.
                    0 if theirs.protected() & bit(cannon) == 0 => 0,
                    2 => 1,
                    3 => 2,
                    _ => continue,
                };
                self.tally.add(us, CANNON_LINE + 3 * index + case, 1);
                self.tally.attack(us, ATTACK_CANNON_LINE + 3 * index + case, 1);
                let stuck = screens & PALACE_CENTRE[!us] & self.pieces(!us, Kind::Horse) != 0;
                self.tally.add(us, SMOTHERED_HORSE, (stuck && case == 1).into());
            }
            for chariot in squares(self.pieces(us, Kind::Chariot) & line) {
                let pins = count(between(chariot, general) & occupied) == 1;
                self.tally.attack(us, ATTACK_PIN + index, pins.into());
            }
        }

        let obstacles = file_of(ours.general) & occupied & !(PALACE[!us] | bit(ours.general));
        let strikers = self.pieces(us, Kind::Chariot) | self.pieces(us, Kind::Soldier) & HOME[!us];
        self.tally.add(us, GENERAL_FILE, (obstacles == 0).into());
        self.tally.add(us, GENERAL_FILE + 1, (count(obstacles) == 1).into());
        self.tally.attack(us, ATTACK_GENERAL_FILE, (obstacles & !strikers == 0).into());
    }
}
