//! What a screen reader gets beyond the controls: the board's points.
//!
//! egui's tree replaces Bevy's, so the board is described here and not on its sprites.

use bevy::math::{Rect, Vec2};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{self, EventFilter, Id, Sense, Ui, UiBuilder};

use super::GameView;
use crate::app::board::{BoardEvent, BoardLayout, Gesture};
use crate::app::ui::shortcuts::BOARD;
use crate::rules::gomoku::opening::{Act, Opening};
use crate::rules::{Cause, Piece, Point};

pub(super) fn board(
    root: &mut Ui,
    view: &mut GameView,
    layout: &BoardLayout,
    gesture: &Gesture,
    is_narrated: bool,
) {
    let id = Id::new(BOARD);
    let rect = view.arrangement.points(layout.rect());
    let response = root.interact(rect, id, Sense::focusable_noninteractive());
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    root.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
    if response.gained_focus()
        && root.input(|input| input.key_pressed(egui::Key::Tab) && !input.modifiers.ctrl)
    {
        view.tell_board(BoardEvent::Arrow(Vec2::ZERO));
    }
    let point_id = |point: Point| id.with((point.file, point.rank));
    let name = view
        .text
        .format("spoken-board", &[("game", view.text.game(view.front.position().kind()).into())]);
    root.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Grid);
        node.set_label(name);
        if let Some(cursor) = gesture.cursor.filter(|_| is_narrated) {
            node.set_active_descendant(point_id(cursor).accesskit_id());
        }
    });
    if !is_narrated {
        return;
    }

    let notes = notes(view, gesture);
    let mut points: Vec<(Point, Vec2)> =
        layout.geometry.points().map(|point| (point, layout.window_position(point))).collect();
    points
        .sort_by(|(_, one), (_, other)| one.y.total_cmp(&other.y).then(one.x.total_cmp(&other.x)));
    for (index, points) in points.chunks(layout.geometry.files.into()).enumerate() {
        let row = root
            .new_child(UiBuilder::new().id(id.with(index)).max_rect(rect).accessibility_parent(id));
        row.ctx().accesskit_node_builder(row.unique_id(), |node| node.set_role(Role::Row));
        for &(point, centre) in points {
            let cell = view
                .arrangement
                .points(Rect::from_center_size(centre, Vec2::splat(layout.cell_size())));
            row.interact(cell, point_id(point), Sense::hover())
                .widget_info(|| egui::WidgetInfo::new(egui::WidgetType::Other));
            let label = describe(view, point, &notes);
            row.ctx().accesskit_node_builder(point_id(point), |node| {
                node.set_role(Role::GridCell);
                node.set_label(label);
                node.add_action(Action::Click);
                node.add_action(Action::Focus);
            });
            let asked = |action| {
                row.input(|input| input.has_accesskit_action_request(point_id(point), action))
            };
            if asked(Action::Focus) || asked(Action::Click) {
                view.tell_board(BoardEvent::Focus(point));
                if asked(Action::Click) {
                    view.tell_board(BoardEvent::Confirm);
                }
                response.request_focus();
            }
        }
    }
}

/// What the marks on the board say to those who can see them.
fn notes(view: &GameView, gesture: &Gesture) -> Vec<(Point, String)> {
    let (text, rules) = (view.text, view.front.position());
    if let Some(promotion) = gesture.promotion {
        let offer = |role| {
            text.format(
                "spoken-promote-to",
                &[("piece", text.role(Piece::new(rules.turn(), role)).into())],
            )
        };
        return promotion.offers().map(|(point, role)| (point, offer(role))).collect();
    }
    let moves = rules
        .legal_moves()
        .into_iter()
        .filter(|choice| gesture.selected.is_some() && choice.mv.origin() == gesture.selected);
    let mut reachable: Vec<Point> = moves.flat_map(|choice| choice.targets()).collect();
    reachable.dedup();
    (gesture.selected.into_iter().map(|point| (point, "spoken-selected")))
        .chain(reachable.into_iter().map(|point| (point, "spoken-reachable")))
        .chain(rules.forbidden().into_iter().map(|(point, _)| (point, "spoken-forbidden")))
        .map(|(point, key)| (point, text.text(key)))
        .chain(rules.opening().into_iter().flat_map(|opening| opening_notes(view, opening)))
        .collect()
}

fn opening_notes(view: &GameView, opening: &Opening) -> Vec<(Point, String)> {
    let offer = |number: usize| view.text.format("spoken-offered", &[("number", number.into())]);
    let is_barred = |&point: &Point| {
        let refusal = opening.judge(Act::place(point)).err().map(|refusal| refusal.cause);
        matches!(refusal, Some(Cause::OffCentre | Cause::OutsideSquare | Cause::InsideSquare))
    };
    let barred = view.front.position().geometry().points().filter(is_barred);
    (opening.offers().iter().copied().zip((1..).map(offer)))
        .chain(barred.map(|point| (point, view.text.text("spoken-not-here"))))
        .collect()
}

fn describe(view: &GameView, point: Point, notes: &[(Point, String)]) -> String {
    let (text, rules) = (view.text, view.front.position());
    let content = rules
        .piece_at(point)
        .map_or_else(|| text.text("spoken-empty"), |piece| text.piece(rules.kind(), piece));
    let notes = notes.iter().filter(|(noted, _)| *noted == point).map(|(_, note)| note.clone());
    let parts: Vec<String> =
        [rules.geometry().name(point), content].into_iter().chain(notes).collect();
    parts.join(&text.text("list-break"))
}
