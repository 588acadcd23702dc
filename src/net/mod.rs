//! Play between two machines, as docs/network.md describes it.
//!
//! The host keeps a log of deeds, and every end folds that log into a [`Series`] by its own rules.
//! `host` and `guest` decide what to send and store, and touch no socket, file or clock; `hub`
//! does those things for them on a thread, and [`Session`] is the handle to that thread.

mod code;
mod contest;
mod discovery;
mod fault;
mod guest;
mod host;
mod hub;
mod journal;
mod party;
mod protocol;
mod series;
mod session;
mod stopwatch;
mod terms;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod throttle;
mod transport;

pub(crate) use code::Code;
use contest::Contest;
pub(crate) use discovery::{Browser, Found};
pub(crate) use fault::{Fault, Trouble};
pub(crate) use hub::Report;
use party::Timing;
pub(crate) use party::{Command, Presence, View};
use protocol::VERSION;
pub(crate) use protocol::{ChatLine, Deed, Offer, Person};
pub(crate) use series::{Refusal, Series};
pub(crate) use session::{Hosting, Joining, Network, Session, Unfinished};
pub(crate) use terms::Terms;
pub(crate) use text::{CHAT_LENGTH, NAME_LENGTH};
pub(crate) use transport::{Reach, USUAL_PORT};
