//! Sockets and their threads: from a listening port or a typed address to an encrypted link.

mod address;
pub(super) mod frame;
pub(super) mod handshake;
mod link;
mod listener;

pub(crate) use address::{Reach, USUAL_PORT};
pub(super) use handshake::{Identity, Key, Secured};
pub(super) use link::Link;
pub(super) use listener::Listener;

pub(super) fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> std::io::Result<std::thread::JoinHandle<()>> {
    std::thread::Builder::new().name(name.to_owned()).spawn(work)
}
