//! The `go` command of UCI and UCCI, and the lines that answer it.

use std::fmt::Display;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use super::say;
use super::worker::{Length, Signals};
use crate::engine::wire::{UCCI_MATE, UCCI_PIECE, read_step};
use crate::engine::{Clock, Computer, Limits, Line, Protocol, Report, Score, TimeBudget};
use crate::rules::{Game, Move, Side};

#[derive(Clone, Default)]
pub(super) struct Go {
    pub(super) limits: Limits,
    /// Stop at a mate in this many moves.
    mate: Option<u32>,
    infinite: bool,
    pub(super) ponder: bool,
}

impl Go {
    /// Skips what it does not understand. `unit` is that of UCCI's clock.
    pub(super) fn read(arguments: &str, mover: Side, unit: Duration) -> Self {
        let words: Vec<&str> = arguments.split_whitespace().collect();
        let after = |key: &str| Some(&words[words.iter().position(|&word| word == key)? + 1..]);
        let number = |key: &str| Some(after(key)?.first()?.parse::<i64>().ok()?.max(0) as u64);
        let small = |key: &str| number(key).map(|value| u32::try_from(value).unwrap_or(u32::MAX));
        let milliseconds = |key: &str| small(key).map(|value| Duration::from_millis(value.into()));
        let (own_time, own_increment) =
            if mover == Side::First { ("wtime", "winc") } else { ("btime", "binc") };
        let on_clock = |uci, ucci| milliseconds(uci).or(small(ucci).map(|value| unit * value));
        let clock = on_clock(own_time, "time").map(|remaining| Clock {
            remaining,
            increment: on_clock(own_increment, "increment").unwrap_or_default(),
            moves_to_go: small("movestogo").filter(|&moves| moves > 0),
        });
        let limits = Limits {
            time: TimeBudget { move_time: milliseconds("movetime"), clock },
            // A mate is looked for well beyond its length, since the search reduces some moves.
            depth: (small("depth").map(|depth| depth.max(1)))
                .or(small("mate").map(|moves| moves.saturating_mul(4).saturating_add(8))),
            mate_plies: small("mate").map_or(0, |moves| moves.saturating_mul(2) as usize),
            nodes: number("nodes").map(|nodes| nodes.max(1)),
            ..Limits::default()
        };
        let (infinite, ponder) = (words.contains(&"infinite"), words.contains(&"ponder"));
        Self { limits, mate: small("mate"), infinite, ponder }
    }

    /// Whether the move waits for `stop` or `ponderhit`.
    fn holds_back(&self) -> bool {
        self.infinite || self.ponder
    }

    pub(super) fn length(&self) -> Length {
        let Limits { time, depth, nodes, .. } = self.limits;
        let has_limit = time.most().is_some() || depth.is_some() || nodes.is_some();
        if has_limit && !self.holds_back() { Length::Limited } else { Length::Endless }
    }

    /// Searches, and prints the progress and the move. Without a game it says that there is none.
    pub(super) fn run(
        self,
        game: Option<&dyn Game>,
        protocol: Protocol,
        computer: &mut Computer,
        signals: &Signals,
    ) -> Option<Move> {
        let holds_back = self.holds_back();
        let report = game.map(|game| self.search(game, protocol, computer, signals));
        while holds_back && !signals.stop.load(Ordering::Acquire) {
            thread::park();
        }
        if !signals.discard.load(Ordering::Acquire) {
            match game.zip(report.as_ref()) {
                Some((game, report)) => announce(game, protocol, report),
                None => say(no_move(protocol)),
            }
        }
        report?.best_move()
    }

