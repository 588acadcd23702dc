//! Tournament openings: who acts next, what is asked of them, and what they may do.
//!
//! A player is named by the colour that they hold at that moment, which need not be the colour
//! of the next stone. No opening is long enough for a five or a foul.

mod decision;
mod rule;
mod symmetry;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::decision::{Act, Decision};
use self::rule::Stage;
pub(crate) use self::rule::{Area, OpeningRule, Unsuitable};
pub(crate) use self::symmetry::Symmetries;
use super::{USUAL_SIZE, geometry};
use crate::rules::{Cause, Geometry, Move, Point, Refusal, Setup, Side};

/// Four stones have at most this many symmetries, since no quarter turn keeps a pair of points.
const MOST_SYMMETRIES: u16 = 4;
pub(crate) const TARAGUCHI_FIFTHS: u8 = 10;

/// What is asked of the player who acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Place the next stone.
    Place(Area),
    /// Stay or swap, or take the rule's third way if it has one here.
    Choose { third: Option<Decision> },
    /// Declare from 1 to `most` fifth moves.
    Declare { most: u8 },
    /// Offer this many fifth moves in all, then say `Done`.
    Offer { count: u8 },
    /// Play one of the offered moves.
    Pick,
}

/// An opening in progress, or over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    rule: OpeningRule,
    geometry: Geometry,
    /// What is still to do.
    stages: &'static [Stage],
    stones: Vec<Point>,
    fifths: Option<u8>,
    offers: Vec<Point>,
    exchanged: bool,
}

impl Opening {
    /// For a set-up that is valid.
    pub(crate) fn new(rule: OpeningRule, setup: &Setup) -> Result<Self, Unsuitable> {
        rule.check(setup)?;
        Ok(Self {
            rule,
            geometry: geometry(setup.size.unwrap_or(USUAL_SIZE)),
            stages: rule.stages(),
            stones: Vec::new(),
            fifths: rule.fifths(),
            offers: Vec::new(),
            exchanged: false,
        })
    }

    pub(crate) fn rule(&self) -> OpeningRule {
        self.rule
    }

    /// The stones placed under the rule, in order.
    pub(crate) fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// How many fifth moves are to be offered, once that is known.
    pub(crate) fn fifths(&self) -> Option<u8> {
        self.fifths
    }

    /// The fifth moves on offer now.
    pub(crate) fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// Whether the player who began now holds White.
    pub(crate) fn exchanged(&self) -> bool {
        self.exchanged
    }

    /// The colour now held by whoever began with `side`, and so also the other way round.
    pub(crate) fn swapped(&self, side: Side) -> Side {
        if self.exchanged { !side } else { side }
    }

    /// Whether someone may still choose to swap.
    pub(crate) fn swap_is_ahead(&self) -> bool {
        self.stages
            .iter()
            .any(|stage| matches!(stage, Stage::Swap(_) | Stage::SwapOrTwoMore | Stage::SwapOrTen))
    }

    /// Who acts. `None` once the opening is over.
    pub(crate) fn actor(&self) -> Option<Side> {
        Some(match *self.stages.first()? {
            Stage::Stone(side, _) | Stage::Swap(side) | Stage::Declare(side, _) => side,
            Stage::SwapOrTen | Stage::Offer => Side::First,
            Stage::SwapOrTwoMore | Stage::Pick => Side::Second,
        })
    }

    /// `None` once the opening is over.
    pub(crate) fn task(&self) -> Option<Task> {
        Some(match *self.stages.first()? {
            Stage::Stone(_, area) => Task::Place(area),
            Stage::Swap(_) => Task::Choose { third: None },
            Stage::SwapOrTwoMore => Task::Choose { third: Some(Decision::TwoMore) },
            Stage::SwapOrTen => Task::Choose { third: Some(Decision::Ten) },
            Stage::Declare(_, most) => Task::Declare { most: most.unwrap_or(self.most_fifths()) },
            Stage::Offer => Task::Offer { count: self.fifths? },
            Stage::Pick => Task::Pick,
        })
    }

    /// So many different fifth moves exist wherever the four stones stand.
    fn most_fifths(&self) -> u8 {
        ((u16::from(self.geometry.files).pow(2) - 4) / MOST_SYMMETRIES) as u8
    }

    /// The bottom left and top right points of the central square with `lines` a side.
    pub(crate) fn corners(&self, lines: u8) -> [Point; 2] {
        let centre = self.geometry.files / 2;
        [centre - lines / 2, centre + lines / 2].map(|line| Point::new(line, line))
    }

    /// What pointing at `point` means now.
    pub(crate) fn act_at(&self, point: Point) -> Act {
        match self.task() {
            Some(Task::Offer { .. }) if self.offers.contains(&point) => {
                Act::Decide(Decision::Withdraw(point))
            }
            Some(Task::Offer { .. }) => Act::Decide(Decision::Offer(point)),
            _ => Act::place(point),
        }
    }

    /// Everything that the player may do, short of withdrawing an offer.
    pub(crate) fn acts(&self) -> Vec<Act> {
        let decisions: Vec<Decision> = match self.task() {
            None => return Vec::new(),
            Some(Task::Choose { third }) => {
                [Decision::Stay, Decision::Swap].into_iter().chain(third).collect()
            }
            Some(Task::Declare { most }) => (1..=most).map(Decision::Declare).collect(),
            Some(_) => {
                self.geometry.points().map(Decision::Offer).chain([Decision::Done]).collect()
            }
        };
        (self.geometry.points().map(Act::place))
            .chain(decisions.into_iter().map(Act::Decide))
            .filter(|&act| self.judge(act).is_ok())
            .collect()
    }

