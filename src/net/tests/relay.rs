//! A bad network on loopback: it cuts, delays and splits what it passes on.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

#[derive(Default)]
pub(super) struct Shared {
    pub(super) target: Mutex<String>,
    pub(super) cuts: AtomicUsize,
    /// Everything that was passed on.
    pub(super) overheard: Mutex<Vec<u8>>,
    closed: AtomicBool,
}

pub(super) struct Relay {
    pub(super) address: String,
    pub(super) shared: Arc<Shared>,
}

impl Relay {
    pub(super) fn start(target: &str, seed: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let shared =
            Arc::new(Shared { target: Mutex::new(target.to_owned()), ..Shared::default() });
        let (relay, mut random) =
            (Self { address, shared: shared.clone() }, fastrand::Rng::with_seed(seed));
        thread::spawn(move || {
            // Connections that the host still believes in stay open here.
            let mut half_dead = Vec::new();
            for guest in listener.incoming().flatten().take_while(|_| !shared.closed.load(SeqCst)) {
                // The lock keeps the host from giving its port up meanwhile.
                let Ok(host) = TcpStream::connect(&*shared.target.lock().unwrap()) else {
                    continue;
                };
                let (guest, host) = (Arc::new(guest), Arc::new(host));
                let tells_host = random.bool();
                for (from, to) in [(guest.clone(), host.clone()), (host.clone(), guest.clone())] {
                    let (guest, host, shared, random) =
                        (guest.clone(), host.clone(), shared.clone(), random.fork());
                    thread::spawn(move || {
                        pump(&from, &to, &shared, random);
                        let _ = guest.shutdown(Shutdown::Both);
                        let _ =
                            host.shutdown(if tells_host { Shutdown::Both } else { Shutdown::Read });
                    });
                }
                half_dead.push(host);
            }
        });
        relay
    }
}

/// Passes on a random number of bytes, so that a cut may fall anywhere, even in the handshake.
fn pump(mut from: &TcpStream, mut to: &TcpStream, shared: &Shared, mut random: fastrand::Rng) {
    let _ = to.set_nodelay(true);
    let (mut left, mut buffer) = (random.usize(1..2500), [0; 200]);
    while left > 0 {
        let most = if random.u8(..4) == 0 { 1 } else { random.usize(1..=buffer.len()) };
        let Ok(count @ 1..) = from.read(&mut buffer[..most.min(left)]) else { return };
        if random.u8(..8) == 0 {
            thread::sleep(Duration::from_micros(random.u64(..4000)));
        }
        if to.write_all(&buffer[..count]).is_err() {
            return;
        }
        shared.overheard.lock().unwrap().extend(&buffer[..count]);
        left -= count;
    }
    shared.cuts.fetch_add(1, SeqCst);
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.closed.store(true, SeqCst);
        let _ = TcpStream::connect(&self.address);
    }
}
