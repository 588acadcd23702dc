//! Stores a tree's nodes in blocks that copies share, so that a copy for undo or saving costs little.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{NodeId, Notes};
use crate::rules::Move;

const BLOCK: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    /// The position before, and the move from there. The root and deleted nodes have none.
    pub(super) origin: Option<(NodeId, Move)>,
    /// The main line goes on here.
    pub(super) first_child: Option<NodeId>,
    pub(super) last_child: Option<NodeId>,
    pub(super) next_sibling: Option<NodeId>,
    pub(super) notes: Option<Arc<Notes>>,
}

/// The last block is not shared, since that is where a file's reader spends its time.
#[derive(Clone, Debug)]
pub(super) struct Nodes {
    full: Vec<Arc<[Node]>>,
    last: Vec<Node>,
}

impl Nodes {
    pub(super) fn with_root() -> Self {
        Self { full: Vec::new(), last: vec![Node::default()] }
    }

    pub(super) fn len(&self) -> usize {
        self.full.len() * BLOCK + self.last.len()
    }

    pub(super) fn push(&mut self, node: Node) {
        if self.last.len() == BLOCK {
            self.full.push(self.last.drain(..).collect());
        }
        self.last.push(node);
    }

    pub(super) fn get(&self, index: usize) -> Option<&Node> {
        (index < self.len()).then(|| &self[index])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Node> {
        self.full.iter().flat_map(|block| block.iter()).chain(&self.last)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Node> {
        self.full.iter_mut().flat_map(Arc::make_mut).chain(&mut self.last)
    }
}

impl Index<usize> for Nodes {
    type Output = Node;

    fn index(&self, index: usize) -> &Node {
        match self.full.get(index / BLOCK) {
            Some(block) => &block[index % BLOCK],
            None => &self.last[index - self.full.len() * BLOCK],
        }
    }
}

impl IndexMut<usize> for Nodes {
    fn index_mut(&mut self, index: usize) -> &mut Node {
        let in_blocks = self.full.len() * BLOCK;
        match self.full.get_mut(index / BLOCK) {
            Some(block) => &mut Arc::make_mut(block)[index % BLOCK],
            None => &mut self.last[index - in_blocks],
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::record::Record;
    use crate::rules::{Move, Setup, Variant};

    #[test]
    fn a_copy_keeps_its_tree_whatever_happens_to_the_original() {
        let mut record = Record::new(Setup::usual(Variant::Freestyle));
        (0..700).for_each(|_| record.explore(Move::Pass));
        let (copy, line) = (record.clone(), record.in_order().collect::<Vec<_>>());
        record.notes_mut(line[10]).comment = "new".to_owned();
        record.delete(line[300]);
        assert_eq!((record.main_line().count(), copy.main_line().count()), (300, 700));
        assert_eq!([&record, &copy].map(|one| one.notes(line[10]).comment.len()), [3, 0]);
    }
}
