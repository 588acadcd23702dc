//! A running engine. Nothing that it does can block the caller or fill memory.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::process_group::ProcessGroup;
use super::{EngineSpec, launch};
use crate::engine::wire::{self, Input, Protocol};
use crate::engine::{EngineError, TimeBudget};

/// Lines queued in each direction. An engine that writes more waits until they are read.
const QUEUE: usize = 64;
/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(10);
/// How long an engine has to exit by itself.
const EXIT_TIME: Duration = Duration::from_millis(100);
/// How long it has to move once the caller has stopped it.
const STOP_TIME: Duration = Duration::from_millis(300);
/// How far past its time an engine counts as hung.
const OVERTIME: Duration = Duration::from_secs(2);

pub(super) struct Process {
    child: Child,
    _process_group: ProcessGroup,
    commands: SyncSender<String>,
    replies: Receiver<Input>,
    farewell: &'static str,
}

/// One search: how long it may take, and how to cut it short.
pub(super) struct Thinking<'a> {
    pub(super) time: TimeBudget,
    pub(super) stop: &'a AtomicBool,
    /// The command that asked for the move.
    pub(super) request: &'a str,
    pub(super) interruption: &'a str,
    /// Whether to interrupt it when the time is up, since it was not told the exact time.
    pub(super) needs_reminder: bool,
}

impl Process {
    /// `spec` is [anchored](launch::anchored).
    pub(super) fn spawn(spec: &EngineSpec) -> Result<Self, EngineError> {
        let mut command = Command::new(&spec.program);
        if let Some(folder) = launch::folder(spec) {
            command.current_dir(folder);
        }
        command.args(&spec.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        Self::connect(&mut command, spec.protocol)
            .map_err(|error| EngineError::Launch(format!("{}: {error}", spec.program.display())))
    }

    fn connect(command: &mut Command, protocol: Protocol) -> io::Result<Self> {
        let (farewell, line_end) =
            if protocol == Protocol::Gomocup { ("END", "\r\n") } else { ("quit", "\n") };
        let (commands, to_write) = sync_channel::<String>(QUEUE);
        let (were_read, replies) = sync_channel(QUEUE);
        let (mut child, _process_group) = ProcessGroup::spawn(command)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let process = Self { child, _process_group, commands, replies, farewell };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Each thread ends when its pipe or its channel closes.
        thread::Builder::new().name("engine input".into()).spawn(move || {
            to_write.iter().try_for_each(|text| {
                input.write_all((text + "\n").replace('\n', line_end).as_bytes())
            })
        })?;
        thread::Builder::new().name("engine output".into()).spawn(move || {
            wire::lines(BufReader::new(output)).try_for_each(|line| were_read.send(line))
        })?;
        Ok(process)
    }

    /// Sends one line or several. An engine that is not reading shows by giving no answer.
    pub(super) fn send(&self, text: impl Into<String>) {
        let _ = self.commands.try_send(text.into());
    }

    /// Sends `request`, and passes each line to `read` until that returns an answer.
    pub(super) fn ask<T>(
        &mut self,
        request: &str,
        patience: Duration,
        stop: &AtomicBool,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, EngineError> {
        self.send(request);
        let started = Instant::now();
        while started.elapsed() < patience {
            if let Some(answer) = self.next_line()?.and_then(|line| read(&line)) {
                return Ok(answer);
            }
            if stop.load(Ordering::Relaxed) && started.elapsed() > STOP_TIME {
                return Err(EngineError::Interrupted);
            }
        }
        Err(silence_after(request))
    }

    /// Like [`Self::ask`], for a move.
    pub(super) fn think<T>(
        &mut self,
        thinking: &Thinking,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, EngineError> {
        self.send(thinking.request);
        let started = Instant::now();
        let allowed = thinking.time.most().unwrap_or_default();
        let mut reminder = thinking.needs_reminder.then_some(allowed);
        while started.elapsed() < allowed.saturating_add(OVERTIME) {
            if thinking.stop.load(Ordering::Relaxed) {
                return match self.ask(thinking.interruption, STOP_TIME, thinking.stop, read) {
                    Err(EngineError::Silent(_)) => Err(EngineError::Interrupted),
                    result => result,
                };
            }
            if reminder.take_if(|due| started.elapsed() >= *due).is_some() {
                self.send(thinking.interruption);
            }
            if let Some(answer) = self.next_line()?.and_then(|line| read(&line)) {
                return Ok(answer);
            }
        }
        Err(silence_after(thinking.request))
    }

    /// `None` if no line comes for a moment.
    fn next_line(&mut self) -> Result<Option<String>, EngineError> {
        match self.replies.recv_timeout(POLL) {
            Ok(Input::Line(line)) => Ok(Some(line)),
            Ok(Input::TooLong(_)) => Err(EngineError::Flood),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Crashed(
                self.exit_status().map_or("output closed".to_owned(), |status| status.to_string()),
            )),
        }
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if started.elapsed() < EXIT_TIME => thread::sleep(POLL / 5),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(self.farewell);
        if self.exit_status().is_none() && self.child.kill().is_ok() {
            // Only to leave no zombie.
            let _ = self.child.wait();
        }
    }
}

fn silence_after(request: &str) -> EngineError {
    let last_line = request.lines().last().unwrap_or_default();
    EngineError::Silent(wire::split_word(last_line).0.to_owned())
}
