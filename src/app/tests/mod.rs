//! Tests of the whole app without a renderer, driven by window events as a player drives it.

mod access;
mod animation;
mod autosave;
mod clocks;
mod coach;
mod comments;
mod crash;
mod editor;
mod engines;
mod files;
mod harness;
mod highlight;
mod input;
mod joining;
mod library;
mod monkey;
mod network;
mod opening;
mod picking;
mod play;
mod practice;
mod preferences;
mod quitting;
mod results;
mod saving;
mod tree;
