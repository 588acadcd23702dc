//! Time controls in words, and the dialog that sets them.

use bevy_egui::egui::{self, DragValue, Ui, vec2};

use super::View;
use super::dialog::{Weight, answer, message};
use super::widgets::{self, caption};
use crate::locale::Locale;
use crate::record::clock::TimeControl;
use crate::rules::Side;

const fn minutes(minutes: u32, increment: u32) -> TimeControl {
    TimeControl { game: minutes * 60, increment, ..TimeControl::NONE }
}

pub(crate) const PRESETS: [TimeControl; 11] = [
    minutes(1, 0),
    minutes(3, 2),
    minutes(5, 0),
    minutes(10, 0),
    minutes(10, 5),
    minutes(15, 10),
    minutes(30, 0),
    TimeControl { first_moves: 40, second_period: 30 * 60, ..minutes(90, 30) },
    TimeControl { byo_yomi: 30, periods: 3, ..minutes(10, 0) },
    TimeControl { byo_yomi: 60, periods: 1, ..minutes(20, 0) },
    TimeControl { per_move: 30, ..minutes(0, 0) },
];

pub(crate) fn describe(text: &Locale, time: Option<[TimeControl; 2]>) -> String {
    let one = |control: TimeControl| {
        let TimeControl {
            game,
            increment,
            delay,
            per_move,
            first_moves,
            second_period,
            byo_yomi,
            periods,
        } = control;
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
        let mut words: Vec<String> = (parts.into_iter().filter(|&(_, count)| count > 0))
            .map(|(key, count)| text.format(key, &[("count", count.into())]))
            .collect();
        if on_game(first_moves) > 0 && second_period > 0 {
            let added = [
                ("moves", first_moves.into()),
                ("count", (f64::from(second_period) / 60.0).into()),
            ];
            words.push(text.format("clock-second-period", &added));
        }
        if byo_yomi > 0 {
            let overtime = [("periods", periods.max(1).into()), ("count", byo_yomi.into())];
            words.push(text.format("clock-byo-yomi", &overtime));
        }
        if words.is_empty() { text.text("clock-none") } else { words.join(" ") }
    };
    match time.unwrap_or_default() {
        [first, second] if first == second => one(first),
        [first, second] => format!("{} / {}", one(first), one(second)),
    }
}

pub(crate) fn dialog(ui: &mut Ui, view: &mut View) {
    let (text, compact, choice) =
        (view.text, view.arrangement.compact, &mut view.settings.new_game);
    message(ui, &text.text("clock"), &text.text("clock-body"));
    let mut time = choice.clocks().unwrap_or([minutes(10, 0); 2]);
    let odds_id = egui::Id::new("time odds");
    let mut odds = time[0] != time[1] || ui.data(|data| data.get_temp(odds_id)) == Some(true);
    let sides = &Side::ALL[..if odds { 2 } else { 1 }];
    egui::Grid::new("time")
        .spacing([20.0, if compact { 3.0 } else { 6.0 }])
        .min_col_width(90.0)
        .show(ui, |ui| {
            ui.spacing_mut().interact_size = vec2(90.0, 30.0);
            ui.spacing_mut().button_padding.y = 4.0;
            ui.label("");
            for &side in sides {
                caption(
                    ui,
                    &if odds { text.side(choice.game, side) } else { text.text("clock-both") },
                );
            }
            ui.end_row();
            let parts: [(&str, fn(&mut TimeControl) -> &mut u32, f64); 8] = [
                ("clock-game", |control| &mut control.game, 60.0),
                ("clock-increment", |control| &mut control.increment, 1.0),
                ("clock-delay", |control| &mut control.delay, 1.0),
                ("clock-per-move", |control| &mut control.per_move, 1.0),
                ("clock-first-moves", |control| &mut control.first_moves, 1.0),
                ("clock-second-minutes", |control| &mut control.second_period, 60.0),
                ("clock-byo-yomi-seconds", |control| &mut control.byo_yomi, 1.0),
                ("clock-periods", |control| &mut control.periods, 1.0),
            ];
            for (key, part, unit) in parts {
                let name = text.text(key);
                ui.label(&name);
                for (control, &side) in time.iter_mut().zip(sides) {
                    let seconds = part(control);
                    let mut value = f64::from(*seconds) / unit;
                    let field = DragValue::new(&mut value).range(0..=600).speed(0.25);
                    let response = ui.add(field.max_decimals(2).custom_formatter(|value, _| {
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
    widgets::labelled_switch(ui, &text.text("clock-odds"), &mut odds);
    ui.data_mut(|data| data.insert_temp(odds_id, odds));
    choice.set_clocks(Some(if odds { time } else { [time[0]; 2] }));
    ui.add_space(8.0);
    answer(ui, view, "done", Weight::StandsOut);
}
