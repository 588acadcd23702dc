//! Turns games into lists of features, each with the result to expect from it.

use super::PlayedGame;
use crate::engine::alphabeta::{Position, Stage, Tally};
use crate::engine::usual_game;
use crate::rules::{BySide, MoveKind, Side, Strictness, Variant};

/// A weight's index, and how often it counts.
pub(super) type Feature = (u16, i16);

pub(super) struct Sample {
    /// The first side's features less the second's.
    pub(super) plain: Box<[Feature]>,
    pub(super) attack: BySide<Box<[Feature]>>,
    pub(super) stage: Stage,
    /// The first side's expected score, from 0 to 1.
    pub(super) target: f32,
}

#[derive(Default)]
struct Lists {
    plain: Vec<Feature>,
    attack: BySide<Vec<Feature>>,
}

impl Tally for Lists {
    fn add(&mut self, side: Side, weight: usize, count: i32) {
        if count != 0 {
            self.plain
                .push((weight as u16, if side == Side::First { count } else { -count } as i16));
        }
    }

    fn attack(&mut self, side: Side, weight: usize, count: i32) {
        self.attack[side].push((weight as u16, count as i16));
    }
}

/// One entry for each weight that counts.
fn merged(mut features: Vec<Feature>) -> Box<[Feature]> {
    features.sort_unstable_by_key(|&(weight, _)| weight);
    (features.chunk_by(|a, b| a.0 == b.0))
        .map(|run| (run[0].0, run.iter().map(|&(_, count)| count).sum()))
        .filter(|&(_, count)| count != 0)
        .collect()
}

impl Sample {
    pub(super) fn new(position: &impl Position, target: f32) -> Self {
        let mut lists = Lists::default();
        let stage = position.survey(&mut lists);
        Self {
            plain: merged(lists.plain),
            attack: BySide(lists.attack.0.map(merged)),
            stage,
            target,
        }
    }
}

/// The expected score with a lead of `points`; `unit` points make the odds e to 1.
pub(super) fn expectation(points: f32, unit: f32) -> f32 {
    1.0 / (1.0 + (-points / unit).exp())
}

pub(super) fn result_of(game: &PlayedGame) -> f32 {
    game.winner.map_or(0.5, |winner| f32::from(winner == Side::First))
}

/// The quiet positions of a game, or `None` if it has an illegal move.
///
/// A position's target is that of TD(λ): its own score, mixed with the later scores and at last
/// the result, each ply further on counting `foresight` times as much. That is far less noisy
/// than the result alone, and knows more than the score alone.
pub(super) fn samples_of<P: Position>(
    variant: Variant,
    played: &PlayedGame,
    unit: f32,
    foresight: f32,
) -> Option<Vec<Sample>> {
    let mut later = result_of(played);
    let mut targets: Vec<Option<f32>> = (played.moves.iter().rev())
        .map(|&(_, score)| {
            later = foresight * later + (1.0 - foresight) * expectation(score? as f32, unit);
            Some(later)
        })
        .collect();
    targets.reverse();

    let mut game = usual_game(variant);
    let mut samples = Vec::new();
    for ((text, _), target) in played.moves.iter().zip(targets) {
        let position = P::of(game.downcast()?);
        let choice = game.play(game.read(text).ok()?, Strictness::FoulsAreRefused).ok()?;
        let forcing = choice.is(MoveKind::Capture) || choice.is(MoveKind::Promotion);
        if let Some(target) = target
            && !forcing
            && !position.in_check()
        {
            samples.push(Sample::new(&position, target));
        }
    }
    Some(samples)
}
