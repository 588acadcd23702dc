//! The engine's end of the Gomocup protocol.

use std::ops::ControlFlow;
use std::time::Duration;

use super::swap2;
use super::worker::{Length, MOST_THREADS, Worker};
use super::{AUTHOR, NAME, Server, VERSION, say};
use crate::engine::error::excerpt;
use crate::engine::wire::{GOMOCUP_NO_CLOCK, GOMOCUP_RULES, read_xy, split_word, write_xy};
use crate::engine::{Clock, Limits, Report, Resources, Score, TimeBudget};
use crate::rules::gomoku::SIZES;
use crate::rules::{BySide, Game, Move, Point, Setup, Side, Start, Strictness, Variant};

/// The time for a move until the manager gives one.
const USUAL_TURN: Duration = Duration::from_secs(1);
/// Overstepping a limit loses, so a twentieth of it is kept back, but no more than this.
const MOST_MARGIN: Duration = Duration::from_millis(50);
/// What the program needs beside its hash table.
const OTHER_MEMORY_MIB: u64 = 24;

/// The protocol tells stones apart by owner, not by colour.
#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    is_ours: bool,
}

/// What follows a list of stones.
#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    Nothing,
    Move,
    Swap2,
}

/// The lines between `BOARD` and `DONE`.
struct Listing {
    /// Or the first thing that was wrong.
    stones: Result<Vec<Stone>, String>,
    sequel: Sequel,
}

