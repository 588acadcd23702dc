//! What the host has chosen to play.

use serde::{Deserialize, Serialize};

use super::protocol::ByPerson;
use super::text::{NAME_LENGTH, plain};
use super::{NetError, NetErrorKind, Person};
use crate::record::Record;
use crate::record::clock::TimeControl;
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{BySide, GameKind, Setup, Side, Start, Strictness};

/// As the protocol spells them, which is as the command line does. They may be impossible; only
/// a [`super::Series`] proves them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    pub(super) game: String,
    pub(super) rule: String,
    pub(super) size: Option<u8>,
    pub(super) fen: Option<String>,
    /// Black's and White's.
    pub(super) stones: Option<[String; 2]>,
    pub(super) turn: Option<String>,
    /// Already played when each game begins.
    pub(super) moves: Vec<String>,
    pub(super) opening: Option<String>,
    pub(super) strict: bool,
    pub(super) clocks: Option<ByPerson<TimeControl>>,
    /// At the start of the first game.
    pub(super) host_side: String,
    pub(super) host_name: String,
}

fn unknown(word: &str) -> NetError {
    NetErrorKind::BadTerms.with(plain(word, 40))
}

impl Terms {
    /// The terms of a game that begins where `start`'s main line ends.
    pub(crate) fn new(start: &Record, strictness: Strictness, side: Side, name: &str) -> Self {
        let Setup { variant, size, start: position } = start.setup().clone();
        let (fen, stones, turn) = match position {
            Start::Usual => (None, None, None),
            Start::Fen(fen) => (Some(fen), None, None),
            Start::Stones { stones, turn } => (None, Some(stones.0), turn),
        };
        let geometry = start.setup().validate().ok().map(|game| game.geometry());
        Self {
            game: variant.game().key().to_owned(),
            rule: variant.key().to_owned(),
            size,
            fen,
            stones,
            turn: turn.map(|side| side.key().to_owned()),
            moves: start.main_line().filter_map(|mv| Some(geometry?.write(mv))).collect(),
            opening: start.opening_rule().map(|rule| rule.key().to_owned()),
            strict: strictness == Strictness::FoulsLose,
            clocks: (start.time_controls)
                .map(|controls| ByPerson { host: controls[side], guest: controls[!side] }),
            host_side: side.key().to_owned(),
            host_name: plain(name, NAME_LENGTH),
        }
    }

    pub(super) fn setup(&self) -> Result<Setup, NetError> {
        let game = GameKind::from_key(&self.game).ok_or_else(|| unknown(&self.game))?;
        let variant = game.variants().iter().find(|variant| variant.key() == self.rule);
        let start = match (&self.fen, &self.stones) {
            (Some(fen), _) => Start::Fen(fen.clone()),
            (None, Some(stones)) => Start::Stones {
                stones: BySide(stones.clone()),
                turn: self.turn.as_deref().map(side).transpose()?,
            },
            (None, None) => Start::Usual,
        };
        Ok(Setup { variant: *variant.ok_or_else(|| unknown(&self.rule))?, size: self.size, start })
    }

    pub(super) fn opening_rule(&self) -> Result<Option<OpeningRule>, NetError> {
        let rule = |key| OpeningRule::from_key(key).ok_or_else(|| unknown(key));
        self.opening.as_deref().map(rule).transpose()
    }

    /// Who begins a game on each side. Games are counted from 0, and the colours alternate.
    pub(super) fn starters(&self, game: usize) -> Result<BySide<Person>, NetError> {
        let first = side(&self.host_side)?;
        let hosts = if game.is_multiple_of(2) { first } else { !first };
        Ok(BySide::from_fn(|side| if side == hosts { Person::Host } else { Person::Guest }))
    }

    pub(super) fn has_periods(&self) -> bool {
        self.clocks.is_some_and(|by| by.host.has_periods() || by.guest.has_periods())
    }

    pub(crate) fn strictness(&self) -> Strictness {
        if self.strict { Strictness::FoulsLose } else { Strictness::FoulsAreRefused }
    }

    /// The same, with a back rank drawn if the game is Chess960 from no given position.
    pub(super) fn shuffled(mut self) -> Result<Self, NetError> {
        if let (Start::Fen(fen), true) =
            (self.setup()?.shuffled(&mut fastrand::Rng::new()).start, self.moves.is_empty())
        {
            self.fen = Some(fen);
        }
        Ok(self)
    }

    /// Whether asking for these terms could have given `earlier`, whatever the host was called.
    pub(super) fn asks_for(&self, earlier: &Self) -> bool {
        let is_drawn = self.clone().shuffled().is_ok_and(|drawn| drawn.fen != self.fen);
        let fen = if is_drawn { &earlier.fen } else { &self.fen };
        Self { fen: fen.clone(), host_name: earlier.host_name.clone(), ..self.clone() } == *earlier
    }
}

fn side(key: &str) -> Result<Side, NetError> {
    Side::from_key(key).ok_or_else(|| unknown(key))
}
