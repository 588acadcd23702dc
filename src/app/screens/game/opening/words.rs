//! What is asked at each step of an opening, in plain words.

use crate::app::screens::game::players::player_name;
use crate::app::settings::Settings;
use crate::locale::Locale;
use crate::play::OpenGame;
use crate::record::Notes;
use crate::rules::GameKind;
use crate::rules::gomoku::opening::{Area, Decision, TARAGUCHI_FIFTHS, Task};

/// What follows a move in the list, if a number was declared or the colours were swapped after it.
pub(crate) fn in_brief(text: &Locale, notes: &Notes) -> String {
    let brief = |decision| match decision {
        Decision::Swap => Some(format!(" {}", text.text("listed-swap"))),
        Decision::Declare(count) => Some(format!(" ×{count}")),
        Decision::Ten => Some(format!(" ×{TARAGUCHI_FIFTHS}")),
        _ => None,
    };
    notes.decisions.iter().filter_map(|decided| brief(decided.decision)).collect()
}

pub(super) struct Guidance {
    pub(super) title: String,
    pub(super) body: String,
}

impl Guidance {
    /// `None` unless an opening is under way.
    pub(super) fn of(text: &Locale, settings: &Settings, front: &OpenGame) -> Option<Self> {
        let opening = front
            .position()
            .opening()
            .filter(|_| front.outcome().is_none() && !front.is_looking_back())?;
        let (task, actor) = (opening.task()?, opening.actor()?);
        let lines = match task {
            Task::Place(Area::Inside(lines) | Area::Outside(lines)) => lines,
            _ => 0,
        };
        let arguments = [
            ("name", player_name(text, settings, front, actor).into()),
            ("side", text.side(GameKind::Gomoku, front.position().turn()).into()),
            ("number", (opening.stones().len() + 1).into()),
            ("count", opening.fifths().unwrap_or(0).into()),
            ("offered", opening.offers().len().into()),
            ("lines", lines.into()),
        ];
        let say = |key: &str| text.format(&format!("guide-{key}"), &arguments);

        let (step, how) = match task {
            Task::Place(Area::Anywhere) => ("place", "anywhere"),
            Task::Place(Area::Inside(1)) => ("place", "centre"),
            Task::Place(Area::Inside(_)) => ("place", "inside"),
            Task::Place(Area::Outside(_)) => ("place", "outside"),
            Task::Choose { .. } => ("choose", "choose-body"),
            Task::Declare { .. } => ("declare", "declare-body"),
            Task::Offer { .. } => ("offer", "offer-body"),
            Task::Pick => ("pick", "pick-body"),
        };
        let is_own = front.is_person(actor);
        let owes = opening.fifths().map(|_| say("owes"));
        let more = match task {
            Task::Offer { .. } => Some(say("offered")),
            Task::Choose { third: Some(way) } if is_own => Some(say(&format!("or-{way}"))),
            Task::Place(area) if is_own && opening.swap_is_ahead() && area != Area::Inside(1) => {
                Some(say("stay-level"))
            }
            Task::Pick => None,
            _ => owes,
        };
        let sentences: Vec<String> = is_own.then(|| say(how)).into_iter().chain(more).collect();
        Some(Self {
            title: if is_own { say(step) } else { say(&format!("{step}-other")) },
            body: match sentences.is_empty() {
                true => text.text(&format!("about-opening-{}", opening.rule().key())),
                false => sentences.join(&text.text("guide-sentence-gap")),
            },
        })
    }
}
