//! A puzzle's motif and grade, which need no search.

use crate::practice::Puzzle;

pub(crate) fn label(puzzle: &mut Puzzle) -> Result<(), String> {
    puzzle.grade = puzzle.open()?.1.len().div_ceil(2) as u8;
    Ok(())
}
