//! What each move is worth in a game, where the tables know neither the count of quiet plies nor
//! the positions that have been repeated.

use std::cmp::Reverse;
use std::collections::HashMap;

use cozy_chess::{Board, Move};

use crate::engine::Exact;
use crate::rules::Game;
use crate::rules::chess::{Chess, repetition_key};

/// The quiet plies after which a draw can be claimed.
pub(super) const MOVE_LIMIT: u32 = 100;
/// How many positions are probed to settle the wins that may be one ply too long.
const MOST_PROBES: usize = 5_000;

/// From the worst for the mover to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Loss,
    /// Lost, unless the fifty-move rule comes first, which is not known.
    LikelyLoss,
    /// Lost but for the fifty-move rule.
    BlessedLoss,
    Draw,
    /// Won but for the fifty-move rule.
    CursedWin,
    LikelyWin,
    Win,
}

impl Standing {
    pub(super) fn exact(self) -> Option<Exact> {
        match self {
            Self::Loss => Some(Exact::Loss),
            Self::BlessedLoss | Self::Draw | Self::CursedWin => Some(Exact::Draw),
            Self::Win => Some(Exact::Win),
            Self::LikelyLoss | Self::LikelyWin => None,
        }
    }

    /// A win or a loss, by whether it comes within the fifty moves.
    fn timed(self, is_in_time: Option<bool>) -> Self {
        let [win, loss] = match is_in_time {
            Some(true) => [Self::Win, Self::Loss],
            Some(false) => [Self::CursedWin, Self::BlessedLoss],
            None => [Self::LikelyWin, Self::LikelyLoss],
        };
        match self {
            Self::Win | Self::LikelyWin => win,
            Self::Loss | Self::LikelyLoss => loss,
            drawn => drawn,
        }
    }

    fn reversed(self) -> Self {
        use Standing::*;
        [Win, LikelyWin, CursedWin, Draw, BlessedLoss, LikelyLoss, Loss][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rated {
    pub(super) mv: Move,
    pub(super) standing: Standing,
    /// To the next capture, pawn move or mate, with this move. Above 1 it may be one short, since
    /// many tables count in whole moves. It is 0 in a draw, and where there is no DTZ table.
    pub(super) plies: u32,
}

impl Rated {
    /// Least for the best move: the quickest win, or the slowest loss.
    pub(super) fn order(&self) -> (Reverse<Standing>, i64) {
        let sign = if self.standing > Standing::Draw { 1 } else { -1 };
        (Reverse(self.standing), sign * i64::from(self.plies))
    }
}

/// Gives every move of a position as it stands if the fifty moves have only just begun.
pub(super) type Prober<'a> = &'a dyn Fn(&Board) -> Option<Vec<Rated>>;

/// Corrects the tables' `moves` for the game's past, and puts the best first.
pub(super) fn rate(game: &Chess, mut moves: Vec<Rated>, probe: Prober) -> Vec<Rated> {
    let board = game.board();
    let past: Vec<u64> = game.repeatable_boards().chain([board]).map(repetition_key).collect();
    let is_threefold = |board: &Board| {
        let key = repetition_key(board);
        past.iter().filter(|&&earlier| earlier == key).count() >= 2
    };
    let mut counter = Counter { probe, known: HashMap::new() };
    for rated in &mut moves {
        let next = after(board, rated.mv);
        let is_repeated = is_threefold(&next)
            || rated.standing > Standing::Draw
                && legal_moves(&next).into_iter().any(|reply| is_threefold(&after(&next, reply)));
        if is_repeated {
            (rated.standing, rated.plies) = (Standing::Draw, 0);
        } else if rated.standing.exact() != Some(Exact::Draw) {
            let is_in_time = counter.is_in_time(board, game.quiet_plies(), rated);
            rated.standing = rated.standing.timed(is_in_time);
        }
    }
    // A mover who has nothing better claims the draw.
    if game.claim().is_some() && moves.iter().all(|rated| rated.standing < Standing::BlessedLoss) {
        moves.iter_mut().for_each(|rated| rated.standing = Standing::BlessedLoss);
    }
    moves.sort_by_key(Rated::order);
    moves
}

/// Counts the plies of the wins that the tables leave in doubt.
struct Counter<'a> {
    probe: Prober<'a>,
    /// By the position and its quiet plies.
    known: HashMap<(u64, u32), Option<bool>>,
}

impl Counter<'_> {
    /// Whether a move that wins or loses, after `quiet` plies, does so within the limit.
    fn is_in_time(&mut self, board: &Board, quiet: u32, rated: &Rated) -> Option<bool> {
        let end = quiet.saturating_add(rated.plies);
        match (rated.plies, end) {
            (0, _) => (quiet >= MOVE_LIMIT - 1).then_some(false),
            (1, _) | (_, ..MOVE_LIMIT) => Some(true),
            (_, MOVE_LIMIT) => {
                self.is_decided(&after(board, rated.mv), quiet + 1, rated.standing.reversed())
            }
            _ => Some(false),
        }
    }

    /// Whether the mover's win or loss comes within the limit.
    fn is_decided(&mut self, board: &Board, quiet: u32, standing: Standing) -> Option<bool> {
        let key = (board.hash(), quiet);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut moves = (self.known.len() < MOST_PROBES).then(|| (self.probe)(board))??;
        moves.sort_by_key(Rated::order);
        // The winner needs one move that is in time, and the loser one that is not.
        let wanted = standing == Standing::Win;
        let mut answer = Some(!wanted);
        for rated in &moves {
            let is_in_time = match rated.standing.exact() {
                _ if rated.standing == standing => self.is_in_time(board, quiet, rated),
                exact => exact.map(|_| false),
            };
            if is_in_time == Some(wanted) {
                answer = is_in_time;
                break;
            }
            answer = answer.and(is_in_time);
        }
        self.known.insert(key, answer);
        answer
    }
}

/// Every move, going by the WDL tables alone.
pub(super) fn without_distances(
    board: &Board,
    standing: impl Fn(&Board) -> Option<Standing>,
) -> Option<Vec<Rated>> {
    let rate = |mv| {
        let next = after(board, mv);
        let standing = standing(&next)?.reversed();
        let ends_count = next.halfmove_clock() == 0 || legal_moves(&next).is_empty();
        Some(match standing {
            Standing::Win | Standing::Loss if ends_count => Rated { mv, standing, plies: 1 },
            _ => Rated { mv, standing: standing.timed(None), plies: 0 },
        })
    };
    legal_moves(board).into_iter().map(rate).collect()
}

pub(super) fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}

pub(super) fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}
