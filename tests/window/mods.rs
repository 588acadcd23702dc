use resvg::tiny_skia::{Color, Pixmap};

use crate::desktop::{CHESS, Desktop};

const MAGENTA: [u8; 3] = [255, 0, 255];

fn png([red, green, blue]: [u8; 3]) -> Vec<u8> {
    let mut picture = Pixmap::new(200, 200).unwrap();
    picture.fill(Color::from_rgba8(red, green, blue, 255));
    picture.encode_png().unwrap()
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn a_dropped_png_appears_and_a_truncated_one_leaves_the_game_playable() {
    let mut desktop = Desktop::start(&["play", "chess"]);
    desktop.find_board(CHESS);
    let folder = desktop.home.path().join("themes/default/chess");
    let file = folder.join("wN.png");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(&file, png(MAGENTA)).unwrap();
    desktop.wait_for("the new knight", |desktop| desktop.colour_on("g1") == MAGENTA);

    let broken = png([0, 255, 0]);
    std::fs::write(&file, &broken[..broken.len() / 2]).unwrap();
    desktop.wait_for("the alert's red outline", |desktop| {
        let picture = desktop.screenshot();
        (776..784).any(|y| picture.pixel(1050, y).is_some_and(|pixel| pixel.red() > 180))
    });
    // The alert has taken some of its room.
    desktop.find_board(CHESS);
    desktop.mouse("g1>f3");
    desktop.wait_for("the knight to move", |desktop| desktop.colour_on("f3") == MAGENTA);
    desktop.keep("broken-mod");

    std::fs::remove_file(&file).unwrap();
    desktop.wait_for("the shipped knight", |desktop| desktop.colour_on("f3") != MAGENTA);
}

#[test]
fn without_a_display_the_program_says_so_in_one_sentence() {
    let home = tempfile::TempDir::new().unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_sanqi"))
        .env_clear()
        .env("SANQI_HOME", home.path())
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(
        (output.status.code(), &*message),
        (Some(1), "sanqi: cannot open a window, because no display was found\n")
    );
}
