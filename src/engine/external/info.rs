//! The `info` lines and the moves of a UCI or UCCI engine.

use std::str::FromStr;

use super::thought::{Thought, Value};
use crate::engine::wire::read_step;
use crate::rules::{Game, Geometry, Move, Role, Strictness};

/// The rules take castling in either spelling. A promotion that names no piece is to a queen.
pub(super) fn legal_move(game: &dyn Game, first_rank: u8, written: &str) -> Option<Move> {
    let mv = read_step(Geometry { first_rank, ..game.geometry() }, written)?;
    let promotion = mv.promotion().or(Some(Role::Queen));
    [mv, Move::Step { from: mv.origin()?, to: mv.target()?, promotion }]
        .into_iter()
        .find_map(|attempt| Some(game.judge(attempt, Strictness::FoulsLose).ok()?.mv))
}

/// The words of an `info` line.
pub(super) struct Info<'a>(Vec<&'a str>);

impl<'a> Info<'a> {
    pub(super) fn read(line: &'a str) -> Option<Self> {
        let is_text = |word: &&str| matches!(*word, "string" | "message");
        let words: Vec<&str> = line.split_whitespace().take_while(|word| !is_text(word)).collect();
        (words.first() == Some(&"info")).then_some(Self(words))
    }

    fn after(&self, key: &str) -> Option<&[&'a str]> {
        Some(&self.0[self.0.iter().position(|&word| word == key)? + 1..])
    }

    pub(super) fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.after(key)?.first()?.parse().ok()
    }

    /// The score, if it is exact and was searched for. At depth 0, ElephantEye gives the weights
    /// of its book.
    fn value(&self) -> Option<Value> {
        if self.0.iter().any(|word| word.ends_with("bound")) || self.number("depth") == Some(0) {
            return None;
        }
        match self.after("score")? {
            ["mate", moves, ..] => moves.parse::<i16>().ok().map(|moves| Value::Mate(moves.into())),
            ["cp", number, ..] | [number, ..] => Value::number(number),
            [] => None,
        }
    }

    fn chances(&self) -> Option<f32> {
        let shares = self.after("wdl")?.first_chunk::<3>()?;
        let [wins, draws, losses] = shares.map(|share| share.parse::<u16>().ok().map(f32::from));
        let all = wins? + draws? + losses?;
        (all > 0.0).then_some((wins? + draws? / 2.0) / all)
    }

    /// `nodes` is the latest count, which some engines give on a line of its own.
    pub(super) fn thought(&self, game: &dyn Game, first_rank: u8, nodes: u64) -> Option<Thought> {
        let value = self.value()?;
        let mut game = game.boxed_clone();
        let play = |written: &&str| {
            legal_move(&*game, first_rank, written).inspect(|&mv| game.play_unchecked(mv))
        };
        Some(Thought {
            rank: self.number::<usize>("multipv").map_or(0, |rank| rank.saturating_sub(1)),
            value,
            chances: self.chances(),
            moves: self.after("pv").unwrap_or_default().iter().map_while(play).collect(),
            depth: self.number("depth").unwrap_or_default(),
            nodes,
        })
    }
}
