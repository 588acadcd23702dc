//! Dates as game files give them: in many spellings, and often only in part.

use std::fmt;

use crate::record::Date;
use crate::rules::text::narrow;

/// A year, a month or a day, as the digits of `20240131` with zeros for what is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PartialDate(pub(super) u32);

impl PartialDate {
    /// As [`PartialDate::typed`], but of any other text it keeps what is certain, such as the year.
    pub(crate) fn read(text: &str) -> Option<Self> {
        Self::typed(text).or_else(|| Self::within(text))
    }

    fn within(text: &str) -> Option<Self> {
        let text = narrow(text);
        let mut parts: Vec<&str> = text
            .split(|letter: char| !letter.is_ascii_digit() && letter != '?')
            .filter(|part| !part.is_empty())
            .collect();
        if let Some(&digits) = parts.first().filter(|digits| digits.len() == 8) {
            parts = vec![&digits[..4], &digits[4..6], &digits[6..]];
        }
        let at = parts.iter().position(|part| part.len() == 4)?;
        let year: u32 = parts[at].parse().ok().filter(|&year| year > 0)?;
        let part = |index: usize, most: u32| {
            parts.get(index)?.parse().ok().filter(|number| at == 0 && (1..=most).contains(number))
        };
        let month_and_day = part(1, 12).map_or(0, |month| month * 100 + part(2, 31).unwrap_or(0));
        Some(Self(year * 10_000 + month_and_day))
    }

    /// `None` unless all of the text is a date that leaves no doubt.
    pub(crate) fn typed(text: &str) -> Option<Self> {
        let Date { year, month, day } = Date::read(text).ok()?;
        Some(Self(u32::from(year) * 10_000 + u32::from(month) * 100 + u32::from(day)))
    }

    fn parts(self) -> [u32; 3] {
        [self.0 / 10_000, self.0 / 100 % 100, self.0 % 100]
    }

    /// A number that no day of this year, month or day exceeds.
    pub(super) fn end(self) -> u32 {
        match self.parts() {
            [_, 0, _] => self.0 + 1231,
            [_, _, 0] => self.0 + 31,
            _ => self.0,
        }
    }
}

impl fmt::Display for PartialDate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.parts() {
            [year, 0, _] => write!(formatter, "{year:04}"),
            [year, month, 0] => write!(formatter, "{year:04}-{month:02}"),
            [year, month, day] => write!(formatter, "{year:04}-{month:02}-{day:02}"),
        }
    }
}
