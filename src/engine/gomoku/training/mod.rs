//! Learns the weights from games that the engine plays against itself.

mod fit;
mod games;
#[cfg(test)]
mod tests;

pub(crate) use fit::{Losses, Tuner};
pub(crate) use games::{PlayedGame, SelfPlay};

use super::terms::TERMS;
use super::weights;

/// A weight for each term.
pub(crate) struct Values(Vec<i32>);

impl Values {
    pub(crate) fn built_in() -> Self {
        Self(weights::built_in_terms())
    }

    /// Reads what [`Self::write`] wrote.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        weights::read_terms(text).map(Self)
    }

    pub(crate) fn zero() -> Self {
        Self(vec![0; TERMS])
    }

    pub(crate) fn write(&self) -> String {
        let mut text =
            "# Written by `sanqi train-gomoku fit`, in the order of terms.rs.\n".to_owned();
        for row in self.0.chunks(32) {
            text += &row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
            text.push('\n');
        }
        text
    }
}
