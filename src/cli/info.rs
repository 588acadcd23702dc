//! `sanqi info`: what a game file holds.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::Failure;
use super::game_file::{Reading, for_each_game};
use crate::excerpt::one_line;
use crate::record::formats::Loaded;
use crate::record::{Notes, Record};

#[derive(Args)]
pub(super) struct Options {
    /// Its format is recognised from its content
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Default, Serialize)]
struct Summary<'a> {
    game: Option<&'static str>,
    rule: Option<&'static str>,
    size: Option<u8>,
    players: [Option<&'a str>; 2],
    moves: Vec<String>,
    final_fen: Option<String>,
    result: &'static str,
    nodes: usize,
    comments: usize,
    error: Option<String>,
    warnings: Vec<String>,
}

fn summary(loaded: &Loaded) -> Result<Summary<'_>, Failure> {
    let diagnostics = Summary {
        result: "*",
        error: loaded.error.as_ref().map(ToString::to_string),
        warnings: loaded.warnings.iter().map(ToString::to_string).collect(),
        ..Summary::default()
    };
    let Some(record) = &loaded.record else { return Ok(diagnostics) };
    let game = record.final_position()?;
    Ok(Summary {
        game: Some(game.kind().key()),
        rule: Some(game.variant().key()),
        size: game.kind().sizes().map(|_| game.geometry().files),
        players: Record::PLAYERS.map(|tag| record.tag(tag)),
        moves: record.main_line().map(|mv| game.geometry().write(mv)).collect(),
        final_fen: game.fen(),
        result: record.verdict.key(),
        nodes: record.move_count(),
        comments: record.all_notes().map(Notes::comment_count).sum(),
        ..diagnostics
    })
}

fn line(loaded: &Loaded) -> String {
    let Some(record) = loaded.record.as_ref().filter(|_| loaded.error.is_none()) else {
        return "cannot be read".to_owned();
    };
    let [first, second] = Record::PLAYERS.map(|tag| one_line(record.tag(tag).unwrap_or("?")));
    let (game, plies) = (record.setup().variant.game().key(), record.main_line().count());
    let variations = match record.move_count() - plies {
        0 => String::new(),
        more => format!(", {more} more in variations"),
    };
    format!("{game}, {first} - {second}, {}, {plies} plies{variations}", record.verdict.key())
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut has_begun = false;
    let read = for_each_game(&options.file, options.reading, |number, loaded| {
        if options.json {
            out.write_all(if std::mem::replace(&mut has_begun, true) {
                b","
            } else {
                b"{\"games\":["
            })?;
            out.write_all(&serde_json::to_vec(&summary(loaded)?)?)?;
        } else {
            writeln!(out, "{number}. {}", line(loaded))?;
        }
        Ok(())
    });
    if has_begun {
        writeln!(out, "]}}")?;
    }
    out.flush()?;
    read
}
