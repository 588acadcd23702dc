//! The engine's end of the Gomocup protocol.

use std::ops::ControlFlow;
use std::time::Duration;

use super::stones::Stones;
use super::swap2;
use super::worker::{Length, MOST_THREADS, Worker};
use super::{AUTHOR, NAME, Server, VERSION, say};
use crate::engine::error::excerpt;
use crate::engine::wire::{GOMOCUP_NO_CLOCK, GOMOCUP_PASS, GOMOCUP_RULES, split_word, write_xy};
use crate::engine::{Clock, Limits, Report, Resources, Score, TimeBudget};
use crate::rules::gomoku::SIZES;
use crate::rules::{Move, Point, Setup, Side, Variant};

/// The time for a move until the manager gives a limit.
const USUAL_TURN: Duration = Duration::from_secs(1);
/// Overstepping a limit loses, so a twentieth of it is kept back, but no more than this.
const MOST_MARGIN: Duration = Duration::from_millis(50);
/// What the program needs beside its hash table.
const OTHER_MEMORY_MIB: u64 = 24;

const NOT_STARTED: &str = "START must come first";

/// What follows a list of stones.
#[derive(Clone, Copy, PartialEq)]
enum AfterList {
    Nothing,
    Move,
    Swap2,
}

/// The lines between `BOARD` and `DONE`.
struct Listing {
    /// Or the first thing that was wrong.
    stones: Result<Stones, String>,
    after: AfterList,
}

pub(super) struct GomocupServer {
    worker: Worker,
    size: Option<u8>,
    /// Or the complaint about an unknown rule, which must wait for a command that has an answer.
    variant: Result<Variant, String>,
    /// Or why the position is not known, which lasts until the next one is given.
    stones: Result<Stones, String>,
    listing: Option<Listing>,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
}

impl GomocupServer {
    pub(super) fn new(worker: Worker) -> Self {
        Self {
            worker,
            size: None,
            variant: Ok(Variant::Freestyle),
            stones: Err(NOT_STARTED.to_owned()),
            listing: None,
            turn_time: None,
            match_time: None,
            time_left: None,
            depth: None,
            nodes: None,
        }
    }

    fn size(&self) -> Result<u8, String> {
        self.size.ok_or_else(|| NOT_STARTED.to_owned())
    }

    fn start(&mut self, size: Option<u8>) -> Result<(), String> {
        self.size = size.filter(|size| SIZES.contains(size));
        self.stones = self.size().map(Stones::none);
        self.size.ok_or_else(|| {
            format!("the board must be square, with {} to {} lines", SIZES.start(), SIZES.end())
        })?;
        self.worker.is_new_game = true;
        self.worker.prepare();
        say("OK");
        Ok(())
    }

    fn note(&mut self, arguments: &str) {
        let (key, value) = split_word(arguments);
        if key.eq_ignore_ascii_case("rule") {
            let known = GOMOCUP_RULES.iter().find(|(_, code)| value.parse() == Ok(*code));
            self.variant = known.map(|(variant, _)| *variant).ok_or_else(|| {
                format!("rule {} is not supported; the rules are 0, 1, 4, 8 and 9", excerpt(value))
            });
        }
        let Ok(number) = value.parse::<i64>().map(|number| number.max(0) as u64) else { return };
        let time = Duration::from_millis(number.min(GOMOCUP_NO_CLOCK));
        let limit = Some(number).filter(|&number| number > 0);
        match key.to_lowercase().as_str() {
            "timeout_turn" => self.turn_time = Some(time),
            "timeout_match" => self.match_time = Some(time),
            "time_left" => self.time_left = (number < GOMOCUP_NO_CLOCK).then_some(time),
            "max_depth" => self.depth = limit.and_then(|depth| depth.try_into().ok()),
            "max_node" => self.nodes = limit,
            "thread_num" => {
                self.worker.resources.threads = number.clamp(1, MOST_THREADS as u64) as usize
            }
            "max_memory" => {
                let spare =
                    limit.map_or(u64::MAX, |bytes| (bytes >> 20).saturating_sub(OTHER_MEMORY_MIB));
                let usual = Resources::default().hash_mib as u64;
                self.worker.resources.hash_mib = spare.clamp(1, usual) as usize;
            }
            _ => {}
        }
    }

    fn time(&self) -> TimeBudget {
        let safe = |time: Duration| time - (time / 20).min(MOST_MARGIN);
        let left = self.time_left.filter(|_| self.match_time != Some(Duration::ZERO));
        let clock = left.map(|left| Clock {
            remaining: safe(left),
            increment: Duration::ZERO,
            moves_to_go: None,
        });
        let has_limit = clock.is_some() || self.depth.is_some() || self.nodes.is_some();
        let turn = self.turn_time.or((!has_limit).then_some(USUAL_TURN));
        TimeBudget { move_time: turn.map(safe), clock }
    }

    fn limits(&self) -> Limits {
        Limits { time: self.time(), depth: self.depth, nodes: self.nodes, ..Limits::default() }
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().map_err(|cause| cause.clone())
    }

    /// Waits for the search, if there is one, and puts its stone on the board.
    fn finish_search(&mut self) {
        let played = self.worker.finish().and_then(Move::target);
        if let (Ok(stones), Some(point)) = (&mut self.stones, played) {
            stones.add_ours(point);
        }
    }

    fn begin_list(&mut self, after: AfterList) {
        self.listing = Some(Listing { stones: self.size().map(Stones::none), after });
    }

