//! Warnings about a file's text that belong to no game, until the nearest game takes them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use encoding_rs::Encoding;

use super::diagnostic::Cause;
use super::{Code, Diagnostic, Loaded, MOST_WARNINGS};

/// Text is decoded far ahead of the games, and one that is all damaged must not fill the memory.
const MOST_WAITING: usize = 20_000;

/// Shared by the stages of reading one file.
#[derive(Clone, Default)]
pub(super) struct Remarks {
    /// By their offset in the text, and their flaw.
    waiting: Rc<RefCell<BTreeMap<(usize, Option<Code>), Diagnostic>>>,
    code_page: Rc<Cell<Option<&'static Encoding>>>,
}

impl Remarks {
    pub(super) fn note(&self, offset: usize, line: usize, cause: impl Into<Cause>) {
        let (mut waiting, diagnostic) = (self.waiting.borrow_mut(), Diagnostic::new(line, cause));
        waiting.insert((offset, diagnostic.code()), diagnostic);
        if waiting.len() > MOST_WAITING {
            waiting.pop_last();
        }
    }

    pub(super) fn note_code_page(&self, encoding: &'static Encoding) {
        self.code_page.set(Some(encoding));
    }

    /// Gives a game the remarks before the offset `end`.
    pub(super) fn hand_to(&self, loaded: &mut Loaded, end: usize) {
        let (mut waiting, mut taken) = (self.waiting.borrow_mut(), Vec::<Diagnostic>::new());
        while let Some(first) = waiting.first_entry().filter(|first| first.key().0 < end) {
            let diagnostic = first.remove();
            let is_markup = |diagnostic: &Diagnostic| diagnostic.code() == Some(Code::Markup);
            if taken.len() < MOST_WARNINGS
                && !(is_markup(&diagnostic) && taken.iter().any(is_markup))
            {
                taken.push(diagnostic);
            }
        }
        loaded.warnings.splice(..0, taken);
        if let Some(encoding) = self.code_page.get()
            && loaded.error.iter().chain(&loaded.warnings).any(Diagnostic::may_come_of_encoding)
        {
            loaded
                .warnings
                .push(Diagnostic::new(None, Code::DoubtfulEncoding.about(encoding.name())));
        }
    }
}
