//! Our end of the Gomocup protocol, when another program is the engine.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use super::options::one_line;
use super::process::{Process, Thinking};
use super::{Client, EngineOption, EngineSpec, Identity, OptionKind, START_TIME, Thought};
use crate::engine::error::excerpt;
use crate::engine::wire::{
    GOMOCUP_NO_CLOCK, GOMOCUP_PASS, GOMOCUP_RULES, read_xy, split_word, write_xy,
};
use crate::engine::{Decision, EngineError, Score, TimeBudget};
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::{BySide, Game, Move, Point, Side, Strictness, Variant};

/// The protocol has no list of options. These `INFO` keys are widely known: name, default, range.
const OPTIONS: [(&str, i64, i64, i64); 2] =
    [("thread_num", 1, 1, 256), ("max_memory", 350 << 20, 0, i32::MAX as i64)];
/// Rapfi drops a command that comes straight after its move.
const REST: Duration = Duration::from_millis(10);
/// How long an engine has to answer `RESTART` or `PLAY`, which some ignore.
const ANSWER_TIME: Duration = Duration::from_secs(1);

/// Each side's stones, in playing order as far as that is known.
type Stones = BySide<Vec<Point>>;

/// The game that the engine has on its board.
struct Known {
    variant: Variant,
    side: Side,
    stones: Stones,
    moved_at: Instant,
}

