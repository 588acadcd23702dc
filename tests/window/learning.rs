use crate::desktop::{CHESS, Desktop, XIANGQI};

const LEARN_TAB: [u32; 2] = [293, 30];
const XIANGQI_CHOICE: [u32; 2] = [1062, 86];
const BEGIN: [u32; 2] = [772, 160];
const SOLVE_PUZZLES: [u32; 2] = [1025, 334];

fn click(desktop: &Desktop, [x, y]: [u32; 2]) {
    desktop.xdotool(&format!("mousemove {x} {y} click 1"));
}

/// Waits for a button to have the accent colour, beside its label.
fn wait_for_accent(desktop: &mut Desktop, [x, y]: [u32; 2]) {
    desktop.wait_for("an amber button", |desktop| {
        let [red, _, blue] = desktop.colour_at(x, y - 14);
        red > 200 && blue < 140
    });
}

fn wait_for_progress(desktop: &mut Desktop, text: &str) {
    let file = desktop.home.path().join("progress.ron");
    desktop.wait_for(text, |_| {
        let saved = std::fs::read_to_string(&file).unwrap_or_default();
        saved.split_whitespace().collect::<String>().contains(text)
    });
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn a_lesson_is_got_wrong_then_right_and_leads_to_the_next() {
    let mut desktop = Desktop::start(&[]);
    click(&desktop, LEARN_TAB);
    wait_for_accent(&mut desktop, BEGIN);
    click(&desktop, XIANGQI_CHOICE);
    wait_for_accent(&mut desktop, XIANGQI_CHOICE);
    desktop.keep("learn");
    click(&desktop, BEGIN);
    desktop.find_board(XIANGQI);
    desktop.wait_for_title("1. Red to move");

    // The red bar of the remark appears, and the chariot goes home.
    desktop.mouse("c1>a1");
    desktop.wait_for("the remark", |desktop| {
        let picture = desktop.screenshot();
        (150..500)
            .filter_map(|y| picture.pixel(861, y))
            .any(|bar| bar.red() > 230 && bar.green() < 140)
    });
    desktop.wait_for_title("1. Red to move");
    desktop.mouse("c1 c6");
    desktop.wait_for_title("2. Red to move");
    desktop.mouse("c6>g6");
    wait_for_progress(&mut desktop, "\"xiangqi-1-rules/chariot\"");
    wait_for_accent(&mut desktop, [1146, 686]);
    desktop.keep("lesson");
    desktop.xdotool("key Return");
    desktop.wait_for_title("1. Red to move");
    assert_eq!(desktop.saved_tab(), None);
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn a_puzzle_is_solved_against_replies_that_come_with_the_mouse_still() {
    let mut desktop = Desktop::start(&[]);
    let folder = desktop.home.path().join("puzzles");
    let sample = include_str!("../samples/puzzles-1.ron").lines();
    let only_the_fork: Vec<&str> = sample.filter(|line| !line.contains("aim:Win")).collect();
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("chess.ron"), only_the_fork.join("\n")).unwrap();
    click(&desktop, LEARN_TAB);
    wait_for_accent(&mut desktop, BEGIN);
    click(&desktop, SOLVE_PUZZLES);
    desktop.find_board(CHESS);
    desktop.wait_for_title("2. White to move");
    desktop.mouse("d5>c7");
    desktop.wait_for_title("3. White to move");
    desktop.mouse("c7 a8");
    wait_for_progress(&mut desktop, "solved:[\"");
    desktop.keep("puzzle");
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn a_lost_game_is_reviewed_and_its_blunder_is_retried() {
    const RETRY: [u32; 2] = [1000, 760];
    let mut desktop = Desktop::start(&["play", "chess", "--moves", "f3 e5 g4"]);
    desktop.find_board(CHESS);
    desktop.mouse("d8 h4");
    desktop.wait_for_result("Black wins", "before-the-review");
    desktop.xdotool("key shift+Tab shift+Tab Return");
    // It ends on its first turning point.
    desktop.wait_for("the review", |desktop| !desktop.title().starts_with("Black wins"));
    desktop.xdotool("key End Left");
    desktop.wait_for_title("2. Black to move");
    wait_for_accent(&mut desktop, RETRY);
    desktop.keep("review");

    click(&desktop, RETRY);
    desktop.wait_for_title("2. White to move");
    desktop.mouse("g2 g4");
    desktop.wait_for_title("2. Black to move");
    desktop.wait_for_title("2. White to move");
    desktop.mouse("b1 c3");
    wait_for_accent(&mut desktop, [1146, 686]);
    desktop.keep("retry");
    desktop.xdotool("key Return");
    wait_for_accent(&mut desktop, RETRY);
    desktop.xdotool("key End");
    desktop.wait_for_title("Black wins");
}