pub(super) struct GomocupServer {
    worker: Worker,
    size: Option<u8>,
    /// Or the complaint about an unknown rule, which must wait for a command that has an answer.
    variant: Result<Variant, String>,
    stones: Vec<Stone>,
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
            stones: Vec::new(),
            listing: None,
            turn_time: None,
            match_time: None,
            time_left: None,
            depth: None,
            nodes: None,
        }
    }

    fn size(&self) -> Result<u8, String> {
        self.size.ok_or_else(|| "START must come first".to_owned())
    }

    fn start(&mut self, size: Option<u8>) -> Result<(), String> {
        let size = size.filter(|size| SIZES.contains(size)).ok_or_else(|| {
            format!("the board must be square, with {} to {} lines", SIZES.start(), SIZES.end())
        })?;
        self.size = Some(size);
        self.stones.clear();
        self.worker.is_new_game = true;
        self.worker.prepare();
        say("OK");
        Ok(())
    }

    fn note(&mut self, arguments: &str) {
        let (key, value) = split_word(arguments);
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
            "rule" => {
                let known = GOMOCUP_RULES.iter().find(|(_, code)| u64::from(*code) == number);
                self.variant = known.map(|(variant, _)| *variant).ok_or_else(|| {
                    format!("rule {number} is not supported; the rules are 0, 1, 4 and 9")
                });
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
        let turn = self.turn_time.or(clock.is_none().then_some(USUAL_TURN));
        TimeBudget { move_time: turn.map(safe), clock }
    }

    fn limits(&self) -> Limits {
        Limits { time: self.time(), depth: self.depth, nodes: self.nodes, ..Limits::default() }
    }

    /// The point that `text` names, if none of `stones` is on it.
    fn empty_point(&self, stones: &[Stone], text: &str) -> Result<Point, String> {
        read_xy(self.size()?, text)
            .filter(|&point| stones.iter().all(|stone| stone.point != point))
            .ok_or_else(|| format!("{:?} is not an empty point", excerpt(text)))
    }

    fn begin_list(&mut self, sequel: Sequel) {
        self.listing = Some(Listing { stones: Ok(Vec::new()), sequel });
    }

    /// Takes a line after `BOARD`.
    fn list(&mut self, mut listing: Listing, line: &str) -> Result<(), String> {
        if line.eq_ignore_ascii_case("DONE") {
            self.stones = listing.stones?;
            return match listing.sequel {
                Sequel::Nothing => Ok(()),
                Sequel::Move => self.think(),
                Sequel::Swap2 => self.swap2(),
            };
        }
        listing.stones = listing.stones.and_then(|mut stones| {
            let (point, is_ours) = match line.rsplit_once(',').map(|(xy, who)| (xy, who.trim())) {
                _ if listing.sequel == Sequel::Swap2 => (line, false),
                Some((point, owner @ ("1" | "2"))) => (point, owner == "1"),
                _ => return Err(format!("{:?} is not x,y,1 or x,y,2", excerpt(line))),
            };
            stones.push(Stone { point: self.empty_point(&stones, point)?, is_ours });
            Ok(stones)
        });
        self.listing = Some(listing);
        Ok(())
    }

    /// The position with `mover` to move. Black has as many stones as White on its own turn;
    /// when the counts fit neither colour, the first stone is Black's.
    fn set_up(&self, stones: &[Stone], mover: Option<Side>) -> Result<Box<dyn Game>, String> {
        let size = self.size()?;
        let ours = stones.iter().filter(|stone| stone.is_ours).count();
        let we_are_black = match stones.len().checked_sub(2 * ours) {
            Some(lead @ (0 | 1)) => lead == 0,
            _ => stones.first().is_none_or(|stone| stone.is_ours),
        };
        let us = if we_are_black { Side::First } else { Side::Second };
        let geometry = crate::rules::gomoku::geometry(size);
        let stones = BySide::from_fn(|side| {
            let own = stones.iter().filter(|stone| stone.is_ours == (side == us));
            own.map(|stone| geometry.name(stone.point) + " ").collect()
        });
        let start = Start::Stones { stones, turn: mover.or(Some(us)) };
        let setup = Setup { variant: self.variant.clone()?, size: Some(size), start };
        setup.validate().map_err(|error| error.to_string())
    }

    /// The position with the last two stones as its history, since weak levels watch those.
    fn replay(&self) -> Option<Box<dyn Game>> {
        let (earlier, latest) = self.stones.split_last_chunk::<2>()?;
        let alternates = latest[0].is_ours && !latest[1].is_ours;
        let mut game = self.set_up(earlier, None).ok().filter(|_| alternates)?;
        for stone in latest {
            game.play(Move::Place(stone.point), Strictness::FoulsAreRefused).ok()?;
        }
        Some(game)
    }

    fn think(&mut self) -> Result<(), String> {
        let game = self.replay().map_or_else(|| self.set_up(&self.stones, None), Ok)?;
        if game.outcome().is_some() {
            return Err("the game is over".to_owned());
        }
        let limits = self.limits();
        self.worker.start(Length::Limited, move |computer, signals| {
            let report = computer.think(&*game, limits, &signals.stop, &mut |_| {});
            // The protocol has no pass, so some stone must be played even if it is a foul.
            let point = (report.best_move().and_then(Move::target))
                .or_else(|| game.moves().iter().find_map(|choice| choice.mv.target()))
                .or_else(|| {
                    game.geometry().points().find(|&point| game.piece_at(point).is_none())
                })?;
            show(&report);
            say(write_xy(game.geometry().files, point));
            Some(Move::Place(point))
        })
    }

    /// The stones are forgotten, since the manager goes on with `BOARD`.
    fn swap2(&mut self) -> Result<(), String> {
        let setup = Setup { size: Some(self.size()?), ..Setup::usual(self.variant.clone()?) };
        let stones: Vec<Point> = self.stones.drain(..).map(|stone| stone.point).collect();
        let limits = self.limits();
        swap2::answer(&mut self.worker, &setup, &stones, limits)
    }

    fn take_back(&mut self, text: &str) -> Result<(), String> {
        let point = read_xy(self.size()?, text);
        let index = self.stones.iter().position(|stone| Some(stone.point) == point);
        self.stones
            .remove(index.ok_or_else(|| format!("there is no stone on {:?}", excerpt(text)))?);
        say("OK");
        Ok(())
    }

    fn show_forbidden(&self) -> Result<(), String> {
        let game = self.set_up(&self.stones, Some(Side::First))?;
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
        let played = self.worker.finish().and_then(Move::target);
        self.stones.extend(played.map(|point| Stone { point, is_ours: true }));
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
            ("BEGIN", _) => self.think()?,
            ("TURN", _) => {
                let point = self.empty_point(&self.stones, arguments)?;
                self.stones.push(Stone { point, is_ours: false });
                self.think()?;
            }
            ("BOARD", _) => self.begin_list(Sequel::Move),
            ("YXBOARD", _) => self.begin_list(Sequel::Nothing),
            ("SWAP2BOARD", _) => self.begin_list(Sequel::Swap2),
            ("TAKEBACK", _) => self.take_back(arguments)?,
            ("YXSHOWFORBID", _) => self.show_forbidden()?,
            ("YXSTOP", _) => {}
            _ => say(format_args!("UNKNOWN command {:?}", excerpt(&command))),
        }
        Ok(ControlFlow::Continue(()))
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
