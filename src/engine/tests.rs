//! The built-in levels as opponents.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::computer::{BuiltIn, PlayMode};
use super::*;
use crate::locale::Locale;
use crate::rules::tests::game;
use crate::rules::{Side, Strictness};

fn player(kind: GameKind, level: u8, seed: u64) -> BuiltIn {
    BuiltIn::new(kind, Level::new(level).unwrap().skill(kind), PlayMode::Casual, seed)
}

/// With time enough that only the level limits the search.
fn decide(player: &mut dyn Player, setup: &Setup, game: &dyn Game) -> Decision {
    let time = TimeBudget::for_move(Duration::from_secs(600));
    player.choose(setup, game, time, &AtomicBool::new(false)).unwrap()
}

#[test]
fn a_level_is_stored_as_its_number() {
    let numbers: Vec<u8> = Level::all().map(Level::number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8, 9, 91, 92, 10]);
    assert_eq!(ron::to_string(&Level::STRONGEST).unwrap(), "10");
    assert_eq!(ron::from_str("3").ok(), Level::new(3));
    assert!(ron::from_str::<Level>("11").is_err());
}

#[test]
fn a_level_is_typed_as_it_is_shown() {
    assert!(Level::all().all(|level| level.to_string().parse().ok() == Some(level)));
    assert_eq!("9.2".parse().ok(), Level::new(92));
    for bad in ["0", "11", "91", "9.3", "9.", "1.0", ""] {
        assert!(bad.parse::<Level>().is_err(), "{bad}");
    }
}

#[test]
fn ratings_rise_with_the_levels() {
    for &kind in GameKind::ALL {
        let ratings: Vec<u16> = Level::all().map(|level| level.rating(kind)).collect();
        assert!(ratings[0] > 0 && ratings.is_sorted(), "{ratings:?}");
    }
}

#[test]
fn only_the_strongest_level_depends_on_time() {
    for &kind in GameKind::ALL {
        for level in Level::all() {
            assert_eq!(level.skill(kind).nodes.is_none(), level == Level::STRONGEST);
        }
    }
}

#[test]
fn levels_and_errors_have_their_words() {
    let english = Locale::english();
    let names: HashSet<String> =
        Level::all().map(|it| english.text(&format!("level-{}", it.number()))).collect();
    assert_eq!(names.len(), 12);
    let with_detail = [
        EngineError::Launch,
        EngineError::Crashed,
        EngineError::Silent,
        EngineError::IllegalMove,
        EngineError::Unsupported,
        EngineError::UnknownOption,
        EngineError::Reported,
    ];
    let bare = [EngineError::Flood, EngineError::Interrupted, EngineError::NoMove];
    for error in with_detail.map(|make| make("why".to_owned())).into_iter().chain(bare) {
        let text = english.format(error.key(), &[("detail", error.detail().into())]);
        assert!(text.starts_with("The") && text.contains(&error.detail()), "{text}");
    }
}

#[test]
fn every_level_has_a_legal_move_even_when_stopped_at_once() {
    for &variant in GameKind::ALL.iter().flat_map(|kind| kind.variants()) {
        let (setup, game) = (Setup::usual(variant), usual_game(variant));
        for level in Level::all() {
            let mut player = Opponent::Level(level).start(variant, &[]).unwrap();
            let decision =
                player.choose(&setup, &*game, TimeBudget::default(), &AtomicBool::new(true));
            let Ok(Decision::Play(mv)) = decision else {
                panic!("{variant:?} {level}: {decision:?}")
            };
            assert!(game.judge(mv, Strictness::FoulsAreRefused).is_ok());
        }
    }
}

#[test]
fn openings_vary_from_game_to_game() {
    for &kind in GameKind::ALL {
        let setup = Setup::usual(kind.usual_variant());
        let opening = |seed| {
            let mut player = player(kind, 7, seed);
            let mut game = usual_game(setup.variant);
            for _ in 0..4 {
                let Decision::Play(mv) = decide(&mut player, &setup, &*game) else { panic!() };
                game.play_unchecked(mv);
            }
            game.history().to_vec()
        };
        assert!((0..6).map(opening).collect::<HashSet<_>>().len() >= 4, "{kind:?}");
    }
}

#[test]
fn a_lost_game_is_resigned_but_not_by_a_beginner_or_just_before_mate() {
    // White only moves its king to and fro.
    let resigns = |fen: &str, level, shuffle: [&str; 2]| {
        let setup = Setup::from_fen(Variant::Chess, fen);
        let (mut player, mut game) =
            (player(GameKind::Chess, level, 0), game(Variant::Chess, fen, ""));
        shuffle.iter().cycle().take(3).any(|answer| {
            let Decision::Play(mv) = decide(&mut player, &setup, &*game) else { return true };
            game.play_unchecked(mv);
            game.play_list(answer, Strictness::FoulsLose).unwrap();
            false
        })
    };
    let far_behind = "6k1/5ppp/8/8/8/8/PPPPPPPP/RNBQKBR1 b - - 0 1";
    assert!(resigns(far_behind, 7, ["Rh1", "Rg1"]));
    assert!(!resigns(far_behind, 1, ["Rh1", "Rg1"]));
    assert!(!resigns("7k/Q7/8/8/8/8/8/KR6 b - - 0 1", 7, ["Ka2", "Ka1"]));
}

#[test]
fn a_draw_is_taken_when_worse_or_late_in_a_level_game() {
    let accepts = |fen: &str, side| {
        let game = game(Variant::Chess, fen, "");
        player(GameKind::Chess, 5, 0).accepts_draw(&*game, side)
    };
    let queen_odds = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1";
    assert!(accepts(queen_odds, Side::First));
    assert!(!accepts(queen_odds, Side::Second));
    assert!(!accepts("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", Side::Second));
    assert!(accepts("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 90 80", Side::Second));
}

#[test]
fn a_glance_takes_in_a_few_near_points_and_every_five() {
    let game = game(Variant::Freestyle, "", "a1 h8 a2 h9 a3 i8 a4 k11 l11");
    let five = game.read("a5").unwrap();
    let mut random = fastrand::Rng::with_seed(0);
    let glances: Vec<_> = (0..50).map(|_| gomoku::glance(&*game, 2, &mut random)).collect();
    assert!(glances.iter().all(|moves| moves.len() == 3 && moves.contains(&five)));
    let points = glances.iter().flatten().filter_map(|mv| mv.target());
    assert!(points.filter(|point| point.file >= 8 && point.rank >= 8).count() > 90);
}

#[test]
fn every_level_answers_when_its_only_defence_is_forbidden_even_if_stopped() {
    let setup = Setup::usual(Variant::Renju);
    let game = game(Variant::Renju, "", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    for (level, stopped) in Level::all().flat_map(|level| [(level, false), (level, true)]) {
        let mut player = Opponent::Level(level).start(Variant::Renju, &[]).unwrap();
        let stop = AtomicBool::new(stopped);
        let decision = player.choose(&setup, &*game, TimeBudget::default(), &stop).unwrap();
        if let Decision::Play(mv) = decision {
            assert!(game.judge(mv, Strictness::FoulsAreRefused).is_ok(), "{level}: {mv:?}");
        }
    }
}
