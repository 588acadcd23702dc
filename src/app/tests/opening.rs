use tempfile::TempDir;

use super::harness::{Harness, level, spec};
use crate::app::board::{BoardLayout, Meaning};
use crate::app::games::StartGame;
use crate::app::notices::Notices;
use crate::engine::{EngineSpec, Opponent, Protocol};
use crate::play::{Action, GameSpec, Seat};
use crate::record::clock::TimeControl;
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::gomoku::opening::OpeningRule::*;
use crate::rules::gomoku::opening::tests::acts;
use crate::rules::gomoku::opening::{Act, Decision, Task};
use crate::rules::{BySide, GameKind, Side, Variant};

const SOOSYRV: &str = "h8 h9 j10 swap g8 declare:2 stay offer:g7 offer:i9 done i9 g10";

fn game(rule: OpeningRule, second: Seat) -> GameSpec {
    let variant = if rule.goes_with(Variant::Renju) { Variant::Renju } else { Variant::Standard };
    GameSpec { opening_rule: Some(rule), ..spec(variant, "", "", second) }
}

fn friends(rule: OpeningRule, steps: &str) -> Harness {
    let mut app = Harness::playing(Some(game(rule, Seat::Person)));
    take(&mut app, steps);
    app
}

/// Takes each step with the mouse.
fn take(app: &mut Harness, steps: &str) {
    for act in acts(steps) {
        let [own, other] = match app.rules().actor() {
            Side::First => ["Black", "White"],
            Side::Second => ["White", "Black"],
        };
        match act {
            Act::Decide(Decision::Stay) => app.press(&format!("Keep {own}")),
            Act::Decide(Decision::Swap) => app.press(&format!("Swap to {other}")),
            Act::Decide(Decision::TwoMore) => app.press("Add two stones"),
            Act::Decide(Decision::Ten) => app.press("Offer ten fifth moves"),
            Act::Decide(Decision::Done) => app.press("Confirm the offer"),
            Act::Decide(Decision::Declare(count)) if app.find("One more").is_some() => {
                (1..count).for_each(|_| app.press("One more"));
                app.press(&format!("Declare {count}"));
            }
            Act::Decide(Decision::Declare(count)) => app.press(&count.to_string()),
            _ => app.click(&Act::place(act.target().unwrap()).to_string()),
        }
        app.frame(16);
    }
}

fn taken(app: &Harness) -> String {
    let acts = app.record().acts_to(app.record().cursor());
    acts.iter().map(Act::to_string).collect::<Vec<_>>().join(" ")
}

fn await_person(app: &mut Harness) {
    app.wait_until(|app| app.game().is_person(app.rules().actor()));
    app.frame(16);
}

/// Whether the card with this text is the lower one.
fn is_below(app: &mut Harness, card: &str) -> bool {
    app.find(card).unwrap_or_else(|| panic!("no card says {card}")).1.bounds().unwrap().y0 > 400.0
}

#[test]
fn friends_play_every_rule_with_the_mouse() {
    let offers: String = "abcdefgijk".chars().map(|file| format!("offer:{file}3 ")).collect();
    let ten = format!("h8 stay h9 stay j10 stay g8 ten {offers}done c3 a1");
    let games = [
        (Pro, "h8 h9 k8 a1"),
        (LongPro, "h8 h9 l8 a1"),
        (Swap, "c3 d4 m13 swap a1"),
        (Swap2, "c3 d4 m13 two-more h8 h9 swap a1"),
        (Rif, "h8 h9 j10 stay g8 offer:g7 offer:i9 done g7 a1"),
        (Yamaguchi, "h8 i9 f6 declare:2 swap g8 offer:g7 offer:h9 done h9 a1"),
        (Soosyrv8, SOOSYRV),
        (Taraguchi10, "h8 swap h9 stay j10 swap k11 swap l12 stay a1"),
        (Taraguchi10, &ten),
    ];
    let mut app = Harness::playing(None);
    for (rule, steps) in games {
        app.send(StartGame(game(rule, Seat::Person)));
        take(&mut app, steps);
        assert_eq!((taken(&app).as_str(), app.rules().opening()), (steps, None));
        assert_eq!(app.marked(Meaning::Fifth), "");
        app.assert_entities_agree();
    }
}

