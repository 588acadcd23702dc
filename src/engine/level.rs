//! The levels of the built-in engines, as `assets/levels.ron` describes them.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeBounds;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::rules::GameKind;

/// Each level as people know it and as files store it, from the weakest up. Ten has always been
/// full strength, so those that came between nine and ten are written with a point.
const NAMES: [(&str, u8); 12] = [
    ("1", 1),
    ("2", 2),
    ("3", 3),
    ("4", 4),
    ("5", 5),
    ("6", 6),
    ("7", 7),
    ("8", 8),
    ("9", 9),
    ("9.1", 91),
    ("9.2", 92),
    ("10", 10),
];

/// Holds its rank, so a stronger level is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const STRONGEST: Self = Self(NAMES.len() as u8 - 1);

    /// The level with this [`Level::number`].
    pub(crate) fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.number() == number)
    }

    /// From the weakest up.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=Self::STRONGEST.0).map(Self)
    }

    /// What files store. People are shown the level itself.
    pub(crate) const fn number(self) -> u8 {
        NAMES[self.0 as usize].1
    }

    /// How many levels are weaker.
    pub(crate) const fn rank(self) -> u8 {
        self.0
    }

    /// The level that many steps stronger, or the last one that way.
    pub(crate) fn stepped(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps)).min(Self::STRONGEST)
    }

    pub(crate) fn skill(self, game: GameKind) -> Skill {
        static SKILLS: LazyLock<HashMap<GameKind, [Skill; NAMES.len()]>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/levels.ron")).expect("levels.ron is valid")
        });
        SKILLS[&game][usize::from(self.0)]
    }

    /// In Elo points. Full strength grows with the time for a move, so its rating is a floor.
    pub(crate) fn rating(self, game: GameKind) -> u16 {
        self.skill(game).rating
    }
}

#[derive(Debug, Error)]
#[error("a level is a whole number from 1 to 10, or 9.1 or 9.2")]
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
        let whole = text.parse().ok().filter(|&number| number <= Self::STRONGEST.number());
        let named = || Self::all().find(|level| level.to_string() == text);
        whole.and_then(Self::new).or_else(named).ok_or(NoSuchLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        NAMES[usize::from(self.0)].0.fmt(formatter)
    }
}

/// How a game is searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Style {
    /// The linear terms alone and careful pruning, by which the lower levels were measured.
    Linear,
    /// The network and careful pruning, for advice and proofs.
    Careful,
    /// The network, and the pruning that wins most games.
    #[default]
    Bold,
}

/// How one level of one game plays. The default is full strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Skill {
    rating: u16,
    pub(super) style: Style,
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    pub(super) noise: i32,
    /// The share of moves that look only one ply ahead. The next two fields apply to those.
    pub(super) haste: f32,
    pub(super) blindness: f32,
    /// In gomoku, how many points it looks at.
    pub(super) glance: Option<usize>,
    pub(super) resigns: bool,
}

impl Skill {
    /// Changes one figure, to try out a level.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        fn within<T: FromStr + PartialOrd>(text: &str, range: impl RangeBounds<T>) -> Option<T> {
            text.parse().ok().filter(|number| range.contains(number))
        }
        let changed = match name {
            "depth" => within(value, 1..).map(|depth| self.depth = Some(depth)),
            "nodes" => within(value, 1..).map(|nodes| self.nodes = Some(nodes)),
            "noise" => within(value, 0..).map(|noise| self.noise = noise),
            "haste" => within(value, 0.0..=1.0).map(|haste| self.haste = haste),
            "blindness" => within(value, 0.0..=1.0).map(|blindness| self.blindness = blindness),
            "glance" => within(value, 1..).map(|count| self.glance = Some(count)),
            _ => {
                return Err(
                    "a level has depth, nodes, noise, haste, blindness and glance".to_owned()
                );
            }
        };
        changed.ok_or_else(|| format!("{name} cannot be {value:?}"))
    }
}
