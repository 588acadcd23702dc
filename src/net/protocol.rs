//! The messages of the protocol. Each is one JSON object in one encrypted frame.

use std::ops::{Index, IndexMut, Not};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Terms;
use crate::keyed::keyed_enum;

/// Told in the clear before anything else. Both ends must have the same, so raising it would cut
/// off every earlier release. An unknown message or deed ends the connection too, and an unknown
/// key is ignored: use anything new only if the other end has named it in `Hello` or `Welcome`.
pub(super) const VERSION: u16 = 1;
/// The addition of clocks with a second period or byo-yomi.
pub(super) const PERIODS: &str = "periods";

/// One of the two players, whichever colour they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Person {
    Host,
    Guest,
}

impl Not for Person {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ByPerson<T> {
    pub(super) host: T,
    pub(super) guest: T,
}

impl<T> Index<Person> for ByPerson<T> {
    type Output = T;

    fn index(&self, person: Person) -> &T {
        match person {
            Person::Host => &self.host,
            Person::Guest => &self.guest,
        }
    }
}

impl<T> IndexMut<Person> for ByPerson<T> {
    fn index_mut(&mut self, person: Person) -> &mut T {
        match person {
            Person::Host => &mut self.host,
            Person::Guest => &mut self.guest,
        }
    }
}

keyed_enum! {
    /// What needs the other player's consent.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    Offer {
        Draw,
        Takeback,
        Rematch,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LogAction {
    /// The host gives the seat to the guest of this name.
    Seat(String),
    /// A move in coordinates, or a decision in a tournament opening.
    Play(String),
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    Claim,
    Resign,
    /// The time of the player to move has run out.
    Flag,
}

/// A time on the wire, which is small enough for any sum of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Millis(pub(super) u32);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0.into())
    }
}

/// A line of the host's log, or one that the guest proposes for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) by: Person,
    pub(super) deed: LogAction,
    /// How many entries the doer had seen.
    pub(super) seen: usize,
    /// How long the player to move had thought since the last play.
    pub(super) spent: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChatLine {
    /// `None` for a spectator.
    pub(crate) by: Option<Person>,
    pub(crate) name: String,
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Message {
    // From a guest or a spectator. `have` counts the entries that it holds.
    Hello {
        name: String,
        watch: bool,
        have: usize,
        /// The additions to version 1 that it understands.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        knows: Vec<String>,
    },
    Propose(Entry),
    Say {
        text: String,
    },

    // From the host.
    Welcome {
        terms: Box<Terms>,
    },
    Entry(Entry),
    /// Follows the last entry of a catching up, and any change in who is there.
    Status {
        together: bool,
        watchers: usize,
        spent: Millis,
    },
    Chat(ChatLine),
    /// The last `Say` came too soon, and was not passed on.
    Hush,

    // From either.
    Beat {
        have: usize,
    },
    Bye {
        reason: String,
    },
}
