//! What one level knows of openings: the user's books, its part of ours, and the usual moves.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::shipped::Shipped;
use super::{Book, BookError, BookMove, open_for};
use crate::engine::{Level, Limits};
use crate::rules::{Choice, Game, GameKind, Move, MoveKind, Role};

/// How many plies of the shipped book levels 1 to 9 know. The others know all of it.
const KNOWN_PLIES: [usize; 9] = [2, 3, 4, 5, 6, 8, 10, 12, 14];
/// A stone decides more than a piece's move does.
const KNOWN_STONES: [usize; 9] = [2, 2, 3, 3, 3, 4, 4, 5, 6];
/// For this many of the lowest levels, a move is known only if it has this fraction of the commonest one's weight.
const NOVICES: u8 = 4;
const COMMON_FRACTION: u32 = 6;

/// Out of the book, a level keeps to usual moves for this many plies, while it has this many.
const DEVELOPING_PLIES: usize = 16;
const FEWEST_USUAL_MOVES: usize = 4;

/// A sound start is worth a few points in a hundred, which this much more noise takes back.
const EXTRA_NOISE_PERCENT: i32 = 10;

/// The user's books get at most one part in this many of the time on the clock.
const CLOCK_SHARE: u32 = 100;

pub(crate) struct Repertoire {
    level: Level,
    books: Vec<Box<dyn Book>>,
    /// How long they last took to answer. An `.obk` without a sound index is read through.
    delay: Duration,
    errors: Vec<BookError>,
}

impl Repertoire {
    /// A book that cannot be used, now or later, is left out and gives one error.
    pub(crate) fn new(kind: GameKind, level: Level, paths: &[PathBuf]) -> Self {
        let (mut books, mut errors) = (Vec::new(), Vec::new());
        for path in paths {
            match open_for(path, kind) {
                Ok(book) => books.push(book),
                Err(error) => errors.push(error),
            }
        }
        Self { level, books, delay: Duration::ZERO, errors }
    }

    pub(crate) fn take_errors(&mut self) -> Vec<BookError> {
        std::mem::take(&mut self.errors)
    }

    /// A move from the first book that has one, drawn by weight.
    pub(crate) fn choose(
        &mut self,
        game: &dyn Game,
        limits: &Limits,
        random: &mut fastrand::Rng,
    ) -> Option<Move> {
        let mut pick = |mut moves: Vec<BookMove>| {
            moves.retain(|entry| limits.only.is_empty() || limits.only.contains(&entry.mv));
            moves.retain(|entry| !repeats_or_loses(game, entry.mv));
            draw(&moves, random)
        };
        if limits.time.clock.is_none_or(|clock| self.delay <= clock.remaining / CLOCK_SHARE) {
            let (started, mut chosen) = (Instant::now(), None);
            self.books.retain(|book| {
                chosen.is_some()
                    || (book.moves(game).map(|moves| chosen = pick(moves)))
                        .map_err(|error| self.errors.push(error))
                        .is_ok()
            });
            self.delay = started.elapsed();
            if chosen.is_some() {
                return chosen;
            }
        }
        pick(self.known_moves(game)?)
    }

    fn known_moves(&self, game: &dyn Game) -> Option<Vec<BookMove>> {
        let table = if game.kind().places_pieces() { KNOWN_STONES } else { KNOWN_PLIES };
        let plies = table.get(usize::from(self.level.rank()));
        if plies.is_some_and(|&plies| game.history().len() >= plies) {
            return None;
        }
        let mut moves = Shipped::for_game(game)?.moves(game).ok()?;
        if self.level.rank() < NOVICES {
            let most = moves.first()?.weight;
            moves.retain(|entry| entry.weight * COMMON_FRACTION >= most);
        }
        Some(moves)
    }

    /// A level's noise, such that the level is as hard with the shipped book as without it.
    pub(crate) fn noise(game: &dyn Game, own: i32) -> i32 {
        let has_book = Shipped::for_game(game).is_some();
        if has_book { own.saturating_mul(100 + EXTRA_NOISE_PERCENT) / 100 } else { own }
    }

    /// The moves that a person would think of first, early in a game with pieces: those that the
    /// shipped book often makes, captures, and escapes.
    pub(crate) fn natural_moves(&self, game: &dyn Game) -> Option<Vec<Move>> {
        let is_developing = game.history().len() < DEVELOPING_PLIES
            && usize::from(self.level.rank()) < KNOWN_PLIES.len()
            && game.checked_king().is_none()
            && !game.kind().places_pieces();
        let book = is_developing.then(|| Shipped::for_game(game))??;
        let mut passed = game.boxed_clone();
        passed.play_unchecked(Move::Pass);
        let attacked: Vec<_> = passed.moves().iter().map(|reply| reply.mv.target()).collect();
        let mover = |choice: &Choice| game.piece_at(choice.mv.origin()?);
        let (mut moves, others): (Vec<Choice>, Vec<Choice>) = (game.moves().into_iter())
            .partition(|choice| mover(choice).is_some_and(|piece| book.is_usual(piece, choice.mv)));
        if moves.len() < FEWEST_USUAL_MOVES {
            return None;
        }
        moves.extend(others.into_iter().filter(|choice| {
            let is_pawn =
                mover(choice).is_some_and(|it| matches!(it.role, Role::Pawn | Role::Soldier));
            choice.is(MoveKind::Capture) || (!is_pawn && attacked.contains(&choice.mv.origin()))
        }));
        Some(moves.into_iter().map(|choice| choice.mv).collect())
    }
}

/// A book knows positions and not how they came about, so it may go round in a circle.
fn repeats_or_loses(game: &dyn Game, mv: Move) -> bool {
    let mut next = game.boxed_clone();
    next.play_unchecked(mv);
    let foreseen = next.outcome().or_else(|| next.repetition_warning());
    next.claim().is_some() || foreseen.is_some_and(|end| end.winner != Some(game.turn()))
}

fn draw(moves: &[BookMove], random: &mut fastrand::Rng) -> Option<Move> {
    let total: u64 = moves.iter().map(|entry| u64::from(entry.weight)).sum();
    let (ticket, mut sum) = (random.u64(..total.max(1)), 0);
    let drawn = moves.iter().find(|entry| {
        sum += u64::from(entry.weight);
        ticket < sum
    });
    drawn.map(|entry| entry.mv)
}
