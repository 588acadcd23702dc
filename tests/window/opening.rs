use std::process::Command;

use crate::desktop::{Desktop, GOMOKU};

/// Waits until the saved game holds this text, and so until the window has taken the step.
fn wait_for_save(desktop: &mut Desktop, text: &str) {
    desktop.wait_for(text, |desktop| {
        let saved = desktop.saved_tab().and_then(|file| std::fs::read_to_string(file).ok());
        saved.is_some_and(|ron| ron.contains(text))
    });
}

/// Clicks a button of the card that guides the opening, once `after` has been saved.
fn press(desktop: &mut Desktop, after: &str, x: u32) {
    wait_for_save(desktop, after);
    desktop.xdotool(&format!("mousemove {x} 516"));
    desktop.wait_for("the button", |desktop| desktop.colour_at(x, 504)[0] > 50);
    desktop.xdotool("click 1");
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn soosyrv_8_is_opened_with_two_swaps_and_played_to_five() {
    let mut desktop = Desktop::start(&["play", "gomoku", "--opening", "soosyrv-8"]);
    let (swap, three, confirm) = (1140, 980, 1050);
    desktop.find_board(GOMOKU);
    // The second stone may not go so far away.
    desktop.mouse("h8 h11 h9 h10");
    press(&mut desktop, "h10", swap);
    wait_for_save(&mut desktop, "swap");
    desktop.mouse("h7");
    press(&mut desktop, "h7", three);
    press(&mut desktop, "declare:3", swap);
    wait_for_save(&mut desktop, r#""declare:3"), (choose: "swap""#);

    // i8 mirrors g8, and a1 is withdrawn.
    desktop.mouse("g8 i8 a1 g9 a1 f8");
    wait_for_save(&mut desktop, r#""offer:g8"), (choose: "offer:g9"), (choose: "offer:f8")]"#);
    let [offered, mirrored] = ["g9", "i9"].map(|name| {
        let [x, y] = desktop.place(name);
        desktop.colour_at(x + 11, y + 11)
    });
    assert!(offered[0] + 30 < mirrored[0], "{offered:?} is no stone beside {mirrored:?}");
    desktop.keep("soosyrv-8");
    press(&mut desktop, "offer:f8", confirm);
    wait_for_save(&mut desktop, "done");
    desktop.mouse("e8 g8 a1 f8 a3 e8 a5 d8");
    desktop.wait_for_result("Black wins", "soosyrv-8-result");
}

#[test]
fn an_opening_rule_that_cannot_be_played_is_refused_with_the_cause() {
    let cases = [
        ("chess --opening swap2", 1, "for gomoku, not for chess"),
        ("gomoku --opening rif --size 20", 1, "a board of 20 lines has none"),
        ("gomoku --opening swap --black h8", 1, "begins on an empty board"),
        ("gomoku --opening swap --moves h8", 2, "cannot be used with"),
        ("gomoku --opening sakata", 2, "soosyrv-8"),
    ];
    for (arguments, status, cause) in cases {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sanqi"));
        command.arg("play").args(arguments.split(' '));
        let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && said.contains(cause),
            "{arguments}: {said}"
        );
    }
}