#[test]
fn the_computer_takes_its_part_in_every_rule() {
    let mut app = Harness::playing(None);
    for (&rule, begins) in OpeningRule::ALL.iter().zip([true, false].into_iter().cycle()) {
        let mut spec = game(rule, level(1));
        if begins {
            spec.seats.0.reverse();
        }
        app.send(StartGame(spec));
        await_person(&mut app);
        while let Some(opening) = app.rules().opening() {
            let acts = opening.acts();
            let act = acts[usize::from(acts.len() > 1)];
            take(&mut app, &act.to_string());
            await_person(&mut app);
        }
        let opening = app.record().opening().unwrap();
        let person = opening.swapped(if begins { Side::Second } else { Side::First });
        assert!(opening.stones().len() >= 3);
        assert_eq!(app.rules().turn(), person, "{}", taken(&app));
    }
}

#[test]
fn the_built_in_engine_opens_for_another_without_starting_it() {
    let engine = Seat::Computer(Opponent::External(EngineSpec {
        name: "Rival".into(),
        game: GameKind::Gomoku,
        protocol: Protocol::Gomocup,
        program: "no such program".into(),
        arguments: Vec::new(),
        options: Default::default(),
    }));
    let mut app = Harness::playing(Some(game(Swap, engine)));
    take(&mut app, "h8 a1 h9");
    await_person(&mut app);
    assert_eq!((app.toast(), app.alerts().len()), ("Rival swaps, so you now play White", 0));
}

#[test]
fn the_square_is_shown_and_a_stone_outside_it_is_refused() {
    let mut app = friends(Rif, "h8");
    let to = app.point("i9");
    assert_eq!(app.marked(Meaning::Square { to, is_allowed: true }), "g7");
    assert!(app.find("h10, empty, not allowed for this stone").is_some());
    app.click("h10");
    assert_eq!(app.toast(), "This stone must go inside the square from g7 to i9");
    take(&mut app, "h9 h10 h11");
    assert_eq!(
        (app.toast(), app.moves().as_str()),
        ("The colours have to be chosen first", "h8 h9 h10")
    );
    assert!(app.find("Pass").unwrap().1.is_disabled());
}

#[test]
fn offers_are_withdrawn_and_a_twin_is_refused() {
    let mut app = friends(Rif, "h8 h9 h10 stay h7 g8 i8");
    assert_eq!(app.toast(), "By symmetry that is the same move as g8");
    assert_eq!([Meaning::InTheWay, Meaning::Fifth].map(|meaning| app.marked(meaning)), ["g8"; 2]);
    assert!(app.find("Confirm the offer").unwrap().1.is_disabled());
    take(&mut app, "g9 g8 i8");
    assert!(app.find("i8, empty, offered as number 2").is_some());
    take(&mut app, "done g8");
    assert_eq!(app.toast(), "That is not one of the offered fifth moves");
    assert_eq!(taken(&app), "h8 h9 h10 stay h7 offer:g9 offer:i8 done");
}

#[test]
fn cards_and_clocks_follow_the_people_and_the_board_stays() {
    let time = [600, 300].map(|game| TimeControl { game, ..TimeControl::default() });
    let mut app =
        Harness::playing(Some(GameSpec { time: Some(BySide(time)), ..game(Swap, Seat::Person) }));
    let tens_of_seconds = |app: &mut Harness| {
        let (clocks, actor) = (app.clocks(), app.rules().actor());
        [Side::First, Side::Second]
            .map(|side| (clocks.game_left(side, actor).unwrap().as_secs() + 5) / 10)
    };
    let think = |app: &mut Harness| (0..2).for_each(|_| app.frame(5000));
    // The second stone is white, but it is the first player who thinks about it.
    take(&mut app, "h8");
    think(&mut app);
    take(&mut app, "h9 h10");
    (0..2).for_each(|_| think(&mut app));
    assert_eq!(tens_of_seconds(&mut app), [59, 28]);
    take(&mut app, "swap");
    assert_eq!(app.toast(), "Player 2 swaps, and now plays Black");
    think(&mut app);
    assert_eq!(tens_of_seconds(&mut app), [28, 58]);
    assert!(is_below(&mut app, "Player 1. Your move") && !is_below(&mut app, "Player 2. Black"));
    assert_eq!(app.resource::<BoardLayout>().bottom, Side::First);
    app.press("Undo");
    assert_eq!((tens_of_seconds(&mut app), app.toast()), ([59, 30], ""));
    assert!(is_below(&mut app, "Player 1. Black"));
}

