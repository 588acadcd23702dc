//! What the trainer needs of gomoku.

use std::sync::{Arc, LazyLock};

use super::cells::NOWHERE;
use super::crossing::{COMBINATIONS, combinations, multisets, rank};
use super::evaluator::shortlist_bar;
use super::features::{self, CENSUS, Features, LAYOUT, crossing_input};
use super::position::{FULL_VIEW, Position, cell_of_move};
use super::pruning::Pruning;
use super::shape::{SHAPES, Shape};
use super::terms::PAIRS;
use super::weights::PER_NAT;
use super::{GomokuSearcher, NETWORK};
use crate::engine::Searcher;
use crate::engine::network::{Layout, Network};
use crate::engine::training::{Examples, Goal, PackedGame, Ply, SMALLEST, Trainable};
use crate::rules::gomoku::board::Cell;
use crate::rules::gomoku::{SIZES, USUAL_SIZE};
use crate::rules::{Game, GameKind, Move, Point, Setup, Side, Variant};

/// Renju comes most often, because each of its sides has a game of its own.
const RULES: [Variant; 8] = {
    use Variant::*;
    [Freestyle, Freestyle, Standard, Standard, Renju, Renju, Renju, Caro]
};
/// One game in this many is on a board of any size.
const ODD_SIZES: u8 = 5;
/// With a worse score than this, one move is as good as another.
const LOST_POINTS: i16 = -900;

/// The single shapes, pairs and triples that a combination can have.
const PARTS: usize = SHAPES + PAIRS + multisets(SHAPES, 3);

static SHAPES_OF: LazyLock<Vec<[Shape; 4]>> = LazyLock::new(|| combinations().collect());

fn add_inputs(inputs: &[u16], examples: &mut Examples) {
    inputs.iter().for_each(|&input| examples.input(input.into(), 1));
}

pub(in crate::engine) struct Stones;

impl Stones {
    fn start(game: &PackedGame) -> Option<Position> {
        let game = game.setup(GameKind::Gomoku)?.validate().ok()?;
        Some(Position::new(game.downcast()?, FULL_VIEW))
    }

    fn add_position(
        features: &mut Features,
        position: &Position,
        target: f32,
        examples: &mut Examples,
    ) {
        let mover = position.turn();
        let mut inputs = Vec::with_capacity(512);
        for cell in position.empty() {
            for side in [mover, !mover] {
                let crossing = position.crossing(cell, side);
                if !SHAPES_OF[crossing.combination()][3].is_bare() {
                    inputs.push(crossing_input(side == mover, crossing) as u16);
                }
            }
        }
        inputs.sort_unstable();
        for same in inputs.chunk_by(u16::eq) {
            examples.input(same[0].into(), same.len() as i16);
        }
        add_inputs(features.of_position(position), examples);
        examples.end_pass(features::value_output(position), position.worth());
        let target = if mover == Side::First { target } else { 1.0 - target };
        examples.end_example(Goal::Value { target, shares: [1.0; 2] });
    }

    fn add_choice(
        features: &mut Features,
        position: &mut Position,
        chosen: Cell,
        examples: &mut Examples,
    ) {
        let blocks = position.blocks_of_three(!position.turn());
        let mut promises = position.promises(position.candidates(blocks), blocks.is_some());
        let bar = shortlist_bar(&promises);
        promises.retain(|&mut (cell, promise)| promise >= bar && !position.is_forbidden(cell));
        let best = promises.iter().position(|&(cell, _)| cell == chosen);
        let Some(best) = best.filter(|_| promises.len() > 1) else { return };
        let shared = features.of_every_move(position).to_vec();
        for (cell, promise) in promises {
            add_inputs(&shared, examples);
            add_inputs(features.of_move(position, cell, blocks.is_some()), examples);
            examples.end_pass(features::move_output(position), promise);
        }
        examples.end_example(Goal::Choice { best: best as u16, unit: PER_NAT as f32 });
    }
}

impl Trainable for Stones {
    const LAYOUT: Layout = LAYOUT;
    const NETWORK: &str = NETWORK;
    const FACTORS: usize = 4 * PARTS;
    /// Later play is mostly the filling of a dead board.
    const MAX_PLIES: usize = 90;
    const CARELESS_PERCENT: u32 = 15;

    /// A combination's single shapes, pairs and triples.
    fn factors(input: usize) -> Vec<usize> {
        if input >= CENSUS {
            return Vec::new();
        }
        let shapes = SHAPES_OF[input / 2 % COMBINATIONS];
        let counts_bare_lines = input >= features::MOVE_CROSSING;
        let purpose = 2 * usize::from(counts_bare_lines) + input % 2;
        (1..15_usize)
            .map(|chosen| {
                (0..4).filter(move |line| chosen >> line & 1 == 1).map(|line| shapes[line])
            })
            .map(Vec::from_iter)
            .filter(|part| counts_bare_lines || !part[part.len() - 1].is_bare())
            .map(|part| [0, SHAPES, SHAPES + PAIRS][part.len() - 1] + rank(&part))
            .map(|part| purpose * PARTS + part)
            .collect()
    }

    fn searcher(network: Option<Arc<Network>>) -> Box<dyn Searcher> {
        Box::new(GomokuSearcher::new(SMALLEST, network, &Pruning::BOLD))
    }

    /// A few stones round a random point, so that play near the edge is learned too.
    fn opening(&mut self, random: &mut fastrand::Rng) -> (Setup, Vec<Move>) {
        let size = if random.u8(..ODD_SIZES) == 0 { random.u8(SIZES) } else { USUAL_SIZE };
        let setup = Setup { size: Some(size), ..Setup::usual(RULES[random.usize(..RULES.len())]) };
        let mut game = setup.validate().expect("every rule has every size");
        let spread = random.u8(2..=4);
        let corner = [(); 2].map(|()| random.u8(..size - 2 * spread));
        for _ in 0..random.u8(2..=7) {
            let [file, rank] = corner.map(|least| least + random.u8(..=2 * spread));
            if let Ok(choice) = game.examine(Move::Place(Point::new(file, rank))) {
                game.play_unchecked(choice.mv);
            }
        }
        (setup, game.history().into())
    }

    fn pack(_game: &dyn Game, mv: Move) -> u16 {
        cell_of_move(mv) as u16
    }

    fn is_legal(&self, game: &PackedGame) -> bool {
        let Some(position) = Self::start(game) else { return false };
        let mut empty = position.empty();
        game.plies().all(|ply| {
            let cell = Cell::from(ply.action());
            let is_free = empty.contains(cell);
            if is_free {
                empty.toggle(cell);
            }
            (is_free || cell == NOWHERE) && !matches!(ply, Ply::Branch(..))
        })
    }

    fn add_examples(&self, game: &PackedGame, targets: &[f32], examples: &mut Examples) {
        let Some(mut position) = Self::start(game) else { return };
        let mut features = Features::new();
        for (ply, &target) in game.plies().zip(targets) {
            let cell = Cell::from(ply.action());
            if let Ply::Best(_, score) = ply
                && !position.faces_four()
                && position.winning_move().is_none()
            {
                Self::add_position(&mut features, &position, target, examples);
                if score * if position.turn() == Side::First { 1 } else { -1 } > LOST_POINTS {
                    Self::add_choice(&mut features, &mut position, cell, examples);
                }
            }
            position.play(cell);
        }
    }
}
