//! `window.ron`: the window's size and place, from one run to the next.

use std::io;
use std::path::Path;
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use serde::{Deserialize, Serialize};
use winit::dpi::{PhysicalPosition, PhysicalSize};

use crate::app::platform::AppFolders;
use crate::app::platform::saver::Saver;
use crate::app::platform::wake::{Now, Wake};
use crate::app::platform::workers::Waker;
use crate::storage;

const FILE: &str = "window.ron";
const VERSION: u32 = 1;
/// In logical pixels.
const USUAL_SIZE: UVec2 = UVec2::new(1280, 800);
pub(super) const SMALLEST: UVec2 = UVec2::new(640, 480);
/// Every graphics adapter can draw this much at twice the usual density.
const LARGEST: UVec2 = UVec2::splat(4096);
/// How long the window must lie still before its place is noted.
const REST: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let path = world.resource::<AppFolders>().home.join(FILE);
    let stored = read(&path);
    let placement = stored.unwrap_or_default();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = UVec2::from(placement.size).clamp(SMALLEST, LARGEST).into();
        if let Some(corner) = placement.corner {
            window.position.set(corner.into());
        }
    }
    let write = move |mut changes: Vec<Placement>| {
        // Nobody needs to be told if this fails: the next window opens at the usual size.
        let text = changes.pop().map(|latest| ron::to_string(&latest).map_err(io::Error::other));
        let _ = text.map(|text| storage::write_own(&path, text?.as_bytes()));
        Ok(())
    };
    let (no_faults, _) = Waker::from_world(world).channel();
    let saver = stored.map(|_| Saver::with(write, no_faults));
    app.insert_resource(Memory { placement, saver, due: None })
        .add_systems(Update, (keep_in_sight.run_if(run_once), remember).chain());
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Placement {
    version: u32,
    /// In logical pixels. Like the corner, it is that of the window when not maximised.
    size: (u32, u32),
    /// The top left one, in physical pixels. Wayland does not tell it.
    corner: Option<(i32, i32)>,
    maximised: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { version: VERSION, size: USUAL_SIZE.into(), corner: None, maximised: false }
    }
}

/// `None` if the file is from a newer version, and must be left alone.
fn read(path: &Path) -> Option<Placement> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let text = std::fs::read_to_string(path).unwrap_or_default();
    let is_newer = ron::from_str::<Versioned>(&text).is_ok_and(|file| file.version > VERSION);
    (!is_newer).then(|| ron::from_str(&text).unwrap_or_default())
}

#[derive(Resource)]
struct Memory {
    placement: Placement,
    saver: Option<Saver<Placement>>,
    due: Option<Duration>,
}

fn with_window(entity: Entity, act: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity).map(|window| act(window)));
}

