//! The sums of a network's first layer, kept from one position to the next.

use super::instructions::Block;
use super::{Features, Instructions, Network, ONE, OUTPUT_UNIT, View, for_each_bit};
use crate::rules::Side;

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
                    let weights = network.output(bucket, side == mover);
                    total += i64::from(instructions.activate(&accumulator.sums, weights));
                }
                (total * i64::from(OUTPUT_UNIT) / i64::from(ONE).pow(2)) as i32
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
                        let sign = (new[index] >> (feature % 64) & 1) as i16 * 2 - 1;
                        let row = network.row(F::input(view, feature));
                        for (sums, weights) in self.sums.iter_mut().zip(row) {
                            sums.add(weights, sign);
                        }
                    },
                );
            },
        );
    }
}
