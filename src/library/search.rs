//! Finding games. A search gives all its rows, and a list then asks for the page that it shows.

use std::sync::Arc;

use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::fold::words;
use super::{Library, LibraryError, PartialDate, Row, Score, Target};
use crate::keyed::keyed_enum;
use crate::record::Verdict;
use crate::rules::{GameKind, Side, Variant};

keyed_enum! {
    /// The latest comes first, and the games of one file keep their order.
    #[derive(Default)]
    Order {
        #[default]
        Date,
        Added,
    }
}

keyed_enum! {
    Origin {
        Played,
        Imported,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultFilter {
    Stated(Verdict),
    /// For the person at this computer.
    Own(Score),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// Each of its words must be part of a player's name or of the event.
    pub(crate) text: String,
    pub(crate) game: Option<GameKind>,
    pub(crate) variant: Option<Variant>,
    /// The main line must reach it.
    pub(crate) position: Option<Arc<Target>>,
    /// Each of its words must be part of one player's name.
    pub(crate) player: String,
    /// That player's.
    pub(crate) side: Option<Side>,
    /// Of both players.
    pub(crate) min_rating: Option<u16>,
    pub(crate) result: Option<ResultFilter>,
    pub(crate) origin: Option<Origin>,
    /// The games that count in the results against this built-in level.
    pub(crate) level: Option<u8>,
    /// Both ends count. With either, games without a date do not match.
    pub(crate) from: Option<PartialDate>,
    pub(crate) to: Option<PartialDate>,
    pub(crate) order: Order,
}

/// SQL, and the values of its parameters. No text of the user's is ever SQL.
type Clause = (String, Vec<Value>);

impl Filter {
    pub(super) fn query(&self) -> Clause {
        let (index, order) = match self.order {
            Order::Date => ("by_day", "day DESC, batch DESC, row"),
            Order::Added => ("by_batch", "batch DESC, row"),
        };
        let columns = if self.position.is_some() { "row, moves" } else { "row" };
        let join = if self.on_lines().is_empty() { "" } else { "CROSS JOIN lines USING (row)" };
        let (conditions, values) = self.conditions();
        (
            format!(
                "SELECT {columns} FROM games INDEXED BY {index} {join} WHERE {conditions} ORDER BY {order}"
            ),
            values,
        )
    }

    /// All but the position itself, which only a replay finds.
    pub(super) fn conditions(&self) -> Clause {
        let start = ("deleted IS NULL".to_owned(), Vec::new());
        let all = self.on_games().into_iter().chain(self.on_lines());
        all.fold(start, |(text, values), (more, its_values)| {
            (format!("{text} AND {more}"), [values, its_values].concat())
        })
    }

    fn on_games(&self) -> Vec<Clause> {
        let key = |key: &str| Value::Text(key.to_owned());
        let result = self.result.map(|result| match result {
            ResultFilter::Stated(verdict) => ("result = ?", key(verdict.key())),
            ResultFilter::Own(score) => ("played AND score = ?", key(score.key())),
        });
        let earliest = self.from.map(|day| day.0).or(self.to.map(|_| 1));
        [
            self.game.map(|game| ("game = ?", key(game.key()))),
            self.position.as_ref().map(|position| ("game = ?", key(position.kind.key()))),
            self.variant.map(|variant| ("rule = ?", key(variant.key()))),
            self.origin.map(|origin| ("played = ?", (origin == Origin::Played).into())),
            self.level.map(|level| ("played AND NOT set_up AND level = ?", level.into())),
            result,
            earliest.map(|day| ("day >= ?", day.into())),
            self.to.map(|day| ("day <= ?", day.end().into())),
        ]
        .into_iter()
        .flatten()
        .chain(words(&self.text).into_iter().map(|word| ("instr(words, ?)", word.into())))
        .map(|(text, value)| (text.to_owned(), vec![value]))
        .collect()
    }

    fn on_lines(&self) -> Vec<Clause> {
        let words: Vec<Value> = words(&self.player).into_iter().map(Value::from).collect();
        let sides = Side::ALL.iter().filter(|&&side| self.side.is_none_or(|only| only == side));
        let is_named = |side: &Side| {
            vec![format!("instr({}_words, ?)", side.key()); words.len()].join(" AND ")
        };
        let names: Vec<String> = sides.map(is_named).collect();
        let one = |text: &str, value: Value| (text.to_owned(), vec![value]);
        [
            self.position.as_ref().map(|position| one("files = ?", position.geometry.files.into())),
            self.min_rating.map(|least| one("min(first_rating, second_rating) >= ?", least.into())),
            (!words.is_empty())
                .then(|| (format!("({})", names.join(" OR ")), vec![words; names.len()].concat())),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Library {
    pub(crate) fn search(&self, filter: &Filter) -> Result<Vec<Row>, LibraryError> {
        let (query, values) = filter.query();
        let mut query = self.connection.prepare_cached(&query)?;
        let (mut all, mut rows) = (query.query(params_from_iter(values))?, Vec::new());
        while let Some(found) = all.next()? {
            let line = || found.get_ref(1).ok()?.as_blob().ok();
            if filter
                .position
                .as_ref()
                .is_none_or(|target| line().and_then(|line| target.find(line)).is_some())
            {
                rows.push(Row(found.get(0)?));
            }
        }
        Ok(rows)
    }

    pub(crate) fn count(&self) -> Result<u32, LibraryError> {
        let query = "SELECT count(*) FROM games WHERE deleted IS NULL";
        Ok(self.connection.query_row(query, [], |found| found.get(0))?)
    }
}
