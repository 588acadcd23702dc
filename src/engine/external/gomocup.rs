//! Our end of the Gomocup protocol, when another program is the engine.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::listing::{Stones, entries, needs_passes, stones_in_order};
use super::messages::{Messages, Unsearched, numbered};
use super::options::one_line;
use super::process::{Process, Thinking};
use super::scale::Scale;
use super::{
    Answer, Client, EngineOption, EngineSpec, Identity, OptionKind, Purpose, START_TIME, Thought,
};
use crate::engine::error::excerpt;
use crate::engine::wire::{GOMOCUP_NO_CLOCK, GOMOCUP_RULES, split_word, write_xy};
use crate::engine::{Decision, EngineError, TimeBudget};
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::{Game, Move, Point, Side, Strictness, Variant};

/// The protocol has no list of options. These `INFO` keys are widely known: name, default, range.
/// Rapfi takes all the memory that it is allowed.
const OPTIONS: [(&str, i64, i64, i64); 2] =
    [("thread_num", 1, 1, 256), ("max_memory", 64 << 20, 0, i32::MAX as i64)];
/// The engines that take a pass in a list of stones. Another might skip it without a word.
const TAKE_PASSES: [&str; 2] = ["rapfi", "sanqi"];
/// Rapfi drops a command that comes straight after its move.
const REST: Duration = Duration::from_millis(10);
/// How long an engine has to answer `RESTART` or `PLAY`, which some ignore.
const ANSWER_TIME: Duration = Duration::from_secs(1);
/// Rapfi keeps 30 ms in reserve, and does not search if it is given no more.
const LEAST_TURN: Duration = Duration::from_millis(50);
/// An unsearched move is asked for again, with twice the time, until it has had this much.
const LONGEST_TURN: Duration = Duration::from_millis(200);
/// An engine that finishes no depth in this time did not need to.
const AMPLE_TURN: Duration = Duration::from_secs(1);

/// The game that the engine has on its board.
struct Known {
    side: Side,
    stones: Stones,
}

pub(super) struct GomocupClient {
    spec: EngineSpec,
    process: Process,
    name: Option<String>,
    /// The size that the engine has agreed to.
    size: Option<u8>,
    /// The rule that it was told since its board was last cleared.
    rule: Option<Variant>,
    /// `None` while its board is empty.
    moved_at: Option<Instant>,
    /// `None` if the game cannot go on with `TURN`.
    known: Option<Known>,
    habits: Habits,
}

/// What has been learned of the program, whichever of its processes is running.
#[derive(Clone, Copy, Default)]
struct Habits {
    /// Whether it answers `INFO show_detail`, and so `YXNBEST`.
    gives_lines: Option<bool>,
    keeps_reserve: bool,
    /// The rule under which it last moved.
    has_played: Option<Variant>,
}

