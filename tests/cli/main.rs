//! The subcommands and engine protocols, through the real binary.

mod files;
mod gomocup;
mod matches;
mod position;
mod promises;
mod puzzles;
mod review;
mod search;
mod support;
mod theme;
mod uci;
