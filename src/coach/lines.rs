//! An engine's lines and scores, as seen from one move earlier or later.

use crate::engine::{Line, Score};
use crate::rules::{Game, Move, Outcome, Side};

/// The line of a move, from the best line of the position after it.
pub(super) fn preceded(mv: Move, reply: &Line) -> Line {
    let score = match reply.score {
        Score::Points(points) => Score::Points(points.saturating_neg()),
        Score::Mate(moves @ 1..) => Score::Mate(-moves),
        Score::Mate(moves) => Score::Mate(1_i32.saturating_sub(moves)),
    };
    Line { score, moves: [mv].into_iter().chain(reply.moves.iter().copied()).collect() }
}

/// The opponent's part of a line, if it has one.
pub(super) fn reply_in(line: &Line) -> Option<Line> {
    let score = for_opponent(line.score);
    (line.moves.len() > 1).then(|| Line { score, moves: line.moves[1..].to_vec() })
}

/// A line's score after its first move.
pub(super) const fn for_opponent(score: Score) -> Score {
    match score {
        Score::Points(points) => Score::Points(points.saturating_neg()),
        Score::Mate(moves @ 1..) => Score::Mate(1 - moves),
        Score::Mate(moves) => Score::Mate(moves.saturating_neg()),
    }
}

/// The line of a move that ends the game.
pub(super) fn ending_with(mv: Move, mover: Side, outcome: Outcome) -> Line {
    Line { score: score_of(outcome, mover), moves: vec![mv] }
}

pub(super) fn score_of(outcome: Outcome, side: Side) -> Score {
    outcome.winner.map_or(Score::Points(0), |winner| Score::Mate((winner == side).into()))
}

/// The moves to the mover's win, if the score proves one.
pub(super) fn moves_to_win(score: Score) -> Option<u32> {
    match score {
        Score::Mate(moves @ 1..) => Some(moves.unsigned_abs()),
        _ => None,
    }
}

/// The start of `moves` that can be played, and the game after it. A saved line may hold anything.
/// The first move may follow a draw, as the moves of a record may.
pub(super) fn playable(game: &dyn Game, moves: &[Move]) -> (Vec<Move>, Box<dyn Game>) {
    let mut game = game.boxed_clone();
    let play = |(ply, &mv): (usize, &Move)| {
        let mv = game.examine(mv).ok().filter(|_| ply == 0 || game.outcome().is_none())?.mv;
        game.play_unchecked(mv);
        Some(mv)
    };
    (moves.iter().enumerate().map_while(play).collect(), game)
}

pub(super) fn played_on(game: &dyn Game, mv: Move) -> Box<dyn Game> {
    let mut after = game.boxed_clone();
    after.play_unchecked(mv);
    after
}
