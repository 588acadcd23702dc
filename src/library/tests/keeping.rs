//! Storing, deleting, and files that must be left alone.

use super::*;

fn opening() -> Record {
    game(Variant::Chess, "e2e4", &[("First", "Ann")], Verdict::Unfinished)
}

#[test]
fn storing_a_game_again_replaces_it() {
    let (home, mut library) = library();
    let mut record = opening();
    let row = library.store(&record).unwrap();
    play(&mut record, "e7e5");
    record.notes_mut(Record::ROOT).comment = "  one\n    two ' \"".to_owned();
    assert_eq!(library.store(&record), Ok(row));
    assert_ne!(library.store(&opening()), Ok(row));

    let library = Library::open(home.path()).unwrap();
    let stored = library.record(row).unwrap();
    assert_eq!(library.count(), Ok(2));
    assert_eq!(stored.tag("First"), Some("Ann"));
    assert!(is_same_game(&record, &stored) && !is_same_game(&opening(), &stored));
    assert_eq!(stored.notes(Record::ROOT), record.notes(Record::ROOT));
    assert_eq!(library.summaries(&[row]).unwrap()[0].1.plies, 2);
}

#[test]
fn two_copies_that_change_one_game_keep_a_version_each() {
    for first_copy_is_first in [true, false] {
        let (_home, mut library) = library();
        let mut original = opening();
        set_id(&mut original, new_id() + "-1");
        let row = library.store(&original).unwrap();
        let mut versions = [(original, "e7e5"), (library.record(row).unwrap(), "c7c5")];
        versions.rotate_left(usize::from(!first_copy_is_first));
        let rows = versions.each_mut().map(|(record, reply)| {
            play(record, reply);
            library.store(record).unwrap()
        });
        for ((record, _), row) in versions.iter_mut().zip(rows) {
            play(record, "g1f3");
            assert_eq!(library.store(record), Ok(row));
            assert!(library.record(row).unwrap().main_line().eq(record.main_line()));
        }
        assert_eq!((rows[0], library.count()), (row, Ok(2)));
    }
}

#[test]
fn a_deleted_game_comes_back_by_undo_or_by_a_change_but_not_by_being_stored_as_it_was() {
    let (_home, mut library) = library();
    let mut record = opening();
    let row = library.store(&record).unwrap();
    library.delete(&[row]).unwrap();
    library.store(&record).unwrap();
    assert_eq!(all(&library), []);
    library.restore(&[row]).unwrap();
    assert_eq!(all(&library), [row]);

    library.delete(&[row]).unwrap();
    play(&mut record, "e7e5");
    library.store(&record).unwrap();
    assert_eq!(all(&library), [row]);
}

#[test]
fn a_deleted_game_is_removed_for_good_after_a_week() {
    let (home, mut library) = library();
    let rows = [(); 2].map(|()| library.store(&opening()).unwrap());
    library.delete(&rows).unwrap();
    let age = "UPDATE games SET deleted = deleted - 8 * 86400 WHERE row = ?";
    library.connection.execute(age, [rows[1].0]).unwrap();

    let mut library = Library::open(home.path()).unwrap();
    library.restore(&rows).unwrap();
    assert_eq!(all(&library), rows[..1]);
    assert_eq!(library.record(rows[1]).err(), Some(LibraryError::Gone));
    let records = library.connection.query_row("SELECT count(*) FROM records", [], |n| n.get(0));
    assert_eq!(records, Ok(1));
    assert!(library.store(&opening()).unwrap() > rows[1]);
}

#[test]
fn a_newer_library_is_refused_by_name_and_left_untouched() {
    let (home, mut library) = library();
    library.store(&opening()).unwrap();
    library.connection.pragma_update(None, "user_version", 7).unwrap();
    assert_eq!(library.store(&opening()), Err(LibraryError::Newer(7)));
    drop(library);

    let before = std::fs::read(home.path().join(FILE_NAME)).unwrap();
    let error = Library::open(home.path()).err().unwrap().to_string();
    assert!(error.contains("library.sqlite is from a newer Sanqi: it has version 7"), "{error}");
    assert!(before == std::fs::read(home.path().join(FILE_NAME)).unwrap());
}

