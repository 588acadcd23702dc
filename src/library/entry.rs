//! A game's row: the columns beside its record, written and read.

use rusqlite::{Connection, OptionalExtension, named_params, params};

use super::aid::AID_TAG;
use super::fold::fold;
use super::identity::{fingerprint, forget_id};
use super::indexing::Index;
use super::place::PLACES_TAG;
use super::{Library, LibraryError, PartialDate, Row, Score};
use crate::record::formats::{Format, Writer};
use crate::record::{Record, Verdict};
use crate::rules::{BySide, Game, GameKind, Notation, Side, Start, Variant};

/// The tags of a game played here: `person`, `remote`, a level's number, or `engine:` and a name.
pub(crate) const SEAT_TAGS: BySide<&str> = BySide(["FirstSeat", "SecondSeat"]);
/// What only Sanqi reads. Other formats than its own go without, and it is no part of a fingerprint.
pub(crate) const PRIVATE_TAGS: [&str; 5] =
    [SEAT_TAGS.0[0], SEAT_TAGS.0[1], AID_TAG, PLACES_TAG, SERIOUS_TAG];
/// In a game that is played with no help, undo or pause.
pub(crate) const SERIOUS_TAG: &str = "SeriousGame";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    /// Empty if the record has none.
    pub(crate) name: String,
    seat: Option<String>,
}

impl Player {
    pub(crate) fn is_person(&self) -> bool {
        self.seat.as_deref() == Some("person")
    }

    pub(crate) fn level(&self) -> Option<u8> {
        self.seat.as_ref()?.parse().ok()
    }

    pub(crate) fn engine(&self) -> Option<&str> {
        self.seat.as_ref()?.strip_prefix("engine:")
    }
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) variant: Variant,
    pub(crate) players: BySide<Player>,
    pub(crate) event: String,
    pub(crate) day: Option<PartialDate>,
    pub(crate) verdict: Verdict,
    pub(crate) plies: u32,
}

impl Summary {
    pub(crate) fn of(record: &Record) -> Self {
        let text = |name: &str| record.tag(name).map(str::to_owned);
        Self {
            variant: record.setup().variant,
            players: BySide::from_fn(|side| Player {
                name: text(Record::PLAYERS[side as usize]).unwrap_or_default(),
                seat: text(SEAT_TAGS[side]),
            }),
            event: text("Event").or_else(|| text("Title")).unwrap_or_default(),
            day: ["Date", "UTCDate", "EventDate"]
                .into_iter()
                .find_map(|name| PartialDate::read(record.tag(name)?)),
            verdict: record.verdict,
            plies: record.main_line().count() as u32,
        }
    }

    /// The side of the person at this computer, unless both or neither was one.
    pub(crate) fn own_side(&self) -> Option<Side> {
        let is_person = |side: Side| self.players[side].is_person();
        Side::ALL.iter().copied().find(|&side| is_person(side) && !is_person(!side))
    }

    pub(crate) fn score(&self) -> Option<Score> {
        Score::of(self.verdict, self.own_side()?)
    }

    fn read(found: &rusqlite::Row) -> Result<Self, LibraryError> {
        let key = |column: &str| found.get::<_, String>(column);
        let unknown = || LibraryError::Damaged("a game has an unknown rule or result".to_owned());
        let (kind, rule) = (GameKind::from_key(&key("game")?).ok_or_else(unknown)?, key("rule")?);
        let player = |name, seat| -> rusqlite::Result<Player> {
            Ok(Player { name: key(name)?, seat: found.get::<&str, _>(seat)? })
        };
        Ok(Self {
            variant: *kind
                .variants()
                .iter()
                .find(|known| known.key() == rule)
                .ok_or_else(unknown)?,
            players: BySide([player("first", "first_seat")?, player("second", "second_seat")?]),
            event: key("event")?,
            day: Some(PartialDate(found.get("day")?)).filter(|day| day.0 > 0),
            verdict: Verdict::from_key(&key("result")?).ok_or_else(unknown)?,
            plies: found.get("plies")?,
        })
    }
}

impl Library {
    /// One page of a search's rows, without any that have since been removed for good.
    pub(crate) fn summaries(&self, rows: &[Row]) -> Result<Vec<(Row, Summary)>, LibraryError> {
        let mut query = self.connection.prepare_cached("SELECT * FROM games WHERE row = ?")?;
        let mut page = Vec::new();
        for &row in rows {
            let summary = query.query_row([row.0], |found| Ok(Summary::read(found))).optional()?;
            page.extend(summary.transpose()?.map(|summary| (row, summary)));
        }
        Ok(page)
    }
}

