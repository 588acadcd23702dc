//! The engine subcommands, through the real binary.

#[path = "engine/gomocup.rs"]
mod gomocup;
#[path = "engine/matches.rs"]
mod matches;
#[path = "engine/search.rs"]
mod search;
#[path = "engine/support.rs"]
mod support;
#[path = "engine/uci.rs"]
mod uci;
