//! Copies lines between trees: one game into another, or a game's rest after a corrected move.

use super::notes::append;
use super::{NodeId, Notes, Record};
use crate::rules::{EditorPosition, Move};

impl Notes {
    /// Adds what `other` says and this does not.
    fn absorb(&mut self, other: &Self) {
        for (own, more) in
            [(&mut self.preface, &other.preface), (&mut self.comment, &other.comment)]
        {
            if !own.contains(more.as_str()) {
                append(own, more);
            }
        }
        if self.marks.is_empty() {
            self.marks.clone_from(&other.marks);
        }
        for drawing in &other.drawings {
            self.drawings.extend((!self.drawings.contains(drawing)).then_some(*drawing));
        }
        for label in &other.labels {
            let is_free = self.labels.iter().all(|(point, _)| *point != label.0);
            self.labels.extend(is_free.then(|| label.clone()));
        }
    }
}

impl Record {
    /// Where `other` begins in this tree, if that is the start or the cursor.
    pub(crate) fn merge_point(&self, other: &Self) -> Option<NodeId> {
        let position =
            |record: &Self, node| Some(EditorPosition::of(&*record.position_at(node).ok()?));
        let start = position(other, Self::ROOT)?;
        [Self::ROOT, self.cursor]
            .into_iter()
            .find(|&node| position(self, node).as_ref() == Some(&start))
    }

    /// Adds the lines and notes of `other`, and names its players where its main line ends. With
    /// `keeps_end`, the main line does not grow.
    pub(crate) fn merge(&mut self, other: &Self, keeps_end: bool) {
        let Some(at) = self.merge_point(other) else { return };
        let (mut source, players) = (other.clone(), Self::PLAYERS.map(|tag| other.tag(tag)));
        if players != [None; 2] && players != Self::PLAYERS.map(|tag| self.tag(tag)) {
            let names = players.map(|name| name.unwrap_or("?")).join(" – ");
            let credit = format!("{names} {}", other.verdict.key());
            append(&mut source.notes_mut(other.end()).comment, credit.trim_end_matches('*'));
        }
        let cursor = self.cursor;
        self.graft(at, &source, Self::ROOT, keeps_end.then(|| self.end()), |_, _| {});
        self.cursor = cursor;
    }

    /// Puts a legal move in place of the one that leads to `wrong`, and goes to it. What followed is
    /// kept as far as it is still legal. Returns whether that is all of it; if not, the old line
    /// stays as a variation.
    pub(crate) fn replace_move(&mut self, wrong: NodeId, mv: Move) -> bool {
        let Some((parent, old)) = self.origin(wrong) else { return false };
        if mv == old {
            self.cursor = wrong;
            return true;
        }
        let source = self.clone();
        self.cursor = parent;
        self.explore(mv);
        let right = self.cursor;
        let keep_times = |notes: &mut Notes, old: &Notes| {
            (notes.clocks, notes.declared) = (old.clocks, old.declared);
        };
        let is_whole = self.graft(right, &source, wrong, None, keep_times);
        let order = self.children(parent).flat_map(|(child, _)| {
            [(child == wrong).then_some(right), (child != right).then_some(child)]
        });
        self.set_children(parent, &order.flatten().collect::<Vec<_>>());
        if is_whole {
            self.delete(wrong);
        }
        self.cursor = right;
        is_whole
    }

