//! What floats over a screen: the toast, alerts, and the ring round the focused control.

use bevy_egui::egui::{
    self, Align2, Color32, Context, Frame, Id, LayerId, Order, RichText, Stroke, StrokeKind, vec2,
};
use egui_phosphor::regular as icon;

use super::access::BOARD;
use super::style::{CONTROL_RADIUS, regular};
use super::widgets::Button;
use super::{GameView, View};
use crate::app::notices::MOST_CHARACTERS;
use crate::excerpt::excerpt;

/// More alerts than this wait until one is dismissed.
const MOST_ALERTS: usize = 2;

pub(super) fn show(context: &Context, view: &mut View, game: Option<&GameView>) {
    if let Some(game) = game {
        toast(context, view, game);
    }
    alerts(context, view);
    focus_ring(context, view);
}

/// Only painted, so that it never takes a click meant for the board.
fn toast(context: &Context, view: &View, game: &GameView) {
    let Some(text) = &view.notices.toast else { return };
    let board = view.arrangement.points(game.layout.rect());
    let painter = context.layer_painter(LayerId::new(Order::Foreground, Id::new("toast")));
    let ink = Color32::from_rgb(0xf4, 0xf1, 0xea);
    let galley = painter.layout(
        excerpt(text, MOST_CHARACTERS).into(),
        regular(15.0),
        ink,
        board.width() - 80.0,
    );
    // In the half of the board that the player is not looking at.
    let watched = game.gesture.cursor.map(|point| game.layout.window_position(point).y);
    let looks_up =
        watched.is_some_and(|y| y < game.layout.rect().center().y - game.layout.cell_size());
    let centre = board.lerp_inside(vec2(0.5, if looks_up { 0.84 } else { 0.16 }));
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
    painter.rect_filled(
        rect.expand2(vec2(22.0, 12.0)),
        21,
        Color32::from_rgba_unmultiplied(22, 23, 27, 248),
    );
    painter.galley(rect.min, galley, ink);
}

/// They lie over the panel and never over the board, which stays playable.
fn alerts(context: &Context, view: &mut View) {
    let (palette, arrangement) = (view.palette, view.arrangement);
    let mut open = view
        .notices
        .alerts
        .iter_mut()
        .filter(|alert| !alert.dismissed)
        .take(MOST_ALERTS)
        .peekable();
    if open.peek().is_none() {
        return;
    }
    let corner = arrangement.panel.min + vec2(0.0, if arrangement.compact { 66.0 } else { 82.0 });
    egui::Area::new(Id::new("alerts")).order(Order::Foreground).fixed_pos(corner).show(
        context,
        |ui| {
            for alert in open {
                Frame::window(ui.style())
                    .stroke(Stroke::new(1.5, palette.danger))
                    .inner_margin(12)
                    .show(ui, |ui| {
                        let width = arrangement.panel.width() - 27.0;
                        ui.set_width(width);
                        ui.horizontal_top(|ui| {
                            ui.label(RichText::new(icon::WARNING).size(20.0).color(palette.danger));
                            ui.vertical(|ui| {
                                ui.set_width(width - 68.0);
                                ui.add(
                                    egui::Label::new(
                                        RichText::new(excerpt(&alert.text, MOST_CHARACTERS))
                                            .size(13.0),
                                    )
                                    .wrap(),
                                );
                            });
                            let dismiss = view.text.text("dismiss");
                            alert.dismissed |= Button::icon_only(icon::X, &dismiss)
                                .flat()
                                .width(28.0)
                                .height(28.0)
                                .show(ui)
                                .clicked();
                        });
                    });
            }
        },
    );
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
