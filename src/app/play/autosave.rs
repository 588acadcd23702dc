//! Saves the game on the board after every change, and brings an unfinished one back.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use bevy::prelude::*;

use super::decide::open_game;
use super::{GameSpec, Seat, Table};
use crate::app::notices::FileFaults;
use crate::app::saver::{Saver, Trouble, set_aside};
use crate::app::settings::Settings;
use crate::app::{Launch, Places, Step};
use crate::engine::Opponent;
use crate::record::formats::{self, FileError, Format, Loaded, Writer};
use crate::record::{Record, Verdict};
use crate::rules::{BySide, Notation, Side};

/// The tags that say who plays each side: `person`, a level's number, or `engine:` and a name.
const SEAT_TAGS: BySide<&str> = BySide(["FirstSeat", "SecondSeat"]);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, restore).add_systems(Update, save.in_set(Step::Sync));
}

#[derive(Resource)]
struct Autosave {
    saver: Saver<Record>,
    /// Tells other copies of the program that this file is taken.
    _lock: Option<File>,
}

/// `Err` if another copy has it. A folder that cannot hold a lock is not taken by anybody.
fn lock(save: &Path) -> Result<Option<File>, TryLockError> {
    let Ok(file) = File::create(save.with_extension("lock")) else { return Ok(None) };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(TryLockError::WouldBlock),
        _ => Ok(Some(file)),
    }
}

fn read(path: &Path) -> Result<Record, FileError> {
    let loaded =
        formats::read(io::BufReader::new(File::open(path)?))?.next().ok_or(FileError::NoGame)??;
    match loaded {
        Loaded { error: Some(fault), .. } => Err(FileError::Damaged(fault)),
        Loaded { record, .. } => record.ok_or(FileError::NoGame),
    }
}

fn text_of(record: &Record) -> io::Result<String> {
    let mut writer = Writer::new(Format::Native, Notation::Coordinates);
    Ok(writer.game(record).map_err(io::Error::other)? + writer.end())
}

fn restore(
    places: Res<Places>,
    launch: Res<Launch>,
    settings: Res<Settings>,
    faults: Res<FileFaults>,
    mut commands: Commands,
) {
    // If it cannot be made, the first save says so.
    let _ = std::fs::create_dir_all(&places.home);
    for number in 1_u32.. {
        let name =
            if number == 1 { "autosave.ron".to_owned() } else { format!("autosave-{number}.ron") };
        let path = places.home.join(name);
        let Ok(_lock) = lock(&path) else { continue };
        match path.exists().then(|| read(&path)) {
            Some(Ok(record)) if record.verdict == Verdict::Unfinished && launch.game.is_none() => {
                open_game(&mut commands, spec_of(&record, &settings), record, true);
            }
            None | Some(Ok(_)) => {}
            // It is kept for the newer program.
            Some(Err(FileError::Newer(_))) => continue,
            Some(Err(error)) => match set_aside(&path) {
                Ok(kept_as) => faults.outbox.send(Trouble::GameDamaged.with(&kept_as, error)),
                Err(_) => continue,
            },
        }
        let saver = Saver::start(path, text_of, Trouble::GameNotSaved, faults.outbox.clone());
        return commands.insert_resource(Autosave { saver, _lock });
    }
}

/// An engine that has since been removed gives its seat to the built-in one.
fn spec_of(record: &Record, settings: &Settings) -> GameSpec {
    let seats = BySide::from_fn(|side| {
        let Some(tag) = record.tag(SEAT_TAGS[side]).filter(|&tag| tag != "person") else {
            return Seat::Person;
        };
        let mut strength = settings.new_game.computer.clone();
        strength.engine = tag.strip_prefix("engine:").map(str::to_owned);
        strength.level = tag.parse().unwrap_or(strength.level);
        Seat::Computer(settings.opponent(&strength, record.setup().variant.game()))
    });
    let bottom =
        Side::ALL.iter().copied().find(|&side| seats[side] == Seat::Person).unwrap_or_default();
    GameSpec { setup: record.setup().clone(), opening: Vec::new(), seats, bottom }
}

fn save(table: Table, autosave: If<Res<Autosave>>) {
    // Until its first move, a new game does not replace the saved one.
    if !table.record.is_changed() || table.record.move_count() == 0 {
        return;
    }
    let mut record = Record::clone(&table.record);
    record.verdict = record.outcome().into();
    record.tags.retain(|(name, _)| !SEAT_TAGS.0.contains(&name.as_str()));
    record.tags.extend(Side::ALL.iter().map(|&side| {
        let seat = match &table.seats.players[side] {
            Seat::Person => "person".to_owned(),
            Seat::Computer(Opponent::Level(level)) => level.number().to_string(),
            Seat::Computer(Opponent::External(spec)) => format!("engine:{}", spec.name),
        };
        (SEAT_TAGS[side].to_owned(), seat)
    }));
    autosave.saver.save(record);
}