    /// Copies `from` and all after it in `source` to `at`. Returns whether every move was legal.
    fn graft(
        &mut self,
        at: NodeId,
        source: &Self,
        from: NodeId,
        fixed_end: Option<NodeId>,
        copy_more: impl Fn(&mut Notes, &Notes),
    ) -> bool {
        let Ok(mut game) = self.position_at(at) else { return false };
        let (mut pending, mut is_whole) = (vec![(from, at, None, game.history().len())], true);
        while let Some((node, parent, mv, plies)) = pending.pop() {
            game.rewind_to(plies);
            self.cursor = parent;
            if let Some(mv) = mv {
                let Ok(legal) = game.admit_recorded(mv) else {
                    is_whole = false;
                    continue;
                };
                if fixed_end == Some(parent) {
                    self.step_aside_from_end();
                }
                self.explore(legal);
                game.play_unchecked(legal);
            }
            if *source.notes(node) != Notes::NONE {
                let notes = self.notes_mut(self.cursor);
                notes.absorb(source.notes(node));
                copy_more(notes, source.notes(node));
            }
            let (first, plies) = (pending.len(), game.history().len());
            pending.extend(
                source.children(node).map(|(child, mv)| (child, self.cursor, Some(mv), plies)),
            );
            pending[first..].reverse();
        }
        is_whole
    }

    /// The line through `node`, from the root to its end.
    pub(crate) fn nodes_through(&self, node: NodeId) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = self.ancestry(node).collect();
        nodes.reverse();
        nodes.extend(self.line_after(node).map(|(node, _)| node));
        nodes
    }

    /// A record of only the line through `node`, from the start to its end, with its notes.
    pub(crate) fn line_through(&self, node: NodeId) -> Self {
        let mut line = Self::new(self.setup.clone());
        for node in self.nodes_through(node) {
            self.origin(node).into_iter().for_each(|(_, mv)| line.explore(mv));
            line.notes_mut(line.cursor).absorb(self.notes(node));
        }
        line
    }
}

#[cfg(test)]
pub(super) mod tests {
    use crate::record::Record;
    use crate::record::formats::{Format, Writer, read};
    use crate::rules::Notation;

    pub(in crate::record) fn record(text: &str) -> Record {
        read(text.as_bytes()).unwrap().next().unwrap().unwrap().record.unwrap()
    }

    fn movetext(record: &Record) -> String {
        let pgn = Writer::new(Format::Pgn, Notation::San).game(record).unwrap();
        pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }

    fn replaced(text: &str, index: usize, mv: &str) -> (String, bool) {
        let mut record = record(text);
        let wrong = record.in_order().nth(index).unwrap();
        let before = record.position_at(record.origin(wrong).unwrap().0).unwrap();
        let is_whole = record.replace_move(wrong, before.read(mv).unwrap());
        (movetext(&record), is_whole)
    }

    #[test]
    fn a_replaced_move_keeps_the_rest_and_loses_none_that_became_illegal() {
        assert_eq!(
            replaced("1. e4 a6 {odd} (1... c5) 2. Nf3 d5 (2... d6) *", 1, "a5"),
            ("1. e4 a5 {odd} (1... c5) 2. Nf3 d5 (2... d6) *".to_owned(), true)
        );
        assert_eq!(
            replaced("1. e4 e5 2. Nf3 Bc5 *", 1, "d5"),
            ("1. e4 d5 (1... e5 2. Nf3 Bc5) 2. Nf3 *".to_owned(), false)
        );
    }

    #[test]
    fn a_merged_game_adds_only_what_is_new_and_leaves_the_result() {
        let mut game = record("1. e4 {best} e5 1-0");
        let other = record("[White \"Ann\"]\n\n1. e4 {best} e5 {solid} (1... c5) 2. Nf3 0-1");
        for _ in 0..2 {
            game.merge(&other, true);
            assert_eq!(
                movetext(&game),
                "1. e4 {best} 1... e5 {solid} (1... e5 2. Nf3 {Ann – ? 0-1}) (1... c5) 1-0"
            );
        }
        assert_eq!(game.merge_point(&record("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - -\"]\n\n*")), None);
    }

    #[test]
    fn a_line_is_copied_from_the_start_to_its_own_end() {
        let game = record("1. e4 e5 (1... c5 {sharp} 2. Nf3 (2. c3) d6) 2. Nf3 1-0");
        let sicilian = game.in_order().nth(3).unwrap();
        assert_eq!(movetext(&game.line_through(sicilian)), "1. e4 c5 {sharp} 2. Nf3 d6 *");
    }
}
