//! A player's card: who it is, whether it is their turn, and what they have taken.

use bevy_egui::egui::{self, Align, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use crate::app::network::Link;
use crate::app::settings::Settings;
use crate::app::theme::{Canvas, Subject};
use crate::app::ui::levels::level_name;
use crate::app::ui::style::{bold, regular};
use crate::app::ui::widgets::{paint_card, paint_line, paint_picture, text_width};
use crate::app::ui::{GameView, View, time};
use crate::engine::Opponent;
use crate::excerpt::one_line;
use crate::locale::Locale;
use crate::play::{OpenGame, Seat};
use crate::record::Record;
use crate::rules::{GameKind, Piece, Side};
use crate::theme::Slot;

/// What whoever holds `side` is called.
pub(super) fn player_name(
    text: &Locale,
    settings: &Settings,
    front: &OpenGame,
    side: Side,
) -> String {
    let (record, players) = (front.record(), front.seats());
    let named = record.tag(Record::PLAYERS[record.listed_as(record.cursor(), side) as usize]);
    let named = named.map(one_line);
    match &players[side] {
        Seat::Remote => named.unwrap_or_default(),
        Seat::Person if let Some(name) = named => name,
        Seat::Person if players[!side] == Seat::Person => match record.opening_rule() {
            // Their colours may change.
            Some(_) => {
                let number = front.position().swapped(side) as u8 + 1;
                text.format("opening-player", &[("number", number.into())])
            }
            None => text.side(front.position().kind(), side),
        },
        Seat::Person if settings.name.trim().is_empty() => text.text("player-you"),
        Seat::Person => settings.name.trim().to_owned(),
        Seat::Computer(Opponent::Level(_)) => text.text("player-computer"),
        Seat::Computer(Opponent::External(spec)) => spec.name.clone(),
        Seat::Missing(name) => one_line(name),
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView, side: Side, rect: Rect) {
    let (text, front) = (view.text, game.front);
    let kind = front.position().kind();
    let link = view.online.on_board().map(Link::view);
    let is_away =
        link.is_some_and(|link| !link.together && link.me.is_some()) && !front.is_person(side);
    let present = front.present();
    let to_move = present.across(present.position.actor()) == side
        && front.outcome().is_none()
        && !(front.is_live() && is_away);
    let colour = text.side(kind, side);
    let name = player_name(text, view.settings, front, side);
    let detail = match &front.seats()[side] {
        Seat::Computer(Opponent::Level(level)) => level_name(text, *level),
        _ if name == colour => String::new(),
        _ => colour,
    };
    let status = match front.outcome() {
        _ if front.is_study() => String::new(),
        Some(outcome) if outcome.winner == Some(side) => text.text("status-winner"),
        _ if is_away && front.people() > 0 => text.text("net-status-away"),
        _ if !to_move => detail,
        _ if front.is_paused() => text.text("status-waiting"),
        _ if !front.is_person(side) => text.text("status-thinking"),
        _ if present.position.checked_king().is_some() => text.text("status-check"),
        _ => text.text("status-your-move"),
    };

    paint_card(ui, rect, to_move);
    let mut taken: Vec<Piece> =
        game.tray.iter().copied().filter(|piece| piece.side != side).collect();
    taken.sort();
    ui.interact(rect, egui::Id::new(("player", side.key())), Sense::hover()).widget_info(|| {
        let mut parts = vec![name.clone()];
        parts.extend((!status.is_empty()).then(|| status.clone()));
        let names: Vec<String> = taken.iter().map(|&piece| text.role(piece)).collect();
        let list = names.join(&text.text("list-break"));
        parts.extend(
            (!taken.is_empty()).then(|| text.format("spoken-tray", &[("pieces", list.into())])),
        );
        WidgetInfo::labeled(WidgetType::Label, true, parts.join(&text.text("sentence-break")))
    });

    let inner = rect.shrink2(vec2(if view.arrangement.compact { 10.0 } else { 16.0 }, 0.0));
    let face = inner.shrink2(vec2(0.0, if front.is_study() { 5.0 } else { 9.0 }));
    let inner = inner.with_max_x(inner.right() - time::face(ui, view, game, side, face));
    let radius = (rect.height() / 2.0 - 4.0).min(18.0);
    let badge = Rect::from_center_size(
        pos2(inner.left() + radius, inner.center().y),
        vec2(2.0, 2.0) * radius,
    );
    ui.painter().circle_filled(badge.center(), radius, view.palette.tray);
    paint_piece(
        ui,
        view,
        kind,
        Piece::new(side, kind.roles()[0]),
        badge.center(),
        2.0 * radius - 6.0,
    );

    let words = inner.with_min_x(badge.right() + 12.0);
    let row = |offset: f32| {
        Rect::from_center_size(
            pos2(words.center().x, words.center().y + offset),
            vec2(words.width(), 22.0),
        )
    };
    let name_row = row(if status.is_empty() { 0.0 } else { -10.0 });
    // The tray shares the name's line, and leaves it at least a third.
    let name_width = text_width(ui, &name, bold(16.0)).min(words.width() / 3.0 + 20.0);
    let tray_width =
        tray(ui, view, kind, &taken, name_row.with_min_x(words.left() + name_width + 12.0));
    paint_line(
        ui,
        name_row.with_max_x(words.right() - tray_width - 6.0),
        Align::Min,
        &name,
        bold(16.0),
        view.palette.text,
    );
    let ink = if to_move { view.palette.accent_ink } else { view.palette.muted };
    paint_line(ui, row(12.0), Align::Min, &status, regular(13.0), ink);
}

pub(crate) fn paint_piece(
    ui: &Ui,
    view: &mut View,
    kind: GameKind,
    piece: Piece,
    centre: egui::Pos2,
    size: f32,
) {
    let slot = Slot::Piece(kind, piece);
    let texture = view.art.texture(
        ui.ctx(),
        Canvas::Icon(slot),
        view.settings.theme(kind),
        Subject::Picture(slot),
        size,
    );
    paint_picture(ui, Rect::from_center_size(centre, vec2(size, size)), texture);
}

/// Paints the pieces at the right of `room`, overlapping them as far as needed. Returns its width.
fn tray(ui: &Ui, view: &mut View, kind: GameKind, pieces: &[Piece], room: Rect) -> f32 {
    const SIZE: f32 = 22.0;
    if pieces.is_empty() || room.width() < SIZE + 8.0 {
        return 0.0;
    }
    // Like pieces lie closer together.
    let steps: Vec<f32> =
        pieces.windows(2).map(|pair| if pair[0] == pair[1] { 0.45 } else { 1.0 } * SIZE).collect();
    let natural: f32 = steps.iter().sum();
    let squeeze = ((room.width() - SIZE - 8.0) / natural.max(1.0)).min(1.0);
    let width = natural * squeeze + SIZE + 8.0;
    let pill = room.with_min_x(room.right() - width).expand2(vec2(0.0, 2.0));
    ui.painter().rect_filled(pill, 7, view.palette.tray);
    let mut centre = pos2(pill.left() + 4.0 + SIZE / 2.0, pill.center().y);
    for (&piece, step) in pieces.iter().zip(steps.into_iter().chain([0.0])) {
        paint_piece(ui, view, kind, piece, centre, SIZE);
        centre.x += step * squeeze;
    }
    width
}
