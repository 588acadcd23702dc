//! One game of a series: its position, its record, its clocks, and who holds which colour.

use std::time::Duration;

use super::text::plain;
use super::{NetError, NetErrorKind, Person, Terms};
use crate::record::Record;
use crate::record::clock::Clocks;
use crate::rules::gomoku::opening::{Act, Decision};
use crate::rules::{BySide, Game, GameState, Outcome, Side, Strictness};

#[derive(Clone, Copy)]
struct Step {
    act: Act,
    by: Person,
    spent: Duration,
}

#[derive(Clone)]
pub(crate) struct NetworkGame {
    /// Its cursor is at the end.
    record: Record,
    state: GameState,
    strictness: Strictness,
    holders: BySide<Person>,
    clocks: Option<Clocks>,
    /// What the players have done since the position of the terms.
    steps: Vec<Step>,
}

impl NetworkGame {
    /// The start of game `number` of a series.
    pub(super) fn new(terms: &Terms, number: usize) -> Result<Self, NetError> {
        let (setup, holders) = (terms.setup()?, terms.starters(number)?);
        let bad =
            |cause: &dyn ToString| NetErrorKind::BadTerms.with(plain(&cause.to_string(), 120));
        let game = setup.validate().map_err(|error| bad(&error))?;
        let mut record = Record::new(setup);
        if let Some(rule) = terms.opening_rule()? {
            record.set_opening_rule(rule).map_err(|_| bad(&rule.key()))?;
        }
        let (mut state, strictness) = (GameState::new(game), terms.strictness());
        state.set_opening(record.opening());
        let mut network_game =
            Self { record, state, strictness, holders, clocks: None, steps: Vec::new() };
        for text in &terms.moves {
            network_game
                .read(text)
                .and_then(|act| network_game.take(act))
                .ok_or_else(|| bad(text))?;
        }
        if network_game.outcome().is_some() {
            return Err(NetErrorKind::AlreadyOver.into());
        }
        let controls =
            terms.clocks.map(|by| BySide::from_fn(|side| by[network_game.holders[side]]));
        (network_game.record.time_controls, network_game.clocks) =
            (controls, controls.map(Clocks::new));
        Ok(network_game)
    }

    pub(crate) fn game(&self) -> &(dyn Game + 'static) {
        self.state.game()
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.state.outcome().or(self.record.declared())
    }

    pub(crate) fn holder(&self, side: Side) -> Person {
        self.holders[side]
    }

    pub(crate) fn side_of(&self, person: Person) -> Side {
        if self.holders[Side::First] == person { Side::First } else { Side::Second }
    }

    /// Who is to move or to decide.
    pub(crate) fn actor(&self) -> Person {
        self.holders[self.state.actor()]
    }

    /// The colour now held by whoever played last.
    pub(crate) fn last_player(&self) -> Option<Side> {
        self.steps.last().map(|step| self.side_of(step.by))
    }

    /// The colour that `person` held before any swap.
    pub(crate) fn starting_side(&self, person: Person) -> Side {
        self.state.swapped(self.side_of(person))
    }

    pub(super) fn has_played(&self, person: Person) -> bool {
        self.steps.iter().any(|step| step.by == person)
    }

    /// As they stood after the last play, or at the end.
    pub(crate) fn clocks(&self) -> Option<Clocks> {
        self.clocks
    }

    /// The clocks start with the first play, since the host may not be looking when the guest comes.
    pub(crate) fn is_timed(&self) -> bool {
        self.clocks.is_some() && !self.steps.is_empty() && self.outcome().is_none()
    }

    /// How long the actor may think about the next play.
    pub(super) fn time_allowed(&self) -> Option<Duration> {
        self.clocks.filter(|_| self.is_timed())?.until_flag(self.state.actor())
    }

    /// How the protocol spells something that can be done in this game.
    pub(crate) fn write(&self, act: Act) -> String {
        match act {
            Act::Move(mv) => self.state.geometry().write(mv),
            Act::Decide(decision) => decision.to_string(),
        }
    }

    fn read(&self, text: &str) -> Option<Act> {
        (Decision::read(text).map(Act::Decide))
            .or_else(|| self.state.geometry().read_move(text).map(Act::Move))
    }

    /// Does it if the rules allow it, and returns it as they spell it.
    fn take(&mut self, attempt: Act) -> Option<Act> {
        let act = self.state.judge(attempt, self.strictness).ok()?;
        self.state.take(act);
        if act == Act::Decide(Decision::Swap) {
            self.holders.0.reverse();
        }
        self.record.act(act);
        Some(act)
    }

    /// An error changes nothing.
    pub(super) fn play(&mut self, by: Person, text: &str, spent: Duration) -> Result<(), NetError> {
        if by != self.actor() {
            return Err(NetErrorKind::OutOfTurn.into());
        }
        let (side, spent) = (self.state.actor(), self.charged(spent));
        let act = self.read(text).and_then(|act| self.take(act));
        let act = act.ok_or_else(|| NetErrorKind::IllegalMove.with(plain(text, 16)))?;
        self.steps.push(Step { act, by, spent });

        let Some(clocks) = &mut self.clocks else { return Ok(()) };
        clocks.spent += spent;
        if clocks.follow(act, side, self.state.history().len()) {
            self.record.note_clocks(clocks.at_turn_start);
        }
        Ok(())
    }

    fn charged(&self, spent: Duration) -> Duration {
        if self.is_timed() { spent } else { Duration::ZERO }
    }

    pub(super) fn end(&mut self, outcome: Outcome, spent: Duration) {
        let spent = self.charged(spent);
        if let Some(clocks) = &mut self.clocks {
            clocks.spent += spent;
            self.record.time_spent = clocks.spent;
        }
        self.record.declare(Some(outcome));
    }

    /// The game as it was before `asker`'s last play, clocks included.
    pub(super) fn taken_back(
        &self,
        asker: Person,
        terms: &Terms,
        number: usize,
    ) -> Result<Self, NetError> {
        let kept = self.steps.iter().rposition(|step| step.by == asker).unwrap_or_default();
        let mut earlier = Self::new(terms, number)?;
        for step in &self.steps[..kept] {
            earlier.play(step.by, &self.write(step.act), step.spent)?;
        }
        Ok(earlier)
    }

    #[cfg(test)]
    pub(crate) fn plays(&self) -> Vec<String> {
        self.steps.iter().map(|step| self.write(step.act)).collect()
    }

    #[cfg(test)]
    pub(super) fn legal_plays(&self) -> Vec<String> {
        let acts = match self.state.opening() {
            Some(opening) => opening.acts(),
            None => self.state.legal_moves().iter().map(|choice| Act::Move(choice.mv)).collect(),
        };
        acts.into_iter().map(|act| self.write(act)).collect()
    }
}
