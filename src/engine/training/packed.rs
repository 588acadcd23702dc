//! Training positions, packed as the games that they come from: four bytes a position.
//!
//! A file is a row of games. Each has a header of four bytes: its length in two, its [`Source`],
//! and its rule and board. Then each [`Ply`] has two bytes for its move and two for its score. All
//! numbers are little-endian.

use crate::rules::{GameKind, Setup, Side};

/// No score goes beyond this.
pub(super) const MATE_POINTS: i16 = 3_000;
const UNSCORED: i16 = i16::MIN;
/// Is added to the score of a [`Ply::Branch`].
const BRANCH: i16 = 20_000;

/// Whose scores a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// Our own search's, in a game with this winner.
    SelfPlay(Option<Side>),
    /// Another program's, on its own scale. Some moves were random, so the result says nothing.
    Teacher,
}

/// In the order of their numbers in a file.
const SOURCES: [Source; 4] = [
    Source::SelfPlay(None),
    Source::SelfPlay(Some(Side::First)),
    Source::SelfPlay(Some(Side::Second)),
    Source::Teacher,
];

/// A move, as [`super::Trainable::pack`] gives it. Scores are for the first side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Ply {
    Unscored(u16),
    /// A search's best move, and the score of the position before it.
    Best(u16, i16),
    /// A move that was not played, and the score of the position after it.
    Branch(u16, i16),
}

impl Ply {
    pub(in crate::engine) fn action(self) -> u16 {
        let (Self::Unscored(action) | Self::Best(action, _) | Self::Branch(action, _)) = self;
        action
    }

    fn write(self) -> [u8; 4] {
        let score = match self {
            Self::Unscored(_) => UNSCORED,
            Self::Best(_, score) => score,
            Self::Branch(_, score) => score + BRANCH,
        };
        let ([a, b], [c, d]) = (self.action().to_le_bytes(), score.to_le_bytes());
        [a, b, c, d]
    }

    fn read(&[a, b, c, d]: &[u8; 4]) -> Self {
        let action = u16::from_le_bytes([a, b]);
        match i16::from_le_bytes([c, d]) {
            UNSCORED => Self::Unscored(action),
            score if score > MATE_POINTS => Self::Branch(action, score - BRANCH),
            score => Self::Best(action, score),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::engine) struct PackedGame {
    pub(super) source: Source,
    /// The rule's number among the game's in two bits, and above it the board's size or 0.
    board: u8,
    /// As in a file, since a folder can hold a hundred million.
    plies: Vec<[u8; 4]>,
}

impl PackedGame {
    pub(super) fn new(setup: &Setup, source: Source, plies: &[Ply]) -> Self {
        let rules = setup.variant.game().variants().iter();
        let rule = rules.take_while(|&&variant| variant != setup.variant).count();
        let board = setup.size.unwrap_or(0) << 2 | rule as u8;
        Self { source, board, plies: plies.iter().map(|ply| ply.write()).collect() }
    }

    /// `None` if it cannot be a game of this kind.
    pub(in crate::engine) fn setup(&self, kind: GameKind) -> Option<Setup> {
        let variant = *kind.variants().get(usize::from(self.board & 3))?;
        let size = Some(self.board >> 2).filter(|&size| size > 0);
        Some(Setup { size, ..Setup::usual(variant) })
    }

    pub(in crate::engine) fn plies(
        &self,
    ) -> impl DoubleEndedIterator<Item = Ply> + ExactSizeIterator {
        self.plies.iter().map(Ply::read)
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let source = SOURCES.iter().take_while(|&&source| source != self.source).count();
        let [low, high] = (self.plies.len() as u16).to_le_bytes();
        [&[low, high, source as u8, self.board], self.plies.as_flattened()].concat()
    }

    /// The whole games in a file, and the number of bytes that they take: the last game may have
    /// been cut short. `None` if the file is of another kind.
    pub(super) fn read_all(bytes: &[u8]) -> Option<(Vec<Self>, usize)> {
        let (mut games, mut used) = (Vec::new(), 0);
        while let &[[low, high, source, board], ref rest @ ..] = bytes[used..].as_chunks().0 {
            let source = *SOURCES.get(usize::from(source))?;
            let Some(plies) = rest.get(..u16::from_le_bytes([low, high]).into()) else { break };
            games.push(Self { source, board, plies: plies.into() });
            used += 4 * (1 + plies.len());
        }
        Some((games, used))
    }
}
