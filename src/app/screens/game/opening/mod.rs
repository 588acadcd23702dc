//! The card that guides each step of a tournament opening.

mod news;
mod words;

use self::words::Guidance;
use bevy_egui::egui::{self, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

pub(crate) use self::news::plugin;
pub(super) use self::words::in_brief;
use super::GameView;
use crate::app::games::DecisionRequested;
use crate::app::ui::style::{CONTROL_RADIUS, bold, regular};
use crate::app::ui::widgets::{Button, within};
use crate::rules::gomoku::opening::{Act, Decision, Opening, Task};
use crate::rules::{GameKind, Side};

const BUTTON_HEIGHT: f32 = 32.0;
const GAP: f32 = 6.0;
/// Up to this many numbers each get a button.
const NUMBERS_IN_A_ROW: u8 = 8;

#[derive(Clone, Copy)]
enum Effect {
    Decide(Decision),
    /// Changes the number that is about to be declared.
    Consider(u8),
}

struct Choice {
    label: String,
    /// Shown in place of the label.
    icon: Option<&'static str>,
    /// `None` while it cannot be used.
    effect: Option<Effect>,
}

/// Paints at the bottom of `room` while an opening is under way, and returns its own top.
pub(super) fn show(ui: &mut Ui, view: &mut GameView, room: Rect) -> Option<f32> {
    let (front, palette) = (view.front, view.palette);
    let Guidance { title, body } = Guidance::of(view.text, view.settings, front)?;
    let opening = front.position().opening()?;
    let rows = if front.obstacle().is_none() { choices(view, opening) } else { Vec::new() };

    let (padding, size) =
        if view.arrangement.compact { (vec2(12.0, 8.0), 13.0) } else { (vec2(14.0, 12.0), 14.0) };
    let width = room.width() - 2.0 * padding.x;
    let heading = ui.painter().layout(title.clone(), bold(size + 1.0), palette.accent_ink, width);
    // In a low window, an open pane needs the room.
    let is_brief = view.arrangement.compact && view.layout.columns[0].len() > 1;
    let words =
        (!is_brief).then(|| ui.painter().layout(body.clone(), regular(size), palette.text, width));
    let heading_height = heading.size().y + 4.0;
    let text_height = heading_height + words.as_ref().map_or(-4.0, |words| words.size().y);
    let rows_height =
        rows.len() as f32 * (BUTTON_HEIGHT + GAP) + if rows.is_empty() { 0.0 } else { 4.0 };
    let rect = room.with_min_y(room.bottom() - text_height - rows_height - 2.0 * padding.y);

    let spoken = [title, body].join(&view.text.text("sentence-break"));
    ui.interact(rect, egui::Id::new("opening"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
    let painter = ui.painter();
    painter.rect_filled(rect, CONTROL_RADIUS, palette.background);
    painter.galley(rect.min + padding, heading, palette.text);
    if let Some(words) = words {
        painter.galley(rect.min + padding + vec2(0.0, heading_height), words, palette.text);
    }

    let mut rest = rect.shrink2(padding);
    rest.min.y += text_height + GAP + 4.0;
    for choices in rows {
        row(ui, view, choices, rest);
        rest.min.y += BUTTON_HEIGHT + GAP;
    }
    Some(rect.top())
}

/// The buttons for the person who acts, row by row.
fn choices(view: &GameView, opening: &Opening) -> Vec<Vec<Choice>> {
    let text = view.text;
    let deciding = |label, decision| {
        let is_allowed = opening.judge(Act::Decide(decision)).is_ok();
        Choice { label, icon: None, effect: is_allowed.then_some(Effect::Decide(decision)) }
    };
    match opening.task() {
        Some(Task::Choose { third }) => {
            let own = opening.actor().unwrap_or(Side::First);
            let about =
                |key, side| text.format(key, &[("side", text.side(GameKind::Gomoku, side).into())]);
            let colours = vec![
                deciding(about("guide-keep", own), Decision::Stay),
                deciding(about("guide-swap", !own), Decision::Swap),
            ];
            let third = third.map(|way| vec![deciding(text.text(&format!("guide-{way}")), way)]);
            [colours].into_iter().chain(third).collect()
        }
        Some(Task::Declare { most }) if most <= NUMBERS_IN_A_ROW => {
            vec![
                (1..=most)
                    .map(|count| deciding(count.to_string(), Decision::Declare(count)))
                    .collect(),
            ]
        }
        Some(Task::Declare { most }) => {
            let count = view.page.fifths.clamp(1, most);
            let step = |key, icon, to| Choice {
                label: text.text(key),
                icon: Some(icon),
                effect: (1..=most).contains(&to).then_some(Effect::Consider(to)),
            };
            let label = text.format("guide-declare-number", &[("count", count.into())]);
            vec![vec![
                step("guide-fewer", icon::MINUS, count - 1),
                deciding(label, Decision::Declare(count)),
                step("guide-more", icon::PLUS, count + 1),
            ]]
        }
        Some(Task::Offer { .. }) => vec![vec![deciding(text.text("guide-done"), Decision::Done)]],
        Some(Task::Place(_) | Task::Pick) | None => Vec::new(),
    }
}

/// A button with an icon is square, and the others share the rest of the row.
fn row(ui: &mut Ui, view: &mut GameView, choices: Vec<Choice>, room: Rect) {
    let squares = choices.iter().filter(|choice| choice.icon.is_some()).count();
    let shared = room.width() + GAP - squares as f32 * (BUTTON_HEIGHT + GAP);
    let worded = choices.len() - squares;
    let share = shared / worded as f32 - GAP;
    let mut corner = room.min;
    for Choice { label, icon, effect } in choices {
        let width = if icon.is_some() { BUTTON_HEIGHT } else { share };
        let cell = Rect::from_min_size(corner, vec2(width, BUTTON_HEIGHT));
        corner.x += width + GAP;
        let button = icon.map_or(Button::new(&label), |icon| Button::icon_only(icon, &label));
        let is_only_decision = worded == 1
            && matches!(effect, Some(Effect::Decide(Decision::Done | Decision::Declare(_))));
        let button = if is_only_decision { button.primary() } else { button };
        let button = button.width(width).height(BUTTON_HEIGHT).enabled(effect.is_some());
        let clicked = button.show(&mut within(ui, ("opening", &label), cell)).clicked();
        match effect.filter(|_| clicked) {
            Some(Effect::Decide(decision)) => view.send(DecisionRequested::by_person(decision)),
            Some(Effect::Consider(count)) => {
                view.page.fifths = count;
                ui.ctx().request_repaint();
            }
            None => {}
        }
    }
}