impl GomocupClient {
    pub(super) fn connect(
        spec: &EngineSpec,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Self, EngineError> {
        let mut process = Process::spawn(spec)?;
        let mut name = None;
        // `ABOUT` has no fixed answer, so it is the one to `START` that shows the protocol.
        let accepted =
            process.ask(&format!("ABOUT\nSTART {USUAL_SIZE}"), patience, stop, |line| {
                name = name_in(line).or(name.take());
                verdict(line, "ERROR")
            })?;
        let (spec, size, habits) =
            (spec.clone(), accepted.then_some(USUAL_SIZE), Habits::default());
        Ok(Self { spec, process, name, size, rule: None, moved_at: None, known: None, habits })
    }

    /// Sends the rule and the options, which some engines forget with the board. `INFO` has no
    /// answer, so `ABOUT` shows when the engine has found its memory, or has refused the rule.
    fn configure(&mut self, variant: Variant, stop: &AtomicBool) -> Result<(), EngineError> {
        let mut settings: BTreeMap<String, String> =
            OPTIONS.map(|(name, default, ..)| (name.to_owned(), default.to_string())).into();
        settings.extend(self.spec.options.clone());
        let rule = GOMOCUP_RULES.iter().find(|(known, _)| *known == variant);
        let lines: Vec<String> =
            (rule.map(|(_, number)| format!("INFO rule {number}")).into_iter())
                .chain(settings.iter().map(|(key, value)| one_line(&format!("INFO {key} {value}"))))
                .collect();
        self.process.send(lines.join("\n"));
        self.rule = Some(variant);
        if self.name.is_none() {
            return Ok(());
        }
        let answer = self.process.ask("ABOUT", START_TIME, stop, |line| match split_word(line) {
            ("ERROR", cause) => Some(Err(excerpt(cause))),
            _ => name_in(line).map(|_| Ok(())),
        });
        answer?.map_err(|cause| self.error(variant, cause))
    }

    /// The protocol has an engine refuse a rule when it is next asked for a move.
    fn error(&self, variant: Variant, cause: String) -> EngineError {
        if variant == Variant::Freestyle || self.habits.has_played == Some(variant) {
            EngineError::Reported(cause)
        } else {
            EngineError::Unsupported(format!("{}: {cause}", variant.key()))
        }
    }

    /// Why the engine cannot be told which colour it has, if it cannot.
    fn refusal(&self, game: &dyn Game) -> Option<EngineError> {
        let name = self.name.as_deref().unwrap_or_default().to_lowercase();
        let takes_passes = TAKE_PASSES.iter().any(|known| name.starts_with(known));
        (!takes_passes && needs_passes(game, &stones_in_order(game))).then(|| {
            let rule = game.variant().key();
            EngineError::Unsupported(format!("{rule} after a pass or an uneven set-up"))
        })
    }

    /// The opponent's stone, if that is all the engine has not seen.
    fn only_new_stone(&self, game: &dyn Game, stones: &Stones) -> Option<Point> {
        let known = self.known.as_ref()?;
        let side = game.turn();
        let (&last, earlier) = stones[!side].split_last()?;
        let continues = (self.rule, known.side) == (Some(game.variant()), side)
            && self.size == Some(game.geometry().files)
            && known.stones[side] == stones[side]
            && known.stones[!side] == earlier;
        continues.then_some(last)
    }

    fn rest(&self) {
        if let Some(moved_at) = self.moved_at {
            thread::sleep(REST.saturating_sub(moved_at.elapsed()));
        }
    }

    /// Tells the position, and asks for a move and this many lines.
    fn request(
        &mut self,
        game: &dyn Game,
        stones: &Stones,
        lines: usize,
        stop: &AtomicBool,
    ) -> Result<String, EngineError> {
        if let Some(point) = self.only_new_stone(game, stones).filter(|_| lines <= 1) {
            self.rest();
            return Ok(format!("TURN {}", write_xy(game.geometry().files, point)));
        }
        self.clear_board(game, stop)?;
        Ok(match entries(game, stones).join("\n") {
            list if list.is_empty() => "BEGIN".to_owned(),
            list if lines > 1 => format!("YXBOARD\n{list}\nDONE\nYXNBEST {lines}"),
            list => format!("BOARD\n{list}\nDONE"),
        })
    }

    fn clear_board(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        self.rest();
        if self.moved_at.take().is_some() {
            (self.known, self.rule) = (None, None);
            let restarted = self.process.ask("RESTART", ANSWER_TIME, stop, |line| {
                verdict(line, "UNKNOWN").or(verdict(line, "ERROR"))
            });
            if restarted != Ok(true) {
                *self =
                    Self { habits: self.habits, ..Self::connect(&self.spec, START_TIME, stop)? };
            }
        }
        let size = game.geometry().files;
        if self.size != Some(size) {
            let request = format!("START {size}");
            if !self.process.ask(&request, START_TIME, stop, |line| verdict(line, "ERROR"))? {
                return Err(EngineError::Unsupported(format!("gomoku {size}x{size}")));
            }
            (self.size, self.rule) = (Some(size), None);
        }
        if self.rule == Some(game.variant()) {
            Ok(())
        } else {
            self.configure(game.variant(), stop)
        }
    }

    /// One search, for this many lines or for the move alone.
    fn search(
        &mut self,
        game: &dyn Game,
        time: TimeBudget,
        lines: usize,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(Thought),
    ) -> Result<(Move, Messages), EngineError> {
        let mut stones = stones_in_order(game);
        let wants_blocks = lines > 0 && game.pieces().next().is_some() && !must_block_by_foul(game);
        let position = self.request(game, &stones, lines, stop)?;
        let detail = if wants_blocks { 2 } else { 0 };
        let request = &format!("{}\nINFO show_detail {detail}\n{position}", limits(time));
        let thinking =
            Thinking { time, stop, request, interruption: "YXSTOP", needs_reminder: false };
        let mut messages = Messages::default();
        let reply = self.process.think(&thinking, |line| match split_word(line) {
            ("ERROR", cause) => Some(Err(excerpt(cause))),
            ("SUGGEST", point) => Some(Ok((point.to_owned(), true))),
            _ if is_pair_of_numbers(line) => Some(Ok((line.to_owned(), false))),
            _ => {
                messages.read(game, line).into_iter().for_each(&mut *listen);
                None
            }
        });
        let (written, is_suggestion) = reply?.map_err(|cause| self.error(game.variant(), cause))?;
        if is_suggestion {
            let request = format!("PLAY {written}");
            self.process
                .ask(&request, ANSWER_TIME, stop, |line| is_pair_of_numbers(line).then_some(()))?;
        }
        let mv = numbered(game.geometry().files, &written)
            .filter(|&mv| game.judge(mv, Strictness::FoulsLose).is_ok())
            .ok_or_else(|| EngineError::IllegalMove(excerpt(&written)))?;
        stones[game.turn()].extend(mv.target());
        // Rapfi takes no `TURN` after its own pass.
        self.known = (mv != Move::Pass).then_some(Known { side: game.turn(), stones });
        (self.moved_at, self.habits.has_played) = (Some(Instant::now()), Some(game.variant()));
        if wants_blocks && messages.unsearched == Unsearched::No {
            match (self.habits.gives_lines, messages.had_blocks()) {
                (Some(true), false) => messages.unsearched = Unsearched::Perhaps,
                (_, had_blocks) => self.habits.gives_lines = Some(had_blocks),
            }
        }
        Ok((mv, messages))
    }
}

impl Client for GomocupClient {
    fn identity(&self) -> Identity {
        let options = OPTIONS.map(|(name, default, min, max)| EngineOption {
            name: name.to_owned(),
            default: default.to_string(),
            kind: OptionKind::Spin { min, max },
        });
        Identity { name: self.name.clone(), options: options.into() }
    }