#[test]
fn friends_undo_and_redo_one_step_at_a_time() {
    let (mut app, steps) = (friends(Soosyrv8, SOOSYRV), SOOSYRV.split(' ').collect::<Vec<_>>());
    for count in (0..steps.len()).rev() {
        app.press("Undo");
        assert_eq!(taken(&app), steps[..count].join(" "));
    }
    for count in 1..=steps.len() {
        app.press("Redo");
        assert_eq!(taken(&app), steps[..count].join(" "));
    }
    app.assert_entities_agree();
}

#[test]
fn undo_against_the_computer_goes_back_over_its_swap_and_play_again_begins_alike() {
    let mut app = Harness::playing(Some(game(Swap, level(1))));
    take(&mut app, "h8 a1 h9");
    await_person(&mut app);
    assert!(is_below(&mut app, "You. Your move") && app.rules().actor() == Side::Second);
    app.press("Undo");
    assert_eq!(taken(&app), "h8 a1");
    assert_eq!(*app.game().seats(), BySide([Seat::Person, level(1)]));
    app.press("Redo");
    assert_eq!(taken(&app), "h8 a1 h9 swap");

    app.send(Action::Resign(Side::Second));
    assert_eq!(app.record().tag("FirstSeat"), Some("1"));
    app.send(Action::PlayAgain);
    assert_eq!(*app.game().seats(), BySide([Seat::Person, level(1)]));
    assert!(app.rules().opening().is_some());
}

#[test]
fn a_game_is_continued_from_the_middle_of_any_step() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), Some(game(Soosyrv8, Seat::Person)));
    for steps in
        ["h8 h9", "j10", "swap g8", "declare:2", "stay offer:g7", "offer:i9 done", "i9 g10"]
    {
        take(&mut app, steps);
        let before = app.rules().opening().cloned();
        drop(app);
        app = Harness::at(home.path(), None);
        app.press("Continue your gomoku game");
        assert_eq!(app.rules().opening(), before.as_ref());
    }
    assert_eq!(taken(&app), SOOSYRV);
    assert!(is_below(&mut app, "Player 1. White"));
}

#[test]
fn the_computer_is_still_in_its_new_seat_after_continue() {
    let home = TempDir::new().unwrap();
    let mut app = Harness::at(home.path(), Some(game(Swap, level(1))));
    take(&mut app, "h8 a1 h9");
    await_person(&mut app);
    drop(app);
    let mut app = Harness::at(home.path(), None);
    app.press("Continue your gomoku game");
    assert!(is_below(&mut app, "You. Your move"));
    assert_eq!(app.resource::<BoardLayout>().bottom, Side::First);
    assert_eq!(*app.game().seats(), BySide([level(1), Seat::Person]));
}

#[test]
fn an_opening_is_played_by_keyboard_and_each_step_is_spoken() {
    let mut app = friends(Rif, "");
    let spoken = |app: &Harness| app.resource::<Notices>().spoken.0.clone();
    app.keys("Enter Enter Up Enter Right Enter");
    assert!(spoken(&app).starts_with("Black plays i9. Choose your colour"), "{}", spoken(&app));
    let (swap, _) = app.find("Swap to Black").unwrap();
    assert!((0..4).any(|_| {
        app.keys("Tab");
        app.tree().focus == swap
    }));
    app.keys("Enter t");
    for typed in ["g8", "g7", "offer:g6", "Done"] {
        app.write(typed);
        app.keys("Enter");
    }
    assert_eq!(app.rules().opening().unwrap().task(), Some(Task::Pick));
    assert!(spoken(&app).starts_with("On offer: g7, g6. Pick"), "{}", spoken(&app));
}

#[test]
fn the_start_screen_offers_the_rules_that_suit_and_keeps_a_centre() {
    let mut app = Harness::playing(None);
    app.settings().new_game.size = 20;
    app.press_all(&["Gomoku", "Friend", "Renju", "Opening"]);
    assert!(app.find("Swap2").is_none());
    app.press("Soosyrv-8");
    app.press("Start");
    assert_eq!((app.record().opening_rule(), app.rules().geometry().files), (Some(Soosyrv8), 19));
}

#[test]
fn a_finished_game_is_studied_without_its_rule() {
    let mut app = friends(Rif, "h8 h9 j10 swap");
    app.send(Action::Resign(Side::First));
    app.send(Action::GoTo(1));
    app.click("a1");
    assert_eq!((app.moves().as_str(), app.rules().opening()), ("h8 a1", None));
}
