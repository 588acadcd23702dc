//! `sanqi bench`: a fixed search in each game. Its node count changes only when the search does.

use std::sync::atomic::AtomicBool;

use clap::Args;

use super::{Failure, print};
use crate::engine::{Limits, Report, Resources, Style, styled_searcher};
use crate::rules::{GameKind, Setup, Strictness, Variant};

/// The variant, the depth, and the moves that lead to the position.
const SEARCHES: [(Variant, u32, &str); 9] = [
    (Variant::Chess, 12, ""),
    (
        Variant::Chess,
        12,
        "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3 Be7 Qd2 O-O O-O-O",
    ),
    (Variant::Chess, 12, "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8 Kxd8"),
    (Variant::Wxf, 12, ""),
    (Variant::Wxf, 12, "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 h0h6 b9c7 c3c4 h7i7 h6g6 i7i8"),
    (Variant::Wxf, 12, "c3c4 b7c7 b2e2 c9e7 h0g2 c6c5 b0a2 c5c4 a0b0 a9a8"),
    (Variant::Freestyle, 14, "h8 i9 j7 g9 j10 f7"),
    (Variant::Standard, 14, "h8 h9 h6 i10 i6 i9 g9 g8"),
    (Variant::Renju, 14, "h8 h9 j10 i9 g9 i7 i8 j8"),
];

#[derive(Args)]
pub(super) struct Options {
    /// Only this game
    game: Option<GameKind>,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let mut total = Report::default();
    for &kind in GameKind::ALL.iter().filter(|&&kind| options.game.is_none_or(|only| only == kind))
    {
        let mut searcher = styled_searcher(kind, Resources::default(), Style::Bold);
        let mut sum = Report::default();
        for (variant, depth, moves) in SEARCHES.iter().filter(|search| search.0.game() == kind) {
            let mut game = Setup::usual(*variant).validate()?;
            game.play_list(moves, Strictness::FoulsAreRefused).map_err(|bad| bad.text)?;
            let limits = Limits { depth: Some(*depth), ..Limits::default() };
            searcher.forget();
            let report = searcher.search(&*game, &limits, &AtomicBool::new(false), &mut |_| {});
            for counter in [&mut sum, &mut total] {
                counter.nodes += report.nodes;
                counter.elapsed += report.elapsed;
            }
        }
        print_row(kind.key(), &sum)?;
    }
    print_row("total", &total)
}

fn print_row(name: &str, sum: &Report) -> Result<(), Failure> {
    print(format_args!("{name:8}{:>9} nodes{:>10} nps", sum.nodes, sum.nodes_per_second()))
}
