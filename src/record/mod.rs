//! The record of a game: its set-up, its tags, a tree of moves with notes, and a cursor in it.

pub(crate) mod formats;
mod notes;

pub(crate) use notes::{Drawing, Notes, Pen};

use crate::keyed::keyed_enum;
use crate::rules::{Game, Move, Outcome, Setup, SetupError, Side};

keyed_enum! {
    /// The result that a record states, whatever the board shows.
    #[derive(Default)]
    Verdict {
        #[default]
        Unfinished = "*",
        FirstWins = "1-0",
        SecondWins = "0-1",
        Draw = "1/2-1/2",
    }
}

impl From<Option<Outcome>> for Verdict {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome.map(|outcome| outcome.winner) {
            None => Self::Unfinished,
            Some(Some(Side::First)) => Self::FirstWins,
            Some(Some(Side::Second)) => Self::SecondWins,
            Some(None) => Self::Draw,
        }
    }
}

/// A position in the tree, which is stored flat so that no depth can overflow the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(usize);

#[derive(Clone, Debug, Default)]
struct Node {
    /// The position before, and the move from there. Only the root has none.
    origin: Option<(NodeId, Move)>,
    /// The main line goes on here.
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Option<Box<Notes>>,
    /// A result that the board does not show: a resignation, an agreed or a claimed draw.
    declared: Option<Outcome>,
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    setup: Setup,
    /// By their names in PGN, except that the players are [`Record::PLAYERS`] in every game.
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) verdict: Verdict,
    nodes: Vec<Node>,
    cursor: NodeId,
}

impl Record {
    pub(crate) const ROOT: NodeId = NodeId(0);
    /// The tags that name the first and the second side's players.
    pub(crate) const PLAYERS: [&str; 2] = ["First", "Second"];

    pub(crate) fn new(setup: Setup) -> Self {
        let (tags, nodes) = (Vec::new(), vec![Node::default()]);
        Self { setup, tags, verdict: Verdict::Unfinished, nodes, cursor: Self::ROOT }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    /// Adds a legal move as the last alternative after `parent`.
    pub(crate) fn add(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node { origin: Some((parent, mv)), ..Node::default() });
        match self.nodes[parent.0].last_child.replace(child) {
            Some(elder) => self.nodes[elder.0].next_sibling = Some(child),
            None => self.nodes[parent.0].first_child = Some(child),
        }
        child
    }

    /// The position before a node, and the move from there.
    pub(crate) fn origin(&self, node: NodeId) -> Option<(NodeId, Move)> {
        self.nodes[node.0].origin
    }

    /// The main line's move comes first.
    pub(crate) fn children(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Move)> {
        std::iter::successors(self.nodes[node.0].first_child, |child| {
            self.nodes[child.0].next_sibling
        })
        .filter_map(|child| Some((child, self.origin(child)?.1)))
    }

    /// The main line ends at a declared result; the moves after it return when that is withdrawn.
    fn next(&self, node: NodeId) -> Option<(NodeId, Move)> {
        self.children(node).next().filter(|_| self.nodes[node.0].declared.is_none())
    }

    /// `node`'s main continuation, to its end.
    pub(crate) fn line_after(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Move)> {
        std::iter::successors(self.next(node), |&(node, _)| self.next(node))
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = Move> {
        self.line_after(Self::ROOT).map(|(_, mv)| mv)
    }

    /// Every move, each followed by all that comes after it, and then by its alternatives.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = NodeId> {
        let mut pending: Vec<NodeId> = self.nodes[0].first_child.into_iter().collect();
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            let Node { next_sibling, first_child, .. } = self.nodes[node.0];
            pending.extend(next_sibling.into_iter().chain(first_child));
            Some(node)
        })
    }

    /// The moves in all variations.
    pub(crate) fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(crate) fn notes(&self, node: NodeId) -> &Notes {
        static NONE: Notes = Notes::NONE;
        self.nodes[node.0].notes.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.nodes[node.0].notes.get_or_insert_default()
    }

    pub(crate) fn all_notes(&self) -> impl Iterator<Item = &Notes> {
        self.nodes.iter().filter_map(|node| node.notes.as_deref())
    }

    /// The game at the end of the main line.
    pub(crate) fn final_position(&self) -> Result<Box<dyn Game>, SetupError> {
        let mut game = self.setup.validate()?;
        self.main_line().for_each(|mv| game.play_unchecked(mv));
        Ok(game)
    }

    /// How the main line ends, by the board or by a declaration.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let end = self.line_after(Self::ROOT).last().map_or(Self::ROOT, |(node, _)| node);
        self.final_position().ok()?.outcome().or(self.nodes[end.0].declared)
    }

    /// How far along the main line the cursor is.
    pub(crate) fn cursor_plies(&self) -> usize {
        std::iter::successors(self.origin(self.cursor), |&(parent, _)| self.origin(parent)).count()
    }

    /// Plays a legal move at the cursor and makes it the main line. What followed before stays
    /// in the tree as a variation.
    pub(crate) fn play(&mut self, mv: Move) {
        let parent = self.cursor;
        let known = self.children(parent).find(|&(_, other)| other == mv);
        self.cursor = known.map_or_else(|| self.add(parent, mv), |(child, _)| child);
        self.promote(self.cursor);
        // Whoever plays into a position again has not resigned there.
        self.declare(None);
    }

    /// Makes a move the first of its alternatives.
    fn promote(&mut self, node: NodeId) {
        let Some((parent, _)) = self.origin(node) else { return };
        let others = self.children(parent).map(|(child, _)| child).filter(|&child| child != node);
        let order: Vec<NodeId> = std::iter::once(node).chain(others).collect();
        for (index, child) in order.iter().enumerate() {
            self.nodes[child.0].next_sibling = order.get(index + 1).copied();
        }
        (self.nodes[parent.0].first_child, self.nodes[parent.0].last_child) =
            (Some(node), order.last().copied());
    }

    /// Moves the cursor one move back.
    pub(crate) fn back(&mut self) -> Option<Move> {
        let (parent, mv) = self.origin(self.cursor)?;
        self.cursor = parent;
        Some(mv)
    }

    /// Moves the cursor one move along the main line.
    pub(crate) fn forward(&mut self) -> Option<Move> {
        let (child, mv) = self.next(self.cursor)?;
        self.cursor = child;
        Some(mv)
    }

    pub(crate) fn has_next(&self) -> bool {
        self.next(self.cursor).is_some()
    }

    /// The result declared at the cursor.
    pub(crate) fn declared(&self) -> Option<Outcome> {
        self.nodes[self.cursor.0].declared
    }

    /// Ends the game at the cursor, or with `None` lets it go on.
    pub(crate) fn declare(&mut self, outcome: Option<Outcome>) {
        self.nodes[self.cursor.0].declared = outcome;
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
