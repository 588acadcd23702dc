//! What the player is told: toasts, alerts that stay, and what a screen reader says.

use std::time::Duration;

use bevy::prelude::*;

use super::language::Language;
use super::platform::Step;
use super::platform::wake::{Now, Wake};
use crate::excerpt::excerpt;

pub(super) const TOAST_TIME: Duration = Duration::from_millis(3500);
/// A notice may quote a file, at any length.
pub(super) const MOST_CHARACTERS: usize = 600;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.after(Step::Animate));
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Alert {
    pub(super) text: String,
    pub(super) dismissed: bool,
    /// It goes by itself when the file that it is about has been mended.
    about_file: bool,
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    pub(super) toast: Option<String>,
    toast_ends: Option<Duration>,
    /// The toast is not about the position, and stays while play goes on.
    is_news: bool,
    pub(super) alerts: Vec<Alert>,
    /// The last announcement for a screen reader, and how many there have been.
    pub(super) spoken: (String, u64),
}

impl Notices {
    pub(super) fn speak(&mut self, text: String) {
        self.spoken = (excerpt(&text, MOST_CHARACTERS).into_owned(), self.spoken.1 + 1);
    }

    pub(super) fn toast(&mut self, text: String) {
        self.speak(text.clone());
        (self.toast, self.toast_ends, self.is_news) = (Some(text), None, false);
    }

    /// A toast that the next move does not remove.
    pub(super) fn news(&mut self, text: String) {
        self.toast(text);
        self.is_news = true;
    }

    /// News stays.
    pub(super) fn withdraw_toast(&mut self) {
        self.toast.take_if(|_| !self.is_news);
    }

    pub(super) fn withdraw_news(&mut self) {
        self.toast.take_if(|_| self.is_news);
    }

    /// Those that have not been dismissed, the latest last.
    pub(super) fn open_alerts(&self) -> impl Iterator<Item = &Alert> {
        self.alerts.iter().filter(|alert| !alert.dismissed)
    }

    pub(super) fn alert(&mut self, text: String) {
        self.add_alert(text, false);
    }

    /// Keeps an alert for each fault in a theme or a language, for as long as it is in `current`.
    pub(super) fn show_file_faults(&mut self, current: Vec<String>) {
        self.alerts.retain(|alert| !alert.about_file || current.contains(&alert.text));
        for text in current {
            if self.alerts.iter().all(|alert| alert.text != text) {
                self.add_alert(text, true);
            }
        }
    }

    fn add_alert(&mut self, text: String, about_file: bool) {
        self.alerts.retain(|alert| alert.text != text);
        self.speak(text.clone());
        self.alerts.push(Alert { text, dismissed: false, about_file });
    }
}

fn expire(mut notices: ResMut<Notices>, now: Res<Now>, mut wake: ResMut<Wake>) {
    if notices.toast.is_some() {
        let end = *notices.toast_ends.get_or_insert(**now + TOAST_TIME);
        if **now < end { wake.at(end) } else { notices.toast = None }
    }
}

pub(super) fn alert(world: &mut World, words: impl FnOnce(&Language) -> String) {
    let text = words(world.resource());
    world.resource_mut::<Notices>().alert(text);
}
