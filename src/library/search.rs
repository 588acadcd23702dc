//! Finding games. A search gives all its rows, and a list then asks for the page that it shows.

use rusqlite::params_from_iter;
use rusqlite::types::Value;
use unicode_normalization::UnicodeNormalization;

use super::{Library, LibraryError, PartialDate, Row, Score};
use crate::keyed::keyed_enum;
use crate::record::Verdict;
use crate::rules::GameKind;
use crate::rules::text::narrow;

/// More words than this narrow nothing down, and SQLite bounds a query's depth.
const MOST_WORDS: usize = 32;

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
    pub(crate) result: Option<ResultFilter>,
    pub(crate) origin: Option<Origin>,
    /// The games that count in the results against this built-in level.
    pub(crate) level: Option<u8>,
    /// Both ends count. With either, games without a date do not match.
    pub(crate) from: Option<PartialDate>,
    pub(crate) to: Option<PartialDate>,
    pub(crate) order: Order,
}

/// Text without its case, accents and full-width forms.
pub(super) fn fold(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{300}'..='\u{36f}' => None,
        // Unicode does not take these apart.
        'đ' | 'ð' => Some('d'),
        'ı' => Some('i'),
        'ł' => Some('l'),
        'ø' => Some('o'),
        _ if letter.is_control() => Some(' '),
        _ => Some(letter),
    };
    narrow(text).chars().flat_map(char::to_lowercase).nfd().filter_map(plain).nfc().collect()
}

impl Filter {
    pub(super) fn query(&self) -> (String, Vec<Value>) {
        let (conditions, values): (Vec<_>, Vec<_>) = self.conditions().into_iter().unzip();
        let conditions: String = conditions.iter().flat_map(|text| [" AND ", text]).collect();
        let (index, order) = match self.order {
            Order::Date => ("by_day", "day DESC, batch DESC, row"),
            Order::Added => ("by_batch", "batch DESC, row"),
        };
        let matches = format!("INDEXED BY {index} WHERE deleted IS NULL{conditions}");
        (format!("SELECT row FROM games {matches} ORDER BY {order}"), values)
    }

    /// Each with one parameter, so that no text of the user's is ever SQL.
    fn conditions(&self) -> Vec<(&'static str, Value)> {
        let key = |key: &str| Value::Text(key.to_owned());
        let result = self.result.map(|result| match result {
            ResultFilter::Stated(verdict) => ("result = ?", key(verdict.key())),
            ResultFilter::Own(score) => ("played AND score = ?", key(score.key())),
        });
        let earliest = self.from.map(|day| day.0).or(self.to.map(|_| 1));
        let text = fold(&self.text);
        let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
        let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
        [
            self.game.map(|game| ("game = ?", key(game.key()))),
            self.origin.map(|origin| ("played = ?", (origin == Origin::Played).into())),
            self.level.map(|level| ("played AND NOT set_up AND level = ?", level.into())),
            result,
            earliest.map(|day| ("day >= ?", day.into())),
            self.to.map(|day| ("day <= ?", day.end().into())),
        ]
        .into_iter()
        .flatten()
        .chain(words.map(|word| ("instr(words, ?)", key(word))))
        .collect()
    }
}

impl Library {
    pub(crate) fn search(&self, filter: &Filter) -> Result<Vec<Row>, LibraryError> {
        let (query, values) = filter.query();
        let mut query = self.connection.prepare_cached(&query)?;
        let rows = query.query_map(params_from_iter(values), |found| found.get(0).map(Row))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub(crate) fn count(&self) -> Result<u32, LibraryError> {
        let query = "SELECT count(*) FROM games WHERE deleted IS NULL";
        Ok(self.connection.query_row(query, [], |found| found.get(0))?)
    }
}
