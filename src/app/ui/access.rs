//! What a screen reader gets beyond the controls: the board's points, and announcements.
//!
//! egui's tree replaces Bevy's, so the board is described here and not on its sprites.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::accesskit::{Action, Live, Role};
use bevy_egui::egui::{self, EventFilter, Id, Sense, Ui, UiBuilder};

use super::{GameView, View};
use crate::app::board::BoardEvent;
use crate::rules::gomoku::opening::{Act, Opening};
use crate::rules::{Cause, Piece, Point};

pub(super) const BOARD: &str = "board";

pub(super) fn board(root: &mut Ui, view: &mut View, game: &GameView) {
    let (id, layout) = (Id::new(BOARD), game.layout);
    let rect = view.arrangement.points(layout.rect());
    let response = root.interact(rect, id, Sense::focusable_noninteractive());
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    root.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
    if response.gained_focus()
        && view.board_events.is_empty()
        && root.input(|input| input.key_pressed(egui::Key::Tab))
    {
        view.board_events.push_back(BoardEvent::Arrow(Vec2::ZERO));
    }
    let point_id = |point: Point| id.with((point.file, point.rank));
    let name = view
        .text
        .format("spoken-board", &[("game", view.text.game(game.front.position().kind()).into())]);
    root.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Grid);
        node.set_label(name);
        if let Some(cursor) = game.gesture.cursor.filter(|_| game.narrated) {
            node.set_active_descendant(point_id(cursor).accesskit_id());
        }
    });
    if !game.narrated {
        return;
    }

    let notes = notes(view, game);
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
            let label = describe(view, game, point, &notes);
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
                view.board_events.push_back(BoardEvent::Focus(point));
                view.board_events.extend(asked(Action::Click).then_some(BoardEvent::Confirm));
                response.request_focus();
            }
        }
    }
}

/// What the marks on the board say to those who can see them.
fn notes(view: &View, game: &GameView) -> Vec<(Point, String)> {
    let (text, rules, gesture) = (view.text, game.front.position(), game.gesture);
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
        .chain(rules.opening().into_iter().flat_map(|opening| opening_notes(view, game, opening)))
        .collect()
}

fn opening_notes(view: &View, game: &GameView, opening: &Opening) -> Vec<(Point, String)> {
    let offer = |number: usize| view.text.format("spoken-offered", &[("number", number.into())]);
    let is_barred = |&point: &Point| {
        let refusal = opening.judge(Act::place(point)).err().map(|refusal| refusal.cause);
        matches!(refusal, Some(Cause::OffCentre | Cause::OutsideSquare | Cause::InsideSquare))
    };
    let barred = game.layout.geometry.points().filter(is_barred);
    (opening.offers().iter().copied().zip((1..).map(offer)))
        .chain(barred.map(|point| (point, view.text.text("spoken-not-here"))))
        .collect()
}

fn describe(view: &View, game: &GameView, point: Point, notes: &[(Point, String)]) -> String {
    let (text, rules) = (view.text, game.front.position());
    let content = rules
        .piece_at(point)
        .map_or_else(|| text.text("spoken-empty"), |piece| text.piece(rules.kind(), piece));
    let notes = notes.iter().filter(|(noted, _)| *noted == point).map(|(_, note)| note.clone());
    let parts: Vec<String> =
        [rules.geometry().name(point), content].into_iter().chain(notes).collect();
    parts.join(&text.text("list-break"))
}

/// Names the window, and adds a live region, which a reader speaks whenever it changes.
pub(super) fn announce(root: &Ui, view: &View) {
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
