use std::process::Command;

use crate::desktop::{Desktop, GOMOKU};

#[test]
fn killed_in_the_middle_of_a_game_the_program_leaves_a_save_that_opens() {
    let Some(mut desktop) = Desktop::start(&["play", "gomoku"]) else { return };
    desktop.find_board(GOMOKU);
    let save = desktop.home.path().join("autosave.ron");
    let saved_moves = || {
        let info = Command::new(env!("CARGO_BIN_EXE_sanqi"))
            .args(["info", "--json"])
            .arg(&save)
            .output()
            .unwrap();
        assert!(info.status.success(), "{info:?}");
        let report: serde_json::Value = serde_json::from_slice(&info.stdout).unwrap();
        serde_json::from_value::<Vec<String>>(report["games"][0]["moves"].clone()).unwrap()
    };
    let moves: Vec<String> = (1..=4)
        .flat_map(|rank| "acegikmo".chars().map(move |file| format!("{file}{rank}")))
        .collect();
    desktop.mouse(&moves.join(" "));
    // It is read while it is being replaced, and must be whole each time.
    desktop.wait_for("six moves to be saved", |_| save.exists() && saved_moves().len() >= 6);
    desktop.kill_program();
    assert!(moves.starts_with(&saved_moves()) && saved_moves().len() >= 6);
}