#[test]
fn a_damaged_or_foreign_file_is_reported_and_left_untouched() {
    let (home, mut library) = library();
    library.store(&opening()).unwrap();
    drop(library);
    let (path, other) = (home.path().join(FILE_NAME), home.path().join("other"));
    Connection::open(&other).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
    let whole = std::fs::read(&path).unwrap();
    let scrambled = [&whole[..200], &vec![0x55; whole.len() - 200]].concat();
    let cut = whole[..whole.len() / 2].to_vec();
    let text = b"not a database".to_vec();
    for bytes in [text, b"x".to_vec(), scrambled, cut, std::fs::read(other).unwrap()] {
        std::fs::write(&path, &bytes).unwrap();
        let stored = Library::open(home.path()).and_then(|mut library| library.store(&opening()));
        assert!(matches!(stored, Err(LibraryError::Damaged(_))), "{stored:?}");
        assert!(bytes == std::fs::read(&path).unwrap());
    }
}

#[test]
fn a_full_disk_is_named_and_loses_no_game() {
    let (_home, mut library) = library();
    let mut record = opening();
    let row = library.store(&record).unwrap();
    library.connection.pragma_update(None, "max_page_count", 1).unwrap();
    record.notes_mut(Record::ROOT).comment = "long ".repeat(20_000);
    assert_eq!(library.store(&record), Err(LibraryError::DiskFull));
    assert_eq!(library.record(row).unwrap().move_count(), 1);
}

#[test]
fn copies_that_start_together_share_one_library() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut library = Library::open(home.path()).unwrap();
                (0..5).for_each(|_| _ = library.store(&opening()).unwrap());
            });
        }
    });
    assert_eq!(Library::open(home.path()).unwrap().count(), Ok(20));
}

#[test]
fn the_sample_of_version_1_opens_whole_and_knows_its_imports() {
    let home = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../tests/samples/library-1.sql");
    Connection::open(home.path().join(FILE_NAME)).unwrap().execute_batch(sample).unwrap();
    let mut library = Library::open(home.path()).unwrap();
    assert_eq!(import(&mut library, "[Event \"y\"]\n1. e4 *").duplicates, 1);
    let page = library.summaries(&all(&library)).unwrap();
    assert_eq!(page.len(), 4);
    for (row, summary) in page {
        let record = library.record(row).unwrap();
        assert_eq!((Summary::of(&record), library.store(&record)), (summary, Ok(row)));
    }
}

#[test]
fn names_that_version_1_stored_with_their_accents_are_found_without_them() {
    let home = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../tests/samples/library-1.sql");
    let old = Connection::open(home.path().join(FILE_NAME)).unwrap();
    old.execute_batch(sample).unwrap();
    old.execute("UPDATE games SET words = 'lǚ qin 이세돌 胡榮華' WHERE row = 1", []).unwrap();
    let library = Library::open(home.path()).unwrap();
    for (text, count) in
        [("lu qin", 1), ("Lǚ Qīn", 1), ("이세돌", 1), ("도", 0), ("胡荣华", 1), ("榮華", 1)]
    {
        let filter = Filter { text: text.to_owned(), ..Filter::default() };
        assert_eq!(library.search(&filter).unwrap().len(), count, "{text}");
    }
}

/// They are stored, so with other ones a file that is imported again would be added again.
#[test]
fn the_fingerprints_of_version_1_stay() {
    let sample = include_bytes!("../../../tests/samples/games-1.ron");
    let prints = crate::record::formats::read(&sample[..]).unwrap().map(|loaded| {
        let record = loaded.unwrap().record.unwrap();
        identity::fingerprint(&record, &*record.setup().validate().unwrap())
    });
    assert_eq!(
        prints.collect::<Vec<_>>(),
        [
            "540e149c2fe251dea6aa462dd6c5fb0c",
            "98b772a476039c50cb2463ed3281d01d",
            "3ff811a54e5d287091840a91c7f8bdd6",
            "289b8a53567cc366e76273dd941014a2",
            "fe6fb663a02fb9ab7a3ca146b8739276",
            "6d68d28b04b9cc5b9c233baa14880d22"
        ]
    );
}
