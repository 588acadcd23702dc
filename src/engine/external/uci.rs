//! Our end of UCI and UCCI, when another program is the engine.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::info::{Info, legal_move};
use super::options::one_line;
use super::process::{Process, Thinking};
use super::scale::Scale;
use super::{
    Answer, Client, EngineOption, EngineSpec, Identity, Purpose, START_TIME, Thought, usual_game,
};
use crate::engine::error::excerpt;
use crate::engine::wire::split_word;
use crate::engine::{Decision, EngineError, Protocol, TimeBudget};
use crate::rules::{Game, GameKind, Geometry, Move, Variant};

/// What we set unless the user says otherwise: one thread, and the engine's own moves.
const OUR_DEFAULTS: [(&str, &str); 4] =
    [("Threads", "1"), ("Number of Threads", "1"), ("OwnBook", "false"), ("usebook", "false")];
/// The options that are part of the conversation, and so not offered to the user.
const MANAGED: [&str; 6] =
    ["Ponder", "Protocol", "UCI_Chess960", "UCI_ShowWDL", "UCI_Variant", "usemillisec"];
const MOST_OPTIONS: usize = 1000;
/// How long an idle engine may take to say that it is ready.
const IDLE_TIME: Duration = Duration::from_secs(3);
const SAMPLE_DEPTH: u32 = 6;
/// How many of the game's plies are told, until the engine has a move. ElephantEye has none once
/// its own rules call the game drawn: after 100 quiet plies, or a repetition.
const HISTORIES: [Option<usize>; 3] = [None, Some(4), Some(0)];

pub(super) struct UciClient {
    process: Process,
    protocol: Protocol,
    identity: Identity,
    /// The variant that the engine is set up for.
    variant: Option<Variant>,
    /// The number that this engine gives the bottom rank.
    first_rank: Option<u8>,
}

