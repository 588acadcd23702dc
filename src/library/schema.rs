//! The tables, and opening a file without harming one that is not ours to change.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::LibraryError;
use super::fold::fold;

pub(super) const VERSION: u32 = 2;
/// `SanQ`, in the file's header.
const APPLICATION_ID: u32 = 0x5361_6e51;
/// How long to wait for another copy's write.
const PATIENCE: Duration = Duration::from_secs(20);

/// The records are in a table of their own, so that a search reads only short rows.
const TABLES: &str = "
    CREATE TABLE games (
        row INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        fingerprint TEXT NOT NULL,
        imported_as TEXT,       -- the fingerprint before any change
        batch INTEGER NOT NULL, -- rises with each game stored or file imported
        deleted INTEGER,        -- when, in seconds since 1970
        game TEXT NOT NULL,
        rule TEXT NOT NULL,
        first TEXT NOT NULL,
        second TEXT NOT NULL,
        first_seat TEXT,
        second_seat TEXT,
        event TEXT NOT NULL,
        day INTEGER NOT NULL,   -- 20240131, with zeros for what is not known
        result TEXT NOT NULL,
        plies INTEGER NOT NULL,
        set_up INTEGER NOT NULL,
        played INTEGER NOT NULL,
        level INTEGER,          -- of the built-in engine that a person played against
        score TEXT,             -- of the one person who played
        words TEXT NOT NULL
    ) STRICT;
    CREATE TABLE records (
        row INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        ron TEXT NOT NULL
    ) STRICT;
    CREATE INDEX by_day ON games (day DESC, batch DESC, row, game, result, played, words, deleted)
        WHERE deleted IS NULL;
    CREATE INDEX by_batch ON games (batch DESC, row, day, game, result, played, words, deleted);
    CREATE INDEX by_fingerprint ON games (fingerprint);
    CREATE INDEX by_import ON games (imported_as);
    CREATE INDEX by_level ON games (game, level) WHERE level IS NOT NULL;
    CREATE INDEX by_deleted ON games (deleted) WHERE deleted IS NOT NULL;
";
/// What version 2 adds. The games of version 1 get a row without `moves`, which is filled later.
const LINES: &str = "
    CREATE TABLE lines (
        row INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        files INTEGER,
        first_words TEXT,
        second_words TEXT,
        first_rating INTEGER,
        second_rating INTEGER,
        moves BLOB              -- the main line, packed
    ) STRICT;
    CREATE INDEX unindexed ON lines (row) WHERE moves IS NULL;
    INSERT INTO lines (row) SELECT row FROM games;
";
const EXPIRED: &str = "FROM games WHERE deleted < unixepoch('now', '-7 days')";

pub(super) fn open(path: &Path) -> Result<Connection, LibraryError> {
    // SQLite takes a file of one byte for an empty one.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(LibraryError::Damaged("file is not a database".to_owned()));
    }
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
    let mut connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    // On macOS a plain sync stops at the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    match version(&connection)? {
        0 => create(&mut connection)?,
        // On a full disk it can wait: the games still open, and the next start tries again.
        1 => _ = change(&mut connection).map(Transaction::commit),
        _ => {}
    }
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 8000000",
    )?;
    if connection.prepare(&format!("SELECT 1 {EXPIRED}"))?.exists([])? {
        // On a full disk they can wait, and the other games still open.
        let _ = connection.execute(&format!("DELETE {EXPIRED}"), []);
    }
    Ok(connection)
}

/// 0 for an empty file. Fails unless this program may write to it.
fn version(connection: &Connection) -> Result<u32, LibraryError> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    let header: (i64, i64, i64) = connection.query_row(query, [], |found| found.try_into())?;
    match (u32::try_from(header.0), u32::try_from(header.1), header.2) {
        (Ok(0), Ok(0), 0) => Ok(0),
        (Ok(APPLICATION_ID), Ok(version @ 1..=VERSION), _) => Ok(version),
        (Ok(APPLICATION_ID), Ok(version @ 1..), _) => Err(LibraryError::Newer(version)),
        _ => Err(LibraryError::Damaged("it is another program's database".to_owned())),
    }
}

fn create(connection: &mut Connection) -> Result<(), LibraryError> {
    // With a write-ahead log, searching goes on during an import. SQLite does not wait for the
    // lock that this change needs.
    let start = Instant::now();
    while let Err(error) =
        connection.execute_batch("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL")
    {
        match error.into() {
            LibraryError::Locked if start.elapsed() < PATIENCE => {
                std::thread::sleep(Duration::from_millis(10));
            }
            error => return Err(error),
        }
    }
    let change = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have been quicker.
    if version(&change)? == 0 {
        change.execute_batch(TABLES)?;
        change.execute_batch(LINES)?;
        change.pragma_update(None, "application_id", APPLICATION_ID)?;
        change.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(change.commit()?)
}

/// Takes the lock at once, since a reader that turns writer cannot wait for it.
pub(super) fn change(connection: &mut Connection) -> Result<Transaction<'_>, LibraryError> {
    let change = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have upgraded the file since it was opened.
    if version(&change)? == 1 {
        upgrade(&change)?;
    }
    Ok(change)
}

/// It touches no record. Version 1 left traditional characters, and some accents, in its words.
fn upgrade(change: &Transaction) -> rusqlite::Result<()> {
    change.execute_batch(LINES)?;
    let rows: Vec<(i64, String)> = change
        .prepare("SELECT row, words FROM games WHERE words GLOB '*[^ -~]*'")?
        .query_map([], |found| found.try_into())?
        .collect::<Result<_, _>>()?;
    for (row, words) in rows.into_iter().filter(|(_, words)| fold(words) != *words) {
        change
            .prepare_cached("UPDATE games SET words = ?2 WHERE row = ?1")?
            .execute((row, fold(&words)))?;
    }
    change.pragma_update(None, "user_version", 2)
}
