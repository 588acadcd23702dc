//! Writes the open game to a file, or as text for the clipboard.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::{Errands, Picking, alert, errand};
use crate::app::Places;
use crate::app::language::Language;
use crate::app::notices::Notices;
use crate::app::play::Viewpoint;
use crate::app::settings::Settings;
use crate::app::theme::Art;
use crate::library::{SEAT_TAGS, forget_id};
use crate::pictures::{self, PictureFormat, Style};
use crate::record::Record;
use crate::record::formats::{Describe, Format, Loss, WriteError, Writer};
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::{Game, GameKind, Notation, Sketch};
use crate::storage::{self, Purpose};
use crate::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    Text(Format, Notation),
    Picture(PictureFormat),
}

impl Export {
    /// What a game can be saved as. The first is the one that other programs know best.
    pub(crate) fn all(kind: GameKind, notation: Notation) -> Vec<Self> {
        let formats: &[Format] = match kind {
            GameKind::Chess => &[Format::Pgn, Format::Native, Format::Positions],
            GameKind::Xiangqi => &[Format::Pgn, Format::Native, Format::DhtmlXq, Format::Positions],
            GameKind::Gomoku => &[Format::Sgf, Format::Native, Format::Psq, Format::MoveString],
        };
        let texts = formats.iter().map(|&format| Self::Text(format, notation));
        texts.chain(PictureFormat::ALL.iter().copied().map(Self::Picture)).collect()
    }

    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Text(format, _) => format.key(),
            Self::Picture(format) => format.key(),
        }
    }

    /// Asks where `record` is to go, and writes it there.
    pub(crate) fn ask_and_save(self, world: &mut World, record: Record) {
        let name = format!("{}.{}", file_stem(&record), self.ending());
        Picking::to_save(name, move |world, path| self.save(world, record.clone(), path))
            .start(world);
    }

    fn save(self, world: &mut World, record: Record, path: PathBuf) {
        let (settings, kind) = (world.resource::<Settings>(), record.setup().variant.game());
        let notation = world.resource::<Language>().notation(settings, kind);
        // An ending that was typed says more than the choice before it.
        let is_typed = |export: &Self| {
            path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(export.ending()))
        };
        let export =
            std::iter::once(self).chain(Self::all(kind, notation)).find(is_typed).unwrap_or(self);
        let theme = world.resource::<Art>().loaded(settings.theme(kind)).cloned();
        let style = Style {
            bottom: world
                .get_resource::<Viewpoint>()
                .map(|viewpoint| viewpoint.0)
                .unwrap_or_default(),
            coordinates: settings.coordinates.then_some(notation),
            stone_numbers: settings.stone_numbers,
            size: Style::USUAL_SIZE,
        };
        let file = path.to_string_lossy().into_owned();
        let writing = Arc::clone(&world.resource::<Errands>().writing);
        let purpose = Purpose::Named { home: world.resource::<Places>().home.clone() };
        let write = move || {
            let _writing = writing;
            export.write(record, theme, style, &path, purpose)
        };
        let saving = world.resource::<Language>().text("saving");
        world.resource_mut::<Notices>().toast(saving);
        errand(world, write, move |world, written| {
            let file = ("file", file.into());
            world.resource_mut::<Notices>().toast = None;
            match written {
                Err(cause) => alert(world, |text| {
                    text.format("cannot-save", &[file, ("cause", cause.describe(text).into())])
                }),
                Ok(losses) if losses.is_empty() => {
                    let saved = world.resource::<Language>().format("saved", &[file]);
                    world.resource_mut::<Notices>().toast(saved);
                }
                Ok(losses) => alert(world, |text| {
                    text.format(
                        "saved-with-losses",
                        &[file, ("lost", losses.describe(text).into())],
                    )
                }),
            }
        });
    }

    fn write(
        self,
        record: Record,
        theme: Option<Arc<Theme>>,
        style: Style,
        path: &Path,
        purpose: Purpose,
    ) -> Result<BTreeSet<Loss>, Box<dyn Describe + Send>> {
        fn boxed(error: impl Describe + Send + 'static) -> Box<dyn Describe + Send> {
            Box::new(error)
        }
        let (text, losses) = match self {
            Self::Picture(format) => {
                let theme = theme.ok_or(io::Error::from(io::ErrorKind::ResourceBusy));
                let draw = |theme: Arc<Theme>| {
                    pictures::export(&record, record.cursor(), &theme, style, format, path, purpose)
                };
                return theme.and_then(draw).map(|()| BTreeSet::new()).map_err(boxed);
            }
            Self::Text(Format::Positions, notation) => {
                let mut position = Record::new(record.setup().clone());
                record.moves_to(record.cursor()).into_iter().for_each(|mv| position.explore(mv));
                // All but the position is left out on purpose.
                (text_of(position, Format::Positions, notation).map_err(boxed)?.0, BTreeSet::new())
            }
            Self::Text(format, notation) => text_of(record, format, notation).map_err(boxed)?,
        };
        storage::write(path, purpose, text.as_bytes()).map_err(boxed)?;
        Ok(losses)
    }
}

fn text_of(
    mut record: Record,
    format: Format,
    notation: Notation,
) -> Result<(String, BTreeSet<Loss>), WriteError> {
    forget_id(&mut record);
    if format != Format::Native {
        SEAT_TAGS.0.iter().for_each(|tag| record.set_tag(tag, ""));
    }
    let mut writer = Writer::new(format, notation);
    let text = writer.game(&record)? + writer.end();
    Ok((text, writer.losses))
}

/// The whole game in its best-known format, and what that could not hold.
pub(crate) fn game_text(
    record: Record,
    notation: Notation,
) -> Result<(String, BTreeSet<Loss>), WriteError> {
    let format = Format::usual_for(record.setup().variant.game());
    text_of(record, format, notation)
}

/// A FEN; or for stones the moves so far, or if they were set up, an SGF of the position.
pub(crate) fn position_text(game: &(dyn Game + 'static)) -> String {
    game.fen().unwrap_or_else(|| {
        let usual =
            game.geometry().files == USUAL_SIZE && game.pieces().count() == game.history().len();
        if usual && !game.history().is_empty() {
            return game.history().iter().map(|&mv| game.geometry().write(mv)).collect();
        }
        let position = Record::new(Sketch::of(game).setup());
        text_of(position, Format::Sgf, Notation::Coordinates)
            .map(|(text, _)| text)
            .unwrap_or_default()
    })
}

/// The players and the date, in characters that every file system takes.
fn file_stem(record: &Record) -> String {
    let tags = Record::PLAYERS.into_iter().chain(["Date"]).filter_map(|tag| record.tag(tag));
    let words = tags.flat_map(|value| value.split(|letter: char| !letter.is_alphanumeric()));
    let words: Vec<&str> = [record.setup().variant.game().key()]
        .into_iter()
        .chain(words)
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-").chars().take(60).collect()
}