impl UciClient {
    pub(super) fn connect(
        spec: &EngineSpec,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Self, EngineError> {
        let mut process = Process::spawn(spec)?;
        let mut identity = Identity::default();
        let greeting = spec.protocol.key();
        process.ask(greeting, patience, stop, |line| {
            match split_word(line) {
                ("id", rest) if rest.starts_with("name") => {
                    identity.name = Some(excerpt(split_word(rest).1));
                }
                ("option", rest) if identity.options.len() < MOST_OPTIONS => {
                    identity.options.extend(EngineOption::read(rest));
                }
                _ => {}
            }
            (line.strip_suffix("ok") == Some(greeting)).then_some(())
        })?;
        let first_rank = (spec.game == GameKind::Chess).then_some(1);
        let client = Self { process, protocol: spec.protocol, identity, variant: None, first_rank };
        client.configure(spec)?;
        Ok(client)
    }

    fn configure(&self, spec: &EngineSpec) -> Result<(), EngineError> {
        let variant = (spec.game == GameKind::Xiangqi).then_some(("UCI_Variant", "xiangqi"));
        let ours = (OUR_DEFAULTS.into_iter().chain(variant)).chain([
            ("Ponder", "false"),
            ("UCI_ShowWDL", "true"),
            ("usemillisec", "true"),
        ]);
        let mut commands: Vec<String> =
            ours.filter_map(|(name, value)| self.setting(name, value)).collect();
        for (name, value) in &spec.options {
            let setting = self.setting(name, value);
            commands.push(setting.ok_or_else(|| EngineError::UnknownOption(name.clone()))?);
        }
        if !commands.is_empty() {
            self.process.send(commands.join("\n"));
        }
        Ok(())
    }

    fn option(&self, name: &str) -> Option<&EngineOption> {
        self.identity.options.iter().find(|option| option.is_called(name))
    }

    /// The command that sets an option, if the engine has it.
    fn setting(&self, name: &str, value: &str) -> Option<String> {
        let (name, value) = (&self.option(name)?.name, one_line(value));
        Some(match self.protocol {
            Protocol::Ucci => format!("setoption {name} {value}"),
            _ => format!("setoption name {name} value {value}"),
        })
    }

    /// Also drops whatever the engine said before.
    fn wait_until_ready(
        &mut self,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<(), EngineError> {
        self.process.ask("isready", patience, stop, |line| (line == "readyok").then_some(()))
    }

    /// Xiangqi engines count ranks from 0 or from 1. No first move is legal both ways.
    fn find_first_rank(&mut self, stop: &AtomicBool) -> Result<u8, EngineError> {
        let reply =
            self.process.ask("position startpos\ngo depth 1", START_TIME, stop, best_move)?;
        let start = usual_game(Variant::Wxf);
        let written = split_word(&reply).0;
        (0..=1)
            .find(|&first_rank| legal_move(&*start, first_rank, written).is_some())
            .ok_or_else(|| EngineError::IllegalMove(excerpt(written)))
    }

    /// Whether `go movetime` is understood. Fairy-Stockfish keeps it under UCCI.
    fn knows_move_time(&self) -> bool {
        self.protocol == Protocol::Uci || self.option("UCI_Variant").is_some()
    }

    fn go(&self, time: TimeBudget) -> String {
        let in_milliseconds = self.knows_move_time() || self.option("usemillisec").is_some();
        let unit = if in_milliseconds { 1 } else { 1000 };
        // A limit of 0 would mean none.
        let limit = |time: Duration| (time.as_millis() / unit).max(1);
        let mut go = "go".to_owned();
        if let Some(clock) = time.clock {
            let (left, increment) = (limit(clock.remaining), clock.increment.as_millis() / unit);
            go += &match self.protocol {
                Protocol::Ucci => format!(" time {left} increment {increment}"),
                _ => format!(" wtime {left} btime {left} winc {increment} binc {increment}"),
            };
            go.extend(clock.moves_to_go.map(|moves| format!(" movestogo {moves}")));
        }
        match time.move_time.map(limit) {
            Some(most) if self.knows_move_time() => go + &format!(" movetime {most}"),
            Some(most) if time.clock.is_none() => go + &format!(" time {most} movestogo 1"),
            _ => go,
        }
    }

    /// Gives what follows `bestmove`.
    fn search(
        &mut self,
        game: &dyn Game,
        history: Option<usize>,
        time: TimeBudget,
        purpose: Purpose,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(Thought),
    ) -> Result<String, EngineError> {
        if self.variant == Some(game.variant()) {
            self.wait_until_ready(IDLE_TIME, stop)?;
        } else {
            self.new_game(game, stop)?;
        }
        let first_rank = self.first_rank.unwrap_or_default();
        let is_sample = purpose == Purpose::Sample;
        let go = if is_sample { format!("go depth {SAMPLE_DEPTH}") } else { self.go(time) };
        let thinking = Thinking {
            time,
            stop,
            request: &format!("{}\n{go}", position(game, first_rank, history)),
            interruption: "stop",
            needs_reminder: is_sample || !self.knows_move_time(),
        };
        let mut nodes = 0;
        self.process.think(&thinking, |line| {
            if let Some(info) = Info::read(line) {
                nodes = info.number("nodes").unwrap_or(nodes);
                info.thought(game, first_rank, nodes).into_iter().for_each(&mut *listen);
            }
            best_move(line)
        })
    }
}

impl Client for UciClient {
    fn identity(&self) -> Identity {
        let mut identity = self.identity.clone();
        identity.options.retain(|option| !MANAGED.iter().any(|name| option.is_called(name)));
        for option in &mut identity.options {
            if let Some((_, value)) = OUR_DEFAULTS.iter().find(|(name, _)| option.is_called(name)) {
                option.default = (*value).to_owned();
            }
        }
        identity
    }

    /// Fairy-Stockfish keeps its centipawns under UCCI.
    fn usual_scale(&self) -> Scale {
        if self.knows_move_time() { Scale::CENTIPAWNS } else { Scale::UCCI }
    }

    fn new_game(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        let shuffled = game.variant() == Variant::Chess960;
        match self.setting("UCI_Chess960", &shuffled.to_string()) {
            Some(setting) => self.process.send(setting),
            None if shuffled => return Err(EngineError::Unsupported("chess960".to_owned())),
            None => {}
        }
        if self.first_rank.is_none() {
            self.first_rank = Some(self.find_first_rank(stop)?);
        }
        self.process.send(if self.knows_move_time() { "ucinewgame" } else { "setoption newgame" });
        self.variant = Some(game.variant());
        self.wait_until_ready(START_TIME, stop)
    }

    fn catch_up(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        if self.variant == Some(game.variant()) { Ok(()) } else { self.new_game(game, stop) }
    }

    fn choose(
        &mut self,
        game: &dyn Game,
        time: TimeBudget,
        purpose: Purpose,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(Thought),
    ) -> Result<Answer, EngineError> {
        if let Purpose::Lines(lines) = purpose
            && let Some(setting) = self.setting("MultiPV", &lines.to_string())
        {
            self.process.send(setting);
        }
        for history in HISTORIES {
            let reply = self.search(game, history, time, purpose, stop, listen)?;
            if reply.split_whitespace().any(|word| word == "resign") && purpose == Purpose::Move {
                return Ok(Answer::Decided(Decision::Resign));
            }
            let written = split_word(&reply).0;
            if !["", "resign"].contains(&written) {
                return legal_move(game, self.first_rank.unwrap_or_default(), written)
                    .map(|mv| Answer::Decided(Decision::Play(mv)))
                    .ok_or_else(|| EngineError::IllegalMove(excerpt(written)));
            }
            if stop.load(Ordering::Relaxed) {
                return Ok(Answer::Declined(EngineError::Interrupted));
            }
        }
        Ok(Answer::Declined(EngineError::Reported("nobestmove".to_owned())))
    }
}

/// The start and every move since, so that the engine sees repetitions; or only the last `history`
/// plies, with the count of quiet moves begun again. The protocols have no null move, so the
/// position after the last one serves as the start.
fn position(game: &dyn Game, first_rank: u8, history: Option<usize>) -> String {
    let moves = game.history().rsplit(|&mv| mv == Move::Pass).next().unwrap_or_default();
    let moves = &moves[history.map_or(0, |plies| moves.len().saturating_sub(plies))..];
    let mut start = game.boxed_clone();
    for _ in moves {
        start.undo();
    }
    let mut fen = start.fen();
    if history.is_some() {
        fen = fen.map(|fen| fen.split(' ').take(4).collect::<Vec<_>>().join(" ") + " 0 1");
    }
    let usual = fen == usual_game(game.variant()).fen();
    let mut command = match fen {
        Some(fen) if !usual => format!("position fen {fen}"),
        _ => "position startpos".to_owned(),
    };
    if !moves.is_empty() {
        command += " moves";
    }
    let geometry = Geometry { first_rank, ..game.geometry() };
    command.extend(moves.iter().map(|&mv| format!(" {}", geometry.write(mv))));
    command
}

/// What follows `bestmove`, if this line ends a search. It is empty if the engine has no move.
fn best_move(line: &str) -> Option<String> {
    match split_word(line) {
        ("bestmove", rest) if !["(none)", "none", "0000"].contains(&split_word(rest).0) => {
            Some(rest.to_owned())
        }
        ("bestmove" | "nobestmove", _) => Some(String::new()),
        _ => None,
    }
}
