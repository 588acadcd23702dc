//! Tells what was decided in an opening, and tells a screen reader what is asked next.

use super::words::Guidance;
use bevy::prelude::*;

use crate::app::announcements::tell_of_play;
use crate::app::audio::PlayCue;
use crate::app::games::FrontGame;
use crate::app::language::Language;
use crate::app::notices::Notices;
use crate::app::platform::Step;
use crate::app::platform::wake::Wake;
use crate::app::screens::game::players::player_name;
use crate::app::settings::Settings;
use crate::locale::Locale;
use crate::play::{Action, DecisionTaken, OpenGame};
use crate::rules::gomoku::opening::{Act, Decision, Opening};
use crate::rules::{GameKind, MovePlayed};
use crate::theme::Cue;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_of_opening.in_set(Step::Highlight).after(tell_of_play));
}

fn tell_of_opening(
    front: FrontGame,
    (language, settings): (Res<Language>, Res<Settings>),
    (mut taken, mut played): (MessageReader<DecisionTaken>, MessageReader<MovePlayed>),
    mut actions: MessageReader<Action>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<PlayCue>,
    mut wake: ResMut<Wake>,
) {
    let jumped =
        actions.read().filter(|action| !matches!(action, Action::Flip | Action::Enter(_))).count()
            > 0
            || front.is_new();
    if jumped {
        notices.withdraw_news();
    }
    let mut speech: Vec<String> =
        played.read().last().map(|_| notices.spoken.0.clone()).into_iter().collect();
    let mut is_news = false;
    // Each offer would otherwise be followed by the same instructions.
    let mut asks_anew = front.rules.is_changed();
    for taken in taken.read() {
        let sentence = describe(&language, &settings, &front, taken);
        match taken.decision {
            Decision::Offer(_) | Decision::Withdraw(_) => {
                cues.write(PlayCue(Cue::Stone));
                asks_anew = false;
            }
            Decision::Declare(_) | Decision::Done => {}
            Decision::Stay | Decision::Swap | Decision::TwoMore | Decision::Ten => {
                notices.news(sentence.clone());
                wake.soon();
            }
        }
        speech.push(sentence);
        is_news = true;
    }
    if asks_anew
        && front.obstacle().is_none()
        && let Some(Guidance { title, body }) = Guidance::of(&language, &settings, &front)
    {
        speech.extend([title, body]);
        is_news = true;
    }
    if is_news {
        notices.speak(speech.join(&language.text("sentence-break")));
    }
}

fn describe(text: &Locale, settings: &Settings, front: &OpenGame, taken: &DecisionTaken) -> String {
    let DecisionTaken { decision, side } = *taken;
    let who = match (front.is_person(side), front.is_person(!side)) {
        (true, false) => "you",
        (false, true) => "opponent",
        _ => "other",
    };
    let opening = front.position().opening();
    let points = Act::Decide(decision)
        .target()
        .map_or_else(|| opening.map_or(&[][..], Opening::offers).to_vec(), |point| vec![point]);
    let names: Vec<String> =
        points.into_iter().map(|point| front.position().geometry().name(point)).collect();
    let arguments = [
        ("who", who.into()),
        ("name", player_name(text, settings, front, side).into()),
        ("side", text.side(GameKind::Gomoku, side).into()),
        ("other", text.side(GameKind::Gomoku, !side).into()),
        ("count", opening.and_then(Opening::fifths).unwrap_or(0).into()),
        ("points", names.join(&text.text("list-break")).into()),
    ];
    let written = decision.to_string();
    text.format(&format!("decided-{}", written.split(':').next().unwrap_or_default()), &arguments)
}
