use std::path::Path;
use std::process::Command;

use bevy::prelude::*;

use super::harness::{Harness, spec};
use crate::app::platform::crash::guard;
use crate::folders::Folders;
use crate::play::Seat;
use crate::rules::Variant;

const HOME: &str = "SANQI_CRASH_TEST";

fn crash_after_a_move(home: &Path) {
    let stopped = guard(&Folders::at(home), || {
        let mut harness = Harness::at(home, Some(spec(Variant::Chess, "", "", Seat::Person)));
        harness.click("e2 e4");
        harness.app.add_systems(Update, || -> () { panic!("the cause") });
        harness.frame(16);
        AppExit::Success
    });
    eprintln!("{}", stopped.unwrap_err());
}

#[test]
fn a_panic_leaves_the_game_saved_and_a_log_that_is_named_then_and_at_the_next_start() {
    // The hook belongs to the whole process, so the crash gets a process of its own.
    if let Some(home) = std::env::var_os(HOME) {
        return crash_after_a_move(home.as_ref());
    }
    let home = tempfile::TempDir::new().unwrap();
    let crashed = Command::new(std::env::current_exe().unwrap())
        .args(["--nocapture", "a_panic_leaves_the_game_saved"])
        .env(HOME, home.path())
        .output()
        .unwrap();
    let (said, log) = (String::from_utf8_lossy(&crashed.stderr), home.path().join("crash.log"));
    let names_log = |text: &str| text.ends_with(log.to_str().unwrap());
    assert!(names_log(said.trim_end()) && !said.contains("backtrace"), "{said}");
    let report = std::fs::read_to_string(&log).unwrap();
    assert!(report.contains("the cause") && report.contains("crash.rs:"), "{report}");

    for alerts in [1, 0] {
        let harness = Harness::at(home.path(), None);
        assert_eq!(harness.moves(), "e2e4");
        assert_eq!(harness.alerts().into_iter().filter(|text| names_log(text)).count(), alerts);
    }
}
