use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use fastrand::Rng;

use super::harness::Harness;
use crate::app::board::BoardLayout;
use crate::app::play::Action;
use crate::rules::GameKind;

const STEPS_A_GAME: usize = 250;

fn poke(app: &mut Harness, random: &mut Rng) {
    let layout = *app.resource::<BoardLayout>();
    let somewhere = |random: &mut Rng| {
        layout.rect().min + layout.rect().size() * Vec2::new(random.f32(), random.f32())
    };
    let button =
        *random.choice(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]).unwrap();
    let plies = app.rules().history().len();
    let mut act = |action| _ = app.app.world_mut().write_message(action);
    match random.u8(..20) {
        0 => act(Action::Undo),
        1 => act(Action::Redo),
        2 => act(Action::GoTo(random.usize(plies / 2..plies + 9))),
        3 => act(Action::Flip),
        4 => app.resize(random.u32(1..1500), random.u32(1..1000), 1.0 + random.f32()),
        5 => app.key(KeyCode::ArrowUp, Key::ArrowUp),
        6 => app.key(KeyCode::Enter, Key::Enter),
        7 => app.button(
            button,
            *random.choice(&[ButtonState::Pressed, ButtonState::Released]).unwrap(),
        ),
        8..=10 => app.stroke(button, somewhere(random), somewhere(random)),
        _ => {
            let Some(choice) = random.choice(app.rules().legal_moves()) else { return };
            let Some(to) = choice.mv.target() else { return };
            let [from, to] =
                [choice.mv.origin().unwrap_or(to), to].map(|point| layout.window_position(point));
            app.stroke(MouseButton::Left, from, to);
        }
    }
}

#[test]
fn under_random_input_the_entities_always_agree_with_the_rules() {
    let variants = GameKind::ALL.iter().flat_map(|kind| kind.variants());
    for (seed, &variant) in (0..).zip(variants) {
        let (mut app, mut random) = (Harness::friends(variant, "", ""), Rng::with_seed(seed));
        app.resource::<bevy::a11y::AccessibilityRequested>().set(false);
        let mut longest = 0;
        for _ in 0..STEPS_A_GAME {
            poke(&mut app, &mut random);
            app.frame(random.u64(..150));
            app.assert_entities_agree();
            longest = longest.max(app.rules().history().len());
        }
        assert!(longest > 10, "{variant:?} got only {longest} moves in");
    }
}
