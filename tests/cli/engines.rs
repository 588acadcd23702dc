//! Other people's engines under the real binary.

use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io, thread};

use tempfile::TempDir;

use crate::support::{PATIENCE, command};

/// The test program is run again as the engine and as the engine's child, each with one more
/// argument that says which it is and names a file.
const AS_THIS_TEST: [&str; 3] =
    ["--exact", "--nocapture", "engines::no_engine_outlives_a_killed_match"];

fn role(name: &str) -> Option<String> {
    env::args().find_map(|word| Some(word.strip_prefix(name)?.to_owned()))
}

/// Starts a child when it is asked for a move, and waits for it.
fn be_engine(file: &str) {
    println!();
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.as_str() {
            "uci" => println!("uciok"),
            "isready" => println!("readyok"),
            _ if line.starts_with("go") => {
                let mut child = Command::new(env::current_exe().unwrap());
                child.args(AS_THIS_TEST).arg(format!("child:{file}")).status().unwrap();
            }
            _ => {}
        }
    }
}

fn comes_true(condition: impl Fn() -> bool) -> bool {
    let started = Instant::now();
    while !condition() && started.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(10));
    }
    condition()
}

#[test]
fn no_engine_outlives_a_killed_match() {
    if let Some(file) = role("engine:") {
        return be_engine(&file);
    }
    if let Some(file) = role("child:") {
        let held = File::create(file).unwrap();
        held.lock().unwrap();
        return thread::sleep(3 * PATIENCE);
    }
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("lock");
    let is_held = || File::open(&file).is_ok_and(|file| file.try_lock_shared().is_err());
    let (program, test) = (env::current_exe().unwrap(), AS_THIS_TEST.join(" "));
    let engine = format!("uci:'{}' {test} 'engine:{}'", program.display(), file.display());
    let words = "match chess --second random --movetime 600000 --first";
    let mut runner = command(words, &[&engine]).spawn().unwrap();
    let has_started = comes_true(is_held);
    runner.kill().unwrap();
    runner.wait().unwrap();
    assert!(has_started && comes_true(|| !is_held()));
}
