//! A chess or xiangqi board on which to ask what would be attacked if a piece were elsewhere.
//! The move generators answer only for the mover in a legal position.

use crate::coach::finding::Placed;
use crate::rules::{Game, Geometry, Piece, Point, Role, Side};

pub(in crate::coach) const PAWN: i32 = 100;
const ROYAL: i32 = 10_000;
const MOST_FILES: usize = 9;
const MOST_RANKS: usize = 10;

/// The values that learners are taught.
pub(crate) const fn worth(role: Role) -> i32 {
    match role {
        Role::King | Role::General => ROYAL,
        Role::Queen | Role::Chariot => 900,
        Role::Rook => 500,
        Role::Cannon | Role::Horse => 450,
        Role::Bishop | Role::Knight => 300,
        Role::Elephant | Role::Advisor => 200,
        Role::Pawn | Role::Soldier | Role::Stone => PAWN,
    }
}

impl Placed {
    pub(in crate::coach) const fn worth(self) -> i32 {
        worth(self.piece.role)
    }

    pub(in crate::coach) const fn is_royal(self) -> bool {
        self.worth() == ROYAL
    }

    pub(in crate::coach) const fn is_pawn(self) -> bool {
        self.worth() == PAWN
    }
}

#[derive(Clone, Copy)]
pub(in crate::coach) struct Grid {
    pub(super) geometry: Geometry,
    cells: [[Option<Piece>; MOST_FILES]; MOST_RANKS],
}

impl Grid {
    pub(in crate::coach) fn of(game: &dyn Game) -> Self {
        let empty = Self { geometry: game.geometry(), cells: [[None; MOST_FILES]; MOST_RANKS] };
        game.pieces().fold(empty, |grid, (point, piece)| grid.with(point, Some(piece)))
    }

    pub(in crate::coach) fn at(&self, point: Point) -> Option<Placed> {
        let piece = self.cells[usize::from(point.rank)][usize::from(point.file)]?;
        Some(Placed { piece, point })
    }

    fn with(mut self, point: Point, piece: Option<Piece>) -> Self {
        self.cells[usize::from(point.rank)][usize::from(point.file)] = piece;
        self
    }

    pub(super) fn without(&self, point: Point) -> Self {
        self.with(point, None)
    }

    pub(super) fn moved(&self, from: Point, to: Point) -> Self {
        self.without(from).with(to, self.at(from).map(|placed| placed.piece))
    }

    pub(in crate::coach) fn army(&self, side: Side) -> impl Iterator<Item = Placed> {
        (self.geometry.points())
            .filter_map(|point| self.at(point))
            .filter(move |placed| placed.piece.side == side)
    }

    pub(super) fn king(&self, side: Side) -> Option<Placed> {
        self.army(side).find(|placed| placed.is_royal())
    }

    /// How far a point is from the side's own edge.
    pub(super) const fn height(&self, side: Side, point: Point) -> u8 {
        match side {
            Side::First => point.rank,
            Side::Second => self.geometry.ranks - 1 - point.rank,
        }
    }

    pub(super) fn blockers(&self, from: Point, to: Point) -> impl Iterator<Item = Placed> {
        from.between(to).filter_map(|point| self.at(point))
    }

    /// Whether the piece on `from` could take an enemy on `to`, if its own king did not matter.
    pub(in crate::coach) fn attacks(&self, from: Point, to: Point) -> bool {
        let Some(Placed { piece: Piece { side, role }, .. }) = self.at(from) else { return false };
        let (files, ranks) = from.offset_to(to);
        let (across, along) = (files.abs(), ranks.abs());
        let forward = if side == Side::First { ranks } else { -ranks };
        let (straight, diagonal) = ((across == 0) != (along == 0), across == along && across > 0);
        let blockers = || self.blockers(from, to).count();
        let in_palace = (3..=5).contains(&to.file) && self.height(side, to) <= 2;
        match role {
            Role::King => across.max(along) == 1,
            Role::Queen => (straight || diagonal) && blockers() == 0,
            Role::Rook | Role::Chariot => straight && blockers() == 0,
            Role::Bishop => diagonal && blockers() == 0,
            Role::Knight => across * along == 2,
            Role::Pawn => across == 1 && forward == 1,
            Role::General => {
                let faces = across == 0 && self.at(to).is_some_and(Placed::is_royal);
                across + along == 1 && in_palace || faces && straight && blockers() == 0
            }
            Role::Cannon => straight && blockers() == 1,
            Role::Horse => {
                let half = |start: u8, offset: i32| (i32::from(start) + offset / 2) as u8;
                across * along == 2
                    && self.at(Point::new(half(from.file, files), half(from.rank, ranks))).is_none()
            }
            Role::Elephant => {
                diagonal && across == 2 && self.height(side, to) <= 4 && blockers() == 0
            }
            Role::Advisor => diagonal && across == 1 && in_palace,
            Role::Soldier => {
                across + along == 1 && (forward == 1 || along == 0 && self.height(side, from) > 4)
            }
            Role::Stone => false,
        }
    }

