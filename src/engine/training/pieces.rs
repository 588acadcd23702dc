//! What the trainer needs of the games that the alpha-beta search plays.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Examples, Goal, PackedGame, Ply, SMALLEST, Trainable};
use crate::engine::alphabeta::{Action, AlphaBeta, FULL_SCALE, Position, Pruning};
use crate::engine::network::{Layout, Network, View, for_each_bit, output_of};
use crate::engine::{Limits, Searcher, Weakening, usual_game};
use crate::rules::{Game, Move, Setup, Side, Variant};

/// A game is drawn after this many plies without a capture or, in chess, a pawn move.
const IDLE_PLIES: u32 = 30;

pub(in crate::engine) struct Pieces<P: Position> {
    start: P::Game,
    opener: AlphaBeta<P>,
}

fn position_of<P: Position>(game: &dyn Game) -> P {
    P::of(game.downcast().expect("the game is of the position's kind"))
}

fn actions(position: &impl Position, noisy: bool) -> Vec<Action> {
    let mut actions = Vec::with_capacity(64);
    position.generate(noisy, |action, _| actions.push(action));
    actions
}

/// Whether the mover is not in check, and has no capture that wins more than an even trade.
fn is_quiet(position: &impl Position) -> bool {
    let mut is_quiet = !position.in_check();
    position.generate(true, |action, _| is_quiet = is_quiet && !position.wins_at_least(action, 50));
    is_quiet
}

impl<P: Position> Pieces<P> {
    pub(in crate::engine) fn new(variant: Variant) -> Self {
        Self {
            start: usual_game(variant).downcast().cloned().expect("the variant is the game's"),
            opener: AlphaBeta::new(SMALLEST, None, &Pruning::CAREFUL),
        }
    }

    /// A side that has no reason to mirror the board does so if `mirror`.
    pub(super) fn add_position(position: &P, target: f32, mirror: bool, examples: &mut Examples) {
        let (us, features) = (position.turn(), position.features());
        let (lead, stage) = P::weights().lead(position);
        for side in [us, !us] {
            let view = View { side, mirrored: position.mirrored(side).unwrap_or(mirror) };
            for (index, &word) in features.as_ref().iter().enumerate() {
                for_each_bit(index, word, |feature| examples.input(P::input(view, feature), 1));
            }
            examples
                .end_pass(output_of(stage.bucket(), side == us), if side == us { lead } else { 0 });
        }
        examples.end_example(Goal::Value {
            target: if us == Side::First { target } else { 1.0 - target },
            shares: [us, !us].map(|side| stage.scale[side] as f32 / FULL_SCALE as f32),
        });
    }
}

impl<P: Position> Trainable for Pieces<P> {
    const LAYOUT: Layout = P::LAYOUT;
    const NETWORK: &str = P::NETWORK;
    const FACTORS: usize = P::INPUTS / P::SQUARES + P::INPUTS / P::FILES;
    const MAX_PLIES: usize = 400;

    /// The piece anywhere, and on its rank.
    fn factors(input: usize) -> Vec<usize> {
        vec![input / P::SQUARES, P::INPUTS / P::SQUARES + input / P::FILES]
    }

    fn searcher(network: Option<Arc<Network>>) -> Box<dyn Searcher> {
        Box::new(AlphaBeta::<P>::new(SMALLEST, network, P::BOLD))
    }

    fn opening(&mut self, random: &mut fastrand::Rng) -> (Setup, Vec<Move>) {
        let (opener, never) = (&mut self.opener as &mut dyn Searcher, AtomicBool::new(false));
        opener.forget();
        let mut game = self.start.clone();
        for _ in 0..random.usize(4..=12) {
            let weakening = Weakening { noise: 70, blindness: 0.2, seed: random.u64(..) };
            let limits = Limits { depth: Some(1), weakening, ..Limits::default() };
            if let Some(line) = opener.best_line(&game, &limits, &never) {
                game.play_unchecked(line.moves[0]);
            }
        }
        (Setup::usual(game.variant()), game.history().into())
    }

    fn pack(game: &dyn Game, mv: Move) -> u16 {
        let position = position_of::<P>(game);
        let target = mv.target().map(|to| usize::from(to.rank) * P::FILES + usize::from(to.file));
        let mut legal = [actions(&position, false), actions(&position, true)].concat();
        // Only castling ends elsewhere than its move says.
        legal.sort_by_key(|action| Some(action.to()) != target);
        let is_it =
            |&action: &Action| game.downcast().map(|game| P::move_of(game, action)) == Some(mv);
        legal.into_iter().find(is_it).expect("the move is legal").0
    }

    fn is_idle(game: &dyn Game) -> bool {
        position_of::<P>(game).quiet_plies() >= IDLE_PLIES
    }

    fn quiet_moves(game: &dyn Game, count: usize, random: &mut fastrand::Rng) -> Vec<Move> {
        let position = position_of::<P>(game);
        let Some(game) = game.downcast().filter(|_| is_quiet(&position)) else { return Vec::new() };
        let mut actions = actions(&position, false);
        random.shuffle(&mut actions);
        actions.retain(|&action| position.wins_at_least(action, 0));
        let quiet = actions.into_iter().filter(|&action| is_quiet(&position.after(action)));
        quiet.take(count).map(|action| P::move_of(game, action)).collect()
    }

    fn is_legal(&self, game: &PackedGame) -> bool {
        let play = |position: P, ply: Ply| {
            let action = Some(Action(ply.action())).filter(|action| {
                action.from().max(action.to()) < P::SQUARES && position.is_legal(*action)
            })?;
            Some(if matches!(ply, Ply::Branch(..)) { position } else { position.after(action) })
        };
        game.setup(self.start.variant().game()) == Some(Setup::usual(self.start.variant()))
            && game.plies().try_fold(P::of(&self.start), play).is_some()
    }

    fn add_examples(&self, game: &PackedGame, targets: &[f32], examples: &mut Examples) {
        let mut position = P::of(&self.start);
        for (index, (ply, &target)) in game.plies().zip(targets).enumerate() {
            let (action, mirror) =
                (Action(ply.action()), (index ^ target.to_bits() as usize) % 2 == 1);
            let next = position.after(action);
            match ply {
                Ply::Branch(..) => {
                    Self::add_position(&next, target, mirror, examples);
                    continue;
                }
                Ply::Best(..)
                    if position.gain(action) == 0 && !next.in_check() && is_quiet(&position) =>
                {
                    Self::add_position(&position, target, mirror, examples);
                }
                _ => {}
            }
            position = next;
        }
    }
}
