use std::collections::HashSet;

use super::referee::{agreed_winner, take_turn};
use super::*;
use crate::engine::mock::Mock;
use crate::engine::{Decision, TimeBudget};
use crate::rules::tests::game;
use crate::rules::{Ending, Setup, Side, Variant};

fn tally(wins: usize, draws: usize, losses: usize) -> Tally {
    let counts = |games| [("any", games)].into();
    Tally { wins: counts(wins), draws: counts(draws), losses: counts(losses), ..Tally::default() }
}

#[test]
fn elo_has_a_95_percent_error_and_is_always_finite() {
    let rounded = |tally: Tally| (tally.elo().0.round(), tally.elo().1.round());
    assert_eq!(rounded(tally(50, 20, 30)), (70.0, 62.0));
    assert_eq!(rounded(tally(30, 20, 50)), (-70.0, 62.0));
    for (elo, error) in
        [tally(9, 0, 0), tally(0, 9, 0), tally(0, 0, 1), tally(0, 0, 0)].map(rounded)
    {
        assert!(elo.is_finite() && error.is_finite() && error > 0.0);
    }
}

#[test]
fn the_sequential_test_waits_for_evidence() {
    let test: Sprt = "0,20".parse().unwrap();
    assert_eq!(test.state(&tally(2, 0, 0)), SprtState::Undecided);
    assert_eq!(test.state(&tally(55, 0, 45)), SprtState::Undecided);
    assert_eq!(test.state(&tally(550, 0, 450)), SprtState::Passed);
    assert_eq!(test.state(&tally(500, 1000, 500)), SprtState::Failed);
    assert!(["5,0", "5", "0,inf", "a,b"].iter().all(|bad| bad.parse::<Sprt>().is_err()));
}

#[test]
fn adjudication_needs_both_engines_to_agree() {
    assert_eq!(agreed_winner(&[Some(-900); 8]), Some(Some(Side::Second)));
    assert_eq!(agreed_winner(&[Some(900); 7]), None);
    assert_eq!(agreed_winner(&[Some(900), Some(100)].repeat(8)), None);
    assert_eq!(agreed_winner(&[Some(900), None].repeat(8)), None);
    assert_eq!(agreed_winner(&[Some(0); 40]), None);
    assert_eq!(agreed_winner(&[Some(0); 80]), Some(None));
}

#[test]
fn openings_are_read_as_moves_positions_or_a_table() {
    let read = |text: &str, variant| {
        let openings = Opening::read_all(text, &Setup::usual(variant))?;
        Ok::<_, String>(openings.iter().map(ToString::to_string).collect::<Vec<_>>())
    };
    let ending = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e3";
    let lines = read(&format!("# two\r\n1. e4 e5\r\n\r\n{ending}"), Variant::Chess);
    assert_eq!(lines.unwrap(), ["e2e4 e7e5", ending]);
    let table = "renju\t15\th8h9\t3\tx\nrenju\t20\tt1\t0\tx\nstandard\t15\ta1\t0\tx";
    assert_eq!(read(table, Variant::Renju).unwrap(), ["h8 h9"]);
    assert!(read(table, Variant::Caro).unwrap_err().contains("no opening"));
    assert!(read("e4\ne5", Variant::Chess).unwrap_err().starts_with("line 2: \"e5\""));
    assert!(read("f3 e5 g4 Qh4", Variant::Chess).unwrap_err().contains("over"));
}

#[test]
fn made_up_openings_are_distinct_repeatable_and_readable() {
    for variant in [Variant::Chess960, Variant::Wxf, Variant::Renju] {
        let setup = Setup::usual(variant);
        let make = || -> Vec<String> {
            Generator::new(&setup, 200, 7).unwrap().take(3).map(|it| it.to_string()).collect()
        };
        let lines = make();
        assert_eq!(lines, make());
        assert_eq!(lines.iter().collect::<HashSet<_>>().len(), 3);
        assert_eq!(Opening::read_all(&lines.join("\n"), &setup).unwrap().len(), 3);
    }
}

#[test]
fn the_greedy_player_mates_takes_and_blocks() {
    for (variant, moves, expected) in [
        (Variant::Chess, "f3 e5 g4", &["d8h4"][..]),
        (Variant::Chess, "e4 e5 Nf3 Qg5", &["f3g5"]),
        (Variant::Freestyle, "h8 a1 i8 a3 j8", &["g8", "k8"]),
        (Variant::Freestyle, "h8 g8 i8 a3 j8 a5 k8", &["l8"]),
    ] {
        let game = game(variant, "", moves);
        let mut player = Entrant::Baseline(Baseline::Greedy).start(game.kind()).unwrap();
        let decision = player.choose(
            &Setup::usual(variant),
            &*game,
            TimeBudget::default(),
            &AtomicBool::new(false),
        );
        let Ok(Decision::Play(mv)) = decision else { panic!("{decision:?}") };
        assert!(expected.contains(&game.geometry().write(mv).as_str()), "{moves}: {mv:?}");
    }
}

