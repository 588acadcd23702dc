//! Which tables the folders hold, and which of them may be probed.
//!
//! Fathom trusts every byte, so an ending is probed only once each file that the probe could
//! touch has been read through. Large tables take too long for that to be done for all of them
//! beforehand: a thread checks them as searches come to need them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{env, path, thread};

use super::TablebaseError;
use super::fathom::Fathom;
use super::file::{Metric, TableFile};
use super::material::Material;

/// The tables of up to this many men, 4 MiB in all, are checked at once.
const FEW_MEN: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readiness {
    Ready,
    BeingChecked,
    Unusable,
}

pub(super) struct Catalogue {
    pub(super) fathom: Fathom,
    pub(super) men: u32,
    endings: BTreeMap<Material, Ending>,
    requests: Sender<(Material, Metric)>,
    errors: Mutex<Vec<TablebaseError>>,
    /// A file has changed since it was checked, so that nothing may be probed any more.
    is_stale: AtomicBool,
}

/// Each array is by [`Metric`].
#[derive(Default)]
struct Ending {
    files: [Option<TableFile>; 2],
    is_requested: [AtomicBool; 2],
    /// Whether all the files that a probe could touch are sound.
    is_safe: [OnceLock<bool>; 2],
}

impl Catalogue {
    pub(super) fn open(list: &OsStr) -> Result<Arc<Self>, TablebaseError> {
        let folders = folders(list)?;
        let fathom = Fathom::new(&folders)?;
        let mut endings = BTreeMap::<Material, Ending>::new();
        let all = Material::all();
        for folder in &folders {
            let mut has_tables = false;
            for &material in &all {
                for metric in [Metric::Wdl, Metric::Dtz] {
                    let Some(file) = TableFile::find(folder, material, metric)? else { continue };
                    has_tables = true;
                    // Fathom takes the first too.
                    endings.entry(material).or_default().files[metric as usize].get_or_insert(file);
                }
            }
            if !has_tables {
                return Err(TablebaseError::NoTables(folder.clone()));
            }
        }
        endings.retain(|_, ending| ending.files[Metric::Wdl as usize].is_some());
        let men = (endings.keys().map(|material| material.men()).max())
            .ok_or_else(|| TablebaseError::NoTables(folders[0].clone()))?;
        let small = endings.iter().filter(|(material, _)| material.men() <= FEW_MEN);
        for file in small.flat_map(|(_, ending)| ending.files.iter().flatten()) {
            file.verify()?;
            file.is_sound.get_or_init(|| true);
        }

        let (requests, queue) = channel();
        let (errors, is_stale) = Default::default();
        let catalogue = Arc::new(Self { fathom, men, endings, requests, errors, is_stale });
        let weak = Arc::downgrade(&catalogue);
        let check = move || {
            for (material, metric) in queue {
                let Some(catalogue) = weak.upgrade() else { return };
                catalogue.check(material, metric);
            }
        };
        (thread::Builder::new().name("tables".into()).spawn(check))
            .map_err(TablebaseError::unreadable(&folders[0]))?;
        Ok(catalogue)
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &TableFile> {
        self.endings.values().flat_map(|ending| ending.files.iter().flatten())
    }

    pub(super) fn readiness(&self, material: Material, metric: Metric) -> Readiness {
        if self.is_stale.load(Relaxed) {
            return Readiness::Unusable;
        }
        let Some(ending) = self.endings.get(&material) else {
            return if material == Material::KINGS {
                Readiness::Ready
            } else {
                Readiness::Unusable
            };
        };
        let is_safe = &ending.is_safe[metric as usize];
        if is_safe.get().is_none() {
            if material.men() <= FEW_MEN {
                self.check(material, metric);
            } else if !ending.is_requested[metric as usize].swap(true, Relaxed)
                && self.requests.send((material, metric)).is_err()
            {
                is_safe.get_or_init(|| false);
            }
        }
        match is_safe.get() {
            Some(true) => Readiness::Ready,
            Some(false) => Readiness::Unusable,
            None => Readiness::BeingChecked,
        }
    }

    fn check(&self, material: Material, metric: Metric) {
        let is_sound = |file: &TableFile| {
            *file.is_sound.get_or_init(|| file.verify().map_err(|error| self.note(error)).is_ok())
        };
        let ending = &self.endings[&material];
        ending.is_safe[metric as usize].get_or_init(|| {
            let own = ending.files[metric as usize].as_ref();
            let others = (reach(material, metric).into_iter())
                .filter_map(|other| self.endings.get(&other)?.files[Metric::Wdl as usize].as_ref());
            own.into_iter().chain(others).all(is_sound)
        });
    }

    /// Gives up all the tables if one that may be mapped into memory is no longer as it was.
    pub(super) fn look_for_changes(&self) {
        let mut checked = self.files().filter(|file| file.is_sound.get() == Some(&true));
        if !self.is_stale.load(Relaxed)
            && let Some(file) = checked.find(|file| file.has_changed())
        {
            self.is_stale.store(true, Relaxed);
            self.note(TablebaseError::Changed(file.path.clone()));
        }
    }

    fn note(&self, error: TablebaseError) {
        self.errors.lock().unwrap_or_else(PoisonError::into_inner).push(error);
    }

    pub(super) fn take_errors(&self) -> Vec<TablebaseError> {
        std::mem::take(&mut self.errors.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// The endings whose WDL tables a probe may read: it tries all captures, and for DTZ every move.
pub(super) fn reach(material: Material, metric: Metric) -> BTreeSet<Material> {
    let mut waiting = vec![material];
    waiting.extend(material.after_promotions().filter(|_| metric == Metric::Dtz));
    let mut reached = BTreeSet::new();
    while let Some(next) = waiting.pop() {
        if reached.insert(next) {
            waiting.extend(next.after_captures());
        }
    }
    reached
}

/// Never empty.
fn folders(list: &OsStr) -> Result<Vec<PathBuf>, TablebaseError> {
    let mut folders = Vec::new();
    for folder in env::split_paths(list).filter(|folder| !folder.as_os_str().is_empty()) {
        if !folder.is_dir() {
            return Err(TablebaseError::NoFolder(folder));
        }
        folders.push(path::absolute(&folder).map_err(TablebaseError::unreadable(&folder))?);
    }
    if folders.is_empty() { Err(TablebaseError::Unnamed) } else { Ok(folders) }
}
