//! What the player has done, and the file that keeps it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::puzzle::GRADES;
use super::stored::{self, Unusable};
use super::{Day, Mistake};
use crate::rules::GameKind;
use crate::storage;

const VERSION: u32 = 1;
/// The grade rises after this many puzzles running are solved unaided, and falls after this many
/// are not.
const RUN_TO_RISE: i8 = 3;
const RUN_TO_FALL: i8 = -2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    version: u32,
    pub(crate) lessons: BTreeSet<String>,
    puzzles: BTreeMap<GameKind, Standing>,
    mistakes: Vec<Mistake>,
    /// The mistakes that are solved, which another review of their game must not bring back.
    mended: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Self {
        let (lessons, puzzles, mistakes, mended) = Default::default();
        Self { version: VERSION, lessons, puzzles, mistakes, mended }
    }
}

/// The player's puzzles in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Standing {
    /// The grade to offer next.
    pub(crate) grade: u8,
    /// Unaided solutions in a row, or below zero the others.
    run: i8,
    pub(crate) solved: BTreeSet<String>,
    pub(super) missed: BTreeSet<String>,
}

impl Default for Standing {
    fn default() -> Self {
        Self { grade: *GRADES.start(), run: 0, solved: BTreeSet::new(), missed: BTreeSet::new() }
    }
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Success {
    Unaided,
    /// After a wrong move or a hint.
    Helped,
    GivenUp,
}

/// Something that happened. It is applied to whatever the file holds by then, so that two
/// running copies lose nothing of each other's.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Lesson(String),
    Puzzle { kind: GameKind, id: String, grade: u8, success: Success },
    Mistakes(Vec<Mistake>),
    Practised { id: String, success: Success, today: Day },
}

impl Progress {
    pub(crate) fn puzzles(&self, kind: GameKind) -> &Standing {
        static NONE: LazyLock<Standing> = LazyLock::new(Standing::default);
        self.puzzles.get(&kind).unwrap_or(&NONE)
    }

    /// A game's unsolved mistakes, the one that is due first at the front.
    pub(crate) fn mistakes(&self, kind: GameKind) -> Vec<&Mistake> {
        let mut mistakes: Vec<&Mistake> =
            self.playable_mistakes().filter(|mistake| mistake.kind() == kind).collect();
        mistakes.sort_by_key(|mistake| mistake.due);
        mistakes
    }

    /// The others stay in the file, for a release that can play them.
    fn playable_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(|mistake| !mistake.is_unplayable)
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Lesson(id) => _ = self.lessons.insert(id.clone()),
            Change::Puzzle { kind, id, grade, success } => {
                self.puzzles.entry(*kind).or_default().note(id, *grade, *success);
            }
            Change::Mistakes(mistakes) => {
                let mut known = self.mended.clone();
                known.extend(self.playable_mistakes().map(Mistake::id));
                self.mistakes.extend(mistakes.iter().filter(|new| known.insert(new.id())).cloned());
            }
            Change::Practised { id, success, today } => self.mistakes.retain_mut(|mistake| {
                let is_solved = mistake.id() == *id
                    && mistake.due <= *today
                    && mistake.practised(*success == Success::Unaided, *today);
                self.mended.extend(is_solved.then(|| id.clone()));
                !is_solved
            }),
        }
    }

    /// Applies changes to the file, and returns what it then holds. A file that cannot be read
    /// whole is left as it is.
    pub(crate) fn update(path: &Path, changes: &[Change]) -> Result<Self, Unusable> {
        if changes.is_empty() {
            return Self::read(path);
        }
        let _lock = storage::lock_for_update(path)?;
        let mut progress = Self::read(path)?;
        changes.iter().for_each(|change| progress.apply(change));
        let layout = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        let text = stored::dialect().to_string_pretty(&progress, layout);
        storage::write_own(path, text.map_err(io::Error::other)?.as_bytes())?;
        Ok(progress)
    }

    fn read(path: &Path) -> Result<Self, Unusable> {
        let mut progress: Self = match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            contents => stored::parse(&contents?, VERSION)?,
        };
        for mistake in &mut progress.mistakes {
            mistake.is_unplayable = mistake.task().is_err();
        }
        Ok(progress)
    }
}

impl Standing {
    fn note(&mut self, id: &str, grade: u8, success: Success) {
        let is_first_try = !self.solved.contains(id) && !self.missed.contains(id);
        if success != Success::GivenUp {
            self.missed.remove(id);
            self.solved.insert(id.to_owned());
        } else if is_first_try {
            self.missed.insert(id.to_owned());
        }
        // Solving an easier puzzle says nothing about the grade, and nor does missing a harder one.
        self.run = match success {
            _ if !is_first_try => return,
            Success::Unaided if grade >= self.grade => self.run.clamp(0, RUN_TO_RISE - 1) + 1,
            Success::Helped | Success::GivenUp if grade <= self.grade => {
                self.run.clamp(RUN_TO_FALL + 1, 0) - 1
            }
            _ => return,
        };
        if matches!(self.run, RUN_TO_RISE | RUN_TO_FALL) {
            let grade = self.grade.saturating_add_signed(self.run.signum());
            (self.grade, self.run) = (grade.clamp(*GRADES.start(), *GRADES.end()), 0);
        }
    }
}
