//! Quick games from varied openings, with scores for their positions.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::packed::{MATE_POINTS, PackedGame, Ply, Source};
use super::teacher::{Question, Teacher};
use super::{Trainable, TrainingError};
use crate::engine::network::Network;
use crate::engine::{Limits, Line, Report, Score, Searcher, Weakening};
use crate::rules::{Game, Move, Setup, Side};

/// A game is given up once both sides have seen a lead of this size twice.
const DECISIVE: i16 = 900;
/// The greatest lead with which an opening is played out.
const OPENING_LEAD: i16 = 300;
/// How many moves from each quiet position a teacher scores. Each costs it a third of what a
/// position does.
const BRANCHES: usize = 3;
/// In a teacher's games this many moves in a hundred are random, as most moves in a search are
/// aimless. With a lead of [`CARELESS_LEAD`] more are, so that games stay close and reach endings.
const RANDOM_PERCENT: [u32; 2] = [12, 70];
const CARELESS_LEAD: i16 = 150;
/// See [`Trainable::CARELESS_PERCENT`].
const CARELESS_NOISE: i32 = 250;

/// Our own search. It finishes the depth in which it reaches its nodes: half a depth is wasted.
pub(super) struct Player {
    searcher: Box<dyn Searcher>,
    nodes: u64,
}

impl Player {
    pub(super) fn new<T: Trainable>(network: Option<Arc<Network>>, nodes: u64) -> Self {
        Self { searcher: T::searcher(network), nodes }
    }

    /// A move that looks good at a glance, and may not be.
    fn guess(&mut self, game: &dyn Game, seed: u64) -> Option<Line> {
        let weakening = Weakening { noise: CARELESS_NOISE, blindness: 0.0, seed };
        let limits = Limits { depth: Some(1), nodes: Some(100), weakening, ..Limits::default() };
        self.searcher.best_line(game, &limits, &AtomicBool::new(false))
    }

    fn choose(&mut self, game: &dyn Game) -> Option<Line> {
        let limits = Limits { nodes: Some(self.nodes.saturating_mul(8)), ..Limits::default() };
        let stop = AtomicBool::new(false);
        let mut watch = |report: &Report| stop.store(report.nodes >= self.nodes, Relaxed);
        self.searcher.search(game, &limits, &stop, &mut watch).lines.into_iter().next()
    }
}

/// The score for the first side.
fn points(score: Score, turn: Side) -> i16 {
    let points = score.points().clamp((-MATE_POINTS).into(), MATE_POINTS.into()) as i16;
    if turn == Side::First { points } else { -points }
}

/// A game that is being played.
struct Play {
    setup: Setup,
    game: Box<dyn Game>,
    plies: Vec<Ply>,
    /// The plies in a row with a decisive lead; negative for the second side's.
    streak: i16,
}

impl Play {
    /// An opening that `judge` finds close. The same seed gives the same one.
    fn open<T: Trainable>(subject: &mut T, judge: &mut Player, random: &mut fastrand::Rng) -> Self {
        loop {
            let (setup, moves) = subject.opening(random);
            let game = setup.validate().expect("an opening's set-up is valid");
            let mut play = Self { setup, game, plies: Vec::new(), streak: 0 };
            moves.into_iter().for_each(|mv| play.advance::<T>(mv, None));
            judge.searcher.forget();
            let line = judge.choose(&*play.game);
            if line.is_some_and(|line| points(line.score, Side::First).abs() <= OPENING_LEAD) {
                return play;
            }
        }
    }

    fn advance<T: Trainable>(&mut self, mv: Move, score: Option<i16>) {
        let action = T::pack(&*self.game, mv);
        self.plies.push(score.map_or(Ply::Unscored(action), |score| Ply::Best(action, score)));
        self.game.play_unchecked(mv);
    }

