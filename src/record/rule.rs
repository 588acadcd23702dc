//! Puts a record under another rule of its game, for a file that did not say which it follows.

use std::sync::Arc;

use super::{Record, Verdict};
use crate::rules::Variant;

impl Record {
    /// Fails with the number of the first ply that the rule does not allow, or 0 for the start.
    pub(crate) fn under_rule(&self, variant: Variant) -> Result<Self, usize> {
        let mut record = self.clone();
        record.setup.variant = variant;
        let (mut game, mut line) =
            (record.setup.validate().map_err(|_| 0_usize)?, vec![Self::ROOT]);
        for (node, (parent, mv)) in
            self.in_order().filter_map(|node| Some((node, self.origin(node)?)))
        {
            while line.pop_if(|last| *last != parent).is_some() {
                game.undo();
            }
            game.admit_recorded(mv).map_err(|_| line.len())?;
            game.play_unchecked(mv);
            line.push(node);
        }
        for notes in record.nodes.iter_mut().filter_map(|node| node.notes.as_mut()) {
            Arc::make_mut(notes).appraisal = None;
        }
        // A result that only repeats what the board shows follows the board.
        let is_from_board = self.verdict == Verdict::from(self.outcome());
        record.set_verdict(if is_from_board { record.outcome().into() } else { self.verdict });
        Ok(record)
    }
}
