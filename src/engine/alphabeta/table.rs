//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Action;
use super::value::shift_mate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Bound {
    /// Only the static evaluation is known.
    None,
    Lower,
    Upper,
    Exact,
}

impl Bound {
    /// Whether a `value` with this bound shows on which side of `threshold` the truth lies.
    pub(in crate::engine) fn settles(self, value: i32, threshold: i32) -> bool {
        self == Self::Exact || self == if value >= threshold { Self::Lower } else { Self::Upper }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Entry {
    pub(in crate::engine) action: Action,
    pub(in crate::engine) value: i32,
    pub(in crate::engine) evaluation: i32,
    pub(in crate::engine) depth: i32,
    pub(in crate::engine) bound: Bound,
    /// The position has been on a principal variation.
    pub(in crate::engine) was_principal: bool,
}

const AGES: u64 = 32;

impl Entry {
    fn pack(self, age: u64) -> u64 {
        u64::from(self.action.0)
            | u64::from(self.value as u16) << 16
            | u64::from(self.evaluation as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_principal) << 58
            | age << 59
    }

    fn unpack(data: u64) -> Self {
        Self {
            action: Action(data as u16),
            value: i32::from((data >> 16) as i16),
            evaluation: i32::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact]
                [(data >> 56) as usize & 3],
            was_principal: data >> 58 & 1 == 1,
        }
    }
}

/// `check` is the key XOR the data, so that a slot torn by two writers matches no position.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn data_for(&self, key: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then_some(data)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(in crate::engine) struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    /// Takes less than `mib` if that much cannot be had.
    pub(in crate::engine) fn new(mib: usize) -> Self {
        let mut count = mib.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub(in crate::engine) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Makes what earlier searches stored the first to be replaced.
    pub(in crate::engine) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn slots(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }

    /// Starts fetching the key's cache line.
    pub(in crate::engine) fn prefetch(&self, key: u64) {
        let slots = self.slots(key).as_ptr();
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
        unsafe {
            std::arch::x86_64::_mm_prefetch(slots.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
        let _ = slots;
    }

    pub(in crate::engine) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = Entry::unpack(self.slots(key).iter().find_map(|slot| slot.data_for(key))?);
        Some(Entry { value: shift_mate(entry.value, -(ply as i32)), ..entry })
    }

    pub(in crate::engine) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = self.slots(key);
        let worth = |data: u64| {
            Entry::unpack(data).depth - 4 * ((self.age + AGES - (data >> 59)) % AGES) as i32
        };
        let slot = match slots.iter().find_map(|slot| Some((slot, slot.data_for(key)?))) {
            Some((_, old)) if entry.bound != Bound::Exact && entry.depth + 4 <= worth(old) => {
                return;
            }
            Some((slot, old)) => {
                if entry.action == Action::NONE {
                    entry.action = Entry::unpack(old).action;
                }
                slot
            }
            None => {
                let worth = |slot: &&Slot| match slot.data.load(Relaxed) {
                    0 => i32::MIN,
                    data => worth(data),
                };
                slots.iter().min_by_key(worth).unwrap_or(&slots[0])
            }
        };
        let data = Entry { value: shift_mate(entry.value, ply as i32), ..entry }.pack(self.age);
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }
}

/// With small pages, nearly every look into the table also misses the cache of addresses.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(test)]
mod tests {
    use super::super::value::mated_at;
    use super::*;

    #[test]
    fn a_mate_is_counted_from_where_the_position_is_met() {
        let table = Table::new(1);
        let entry = Entry {
            action: Action::new(89, 3, 2),
            value: mated_at(9),
            evaluation: -321,
            depth: 7,
            bound: Bound::Upper,
            was_principal: true,
        };
        table.store(0xfeed, 5, entry);
        assert_eq!(table.probe(0xfeed, 2), Some(Entry { value: mated_at(6), ..entry }));
        assert_eq!(table.probe(0xfeee, 2), None);
    }
}
