//! Who plays each side.

use bevy::prelude::*;

use crate::app::settings::Settings;
use crate::engine::Opponent;
use crate::library::SEAT_TAGS;
use crate::record::Record;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seat {
    Person,
    Computer(Opponent),
    /// Somebody on another machine.
    Remote,
}

impl Seat {
    /// An engine that has since been removed gives its seat to the built-in one.
    pub(super) fn of(record: &Record, side: Side, settings: &Settings) -> Self {
        let Some(tag) = record.tag(SEAT_TAGS[side]).filter(|&tag| tag != "person") else {
            return Self::Person;
        };
        if tag == "remote" {
            return Self::Remote;
        }
        let mut strength = settings.new_game.computer.clone();
        strength.engine = tag.strip_prefix("engine:").map(str::to_owned);
        strength.level = tag.parse().unwrap_or(strength.level);
        Self::Computer(settings.opponent(&strength, record.setup().variant.game()))
    }

    pub(crate) fn tag(&self) -> String {
        match self {
            Self::Remote => "remote".to_owned(),
            Self::Person => "person".to_owned(),
            Self::Computer(Opponent::Level(level)) => level.number().to_string(),
            Self::Computer(Opponent::External(spec)) => format!("engine:{}", spec.name),
        }
    }
}

#[derive(Resource, Debug)]
pub(crate) struct Seats {
    /// By the colours that they hold in the position on the board.
    pub(crate) players: BySide<Seat>,
    /// Computers and clocks wait, so that earlier positions can be looked at.
    pub(crate) paused: bool,
    /// The game is being looked at, not played: the person moves both sides, no clock runs, and
    /// a new move starts a variation.
    pub(crate) studying: bool,
    /// The end of the main line has been undone, so a result there does not count.
    pub(super) taken_back: bool,
}

impl Seats {
    /// For a game that is being played.
    pub(crate) const fn of(players: BySide<Seat>) -> Self {
        Self { players, paused: false, studying: false, taken_back: false }
    }

    pub(crate) fn is_person(&self, side: Side) -> bool {
        self.studying || self.players[side] == Seat::Person
    }

    /// Whether a network game is being played or watched, not studied.
    pub(crate) fn is_remote(&self) -> bool {
        !self.studying && self.players.0.contains(&Seat::Remote)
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
                Seat::Remote => String::new(),
                Seat::Person => settings.name.trim().to_owned(),
                Seat::Computer(Opponent::Level(level)) => format!("Sanqi {}", level.number()),
                Seat::Computer(Opponent::External(spec)) => spec.name.clone(),
            };
            if record.tag(name_tag).is_none() {
                record.set_tag(name_tag, &name);
            }
        }
    }
}