    /// Takes a line after `BOARD`.
    fn list(&mut self, mut listing: Listing, line: &str) -> Result<(), String> {
        if line.eq_ignore_ascii_case("DONE") {
            self.stones =
                listing.stones.map_err(|cause| format!("the board is not known: {cause}"));
            return match listing.after {
                AfterList::Nothing => self.stones().map(drop),
                AfterList::Move => self.think(),
                AfterList::Swap2 => self.swap2(),
            };
        }
        listing.stones = listing.stones.and_then(|mut stones| {
            match line.rsplit_once(',').map(|(xy, who)| (xy, who.trim())) {
                _ if listing.after == AfterList::Swap2 && line != GOMOCUP_PASS => {
                    stones.add(line, false)?
                }
                Some((point, owner @ ("1" | "2"))) => stones.add(point, owner == "1")?,
                _ => return Err(format!("{:?} is not a stone", excerpt(line))),
            }
            Ok(stones)
        });
        self.listing = Some(listing);
        Ok(())
    }

    fn think(&mut self) -> Result<(), String> {
        let game = self.stones.clone()?.our_turn(self.variant.clone()?)?;
        if game.outcome().is_some() {
            return Err("the game is over".to_owned());
        }
        let limits = self.limits();
        self.worker.start(Length::Limited, move |computer, signals| {
            let mut shown = Vec::new();
            let report = computer.think(&*game, limits, &signals.stop, &mut |report| {
                show(report);
                shown = report.lines.clone();
            });
            // The protocol has no pass, so some stone must be played even if it is a foul.
            let point = (report.best_move().and_then(Move::target))
                .or_else(|| game.moves().iter().find_map(|choice| choice.mv.target()))
                .or_else(|| {
                    game.geometry().points().find(|&point| game.piece_at(point).is_none())
                })?;
            if report.lines != shown {
                show(&report);
            }
            say(write_xy(game.geometry().files, point));
            Some(Move::Place(point))
        })
    }

    /// The stones are forgotten, since the manager goes on with `BOARD`.
    fn swap2(&mut self) -> Result<(), String> {
        let setup = Setup { size: Some(self.size()?), ..Setup::usual(self.variant.clone()?) };
        let stones: Vec<Point> = self.stones()?.points().collect();
        self.stones = Err("BOARD must follow SWAP2BOARD".to_owned());
        let limits = self.limits();
        swap2::answer(&mut self.worker, &setup, &stones, limits)
    }

    fn show_forbidden(&self) -> Result<(), String> {
        let game = self.stones.clone()?.set_up(self.variant.clone()?, Side::First)?;
        let last = game.geometry().ranks - 1;
        let points: String = (game.forbidden().iter())
            .map(|(point, _)| format!("{:02}{:02}", point.file, last - point.rank))
            .collect();
        say(format_args!("FORBID {points}."));
        Ok(())
    }
}

impl Server for GomocupServer {
    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, String> {
        let (command, arguments) = split_word(line);
        let command = command.to_ascii_uppercase();
        if matches!(command.as_str(), "END" | "YXSTOP") {
            self.worker.interrupt();
        }
        self.finish_search();
        // A new game also ends a list of stones whose `DONE` never came.
        let listing =
            self.listing.take().filter(|_| !matches!(command.as_str(), "START" | "RESTART"));
        match (command.as_str(), listing) {
            ("END", _) => return Ok(ControlFlow::Break(())),
            (_, Some(listing)) => self.list(listing, line)?,
            ("ABOUT", _) => {
                say(format_args!(r#"name="{NAME}", version="{VERSION}", author="{AUTHOR}""#))
            }
            ("START", _) => self.start(arguments.parse().ok())?,
            ("RECTSTART", _) => {
                let sides = arguments
                    .split_once(',')
                    .filter(|(width, height)| width.trim() == height.trim());
                self.start(sides.and_then(|(width, _)| width.trim().parse().ok()))?;
            }
            ("RESTART", _) => self.start(Some(self.size()?))?,
            ("INFO", _) => self.note(arguments),
            ("BEGIN", _) if self.stones()?.ends_with_ours() => {
                return Err("a game is under way; RESTART must come first".to_owned());
            }
            ("BEGIN", _) => self.think()?,
            ("TURN", _) => {
                self.stones()?.add(arguments, false)?;
                self.think()?;
            }
            ("BOARD", _) => self.begin_list(AfterList::Move),
            ("YXBOARD", _) => self.begin_list(AfterList::Nothing),
            ("SWAP2BOARD", _) => self.begin_list(AfterList::Swap2),
            ("TAKEBACK", _) => {
                self.stones()?.remove(arguments)?;
                say("OK");
            }
            ("YXSHOWFORBID", _) => self.show_forbidden()?,
            ("YXSTOP", _) => {}
            _ => say(format_args!("UNKNOWN command {:?}", excerpt(&command))),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Within a list of stones, the complaint waits for `DONE`.
    fn miss(&mut self, _: &str, cause: &str) -> Result<(), String> {
        let listing = self.listing.as_mut().ok_or(cause)?;
        listing.stones = Err(cause.to_owned());
        Ok(())
    }

    fn complain(&self, complaint: &str) {
        say(format_args!("ERROR {complaint}"));
    }

    fn worker(&mut self) -> &mut Worker {
        &mut self.worker
    }
}

fn show(report: &Report) {
    let Some(line) = report.lines.first() else { return };
    let score = match line.score {
        Score::Points(points) => points.to_string(),
        Score::Mate(moves) if moves > 0 => format!("+M{}", 2 * moves - 1),
        Score::Mate(moves) => format!("-M{}", -2 * moves),
    };
    let (depth, nodes, time) = (report.depth, report.nodes, report.elapsed.as_millis());
    say(format_args!("MESSAGE Depth {depth} | Eval {score} | Node {nodes} | Time {time}ms"));
}