fn area(corner: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> IRect {
    let min = IVec2::new(corner.x, corner.y);
    IRect { min, max: min.saturating_add_unsigned(UVec2::new(size.width, size.height)) }
}

/// The screens may have changed since the last run, and they are known only now.
fn keep_in_sight(
    entity: Single<Entity, With<PrimaryWindow>>,
    memory: Res<Memory>,
    _main_thread: NonSendMarker,
) {
    with_window(*entity, |window| {
        // Where it is not told, the system sees to this.
        if let Ok(corner) = window.outer_position() {
            // A window manager may not have put it there yet.
            let corner = memory.placement.corner.map_or(corner, PhysicalPosition::from);
            let screens = (window.primary_monitor().into_iter().chain(window.available_monitors()))
                .map(|screen| area(screen.position(), screen.size()));
            let now = area(corner, window.inner_size());
            let screens: Vec<IRect> = screens.collect();
            let first = memory.placement.corner.is_none().then(|| first_place(now, &screens));
            if let Some(IRect { min, max }) = first.flatten().or(better_place(now, &screens)) {
                let _ = window.request_inner_size(PhysicalSize::new(max.x - min.x, max.y - min.y));
                window.set_outer_position(PhysicalPosition::new(min.x, min.y));
            }
        }
        if memory.placement.maximised {
            window.set_maximized(true);
        }
    });
}

/// The middle of a screen, for a window that is too large, or not almost wholly in sight. The main
/// screen comes first.
fn better_place(window: IRect, screens: &[IRect]) -> Option<IRect> {
    // Windows puts a window's unseen border beyond the edge of the screen.
    let border = IVec2::splat(16);
    let core =
        IRect { min: window.min.saturating_add(border), max: window.max.saturating_sub(border) };
    let is_seen = |point| screens.iter().any(|screen| screen.contains(point));
    if [core.min, core.max, core.min.with_x(core.max.x), core.max.with_x(core.min.x)]
        .into_iter()
        .all(is_seen)
    {
        return None;
    }
    let shown_by = |screen: &&IRect| screen.intersect(window).size().as_i64vec2().element_product();
    let screen = screens.iter().rev().filter(|screen| !screen.is_empty()).max_by_key(shown_by)?;
    Some(middle_of(*screen, window))
}

/// The middle of the main screen, for a first window that leaves it no room for the system's bars.
fn first_place(window: IRect, screens: &[IRect]) -> Option<IRect> {
    let screen = screens.first().filter(|screen| !screen.is_empty())?;
    (window.height() > screen.height() * 9 / 10).then(|| middle_of(*screen, window))
}

fn middle_of(screen: IRect, window: IRect) -> IRect {
    // The rest is for the title and the system's bars.
    let size = window.size().min(screen.size() * 9 / 10);
    let min = screen.min + (screen.size() - size) / 2;
    IRect { min, max: min + size }
}

fn remember(
    entity: Single<Entity, With<PrimaryWindow>>,
    (mut moves, mut resizes): (MessageReader<WindowMoved>, MessageReader<WindowResized>),
    mut closings: MessageReader<WindowCloseRequested>,
    (now, mut wake): (Res<Now>, ResMut<Wake>),
    mut memory: ResMut<Memory>,
    _main_thread: NonSendMarker,
) {
    if moves.read().count() + resizes.read().count() > 0 {
        memory.due = Some(**now + REST);
    }
    let Some(due) = memory.due else { return };
    if **now < due && closings.read().count() == 0 {
        return wake.at(due);
    }
    memory.due = None;
    with_window(*entity, |window| {
        let mut placement = Placement { maximised: window.is_maximized(), ..memory.placement };
        if window.is_minimized() == Some(true) || window.fullscreen().is_some() {
            return;
        }
        if !placement.maximised {
            placement.size = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
            placement.corner = window.outer_position().ok().map(Into::into);
        }
        if std::mem::replace(&mut memory.placement, placement) != placement {
            memory.saver.iter().for_each(|saver| saver.save(placement));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: i32, y: i32, width: u32, height: u32) -> IRect {
        area(PhysicalPosition::new(x, y), PhysicalSize::new(width, height))
    }

    #[test]
    fn a_window_in_sight_stays_and_any_other_goes_to_the_middle_of_a_screen() {
        let screens = [at(0, 0, 1920, 1080), at(-1366, 0, 1366, 768)];
        for seen in [at(-7, 0, 974, 1087), at(-1300, 20, 800, 600), at(-400, 100, 800, 600)] {
            assert_eq!(better_place(seen, &screens), None);
        }
        for lost in [at(2000, 100, 800, 600), at(100, -200, 800, 600), at(-32000, -32000, 800, 600)]
        {
            assert_eq!(better_place(lost, &screens), Some(at(560, 240, 800, 600)));
        }
        assert_eq!(better_place(at(-1366, 0, 1280, 800), &screens), Some(at(-1298, 38, 1229, 691)));
        assert!(better_place(at(i32::MAX, i32::MIN, 800, 600), &screens).is_some());
        assert_eq!(better_place(at(0, 0, 800, 600), &[]), None);
    }

    #[test]
    fn a_first_window_leaves_room_for_its_title_and_the_systems_bars() {
        let window = at(0, 0, 1280, 800);
        assert_eq!(first_place(window, &[window]), Some(at(64, 40, 1152, 720)));
        assert_eq!(first_place(window, &[at(0, 0, 1440, 900)]), None);
    }

    #[test]
    fn the_first_version_of_the_file_is_read_a_damaged_one_ignored_and_a_newer_one_left_alone() {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/window-1.ron");
        let first =
            Placement { version: 1, size: (900, 700), corner: Some((-40, 25)), maximised: true };
        assert_eq!(read(&sample), Some(first));

        let file = tempfile::NamedTempFile::new().unwrap();
        for (text, expected) in [("(size:(9", Some(default())), ("(version:2,size:\"A4\")", None)] {
            std::fs::write(&file, text).unwrap();
            assert_eq!(read(file.path()), expected);
        }
    }
}
