//! Training positions, packed as the games that they come from: four bytes a position.
//!
//! A file is a row of games from the usual start. Each is a row of pairs of little-endian 16-bit
//! numbers: first its length and its [`Source`], then for each ply the move and the score before it.

use crate::engine::alphabeta::Action;
use crate::rules::Side;

const UNSCORED: i16 = i16::MIN;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ply {
    pub(super) action: Action,
    /// For the first side. `None` if the move was not a search's best.
    pub(super) score: Option<i16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PackedGame {
    pub(super) source: Source,
    pub(super) plies: Vec<Ply>,
}

impl PackedGame {
    pub(super) fn write(&self) -> Vec<u8> {
        let source = SOURCES.iter().take_while(|&&source| source != self.source).count();
        let plies =
            self.plies.iter().map(|ply| [ply.action.0, ply.score.unwrap_or(UNSCORED) as u16]);
        let pairs = std::iter::once([self.plies.len() as u16, source as u16]).chain(plies);
        pairs.flatten().flat_map(u16::to_le_bytes).collect()
    }

    /// The whole games in a file, and the number of bytes that they take: the last game may have
    /// been cut short. `None` if the file is of another kind.
    pub(super) fn read_all(bytes: &[u8]) -> Option<(Vec<Self>, usize)> {
        let numbers = |&[a, b, c, d]: &[u8; 4]| [[a, b], [c, d]].map(u16::from_le_bytes);
        let (mut games, mut used) = (Vec::new(), 0);
        while let [header, rest @ ..] = bytes[used..].as_chunks().0 {
            let [length, source] = numbers(header).map(usize::from);
            let source = *SOURCES.get(source)?;
            let Some(pairs) = rest.get(..length) else { break };
            let plies = pairs.iter().map(numbers).map(|[action, score]| Ply {
                action: Action(action),
                score: Some(score as i16).filter(|&score| score != UNSCORED),
            });
            games.push(Self { source, plies: plies.collect() });
            used += 4 * (1 + length);
        }
        Some((games, used))
    }
}
