//! `sanqi book`: makes one of the shipped opening books.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::arguments::BoardOptions;
use super::openings::read_openings;
use super::{Failure, print};
use crate::engine::book::{Effort, make};
use crate::engine::matches::Opening;
use crate::rules::Start;

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// Openings that people play, as moves, one a line
    #[arg(long, value_name = "FILE")]
    lines: PathBuf,
    /// How many positions the book holds at most
    #[arg(long, value_name = "N", default_value_t = 500)]
    positions: usize,
    /// The length of its longest lines
    #[arg(long, value_name = "N", default_value_t = 16)]
    plies: usize,
    /// The size of the search for each move
    #[arg(long, value_name = "N", default_value_t = 25_000, value_parser = value_parser!(u32).range(1..))]
    nodes: u32,
    /// How many points below the best a move may be
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(i32).range(1..))]
    margin: i32,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let &Options { positions, plies, nodes, margin, .. } = options;
    let setup = options.board.setup()?;
    if setup.size.is_some() {
        return Err("books are made for the usual board only".into());
    }
    let openings = read_openings(&options.lines, &setup)?;
    if openings.iter().any(|opening| opening.setup.start != Start::Usual) {
        return Err("a book's lines begin at the usual start, not at a FEN".into());
    }
    let played: Vec<_> = openings.into_iter().map(|Opening { game, .. }| game).collect();
    let effort = Effort { positions, plies, nodes: nodes.into(), margin };
    print(
        "# Made by scripts/books. The moves to a position: the moves there, with their weights.",
    )?;
    make(setup.variant, &played, &effort).into_iter().try_for_each(print)
}
