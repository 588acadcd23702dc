//! Work on files that runs on a thread, and ends with a change to the world.

use std::sync::Arc;

use bevy::prelude::*;

use super::Step;
use super::wake::Wake;
use super::workers::{Inbox, Outbox, Waker, spawn};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileTasks>().add_systems(Update, run_callbacks.in_set(Step::Input));
}

/// What is left to do on the main thread when a thread has done its part.
type Callback = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub(crate) struct FileTasks {
    outbox: Outbox<Callback>,
    inbox: Inbox<Callback>,
    /// Each thread that writes a file holds a share of this.
    pub(crate) writing: Arc<()>,
}

impl Drop for FileTasks {
    /// Lets a file that is being saved reach the disk before the program ends.
    fn drop(&mut self) {
        while Arc::strong_count(&self.writing) > 1 {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    }
}

impl FromWorld for FileTasks {
    fn from_world(world: &mut World) -> Self {
        let (outbox, inbox) = world.resource::<Waker>().channel();
        Self { outbox, inbox, writing: Arc::default() }
    }
}

/// Does `work` on a thread, and then `callback` with its result on the main one.
pub(crate) fn in_background<T: Send + 'static>(
    world: &World,
    work: impl FnOnce() -> T + Send + 'static,
    callback: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let outbox = world.resource::<FileTasks>().outbox.clone();
    spawn("files", move || {
        let result = work();
        outbox.send(Box::new(move |world| callback(world, result)));
    });
}

fn run_callbacks(tasks: Res<FileTasks>, mut wake: ResMut<Wake>, mut commands: Commands) {
    for callback in tasks.inbox.drain() {
        commands.queue(callback);
        wake.soon();
    }
}
