//! One table on the disk, and whether it is what its name says.

use std::fs::{self, File, Metadata};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use cozy_chess::Piece;

use super::TablebaseError;
use super::checksum::checksum;
use super::material::{Material, PIECES};

/// The contents are a multiple of this, and the checksum follows them.
const ALIGNMENT: u64 = 64;
const CHECKSUM_BYTES: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Metric {
    /// Win, draw or loss.
    Wdl,
    /// The distance to zero: the plies to the next capture, pawn move or mate.
    Dtz,
}

impl Metric {
    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::Wdl => "rtbw",
            Self::Dtz => "rtbz",
        }
    }

    pub(super) fn magic(self) -> [u8; 4] {
        match self {
            Self::Wdl => [0x71, 0xe8, 0x23, 0x5d],
            Self::Dtz => [0xd7, 0x66, 0x0c, 0xa5],
        }
    }
}

pub(super) struct TableFile {
    pub(super) path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
    /// Set once it has been read through.
    pub(super) is_sound: OnceLock<bool>,
}

impl TableFile {
    /// The table in `folder`, if it has one. Only its length and its header are checked.
    pub(super) fn find(
        folder: &Path,
        material: Material,
        metric: Metric,
    ) -> Result<Option<Self>, TablebaseError> {
        let path = folder.join(format!("{material}.{}", metric.extension()));
        let metadata = match fs::metadata(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
            other => other.map_err(TablebaseError::unreadable(&path))?,
        };
        let (length, modified) = stamp(&metadata);
        if !metadata.is_file() {
            return Err(TablebaseError::Damaged(path));
        }
        if length < ALIGNMENT || length % ALIGNMENT != CHECKSUM_BYTES {
            return Err(TablebaseError::Incomplete(path));
        }
        let mut header = [0; 16];
        (File::open(&path).and_then(|mut file| file.read_exact(&mut header)))
            .map_err(TablebaseError::unreadable(&path))?;
        if header[..4] != metric.magic() || !lists(&header, material) {
            return Err(TablebaseError::Damaged(path));
        }
        Ok(Some(Self { path, length, modified, is_sound: OnceLock::new() }))
    }

    /// Reads all of it, and compares its checksum.
    pub(super) fn verify(&self) -> Result<(), TablebaseError> {
        if self.has_changed() {
            return Err(TablebaseError::Changed(self.path.clone()));
        }
        let mut stored = [0; CHECKSUM_BYTES as usize];
        let computed = File::open(&self.path).and_then(|mut file| {
            let computed = checksum(file.by_ref().take(self.length - CHECKSUM_BYTES))?;
            file.read_exact(&mut stored).map(|()| computed)
        });
        let is_sound = computed.map_err(TablebaseError::unreadable(&self.path))? == stored;
        if is_sound { Ok(()) } else { Err(TablebaseError::Damaged(self.path.clone())) }
    }

    pub(super) fn has_changed(&self) -> bool {
        !fs::metadata(&self.path).is_ok_and(|now| stamp(&now) == (self.length, self.modified))
    }
}

fn stamp(metadata: &Metadata) -> (u64, Option<SystemTime>) {
    (metadata.len(), metadata.modified().ok())
}

/// The men as a header writes them: 1 to 6 from pawn to king, and 8 more for the second side.
pub(super) fn codes(material: Material) -> Vec<u8> {
    let mut codes = Vec::new();
    for (army, base) in material.armies().into_iter().zip([1, 9]) {
        for (piece, count) in PIECES.into_iter().zip(army).chain([(Piece::King, 1)]) {
            codes.extend(std::iter::repeat_n(base + piece as u8, count.into()));
        }
    }
    codes.sort_unstable();
    codes
}

/// Whether the header has these men. The checksum does not show that a table was renamed.
fn lists(header: &[u8], material: Material) -> bool {
    let start = if material.sides_with_pawns() == 2 { 7 } else { 6 };
    let mut listed: Vec<u8> =
        header[start..].iter().take(material.men() as usize).map(|byte| byte & 15).collect();
    listed.sort_unstable();
    u32::from(header[4] >> 4) == material.men() && listed == codes(material)
}
