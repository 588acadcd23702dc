//! The strength of an external engine that can be told a rating, as Stockfish can.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::levels::RATING_WIDTH;
use super::new_game::group;
use super::{View, widgets};
use crate::app::platform::Step;
use crate::app::platform::workers::{Inbox, Waker, spawn};
use crate::engine::{self, EngineSpec, OptionKind};
use crate::rules::GameKind;

const STEP: i64 = 50;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EngineRatings>().add_systems(Update, receive.in_set(Step::Input));
}

type Ratings = Option<RangeInclusive<i64>>;

/// The ratings that each program offers. It is asked when it is first chosen as an opponent.
#[derive(Resource, Default)]
pub(crate) struct EngineRatings(HashMap<PathBuf, (Inbox<Ratings>, Ratings)>);

fn receive(mut ratings: ResMut<EngineRatings>) {
    for (answers, known) in ratings.0.values_mut() {
        answers.drain().into_iter().for_each(|answer| *known = answer);
    }
}

fn ask(world: &mut World, program: PathBuf, kind: GameKind) {
    let (outbox, answers) = world.resource::<Waker>().channel();
    world.resource_mut::<EngineRatings>().0.insert(program.clone(), (answers, None));
    spawn("probe", move || {
        let options = engine::probe(&program, kind).map(|(_, options)| options).unwrap_or_default();
        outbox.send(options.into_iter().find_map(|option| match option.kind {
            OptionKind::Spin { min, max } if option.name == EngineSpec::RATING => {
                Some(min.max(0)..=max.min(10_000)).filter(|range| !range.is_empty())
            }
            _ => None,
        }));
    });
}

/// A slider whose last notch is full strength. It sets the engine's own options.
pub(super) fn rating_option(
    ui: &mut Ui,
    view: &mut View,
    known: &EngineRatings,
    (name, kind): (&str, GameKind),
    width: f32,
) {
    let (text, engines) = (view.text, &mut view.settings.engines);
    let Some(spec) = engines.iter_mut().find(|spec| spec.game == kind && spec.name == name) else {
        return;
    };
    let Some((_, ratings)) = known.0.get(&spec.program) else {
        let program = spec.program.clone();
        return view.run(move |world| ask(world, program, kind));
    };
    let Some((&least, &most)) = ratings.as_ref().map(|range| (range.start(), range.end())) else {
        return;
    };
    let notch = |rating: i64| ((rating.clamp(least, most) - least) / STEP) as u8;
    let full = notch(most) + 1;
    let before = spec.rating().map_or(full, notch);
    let title = match spec.rating() {
        Some(rating) => text.format("engine-rating", &[("rating", rating.to_string().into())]),
        None => text.text("engine-full-strength"),
    };
    let mut chosen = before;
    group(ui, &title, width.min(2.0 * RATING_WIDTH), |ui| {
        widgets::slider(ui, &title, ui.available_width() - 1.0, &mut chosen, 0..=full, 1.0);
    });
    if chosen != before {
        spec.set_rating((chosen < full).then(|| least + STEP * i64::from(chosen)));
    }
}
