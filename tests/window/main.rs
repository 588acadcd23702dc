//! The real program in a real window, under Xvfb, worked by xdotool.
//!
//! The screenshots are kept in `tmp/screenshots` under the target folder.

#![cfg(all(feature = "gui", target_os = "linux"))]
#![allow(clippy::disallowed_methods, reason = "tests write what they please")]

mod desktop;
mod games;
mod learning;
mod library;
mod mods;
mod network;
mod opening;
mod platform;
mod saving;
