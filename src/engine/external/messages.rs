//! What a Gomocup engine says during one search. The protocol gives it no form, so this reads
//! Rapfi's: `INFO` blocks, and the `MESSAGE` lines that figrid and we write too.

use super::thought::{Thought, Value};
use crate::engine::wire::{GOMOCUP_PASS, read_xy, split_word};
use crate::rules::{Game, Move, Point, Strictness};

/// How sure it is that the engine named its move without a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Unsearched {
    #[default]
    No,
    /// It finished no depth, which it may not have needed to.
    Perhaps,
    /// It has no value for the move.
    Surely,
}

/// What is known of one line so far.
#[derive(Default)]
struct Draft {
    rank: usize,
    value: Option<Value>,
    chances: Option<f32>,
    moves: Vec<Move>,
    depth: Option<u32>,
    nodes: u64,
}

impl Draft {
    fn finish(self) -> Option<Thought> {
        let Self { rank, value, chances, moves, depth, nodes } = self;
        let value = value.filter(|_| depth != Some(0))?;
        Some(Thought { rank, value, chances, moves, depth: depth.unwrap_or_default(), nodes })
    }
}

#[derive(Default)]
pub(super) struct Messages {
    block: Draft,
    /// The first move of the best line in the blocks.
    best: Option<Move>,
    summary: Draft,
    pub(super) unsearched: Unsearched,
}

impl Messages {
    /// Gives a line when its block is complete.
    pub(super) fn read(&mut self, game: &dyn Game, line: &str) -> Option<Thought> {
        match split_word(line) {
            ("INFO", rest) => return self.read_block(game, rest),
            ("MESSAGE" | "DEBUG", rest) => self.read_summary(game, rest),
            _ => {}
        }
        None
    }

    pub(super) fn had_blocks(&self) -> bool {
        self.best.is_some()
    }

    /// What the messages say of the move that was played, unless a block has told it. Their line
    /// counts only if it begins with that move, since its letters depend on the engine's settings.
    pub(super) fn last_thought(mut self, played: Move) -> Option<Thought> {
        if self.summary.moves.first() != Some(&played) {
            self.summary.moves = vec![played];
        }
        self.summary.finish().filter(|_| self.best != Some(played))
    }

    fn read_block(&mut self, game: &dyn Game, text: &str) -> Option<Thought> {
        let block = &mut self.block;
        match split_word(text) {
            ("PV", "DONE") => {
                let thought = std::mem::take(block).finish()?;
                if thought.rank == 0 {
                    self.best = thought.moves.first().copied();
                }
                return Some(thought);
            }
            ("PV", rank) => *block = Draft { rank: rank.parse().ok()?, ..Draft::default() },
            ("DEPTH", depth) => block.depth = depth.parse().ok(),
            ("TOTALNODES", nodes) => block.nodes = nodes.parse().ok()?,
            ("EVAL", text) => block.value = value(text),
            ("WINRATE", text) => {
                block.chances = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
            }
            ("BESTLINE", line) => {
                let size = game.geometry().files;
                block.moves = legal(game, line.split_whitespace().map(|text| numbered(size, text)));
            }
            _ => {}
        }
        None
    }

    /// Such as `Depth 15-31 | Eval -296 | Time 270ms | H7 G6`.
    fn read_summary(&mut self, game: &dyn Game, text: &str) {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> =
            text.split([' ', '\t', '|', ':', '=']).filter(|word| !word.is_empty()).collect();
        let after = |key: &str| Some(*words.get(words.iter().position(|&word| word == key)? + 1)?);
        let written = after("eval").or(after("ev"));
        if after("multipv").is_some_and(|rank| rank != "1")
            || written.is_none() && after("bestline").is_none()
        {
            return;
        }
        let size = game.geometry().files;
        let start = words.iter().rposition(|word| lettered(size, word).is_none());
        let line = &words[start.map_or(0, |index| index + 1)..];
        if !line.is_empty() {
            self.summary.moves = legal(game, line.iter().map(|word| lettered(size, word)));
        }
        let Some(written) = written else { return };
        self.summary.value = value(written);
        let depth = after("depth").and_then(|depth| depth.split('-').next()?.parse().ok());
        let is_mate = matches!(self.summary.value, Some(Value::Mate(_)));
        self.summary.depth = depth.filter(|&depth| depth > 0 || !is_mate);
        self.unsearched = match self.summary.depth {
            Some(0) if self.summary.value.is_none() => Unsearched::Surely,
            Some(0) => Unsearched::Perhaps,
            _ => Unsearched::No,
        };
    }
}

/// `+M9` is a five in 9 plies, and `+M*` a win from a database, whose length is not known.
fn value(text: &str) -> Option<Value> {
    let Some((sign, plies)) = text.split_once(['M', 'm']) else { return Value::number(text) };
    let sign = match sign {
        "-" => -1,
        "+" | "" => 1,
        _ => return None,
    };
    if plies == "*" {
        return Some(Value::Number(f32::from(sign * i16::MAX)));
    }
    let moves = plies.parse::<u16>().ok()?.div_ceil(2).max(1);
    Some(Value::Mate(i32::from(sign) * i32::from(moves)))
}

/// A move as `x,y`.
pub(super) fn numbered(size: u8, text: &str) -> Option<Move> {
    read_xy(size, text).map(Move::Place).or((text == GOMOCUP_PASS).then_some(Move::Pass))
}

/// A move such as `h7`, whose rows are counted from the top.
fn lettered(size: u8, text: &str) -> Option<Move> {
    let file = text.bytes().next()?.checked_sub(b'a').filter(|&file| file < size)?;
    let row = text[1..].parse::<u8>().ok().filter(|row| (1..=size).contains(row))?;
    Some(Move::Place(Point::new(file, size - row)))
}

fn legal(game: &dyn Game, moves: impl Iterator<Item = Option<Move>>) -> Vec<Move> {
    let mut game = game.boxed_clone();
    moves.map_while(|mv| Some(game.play(mv?, Strictness::FoulsLose).ok()?.mv)).collect()
}
