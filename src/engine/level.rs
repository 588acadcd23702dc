//! The ten levels of the built-in engines, as `assets/levels.ron` describes them.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::rules::GameKind;

const COUNT: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const STRONGEST: Self = Self(COUNT);

    pub(crate) const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=COUNT) { Some(Self(number)) } else { None }
    }

    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn skill(self, game: GameKind) -> Skill {
        static SKILLS: LazyLock<HashMap<GameKind, [Skill; COUNT as usize]>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/levels.ron")).expect("levels.ron is valid")
        });
        SKILLS[&game][usize::from(self.0 - 1)]
    }
}

#[derive(Debug, Error)]
#[error("a level is a number from 1 to {COUNT}")]
pub(crate) struct NoSuchLevel;

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Self, NoSuchLevel> {
        Self::new(number).ok_or(NoSuchLevel)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.number()
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Self, NoSuchLevel> {
        text.parse().ok().and_then(Self::new).ok_or(NoSuchLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// How one level of one game plays. The default is full strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Skill {
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    pub(super) noise: i32,
    pub(super) blindness: f32,
    pub(super) resigns: bool,
}

impl Skill {
    pub(super) fn misjudges(&self) -> bool {
        self.noise != 0 || self.blindness != 0.0
    }
}
