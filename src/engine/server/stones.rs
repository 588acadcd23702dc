//! A position as the Gomocup protocol gives it: stones by owner, not by colour.

use crate::engine::error::excerpt;
use crate::engine::wire::{GOMOCUP_PASS, read_xy};
use crate::rules::gomoku::geometry;
use crate::rules::{BySide, Game, Move, Point, Setup, Side, Start, Strictness, Variant};

#[derive(Clone, Copy)]
struct Stone {
    /// `None` for a pass, which keeps the count that tells the colours.
    point: Option<Point>,
    is_ours: bool,
}

/// The stones on a board, in the order in which they were told.
#[derive(Clone)]
pub(super) struct Stones {
    size: u8,
    list: Vec<Stone>,
}

impl Stones {
    pub(super) fn none(size: u8) -> Self {
        Self { size, list: Vec::new() }
    }

    /// Adds the stone or the pass that `text` names.
    pub(super) fn add(&mut self, text: &str, is_ours: bool) -> Result<(), String> {
        let point = read_xy(self.size, text).filter(|&point| self.points().all(|at| at != point));
        // Every pass but one follows a stone, which also bounds the list.
        let may_pass = self.list.last().is_none_or(|last| last.point.is_some());
        if point.is_none() && !(text == GOMOCUP_PASS && may_pass) {
            return Err(format!("{:?} is not an empty point", excerpt(text)));
        }
        self.list.push(Stone { point, is_ours });
        Ok(())
    }

    pub(super) fn add_ours(&mut self, point: Point) {
        self.list.push(Stone { point: Some(point), is_ours: true });
    }

    pub(super) fn remove(&mut self, text: &str) -> Result<(), String> {
        let point = read_xy(self.size, text);
        let index = (self.list.iter().rposition(|stone| stone.point == point))
            .filter(|_| point.is_some() || text == GOMOCUP_PASS);
        self.list.remove(index.ok_or_else(|| format!("there is no stone on {:?}", excerpt(text)))?);
        Ok(())
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.list.iter().filter_map(|stone| stone.point)
    }

    pub(super) fn ends_with_ours(&self) -> bool {
        self.list.last().is_some_and(|stone| stone.is_ours)
    }

    /// Black has as many stones as White on its own turn. When the counts fit neither colour, the
    /// first stone is Black's.
    fn our_side(&self) -> Side {
        let ours = self.list.iter().filter(|stone| stone.is_ours).count();
        let is_black = match self.list.len().checked_sub(2 * ours) {
            Some(lead @ (0 | 1)) => lead == 0,
            _ => self.list.first().is_none_or(|stone| stone.is_ours),
        };
        if is_black { Side::First } else { Side::Second }
    }

    /// The position with `mover` to move.
    pub(super) fn set_up(&self, variant: Variant, mover: Side) -> Result<Box<dyn Game>, String> {
        self.set_up_first(self.list.len(), variant, mover)
    }

    fn set_up_first(
        &self,
        count: usize,
        variant: Variant,
        mover: Side,
    ) -> Result<Box<dyn Game>, String> {
        let (us, geometry) = (self.our_side(), geometry(self.size));
        let stones = BySide::from_fn(|side| {
            let own = self.list[..count].iter().filter(|stone| stone.is_ours == (side == us));
            own.filter_map(|stone| Some(geometry.name(stone.point?) + " ")).collect()
        });
        let start = Start::Stones { stones, turn: Some(mover) };
        let setup = Setup { variant, size: Some(self.size), start };
        setup.validate().map_err(|error| error.to_string())
    }

    /// The position with us to move. The last two stones are its history, if they can be, since
    /// weak levels watch those.
    pub(super) fn our_turn(&self, variant: Variant) -> Result<Box<dyn Game>, String> {
        let us = self.our_side();
        let replay = || {
            let (earlier, latest) = self.list.split_last_chunk::<2>()?;
            let alternates = latest[0].is_ours && !latest[1].is_ours;
            let mut game =
                self.set_up_first(earlier.len(), variant, us).ok().filter(|_| alternates)?;
            for stone in latest {
                game.play(Move::Place(stone.point?), Strictness::FoulsAreRefused).ok()?;
            }
            Some(game)
        };
        replay().map_or_else(|| self.set_up(variant, us), Ok)
    }
}
