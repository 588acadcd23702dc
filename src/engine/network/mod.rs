//! A small network that is updated incrementally, in integers. It knows no game.
//!
//! A row of weights is summed for each input that is present. The sums are clipped to 0..=[`ONE`],
//! squared, and weighted by a row of outputs into one number.

mod accumulator;
mod instructions;
#[cfg(test)]
pub(super) mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

pub(super) use accumulator::Accumulators;
pub(super) use instructions::{Block, Instructions, LANES, ONE};

use crate::rules::Side;

/// How many stages of a game with [`Features`] have outputs of their own.
pub(super) const BUCKETS: usize = 4;
/// No output weight goes beyond this, so that its product with [`ONE`] fits sixteen bits.
pub(super) const MAX_OUTPUT_WEIGHT: i16 = 127;
/// The points that a fully active lane adds for each unit of its output weight.
pub(super) const OUTPUT_UNIT: i32 = 2;

/// Begins a network's file. Its weights follow, as little-endian 16-bit numbers.
const MAGIC: &[u8] = b"sanqi network 1\n";

/// The shape of one game's network, but for its width.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) inputs: usize,
    pub(super) outputs: usize,
    /// The one width that the game's code can use, if it cannot use any.
    pub(super) lanes: Option<usize>,
    /// The rows have this many bits more than [`ONE`]. Where an input is present many times over,
    /// so is its rounding error.
    pub(super) fine_bits: u32,
}

/// An input, and how many times it is present.
#[derive(Clone, Copy, Default)]
pub(super) struct Input {
    pub(super) row: u16,
    pub(super) count: i16,
}

/// How a side looks at the board: from its own end, and perhaps with left and right exchanged.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) side: Side,
    pub(super) mirrored: bool,
}

/// A position that both sides view, each with sums of its own.
pub(super) trait Features {
    /// A bit for each feature that a position can have.
    type Bits: Copy + Default + AsRef<[u64]> + Send;
    const INPUTS: usize;
    const LAYOUT: Layout =
        Layout { inputs: Self::INPUTS, outputs: 2 * BUCKETS, lanes: None, fine_bits: 0 };

    fn features(&self) -> Self::Bits;
    /// Whether `side` sees the board mirrored; `None` if either way will do.
    fn mirrored(&self, side: Side) -> Option<bool>;
    /// The input that a bit of [`Features::features`] stands for in a view.
    fn input(view: View, feature: usize) -> usize;
}

/// The row of outputs for one side's sums in a game with [`Features`].
#[inline(always)]
pub(super) fn output_of(bucket: usize, is_mover: bool) -> usize {
    2 * bucket + usize::from(!is_mover)
}

/// The points that a total of [`Instructions::activate`] stands for.
#[inline(always)]
pub(super) fn points(total: i64) -> i32 {
    (total * i64::from(OUTPUT_UNIT) / i64::from(ONE).pow(2)) as i32
}

/// Calls `visit` with the number of each bit that is set in the `index`th word of a bit set.
#[inline(always)]
pub(super) fn for_each_bit(index: usize, mut word: u64, mut visit: impl FnMut(usize)) {
    while word != 0 {
        visit(64 * index + word.trailing_zeros() as usize);
        word &= word - 1;
    }
}

pub(super) struct Network {
    /// The length of a row.
    blocks: usize,
    /// A row of biases, and then a row for each input.
    rows: Vec<Block>,
    outputs: Vec<Block>,
}

impl Network {
    /// Takes the biases, the inputs' rows and the outputs' rows, one after another. `None` if they
    /// do not make a network for this game.
    pub(super) fn new(layout: Layout, numbers: &[i16]) -> Option<Self> {
        let column = 1 + layout.inputs + layout.outputs;
        let blocks = numbers.len() / (column * LANES);
        let lanes = layout.lanes.unwrap_or(blocks * LANES);
        if numbers.is_empty() || numbers.len() != column * lanes {
            return None;
        }
        let mut rows: Vec<Block> = numbers.as_chunks().0.iter().copied().map(Block).collect();
        let outputs = rows.split_off((1 + layout.inputs) * blocks);
        let fits = |weight| (-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(&weight);
        let all_fit = outputs.iter().flat_map(|block| block.0).all(fits);
        all_fit.then_some(Self { blocks, rows, outputs })
    }

    pub(super) fn read(layout: Layout, bytes: &[u8]) -> Option<Self> {
        let (numbers, []) = bytes.strip_prefix(MAGIC)?.as_chunks() else { return None };
        Self::new(layout, &numbers.iter().copied().map(i16::from_le_bytes).collect::<Vec<_>>())
    }

    /// The network at this path in `assets`, if one has won its place there. All searches share it.
    pub(super) fn shipped(layout: Layout, path: &'static str) -> Option<Arc<Self>> {
        static LOADED: Mutex<BTreeMap<&str, Arc<Network>>> = Mutex::new(BTreeMap::new());
        let bytes = crate::folders::embedded(path)?;
        let read = || {
            let network = Self::read(layout, bytes);
            Arc::new(network.expect("every test of a search reads the shipped network"))
        };
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        Some(loaded.entry(path).or_insert_with(read).clone())
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let numbers = self.rows.iter().chain(&self.outputs).flat_map(|block| block.0);
        MAGIC.iter().copied().chain(numbers.flat_map(i16::to_le_bytes)).collect()
    }

    pub(super) fn biases(&self) -> &[Block] {
        &self.rows[..self.blocks]
    }

    #[inline(always)]
    pub(super) fn row(&self, input: usize) -> &[Block] {
        &self.rows[(1 + input) * self.blocks..][..self.blocks]
    }

    /// [`Network::row`] in a network of one block.
    #[inline(always)]
    pub(super) fn only_block(&self, input: usize) -> &Block {
        &self.rows[1 + input]
    }

    #[inline(always)]
    pub(super) fn output(&self, output: usize) -> &[Block] {
        &self.outputs[output * self.blocks..][..self.blocks]
    }
}