    fn search(
        mut self,
        game: &dyn Game,
        protocol: Protocol,
        computer: &mut Computer,
        signals: &Signals,
    ) -> Report {
        let holds_back = self.holds_back();
        let is_analysis = self.infinite || self.mate.is_some();
        let known = if is_analysis { None } else { computer.book_move(game, &self.limits) };
        for error in computer.take_book_errors() {
            inform(protocol, format_args!("error: {error}"));
        }
        if let Some(mv) = known {
            // A book has no score, so the line is announced but not shown.
            let lines = vec![Line { score: Score::Points(0), moves: vec![mv] }];
            return Report { lines, ..Report::default() };
        }
        if holds_back {
            self.limits.time = TimeBudget::default();
        }
        let tables = self.limits.tables.clone();
        let mut shown = Report::default();
        let report = computer.think(game, self.limits, &signals.stop, &mut |report| {
            show(game, protocol, report);
            shown = report.clone();
            if let (Some(Score::Mate(found @ 1..)), Some(wanted)) =
                (report.lines.first().map(|line| line.score), self.mate)
                && found.unsigned_abs() <= wanted
                && !holds_back
            {
                signals.stop.store(true, Ordering::Relaxed);
            }
        });
        if (report.nodes, &report.lines) != (shown.nodes, &shown.lines) {
            show(game, protocol, &report);
        }
        for error in tables.iter().flat_map(|tables| tables.take_errors()) {
            inform(protocol, format_args!("error: {error}"));
        }
        report
    }
}

/// The legal moves among the words.
pub(super) fn legal_among(game: &dyn Game, words: &[&str]) -> Vec<Move> {
    let legal = |word: &&str| Some(game.examine(read_step(game.geometry(), word)?).ok()?.mv);
    words.iter().filter_map(legal).collect()
}

/// The moves that `searchmoves` and `banmoves` leave, as [`Limits::only`] wants them.
pub(super) fn first_moves(
    game: &dyn Game,
    arguments: &str,
    banned: &[Move],
) -> Result<Vec<Move>, String> {
    let words: Vec<&str> =
        arguments.split_whitespace().skip_while(|&word| word != "searchmoves").skip(1).collect();
    let mut moves = match words.first().and_then(|word| read_step(game.geometry(), word)) {
        Some(_) => legal_among(game, &words),
        None if banned.is_empty() => return Ok(Vec::new()),
        None => game.moves().iter().map(|choice| choice.mv).collect(),
    };
    moves.retain(|mv| !banned.contains(mv));
    if moves.is_empty() { Err("every legal move is ruled out".to_owned()) } else { Ok(moves) }
}

fn ucci_score(score: Score) -> i32 {
    match score {
        Score::Points(points) => points * 100 / UCCI_PIECE,
        Score::Mate(moves @ 1..) => UCCI_MATE - (2 * moves - 1),
        Score::Mate(moves) => -UCCI_MATE - 2 * moves,
    }
}

pub(super) fn inform(protocol: Protocol, text: impl Display) {
    let kind = if protocol == Protocol::Ucci { "message" } else { "string" };
    say(format_args!("info {kind} {text}"));
}

fn no_move(protocol: Protocol) -> &'static str {
    if protocol == Protocol::Ucci { "nobestmove" } else { "bestmove (none)" }
}

fn show(game: &dyn Game, protocol: Protocol, report: &Report) {
    let Report { depth, nodes, .. } = report;
    let (time, speed) = (report.elapsed.as_millis(), report.nodes_per_second());
    let hits = report.table_hits.map(|hits| format!(" tbhits {hits}")).unwrap_or_default();
    for (line, rank) in report.lines.iter().zip(1..) {
        let score = match (protocol, line.score) {
            (Protocol::Ucci, score) if rank == 1 => format!("score {}", ucci_score(score)),
            (Protocol::Ucci, score) => format!("multipv {rank} score {}", ucci_score(score)),
            (_, Score::Points(points)) => format!("multipv {rank} score cp {points}"),
            (_, Score::Mate(moves)) => format!("multipv {rank} score mate {moves}"),
        };
        let moves: Vec<String> = line.moves.iter().map(|&mv| game.geometry().write(mv)).collect();
        let moves = moves.join(" ");
        say(format_args!(
            "info depth {depth} {score} nodes {nodes} nps {speed}{hits} time {time} pv {moves}"
        ));
    }
}

fn announce(game: &dyn Game, protocol: Protocol, report: &Report) {
    let write = |&mv: &Move| game.geometry().write(mv);
    match report.lines.first().map(|line| line.moves.as_slice()).unwrap_or_default() {
        [best, reply, ..] => say(format_args!("bestmove {} ponder {}", write(best), write(reply))),
        [best] => say(format_args!("bestmove {}", write(best))),
        [] if protocol == Protocol::Ucci => say(no_move(protocol)),
        [] => {
            let lost = game.outcome().is_some_and(|outcome| outcome.winner.is_some());
            say(if lost { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
            say(no_move(protocol));
        }
    }
}
