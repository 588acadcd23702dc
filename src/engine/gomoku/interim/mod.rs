//! Stands in for the shared table until it is visible here.

pub(super) mod table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action(pub(super) u16);

impl Action {
    const NONE: Self = Self(0);
}
