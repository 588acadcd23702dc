//! Why a file is left as it is.

use std::io;

use thiserror::Error;

use crate::keyed::keyed_enum;
use crate::locale::Locale;

keyed_enum! {
    /// What an output lacks of its source, by the name of its message after `disk-would-lose-`.
    Omission {
        /// Those that cannot be read.
        BadGames,
        OtherGames,
        /// What a warning names.
        Unread,
        /// What the output's format cannot hold.
        Unheld,
    }
}

/// It travels inside an [`io::Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.describe(&Locale::english()))]
pub(crate) enum Refusal {
    Protected,
    /// The library, a saved game, or another of the program's own files.
    Own,
    Exists,
    /// Or a pipe.
    Device,
    /// The source, since it was read.
    Changed,
    WouldLose(Omission),
}

impl Refusal {
    pub(crate) fn within(error: &io::Error) -> Option<Self> {
        error.get_ref()?.downcast_ref().copied()
    }

    pub(crate) fn describe(self, locale: &Locale) -> String {
        match self {
            Self::Protected => locale.text("disk-protected"),
            Self::Own => locale.text("disk-own"),
            Self::Exists => locale.text("disk-exists"),
            Self::Device => locale.text("disk-device"),
            Self::Changed => locale.text("disk-changed"),
            Self::WouldLose(what) => locale.text(&format!("disk-would-lose-{}", what.key())),
        }
    }
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::other(refusal)
    }
}
