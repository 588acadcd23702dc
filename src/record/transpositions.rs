//! Finds the places in a tree that hold the same position, also mirrored or turned.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};

use super::{NodeId, Record};
use crate::rules::Game;
use crate::rules::symmetry::shape;

#[derive(Default)]
pub(crate) struct Transpositions {
    groups: Vec<Vec<NodeId>>,
    group_of: HashMap<NodeId, usize>,
}

fn key(game: &dyn Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    (shape(game), game.turn(), game.rights()).hash(&mut hasher);
    hasher.finish()
}

impl Transpositions {
    /// It replays the whole tree. `None` if it was stopped.
    pub(crate) fn of(record: &Record, stop: &AtomicBool) -> Option<Self> {
        let (mut game, mut line) = (record.setup().validate().ok()?, vec![Record::ROOT]);
        let mut by_key: HashMap<u64, Vec<NodeId>> = HashMap::new();
        for node in record.in_order() {
            let (parent, mv) = record.origin(node).filter(|_| !stop.load(Ordering::Relaxed))?;
            while line.pop_if(|last| *last != parent).is_some() {
                game.undo();
            }
            game.play_unchecked(mv);
            line.push(node);
            by_key.entry(key(&*game)).or_default().push(node);
        }
        let groups: Vec<_> = by_key.into_values().filter(|group| group.len() > 1).collect();
        let places = groups
            .iter()
            .zip(0..)
            .flat_map(|(group, index)| group.iter().map(move |&node| (node, index)));
        Some(Self { group_of: places.collect(), groups })
    }

    /// The other nodes with the position of `node`, in the tree's order.
    pub(crate) fn of_node(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let group = self.group_of.get(&node).into_iter().flat_map(|&index| &self.groups[index]);
        group.copied().filter(move |&other| other != node)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::merge::tests::record;

    /// How many others each node has, in the tree's order.
    fn counts(text: &str) -> Vec<usize> {
        let record = record(text);
        let found = Transpositions::of(&record, &AtomicBool::new(false)).unwrap();
        record.in_order().map(|node| found.of_node(node).count()).collect()
    }

    #[test]
    fn another_order_or_a_mirror_transposes_and_a_lost_castling_right_does_not() {
        assert_eq!(counts("1. d4 (1. c4 e6 2. d4) e6 2. c4 *"), [0, 0, 1, 0, 0, 1]);
        assert_eq!(counts("(;GM[4]SZ[15];B[hh](;W[hi])(;W[ih])(;W[ii]))"), [0, 1, 1, 0]);
        assert_eq!(counts("1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 *"), [0; 6]);
    }
}
