//! The alert below a screen, the ring round the focused control, and what a screen reader is told.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{
    self, Align, Context, Id, Rect, RichText, ScrollArea, Stroke, StrokeKind, Ui, vec2,
};
use egui_phosphor::regular as icon;

use crate::app::notices::MOST_CHARACTERS;
use crate::app::ui::shortcuts::BOARD;
use crate::app::ui::style::{CARD_RADIUS, CONTROL_RADIUS, regular};
use crate::app::ui::widgets::{Button, keep_moves_whole, paint_line, within};
use crate::app::ui::{Draw, UiPass, View};
use crate::excerpt::excerpt;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlays));
}

fn draw(mut pass: UiPass) {
    pass.show("overlays", |root, mut view| {
        if let Some(rect) = view.arrangement.alert {
            latest_alert(root, &mut view, rect);
        }
        focus_ring(root.ctx(), &view);
        announce(root, &view);
    });
}

/// The others wait until it is dismissed.
fn latest_alert(root: &mut Ui, view: &mut View, rect: Rect) {
    let (palette, count) = (view.palette, view.notices.open_alerts().count());
    let Some(alert) = view.notices.alerts.iter_mut().rfind(|alert| !alert.dismissed) else {
        return;
    };
    root.painter().rect(
        rect,
        CARD_RADIUS,
        palette.card,
        Stroke::new(1.5, palette.danger),
        StrokeKind::Inside,
    );
    let (sign, rest) = rect.split_left_right_at_x(rect.left() + 44.0);
    let (words, corner) = rest.split_left_right_at_x(rest.right() - 84.0);
    paint_line(root, sign, Align::Center, icon::WARNING, regular(20.0), palette.danger);
    let (ui, text) = (
        &mut within(root, "alert", words.shrink2(vec2(0.0, 6.0))),
        excerpt(&alert.text, MOST_CHARACTERS),
    );
    let text = keep_moves_whole(ui, &text, &regular(13.0), words.width() - 10.0);
    let height =
        ui.painter().layout(text.clone(), regular(13.0), palette.text, words.width()).size().y;
    ui.add_space(((ui.available_height() - height) / 2.0).max(0.0));
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        ui.add(egui::Label::new(RichText::new(text).size(13.0)).wrap());
    });
    let (more, cross) = corner.split_left_right_at_x(corner.right() - 38.0);
    if count > 1 {
        paint_line(
            root,
            more,
            Align::Center,
            &format!("+{}", count - 1),
            regular(13.0),
            palette.muted,
        );
    }
    let cross = Rect::from_min_size(cross.left_center() - vec2(0.0, 14.0), vec2(28.0, 28.0));
    let dismiss = view.text.text("dismiss");
    let button = Button::icon_only(icon::X, &dismiss).flat().width(28.0).height(28.0);
    alert.dismissed |= button.show(&mut within(root, "dismiss", cross)).clicked();
}

fn focus_ring(context: &Context, view: &View) {
    // The board has a cursor instead.
    let focused = context.memory(|memory| memory.focused()).filter(|&id| id != BOARD.into());
    let Some(response) = focused.and_then(|id| context.read_response(id)) else { return };
    let (stroke, painter) =
        (Stroke::new(2.0, view.palette.text), context.layer_painter(response.layer_id));
    let ring = response.interact_rect.expand(1.5);
    if response.interact_rect.is_positive() {
        painter.rect_stroke(ring, CONTROL_RADIUS + 2, stroke, StrokeKind::Outside);
    }
}

/// Names the window, and adds a live region, which a reader speaks whenever it changes.
fn announce(root: &Ui, view: &View) {
    root.ctx()
        .accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label("Sanqi"));
    let (text, count) = &view.notices.spoken;
    // A new node each time, so that the same refusal twice is heard twice.
    root.ctx().accesskit_node_builder(Id::new(("announcement", count)), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text.as_str());
    });
}
