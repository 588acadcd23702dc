//! Our end of UCI and UCCI, when another program is the engine.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::options::one_line;
use super::process::{Process, Thinking};
use super::{Client, EngineOption, EngineSpec, Identity, START_TIME, Thought, usual_game};
use crate::engine::error::excerpt;
use crate::engine::wire::{read_step, split_word};
use crate::engine::{Decision, EngineError, Line, Protocol, Score, TimeBudget};
use crate::rules::{Game, GameKind, Geometry, Move, Role, Strictness, Variant};

/// What we set unless the user says otherwise: one thread, and the engine's own moves.
const OUR_DEFAULTS: [(&str, &str); 4] =
    [("Threads", "1"), ("Number of Threads", "1"), ("OwnBook", "false"), ("usebook", "false")];
/// The options that are part of the conversation, and so not offered to the user.
const MANAGED: [&str; 5] = ["Ponder", "Protocol", "UCI_Chess960", "UCI_Variant", "usemillisec"];
const MOST_OPTIONS: usize = 1000;
/// How long an idle engine may take to say that it is ready.
const IDLE_TIME: Duration = Duration::from_secs(3);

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
        let ours = (OUR_DEFAULTS.into_iter().chain(variant))
            .chain([("Ponder", "false"), ("usemillisec", "true")]);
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

    fn want_lines(&mut self, lines: usize) {
        if let Some(setting) = self.setting("MultiPV", &lines.to_string()) {
            self.process.send(setting);
        }
    }

    fn catch_up(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        if self.variant == Some(game.variant()) { Ok(()) } else { self.new_game(game, stop) }
    }

    fn choose(
        &mut self,
        game: &dyn Game,
        time: TimeBudget,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(Thought),
    ) -> Result<(Decision, Option<Score>), EngineError> {
        if self.variant == Some(game.variant()) {
            self.wait_until_ready(IDLE_TIME, stop)?;
        } else {
            self.new_game(game, stop)?;
        }
        let first_rank = self.first_rank.unwrap_or_default();
        let thinking = Thinking {
            time,
            stop,
            request: &format!("{}\n{}", position(game, first_rank), self.go(time)),
            interruption: "stop",
            needs_reminder: !self.knows_move_time(),
        };
        let mut score = None;
        let reply = self.process.think(&thinking, |line| {
            score = reported_score(line).or(score);
            if let Some(thought) = thought(game, first_rank, line) {
                listen(thought);
            }
            best_move(line)
        })?;
        if reply.split_whitespace().any(|word| word == "resign") {
            return Ok((Decision::Resign, score));
        }
        let written = split_word(&reply).0;
        let mv = legal_move(game, first_rank, written)
            .ok_or_else(|| EngineError::IllegalMove(excerpt(written)))?;
        Ok((Decision::Play(mv), score))
    }
}

/// The start and every move since, so that the engine sees repetitions. The protocols have no
/// null move, so the position after the last one serves as the start.
fn position(game: &dyn Game, first_rank: u8) -> String {
    let moves = game.history().rsplit(|&mv| mv == Move::Pass).next().unwrap_or_default();
    let mut start = game.boxed_clone();
    for _ in moves {
        start.undo();
    }
    let fen = start.fen();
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

/// What follows `bestmove`, if this line ends a search.
fn best_move(line: &str) -> Option<String> {
    match split_word(line) {
        ("bestmove", rest) if !rest.is_empty() => Some(rest.to_owned()),
        ("bestmove" | "nobestmove", _) => Some("(none)".to_owned()),
        _ => None,
    }
}

/// The rules take castling in either spelling. A promotion that names no piece is to a queen.
fn legal_move(game: &dyn Game, first_rank: u8, written: &str) -> Option<Move> {
    let mv = read_step(Geometry { first_rank, ..game.geometry() }, written)?;
    let promotion = mv.promotion().or(Some(Role::Queen));
    [mv, Move::Step { from: mv.origin()?, to: mv.target()?, promotion }]
        .into_iter()
        .find_map(|attempt| Some(game.judge(attempt, Strictness::FoulsLose).ok()?.mv))
}

/// The words of an `info` line.
struct Info<'a>(Vec<&'a str>);

impl<'a> Info<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let words: Vec<&str> =
            line.split_whitespace().take_while(|&word| word != "string").collect();
        (words.first() == Some(&"info")).then_some(Self(words))
    }

    fn after(&self, key: &str) -> Option<&[&'a str]> {
        Some(&self.0[self.0.iter().position(|&word| word == key)? + 1..])
    }

    fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.after(key)?.first()?.parse().ok()
    }

    /// 0 for the best line.
    fn rank(&self) -> usize {
        self.number::<usize>("multipv").map_or(0, |rank| rank.saturating_sub(1))
    }

    /// The score, if it is exact.
    fn score(&self) -> Option<Score> {
        match self.after("score")? {
            _ if self.0.iter().any(|word| word.ends_with("bound")) => None,
            ["mate", moves, ..] => moves.parse().ok().map(Score::Mate),
            ["cp", points, ..] | [points, ..] => points.parse().ok().map(Score::Points),
            [] => None,
        }
    }
}

/// The score in an `info` line, if it is exact and belongs to the best line.
fn reported_score(line: &str) -> Option<Score> {
    Info::read(line).filter(|info| info.rank() == 0)?.score()
}

/// An `info` line that has an exact score, with as much of its variation as is legal.
fn thought(game: &dyn Game, first_rank: u8, line: &str) -> Option<Thought> {
    let info = Info::read(line)?;
    let (score, written) = (info.score()?, info.after("pv")?);
    let mut game = game.boxed_clone();
    let play = |written: &&str| {
        legal_move(&*game, first_rank, written).inspect(|&mv| game.play_unchecked(mv))
    };
    let moves: Vec<Move> = written.iter().map_while(play).collect();
    (!moves.is_empty()).then(|| Thought {
        rank: info.rank(),
        line: Line { score, moves },
        depth: info.number("depth").unwrap_or_default(),
        nodes: info.number("nodes").unwrap_or_default(),
    })
}
