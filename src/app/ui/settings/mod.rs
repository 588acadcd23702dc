//! The settings screen. Every change applies at once.

mod books;
mod engines;
mod general;
mod themes;

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};
use egui_phosphor::regular as icon;

use super::style::regular;
use super::widgets::{self, Button, paint_card, within};
use super::{GameView, Screen, View};
use crate::keyed::keyed_enum;
use crate::rules::GameKind;

const WIDEST: f32 = 1040.0;

keyed_enum! {
    #[derive(Default)]
    Section {
        #[default]
        General = "general",
        Themes = "themes",
        Board = "board",
        Sound = "sound",
        Engines = "engines",
        Books = "books",
    }
}

#[derive(Default)]
pub(super) struct Page {
    section: Section,
    /// The game whose theme or engines are being chosen.
    game: Option<GameKind>,
    engines: engines::Form,
}

impl Page {
    /// Forgets what the last visit was about.
    pub(super) fn begin_visit(&mut self) {
        (self.game, self.engines.is_for_coach) = (None, false);
    }
}

/// Opens the section where an engine is added, for the game on the board.
pub(super) fn show_engines(view: &mut View) {
    view.panels.show(Screen::Settings);
    view.panels.settings.section = Section::Engines;
    view.panels.settings.engines.is_for_coach = true;
}

pub(super) fn show(root: &mut Ui, view: &mut View, open_game: Option<&GameView>) {
    let on_board = open_game.filter(|_| view.panels.before_settings == Screen::Game);
    let in_mind = on_board.map_or(view.settings.new_game.game, |game| game.front.position().kind());
    view.panels.settings.game.get_or_insert(in_mind);
    let compact = view.arrangement.compact;
    let page = view.arrangement.page(WIDEST);
    let menu_width = if compact { 140.0 } else { 190.0 };
    let menu = &mut within(root, "sections", page.with_max_x(page.left() + menu_width));
    menu.spacing_mut().item_spacing.y = 4.0;
    let title = |section: Section| view.text.text(&format!("settings-{}", section.key()));
    for &section in Section::ALL {
        let label = title(section);
        let button = Button::new(&label).flat().selected(view.panels.settings.section == section);
        if button.width(menu_width).height(40.0).show(menu).clicked() {
            view.panels.settings.section = section;
        }
    }
    menu.add_space(16.0);
    if Button::new(&view.text.text("back"))
        .icon(icon::ARROW_LEFT)
        .width(menu_width)
        .height(40.0)
        .show(menu)
        .clicked()
    {
        view.panels.show(view.panels.before_settings);
    }

    let card = page.with_min_x(page.left() + menu_width + view.arrangement.gap + 4.0);
    paint_card(root, card, false);
    let (section, padding) = (view.panels.settings.section, if compact { 16 } else { 28 });
    let heading = title(section);
    let content = &mut within(root, ("section", section), card.shrink(4.0));
    egui::ScrollArea::vertical().auto_shrink(false).show(content, |ui| {
        egui::Frame::NONE.inner_margin(padding - 4).show(ui, |ui| {
            widgets::heading(ui, &heading, 22.0);
            ui.add_space(4.0);
            match section {
                Section::General => general::general(ui, view),
                Section::Themes => themes::show(ui, view),
                Section::Board => general::board(ui, view),
                Section::Sound => general::sound(ui, view),
                Section::Engines => engines::show(ui, view),
                Section::Books => books::show(ui, view),
            }
            follow_focus(ui);
        });
    });
}

/// Scrolls to a control that Tab has reached.
fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(response) = focused
        .filter(|response| response.gained_focus() && ui.min_rect().contains_rect(response.rect))
    {
        ui.scroll_to_rect(response.rect.expand(24.0), None);
    }
}

/// A setting's name and explanation on the left, and its control of `width` on the right.
fn row(ui: &mut Ui, name: &str, about: Option<&str>, width: f32, control: impl FnOnce(&mut Ui)) {
    let height = if about.is_some() { 42.0 } else { 36.0 };
    let words_width = (ui.available_width() - width - 16.0).max(120.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.set_min_height(height);
            let words = vec2(words_width, if about.is_some() { 38.0 } else { 18.0 });
            ui.allocate_ui_with_layout(words, Layout::top_down(Align::Min), |ui| {
                ui.set_width(words_width);
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.add(egui::Label::new(RichText::new(name).font(regular(15.0))).wrap());
                about.map(|about| widgets::note(ui, about));
            });
            control(ui);
        },
    );
    ui.separator();
}

/// Lets the player pick which game a section is about, and returns it.
fn game_picker(ui: &mut Ui, view: &mut View) -> GameKind {
    let mut kind = view.panels.settings.game.unwrap_or(view.settings.new_game.game);
    let games = view.games();
    if widgets::choices(ui, &mut kind, &games) {
        view.panels.settings.game = Some(kind);
    }
    ui.add_space(6.0);
    kind
}
