//! The tabs above the move list, and the menu of what else can be done with a game.

use bevy_egui::egui::{
    self, Align, CursorIcon, Popup, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use crate::app::coach::is_allowed;
use crate::app::games::EditPosition;
use crate::app::network::Request;
use crate::app::ui::dialogs::Dialog;
use crate::app::ui::style::{bold, regular};
use crate::app::ui::widgets::{Button, paint_line, text_width, within};
use crate::app::ui::{GameView, View, details, files, network, new_game};
use crate::keyed::keyed_enum;
use crate::rules::EditorPosition;

const HEIGHT: f32 = 30.0;

keyed_enum! {
    /// What is shown above the moves.
    #[derive(Default)]
    Tab {
        #[default]
        Moves = "moves",
        Chat = "chat",
        Notes = "notes",
        Analysis = "analysis",
        Review = "review",
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let (tabs, corner) = row.split_left_right_at_x(row.right() - HEIGHT);
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, view.palette.control));
    let (size, padding) = if view.arrangement.compact { (13.0, 11.0) } else { (14.0, 22.0) };
    let mut left = tabs.left();
    let is_linked = view.online.on_board().is_some();
    let is_offered = |tab: &Tab| match tab {
        Tab::Moves => true,
        Tab::Chat => is_linked,
        // A small window has no room for five.
        Tab::Notes => !(game.front.is_live() || is_linked && view.arrangement.compact),
        Tab::Analysis | Tab::Review => is_allowed(game.front),
    };
    let tabs_shown: Vec<Tab> = Tab::ALL.iter().copied().filter(is_offered).collect();
    if !tabs_shown.contains(&view.panels.game.tab) {
        view.panels.game.tab = tabs_shown[0];
    }
    for tab in tabs_shown {
        let (label, current) =
            (view.text.text(&format!("panel-{}", tab.key())), view.panels.game.tab == tab);
        let width = text_width(ui, &label, bold(size)) + padding;
        let rect = Rect::from_x_y_ranges(left..=left + width, tabs.y_range());
        left += width;
        let response = ui.interact(rect, egui::Id::new(("panel", tab)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::SelectableLabel, true, current, &label)
        });
        let ink =
            if current || response.hovered() { view.palette.text } else { view.palette.muted };
        paint_line(
            ui,
            rect,
            Align::Center,
            &label,
            if current { bold(size) } else { regular(size) },
            ink,
        );
        if tab == Tab::Chat && !current && network::has_unread(view) {
            ui.painter().circle_filled(
                rect.right_top() + vec2(-4.0, 8.0),
                3.5,
                view.palette.accent,
            );
        }
        if current {
            ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 2.0), 1, view.palette.accent);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            view.panels.game.tab = tab;
        }
    }
    let label = view.text.text("game-menu");
    let button = Button::icon_only(icon::LIST, &label).flat().width(HEIGHT).height(HEIGHT - 2.0);
    let response = button.show(&mut within(ui, "game menu", corner));
    Popup::menu(&response).align(egui::RectAlign::BOTTOM_END).show(|ui| menu(ui, view, game));
}

/// A line of a menu. Returns whether it was clicked.
pub(super) fn item(ui: &mut Ui, view: &View, sign: &str, key: &str, enabled: bool) -> bool {
    ui.spacing_mut().button_padding = vec2(10.0, 7.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let label = view.text.text(key);
    let response = ui.add_enabled(enabled, egui::Button::new(format!("{sign}   {label}")));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &label));
    response.clicked()
}

fn menu(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (front, context) = (game.front, ui.ctx().clone());
    let is_free = !front.is_live();
    if view.online.on_board().is_some() {
        if item(ui, view, icon::SIGN_OUT, "net-leave-game", true) {
            view.send(Request::Leave);
        }
        ui.separator();
    }
    if item(ui, view, icon::IDENTIFICATION_CARD, "game-details", is_free) {
        details::open(view, game);
    }
    if item(ui, view, icon::PLAY, "play-from-here", is_free && front.position().outcome().is_none())
    {
        new_game::offer_to_play_on(view, front.record().setup().clone(), front.position().game());
    }
    if item(ui, view, icon::PENCIL_SIMPLE, "edit-position", is_free) {
        view.send(EditPosition(EditorPosition::of(front.position().game())));
    }
    ui.separator();
    if item(ui, view, icon::TRANSLATE, "open-encoded", is_free) {
        view.panels.dialog = Some(Dialog::Encoding);
    }
    if item(ui, view, icon::FLOPPY_DISK, "save-as", true) {
        files::offer_to_save(view);
    }
    if item(ui, view, icon::COPY, "copy-game", true) {
        files::copy_game(&context, view, game);
    }
    if item(ui, view, icon::COPY_SIMPLE, "copy-position", true) {
        files::copy_position(&context, view, game);
    }
    if item(ui, view, icon::CLIPBOARD_TEXT, "paste", is_free) {
        view.run(files::paste);
    }
}
