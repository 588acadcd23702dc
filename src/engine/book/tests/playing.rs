use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::polyglot::bytes;
use super::*;
use crate::engine::computer::{BuiltIn, PlayMode};
use crate::engine::{Decision, Level, Limits, Opponent, Player, TimeBudget};
use crate::rules::{Notation, Setup};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn answer(player: &mut dyn Player, game: &dyn Game) -> String {
    let (setup, time) =
        (Setup::usual(game.variant()), TimeBudget::for_move(Duration::from_secs(600)));
    let decision = player.choose(&setup, game, time, &AtomicBool::new(false));
    let Ok(Decision::Play(mv)) = decision else { panic!("{decision:?}") };
    game.write(mv, Notation::San)
}

/// Every move that a level makes in a position, over many games.
fn answers(number: u8, game: &dyn Game) -> BTreeSet<String> {
    let (kind, level) = (game.kind(), level(number));
    let mut player = BuiltIn::new(kind, level.skill(kind), PlayMode::Casual, 1)
        .with_repertoire(Repertoire::new(kind, level, &[]));
    (0..40).map(|_| answer(&mut player, game)).collect()
}

fn chess(moves: &str) -> Box<dyn Game> {
    game(Variant::Chess, "", moves)
}

#[test]
fn the_users_books_come_first_in_their_order_and_a_lost_one_is_told_of_once() {
    let folder = TempDir::new().unwrap();
    let (start, reply) = (chess(""), chess("a3"));
    let paths = [
        folder.path().join("gone.bin"),
        file(&folder, "one.bin", &bytes(&[(&*start, "h2h4", 1)])),
        file(&folder, "two.bin", &bytes(&[(&*start, "a2a4", 99), (&*reply, "h7h5", 1)])),
    ];
    let mut player = Opponent::Level(level(3)).start(Variant::Chess, &paths).unwrap();
    assert_eq!(player.take_book_errors(), [BookErrorKind::Missing.of(&paths[0])]);
    assert_eq!([&start, &reply].map(|game| answer(&mut *player, &**game)), ["h4", "h5"]);
    assert!(answers_to_e4().contains(&answer(&mut *player, &*chess("e4")).as_str()));
    assert_eq!(player.take_book_errors(), []);

    std::fs::write(&paths[1], b"").unwrap();
    assert_eq!([(); 2].map(|()| answer(&mut *player, &*start)), ["a4", "a4"]);
    assert_eq!(player.take_book_errors(), [BookErrorKind::Damaged.of(&paths[1])]);
}

fn answers_to_e4() -> [&'static str; 5] {
    ["c5", "c6", "d5", "e5", "e6"]
}

#[test]
fn moves_are_drawn_by_weight_among_those_allowed_and_never_into_a_repetition() {
    let (folder, start) = (TempDir::new().unwrap(), chess(""));
    let entries = [(&*start, "a2a3", 3), (&*start, "h2h3", 1), (&*chess("Nf3 Nf6 Ng1"), "f6g8", 1)];
    let paths = [file(&folder, "book.bin", &bytes(&entries))];
    let mut repertoire = Repertoire::new(GameKind::Chess, level(1), &paths);
    let mut random = fastrand::Rng::with_seed(0);
    let mut choose = |game: &dyn Game, only: &[Move]| {
        let limits = Limits { only: only.to_vec(), ..Limits::default() };
        repertoire.choose(game, &limits, &mut random)
    };
    let [a3, h3] = ["a3", "h3"].map(|name| start.read(name).unwrap());
    let count = (0..400).filter(|_| choose(&*start, &[]) == Some(a3)).count();
    assert!((270..330).contains(&count), "{count}");
    assert!((0..20).all(|_| choose(&*start, &[h3]) == Some(h3)));
    assert!(choose(&*chess("Nf3 Nf6 Ng1"), &[]).is_some());
    assert_eq!(choose(&*chess("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), &[]), None);
}

#[test]
fn a_higher_level_knows_longer_and_rarer_lines() {
    let known = |number, moves| {
        let mut repertoire = Repertoire::new(GameKind::Chess, level(number), &[]);
        let (game, mut random) = (chess(moves), fastrand::Rng::with_seed(0));
        let drawn =
            (0..300).filter_map(|_| repertoire.choose(&*game, &Limits::default(), &mut random));
        drawn.map(|mv| game.write(mv, Notation::San)).collect::<BTreeSet<_>>()
    };
    assert_eq!(Vec::from_iter(known(2, "")), ["d4", "e4"]);
    assert!(known(8, "").contains("c4"));
    let spanish = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6";
    assert!(known(3, spanish).is_empty() && known(8, spanish).contains("O-O"));
}

#[test]
fn out_of_the_book_a_weak_level_develops_with_variety() {
    let odd_in_chess = ["a5", "h5", "f6", "g5", "Na6", "Nh6", "Ra7", "Rb8", "Rg8", "Kd7", "Ke7"];
    let odd_in_xiangqi = ["e9e8", "a9a7", "i9i7", "b7b8", "h7h8", "c9a7", "g9i7", "e6e5"];
    for number in [1, 3] {
        for (game, odd) in [
            (chess("h3"), &odd_in_chess[..]),
            (chess("a3 e5 h3 Nf6 d3 a6 c3"), &odd_in_chess),
            (game(Variant::Wxf, "", "a3a4 h9g7 i3i4 g6g5 a0a1"), &odd_in_xiangqi),
        ] {
            let played = answers(number, &*game);
            assert!(played.len() >= 5, "{played:?}");
            assert!(!odd.iter().any(|&mv| played.contains(mv)), "{number}: {played:?}");
        }
    }
}

#[test]
fn a_level_that_is_developing_still_mates_with_an_odd_move() {
    assert_eq!(Vec::from_iter(answers(3, &*chess("f3 e5 g4"))), ["Qh4#"]);
}

#[test]
fn a_level_pays_for_its_book_only_in_a_game_that_the_book_helps() {
    let odds = game(Variant::Chess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1", "");
    let games = [chess("e4"), odds, game(Variant::Freestyle, "", "h8")];
    assert_eq!(games.map(|game| Repertoire::noise(&*game, 200)), [220, 200, 220]);
}
