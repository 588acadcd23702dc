//! A game's date as people type it.

use std::fmt;

use super::formats::Describe;
use crate::locale::Locale;
use crate::rules::text::narrow;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// A year, a month or a day, with 0 for what is not known. Its `Display` is ISO 8601, as SGF has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    pub(crate) year: u16,
    pub(crate) month: u8,
    pub(crate) day: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateError {
    /// The day and the month could be either way round, as in `03/04/2023`.
    Ambiguous,
    NoSuchDay,
    Unreadable,
}

impl Describe for DateError {
    fn describe(&self, locale: &Locale) -> String {
        locale.text(match self {
            Self::Ambiguous => "date-ambiguous",
            Self::NoSuchDay => "date-no-such-day",
            Self::Unreadable => "date-unreadable",
        })
    }
}

impl Date {
    /// Reads `2023.03.??`, `2023/3/13`, `2023年3月13日`, `20230313`, `13.03.2023`, `3/13/2023` or
    /// `13 March 2023`. All of the text must be used, and the year must have four digits.
    pub(crate) fn read(text: &str) -> Result<Self, DateError> {
        if text.len() > 100 {
            return Err(DateError::Unreadable);
        }
        let text = narrow(text).to_lowercase();
        let is_gap = |letter: char| letter.is_whitespace() || "./-,年月日号號".contains(letter);
        let mut words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        if let [digits] = words[..]
            && digits.len() == 8
            && digits.is_ascii()
        {
            words = vec![&digits[..4], &digits[4..6], &digits[6..]];
        }
        let is_year =
            |word: &&str| word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit());
        let at = words.iter().position(is_year).filter(|&at| at == 0 || at == words.len() - 1);
        let at = at.ok_or(DateError::Unreadable)?;
        let year = words.remove(at).parse().map_err(|_| DateError::Unreadable)?;
        let (month, day) = match words[..] {
            [] => (0, 0),
            [month] => (month_of(month)?, 0),
            [month, day] if at == 0 || named_month(month).is_some() => {
                (month_of(month)?, number(day)?)
            }
            [day, month] if named_month(month).is_some() => (month_of(month)?, number(day)?),
            [one, other] => match (number(one)?, number(other)?) {
                (day @ 13.., month) | (month, day @ 13..) => (month, day),
                (one, other) if one == other => (one, other),
                _ => return Err(DateError::Ambiguous),
            },
            _ => return Err(DateError::Unreadable),
        };
        let date = Self { year, month, day };
        date.exists().then_some(date).ok_or(DateError::NoSuchDay)
    }

    fn exists(self) -> bool {
        let [month, day] = [self.month, self.day].map(|part| part.max(1).cast_signed());
        let is_day = jiff::civil::Date::new(self.year.cast_signed(), month, day).is_ok();
        is_day && self.year > 0 && (self.month > 0 || self.day == 0)
    }

    /// `2023.03.13` or `2023.??.??`, which is also what a record's `Date` tag should hold.
    pub(crate) fn in_pgn(self) -> String {
        let [month, day] = [self.month, self.day]
            .map(|part| if part == 0 { "??".to_owned() } else { format!("{part:02}") });
        format!("{:04}.{month}.{day}", self.year)
    }
}

fn named_month(word: &str) -> Option<u8> {
    (1..).zip(MONTHS).find(|(_, name)| word.len() > 2 && name.starts_with(word)).map(|it| it.0)
}

fn month_of(word: &str) -> Result<u8, DateError> {
    named_month(word).map_or_else(|| number(word), Ok)
}

fn number(word: &str) -> Result<u8, DateError> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end));
    match digits.unwrap_or(word) {
        "?" | "??" => Ok(0),
        digits if digits.len() <= 2 => digits.parse().map_err(|_| DateError::Unreadable),
        _ => Err(DateError::Unreadable),
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:04}", self.year)?;
        let mut known = [self.month, self.day].into_iter().filter(|&part| part > 0);
        known.try_for_each(|part| write!(formatter, "-{part:02}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_understood_in_any_spelling_that_leaves_no_doubt() {
        let spellings = "13.03.2023|2023/3/13|2023年3月13日|２０２３．３．１３|20230313|3/13/2023|\
            13-3-2023|13. 3. 2023|2023-03-13|13 March 2023|Mar 13th, 2023|13-Mar-2023| 2023.03.13 ";
        for text in spellings.split('|') {
            let date = Date::read(text).unwrap();
            assert_eq!([date.in_pgn(), date.to_string()], ["2023.03.13", "2023-03-13"], "{text}");
        }
        for (text, pgn, sgf) in [
            ("2023", "2023.??.??", "2023"),
            ("2023.??.??", "2023.??.??", "2023"),
            ("3/2023", "2023.03.??", "2023-03"),
            ("4.4.2023", "2023.04.04", "2023-04-04"),
        ] {
            let date = Date::read(text).unwrap();
            assert_eq!([date.in_pgn(), date.to_string()], [pgn, sgf]);
        }
    }

    #[test]
    fn any_other_says_why_not() {
        for (texts, error) in [
            ("03/04/2023|3.4.2023", DateError::Ambiguous),
            ("2023.02.29|13.13.2023|2023-13|0000", DateError::NoSuchDay),
            ("13.03.23|spring 2023||2023-03-13 10:00|1 2023 2", DateError::Unreadable),
        ] {
            texts.split('|').for_each(|text| assert_eq!(Date::read(text), Err(error), "{text}"));
        }
    }
}
