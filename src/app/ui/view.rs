//! What every panel draws from and writes to. Whatever else a panel needs, its own system names.

use super::style::Palette;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Ui, UiBuilder};

use super::arrangement::Arrangement;
use super::dialog::Dialog;
use super::navigation::{Navigation, Screen};
use crate::app::language::Language;
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::theme::Art;
use crate::rules::GameKind;

/// Something that a panel asked for.
type Job = Box<dyn FnOnce(&mut World) + Send>;

pub(crate) struct View<'a> {
    pub(crate) text: &'a Language,
    pub(crate) palette: &'static Palette,
    pub(crate) arrangement: &'a Arrangement,
    pub(crate) settings: &'a mut Settings,
    pub(crate) art: &'a mut Art,
    pub(crate) notices: &'a mut Notices,
    pub(crate) screen: Screen,
    pub(crate) dialog: &'a mut Option<Dialog>,
    next_screen: &'a mut Option<Screen>,
    jobs: &'a mut Vec<Job>,
}

impl View<'_> {
    pub(crate) fn show(&mut self, screen: Screen) {
        *self.next_screen = Some(screen);
    }

    /// Does something to the world when the panel has been drawn.
    pub(crate) fn run(&mut self, job: impl FnOnce(&mut World) + Send + 'static) {
        self.jobs.push(Box::new(job));
    }

    pub(crate) fn send(&mut self, message: impl Message) {
        self.run(|world| _ = world.write_message(message));
    }

    pub(crate) fn send_all(&mut self, messages: impl IntoIterator<Item = impl Message>) {
        messages.into_iter().for_each(|message| self.send(message));
    }

    /// Each game with its name, to choose from.
    pub(crate) fn games(&self) -> Vec<(GameKind, String)> {
        GameKind::ALL.iter().map(|&kind| (kind, self.text.game(kind))).collect()
    }
}

/// The parameter of a system that draws in egui's pass.
#[derive(SystemParam)]
pub(crate) struct UiPass<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    text: Res<'w, Language>,
    arrangement: Res<'w, Arrangement>,
    settings: ResMut<'w, Settings>,
    art: ResMut<'w, Art>,
    notices: ResMut<'w, Notices>,
    pub(crate) navigation: Navigation<'w>,
    commands: Commands<'w, 's>,
}

impl UiPass<'_, '_> {
    /// Gives `draw` the whole window, and then does what it asked for.
    pub(crate) fn show(&mut self, name: &'static str, draw: impl FnOnce(&mut Ui, View)) {
        let Ok(context) = self.contexts.ctx_mut() else { return };
        let builder = UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        let mut root = Ui::new(context.clone(), egui::Id::new(("root", name)), builder);
        let (mut settings, mut dialog) = (self.settings.clone(), self.navigation.dialog());
        let (mut next_screen, mut jobs) = (None, Vec::new());
        let view = View {
            text: &self.text,
            palette: Palette::of(settings.appearance),
            arrangement: &self.arrangement,
            settings: &mut settings,
            art: &mut self.art,
            notices: &mut self.notices,
            screen: self.navigation.screen(),
            dialog: &mut dialog,
            next_screen: &mut next_screen,
            jobs: &mut jobs,
        };
        draw(&mut root, view);

        self.navigation.set_dialog(dialog);
        next_screen.into_iter().for_each(|screen| self.navigation.show(screen));
        if self.settings.set_if_neq(settings) || !jobs.is_empty() {
            self.navigation.wake.soon();
        }
        jobs.into_iter().for_each(|job| self.commands.queue(job));
    }
}
