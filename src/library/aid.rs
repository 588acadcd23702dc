//! Why the result of a game against the computer says nothing of the player's strength.

use crate::keyed::keyed_enum;
use crate::record::Record;

/// Lists a game's aids by their keys.
pub(super) const AID_TAG: &str = "Aids";

keyed_enum! {
    Aid {
        /// It began from a set-up, with a handicap, or after moves that were given.
        SetUp,
        /// A hint, the threat, or the warning of a blunder.
        Hint,
        /// Analysis or a review, before the game was over.
        Analysis,
        Undo,
        /// The built-in engine took over from another.
        Substitute,
        EditedResult,
    }
}

impl Aid {
    pub(crate) fn all_in(record: &Record) -> impl Iterator<Item = Self> {
        record.tag(AID_TAG).unwrap_or_default().split(' ').filter_map(Self::from_key)
    }

    pub(crate) fn is_in(self, record: &Record) -> bool {
        Self::all_in(record).any(|aid| aid == self)
    }

    pub(crate) fn add_to(self, record: &mut Record) {
        if !self.is_in(record) {
            let aids = format!("{} {}", record.tag(AID_TAG).unwrap_or_default(), self.key());
            record.set_tag(AID_TAG, aids.trim_start());
        }
    }
}
