//! What egui adds to the board: labels, the evaluation bar, the toast, and its points for a screen reader.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Color32, Popup, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{GamePass, GameView, access};
use crate::app::board::{BoardArea, BoardEvent, BoardEvents, BoardLayout, Gesture, Overlays};
use crate::app::coach::Analysis;
use crate::app::notices::MOST_CHARACTERS;
use crate::app::ui::style::{bold, regular, side_colour};
use crate::app::ui::{Draw, Navigation};
use crate::excerpt::excerpt;
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, note_cover.in_set(Draw::Overlays));
}

/// A dialog or a menu takes the pointer from the board.
fn note_cover(mut contexts: EguiContexts, mut navigation: Navigation, mut area: ResMut<BoardArea>) {
    let has_menu = contexts.ctx_mut().is_ok_and(|context| Popup::is_any_open(context));
    if area.set_if_neq(BoardArea { covered: has_menu || navigation.dialog().is_some(), ..*area }) {
        navigation.wake.soon();
    }
}

pub(super) fn draw(
    mut pass: GamePass,
    (layout, gesture): (If<Res<BoardLayout>>, Res<Gesture>),
    (analysis, overlays, reader): (Res<Analysis>, Res<Overlays>, Res<AccessibilityRequested>),
) {
    pass.show("board", |root, view| {
        access::board(root, view, &layout, &gesture, reader.get());
        let board = view.arrangement.points(layout.rect());
        analysis.chances.into_iter().for_each(|chances| bar(root, view, board, chances));
        labels(root, view, &layout, &overlays);
        toast(root.ctx(), view, board);
    });
}

impl GameView<'_> {
    pub(super) fn tell_board(&mut self, event: BoardEvent) {
        self.run(move |world| world.resource_mut::<BoardEvents>().push_back(event));
    }
}

/// They may be in any script, and only egui has the fonts for that.
fn labels(ui: &Ui, view: &GameView, layout: &BoardLayout, overlays: &Overlays) {
    let zoom = view.arrangement.zoom;
    for (point, text) in overlays.labels() {
        let width: f32 = text.chars().map(|letter| if letter.is_ascii() { 1.0 } else { 1.8 }).sum();
        let size = (layout.cell_size() / zoom * (0.86 / width).min(0.42)).round().max(6.0);
        let at = layout.window_position(*point) / zoom;
        ui.painter().text(
            pos2(at.x, at.y),
            Align2::CENTER_CENTER,
            text,
            bold(size),
            Color32::WHITE,
        );
    }
}

/// The winning chances, beside the board.
fn bar(ui: &Ui, view: &GameView, board: Rect, chances: f32) {
    let (kind, bottom) = (view.kind(), view.front.bottom());
    let left = board.right() + if view.arrangement.compact { 2.0 } else { 4.0 };
    let rect = Rect::from_x_y_ranges(
        left..=left + if view.arrangement.compact { 8.0 } else { 12.0 },
        board.y_range(),
    );
    let own = if bottom == Side::First { chances } else { 100.0 - chances };
    let share = ui.ctx().animate_value_with_time(
        "evaluation bar".into(),
        own / 100.0,
        view.settings.animation.duration().as_secs_f32(),
    );
    let painter = ui.painter();
    painter.rect_filled(rect, 3, side_colour(kind, !bottom));
    painter.rect_filled(
        rect.with_min_y(rect.bottom() - rect.height() * share),
        3,
        side_colour(kind, bottom),
    );
    painter.rect_stroke(rect, 3, (1.0, view.palette.hovered), egui::StrokeKind::Inside);
    painter.hline(rect.x_range(), rect.center().y, (2.0, view.palette.accent));
    let arguments =
        [("side", view.text.side(kind, bottom).into()), ("percent", (own.round() as u32).into())];
    let name = view.text.format("chances-of", &arguments);
    let response = ui.interact(rect, "evaluation".into(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, &name));
    response.on_hover_text(&name);
}

/// In the top bar, above the board, so that it hides nothing of the game. It is only painted, and
/// takes no click.
fn toast(context: &egui::Context, view: &GameView, board: Rect) {
    let Some(text) = &view.notices.toast else { return };
    let (bar, palette, margin) = (view.arrangement.top_bar, view.palette, vec2(18.0, 8.0));
    let painter =
        context.layer_painter(egui::LayerId::new(egui::Order::Foreground, "toast".into()));
    let (words, width) = (excerpt(text, MOST_CHARACTERS).into(), bar.width() - 2.0 * margin.x);
    let galley = painter.layout(words, regular(15.0), palette.on_accent, width);
    let size = galley.size() + 2.0 * margin;
    let corner = (pos2(board.center().x, bar.center().y) - size / 2.0).max(bar.min);
    let (rect, rim) = (Rect::from_min_size(corner, size), (6.0, palette.background));
    painter.rect(rect, 17, palette.accent, rim, egui::StrokeKind::Outside);
    painter.galley(corner + margin, galley, palette.on_accent);
}