    fn usual_scale(&self) -> Scale {
        Scale::UNKNOWN
    }

    fn new_game(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        self.clear_board(game, stop)?;
        self.refusal(game).map_or(Ok(()), Err)
    }

    fn catch_up(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        match self.only_new_stone(game, &stones_in_order(game)) {
            Some(_) => Ok(()),
            None => self.clear_board(game, stop),
        }
    }

    fn choose(
        &mut self,
        game: &dyn Game,
        mut time: TimeBudget,
        purpose: Purpose,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(Thought),
    ) -> Result<Answer, EngineError> {
        if let Some(refusal) = self.refusal(game) {
            return Ok(Answer::Declined(refusal));
        }
        let mut lines = match purpose {
            Purpose::Move => 0,
            Purpose::Sample => 1,
            Purpose::Lines(lines) => lines,
        };
        let shortest = TimeBudget::for_move(LEAST_TURN);
        if lines > 1 && self.habits.gives_lines.is_none() {
            self.search(game, shortest, 1, stop, &mut drop)?;
        }
        if self.habits.gives_lines != Some(true) {
            lines = lines.min(1);
        }
        // In a game, more time than was agreed is given only to an engine that has needed it.
        if turn(time) < LEAST_TURN && (purpose != Purpose::Move || self.habits.keeps_reserve) {
            time = shortest;
        }
        loop {
            let (started, given) = (Instant::now(), turn(time));
            let (mv, messages) = self.search(game, time, lines, stop, listen)?;
            // In a game, an engine that is merely slow must make do with the time that was agreed.
            let enough = if purpose == Purpose::Move { LEAST_TURN } else { AMPLE_TURN };
            match messages.unsearched {
                Unsearched::No => {}
                Unsearched::Perhaps if given.max(started.elapsed()) >= enough => {}
                _ if stop.load(Ordering::Relaxed) => {
                    return Ok(Answer::Declined(EngineError::Interrupted));
                }
                _ if given >= LONGEST_TURN => {
                    return Ok(Answer::Declined(EngineError::Silent("BOARD".to_owned())));
                }
                doubt => {
                    self.habits.keeps_reserve |= doubt == Unsearched::Surely;
                    time = TimeBudget::for_move((2 * given).max(LEAST_TURN));
                    continue;
                }
            }
            messages.last_thought(mv).into_iter().for_each(listen);
            return Ok(Answer::Decided(Decision::Play(mv)));
        }
    }
}

fn name_in(line: &str) -> Option<String> {
    line.split_once("name=\"")?.1.split('"').next().map(excerpt)
}

/// True for `OK`, false for the word of refusal, and `None` for any other line.
fn verdict(line: &str, refusal: &str) -> Option<bool> {
    let word = split_word(line).0;
    (word == "OK" || word == refusal).then_some(word == "OK")
}

fn is_pair_of_numbers(line: &str) -> bool {
    line.split_once(',')
        .is_some_and(|(x, y)| [x, y].iter().all(|number| number.trim().parse::<i64>().is_ok()))
}

/// Whether White threatens five on a point that is forbidden to Black. Rapfi 0.43 has no line to
/// show then, and crashes if it is asked for one.
fn must_block_by_foul(game: &dyn Game) -> bool {
    game.forbidden().into_iter().any(|(point, _)| {
        let mut game = game.boxed_clone();
        [Move::Pass, Move::Place(point)].into_iter().for_each(|mv| game.play_unchecked(mv));
        game.outcome().is_some()
    })
}

/// The protocol has no increment, so a share of the clock is given as the time for the move.
fn turn(time: TimeBudget) -> Duration {
    let share =
        time.clock.map(|clock| (clock.remaining / 15 + clock.increment).min(clock.remaining));
    time.move_time.into_iter().chain(share).min().unwrap_or_default()
}

/// To Rapfi, a time of 0 means no limit.
fn limits(time: TimeBudget) -> String {
    let left = time.clock.map(|clock| clock.remaining.as_millis().max(1));
    format!(
        "INFO timeout_turn {}\nINFO timeout_match {}\nINFO time_left {}",
        turn(time).as_millis().max(1),
        left.unwrap_or(0),
        left.unwrap_or(GOMOCUP_NO_CLOCK.into()),
    )
}
