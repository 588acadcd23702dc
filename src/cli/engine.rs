//! `sanqi engine`: the built-in engine, for other people's programs.

use clap::Args;

use super::Failure;
use crate::engine::{Level, serve};
use crate::rules::GameKind;

#[derive(Args)]
pub(super) struct Options {
    game: GameKind,
    /// The strength, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = Level::STRONGEST)]
    level: Level,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    serve(options.game, options.level);
    Ok(())
}
