//! The games between two people, as their log makes them. Every end runs the same fold.

use std::time::Duration;

use super::protocol::{ByPerson, Entry};
use super::text::{NAME_LENGTH, plain};
use super::{LogAction, NetError, NetErrorKind, NetworkGame, Offer, Person, Terms};
use crate::record::Record;
use crate::rules::{Ending, Outcome, Side};

/// Some five hundred games.
const MOST_ENTRIES: usize = 50_000;
/// Entries by one person with none by the other. Offering fifth moves takes the most.
const LONGEST_RUN: usize = 500;

#[derive(Clone, Copy)]
struct OpenOffer {
    offer: Offer,
    /// The length of the log with it.
    made: usize,
}

/// An offer that was turned down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) offer: Offer,
    pub(crate) offered_by: Person,
    /// The length of the log with it, which tells it from an earlier one of the same offer.
    made: usize,
}

#[derive(Clone)]
pub(crate) struct Series {
    terms: Terms,
    guest_name: Option<String>,
    /// Which game this is, from 0.
    number: usize,
    network_game: NetworkGame,
    offers: ByPerson<Option<OpenOffer>>,
    /// What has been offered since the position last changed.
    offered: Vec<(Person, Offer)>,
    declined: Option<Refusal>,
    changes: usize,
    length: usize,
    /// The length of the log when this game began, and with each person's last entry and change.
    began: usize,
    last_entry: ByPerson<usize>,
    last_change: ByPerson<usize>,
}

impl Series {
    pub(super) fn new(terms: Terms) -> Result<Self, NetError> {
        Ok(Self {
            network_game: NetworkGame::new(&terms, 0)?,
            terms,
            guest_name: None,
            number: 0,
            offers: ByPerson::default(),
            offered: Vec::new(),
            declined: None,
            changes: 0,
            length: 0,
            began: 0,
            last_entry: ByPerson::default(),
            last_change: ByPerson::default(),
        })
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }

    pub(crate) fn network_game(&self) -> &NetworkGame {
        &self.network_game
    }

    pub(crate) fn number(&self) -> usize {
        self.number
    }

    /// Counts the changes of position and of result.
    pub(crate) fn changes(&self) -> usize {
        self.changes
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.guest_name.is_some()
    }

    /// It may be empty.
    pub(crate) fn name(&self, person: Person) -> String {
        match person {
            Person::Host => plain(&self.terms.host_name, NAME_LENGTH),
            Person::Guest => self.guest_name.clone().unwrap_or_default(),
        }
    }

    /// This game, with the players' names and the cursor at its end.
    pub(crate) fn record(&self) -> Record {
        let mut record = self.network_game.record().clone();
        for (&side, tag) in Side::ALL.iter().zip(Record::PLAYERS) {
            record.set_tag(tag, &self.name(self.network_game.holder(side)));
        }
        record.verdict = self.network_game.outcome().into();
        record
    }

    pub(crate) fn offer_by(&self, person: Person) -> Option<Offer> {
        self.offers[person].map(|open| open.offer)
    }

    /// The last refusal.
    pub(crate) fn declined(&self) -> Option<Refusal> {
        self.declined
    }

    /// Each kind may be offered once in a position, so that nobody can be pestered.
    pub(crate) fn may_offer(&self, by: Person, offer: Offer) -> bool {
        let is_over = self.network_game.outcome().is_some();
        let fits = match offer {
            Offer::Draw => !is_over,
            Offer::Takeback => !is_over && self.network_game.has_played(by),
            Offer::Rematch => is_over,
        };
        fits && self.has_begun() && !self.offered.contains(&(by, offer))
    }

