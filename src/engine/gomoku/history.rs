//! Which moves have caused cut-offs, to be tried earlier next time.

use super::cells::{CellSet, NOWHERE};
use super::position::Position;
use super::weights::PER_NAT;
use crate::rules::BySide;
use crate::rules::gomoku::board::{CELLS, Cell};

const LIMIT: i32 = 1 << 13;

pub(super) struct History {
    merit: BySide<[i16; CELLS]>,
    /// The last cut-off in answer to each move.
    counters: BySide<[u16; CELLS]>,
    /// The last cut-off at each ply.
    killers: [u16; CELLS],
}

impl History {
    pub(super) fn new() -> Self {
        let none = [NOWHERE as u16; CELLS];
        Self { merit: BySide([[0; CELLS]; 2]), counters: BySide([none; 2]), killers: none }
    }

    /// What to add to each move's promise.
    pub(super) fn hints(&self, position: &Position) -> impl Fn(Cell) -> i32 + use<'_> {
        let merit = &self.merit[position.turn()];
        let counter = Cell::from(self.counters[position.turn()][position.recent(0)]);
        let killer = Cell::from(self.killers[position.ply()]);
        move |cell| {
            i32::from(merit[cell % CELLS]) * PER_NAT / LIMIT
                + (i32::from(cell == counter) + i32::from(cell == killer)) * PER_NAT * 3 / 4
        }
    }

    /// `best` caused a cut-off after the `failed` moves did not.
    pub(super) fn reward(&mut self, position: &Position, best: Cell, failed: CellSet, plies: i32) {
        let side = position.turn();
        self.counters[side][position.recent(0)] = best as u16;
        self.killers[position.ply()] = best as u16;
        let bonus = (60 + 120 * plies).min(LIMIT / 4);
        for (cell, change) in failed.into_iter().map(|cell| (cell, -bonus)).chain([(best, bonus)]) {
            let merit = &mut self.merit[side][cell];
            *merit += (change - i32::from(*merit) * bonus / LIMIT) as i16;
        }
    }
}
