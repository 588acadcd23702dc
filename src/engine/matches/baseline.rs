//! Two players that do not search, against which the lowest level is measured.

use std::sync::atomic::AtomicBool;

use crate::engine::{Decision, EngineError, Player, Score, TimeBudget};
use crate::keyed::keyed_enum;
use crate::rules::{Game, Move, Point, Role, Setup, Side};

keyed_enum! {
    Baseline {
        /// Plays any legal move.
        Random,
        /// Wins in one, takes what hangs, and blocks fours and open threes. Otherwise it plays
        /// at random, in gomoku next to a stone.
        Greedy,
    }
}

pub(super) struct BaselinePlayer {
    pub(super) kind: Baseline,
    pub(super) random: fastrand::Rng,
}

impl Player for BaselinePlayer {
    fn choose(
        &mut self,
        _: &Setup,
        game: &dyn Game,
        _: TimeBudget,
        _: &AtomicBool,
    ) -> Result<Decision, EngineError> {
        let mut moves: Vec<Move> = game.legal_moves().iter().map(|choice| choice.mv).collect();
        self.random.shuffle(&mut moves);
        let mut scratch = game.boxed_clone();
        let mv = moves.into_iter().max_by_key(|&mv| match self.kind {
            Baseline::Random => i32::from(mv != Move::Pass),
            Baseline::Greedy => appeal(&mut *scratch, mv),
        });
        mv.map(Decision::Play).ok_or(EngineError::NoMove)
    }

    fn accepts_draw(&mut self, _: &dyn Game, _: Side) -> bool {
        false
    }

    fn new_game(&mut self, _: &dyn Game, seed: u64) -> Result<(), EngineError> {
        self.random.seed(seed);
        Ok(())
    }

    fn last_score(&self) -> Option<Score> {
        None
    }
}

fn appeal(game: &mut dyn Game, mv: Move) -> i32 {
    let mover = game.turn();
    let victim = mv.target().and_then(|point| game.piece_at(point));
    game.play_unchecked(mv);
    let appeal = match (mv, victim) {
        _ if game.outcome().is_some_and(|outcome| outcome.winner == Some(mover)) => i32::MAX,
        (Move::Place(point), _) => urgency(game, point),
        (Move::Step { to, .. }, Some(victim)) if victim.side != mover => {
            let defended = game.moves().iter().any(|reply| reply.mv.target() == Some(to));
            let loss = game.piece_at(to).filter(|_| defended).map_or(0, |own| value(own.role));
            (value(victim.role) - loss).max(0)
        }
        (Move::Step { .. }, _) => 0,
        (Move::Pass, _) => -1,
    };
    game.undo();
    appeal
}

fn value(role: Role) -> i32 {
    match role {
        Role::Queen | Role::Chariot => 9,
        Role::Rook => 5,
        Role::Cannon | Role::Horse => 4,
        Role::Bishop | Role::Knight => 3,
        Role::Elephant | Role::Advisor => 2,
        Role::Pawn | Role::Soldier | Role::King | Role::General | Role::Stone => 1,
    }
}

/// What the stone just put on `point` prevents: 3 for a five, 2 for an open four, and otherwise
/// 1 if it touches a stone.
fn urgency(game: &dyn Game, point: Point) -> i32 {
    let opponent = game.turn();
    // The opponent's stones in a row from here, and what lies beyond them unless it is the edge.
    let run = |(files, ranks): (i8, i8)| {
        let mut owners = (1..).map_while(|steps| {
            let file = point.file.checked_add_signed(files * steps)?;
            let next = Point::new(file, point.rank.checked_add_signed(ranks * steps)?);
            game.geometry().contains(next).then(|| game.piece_at(next).map(|stone| stone.side))
        });
        let mut length = 0;
        loop {
            match owners.next() {
                Some(Some(owner)) if owner == opponent => length += 1,
                beyond => return (length, beyond),
            }
        }
    };
    let along = |(files, ranks): (i8, i8)| {
        let ((ahead, end), (behind, other_end)) = (run((files, ranks)), run((-files, -ranks)));
        match (ahead + behind, end, other_end) {
            (4.., ..) => 3,
            (3, Some(None), Some(None)) => 2,
            (1.., ..) | (_, Some(Some(_)), _) | (_, _, Some(Some(_))) => 1,
            _ => 0,
        }
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(along).max().unwrap_or_default()
}
