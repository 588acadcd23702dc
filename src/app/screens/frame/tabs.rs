//! The open games in the top bar.

use crate::play::OpenGame;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, CursorIcon, Popup, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use crate::app::games::{InFront, Tabs, bring_to_front, close_tab};
use crate::app::ui::style::{CONTROL_RADIUS, regular};
use crate::app::ui::widgets::{Button, menu_item, paint_line, paint_piece, within};
use crate::app::ui::words::tab_title;
use crate::app::ui::{Screen, View};
use crate::excerpt::excerpt;
use crate::rules::{Piece, Side};

const WIDEST: f32 = 190.0;
const NARROWEST: f32 = 104.0;
const GAP: f32 = 4.0;
const LIST_WIDTH: f32 = 48.0;

#[derive(SystemParam)]
pub(super) struct TabBar<'w, 's> {
    tabs: Res<'w, Tabs>,
    games: Query<'w, 's, (&'static OpenGame, Has<InFront>)>,
}

pub(super) fn show_tab(view: &mut View, tab: Entity) {
    view.run(move |world| bring_to_front(world, tab));
    view.show(Screen::Game);
}

impl TabBar<'_, '_> {
    /// As many as fit, with the one in front among them. A menu then lists them all.
    pub(super) fn show(&self, ui: &mut Ui, view: &mut View, room: Rect) {
        let open = self.tabs.iter().filter_map(|&tab| Some((tab, self.games.get(tab).ok()?)));
        let open: Vec<(Entity, (&OpenGame, bool))> = open.collect();
        let all_fit = open.len() as f32 * (NARROWEST + GAP) <= room.width() + GAP;
        let width = room.width() - if all_fit { 0.0 } else { LIST_WIDTH + GAP };
        let count = (((width + GAP) / (NARROWEST + GAP)) as usize).max(1).min(open.len());
        let front = open.iter().position(|(_, (_, is_in_front))| *is_in_front).unwrap_or(0);
        // They scroll only when they must, so that a tab does not move from under the pointer.
        let first = ui.data_mut(|data| {
            let first: &mut usize = data.get_temp_mut_or_default("first tab".into());
            *first =
                (*first).max((front + 1).saturating_sub(count)).min(front).min(open.len() - count);
            *first
        });
        let each = ((width + GAP) / count.max(1) as f32).min(WIDEST + GAP).floor();
        for (&(tab, (game, is_in_front)), place) in open[first..first + count].iter().zip(0_u8..) {
            let corner = room.min + vec2(f32::from(place) * each, 0.0);
            one(
                ui,
                view,
                tab,
                game,
                is_in_front,
                Rect::from_min_size(corner, vec2(each - GAP, room.height())),
            );
        }
        if all_fit {
            return;
        }
        let (label, name) =
            (format!("{} {}", open.len(), icon::CARET_DOWN), view.text.text("tabs-all"));
        let corner = &mut within(ui, "all tabs", room.with_min_x(room.right() - LIST_WIDTH));
        let response =
            Button::new(&label).flat().width(LIST_WIDTH).height(room.height()).show(corner);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        Popup::menu(&response.on_hover_text(&name)).align(egui::RectAlign::BOTTOM_END).show(|ui| {
            ScrollArea::vertical().max_height(view.arrangement.body.height() - 30.0).show(
                ui,
                |ui| {
                    for &(tab, (game, is_in_front)) in &open {
                        let sign = if is_in_front { icon::CHECK } else { icon::DOT_OUTLINE };
                        if menu_item(ui, sign, &excerpt(&tab_title(view.text, game), 48), true) {
                            show_tab(view, tab);
                        }
                    }
                },
            );
        });
    }
}

fn one(ui: &mut Ui, view: &mut View, tab: Entity, game: &OpenGame, is_in_front: bool, rect: Rect) {
    let (palette, kind, title) = (view.palette, game.position().kind(), tab_title(view.text, game));
    let is_shown = is_in_front && view.screen == Screen::Game;
    let named = |key| view.text.format(key, &[("title", title.as_str().into())]);
    let awaits_player = game.bars_help() && !is_shown && !game.present().awaits_other();
    let (name, close) =
        (named(if awaits_player { "tab-your-move" } else { "tab-named" }), named("tab-close"));
    let response = ui.interact(rect, egui::Id::new(("tab", tab)), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, is_shown, &name));
    let is_lit = is_shown || response.contains_pointer();
    ui.painter().rect_filled(
        rect,
        CONTROL_RADIUS,
        if is_lit { palette.control } else { palette.card },
    );
    if is_shown {
        let underline = rect.with_min_y(rect.bottom() - 2.0).shrink2(vec2(8.0, 0.0));
        ui.painter().rect_filled(underline, 1, palette.accent);
    }
    let badge = rect.left_center() + vec2(16.0, 0.0);
    ui.painter().circle_filled(
        badge,
        10.0,
        if awaits_player { palette.accent } else { palette.tray },
    );
    paint_piece(ui, view, kind, Piece::new(Side::First, kind.roles()[0]), badge, 16.0);
    let cross = Rect::from_center_size(rect.right_center() - vec2(14.0, 0.0), vec2(22.0, 22.0));
    let words = rect.with_min_x(badge.x + 16.0).with_max_x(cross.left());
    let ink = if is_lit || awaits_player { palette.text } else { palette.muted };
    paint_line(ui, words, Align::Min, &title, regular(13.0), ink);
    let button = Button::icon_only(icon::X, &close).small().flat().width(22.0).height(22.0);
    if button.show(&mut within(ui, ("close", tab), cross)).clicked() || response.middle_clicked() {
        view.run(move |world| close_tab(world, tab));
    } else if response.on_hover_text(&title).on_hover_cursor(CursorIcon::PointingHand).clicked() {
        show_tab(view, tab);
    }
}
