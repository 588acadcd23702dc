//! The language of the window, which follows the settings and the system.

use bevy::prelude::*;

use super::platform::{AppFolders, Step};
use super::settings::Settings;
use crate::coach::Explainer;
use crate::locale::{ENGLISH, LOCALES, Locale, best_match};
use crate::rules::{GameKind, Notation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Language>()
        .add_systems(Update, switch.run_if(resource_changed::<Settings>).before(Step::Input));
}

#[derive(Resource, Deref)]
pub(super) struct Language {
    #[deref]
    locale: Locale,
    tags: Vec<String>,
    /// What each of `tags` calls itself.
    names: Vec<String>,
}

impl FromWorld for Language {
    fn from_world(world: &mut World) -> Self {
        let folders = world.resource::<AppFolders>();
        let tags = folders.subfolders(LOCALES);
        let names =
            tags.iter().map(|tag| Locale::load(folders, tag).text("language-name")).collect();
        Self { locale: Locale::load(folders, &chosen_tag(world.resource(), &tags)), tags, names }
    }
}

fn chosen_tag(settings: &Settings, tags: &[String]) -> String {
    let mut wishes =
        settings.language().map(str::to_owned).into_iter().chain(sys_locale::get_locales());
    wishes.find_map(|wish| best_match(&wish, tags)).unwrap_or(ENGLISH).to_owned()
}

fn switch(settings: Res<Settings>, folders: Res<AppFolders>, mut language: ResMut<Language>) {
    let tag = chosen_tag(&settings, &language.tags);
    if tag != language.tag() {
        language.locale = Locale::load(&folders, &tag);
    }
}

impl Language {
    /// Each installed language's tag and its own name.
    pub(super) fn installed(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(String::as_str).zip(self.names.iter().map(String::as_str))
    }

    /// How the coach speaks about a game.
    pub(super) fn explainer(&self, settings: &Settings, kind: GameKind) -> Explainer<'_> {
        Explainer { locale: &self.locale, notation: self.notation(settings, kind) }
    }

    /// The notation in which the moves of a game are shown.
    pub(super) fn notation(&self, settings: &Settings, kind: GameKind) -> Notation {
        let chosen = settings.xiangqi_notation.map(|chosen| kind.notation(chosen));
        chosen.unwrap_or_else(|| self.usual_notation(kind))
    }
}
