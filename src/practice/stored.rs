//! What the files of lessons, puzzles and progress have in common: RON with a version.

use std::io;

use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use crate::folders::decode_text;

/// Why a file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Unusable {
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Damaged(String),
    #[error("it has version {0} of the format, which needs a newer Sanqi")]
    Newer(u32),
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// RON in which `Some(..)` may be left out.
pub(super) fn dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let text = decode_text(bytes);
    let damaged = |error: ron::error::SpannedError| {
        Unusable::Damaged(format!("line {}: {}", error.span.start.line, error.code))
    };
    match dialect().from_str(&text) {
        Ok(Versioned { version }) if version > newest => Err(Unusable::Newer(version)),
        _ => dialect().from_str(&text).map_err(damaged),
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
