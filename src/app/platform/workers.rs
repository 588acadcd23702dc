//! Threads, and the channels on which they answer the systems.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

/// Wakes the loop from another thread. Without a window it does nothing.
#[derive(Resource, Clone)]
pub(crate) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl Waker {
    pub(crate) fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // It fails only once the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// A channel from a worker to the systems.
    pub(crate) fn channel<T>(&self) -> (Outbox<T>, Inbox<T>) {
        let (sender, receiver) = mpsc::channel();
        (Outbox { sender, waker: self.clone() }, Inbox(Mutex::new(receiver)))
    }
}

pub(crate) struct Outbox<T> {
    sender: Sender<T>,
    waker: Waker,
}

impl<T> Clone for Outbox<T> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), waker: self.waker.clone() }
    }
}

impl<T> Outbox<T> {
    /// An answer that nobody waits for any more is dropped.
    pub(crate) fn send(&self, answer: T) {
        if self.sender.send(answer).is_ok() {
            self.waker.wake();
        }
    }
}

pub(crate) struct Inbox<T>(Mutex<Receiver<T>>);

impl<T> Inbox<T> {
    pub(crate) fn drain(&self) -> Vec<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

/// Starts a named thread, with stack enough for the deepest search or picture.
pub(crate) fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().name(name.to_owned()).stack_size(16 << 20);
    if let Err(error) = thread.spawn(work) {
        error!("cannot start the {name} thread: {error}");
    }
}

/// Starts a thread that handles jobs until their sender is dropped.
pub(crate) fn spawn_worker<Job: Send + 'static>(
    name: &str,
    work: impl FnOnce(Receiver<Job>) + Send + 'static,
) -> Worker<Job> {
    let (sender, jobs) = mpsc::channel();
    spawn(name, move || work(jobs));
    Worker(sender)
}

pub(crate) struct Worker<Job>(Sender<Job>);

impl<Job> Worker<Job> {
    pub(crate) fn send(&self, job: Job) {
        // A worker that has stopped has already said why.
        let _ = self.0.send(job);
    }
}

/// Work on another thread. Dropping this stops it, and its answers then go nowhere.
pub(crate) struct Pending<T> {
    stop: Arc<AtomicBool>,
    answers: Inbox<T>,
}

impl<T> Pending<T> {
    /// With the worker's ends: the flag that tells it to stop, and where it answers.
    pub(crate) fn new(waker: &Waker) -> (Self, Arc<AtomicBool>, Outbox<T>) {
        let ((outbox, answers), stop) = (waker.channel(), Arc::new(AtomicBool::new(false)));
        (Self { stop: Arc::clone(&stop), answers }, stop, outbox)
    }

    pub(crate) fn answers(&self) -> Vec<T> {
        self.answers.drain()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
