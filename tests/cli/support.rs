//! Runs the binary, once or as an engine to talk to.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

pub const SANQI: &str = env!("CARGO_BIN_EXE_sanqi");
/// Only a hung program takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// `words` is split at spaces, and each of `more` is one argument.
pub fn command(words: &str, more: &[&str]) -> Command {
    let mut command = Command::new(SANQI);
    command.args(words.split(' ')).args(more);
    command
}

pub fn run(words: &str, more: &[&str]) -> Output {
    command(words, more).output().unwrap()
}

pub fn json(words: &str, more: &[&str]) -> serde_json::Value {
    let output = run(words, &[more, &["--json"]].concat());
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn assert_fails(words: &str, more: &[&str], status: i32, cause: &str) {
    let output = run(words, more);
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
}

pub struct Engine {
    child: Child,
    lines: Receiver<String>,
}

impl Engine {
    pub fn start(arguments: &str) -> Self {
        let mut command = command(&format!("engine {arguments}"), &[]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines }
    }

    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[text.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The lines up to and with the first that `is_last` accepts.
    pub fn read_until(&mut self, is_last: impl Fn(&str) -> bool) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| is_last(line)) {
            let line = self.lines.recv_timeout(PATIENCE);
            lines.push(line.unwrap_or_else(|error| panic!("{error} after {lines:#?}")));
        }
        lines
    }

    /// Sends `text`, and reads as far as a line that begins with `last`.
    pub fn ask(&mut self, text: &str, last: &str) -> Vec<String> {
        self.send(text);
        self.read_until(|line| line.starts_with(last))
    }

    /// Closes the input, and gives what the engine prints before it exits with success.
    pub fn finish(mut self) -> Vec<String> {
        assert!(self.child.wait().unwrap().success());
        self.lines.iter().collect()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
