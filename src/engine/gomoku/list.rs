//! A list that is filtered as it is filled, without a branch for the processor to guess wrong.

use std::ops::Deref;

/// Holds fewer than `N` items, and drops any more.
pub(super) struct List<T, const N: usize> {
    items: [T; N],
    length: usize,
}

impl<T: Copy + Default, const N: usize> List<T, N> {
    pub(super) fn new() -> Self {
        Self { items: [T::default(); N], length: 0 }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.length = 0;
    }

    #[inline(always)]
    pub(super) fn has_room(&self) -> bool {
        self.length < N - 1
    }

    #[inline(always)]
    pub(super) fn push_if(&mut self, wanted: bool, item: T) {
        self.items[self.length % N] = item;
        self.length += usize::from(wanted & self.has_room());
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.length % N]
    }
}
