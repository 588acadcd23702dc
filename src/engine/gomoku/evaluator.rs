//! The evaluator of gomoku, which rates moves too.

use std::iter::repeat;

use super::cells::CellSet;
use super::features::{Features, LAYOUT, crossing_input, move_output, value_output};
use super::judgement::Promises;
use super::list::List;
use super::position::Position;
use super::weights::PER_NAT;
use crate::engine::evaluator::Evaluator;
use crate::engine::network::{Block, Instructions, Network, points};
use crate::rules::{BySide, Side};

/// The network looks only at the moves whose linear promise is within this of the greatest.
const SHORTLIST_MARGIN: i32 = 4 * PER_NAT;

/// The least linear promise of a move that the network looks at.
pub(super) fn shortlist_bar(promises: &Promises) -> i32 {
    promises.iter().map(|&(_, promise)| promise).max().unwrap_or(0) - SHORTLIST_MARGIN
}

/// The sum of the rows for all empty cells' shapes.
#[derive(Clone, Copy)]
struct Accumulator {
    /// Of the position's stones.
    key: u64,
    /// By whose turn it is.
    sums: BySide<Block>,
}

pub(super) struct StoneEvaluator<'a> {
    network: Option<&'a Network>,
    instructions: Instructions,
    /// For each ply from the root, that of the last position evaluated there.
    accumulators: Vec<Accumulator>,
    features: Features,
    /// The inputs that have gone and come, for Black's turn.
    changes: List<[u16; 2], 1024>,
}

impl<'a> Evaluator<'a> for StoneEvaluator<'a> {
    type Position = Position;

    /// `root` must have had no move yet.
    fn new(network: Option<&'a Network>, instructions: Instructions, root: &Position) -> Self {
        let start = |network: &Network| {
            let mut sums = BySide([network.biases()[0]; 2]);
            for (cell, &side) in
                root.empty().into_iter().flat_map(|cell| repeat(cell).zip(Side::ALL))
            {
                let input = crossing_input(side == Side::First, root.crossing(cell, side));
                add_for_both(&mut sums, network, input, 1);
            }
            Accumulator { key: root.stones_key(0), sums }
        };
        let accumulators = network.map(start).into_iter().collect();
        Self {
            network,
            instructions,
            accumulators,
            features: Features::new(),
            changes: List::new(),
        }
    }

    /// It knows nothing of fives and open fours about to be made.
    fn evaluate(&mut self, position: &Position) -> i32 {
        let Self { network: Some(network), instructions, .. } = *self else {
            return position.worth();
        };
        instructions.run(
            #[inline(always)]
            || {
                let sums = self.accumulator(network, position).sums[position.turn()];
                let sums = with_rows(sums, network, self.features.of_position(position));
                position.worth()
                    + output(instructions, sums, network.output(value_output(position)))
            },
        )
    }
}

impl StoneEvaluator<'_> {
    /// Corrects the linear promises of the likelier moves. Their mean stays as it is.
    pub(super) fn refine(
        &mut self,
        position: &Position,
        threatened: bool,
        promises: &mut Promises,
    ) {
        let Self { network: Some(network), instructions, ref mut features, .. } = *self else {
            return;
        };
        instructions.run(
            #[inline(always)]
            || {
                let (bar, mut count) = (shortlist_bar(promises), 0);
                for index in 0..promises.len() {
                    promises.swap(count, index);
                    count += usize::from(promises[count].1 >= bar);
                }
                if count < 2 {
                    return;
                }
                let shared =
                    with_rows(network.biases()[0], network, features.of_every_move(position));
                let (weights, mut total) = (network.output(move_output(position)), 0);
                for (cell, promise) in &mut promises[..count] {
                    let sums =
                        with_rows(shared, network, features.of_move(position, *cell, threatened));
                    let correction = output(instructions, sums, weights);
                    *promise += correction;
                    total += correction;
                }
                let mean = total / count as i32;
                promises[..count].iter_mut().for_each(|(_, promise)| *promise -= mean);
            },
        );
    }

    /// Applies what has changed since the latest position on the way here that was evaluated.
    #[inline(always)]
    fn accumulator(&mut self, network: &Network, position: &Position) -> &Accumulator {
        let ply = position.ply();
        if self.accumulators.len() <= ply {
            self.accumulators.resize(ply + 1, self.accumulators[0]);
        }
        let is_known = |&ply: &usize| self.accumulators[ply].key == position.stones_key(ply);
        let known = (0..=ply).rfind(is_known).unwrap_or(0);
        let mut done = CellSet::NONE;
        self.changes.clear();
        for earlier in known..ply {
            for (cell, before) in position.changes(earlier) {
                let is_new = !done.contains(cell);
                done.insert(cell);
                for side in [Side::First, Side::Second] {
                    let [old, new] = [before[side], position.crossing(cell, side)]
                        .map(|crossing| crossing_input(side == Side::First, crossing) as u16);
                    self.changes.push_if(is_new & (old != new), [old, new]);
                }
            }
        }
        let mut sums = self.accumulators[known].sums;
        for &[old, new] in self.changes.iter() {
            add_for_both(&mut sums, network, old.into(), -1);
            add_for_both(&mut sums, network, new.into(), 1);
        }
        self.accumulators[ply] = Accumulator { key: position.stones_key(ply), sums };
        &self.accumulators[ply]
    }
}

