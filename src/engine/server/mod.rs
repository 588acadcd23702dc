//! The built-in engine on standard input and output, for other people's programs.

mod go;
mod gomocup;
mod position;
mod stones;
mod swap2;
mod uci;
mod worker;

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(test)]
pub(super) use position::read_position;

use self::worker::Worker;
use super::Level;
use super::Protocol;
use super::wire::{self, Input};
use crate::rules::GameKind;

const NAME: &str = "Sanqi";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const AUTHOR: &str = "the Sanqi developers";

/// The engine's end of a protocol.
trait Server {
    /// Breaks when told to exit. An error is a complaint about the command.
    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, String>;
    /// Takes note that a line which began with `command` could not be read.
    fn miss(&mut self, command: &str, cause: &str) -> Result<(), String>;
    fn complain(&self, complaint: &str);
    fn worker(&mut self) -> &mut Worker;
}

/// Answers commands until one says to exit or the input ends.
pub(crate) fn serve(kind: GameKind, level: Level) {
    let worker = Worker::new(kind, level);
    let mut server: Box<dyn Server> = match Protocol::for_game(kind) {
        [Protocol::Gomocup, ..] => Box::new(gomocup::GomocupServer::new(worker)),
        _ => Box::new(uci::UciServer::new(worker)),
    };
    for input in wire::lines(io::stdin().lock()) {
        let flow = match input {
            Input::Line(line) => server.obey(&line),
            Input::TooLong(command) => {
                server.miss(&command, "the line is too long").map(ControlFlow::Continue)
            }
        };
        match flow {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => return,
            Err(complaint) => server.complain(&complaint),
        }
    }
    server.worker().wind_down();
}

/// Set once a line could not be written, since nobody reads them any more.
static IS_UNHEARD: AtomicBool = AtomicBool::new(false);

fn say(line: impl Display) {
    if writeln!(io::stdout(), "{line}").is_err() {
        IS_UNHEARD.store(true, Ordering::Relaxed);
    }
}
