//! The host's listening port, and the handshakes in progress there.

use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::{Identity, Secured, address, handshake, spawn};
use crate::net::throttle::Guesses;
use crate::net::{Code, NetError, NetErrorKind};

const MOST_CALLERS: usize = 16;
const MOST_AT_ONCE: usize = 4;

struct Caller {
    address: IpAddr,
    stream: TcpStream,
    thread: JoinHandle<()>,
}

pub(in crate::net) struct Listener {
    listener: TcpListener,
    pub(in crate::net) address: SocketAddr,
    code: Code,
    identity: Identity,
    opened: Instant,
    guesses: Arc<Mutex<Guesses>>,
    /// The oldest comes first.
    callers: Vec<Caller>,
}

impl Listener {
    pub(in crate::net) fn new(
        listener: TcpListener,
        code: Code,
        identity: Identity,
    ) -> Result<Self, NetError> {
        let address = (listener.set_nonblocking(true).and_then(|()| listener.local_addr()))
            .map_err(|error| NetErrorKind::CannotListen.with(error))?;
        let (opened, guesses, callers) = (Instant::now(), Arc::default(), Vec::new());
        Ok(Self { listener, address, code, identity, opened, guesses, callers })
    }

    pub(in crate::net) fn addresses(&self) -> Vec<SocketAddr> {
        address::to_give_out(self.address)
    }

    /// Starts a handshake with some of those who wait. `report` hears how each ends.
    pub(in crate::net) fn answer(
        &mut self,
        patience: Duration,
        report: impl FnOnce(Result<Secured, NetError>) + Clone + Send + 'static,
    ) {
        self.callers.retain(|caller| !caller.thread.is_finished());
        for _ in 0..MOST_AT_ONCE {
            let Ok((stream, from)) = self.listener.accept() else { return };
            // Some systems hand the listener's mode down.
            let Ok(kept) = stream.set_nonblocking(false).and_then(|()| stream.try_clone()) else {
                continue;
            };
            self.make_room();
            let (code, identity, report) = (self.code, self.identity.clone(), report.clone());
            let (guesses, opened, address) = (self.guesses.clone(), self.opened, from.ip());
            // One lock covers the limit and the test, so that parallel guesses count as well.
            let ration = move |is_right: &mut dyn FnMut() -> bool| {
                let mut guesses = guesses.lock().unwrap_or_else(PoisonError::into_inner);
                let wait = guesses.wait(address, opened.elapsed());
                if !wait.is_zero() {
                    return Err(wait);
                }
                let right = is_right();
                if !right {
                    guesses.count_wrong(address, opened.elapsed());
                }
                Ok(right)
            };
            let work =
                move || report(handshake::as_host(stream, code, &identity, patience, ration));
            if let Ok(thread) = spawn("handshake", work) {
                self.callers.push(Caller { address, stream: kept, thread });
            }
        }
    }

    /// The address with the most callers loses its oldest, so idlers cannot block the listener.
    fn make_room(&mut self) {
        if self.callers.len() < MOST_CALLERS {
            return;
        }
        let company = |&index: &usize| {
            self.callers.iter().filter(|other| other.address == self.callers[index].address).count()
        };
        if let Some(index) = (0..self.callers.len()).rev().max_by_key(company) {
            let _ = self.callers.remove(index).stream.shutdown(Shutdown::Both);
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        for caller in self.callers.iter().filter(|caller| !caller.thread.is_finished()) {
            let _ = caller.stream.shutdown(Shutdown::Both);
        }
    }
}