#[test]
fn each_opening_is_played_with_both_colours_and_draws_are_claimed() {
    let conditions = Conditions {
        kind: GameKind::Chess,
        entrants: BySide::from_fn(|_| Entrant::Baseline(Baseline::Random)),
        games: 4,
        move_times: BySide([Duration::from_secs(60); 2]),
        jobs: 2,
        adjudicate: false,
        sprt: None,
        seed: 0,
    };
    let text = "7k/8/8/8/8/8/8/KN4N1 w - - 99 80\n7k/8/8/8/8/8/8/KN4N1 w - - 98 80";
    let openings = Opening::read_all(text, &Setup::usual(Variant::Chess));
    let mut games = Vec::new();
    let tally = play(&conditions, openings.unwrap().into_iter(), |played, _| {
        assert_eq!(played.finish, Finish::Rules(Ending::FiftyMoves));
        games.push((played.round, played.seats[Side::First], played.game.history().len()));
        Ok(())
    });
    games.sort();
    let (first, second) = (Seat::First, Seat::Second);
    assert_eq!(games, [(1, first, 1), (2, second, 1), (3, first, 2), (4, second, 2)]);
    assert_eq!(tally.unwrap().totals(), [0, 4, 0]);
}

/// The finishes of a match between a mock and `second`, from one opening.
fn finishes(
    mock: &Mock,
    second: Entrant,
    variant: Variant,
    opening: &str,
) -> Result<Vec<Finish>, String> {
    let conditions = Conditions {
        kind: variant.game(),
        adjudicate: matches!(second, Entrant::External(_)),
        entrants: BySide([Entrant::External(mock.spec.clone()), second]),
        games: 2,
        move_times: BySide([Duration::from_secs(60); 2]),
        jobs: 1,
        sprt: None,
        seed: 0,
    };
    let mut finishes = Vec::new();
    let openings = Opening::read_all(opening, &Setup::usual(variant))?;
    let result = play(&conditions, openings.into_iter(), |played, _| {
        finishes.push(played.finish.clone());
        Ok(())
    });
    result.map(|_| finishes).map_err(|error| error.to_string())
}

#[test]
fn a_game_is_adjudicated_whatever_the_engines_scales() {
    let [small, large] =
        [0.05, 4.0].map(|factor| Mock::chess(&format!("go*) stockfish {factor};;")));
    let opening = "1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1";
    let found = finishes(&small, Entrant::External(large.spec.clone()), Variant::Chess, opening);
    assert_eq!(found.unwrap(), [Finish::Adjudication, Finish::Adjudication]);
    // Each made four moves a game, and so saw the win at once.
    assert_eq!(small.heard("go movetime"), 8);
}

#[test]
fn a_refused_rule_ends_the_match_and_any_other_failure_forfeits_one_game() {
    let greedy = || Entrant::Baseline(Baseline::Greedy);
    let at_once = r#"ABOUT) echo name="Rapfi";; 'INFO rule 9') echo ERROR no such rule;;"#;
    for arms in [at_once, "DONE) echo ERROR no such rule;;"] {
        let error = finishes(&Mock::gomoku(arms), greedy(), Variant::Caro, "h8").unwrap_err();
        assert_eq!(error, "--first: the engine does not play caro: no such rule");
    }
    for action in ["exit", "echo bestmove a1a1"] {
        let mock = Mock::chess(&format!("go*) {action};;"));
        let found = finishes(&mock, greedy(), Variant::Chess, "e4").unwrap();
        assert!(matches!(found[..], [Finish::Forfeit(_), Finish::Forfeit(_)]), "{found:?}");
    }
}

#[test]
fn a_late_move_forfeits() {
    let mock = Mock::chess("go*) sleep 1.2; echo bestmove d8h4;;");
    let opening = Opening::read_all("f3 e5 g4", &Setup::usual(Variant::Chess)).unwrap().remove(0);
    let mut engine = External::launch(&mock.spec).unwrap();
    let (time, abort) = (Duration::from_millis(1), AtomicBool::new(false));
    let finish = take_turn(&mut engine, &opening, &mut *opening.game.clone(), time, &abort);
    assert!(matches!(finish, Ok(Some(Finish::Forfeit(_)))), "{finish:?}");
}

#[test]
fn instant_moves_lower_the_mean_time_but_not_the_upper_quartile() {
    let used = TimeUsed([0, 100, 0, 98, 0, 102, 0, 100].map(Duration::from_millis).into());
    assert_eq!([used.mean(), used.upper_quartile()].map(|time| time.as_millis()), [50, 100]);
    let none = TimeUsed::default();
    assert_eq!([none.mean(), none.upper_quartile()], [Duration::ZERO; 2]);
}