    fn note(&mut self, score: i16) {
        let verdict = (score / DECISIVE).signum();
        let length = if score.abs() == MATE_POINTS { 2 } else { 1 };
        self.streak =
            verdict * length + if verdict == self.streak.signum() { self.streak } else { 0 };
    }

    /// The winner, if any, once the game is over.
    fn result<T: Trainable>(&self) -> Option<Option<Side>> {
        let game = &*self.game;
        if let Some(outcome) = game.outcome() {
            Some(outcome.winner)
        } else if self.streak.abs() >= 4 {
            Some(Some(if self.streak > 0 { Side::First } else { Side::Second }))
        } else {
            let is_long = game.history().len() >= T::MAX_PLIES;
            (is_long || T::is_idle(game) || game.claim().is_some()).then_some(None)
        }
    }
}

/// Plays the games of one subject, each of which its seed decides.
pub(super) struct Games<T> {
    pub(super) subject: T,
    /// Judges the openings, whoever plays them.
    judge: Player,
}

impl<T: Trainable> Games<T> {
    pub(super) fn new(subject: T) -> Self {
        Self { subject, judge: Player::new::<T>(None, 100) }
    }

    /// Self-play for one player. Of two, the first has the first side.
    pub(super) fn play(&mut self, players: &mut [&mut Player], seed: u64) -> PackedGame {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut play = Play::open(&mut self.subject, &mut self.judge, &mut random);
        players.iter_mut().for_each(|player| player.searcher.forget());
        let winner = loop {
            if let Some(winner) = play.result::<T>() {
                break winner;
            }
            let turn = play.game.turn();
            let is_careless = players.len() == 1 && random.u32(..100) < T::CARELESS_PERCENT;
            let player = &mut players[turn as usize % players.len()];
            if is_careless && let Some(line) = player.guess(&*play.game, random.u64(..)) {
                play.advance::<T>(line.moves[0], None);
                continue;
            }
            let Some(line) = player.choose(&*play.game) else { break None };
            let score = points(line.score, turn);
            play.note(score);
            play.advance::<T>(line.moves[0], Some(score));
        };
        PackedGame::new(&play.setup, Source::SelfPlay(winner), &play.plies)
    }

    /// A game that only leads to positions. The teacher scores a few moves from each quiet one.
    pub(super) fn play_for(
        &mut self,
        teacher: &mut Teacher,
        player: &mut Player,
        seed: u64,
    ) -> Result<PackedGame, TrainingError> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut play = Play::open(&mut self.subject, &mut self.judge, &mut random);
        player.searcher.forget();
        let (mut questions, mut places, mut score) = (Vec::new(), Vec::new(), 0);
        while play.result::<T>().is_none() {
            let (game, turn) = (&*play.game, play.game.turn());
            let quiet = T::quiet_moves(game, BRANCHES, &mut random);
            if !quiet.is_empty() {
                questions.push(Question::new(game, &quiet));
                let actions: Vec<u16> = quiet.iter().map(|&mv| T::pack(game, mv)).collect();
                places.push((play.plies.len(), turn, actions));
            }
            let leads = score * if turn == Side::First { 1 } else { -1 } >= CARELESS_LEAD;
            let is_random = random.u32(..100) < RANDOM_PERCENT[usize::from(leads)];
            if is_random && let Some(&mv) = quiet.first() {
                play.advance::<T>(mv, None);
                continue;
            }
            let Some(line) = player.choose(game) else { break };
            score = points(line.score, turn);
            play.note(score);
            play.advance::<T>(line.moves[0], None);
        }
        let answers = teacher.ask(&questions, BRANCHES)?;
        for ((place, turn, actions), scores) in places.into_iter().zip(answers).rev() {
            let scored = actions.into_iter().zip(scores);
            let branches = scored
                .filter_map(|(action, score)| Some(Ply::Branch(action, points(score?, turn))));
            play.plies.splice(place..place, branches);
        }
        Ok(PackedGame::new(&play.setup, Source::Teacher, &play.plies))
    }
}
