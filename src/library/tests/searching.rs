//! Searches, filters and results by level.

use super::*;
use crate::rules::GameKind;

fn filled() -> (TempDir, Library) {
    let (home, mut library) = library();
    let games = [
        (Variant::Chess, "Muñoz, José", "100% Open", "2021.03.05", Verdict::FirstWins),
        (Variant::Wxf, "许银川", "全国象棋个人赛", "2021年12月31日", Verdict::Draw),
        (Variant::Renju, "a_b", "O'Hara\"; DROP TABLE games", "2022", Verdict::SecondWins),
        (Variant::Chess, "axb", "1000 Open", "", Verdict::Unfinished),
    ];
    for (variant, name, event, date, verdict) in games {
        let tags = [("First", name), ("Second", "Ивано́в"), ("Event", event), ("Date", date)];
        library.store(&game(variant, "", &tags, verdict)).unwrap();
    }
    (home, library)
}

#[test]
fn every_word_is_looked_for_as_text_in_the_players_and_the_event() {
    let (_home, library) = filled();
    let found = |text: &str| names(&library, Filter { text: text.to_owned(), ..Filter::default() });
    for text in ["jose MUNOZ", "Muñoz,J", "%", "ＪＯＳＥ　open", "ИВАНОВ 100%"] {
        assert_eq!(found(text), ["Muñoz, José"], "{text}");
    }
    for text in ["川", "银川 个人赛"] {
        assert_eq!(found(text), ["许银川"], "{text}");
    }
    for text in ["a_b", "_", "'", "\"; drop"] {
        assert_eq!(found(text), ["a_b"], "{text}");
    }
    assert_eq!(found(" \0 ").len(), 4);
    assert!(found(&"jose 川 ".repeat(2000)).is_empty());
}

#[test]
fn filters_combine_and_a_year_or_a_month_stands_for_all_its_days() {
    let (_home, library) = filled();
    let any = Filter::default;
    let between =
        |from, to| Filter { from: PartialDate::read(from), to: PartialDate::read(to), ..any() };
    assert_eq!(names(&library, any()), ["a_b", "许银川", "Muñoz, José", "axb"]);
    assert_eq!(names(&library, Filter { order: Order::Added, ..any() })[0], "axb");
    assert_eq!(names(&library, between("", "2021")), ["许银川", "Muñoz, José"]);
    assert_eq!(names(&library, between("2021-03-05", "2021-03")), ["Muñoz, José"]);
    assert_eq!(names(&library, between("2021-03-06", "")), ["a_b", "许银川"]);
    let chess = Filter { game: Some(GameKind::Chess), ..any() };
    assert_eq!(names(&library, chess.clone()), ["Muñoz, José", "axb"]);
    let result = Some(ResultFilter::Stated(Verdict::Unfinished));
    assert_eq!(names(&library, Filter { result, ..chess }), ["axb"]);
}

#[test]
fn dates_are_read_as_far_as_they_are_certain() {
    for (text, day) in [
        ("2013.5.6", "2013-05-06"),
        ("20130506", "2013-05-06"),
        ("2020-02-02 02:02:02", "2020-02-02"),
        ("２０１３年５月", "2013-05"),
        ("2013.??.06", "2013"),
        ("2013.30.4", "2013"),
        ("06/05/2013", "2013"),
        ("13.03.2023", "2023-03-13"),
        ("????.05.06", ""),
        ("0000-00-00", ""),
        ("May", ""),
    ] {
        assert_eq!(
            PartialDate::read(text).map(|day| day.to_string()).unwrap_or_default(),
            day,
            "{text}"
        );
    }
}

#[test]
fn results_count_finished_games_of_one_person_against_a_level() {
    let (_home, mut library) = filled();
    let mut store = |first, second, verdict| {
        let tags = [("FirstSeat", first), ("SecondSeat", second), ("Date", "2025.01.01")];
        library.store(&game(Variant::Chess, "e2e4", &tags, verdict)).unwrap()
    };
    store("person", "3", Verdict::FirstWins);
    store("3", "person", Verdict::FirstWins);
    store("10", "person", Verdict::Draw);
    store("3", "person", Verdict::SecondWins);
    let deleted = store("person", "4", Verdict::FirstWins);
    store("person", "5", Verdict::Unfinished);
    store("person", "person", Verdict::FirstWins);
    store("2", "6", Verdict::FirstWins);
    store("person", "engine:7", Verdict::FirstWins);
    library.delete(&[deleted]).unwrap();
    let mut odds = Record::new(Setup::from_fen(Variant::Chess, "4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1"));
    odds.tags = game(
        Variant::Chess,
        "",
        &[("FirstSeat", "person"), ("SecondSeat", "10"), ("Date", "2026")],
        Verdict::Draw,
    )
    .tags;
    odds.verdict = Verdict::FirstWins;
    library.store(&odds).unwrap();

    let results = |level, wins, draws, losses| LevelResults { level, wins, draws, losses };
    let by_level = library.results_by_level(GameKind::Chess).unwrap();
    assert_eq!(by_level, [results(3, 2, 0, 1), results(10, 0, 1, 0)]);
    assert_eq!(library.results_by_level(GameKind::Xiangqi).unwrap(), []);
    let recent = [(3, Score::Win), (10, Score::Draw), (3, Score::Loss)];
    assert_eq!(
        library.recent_results(GameKind::Chess, 3).unwrap(),
        recent.map(|(level, score)| Played { level, score })
    );
    let count = |filter| library.search(&filter).unwrap().len();
    let any = Filter::default;
    assert_eq!(count(Filter { result: Some(ResultFilter::Own(Score::Win)), ..any() }), 4);
    assert_eq!(count(Filter { level: Some(3), ..any() }), 3);
    assert_eq!(count(Filter { origin: Some(Origin::Imported), ..any() }), 4);
}

#[test]
fn a_typed_date_is_taken_whole_or_not_at_all() {
    for text in ["2024", "2024-3", "2024/03/15", "20240315", "2024年3月"] {
        assert!(
            PartialDate::typed(text).is_some_and(|day| Some(day) == PartialDate::read(text)),
            "{text}"
        );
    }
    assert_eq!(["05/03/2024", "2024-13", "2024-02-40"].map(PartialDate::typed), [None; 3]);
}

/// That is what keeps a search instant, however many games there are.
#[test]
fn a_search_reads_one_index_and_sorts_nothing() {
    let (_home, library) = filled();
    for &order in Order::ALL {
        let (game, result) = (Some(GameKind::Chess), Some(ResultFilter::Stated(Verdict::Draw)));
        let (text, to) = ("a b".to_owned(), PartialDate::read("2020"));
        let (query, values) = Filter { text, game, result, to, order, ..Filter::default() }.query();
        let mut explain =
            library.connection.prepare(&format!("EXPLAIN QUERY PLAN {query}")).unwrap();
        let steps = explain.query_map(rusqlite::params_from_iter(values), |step| step.get(3));
        let steps: Vec<String> = steps.unwrap().map(Result::unwrap).collect();
        assert!(matches!(&steps[..], [only] if only.contains("COVERING INDEX")), "{steps:?}");
    }
}
