//! Victory by continuous fours (VCF): every move is a four, so every reply is forced.

use super::cells::{CellSet, NOWHERE};
use super::crossing::Threat;
use super::position::line_of;
use super::shape::REACH;
use super::worker::Worker;
use crate::rules::gomoku::board::Cell;

/// One attempt gives up after this many nodes; the search above it finds what it misses.
const MOST_NODES: u64 = 400;

/// A forced win for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Win {
    pub(super) first: Cell,
    /// Up to and including the five.
    pub(super) plies: usize,
}

/// A win that the opponent threatens.
#[derive(Clone, Copy)]
pub(super) struct ThreatenedWin {
    /// The cells that may prevent it. The mover's own fours may too.
    pub(super) blocks: CellSet,
    /// After any other move, the five comes within this many plies, that move included.
    pub(super) plies: usize,
}

struct Attempt {
    last_node: u64,
    /// If wanted, gathers the cells where one more stone of the defender could spoil the win.
    weak_points: Option<CellSet>,
}

impl Worker<'_> {
    /// Looks for a win with at most `fours` fours before the last. The mover must have no five.
    pub(super) fn win_by_fours(&mut self, fours: usize) -> Option<Win> {
        let mut attempt = Attempt { last_node: self.nodes() + MOST_NODES, weak_points: None };
        self.attack_with_fours(fours.min(self.weak_play.most_fours()), NOWHERE, &mut attempt)
    }

    /// The quickest win by fours that the opponent threatens, that of a three included. Neither
    /// side must have a five to make.
    pub(super) fn threatened_win(&mut self) -> Option<ThreatenedWin> {
        let three = self.position.blocks_of_three(!self.position.turn());
        let mut threatened_win = three.map(|blocks| ThreatenedWin { blocks, plies: 4 });
        // In caro, a stone far from a four can give the defender another way to block it.
        if threatened_win.is_some() || self.position.variant().is_caro() {
            return threatened_win;
        }
        self.position.play(NOWHERE);
        let mut fours = Some(self.weak_play.most_fours());
        while let Some(most) = fours {
            let last_node = self.nodes() + MOST_NODES;
            let mut attempt = Attempt { last_node, weak_points: Some(CellSet::NONE) };
            let Some(win) = self.attack_with_fours(most, NOWHERE, &mut attempt) else { break };
            threatened_win =
                attempt.weak_points.map(|blocks| ThreatenedWin { blocks, plies: win.plies + 1 });
            fours = fours_within(win.plies - 2).filter(|&fewer| fewer < most);
        }
        self.position.undo();
        threatened_win
    }

    fn attack_with_fours(
        &mut self,
        fours: usize,
        last: Cell,
        attempt: &mut Attempt,
    ) -> Option<Win> {
        let side = self.position.turn();
        if self.position.faces_four() {
            let blocks =
                self.position.blocks_of_four() & self.position.cells_from(side, Threat::Four);
            let fours = fours.checked_sub(1)?;
            return blocks.into_iter().find_map(|cell| self.try_four(cell, fours, attempt));
        }
        if let Some(first) = self.position.winning_move() {
            if let Some(cells) = &mut attempt.weak_points {
                *cells |= self.position.blocks_of_three(side).unwrap_or(CellSet::ALL);
            }
            return Some(Win { first, plies: 3 });
        }
        let fours = fours.checked_sub(1)?;
        // A bare four seldom leads on, but Black may be forbidden to block it.
        let may_trap = self.position.is_restricted(!side)
            && (self.position.has(!side, Threat::Foul)
                || self.position.has(!side, Threat::DoubleThree));
        let kinds = [Threat::FourThree, Threat::FourPlus, Threat::FourTwo, Threat::Four];
        for &threat in &kinds[..if may_trap { 4 } else { 3 }] {
            if !self.position.has(side, threat) {
                continue;
            }
            for cell in self.position.cells(side, threat) {
                let follows = last == NOWHERE || threat == Threat::FourThree || in_line(last, cell);
                if follows
                    && !self.position.is_forbidden(cell)
                    && let Some(win) = self.try_four(cell, fours, attempt)
                {
                    return Some(win);
                }
            }
        }
        None
    }

    fn try_four(&mut self, cell: Cell, fours: usize, attempt: &mut Attempt) -> Option<Win> {
        if self.nodes() >= attempt.last_node || self.is_stopped() {
            return None;
        }
        let doubtful = self.position.may_be_forbidden(cell, self.position.turn());
        self.play(cell);
        let blocks = self.position.blocks_of_four();
        let longest = blocks.into_iter().try_fold(1, |longest, block| {
            self.play(block);
            let win = self.attack_with_fours(fours, cell, attempt);
            self.position.undo();
            Some(win?.plies.max(longest))
        });
        if let (Some(_), Some(cells)) = (longest, &mut attempt.weak_points) {
            // What is forbidden can depend on a stone anywhere.
            *cells |= match blocks.first() {
                Some(block) if !doubtful => blocks | self.position.supports_of_four(block),
                _ => CellSet::ALL,
            };
            cells.insert(cell);
        }
        self.position.undo();
        Some(Win { first: cell, plies: longest? + 2 })
    }
}

/// How many fours can come before the last in a win of `plies`, if any win is that short.
pub(super) fn fours_within(plies: usize) -> Option<usize> {
    Some(plies.checked_sub(3)? / 2)
}

/// Whether two cells can be part of one five.
pub(super) fn in_line(one: Cell, other: Cell) -> bool {
    (0..4).any(|direction| {
        let ((line, at), (other_line, other_at)) =
            (line_of(one, direction), line_of(other, direction));
        line == other_line && at.abs_diff(other_at) < REACH
    })
}
