//! The calls into Fathom, the C library that decodes the tables.
//!
//! It keeps one list of folders for the whole process. Each probe therefore holds a lock, under
//! which it first gives Fathom its own folders if another's are in place.

use std::ffi::{CStr, CString};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use cozy_chess::{Board, Color, Move, Piece, Rank, Square};
use fathom_syzygy_sys as sys;

use super::TablebaseError;
use super::rating::{Rated, Standing};

const SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };
/// More than Fathom's most moves, with the mark that ends them.
const MOST_RESULTS: usize = 256;

/// Whose folders Fathom has.
static LOADED: RwLock<Option<u64>> = RwLock::new(None);

/// The caller sees to it that no probe reaches a file that has not been checked.
pub(super) struct Fathom {
    id: u64,
    folders: CString,
}

impl Fathom {
    pub(super) fn new(folders: &[PathBuf]) -> Result<Self, TablebaseError> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let mut names = Vec::new();
        for folder in folders {
            // On Windows, Fathom opens files by names in the system's code page.
            let fits =
                |name: &&str| !name.contains(SEPARATOR) && (name.is_ascii() || cfg!(not(windows)));
            let name = folder.to_str().filter(fits);
            names.push(name.ok_or_else(|| TablebaseError::UnfitPath(folder.clone()))?);
        }
        let folders = CString::new(names.join(SEPARATOR)).map_err(|_| TablebaseError::Unnamed)?;
        Ok(Self { id: NEXT_ID.fetch_add(1, Relaxed), folders })
    }

    /// For the mover, if the fifty moves have only just begun.
    pub(super) fn standing(&self, board: &Board) -> Option<Standing> {
        let mut loaded = LOADED.read().unwrap_or_else(PoisonError::into_inner);
        if *loaded != Some(self.id) {
            drop(loaded);
            loaded = RwLockWriteGuard::downgrade(self.load());
        }
        let ([white, black, k, q, r, b, n, p], en_passant, turn) = describe(board);
        // SAFETY: the board is legal, and the lock keeps our tables in place. Several threads may
        // make this call at once.
        let code =
            unsafe { sys::tb_probe_wdl(white, black, k, q, r, b, n, p, 0, 0, en_passant, turn) };
        drop(loaded);
        standing_of(code)
    }

    /// Every move, if the fifty moves have only just begun.
    pub(super) fn moves(&self, board: &Board) -> Option<Vec<Rated>> {
        let ([white, black, k, q, r, b, n, p], en_passant, turn) = describe(board);
        let mut results = [sys::TB_RESULT_FAILED; MOST_RESULTS];
        let list = results.as_mut_ptr();
        let loaded = self.load();
        // SAFETY: the board is legal, the list has room for every move, and the lock keeps out
        // all other calls.
        let code = unsafe {
            sys::tb_probe_root(white, black, k, q, r, b, n, p, 0, 0, en_passant, turn, list)
        };
        drop(loaded);
        (code != sys::TB_RESULT_FAILED).then_some(())?;
        results.into_iter().take_while(|&code| code != sys::TB_RESULT_FAILED).map(rated).collect()
    }

    fn load(&self) -> RwLockWriteGuard<'static, Option<u64>> {
        let mut loaded = LOADED.write().unwrap_or_else(PoisonError::into_inner);
        if *loaded != Some(self.id) {
            set_folders(&mut loaded, Some(self.id), &self.folders);
        }
        loaded
    }
}

impl Drop for Fathom {
    fn drop(&mut self) {
        let mut loaded = LOADED.write().unwrap_or_else(PoisonError::into_inner);
        if *loaded == Some(self.id) {
            // `tb_free` would leave dangling pointers for the next `tb_init`.
            set_folders(&mut loaded, None, c"");
        }
    }
}

fn set_folders(loaded: &mut RwLockWriteGuard<Option<u64>>, id: Option<u64>, folders: &CStr) {
    // SAFETY: the lock keeps out all other calls, and Fathom copies the string.
    unsafe { sys::tb_init(folders.as_ptr().cast()) };
    **loaded = id;
}

/// The sets of squares, the en-passant square or 0, and 1 if White is to move.
fn describe(board: &Board) -> ([u64; 8], u32, u8) {
    let [white, black] = Color::ALL.map(|colour| board.colors(colour).0);
    let [p, n, b, r, q, k] = Piece::ALL.map(|piece| board.pieces(piece).0);
    let turn = board.side_to_move();
    let en_passant =
        board.en_passant().map(|file| Square::new(file, Rank::Sixth.relative_to(turn)));
    let sets = [white, black, k, q, r, b, n, p];
    (sets, en_passant.map_or(0, |square| square as u32), u8::from(turn == Color::White))
}

fn standing_of(code: u32) -> Option<Standing> {
    match code {
        sys::TB_LOSS => Some(Standing::Loss),
        sys::TB_BLESSED_LOSS => Some(Standing::BlessedLoss),
        sys::TB_DRAW => Some(Standing::Draw),
        sys::TB_CURSED_WIN => Some(Standing::CursedWin),
        sys::TB_WIN => Some(Standing::Win),
        _ => None,
    }
}

fn rated(code: u32) -> Option<Rated> {
    let square = |shift: u32| Square::index((code >> shift) as usize % Square::NUM);
    // The crate's mask for this field is that of the next.
    let promotion = match code >> sys::TB_RESULT_PROMOTES_SHIFT & 7 {
        sys::TB_PROMOTES_QUEEN => Some(Piece::Queen),
        sys::TB_PROMOTES_ROOK => Some(Piece::Rook),
        sys::TB_PROMOTES_BISHOP => Some(Piece::Bishop),
        sys::TB_PROMOTES_KNIGHT => Some(Piece::Knight),
        _ => None,
    };
    let (from, to) = (square(sys::TB_RESULT_FROM_SHIFT), square(sys::TB_RESULT_TO_SHIFT));
    Some(Rated {
        mv: Move { from, to, promotion },
        standing: standing_of(code & sys::TB_RESULT_WDL_MASK)?,
        plies: code >> sys::TB_RESULT_DTZ_SHIFT,
    })
}
