//! A player's clock.

use std::time::Duration;

use bevy_egui::egui::{self, Align, Rect, Sense, Ui, WidgetInfo, WidgetType};

use super::GameView;
use crate::app::ui::style::{CONTROL_RADIUS, bold, regular};
use crate::app::ui::widgets::paint_line;
use crate::excerpt::one_line;
use crate::play::{LOW_TIME, OpenGame};
use crate::rules::Side;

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

/// What another program noted in a comment as the time after `side`'s last move.
fn noted_time(front: &OpenGame, side: Side) -> Option<String> {
    let (record, has_just_moved) = (front.record(), front.position().turn() != side);
    let node = record.ancestry(record.cursor()).nth(usize::from(!has_just_moved))?;
    let time = record.notes(node).command("clk")?.split('.').next()?;
    Some(one_line(time.strip_prefix("0:").unwrap_or(time)))
}

/// Paints `side`'s clock at the right of `room`, if it has one. Returns the width that it took.
pub(super) fn show(ui: &mut Ui, view: &GameView, side: Side, room: Rect, is_running: bool) -> f32 {
    let (front, palette, text) = (view.front, view.palette, view.text);
    let (present, clocks) = (front.present(), front.clocks());
    let (side, turn) = (present.across(side), present.position.actor());
    let running = is_running && side == turn;
    let own = clocks.and_then(|clocks| {
        let (for_game, for_move) = (clocks.game_left(side, turn), clocks.move_left(side, turn));
        let about = |key, time| text.format(key, &[("time", digits(time, false).into())]);
        let delay = Some(clocks.delay_left(side, turn)).filter(|delay| running && !delay.is_zero());
        let aside = delay.map(|delay| about("clock-delay-left", delay));
        Some(match clocks.byo_yomi_left(side, turn) {
            Some((left, periods)) => (
                digits(left, true),
                Some(text.format("clock-periods-left", &[("count", periods.into())])),
            ),
            None => (
                digits(for_game.or(for_move)?, true),
                aside.or(for_game.and(for_move).map(|left| about("clock-move-left", left))),
            ),
        })
    });
    let Some((time, aside)) = own.or_else(|| Some((noted_time(front, side)?, None))) else {
        return 0.0;
    };

    let is_strip = room.height() < 38.0;
    let (size, width) = match (is_strip, view.arrangement.compact) {
        (true, _) => (17.0, if aside.is_some() { 150.0 } else { 78.0 }),
        (false, true) => (19.0, 82.0),
        (false, false) => (24.0, 108.0),
    };
    let rect = room.with_min_x(room.right() - width);
    let left = clocks.and_then(|clocks| clocks.until_flag(turn));
    let (fill, ink) = match (running, side == turn && left.is_some_and(|left| left <= LOW_TIME)) {
        (true, true) => (palette.danger, palette.card),
        (true, false) => (palette.accent, palette.on_accent),
        (false, true) => (palette.control, palette.danger),
        (false, false) => (palette.control, palette.text),
    };
    ui.painter().rect_filled(rect, CONTROL_RADIUS, fill);
    let (main, second) = match aside {
        None => (rect, rect),
        Some(_) if is_strip => rect.split_left_right_at_fraction(0.5),
        Some(_) => (rect.with_max_y(rect.bottom() - 16.0), rect.with_min_y(rect.bottom() - 22.0)),
    };
    paint_line(ui, main, Align::Center, &time, bold(size), ink);
    paint_line(ui, second, Align::Center, aside.as_deref().unwrap_or_default(), regular(11.0), ink);
    ui.interact(rect, egui::Id::new(("clock", side.key())), Sense::hover()).widget_info(|| {
        let periods = aside
            .clone()
            .filter(|_| clocks.is_some_and(|clocks| clocks.byo_yomi_left(side, turn).is_some()));
        let time = [time.clone()]
            .into_iter()
            .chain(periods)
            .collect::<Vec<_>>()
            .join(&text.text("list-break"));
        let arguments = [("side", text.side(view.kind(), side).into()), ("time", time.into())];
        WidgetInfo::labeled(WidgetType::Label, true, text.format("spoken-clock", &arguments))
    });
    width + 8.0
}
