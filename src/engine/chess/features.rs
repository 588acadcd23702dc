//! What the chess network sees: each piece on its square, with the viewer's king on the left half.

use cozy_chess::{Color, File, Piece};

use super::ChessPosition;
use crate::engine::network::{Features, View};
use crate::rules::Side;

impl Features for ChessPosition {
    /// By kind, then colour.
    type Bits = [u64; 12];
    const INPUTS: usize = 12 * 64;

    #[inline(always)]
    fn features(&self) -> [u64; 12] {
        let mut bits = [0; 12];
        for piece in Piece::ALL {
            for colour in Color::ALL {
                bits[2 * piece as usize + colour as usize] =
                    self.board.colored_pieces(colour, piece).0;
            }
        }
        bits
    }

    #[inline(always)]
    fn mirrored(&self, side: Side) -> Option<bool> {
        Some(self.board.king(Color::index(side as usize)).file() > File::D)
    }

    #[inline(always)]
    fn input(view: View, feature: usize) -> usize {
        const COLOUR_AND_RANK: usize = 0b1_111_000;
        const FILE: usize = 0b111;
        feature ^ (view.side as usize * COLOUR_AND_RANK) ^ (usize::from(view.mirrored) * FILE)
    }
}
