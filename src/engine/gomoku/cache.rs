//! The values of positions that were evaluated lately. Stones reach one position in many orders.

/// Few enough to stay in the processor's second cache.
const SLOTS: usize = 1 << 14;
const VALUE_BITS: u32 = 16;

/// Each slot has the high bits of a position's hash above its value.
pub(super) struct EvaluationCache(Vec<u64>);

impl EvaluationCache {
    pub(super) fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    #[inline(always)]
    pub(super) fn get_or(&mut self, hash: u64, evaluate: impl FnOnce() -> i16) -> i16 {
        let slot = &mut self.0[hash as usize % SLOTS];
        if (*slot ^ hash) >> VALUE_BITS != 0 {
            *slot = hash >> VALUE_BITS << VALUE_BITS | u64::from(evaluate() as u16);
        }
        *slot as i16
    }
}