    /// Where a piece other than a pawn could go, if its own king did not matter.
    pub(super) fn reach(&self, mover: Placed) -> impl Iterator<Item = Point> {
        // A cannon goes to an empty point as a chariot does.
        let role = if mover.piece.role == Role::Cannon { Role::Chariot } else { mover.piece.role };
        let sliding = self.with(mover.point, Some(Piece { role, ..mover.piece }));
        self.geometry.points().filter(move |&to| match self.at(to) {
            None => sliding.attacks(mover.point, to),
            Some(other) => other.piece.side != mover.piece.side && self.attacks(mover.point, to),
        })
    }

    pub(in crate::coach) fn attackers(&self, to: Point, by: Side) -> impl Iterator<Item = Placed> {
        self.army(by).filter(move |placed| self.attacks(placed.point, to))
    }

    pub(super) fn in_check(&self, side: Side) -> bool {
        self.king(side).is_some_and(|king| self.attackers(king.point, !side).next().is_some())
    }

    /// Whether the capture is legal, were it that side's turn.
    pub(in crate::coach) fn may_take(&self, taker: Placed, to: Point) -> bool {
        self.attacks(taker.point, to) && !self.moved(taker.point, to).in_check(taker.piece.side)
    }

    /// What `taker` wins by taking on `to`, when both sides go on taking there while it pays.
    pub(super) fn profit(&self, taker: Placed, to: Point) -> i32 {
        let taken = self.at(to).map_or(0, Placed::worth);
        taken - self.moved(taker.point, to).at_stake(to)
    }

    /// What the enemy wins by taking the piece on a point; 0 if it is safe.
    pub(super) fn at_stake(&self, point: Point) -> i32 {
        let Some(victim) = self.at(point) else { return 0 };
        (self.army(!victim.piece.side))
            .filter(|&taker| self.may_take(taker, point))
            .min_by_key(|taker| taker.worth())
            .map_or(0, |taker| self.profit(taker, point).max(0))
    }

    /// Whether `attacker` checks `target`, or could take it with profit.
    pub(super) fn threatens(&self, attacker: Placed, target: Placed) -> bool {
        if target.is_royal() {
            return self.attacks(attacker.point, target.point);
        }
        self.may_take(attacker, target.point) && self.profit(attacker, target.point) >= PAWN
    }

    /// The enemies that a piece threatens, the most valuable first.
    pub(super) fn targets(&self, attacker: Placed) -> Vec<Placed> {
        let mut targets: Vec<Placed> = (self.army(!attacker.piece.side))
            .filter(|&target| self.threatens(attacker, target))
            .collect();
        targets.sort_by_key(|target| -target.worth());
        targets
    }

    /// The enemy that pins a piece, and the dearer piece that a move of it would expose.
    pub(super) fn pin_on(&self, pinned: Placed) -> Option<(Placed, Placed)> {
        let (side, bare) = (pinned.piece.side, self.without(pinned.point));
        let exposed = (self.army(side).filter(|shielded| shielded.worth() > pinned.worth()))
            .flat_map(|shielded| self.army(!side).map(move |pinner| (pinner, shielded)));
        exposed
            .filter(|&(pinner, shielded)| {
                !self.attacks(pinner.point, shielded.point)
                    && bare.threatens(pinner, shielded)
                    && self.reach(pinned).any(|to| {
                        to != pinner.point
                            && self.moved(pinned.point, to).attacks(pinner.point, shielded.point)
                    })
            })
            .max_by_key(|(_, shielded)| shielded.worth())
    }
}