    /// Adds an entry to the log, and says whether it took effect. One that crossed the other
    /// player's on the way may be void through nobody's fault. An error changes nothing.
    pub(super) fn apply(&mut self, entry: &Entry) -> Result<bool, NetError> {
        let Entry { by, ref deed, seen, .. } = *entry;
        if seen > self.length {
            return Err(NetErrorKind::Malformed.into());
        }
        if self.length >= MOST_ENTRIES || self.length - self.last_entry[!by] >= LONGEST_RUN {
            return Err(NetErrorKind::Flood.into());
        }
        let is_about_position = matches!(
            deed,
            LogAction::Play(_)
                | LogAction::Claim
                | LogAction::Flag
                | LogAction::Offer(Offer::Takeback)
        );
        let is_stale = seen < self.began || (is_about_position && seen < self.last_change[!by]);
        let took_effect = !is_stale
            && match self.perform(entry) {
                Ok(()) => true,
                Err(_) if seen < self.last_entry[!by] => false,
                Err(error) => return Err(error),
            };
        self.length += 1;
        self.last_entry[by] = self.length;
        Ok(took_effect)
    }

    fn perform(&mut self, &Entry { by, ref deed, seen, spent }: &Entry) -> Result<(), NetError> {
        let is_on = self.has_begun() && self.network_game.outcome().is_none();
        let is_open =
            |offer| self.offers[!by].is_some_and(|open| open.offer == offer && open.made <= seen);
        match *deed {
            LogAction::Seat(ref name) if by == Person::Host && !self.has_begun() => {
                self.guest_name = Some(plain(name, NAME_LENGTH));
            }
            LogAction::Play(ref text) if is_on => {
                self.network_game.play(by, text, spent.into())?;
                // A draw is offered for as long as the other player thinks.
                let standing = self.offers[by].filter(|open| open.offer == Offer::Draw);
                self.changed(by);
                self.offers[by] = standing.filter(|_| self.network_game.outcome().is_none());
            }
            LogAction::Play(_) => return Err(NetErrorKind::OutOfTurn.into()),
            LogAction::Offer(offer) if self.may_offer(by, offer) => {
                if offer != Offer::Takeback && self.offer_by(!by) == Some(offer) {
                    return self.agree(by, offer, spent.into());
                }
                self.offers[by] = Some(OpenOffer { offer, made: self.length + 1 });
                self.offered.push((by, offer));
            }
            LogAction::Accept(offer) if is_open(offer) => self.agree(by, offer, spent.into())?,
            LogAction::Decline(offer) if is_open(offer) => {
                self.offers[!by] = None;
                self.declined = Some(Refusal { offer, offered_by: !by, made: self.length + 1 });
            }
            LogAction::Claim | LogAction::Resign | LogAction::Flag if is_on => {
                let outcome = self.outcome_of(by, deed).ok_or(NetErrorKind::NotAllowed)?;
                self.network_game.end(outcome, spent.into());
                self.changed(by);
            }
            _ => return Err(NetErrorKind::NotAllowed.into()),
        }
        Ok(())
    }

    fn outcome_of(&self, by: Person, deed: &LogAction) -> Option<Outcome> {
        let (network_game, mover) = (&self.network_game, self.network_game.actor());
        match deed {
            LogAction::Resign => Some(Outcome::win(network_game.side_of(!by), Ending::Resignation)),
            LogAction::Claim => network_game.game().claim().map(Outcome::draw),
            // The guest may own up to its flag, but the host keeps the clocks.
            _ => (network_game.time_allowed().is_some() && [Person::Host, mover].contains(&by))
                .then(|| network_game.game().outcome_on_time(network_game.side_of(mover))),
        }
    }

    fn agree(&mut self, by: Person, offer: Offer, spent: Duration) -> Result<(), NetError> {
        match offer {
            Offer::Draw => self.network_game.end(Outcome::draw(Ending::Agreement), spent),
            Offer::Takeback => {
                self.network_game = self.network_game.taken_back(!by, &self.terms, self.number)?
            }
            Offer::Rematch => {
                self.network_game = NetworkGame::new(&self.terms, self.number + 1)?;
                (self.number, self.began) = (self.number + 1, self.length + 1);
            }
        }
        self.changed(by);
        Ok(())
    }

    fn changed(&mut self, by: Person) {
        self.changes += 1;
        self.last_change[by] = self.length + 1;
        self.offers = ByPerson::default();
        self.offered.clear();
    }
}
