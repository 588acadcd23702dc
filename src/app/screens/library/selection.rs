//! Which games of the list are chosen, through clicks, keys and changes to the list.

use std::collections::HashSet;

use crate::app::library::Catalogue;
use crate::library::Row;

#[derive(Default)]
pub(super) struct Selection {
    chosen: HashSet<Row>,
    /// The game that is previewed and that keys move from, with its place in the list.
    cursor: Option<(Row, usize)>,
    /// Where a range starts.
    anchor: usize,
    /// Until the player picks a game, the selection stays on the first.
    is_picked: bool,
    /// Games that are coming back, to be chosen when they do.
    expected: Vec<Row>,
    edition: u64,
    /// The list has yet to scroll to the cursor.
    pub(super) has_moved: bool,
}

impl Selection {
    pub(super) fn current(&self) -> Option<Row> {
        Some(self.cursor?.0)
    }

    pub(super) fn index(&self) -> usize {
        self.cursor.map_or(0, |(_, index)| index)
    }

    pub(super) fn len(&self) -> usize {
        self.chosen.len()
    }

    pub(super) fn contains(&self, row: Row) -> bool {
        self.chosen.contains(&row)
    }

    /// In the list's order.
    pub(super) fn among(&self, rows: &[Row]) -> Vec<Row> {
        rows.iter().copied().filter(|&row| self.contains(row)).collect()
    }

    /// The chosen games, whose place the next one takes when the list has changed.
    pub(super) fn take(&mut self, rows: &[Row]) -> Vec<Row> {
        let taken = self.among(rows);
        let first = rows.iter().position(|&row| self.contains(row));
        self.cursor = first.map(|index| (rows[index], index)).or(self.cursor);
        self.chosen.clear();
        taken
    }

    pub(super) fn expect(&mut self, rows: Vec<Row>) {
        self.expected = rows;
    }

    /// For a new search.
    pub(super) fn reset(&mut self) {
        (self.is_picked, self.has_moved) = (false, true);
        self.cursor = self.cursor.map(|(row, _)| (row, 0));
    }

    pub(super) fn follow(&mut self, Catalogue { rows, edition, .. }: &Catalogue) {
        if std::mem::replace(&mut self.edition, *edition) == *edition {
            return;
        }
        let place = |wanted: &Row| rows.iter().position(|row| row == wanted);
        if let Some(index) = self.expected.first().and_then(place) {
            self.pick(rows, index);
            self.chosen.extend(self.expected.drain(..));
        }
        let index = match self.cursor.filter(|_| self.is_picked) {
            Some((row, index)) => place(&row).unwrap_or(index.min(rows.len().saturating_sub(1))),
            None => 0,
        };
        self.cursor = rows.get(index).map(|&row| (row, index));
        self.anchor = index;
        self.chosen =
            if self.is_picked { self.among(rows).into_iter().collect() } else { [].into() };
        if self.chosen.is_empty() {
            self.chosen.extend(self.current());
        }
    }

    fn move_to(&mut self, rows: &[Row], index: usize) {
        let index = index.min(rows.len().saturating_sub(1));
        self.cursor = rows.get(index).map(|&row| (row, index));
        (self.is_picked, self.has_moved) = (true, true);
    }

    pub(super) fn pick(&mut self, rows: &[Row], index: usize) {
        self.move_to(rows, index);
        (self.chosen, self.anchor) = (self.current().into_iter().collect(), self.index());
    }

    pub(super) fn extend_to(&mut self, rows: &[Row], index: usize) {
        self.move_to(rows, index);
        let range = self.anchor.min(self.index())..=self.anchor.max(self.index());
        self.chosen = rows.get(range).unwrap_or_default().iter().copied().collect();
    }

    /// The last chosen game stays chosen.
    pub(super) fn toggle(&mut self, rows: &[Row], index: usize) {
        if self.chosen.insert(rows[index]) {
            self.move_to(rows, index);
        } else if self.len() > 1 {
            self.chosen.remove(&rows[index]);
            let left = rows.iter().position(|&row| self.contains(row));
            self.move_to(rows, left.unwrap_or(index));
            self.has_moved = false;
        }
        self.anchor = index;
    }

    pub(super) fn pick_all(&mut self, rows: &[Row]) {
        (self.chosen, self.is_picked) = (rows.iter().copied().collect(), true);
    }
}