/// Takes a [`crossing_input`] for Black's turn. That for White's is its neighbour.
#[inline(always)]
fn add_for_both(sums: &mut BySide<Block>, network: &Network, input: usize, sign: i16) {
    sums[Side::First].add(network.only_block(input), sign);
    sums[Side::Second].add(network.only_block(input ^ 1), sign);
}

#[inline(always)]
fn with_rows(mut sums: Block, network: &Network, inputs: &[u16]) -> Block {
    for &input in inputs {
        sums.add(network.only_block(input.into()), 1);
    }
    sums
}

#[inline(always)]
fn output(instructions: Instructions, sums: Block, weights: &[Block]) -> i32 {
    points(instructions.activate(&[sums.coarse(LAYOUT.fine_bits)], weights).into())
}

#[cfg(test)]
mod tests {
    use super::super::NETWORK;
    use super::super::position::cell_of_move;
    use super::super::tests::{position, scatter};
    use super::*;
    use crate::engine::network::tests::random_numbers;
    use crate::rules::gomoku::board::Cell;
    use crate::rules::{GameKind, Move, Point, Setup, Start, Variant};

    /// The worth of the position, and the promise of each of its moves.
    fn judged(evaluator: &mut StoneEvaluator, position: &Position) -> (i32, Vec<(Cell, i32)>) {
        let mut promises = position.promises(position.candidates(None), false);
        evaluator.refine(position, false, &mut promises);
        promises.sort_unstable();
        (evaluator.evaluate(position), promises.to_vec())
    }

    #[test]
    fn updated_sums_with_vectors_give_what_a_fresh_portable_look_gives() {
        let mut numbers = random_numbers(LAYOUT, 60);
        // As in any trained network, the rows for a cell that is taken are empty.
        numbers[32..3 * 32].fill(0);
        let network = Network::new(LAYOUT, &numbers).unwrap();
        let mut random = fastrand::Rng::with_seed(4);
        let rules = GameKind::Gomoku.variants().iter().cycle();
        for (&variant, size) in rules.zip([9, 12, 15, 20, 20]) {
            let mut game = scatter(variant, size, 7 * usize::from(size), &mut random);
            let mut moves: Vec<Move> = std::iter::from_fn(|| game.undo()).collect();
            let mut walked = position(&*game);
            let mut kept = Evaluator::new(Some(&network), Instructions::fastest(), &walked);
            while let Some(mv) = moves.pop() {
                if random.u8(..4) == 0 && walked.ply() > 0 {
                    moves.extend([mv].into_iter().chain(game.undo()));
                    walked.undo();
                } else {
                    game.play_unchecked(mv);
                    walked.play(cell_of_move(mv));
                }
                if random.bool() {
                    let fresh = position(&*game);
                    let mut portable =
                        Evaluator::new(Some(&network), Instructions::PORTABLE, &fresh);
                    assert_eq!(judged(&mut kept, &walked), judged(&mut portable, &fresh));
                }
            }
        }
    }

    #[test]
    fn the_shipped_network_corrects_alike_on_a_turned_or_a_larger_board() {
        let network = Network::shipped(LAYOUT, NETWORK).unwrap();
        let stones = [(7, 7), (8, 8), (8, 6), (6, 8), (7, 8), (7, 6), (9, 7), (6, 7), (8, 7)];
        let correction = |size: u8, place: fn(u8, u8) -> Point| {
            let setup = Setup { variant: Variant::Renju, size: Some(size), start: Start::Usual };
            let mut game = setup.validate().unwrap();
            stones
                .iter()
                .for_each(|&(file, rank)| game.play_unchecked(Move::Place(place(file, rank))));
            let position = position(&*game);
            let mut evaluator = Evaluator::new(Some(&network), Instructions::fastest(), &position);
            let (worth, promises) = judged(&mut evaluator, &position);
            let corrected = |&(cell, promise)| promise - position.promise(cell, false);
            let mut corrections: Vec<i32> = promises.iter().map(corrected).collect();
            corrections.retain(|&points| points != 0);
            corrections.sort_unstable();
            (worth - position.worth(), corrections)
        };
        let plain = correction(20, |file, rank| Point::new(file + 2, rank + 2));
        assert!(plain.0 != 0 && !plain.1.is_empty());
        assert_eq!(correction(20, |file, rank| Point::new(17 - rank, file + 2)), plain);
        assert_eq!(correction(20, |file, rank| Point::new(17 - file, rank + 2)), plain);
        assert!((correction(15, Point::new).0 - plain.0).abs() < 60);
    }
}
