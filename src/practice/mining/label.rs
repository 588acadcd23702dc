//! A puzzle's motif and grade, which need no search.

use super::prover::WINNING;
use crate::coach::{Finding, tactic};
use crate::engine::{Line, Score};
use crate::practice::diagram::{after, play_line};
use crate::practice::goal::material;
use crate::practice::puzzle::GRADES;
use crate::practice::{Aim, Puzzle};
use crate::rules::{Game, Move, MoveKind};

/// A solution that the search needed this many nodes to settle on is a grade harder.
const HARD_TO_SEE: u64 = 700;

pub(crate) fn label(puzzle: &mut Puzzle) -> Result<(), String> {
    let (game, solution) = puzzle.open()?;
    puzzle.motif = finding(puzzle).map(|finding| finding.motif.key().to_owned());
    puzzle.grade = grade(puzzle, &*game, &solution);
    Ok(())
}

/// What the coach makes of the solution.
pub(crate) fn finding(puzzle: &Puzzle) -> Option<Finding> {
    let game = puzzle.position.game().ok()?;
    let written = format!("{} {}", puzzle.solution, puzzle.then);
    let moves = play_line(&mut *game.clone(), &written).ok()?;
    let score = match puzzle.aim {
        Aim::Win => Score::Mate(moves.len().div_ceil(2) as i32),
        Aim::Gain => Score::Points(2 * WINNING),
        Aim::Defend => return None,
    };
    tactic(&*game, &Line { score, moves })
}

/// The solver's moves, and one more each if the first is quiet, a sacrifice or hard to see.
fn grade(puzzle: &Puzzle, game: &dyn Game, solution: &[Move]) -> u8 {
    let own_moves = solution.len().div_ceil(2);
    let plain = match (puzzle.aim, game.kind().places_pieces()) {
        (Aim::Defend, _) => 2,
        // The open four and the five play themselves.
        (_, true) => own_moves.saturating_sub(2),
        (_, false) => {
            let takes = game.examine(solution[0]).is_ok_and(|choice| choice.is(MoveKind::Capture));
            let checks = after(game, solution[0]).checked_king().is_some();
            let answered =
                solution.iter().take(2).fold(game.boxed_clone(), |game, &mv| after(&*game, mv));
            let gives = material(&*answered, game.turn()) < material(game, game.turn());
            own_moves + usize::from(!takes && !checks) + usize::from(gives)
        }
    };
    let grade = plain + usize::from(puzzle.effort >= HARD_TO_SEE);
    (grade as u8).clamp(*GRADES.start(), *GRADES.end())
}
