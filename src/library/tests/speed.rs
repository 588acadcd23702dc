//! Prints the library's timings with 100,000 games:
//! `cargo test --release --no-default-features -- --ignored --nocapture library_timings`.

use std::io::Write;
use std::time::Instant;

use super::*;
use crate::record::formats::{Format, Writer};
use crate::rules::{GameKind, Notation};

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    println!("{what}: {:.1?}", start.elapsed());
    result
}

#[test]
#[ignore = "long run: a benchmark"]
fn library_timings() {
    let source = crate::corpus::path("chess/files/twic-232-games.pgn");
    let (home, mut library) = library();
    let (games, path) = (std::fs::read_to_string(source).unwrap(), home.path().join("many.pgn"));
    let mut file = std::fs::File::create(&path).unwrap();
    for copy in 0..432 {
        // Each copy differs, or it would be left out as a duplicate.
        let date = format!("[Copy \"{copy}\"]\n[Date \"{}", 1950 + copy % 70);
        writeln!(file, "{}", games.replace("[Date \"20", &format!("{date}.01.01\"]\n[Was \"20")))
            .unwrap();
    }
    assert_eq!(timed("import", || library.import(&path, None, go_on).remove(0).1).added, 100_224);
    drop(library);
    println!("size: {} MiB", home.path().join(FILE_NAME).metadata().unwrap().len() >> 20);

    let mut library = timed("open", || Library::open(home.path()).unwrap());
    let any = Filter::default;
    let draws = Some(ResultFilter::Stated(Verdict::Draw));
    for (what, filter) in [
        ("list all", any()),
        ("list all as added", Filter { order: Order::Added, ..any() }),
        ("search for a letter", Filter { text: "a".to_owned(), ..any() }),
        ("search in vain", Filter { text: "nobody".to_owned(), ..any() }),
        ("draws since 2000", Filter { result: draws, from: PartialDate::read("2000"), ..any() }),
    ] {
        println!("  {} games", timed(what, || library.search(&filter).unwrap()).len());
    }
    let sample = library.record(all(&library)[0]).unwrap();
    for plies in [0, 6, 20, 60] {
        let mut game = sample.final_position().unwrap();
        game.rewind_to(plies);
        let explore = || library.explore(&*game, &any(), &Default::default()).unwrap().unwrap();
        println!("  {} games", timed(&format!("explore after {plies} plies"), explore).games);
    }
    let rows = all(&library);
    timed("count", || library.count().unwrap());
    timed("a page of 100", || library.summaries(&rows[70_000..70_100]).unwrap());
    timed("results by level", || library.results_by_level(GameKind::Chess).unwrap());
    timed("recent results", || library.recent_results(GameKind::Chess, 10).unwrap());
    let record = timed("open a game", || library.record(rows[50_000]).unwrap());
    timed("store it", || library.store(&record).unwrap());
    let writer = Writer::new(Format::Pgn, Notation::San);
    timed("export all", || library.export(&rows, &path, writer, go_on).unwrap());
    timed("delete all", || library.delete(&rows).unwrap());
}
