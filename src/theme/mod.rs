//! Themes: folders of pictures, sounds and colours, each filling its gaps from a parent.

mod check;
mod create;
pub(crate) mod draw;
mod error;
mod folder;
mod inventory;
mod loader;
mod look;
mod manifest;
mod picture;
mod slot;
mod sound;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use check::check;
pub(crate) use create::create;
pub(crate) use loader::{Loader, Theme};
pub(crate) use look::{Frame, Look};
pub(crate) use manifest::{Colour, Highlight};
pub(crate) use picture::Picture;
pub(crate) use slot::{Cue, Mark, Slot};
pub(crate) use sound::Sound;

pub(crate) const DEFAULT: &str = "default";
/// What the folder of themes is called, in the user's folder and in `assets`.
pub(crate) const THEMES: &str = "themes";
