//! A small network that is updated incrementally, in integers. It knows no game.
//!
//! Each side sums one row of weights for each feature of the position, as that side sees it. Both
//! sums, the mover's first, are clipped to 0..=[`ONE`], squared, and weighted into one number.

mod accumulator;
mod instructions;
#[cfg(test)]
pub(super) mod tests;

pub(super) use accumulator::Accumulators;
pub(super) use instructions::Instructions;

use self::instructions::Block;
pub(super) use self::instructions::{LANES, ONE};
use crate::rules::Side;

/// The number of sets of output weights. The caller chooses one by the stage of the game.
pub(super) const BUCKETS: usize = 4;
/// No output weight goes beyond this, so that its product with [`ONE`] fits sixteen bits.
pub(super) const MAX_OUTPUT_WEIGHT: i16 = 127;
/// The points that a fully active lane adds for each unit of its output weight.
pub(super) const OUTPUT_UNIT: i32 = 2;

/// Begins a network's file. Its weights follow, as little-endian 16-bit numbers.
const MAGIC: &[u8] = b"sanqi network 1\n";

/// How a side looks at the board: from its own end, and perhaps with left and right exchanged.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) side: Side,
    pub(super) mirrored: bool,
}

/// What a game shows to its network.
pub(super) trait Features {
    /// A bit for each feature that a position can have.
    type Bits: Copy + Default + AsRef<[u64]> + Send;
    const INPUTS: usize;

    fn features(&self) -> Self::Bits;
    /// Whether `side` sees the board mirrored; `None` if either way will do.
    fn mirrored(&self, side: Side) -> Option<bool>;
    /// The input that a bit of [`Features::features`] stands for in a view.
    fn input(view: View, feature: usize) -> usize;
}

/// Calls `visit` with the number of each bit that is set in the `index`th word of a bit set.
#[inline(always)]
pub(super) fn for_each_bit(index: usize, mut word: u64, mut visit: impl FnMut(usize)) {
    while word != 0 {
        visit(64 * index + word.trailing_zeros() as usize);
        word &= word - 1;
    }
}

#[derive(Clone)]
pub(super) struct Network {
    /// The length of a row.
    blocks: usize,
    /// A row of biases, and then a row for each input.
    rows: Vec<Block>,
    /// For each bucket, a row for the mover's sums and one for the other side's.
    outputs: Vec<Block>,
}

impl Network {
    /// Takes the biases, the inputs' rows and the outputs' rows, one after another. `None` if they
    /// do not make a network for this game.
    pub(super) fn new<F: Features>(numbers: &[i16]) -> Option<Self> {
        let column = 1 + F::INPUTS + 2 * BUCKETS;
        if numbers.is_empty() || !numbers.len().is_multiple_of(column * LANES) {
            return None;
        }
        let blocks = numbers.len() / (column * LANES);
        let mut rows: Vec<Block> = numbers.as_chunks().0.iter().copied().map(Block).collect();
        let outputs = rows.split_off((1 + F::INPUTS) * blocks);
        let fits = |weight| (-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(&weight);
        let all_fit = outputs.iter().flat_map(|block| block.0).all(fits);
        all_fit.then_some(Self { blocks, rows, outputs })
    }

    pub(super) fn read<F: Features>(bytes: &[u8]) -> Option<Self> {
        let (numbers, []) = bytes.strip_prefix(MAGIC)?.as_chunks() else { return None };
        Self::new::<F>(&numbers.iter().copied().map(i16::from_le_bytes).collect::<Vec<_>>())
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let numbers = self.rows.iter().chain(&self.outputs).flat_map(|block| block.0);
        MAGIC.iter().copied().chain(numbers.flat_map(i16::to_le_bytes)).collect()
    }

    fn biases(&self) -> &[Block] {
        &self.rows[..self.blocks]
    }

    #[inline(always)]
    fn row(&self, input: usize) -> &[Block] {
        &self.rows[(1 + input) * self.blocks..][..self.blocks]
    }

    #[inline(always)]
    fn output(&self, bucket: usize, is_mover: bool) -> &[Block] {
        &self.outputs[(2 * bucket + usize::from(!is_mover)) * self.blocks..][..self.blocks]
    }
}
