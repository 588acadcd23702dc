//! Who plays each side.

use bevy::prelude::*;

use super::present::Bookmark;
use crate::app::settings::Settings;
use crate::engine::{EngineSpec, Level, Opponent};
use crate::library::SEAT_TAGS;
use crate::record::Record;
use crate::rules::{BySide, GameKind, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seat {
    Person,
    Computer(Opponent),
    /// An engine of this name, which has been removed from the settings.
    Missing(String),
    /// Somebody on another machine.
    Remote,
}

impl Seat {
    pub(super) fn of(record: &Record, side: Side, settings: &Settings) -> Self {
        let tag = record.tag(SEAT_TAGS[side]).unwrap_or("person");
        match (tag, tag.parse().ok().and_then(Level::new)) {
            ("person", _) => Self::Person,
            ("remote", _) => Self::Remote,
            (_, Some(level)) => Self::Computer(Opponent::Level(level)),
            _ => {
                let name = tag.strip_prefix("engine:").unwrap_or(tag);
                Self::engine(name, record.setup().variant.game(), settings)
            }
        }
    }

    pub(super) fn engine(name: &str, kind: GameKind, settings: &Settings) -> Self {
        match settings.engine(name, kind) {
            Some(spec) => Self::Computer(Opponent::External(spec.clone())),
            None => Self::Missing(name.to_owned()),
        }
    }

    /// What a record calls the program that sits here.
    pub(crate) fn program_name(&self) -> Option<String> {
        match self {
            Self::Person | Self::Remote => None,
            Self::Computer(Opponent::Level(level)) => Some(format!("Sanqi {level}")),
            Self::Computer(Opponent::External(EngineSpec { name, .. })) | Self::Missing(name) => {
                Some(name.clone())
            }
        }
    }

    pub(crate) fn tag(&self) -> String {
        match self {
            Self::Remote => "remote".to_owned(),
            Self::Person => "person".to_owned(),
            Self::Computer(Opponent::Level(level)) => level.number().to_string(),
            Self::Computer(Opponent::External(EngineSpec { name, .. })) | Self::Missing(name) => {
                format!("engine:{name}")
            }
        }
    }
}

#[derive(Resource)]
pub(crate) struct Seats {
    /// By the colours that they hold in the position on the board.
    pub(crate) players: BySide<Seat>,
    /// Computers and clocks wait.
    pub(crate) paused: bool,
    /// The game is being looked at, not played: the person moves both sides, no clock runs, and
    /// a new move starts a variation.
    pub(crate) studying: bool,
    pub(super) bookmark: Option<Bookmark>,
}

impl Seats {
    /// For a game that is being played.
    pub(crate) const fn of(players: BySide<Seat>) -> Self {
        Self { players, paused: false, studying: false, bookmark: None }
    }

    pub(crate) fn is_person(&self, side: Side) -> bool {
        self.studying || self.players[side] == Seat::Person
    }

    /// Whether a network game is being played or watched, not studied.
    pub(crate) fn is_remote(&self) -> bool {
        !self.studying && self.players.0.contains(&Seat::Remote)
    }

    /// Whether the board shows another position than the one at which the game in play stands.
    pub(crate) fn is_looking_back(&self) -> bool {
        self.bookmark.is_some()
    }

    /// Whether a person has, or had, a program for an opponent.
    pub(super) fn is_against_computer(&self) -> bool {
        let seats = &self.players.0;
        seats.contains(&Seat::Person) && seats.iter().any(|seat| seat.program_name().is_some())
    }

    pub(crate) fn people(&self) -> usize {
        Side::ALL.iter().filter(|&&side| self.is_person(side)).count()
    }

    /// The side whose pieces the pointer picks up while it is `turn`'s move.
    pub(crate) fn hand(&self, turn: Side) -> Option<Side> {
        [turn, !turn].into_iter().find(|&side| self.is_person(side))
    }

    /// Notes who plays each side, and names those who have no name yet.
    pub(super) fn write_tags(&self, record: &mut Record, settings: &Settings) {
        for &side in Side::ALL {
            let listed = record.listed_as(record.cursor(), side);
            let name_tag = Record::PLAYERS[listed as usize];
            if !self.studying {
                record.set_tag(SEAT_TAGS[listed], &self.players[side].tag());
            }
            let name = match &self.players[side] {
                Seat::Person if self.players[!side] == Seat::Person => String::new(),
                Seat::Person => settings.name.trim().to_owned(),
                other => other.program_name().unwrap_or_default(),
            };
            if record.tag(name_tag).is_none() {
                record.set_tag(name_tag, &name);
            }
        }
    }
}