pub(super) struct GomocupClient {
    spec: EngineSpec,
    process: Process,
    name: Option<String>,
    /// The size that the engine has agreed to.
    size: Option<u8>,
    /// `None` while its board is empty.
    known: Option<Known>,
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
                if let Some((_, rest)) = line.split_once("name=\"") {
                    name = rest.split('"').next().map(excerpt);
                }
                verdict(line, "ERROR")
            })?;
        let size = accepted.then_some(USUAL_SIZE);
        Ok(Self { spec: spec.clone(), process, name, size, known: None })
    }

    /// The rule and the options, which some engines forget with the board.
    fn settings(&self, variant: Variant) -> Vec<String> {
        let mut settings: BTreeMap<String, String> =
            OPTIONS.map(|(name, default, ..)| (name.to_owned(), default.to_string())).into();
        settings.extend(self.spec.options.clone());
        let rule = GOMOCUP_RULES.iter().find(|(known, _)| *known == variant);
        (rule.map(|(_, number)| format!("INFO rule {number}")).into_iter())
            .chain(settings.iter().map(|(key, value)| one_line(&format!("INFO {key} {value}"))))
            .collect()
    }

    /// The opponent's stone, if that is all the engine has not seen.
    fn only_new_stone(&self, game: &dyn Game, stones: &Stones) -> Option<Point> {
        let known = self.known.as_ref()?;
        let side = game.turn();
        let (&last, earlier) = stones[!side].split_last()?;
        let continues = (known.variant, known.side) == (game.variant(), side)
            && self.size == Some(game.geometry().files)
            && known.stones[side] == stones[side]
            && known.stones[!side] == earlier;
        continues.then_some(last)
    }

    fn rest(&self) {
        if let Some(known) = &self.known {
            thread::sleep(REST.saturating_sub(known.moved_at.elapsed()));
        }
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

    fn new_game(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        self.rest();
        if self.known.take().is_some() {
            let restarted = self.process.ask("RESTART", ANSWER_TIME, stop, |line| {
                verdict(line, "UNKNOWN").or(verdict(line, "ERROR"))
            });
            if restarted != Ok(true) {
                *self = Self::connect(&self.spec, START_TIME, stop)?;
            }
        }
        let size = game.geometry().files;
        if self.size != Some(size) {
            let request = format!("START {size}");
            if !self.process.ask(&request, START_TIME, stop, |line| verdict(line, "ERROR"))? {
                return Err(EngineError::Unsupported(format!("gomoku {size}x{size}")));
            }
            self.size = Some(size);
        }
        Ok(())
    }

    fn catch_up(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        match self.only_new_stone(game, &stones_in_order(game)) {
            Some(_) => Ok(()),
            None => self.new_game(game, stop),
        }
    }

    fn choose(
        &mut self,
        game: &dyn Game,
        time: TimeBudget,
        stop: &AtomicBool,
        _: &mut dyn FnMut(Thought),
    ) -> Result<(Decision, Option<Score>), EngineError> {
        let (size, side) = (game.geometry().files, game.turn());
        let mut stones = stones_in_order(game);
        let request = if let Some(point) = self.only_new_stone(game, &stones) {
            self.rest();
            [limits(time), vec![format!("TURN {}", write_xy(size, point))]].concat()
        } else {
            self.new_game(game, stop)?;
            [self.settings(game.variant()), limits(time), board(size, &stones, side)].concat()
        };
        let request = &request.join("\n");
        let thinking =
            Thinking { time, stop, request, interruption: "YXSTOP", needs_reminder: false };
        let mut score = None;
        let reply = self.process.think(&thinking, |line| match split_word(line) {
            ("ERROR", cause) => Some(Err(EngineError::Reported(excerpt(cause)))),
            ("SUGGEST", point) => Some(Ok((point.to_owned(), true))),
            _ if is_pair_of_numbers(line) => Some(Ok((line.to_owned(), false))),
            _ => {
                score = reported_score(line).or(score);
                None
            }
        });
        let (written, is_suggestion) = reply??;
        if is_suggestion {
            let request = format!("PLAY {written}");
            self.process
                .ask(&request, ANSWER_TIME, stop, |line| is_pair_of_numbers(line).then_some(()))?;
        }
        let mv = (read_xy(size, &written).map(Move::Place))
            .or((written == GOMOCUP_PASS).then_some(Move::Pass))
            .filter(|&mv| game.judge(mv, Strictness::FoulsLose).is_ok())
            .ok_or_else(|| EngineError::IllegalMove(excerpt(&written)))?;
        stones[side].extend(mv.target());
        self.known =
            Some(Known { variant: game.variant(), side, stones, moved_at: Instant::now() });
        Ok((Decision::Play(mv), score))
    }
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

fn stones_in_order(game: &dyn Game) -> Stones {
    let start = game.before_any_move();
    let mut stones = Stones::default();
    for (point, stone) in start.pieces() {
        stones[stone.side].push(point);
    }
    let movers = [start.turn(), !start.turn()].into_iter().cycle();
    for (mv, side) in game.history().iter().zip(movers) {
        stones[side].extend(mv.target());
    }
    stones
}

/// The whole position. The stones alternate, and the opponent's comes last.
fn board(size: u8, stones: &Stones, mover: Side) -> Vec<String> {
    let most = stones[mover].len().max(stones[!mover].len());
    if most == 0 {
        return vec!["BEGIN".to_owned()];
    }
    let mut lines = vec!["BOARD".to_owned()];
    for age in (0..most).rev() {
        for (side, owner) in [(mover, 1), (!mover, 2)] {
            let stone = stones[side].iter().rev().nth(age);
            lines.extend(stone.map(|&point| format!("{},{owner}", write_xy(size, point))));
        }
    }
    lines.push("DONE".to_owned());
    lines
}

fn limits(time: TimeBudget) -> Vec<String> {
    // The protocol has no increment, so a share of the clock is given as the time for the move.
    let share =
        time.clock.map(|clock| (clock.remaining / 15 + clock.increment).min(clock.remaining));
    let turn = time.move_time.into_iter().chain(share).min().unwrap_or_default().as_millis();
    let left = time.clock.map(|clock| clock.remaining.as_millis().max(1));
    vec![
        format!("INFO timeout_turn {turn}"),
        format!("INFO timeout_match {}", left.unwrap_or(0)),
        format!("INFO time_left {}", left.unwrap_or(GOMOCUP_NO_CLOCK.into())),
    ]
}

/// The value after `Eval` in a message, as Rapfi, figrid and we write it. `+M9` counts plies.
fn reported_score(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace().skip_while(|word| !word.eq_ignore_ascii_case("eval"));
    let value = words.nth(1)?;
    match value.split_once('M') {
        Some(("-", plies)) => Some(Score::Mate(-i32::from(plies.parse::<u16>().ok()? / 2))),
        Some((_, plies)) => Some(Score::Mate(plies.parse::<u16>().ok()?.div_ceil(2).into())),
        None => value.parse().ok().map(Score::Points),
    }
}
