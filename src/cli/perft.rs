//! `sanqi perft`: counts move sequences, to check a move generator against another.

use clap::Args;

use super::arguments::PositionOptions;
use super::{Failure, print};
use crate::rules::GameKind;

#[derive(Args)]
pub(super) struct Options {
    game: GameKind,
    /// The length of the sequences, in plies
    #[arg(value_parser = clap::value_parser!(u32).range(0..=64))]
    depth: u32,
    /// First list the count after each move
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    position: PositionOptions,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let mut game = options.position.game(options.game)?;
    if !options.divide || options.depth == 0 {
        return print(game.perft(options.depth));
    }
    let mut total = 0;
    for choice in game.moves() {
        game.play_unchecked(choice.mv);
        let nodes = game.perft(options.depth - 1);
        game.undo();
        print(format_args!("{}: {nodes}", game.geometry().write(choice.mv)))?;
        total += nodes;
    }
    print(total)
}
