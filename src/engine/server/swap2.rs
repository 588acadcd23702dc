//! The Gomocup protocol's `SWAP2BOARD`.

use super::say;
use super::worker::{Length, Worker};
use crate::engine::wire::write_xy;
use crate::engine::{Limits, Opener};
use crate::rules::gomoku::opening::{Act, Decision, Opening, OpeningRule};
use crate::rules::{Move, Point, Setup, Side};

/// Answers with the stones that it places, or with `SWAP` if it takes Black.
pub(super) fn answer(
    worker: &mut Worker,
    setup: &Setup,
    stones: &[Point],
    mut limits: Limits,
) -> Result<(), String> {
    if ![0, 3, 5].contains(&stones.len()) {
        return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", stones.len()));
    }
    let mut game = setup.validate().map_err(|error| error.to_string())?;
    let mut opening = Opening::new(OpeningRule::Swap2, setup).map_err(|error| error.to_string())?;
    let mut acts: Vec<Act> = stones.iter().copied().map(Act::place).collect();
    if acts.len() == 5 {
        acts.insert(3, Act::Decide(Decision::TwoMore));
    }
    for act in acts {
        opening.take(act).map_err(|_| format!("Swap2 does not allow {act}"))?;
    }
    // One half is for choosing a colour, and the other for the stones that follow.
    limits.time.move_time = limits.time.move_time.map(|time| time / 2);
    let (given, mut opener) = (stones.len(), Opener::new(worker.level, fastrand::u64(..)));
    worker.start(Length::Limited, move |computer, signals| {
        let actor = opening.actor();
        let mut colour = actor?;
        while opening.actor() == actor {
            let act = opener.choose(&*game, &opening, limits.time, &signals.stop)?;
            opening.take(act).ok()?;
            colour = if act == Act::Decide(Decision::Swap) { !colour } else { colour };
        }
        let mut placed = opening.stones()[given..].to_vec();
        if placed.is_empty() && colour == Side::Second {
            opening.stones().iter().for_each(|&stone| game.play_unchecked(Move::Place(stone)));
            let report = computer.think(&*game, limits, &signals.stop, &mut |_| {});
            placed.push(report.best_move()?.target()?);
        }
        let points: Vec<String> =
            placed.into_iter().map(|point| write_xy(game.geometry().files, point)).collect();
        say(if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") });
        None
    })
}