    /// Whether the player who acts may do this. After the opening, moves are the game's to judge.
    pub(crate) fn judge(&self, act: Act) -> Result<(), Refusal> {
        match (self.task(), act) {
            (None, Act::Move(_)) => Ok(()),
            (Some(task), Act::Move(mv)) => self.judge_move(task, mv),
            (Some(task), Act::Decide(decision)) => self.judge_decision(task, decision),
            (None, Act::Decide(_)) => Err(Cause::NotAsked.into()),
        }
    }

    fn judge_move(&self, task: Task, mv: Move) -> Result<(), Refusal> {
        let point = match mv {
            Move::Place(point) => point,
            Move::Pass => return Err(Cause::PassInOpening.into()),
            Move::Step { .. } => return Err(Cause::WrongKindOfMove.into()),
        };
        match task {
            Task::Place(area) => self.judge_point(point, area),
            Task::Pick if self.offers.contains(&point) => Ok(()),
            Task::Pick => Err(Cause::NotOffered.at(self.offers.iter().copied())),
            Task::Choose { .. } => Err(Cause::ColourDue.into()),
            Task::Declare { .. } => Err(Cause::NumberDue.into()),
            Task::Offer { .. } => Err(Cause::OffersDue.into()),
        }
    }

    fn judge_point(&self, point: Point, area: Area) -> Result<(), Refusal> {
        if !self.geometry.contains(point) {
            return Err(Cause::OffBoard.into());
        }
        if self.stones.contains(&point) {
            return Err(Cause::Occupied.at([point]));
        }
        let is_inside = |lines| {
            let [low, high] = self.corners(lines);
            [point.file, point.rank].iter().all(|line| (low.file..=high.file).contains(line))
        };
        match area {
            Area::Inside(1) if !is_inside(1) => Err(Cause::OffCentre.at([self.corners(1)[0]])),
            Area::Inside(lines) if !is_inside(lines) => {
                Err(Cause::OutsideSquare.at(self.corners(lines)))
            }
            Area::Outside(lines) if is_inside(lines) => {
                Err(Cause::InsideSquare.at(self.corners(lines)))
            }
            _ => Ok(()),
        }
    }

    fn judge_decision(&self, task: Task, decision: Decision) -> Result<(), Refusal> {
        let require = |holds: bool, cause: Cause| holds.then_some(()).ok_or(cause.into());
        let offered = self.offers.len();
        match (task, decision) {
            (Task::Choose { .. }, Decision::Stay | Decision::Swap) => Ok(()),
            (Task::Choose { third }, _) => require(third == Some(decision), Cause::NotAsked),
            (Task::Declare { most }, Decision::Declare(count)) => {
                require((1..=most).contains(&count), Cause::NumberOutOfRange)
            }
            (Task::Offer { count }, Decision::Offer(point)) => {
                self.judge_point(point, Area::Anywhere)?;
                require(offered < usize::from(count), Cause::EnoughOffers)?;
                let symmetries = Symmetries::of(&self.stones);
                let is_twin = |&&offer: &&Point| symmetries.class(offer) == symmetries.class(point);
                match self.offers.iter().find(is_twin) {
                    Some(&twin) if twin == point => Err(Cause::AlreadyOffered.at([twin])),
                    Some(&twin) => Err(Cause::SymmetricOffer.at([twin])),
                    None => Ok(()),
                }
            }
            (Task::Offer { .. }, Decision::Withdraw(point)) if !self.offers.contains(&point) => {
                Err(Cause::NotOffered.at(self.offers.iter().copied()))
            }
            (Task::Offer { .. }, Decision::Withdraw(_)) => Ok(()),
            (Task::Offer { count }, Decision::Done) => {
                require(offered == usize::from(count), Cause::OffersDue)
            }
            _ => Err(Cause::NotAsked.into()),
        }
    }

    /// Does what [`Opening::judge`] allows. A refusal changes nothing.
    pub(crate) fn take(&mut self, act: Act) -> Result<(), Refusal> {
        self.judge(act)?;
        let Some((_, mut rest)) = self.stages.split_first() else { return Ok(()) };
        match act {
            Act::Move(mv) => {
                self.stones.extend(mv.target());
                self.offers.clear();
            }
            Act::Decide(Decision::Stay | Decision::Done) => {}
            Act::Decide(Decision::Swap) => self.exchanged = !self.exchanged,
            Act::Decide(Decision::TwoMore) => rest = rule::TWO_MORE,
            Act::Decide(Decision::Ten) => {
                (self.fifths, rest) = (Some(TARAGUCHI_FIFTHS), rule::TEN_FIFTHS);
            }
            Act::Decide(Decision::Declare(count)) => self.fifths = Some(count),
            Act::Decide(Decision::Offer(point)) => {
                self.offers.push(point);
                rest = self.stages;
            }
            Act::Decide(Decision::Withdraw(point)) => {
                self.offers.retain(|&offer| offer != point);
                rest = self.stages;
            }
        }
        self.stages = rest;
        Ok(())
    }

    /// Takes a step of a record. One that the rule refuses ends the opening, and gives `false`.
    pub(crate) fn follow(&mut self, act: Act) -> bool {
        self.take(act).map_err(|_| self.abandon()).is_ok()
    }

    /// Gives the rule up, as a line of analysis may. The colours stay as they are.
    pub(crate) fn abandon(&mut self) {
        self.stages = &[];
        self.offers.clear();
    }
}
