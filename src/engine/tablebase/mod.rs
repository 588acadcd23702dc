//! Syzygy endgame tables for chess.

mod catalogue;
mod checksum;
mod error;
mod fathom;
mod file;
mod material;
mod rating;
mod search;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cozy_chess::{Board, Color};

pub(crate) use error::TablebaseError;
pub(super) use search::WithTables;
#[cfg(test)]
pub(crate) use tests::TestTables;

use self::catalogue::{Catalogue, Readiness};
use self::file::Metric;
use self::material::Material;
use self::rating::{Rated, Standing};
use super::Exact;

/// The tables in the user's folders. Clones share them, and any thread may use one.
#[derive(Clone)]
pub(crate) struct Tablebase {
    catalogue: Arc<Catalogue>,
    /// The probes that were answered.
    hits: Arc<AtomicU64>,
}

impl Tablebase {
    /// Takes folders with the separator of `PATH` between them. It reads from each table, which
    /// takes a while on a slow disk.
    pub(crate) fn open(folders: impl AsRef<OsStr>) -> Result<Self, TablebaseError> {
        Ok(Self { catalogue: Catalogue::open(folders.as_ref())?, hits: Arc::default() })
    }

    /// The number of files.
    pub(crate) fn count(&self) -> usize {
        self.catalogue.files().count()
    }

    /// The most men in a table, with the kings.
    pub(crate) fn men(&self) -> u32 {
        self.catalogue.men
    }

    /// What searches have found wrong with the files since the last call. They do without those.
    pub(crate) fn take_errors(&self) -> Vec<TablebaseError> {
        self.catalogue.take_errors()
    }

    /// The result for the mover just after a capture or a pawn move.
    pub(super) fn result(&self, board: &Board) -> Option<Exact> {
        self.standing(board)?.exact()
    }

    /// Asks for the files to be checked, if they have not been.
    fn readiness(&self, board: &Board, metric: Metric) -> Readiness {
        let can_castle = |colour| {
            let rights = board.castle_rights(colour);
            rights.short.or(rights.long).is_some()
        };
        if board.occupied().len() > self.men() || Color::ALL.into_iter().any(can_castle) {
            return Readiness::Unusable;
        }
        self.catalogue.readiness(Material::of(board), metric)
    }

    fn standing(&self, board: &Board) -> Option<Standing> {
        (self.readiness(board, Metric::Wdl) == Readiness::Ready).then_some(())?;
        let standing = self.catalogue.fathom.standing(board)?;
        self.hits.fetch_add(1, Relaxed);
        Some(standing)
    }

    /// Every move, as it stands if the fifty moves have only just begun.
    fn moves(&self, board: &Board) -> Option<Vec<Rated>> {
        (self.readiness(board, Metric::Dtz) == Readiness::Ready).then_some(())?;
        match self.catalogue.fathom.moves(board) {
            Some(moves) => {
                self.hits.fetch_add(moves.len() as u64, Relaxed);
                Some(moves)
            }
            None => rating::without_distances(board, |next| self.standing(next)),
        }
    }
}

impl PartialEq for Tablebase {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.catalogue, &other.catalogue)
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} tables of up to {} men", self.count(), self.men())
    }
}
