use rusqlite::types::Value;
use rusqlite::{Connection, params};

use super::*;
use crate::engine::book::obk::key;

/// As the Python package cchess gives them.
const START: u64 = 0x628d_04d7_c9c1_44ae;
const AFTER_H2E2: u64 = 0xa1ea_d1f6_470e_07ee;
const AFTER_G0E2: u64 = 0xc862_35b0_db11_4772;

const H2E2: i64 = 0xaaa7;
const H9G7: i64 = 0x3a59;
const B9C7: i64 = 0x3455;
const H7E7: i64 = 0x5a57;

/// A key as it is stored, a move, a score, the games won, and whether the row is valid.
type Row = (Value, i64, i64, i64, bool);

fn write(path: &Path, rows: &[Row], afterwards: &str) {
    let connection = Connection::open(path).unwrap();
    let schema = "PRAGMA synchronous = OFF;
        CREATE TABLE bhobk(id INTEGER PRIMARY KEY, vkey INTEGER, vmove INTEGER, vscore INTEGER,
            vwin INTEGER, vdraw INTEGER, vlost INTEGER, vvalid INTEGER, vmemo BLOB);
        CREATE INDEX idxkey ON bhobk(vkey)";
    connection.execute_batch(schema).unwrap();
    for (key, mv, score, wins, valid) in rows {
        let insert = "INSERT INTO bhobk(vkey, vmove, vscore, vwin, vvalid) VALUES (?, ?, ?, ?, ?)";
        connection.execute(insert, params![key, mv, score, wins, valid]).unwrap();
    }
    connection.execute_batch(afterwards).unwrap();
}

fn float(key: u64) -> Value {
    f64::from_bits(key).into()
}

fn integer(key: u64) -> Value {
    key.cast_signed().into()
}

fn rows() -> Vec<Row> {
    vec![
        (integer(START), H2E2, 7, 0, true),
        (float(AFTER_H2E2), H9G7, 5, 0, true),
        (integer(AFTER_H2E2), H7E7, 2, 0, true),
        (float(AFTER_H2E2), B9C7, 9, 0, false),
        (float(AFTER_H2E2), 0x6979, 0, 50, true),
        (float(AFTER_H2E2), H2E2, 9, 0, true),
        (float(AFTER_H2E2), 0x0102, 9, 0, true),
        (float(AFTER_H2E2), -1, 9, 0, true),
        (float(AFTER_G0E2), H9G7, 0, 4, true),
        (float(AFTER_G0E2), B9C7, 0, 0, true),
        (float(AFTER_G0E2), H7E7, -1, 9, true),
    ]
}

#[track_caller]
fn assert_has_the_rows(path: &Path) {
    let book = open_for(path, GameKind::Xiangqi).unwrap();
    for (moves, expected) in [
        ("", "h2e2 7, b2e2 7"),
        ("h2e2", "h9g7 5, h7e7 2"),
        ("b2e2", "b9c7 5, b7e7 2"),
        ("g0e2", "h9g7 8, b9c7 1"),
        ("c3c4", ""),
    ] {
        assert_eq!(listed(&*book, &*game(Variant::Wxf, "", moves)), expected, "{moves}");
    }
}

#[test]
fn keys_are_those_of_other_programs() {
    for (moves, expected) in
        [("", START), ("h2e2", AFTER_H2E2), ("h2e2 h9g7", 0x377a_45b3_f4da_aee9)]
    {
        let game = game(Variant::Wxf, "", moves);
        assert_eq!(key(&game.pieces().collect::<Vec<_>>(), game.turn()), expected);
    }
}

#[test]
fn a_book_is_read_in_the_mirror_too_and_nothing_is_written_to_it_or_beside_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("开局 100%41 #1.obk");
    write(&path, &rows(), "PRAGMA journal_mode = WAL");
    let before = std::fs::read(&path).unwrap();
    let _still_open = open(&path).unwrap();
    assert_has_the_rows(&path);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read(&path).unwrap(), before);
    let as_chess = open_for(&path, GameKind::Chess).err().unwrap();
    assert_eq!(as_chess.error_kind, BookErrorKind::OtherGame(GameKind::Xiangqi));
}

#[test]
fn a_position_whose_key_is_no_number_as_a_float_is_found_in_the_mirror() {
    let fen = "rnba1abn1/4k4/1c6r/p1p1pCp1p/9/8P/P1P1P1P2/5CN2/9/RcBAKAB1R w";
    let (folder, game) = (TempDir::new().unwrap(), game(Variant::Wxf, fen, ""));
    assert!(f64::from_bits(key(&game.pieces().collect::<Vec<_>>(), game.turn())).is_nan());
    let path = folder.path().join("book.obk");
    write(&path, &[(float(0x99a5_9d8e_8377_691c), 0x6696, 1, 0, true)], "");
    assert_eq!(listed(&*open(&path).unwrap(), &*game), "f6f3 1");
}

#[test]
fn a_book_whose_index_is_missing_or_out_of_order_loses_no_move() {
    let out_of_order = "DROP INDEX idxkey; CREATE INDEX idxkey ON bhobk(vkey DESC);
        PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = replace(sql, ' DESC', '') WHERE name = 'idxkey'";
    for afterwards in ["DROP INDEX idxkey", out_of_order] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("book.obk");
        write(&path, &rows(), afterwards);
        assert_has_the_rows(&path);
    }
}

#[test]
fn another_database_or_an_empty_or_cut_one_is_refused() {
    let view = "ALTER TABLE bhobk RENAME TO other; CREATE VIEW bhobk AS SELECT * FROM other";
    for (afterwards, expected) in [
        ("ALTER TABLE bhobk RENAME TO games", BookErrorKind::NotABook),
        ("ALTER TABLE bhobk DROP COLUMN vmove", BookErrorKind::NotABook),
        (view, BookErrorKind::NotABook),
        ("DELETE FROM bhobk", BookErrorKind::Empty),
    ] {
        let folder = TempDir::new().unwrap();
        write(&folder.path().join("book.obk"), &rows(), afterwards);
        assert_eq!(error_kind(&folder.path().join("book.obk")), Some(expected), "{afterwards}");
    }
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("book.obk"), &rows(), "");
    let whole = std::fs::read(folder.path().join("book.obk")).unwrap();
    for length in [16, 200, 4096, 8192] {
        assert_eq!(
            error_kind(&file(&folder, "cut.obk", &whole[..length])),
            Some(BookErrorKind::Damaged),
            "{length}"
        );
    }
}
