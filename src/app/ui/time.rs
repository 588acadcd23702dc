//! Time controls in words, the dialog that sets them, and a clock's face.

use std::time::Duration;

use bevy_egui::egui::{self, Align, DragValue, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::dialogs::{Weight, answer, message};
use super::style::{CONTROL_RADIUS, bold, regular};
use super::widgets::{self, caption, paint_line};
use super::{GameView, View};
use crate::locale::Locale;
use crate::play::LOW_TIME;
use crate::record::clock::TimeControl;
use crate::rules::Side;

const fn minutes(minutes: u32, increment: u32) -> TimeControl {
    TimeControl { game: minutes * 60, increment, delay: 0, per_move: 0 }
}

pub(super) const PRESETS: [TimeControl; 8] = [
    minutes(1, 0),
    minutes(3, 2),
    minutes(5, 0),
    minutes(10, 0),
    minutes(10, 5),
    minutes(15, 10),
    minutes(30, 0),
    TimeControl { per_move: 30, ..minutes(0, 0) },
];

pub(super) fn describe(text: &Locale, time: Option<[TimeControl; 2]>) -> String {
    let one = |control: TimeControl| {
        let TimeControl { game, increment, delay, per_move } = control;
        let on_game = |seconds| if game > 0 { seconds } else { 0 };
        let whole = if game.is_multiple_of(60) {
            ("clock-minutes", game / 60)
        } else {
            ("clock-seconds", game)
        };
        let parts = [
            whole,
            ("clock-plus", on_game(increment)),
            ("clock-delayed", on_game(delay)),
            ("clock-a-move", per_move),
        ];
        let words: Vec<String> = (parts.into_iter().filter(|&(_, count)| count > 0))
            .map(|(key, count)| text.format(key, &[("count", count.into())]))
            .collect();
        if words.is_empty() { text.text("clock-none") } else { words.join(" ") }
    };
    match time.unwrap_or_default() {
        [first, second] if first == second => one(first),
        [first, second] => format!("{} / {}", one(first), one(second)),
    }
}

pub(super) fn dialog(ui: &mut Ui, view: &mut View) {
    let (text, choice) = (view.text, &mut view.settings.new_game);
    message(ui, &text.text("clock"), &text.text("clock-body"));
    let mut time = choice.time.unwrap_or([minutes(10, 0); 2]);
    let odds_id = egui::Id::new("time odds");
    let mut odds = time[0] != time[1] || ui.data(|data| data.get_temp(odds_id)) == Some(true);
    let sides = &Side::ALL[..if odds { 2 } else { 1 }];
    egui::Grid::new("time").spacing([20.0, 8.0]).min_col_width(90.0).show(ui, |ui| {
        ui.spacing_mut().interact_size = vec2(90.0, 34.0);
        ui.label("");
        for &side in sides {
            caption(ui, &if odds { text.side(choice.game, side) } else { text.text("clock-both") });
        }
        ui.end_row();
        let parts: [(&str, fn(&mut TimeControl) -> &mut u32, f64); 4] = [
            ("clock-game", |control| &mut control.game, 60.0),
            ("clock-increment", |control| &mut control.increment, 1.0),
            ("clock-delay", |control| &mut control.delay, 1.0),
            ("clock-per-move", |control| &mut control.per_move, 1.0),
        ];
        for (key, part, unit) in parts {
            let name = text.text(key);
            ui.label(&name);
            for (control, &side) in time.iter_mut().zip(sides) {
                let seconds = part(control);
                let mut value = f64::from(*seconds) / unit;
                let field = DragValue::new(&mut value).range(0..=600).speed(0.25);
                let response =
                    ui.add(field.max_decimals(2).custom_formatter(|value, _| {
                        ((value * 100.0).round() / 100.0).to_string()
                    }));
                let spoken = if odds {
                    format!("{} · {name}", text.side(choice.game, side))
                } else {
                    name.clone()
                };
                ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(spoken));
                *seconds = (value * unit).round() as u32;
            }
            ui.end_row();
        }
    });
    ui.horizontal(|ui| {
        widgets::switch(ui, &text.text("clock-odds"), &mut odds);
        ui.label(text.text("clock-odds"));
    });
    ui.data_mut(|data| data.insert_temp(odds_id, odds));
    choice.time = Some(if odds { time } else { [time[0]; 2] });
    ui.add_space(8.0);
    answer(ui, view, "done", Weight::StandsOut);
}

/// Rounded up, so that it reads 0 only when the flag has fallen.
fn digits(time: Duration, tenths: bool) -> String {
    let millis = time.as_millis();
    match millis.div_ceil(1000) {
        _ if tenths && time <= LOW_TIME => {
            let tenths = millis.div_ceil(100);
            format!("0:{:02}.{}", tenths / 10, tenths % 10)
        }
        seconds @ 3600.. => {
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

/// Paints `side`'s clock at the right of `room`, if it has one. Returns the width that it took.
pub(super) fn face(ui: &mut Ui, view: &View, game: &GameView, side: Side, room: Rect) -> f32 {
    let (front, palette) = (game.front, view.palette);
    let Some(clocks) = front.clocks() else { return 0.0 };
    let present = front.present();
    let (side, turn) = (present.across(side), present.position.actor());
    let (for_game, for_move) = (clocks.game_left(side, turn), clocks.move_left(side, turn));
    let Some(main) = for_game.or(for_move) else { return 0.0 };
    let running = game.is_clock_running && side == turn;
    let delay = Some(clocks.delay_left(side, turn)).filter(|delay| running && !delay.is_zero());
    let aside = match (delay, for_game.and(for_move)) {
        (Some(delay), _) => Some(("clock-delay-left", delay)),
        (None, limit) => limit.map(|limit| ("clock-move-left", limit)),
    };
    let aside =
        aside.map(|(key, time)| view.text.format(key, &[("time", digits(time, false).into())]));

    let (size, width) = if view.arrangement.compact { (19.0, 82.0) } else { (24.0, 108.0) };
    let rect = room.with_min_x(room.right() - width);
    let is_low = side == turn && clocks.until_flag(turn).is_some_and(|left| left <= LOW_TIME);
    let (fill, ink) = match (running, is_low) {
        (true, true) => (palette.danger, palette.card),
        (true, false) => (palette.accent, palette.on_accent),
        (false, true) => (palette.control, palette.danger),
        (false, false) => (palette.control, palette.text),
    };
    ui.painter().rect_filled(rect, CONTROL_RADIUS, fill);
    let time = digits(main, true);
    let (upper, lower) =
        rect.split_top_bottom_at_y(rect.bottom() - if aside.is_some() { 16.0 } else { 0.0 });
    paint_line(ui, upper, Align::Center, &time, bold(size), ink);
    paint_line(
        ui,
        lower.translate(vec2(0.0, -3.0)),
        Align::Center,
        aside.as_deref().unwrap_or_default(),
        regular(11.0),
        ink,
    );
    ui.interact(rect, egui::Id::new(("clock", side.key())), Sense::hover()).widget_info(|| {
        let arguments = [
            ("side", view.text.side(front.position().kind(), side).into()),
            ("time", time.as_str().into()),
        ];
        WidgetInfo::labeled(WidgetType::Label, true, view.text.format("spoken-clock", &arguments))
    });
    width + 8.0
}
