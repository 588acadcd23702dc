//! Tests of the coach on small positions.

use crate::folders::Folders;
use crate::locale::Locale;

pub(super) fn locale(tag: &str) -> Locale {
    Locale::load(&Folders::at("".as_ref()), tag)
}
