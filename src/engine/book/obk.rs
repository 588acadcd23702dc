//! `.obk` books of xiangqi: an SQLite table with a row for each move of each position.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags};

use super::{Book, BookError, BookErrorKind, BookMove, key_numbers};
use crate::rules::symmetry::Symmetry;
use crate::rules::{Game, GameKind, Move, Piece, Point, Role, Side, Strictness};

pub(super) const MAGIC: &[u8] = b"SQLite format 3\0";

/// A view would not do: it might never end.
const HAS_TABLE: &str = "
    SELECT count(*) = 6 FROM sqlite_schema AS item, pragma_table_info(item.name) AS field
    WHERE item.type = 'table' AND lower(item.name) = 'bhobk'
        AND lower(field.name) IN ('vkey', 'vmove', 'vscore', 'vwin', 'vdraw', 'vvalid')";
/// Whether looking up the keys of some rows from all over the table finds those rows.
const INDEX_WORKS: &str = "
    WITH RECURSIVE part(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM part WHERE n < 63)
    SELECT NOT EXISTS (
        SELECT 1 FROM part, bhobk AS sample
        WHERE sample.rowid = (
                SELECT min(rowid) FROM bhobk
                WHERE rowid >= (SELECT max(rowid) FROM bhobk) * n / 63)
            AND sample.vkey IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM bhobk WHERE vkey = sample.vkey))";
const HAS_INDEX: &str = "
    SELECT EXISTS (
        SELECT 1 FROM pragma_index_list('bhobk') AS list, pragma_index_info(list.name) AS field
        WHERE field.seqno = 0 AND lower(field.name) = 'vkey' AND NOT list.partial)";

pub(super) struct Obk {
    path: PathBuf,
    connection: Connection,
    query: String,
}

impl Obk {
    pub(super) fn open(path: &Path) -> Result<Self, BookErrorKind> {
        // Only as `immutable` does SQLite put no journal or lock file beside a book.
        let bytes = path.as_os_str().as_encoded_bytes();
        let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
        let connection = Connection::open_with_flags(
            format!("file:{escaped}?immutable=1"),
            OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
        )?;
        let holds = |query| connection.query_row(query, [], |row| row.get::<_, bool>(0));
        if !holds(HAS_TABLE)? {
            return Err(BookErrorKind::NotABook);
        }
        if !holds("SELECT EXISTS (SELECT 1 FROM bhobk)")? {
            return Err(BookErrorKind::Empty);
        }
        // Books in circulation have indexes in which today's SQLite misses keys.
        let access = if holds(HAS_INDEX)? && holds(INDEX_WORKS)? { "" } else { "NOT INDEXED" };
        let query = format!(
            "SELECT vkey IN (?1, ?2), vkey IN (?3, ?4), ifnull(CAST(vmove AS INTEGER), 0),
                ifnull(CAST(vscore AS INTEGER), 0),
                CAST(2 * ifnull(vwin, 0) + ifnull(vdraw, 0) AS INTEGER)
            FROM bhobk {access} WHERE vkey IN (?1, ?2, ?3, ?4) AND +vvalid = 1 LIMIT 1024"
        );
        Ok(Self { path: path.to_owned(), connection, query })
    }

    /// The legal moves of the position and of its mirror image, with their scores and results.
    fn find(&self, game: &dyn Game) -> rusqlite::Result<Vec<(Move, i64, i64)>> {
        let keys = Symmetry::all(game)
            .flat_map(|symmetry| stored_forms(key(&symmetry.of_pieces(game), game.turn())));
        let mut statement = self.connection.prepare(&self.query)?;
        let mut rows = statement.query(rusqlite::params_from_iter(keys))?;
        let mut found = Vec::new();
        while let Some(row) = rows.next()? {
            let Some(stored) = read_move(row.get(2)?) else { continue };
            for (column, symmetry) in Symmetry::all(game).enumerate() {
                let mv = symmetry.inverse().of_move(stored);
                if row.get(column)? && game.judge(mv, Strictness::FoulsAreRefused).is_ok() {
                    found.push((mv, row.get(3)?, row.get(4)?));
                }
            }
        }
        Ok(found)
    }
}

impl Book for Obk {
    fn kind(&self) -> GameKind {
        GameKind::Xiangqi
    }

    /// The weight is the score. Where the author has scored no move, it is the move's results.
    fn entries(&self, game: &dyn Game) -> Result<Vec<BookMove>, BookError> {
        let found = self.find(game).map_err(|error| BookErrorKind::from(error).of(&self.path))?;
        let is_scored = found.iter().any(|&(_, score, _)| score > 0);
        let weighed = |(mv, score, results): (Move, i64, i64)| {
            let weight = if is_scored || score < 0 { score } else { results.max(1) };
            BookMove { mv, weight: weight.clamp(0, u32::MAX.into()) as u32 }
        };
        Ok(found.into_iter().map(weighed).collect())
    }
}

/// A key with its top bit set is stored as the float with the same bits, or by some as an integer.
fn stored_forms(key: u64) -> [Value; 2] {
    let (signed, float) = (key.cast_signed(), f64::from_bits(key));
    // SQLite takes NaN for NULL.
    [signed.into(), if signed < 0 && !float.is_nan() { float.into() } else { signed.into() }]
}

/// The origin is the high byte. Rows have 16 points, with a9 at 0x33 and i0 at 0xcb.
fn read_move(code: i64) -> Option<Move> {
    let point = |byte: u8| {
        let (column, row) = (byte & 15, byte >> 4);
        ((3..=11).contains(&column) && (3..=12).contains(&row))
            .then(|| Point::new(column - 3, 12 - row))
    };
    let [from, to] = u16::try_from(code).ok()?.to_be_bytes();
    Some(Move::step(point(from)?, point(to)?))
}

pub(super) fn key(pieces: &[(Point, Piece)], turn: Side) -> u64 {
    use Role::*;
    const ROLES: [Role; 7] = [General, Advisor, Elephant, Horse, Chariot, Cannon, Soldier];
    const RED_TO_MOVE: usize = 2 * ROLES.len() * 90;
    static NUMBERS: LazyLock<Vec<u64>> = LazyLock::new(|| key_numbers("obk-keys.txt"));
    let index = |&(point, piece): &(Point, Piece)| {
        let role = ROLES.iter().position(|&role| role == piece.role)?;
        let table = piece.side as usize * ROLES.len() + role;
        Some(table * 90 + usize::from(point.rank * 9 + point.file))
    };
    (pieces.iter().filter_map(index))
        .chain((turn == Side::First).then_some(RED_TO_MOVE))
        .fold(0, |key, index| key ^ NUMBERS[index])
}
