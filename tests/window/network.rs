//! Two windows, each with a screen and a home of its own, on loopback.

use std::net::TcpListener;
use std::process::Command;

use crate::desktop::{CHESS, Desktop, GOMOKU, Grid, XIANGQI};

const CODE: &str = "314159";

fn free_address() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

fn hosting<'a>(game: &'a str, address: &'a str) -> [&'a str; 8] {
    ["play", game, "--host", address, "--code", CODE, "--name", "Ada"]
}

fn joining(address: &str) -> [&str; 6] {
    ["join", address, "--code", CODE, "--name", "小博"]
}

/// The host, who moves first, and the guest, who sees the board from the other side.
fn meet(game: &str, address: &str, grid: Grid) -> [Desktop; 2] {
    let mut host = Desktop::start(&hosting(game, address));
    host.find_board(grid);
    let mut guest = host.start_another(&joining(address));
    guest.flipped = true;
    guest.find_board(grid);
    // The box for typing a move, which comes with the guest.
    host.wait_for("the guest", |host| host.colour_at(1200, 730) != host.colour_at(1200, 760));
    [host, guest]
}

/// Each window waits until it is shown the other's move, and then makes its own with the mouse.
fn play(windows: &mut [Desktop; 2], sides: [&str; 2], played: usize, gestures: &str) {
    for (ply, gesture) in (played..).zip(gestures.split(' ')) {
        let window = &mut windows[ply % 2];
        // Stones are numbered one by one, and moves in pairs.
        let number = 1 + if gesture.contains('>') { ply / 2 } else { ply };
        window.wait_for_title(&format!("{number}. {} to move", sides[ply % 2]));
        window.mouse(gesture);
    }
}

fn saved_game(window: &Desktop) -> serde_json::Value {
    let mut info = Command::new(env!("CARGO_BIN_EXE_sanqi"));
    let info = info.args(["info", "--json"]).arg(window.saved_tab().unwrap()).output();
    serde_json::from_slice::<serde_json::Value>(&info.unwrap().stdout).unwrap()["games"][0].take()
}

fn finish(mut windows: [Desktop; 2], game: &str, title: &str, result: &str, plies: usize) {
    for (window, who) in windows.iter_mut().zip(["host", "guest"]) {
        window.wait_for_result(title, &format!("network-{game}-{who}"));
        window.wait_for("the result to be saved", |window| saved_game(window)["result"] == result);
    }
    let [hosts, guests] = windows.each_ref().map(saved_game);
    assert_eq!(hosts, guests);
    assert_eq!(hosts["moves"].as_array().unwrap().len(), plies);
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn chess_is_played_to_mate_although_each_program_is_killed_once() {
    let (address, sides) = (free_address(), ["White", "Black"]);
    let mut windows = meet("chess", &address, CHESS);
    play(&mut windows, sides, 0, "e2>e4 e7>e5");
    windows[0].wait_for_title("2. White to move");
    windows[0].restart(&hosting("chess", &address));
    windows[0].find_board(CHESS);
    play(&mut windows, sides, 2, "f1>c4 b8>c6");
    windows[0].wait_for_title("3. White to move");
    windows[1].restart(&joining(&address));
    windows[1].find_board(CHESS);
    play(&mut windows, sides, 4, "d1>h5 g8>f6 h5>f7");
    finish(windows, "chess", "White wins", "1-0", 7);
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn xiangqi_is_played_to_mate() {
    let mut windows = meet("xiangqi", &free_address(), XIANGQI);
    play(&mut windows, ["Red", "Black"], 0, "h2>e2 a9>a8 e2>e6 a6>a5 b2>b4 i6>i5 b4>e4");
    finish(windows, "xiangqi", "Red wins", "1-0", 7);
}

#[test]
#[cfg_attr(not(xvfb), ignore = "needs Xvfb, xdotool and ImageMagick")]
fn gomoku_is_played_to_five() {
    let mut windows = meet("gomoku", &free_address(), GOMOKU);
    play(&mut windows, ["Black", "White"], 0, "a1 h8 c1 i9 e1 j10 g1 k11 i1 l12");
    finish(windows, "gomoku", "White wins", "0-1", 10);
}

#[test]
fn what_cannot_be_hosted_or_joined_is_explained_without_a_window() {
    let (home, taken) =
        (tempfile::TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = format!("play chess --host {}", taken.local_addr().unwrap());
    let cases = [
        (taken.as_str(), 1, "already using"),
        ("play chess --host 127.0.0.1:port", 1, "is not an address"),
        ("play chess --host 127.0.0.1:0 --moves f3,e5,g4,Qh4", 1, "already over"),
        ("play chess --host 127.0.0.1:0 --code 12345", 2, "six digits"),
        ("play chess --host 127.0.0.1:0 --vs 3", 2, "--vs"),
        ("play chess --host 127.0.0.1:0 --clock NaN", 2, "minutes"),
        ("play chess --code 123456", 2, "--host"),
        ("join 127.0.0.1:99999 --code 123456", 1, "is not an address"),
        ("join 127.0.0.1:1", 2, "--code"),
    ];
    for (arguments, status, words) in cases {
        let output = Command::new(env!("CARGO_BIN_EXE_sanqi"))
            .args(arguments.split(' ').map(|word| word.replace(',', " ")))
            .env("SANQI_HOME", home.path())
            .env("SANQI_LOOPBACK", "1")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && said.contains(words),
            "{arguments}: {said}"
        );
    }
}
