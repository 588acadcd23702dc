//! The arguments that choose among My games, and opening those for a question.

use clap::Args;

use super::{Failure, remark};
use crate::folders::Folders;
use crate::library::{Filter, Library, PartialDate};
use crate::rules::Side;

#[derive(Args)]
#[command(next_help_heading = "Filter")]
pub(super) struct FilterOptions {
    /// Words of one player's name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// That player's side
    #[arg(long, requires = "player")]
    side: Option<Side>,
    /// The first year, month or day
    #[arg(long, value_name = "DATE", value_parser = date)]
    from: Option<PartialDate>,
    /// The last one
    #[arg(long, value_name = "DATE", value_parser = date)]
    to: Option<PartialDate>,
    /// The least rating of both players
    #[arg(long, value_name = "N")]
    min_rating: Option<u16>,
    /// Words of the players' names or of the event
    #[arg(long, value_name = "WORDS")]
    text: Option<String>,
}

fn date(text: &str) -> Result<PartialDate, &'static str> {
    PartialDate::typed(text).ok_or("expected a date such as 2024, 2024-05 or 2024-05-31")
}

impl FilterOptions {
    pub(super) fn filter(&self) -> Filter {
        let &Self { side, from, to, min_rating, .. } = self;
        let [player, text] =
            [&self.player, &self.text].map(|words| words.clone().unwrap_or_default());
        Filter { player, side, from, to, min_rating, text, ..Filter::default() }
    }
}

/// With all its games indexed, so that no answer leaves one out.
pub(super) fn indexed_library() -> Result<Library, Failure> {
    let mut library = Library::open(&Folders::find().home)?;
    if let count @ 1.. = library.unindexed()? {
        remark(format_args!("indexing {count} games of an older library"));
        while library.index_some()? {}
    }
    Ok(library)
}