/// A game made ready to be written, so that the lock is held only for the writing.
pub(super) struct Entry {
    summary: Summary,
    pub(super) fingerprint: String,
    is_set_up: bool,
    is_aided: bool,
    words: String,
    index: Index,
    pub(super) ron: String,
}

impl Entry {
    pub(super) fn of(mut record: Record) -> Result<Self, LibraryError> {
        let unwritable = |error: &dyn std::error::Error| LibraryError::Other(error.to_string());
        forget_id(&mut record);
        let start = record.setup().validate().map_err(|error| unwritable(&error))?;
        let mut writer = Writer::new(Format::Native, Notation::Coordinates);
        let text = writer.game(&record).map_err(|error| unwritable(&error))? + writer.end();
        let summary = Summary::of(&record);
        let names =
            summary.players.0.iter().flat_map(|player| [Some(&*player.name), player.engine()]);
        let words: Vec<&str> =
            names.chain([record.tag("Event"), record.tag("Title")]).flatten().collect();
        Ok(Self {
            fingerprint: fingerprint(&record, &*start),
            is_set_up: record.setup().start != Start::Usual && !is_shuffled_start(&*start),
            is_aided: record.tag(AID_TAG).is_some(),
            words: fold(&words.join(" ")),
            // Indentation is a third of the text.
            ron: text.split_inclusive('\n').map(str::trim_start).collect(),
            index: Index::of(&record, start),
            summary,
        })
    }

    /// A deleted game stays deleted unless it has changed.
    pub(super) fn write(
        &self,
        connection: &Connection,
        id: &str,
        imported_as: Option<&str>,
        batch: i64,
    ) -> rusqlite::Result<Row> {
        let Summary { variant, players: BySide([first, second]), .. } = &self.summary;
        let level = self.summary.own_side().and_then(|side| self.summary.players[!side].level());
        let level = level.filter(|_| !self.is_aided);
        let mut statement = connection.prepare_cached(
            "INSERT INTO games (id, fingerprint, imported_as, batch, game, rule, first, second,
                first_seat, second_seat, event, day, result, plies, set_up, played, level, score,
                words)
            VALUES (:id, :fingerprint, :imported_as, :batch, :game, :rule, :first, :second,
                :first_seat, :second_seat, :event, :day, :result, :plies, :set_up, :played, :level,
                :score, :words)
            ON CONFLICT (id) DO UPDATE SET
                deleted = iif(fingerprint = :fingerprint, deleted, NULL),
                batch = iif(result = :result, batch, :batch),
                fingerprint = :fingerprint, game = :game, rule = :rule, first = :first,
                second = :second, first_seat = :first_seat, second_seat = :second_seat,
                event = :event, day = :day, result = :result, plies = :plies, set_up = :set_up,
                played = :played, level = :level, score = :score, words = :words
            RETURNING row",
        )?;
        let values = named_params! {
            ":id": id,
            ":fingerprint": self.fingerprint,
            ":imported_as": imported_as,
            ":batch": batch,
            ":game": variant.game().key(),
            ":rule": variant.key(),
            ":first": first.name,
            ":second": second.name,
            ":first_seat": first.seat,
            ":second_seat": second.seat,
            ":event": self.summary.event,
            ":day": self.summary.day.map_or(0, |day| day.0),
            ":result": self.summary.verdict.key(),
            ":plies": self.summary.plies,
            ":set_up": self.is_set_up,
            ":played": first.seat.is_some() || second.seat.is_some(),
            ":level": level,
            ":score": self.summary.score().map(Score::key),
            ":words": self.words,
        };
        let row: i64 = statement.query_one(values, |found| found.get(0))?;
        connection
            .prepare_cached("INSERT OR REPLACE INTO records (row, ron) VALUES (?, ?)")?
            .execute(params![row, self.ron])?;
        self.index.write(connection, Row(row))?;
        Ok(Row(row))
    }
}

/// Whether it is one of Chess960's starts, which are as fair as the usual one.
fn is_shuffled_start(start: &dyn Game) -> bool {
    let at_home = start.pieces().filter(|(point, _)| !(2..6).contains(&point.rank));
    start.variant() == Variant::Chess960 && at_home.count() == 32
}

pub(super) fn next_batch(connection: &Connection) -> rusqlite::Result<i64> {
    connection.query_row("SELECT coalesce(max(batch), 0) + 1 FROM games", [], |found| found.get(0))
}
