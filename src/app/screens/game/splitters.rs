//! The gaps between the panes, which are dragged or moved with the arrow keys to resize them.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, CursorIcon, EventFilter, Key, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::layout::{LOWEST_PANE, NARROWEST_COLUMN};
use super::{GamePass, GameView};
use crate::app::settings::Pane;

const KEY_STEP: f32 = 16.0;

pub(super) fn draw(mut pass: GamePass) {
    pass.show("splitters", |ui, view| {
        let layout = view.layout;
        if let Some(&(_, beside)) = layout.columns[1].first() {
            columns(ui, view, layout.panel, beside);
        }
        for column in layout.columns.iter().filter(|_| !layout.is_folded) {
            column.windows(2).for_each(|pair| rows(ui, view, pair[0], pair[1]));
        }
    });
}

fn columns(ui: &mut Ui, view: &mut GameView, panel: Rect, beside: Rect) {
    let (gap, width) = (view.arrangement.gap, |width: f32| width.max(NARROWEST_COLUMN) as u16);
    let name = |pane: Pane| view.text.text(&format!("panel-{}", pane.key()));
    let [moves, first] = [Pane::Moves, view.layout.columns[1][0].0]
        .map(|pane| view.text.format("pane-width", &[("pane", name(pane).into())]));
    // The evaluation bar has the rest of the gap beside the board.
    if let Some(shift) = handle(
        ui,
        view,
        &moves,
        panel.with_max_x(panel.left() + 3.0).with_min_x(panel.left() - 4.0),
    ) {
        view.settings.panes.widths = [width(panel.width() - shift), width(beside.width())];
    }
    if let Some(shift) =
        handle(ui, view, &first, panel.with_max_x(panel.right() + gap).with_min_x(panel.right()))
    {
        let shift =
            shift.clamp(NARROWEST_COLUMN - panel.width(), beside.width() - NARROWEST_COLUMN);
        view.settings.panes.widths = [width(panel.width() + shift), width(beside.width() - shift)];
    }
}

fn rows(
    ui: &mut Ui,
    view: &mut GameView,
    (upper, above): (Pane, Rect),
    (lower, below): (Pane, Rect),
) {
    let name = view.text.text(&format!("panel-{}", upper.key()));
    let name = view.text.format("pane-height", &[("pane", name.into())]);
    let gap = above.with_max_y(below.top()).with_min_y(above.bottom());
    let Some(shift) = handle(ui, view, &name, gap) else { return };
    let least = if upper == Pane::Moves { 2.0 * LOWEST_PANE } else { LOWEST_PANE };
    let spare = above.height() - least + below.height() - LOWEST_PANE;
    let part = ((above.height() - least + shift) / spare.max(1.0)).clamp(0.0, 1.0);
    let sizes = &mut view.settings.panes;
    let both = sizes.share(upper) + sizes.share(lower);
    sizes.set_share(upper, both * part);
    sizes.set_share(lower, both * (1.0 - part));
}

/// Returns how far it has been moved to the right, or down.
fn handle(ui: &mut Ui, view: &GameView, name: &str, rect: Rect) -> Option<f32> {
    let (id, is_upright) = (egui::Id::new(("splitter", name)), rect.height() > rect.width());
    let response = ui.interact(rect, id, Sense::drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ResizeHandle, true, name));
    let arrows =
        EventFilter { horizontal_arrows: is_upright, vertical_arrows: !is_upright, ..default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
    if response.hovered() || response.dragged() {
        let (cursor, grip) = match is_upright {
            true => (CursorIcon::ResizeHorizontal, vec2(3.0, 48.0)),
            false => (CursorIcon::ResizeVertical, vec2(48.0, 3.0)),
        };
        ui.ctx().set_cursor_icon(cursor);
        ui.painter().rect_filled(
            Rect::from_center_size(rect.center(), grip),
            2,
            view.palette.accent,
        );
    }
    let keys =
        if is_upright { [Key::ArrowLeft, Key::ArrowRight] } else { [Key::ArrowUp, Key::ArrowDown] };
    let [back, on] =
        keys.map(|key| response.has_focus() && ui.input(|input| input.key_pressed(key)));
    let dragged =
        response.interact_pointer_pos().filter(|_| response.dragged()).map(|at| at - rect.center());
    let shift = dragged.map_or(KEY_STEP * (f32::from(on) - f32::from(back)), |by| {
        if is_upright { by.x } else { by.y }
    });
    (shift.abs() >= 1.0).then_some(shift.round())
}
