use crate::desktop::{Desktop, GOMOKU};

/// The preview's board is the only light thing there.
fn shows_preview(desktop: &mut Desktop) -> bool {
    desktop.colour_at(1010, 140)[0] > 150
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn a_game_is_kept_deleted_restored_and_opened_again() {
    let mut desktop = Desktop::start(&["play", "gomoku"]);
    desktop.find_board(GOMOKU);
    desktop.mouse("h8 i9 j8");
    desktop.wait_for_title("4. White");
    desktop.xdotool("key ctrl+n");
    desktop.wait_for("the start screen", |desktop| desktop.colour_at(60, 400)[0] < 60);
    desktop.xdotool("key Return");
    desktop.wait_for_title("1. White");

    desktop.xdotool("key ctrl+l");
    desktop.wait_for("the preview", shows_preview);
    desktop.keep("my-games");
    desktop.xdotool("key Delete");
    desktop.wait_for("the empty list", |desktop| !shows_preview(desktop));
    desktop.xdotool("key ctrl+z");
    desktop.wait_for("the game to come back", shows_preview);
    desktop.xdotool("key Return");
    desktop.wait_for_title("4. White to move · Gomoku");
}
