//! The sums of a network's first layer, kept from one position to the next.

use arrayvec::ArrayVec;

use super::{Block, Features, Input, Instructions, Network, View, for_each_bit, output_of, points};
use crate::rules::Side;

/// The rows that are added in one go.
const MOST_CHANGES: usize = 64;

struct Accumulator<F: Features> {
    /// The features whose rows are in the sums.
    features: F::Bits,
    sums: Vec<Block>,
}

/// One thread's use of a network. Each view keeps the sums of the last position that it saw, and
/// applies only what differs in the next. So the search need not report its moves, and a position
/// far from the last only takes longer.
pub(in crate::engine) struct Accumulators<'a, F: Features> {
    network: &'a Network,
    instructions: Instructions,
    /// By side, and by whether it is mirrored.
    views: [[Accumulator<F>; 2]; 2],
}

impl<'a, F: Features> Accumulators<'a, F> {
    pub(in crate::engine) fn new(network: &'a Network, instructions: Instructions) -> Self {
        let empty = |_| Accumulator { features: F::Bits::default(), sums: network.biases().into() };
        Self { network, instructions, views: [(); 2].map(|()| [(); 2].map(empty)) }
    }

    /// The network's output, in points for the `mover`.
    pub(in crate::engine) fn evaluate(&mut self, position: &F, mover: Side, bucket: usize) -> i32 {
        let Self { network, instructions, ref mut views } = *self;
        instructions.run(
            #[inline(always)]
            || {
                let features = position.features();
                let mut total = 0;
                for side in [mover, !mover] {
                    let mirrored = position.mirrored(side).unwrap_or(false);
                    let accumulator = &mut views[side as usize][usize::from(mirrored)];
                    accumulator.update(network, View { side, mirrored }, features);
                    let weights = network.output(output_of(bucket, side == mover));
                    total += i64::from(instructions.activate(&accumulator.sums, weights));
                }
                points(total)
            },
        )
    }
}

impl<F: Features> Accumulator<F> {
    #[inline(always)]
    fn update(&mut self, network: &Network, view: View, features: F::Bits) {
        let earlier = std::mem::replace(&mut self.features, features);
        let (old, new) = (earlier.as_ref(), features.as_ref());
        // One pass without branches finds the few words that differ.
        let mut changed = 0;
        for (index, (old, new)) in old.iter().zip(new).enumerate() {
            changed |= u64::from(old != new) << index;
        }
        let mut changes = ArrayVec::<Input, MOST_CHANGES>::new();
        for_each_bit(
            0,
            changed,
            #[inline(always)]
            |index| {
                for_each_bit(
                    index,
                    old[index] ^ new[index],
                    #[inline(always)]
                    |feature| {
                        if changes.is_full() {
                            add_rows(&mut self.sums, network, &changes.take());
                        }
                        let count = (new[index] >> (feature % 64) & 1) as i16 * 2 - 1;
                        changes.push(Input { row: F::input(view, feature) as u16, count });
                    },
                );
            },
        );
        add_rows(&mut self.sums, network, &changes);
    }
}

/// Works on as many blocks at a time as the registers hold.
#[inline(always)]
fn add_rows(sums: &mut [Block], network: &Network, inputs: &[Input]) {
    let (fours, rest) = sums.as_chunks_mut::<4>();
    let (twos, rest) = rest.as_chunks_mut::<2>();
    let mut first = 0;
    add_columns(fours, &mut first, network, inputs);
    add_columns(twos, &mut first, network, inputs);
    add_columns(rest.as_chunks_mut::<1>().0, &mut first, network, inputs);
}

#[inline(always)]
fn add_columns<const N: usize>(
    columns: &mut [[Block; N]],
    first: &mut usize,
    network: &Network,
    inputs: &[Input],
) {
    for column in columns {
        let mut sums = *column;
        for input in inputs {
            let row = &network.row(input.row.into())[*first..][..N];
            for block in 0..N {
                sums[block].add(&row[block], input.count);
            }
        }
        *column = sums;
        *first += N;
    }
}
