//! Who plays each side.

use super::OpenGame;
use crate::engine::{EngineSpec, Level, Opponent};
use crate::library::{Aid, SEAT_TAGS};
use crate::record::Record;
use crate::rules::{GameKind, Side};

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
    pub(super) fn of(record: &Record, side: Side, engines: &[EngineSpec]) -> Self {
        let tag = record.tag(SEAT_TAGS[side]).unwrap_or("person");
        match (tag, tag.parse().ok().and_then(Level::new)) {
            ("person", _) => Self::Person,
            ("remote", _) => Self::Remote,
            (_, Some(level)) => Self::Computer(Opponent::Level(level)),
            _ => {
                let name = tag.strip_prefix("engine:").unwrap_or(tag);
                Self::engine(name, record.setup().variant.game(), engines)
            }
        }
    }

    pub(crate) fn engine(name: &str, kind: GameKind, engines: &[EngineSpec]) -> Self {
        match engines.iter().find(|spec| spec.game == kind && spec.name == name) {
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

impl OpenGame {
    pub(crate) fn is_person(&self, side: Side) -> bool {
        self.is_study() || self.seats[side] == Seat::Person
    }

    /// Whether a person has, or had, a program for an opponent.
    pub(super) fn is_against_computer(&self) -> bool {
        let seats = &self.seats.0;
        seats.contains(&Seat::Person) && seats.iter().any(|seat| seat.program_name().is_some())
    }

    pub(crate) fn people(&self) -> usize {
        Side::ALL.iter().filter(|&&side| self.is_person(side)).count()
    }

    /// The side whose pieces the pointer picks up while it is `turn`'s move.
    pub(crate) fn hand(&self, turn: Side) -> Option<Side> {
        [turn, !turn].into_iter().find(|&side| self.is_person(side))
    }

    /// The record names both players if the engine had begun.
    pub(super) fn substitute(&mut self, side: Side, level: Level) {
        self.stop_looking();
        let Some(old) = self.seats[side].program_name() else { return };
        let seat = Seat::Computer(Opponent::Level(level));
        let mut name = seat.program_name().unwrap_or_default();
        let tag = Record::PLAYERS[self.record.listed_as(self.record.cursor(), side) as usize];
        if self.present().authors().contains(&side) {
            name = format!("{} / {name}", self.record.tag(tag).unwrap_or(&old));
            Aid::Substitute.add_to(&mut self.record);
        }
        self.record.set_tag(tag, &name);
        self.seats[side] = seat;
        self.hold(false);
    }

    /// Notes who plays each side, and names those who have no name yet.
    pub(super) fn write_players(&self, record: &mut Record, own_name: &str) {
        for &side in Side::ALL {
            let listed = record.listed_as(record.cursor(), side);
            let name_tag = Record::PLAYERS[listed as usize];
            if !self.is_study() {
                record.set_tag(SEAT_TAGS[listed], &self.seats[side].tag());
            }
            let name = match &self.seats[side] {
                Seat::Person if self.seats[!side] == Seat::Person => String::new(),
                Seat::Person => own_name.trim().to_owned(),
                other => other.program_name().unwrap_or_default(),
            };
            if record.tag(name_tag).is_none() {
                record.set_tag(name_tag, &name);
            }
        }
    }
}
