//! The record of a game: its set-up, a tree of moves, and a cursor in that tree.

pub(crate) mod pgn;
pub(crate) mod played;
pub(crate) mod sgf;

use crate::rules::{Move, Outcome, Setup};

/// A position in the tree, which is stored flat so that no depth can overflow the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct NodeId(usize);

#[derive(Clone, Debug, Default, PartialEq)]
struct Node {
    /// The position before, and the move from there. Only the root has none.
    origin: Option<(NodeId, Move)>,
    /// The first is the main line.
    children: Vec<NodeId>,
    /// A result that the board does not show: a resignation, an agreed or a claimed draw.
    declared: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    setup: Setup,
    nodes: Vec<Node>,
    cursor: NodeId,
}

impl Record {
    const ROOT: NodeId = NodeId(0);

    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, nodes: vec![Node::default()], cursor: Self::ROOT }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    fn here(&mut self) -> &mut Node {
        &mut self.nodes[self.cursor.0]
    }

    /// Plays a legal move at the cursor and makes it the main line. What followed before stays
    /// in the tree as a variation.
    pub(crate) fn play(&mut self, mv: Move) {
        let origin = Some((self.cursor, mv));
        let children = &self.nodes[self.cursor.0].children;
        let known = children.iter().copied().find(|child| self.nodes[child.0].origin == origin);
        let child = known.unwrap_or_else(|| {
            self.nodes.push(Node { origin, ..Node::default() });
            NodeId(self.nodes.len() - 1)
        });
        self.here().children.retain(|&other| other != child);
        self.here().children.insert(0, child);
        self.cursor = child;
        // Whoever plays into a position again has not resigned there.
        self.here().declared = None;
    }

    /// The main line ends at a declared result; the moves after it return when that is withdrawn.
    fn next(&self, node: NodeId) -> Option<NodeId> {
        let node = &self.nodes[node.0];
        node.children.first().copied().filter(|_| node.declared.is_none())
    }

    /// Moves the cursor one move back.
    pub(crate) fn back(&mut self) -> Option<Move> {
        let (parent, mv) = self.here().origin?;
        self.cursor = parent;
        Some(mv)
    }

    /// Moves the cursor one move along the main line.
    pub(crate) fn forward(&mut self) -> Option<Move> {
        self.cursor = self.next(self.cursor)?;
        self.here().origin.map(|(_, mv)| mv)
    }

    pub(crate) fn has_next(&self) -> bool {
        self.next(self.cursor).is_some()
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = Move> {
        let next = |node: &NodeId| self.next(*node);
        std::iter::successors(next(&Self::ROOT), next)
            .filter_map(|node| self.nodes[node.0].origin.map(|(_, mv)| mv))
    }

    /// The result declared at the cursor.
    pub(crate) fn declared(&self) -> Option<Outcome> {
        self.nodes[self.cursor.0].declared
    }

    /// Ends the game at the cursor, or with `None` lets it go on.
    pub(crate) fn declare(&mut self, outcome: Option<Outcome>) {
        self.here().declared = outcome;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Point, Variant};

    fn stone(file: u8) -> Move {
        Move::Place(Point::new(file, 0))
    }

    #[test]
    fn another_move_becomes_the_main_line_and_the_old_line_is_kept() {
        let mut record = Record::new(Setup::usual(Variant::Freestyle));
        record.play(stone(0));
        record.play(stone(1));
        assert_eq!(
            [record.back(), record.back(), record.back()],
            [Some(stone(1)), Some(stone(0)), None]
        );
        record.play(stone(2));
        assert_eq!(record.main_line().collect::<Vec<_>>(), [stone(2)]);
        assert!(!record.has_next());

        record.back();
        record.play(stone(0));
        assert_eq!(record.nodes.len(), 4);
        assert_eq!([record.forward(), record.forward()], [Some(stone(1)), None]);
    }
}
