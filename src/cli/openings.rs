//! `sanqi openings`: makes balanced openings for matches.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::BoardOptions;
use super::{Failure, print};
use crate::engine::matches::{Generator, Opening};
use crate::folders::decode_text;
use crate::rules::Setup;

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 100)]
    count: usize,
    /// Begin with the openings in this file
    #[arg(long, value_name = "FILE")]
    extend: Option<PathBuf>,
    /// The size of the search that judges the balance
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    nodes: u64,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let setup = options.board.setup()?;
    let given = options.extend.as_deref().map(|path| read_openings(path, &setup)).transpose()?;
    let given = given.unwrap_or_default();
    let mut generator = Generator::new(&setup, options.nodes, options.seed)?;
    given.iter().for_each(|opening| generator.avoid(opening));
    given.into_iter().chain(generator).take(options.count).try_for_each(print)
}

pub(super) fn read_openings(path: &Path, setup: &Setup) -> Result<Vec<Opening>, Failure> {
    let openings = (std::fs::read(path).map_err(|error| error.to_string()))
        .and_then(|bytes| Opening::read_all(&decode_text(&bytes), setup));
    openings
        .map_err(|cause| format!("cannot use the openings in {}: {cause}", path.display()).into())
}
