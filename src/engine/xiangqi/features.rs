//! What the xiangqi network sees: each piece on its point, with the viewer's general never on the
//! right. The rows of points that a piece cannot reach go unused.

use super::XiangqiPosition;
use crate::engine::network::{Features, View};
use crate::rules::Side;
use crate::rules::xiangqi::Kind;
use crate::rules::xiangqi::tables::SQUARES;

/// A point as each side sees it, plain and mirrored.
static SEEN: [[[u8; 128]; 2]; 2] = {
    let (mut seen, mut square) = ([[[0; 128]; 2]; 2], 0);
    while square < SQUARES {
        let (file, rank) = ((square % 9) as u8, (square / 9) as u8);
        seen[0][0][square] = rank * 9 + file;
        seen[0][1][square] = rank * 9 + 8 - file;
        seen[1][0][square] = (9 - rank) * 9 + file;
        seen[1][1][square] = (9 - rank) * 9 + 8 - file;
        square += 1;
    }
    seen
};

impl Features for XiangqiPosition {
    /// Two words for each kind and side.
    type Bits = [u64; 28];
    const INPUTS: usize = 14 * SQUARES;

    #[inline(always)]
    fn features(&self) -> [u64; 28] {
        let mut bits = [0; 28];
        for kind in Kind::ALL {
            for side in [Side::First, Side::Second] {
                let points = self.board.kinds(kind) & self.board.army(side);
                let index = 4 * kind as usize + 2 * side as usize;
                (bits[index], bits[index + 1]) = (points as u64, (points >> 64) as u64);
            }
        }
        bits
    }

    #[inline(always)]
    fn mirrored(&self, side: Side) -> Option<bool> {
        let file = self.board.general(side) % 9;
        (file != 4).then_some(file > 4)
    }

    #[inline(always)]
    fn input(view: View, feature: usize) -> usize {
        let square = SEEN[view.side as usize][usize::from(view.mirrored)][feature % 128];
        ((feature / 128) ^ view.side as usize) * SQUARES + usize::from(square)
    }
}
