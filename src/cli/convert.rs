//! `sanqi convert`: writes a game file in the format that the new name's extension stands for.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Failure;
use super::game_file::{for_each_game, remark};
use crate::folders::Replacement;
use crate::record::formats::{Format, Writer};
use crate::rules::Notation;

#[derive(Clone, Copy, ValueEnum)]
enum XiangqiNotation {
    Chinese,
    Traditional,
    Wxf,
    Iccs,
}

#[derive(Args)]
pub(super) struct Options {
    /// Its format is recognised from its content
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// .ron; .pgn, .fen; .ubb for DhtmlXQ; .sgf, .psq, .txt for gomoku
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Only the game with this number, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// How xiangqi moves are written in PGN
    #[arg(long, default_value = "chinese")]
    notation: XiangqiNotation,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let extension = options.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = Format::from_key(&extension).ok_or_else(|| {
        format!(
            "{} does not end in one of .ron .pgn .fen .ubb .sgf .psq .txt",
            options.output.display()
        )
    })?;
    let notation = match options.notation {
        XiangqiNotation::Chinese => Notation::Chinese,
        XiangqiNotation::Traditional => Notation::Traditional,
        XiangqiNotation::Wxf => Notation::Wxf,
        XiangqiNotation::Iccs => Notation::Coordinates,
    };
    let unwritable =
        |error: std::io::Error| format!("cannot write {}: {error}", options.output.display());
    let mut file = Replacement::start(&options.output).map_err(unwritable)?;
    let mut writer = Writer::new(format, notation);
    let (mut written, mut left_out) = (0, 0);
    for_each_game(&options.input, |number, loaded| {
        match &loaded.record {
            _ if options.game.is_some_and(|wanted| wanted != number) => {}
            Some(record) if loaded.error.is_none() => {
                let text =
                    writer.game(record).map_err(|error| format!("game {number}: {error}"))?;
                file.write(text.as_bytes()).map_err(unwritable)?;
                written += 1;
            }
            _ => left_out += 1,
        }
        Ok(())
    })?;
    if let Some(wanted) = options.game.filter(|_| written == 0) {
        return Err(
            format!("{} has no game {wanted} that can be read", options.input.display()).into()
        );
    }
    if left_out > 0 && options.input.canonicalize().ok() == options.output.canonicalize().ok() {
        return Err(
            "the file is left as it is, because replacing it would lose its bad games".into()
        );
    }
    file.write(writer.end().as_bytes()).and_then(|()| file.finish()).map_err(unwritable)?;
    if left_out > 0 {
        remark(format_args!(
            "games written: {written}; left out because they cannot be read: {left_out}"
        ));
    }
    if !writer.losses.is_empty() {
        let losses: Vec<&str> = writer.losses.iter().map(|loss| loss.key()).collect();
        remark(format_args!(
            "left out, because a .{extension} file cannot hold them: {}",
            losses.join(", ")
        ));
    }
    Ok(())
}
