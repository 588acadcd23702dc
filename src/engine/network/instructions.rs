//! The network's arithmetic for each kind of processor. Every sum wraps, so its order does not
//! matter, and all kinds give the same result for any weights.

pub(in crate::engine) const LANES: usize = 32;
/// A lane's sum at which it is fully active.
pub(in crate::engine) const ONE: i16 = 255;

/// One cache line of weights or sums.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(in crate::engine) struct Block(pub(in crate::engine) [i16; LANES]);

impl Block {
    /// The compiler vectorises this for the instructions that [`Instructions::run`] allows.
    #[inline(always)]
    pub(in crate::engine) fn add(&mut self, other: &Self, factor: i16) {
        let (mut sums, weights) = (self.0, other.0);
        for lane in 0..LANES {
            sums[lane] = sums[lane].wrapping_add(weights[lane].wrapping_mul(factor));
        }
        self.0 = sums;
    }

    /// The sums without their [`super::Layout::fine_bits`].
    #[inline(always)]
    pub(in crate::engine) fn coarse(mut self, fine_bits: u32) -> Self {
        for lane in 0..LANES {
            self.0[lane] >>= fine_bits;
        }
        self
    }
}

/// Instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Instructions(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Instructions {
    pub(in crate::engine) const PORTABLE: Self = Self(Kind::Portable);

    pub(in crate::engine) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") {
            return Self(Kind::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Kind::Neon);
        }
        Self::PORTABLE
    }

    /// Runs `work`, compiled for these instructions. Only what is inlined into `work` gains.
    #[inline(always)]
    pub(in crate::engine) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Kind::Avx2 {
            #[target_feature(enable = "avx2,bmi1")]
            fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: only `fastest` makes this kind, after it has found both features.
            return unsafe { with_avx2(work) };
        }
        work()
    }

    /// The same for the trainer, which has no need of one result on every machine.
    #[inline(always)]
    pub(in crate::engine) fn run_widest<R>(work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx512f") {
            #[target_feature(enable = "avx512f")]
            fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: the processor has the feature.
            return unsafe { with_avx512(work) };
        }
        Self::fastest().run(work)
    }

    /// Squared clipped ReLU: the sum over the lanes of each weight times the square of its sum.
    #[inline(always)]
    pub(in crate::engine) fn activate(self, sums: &[Block], weights: &[Block]) -> i32 {
        match self.0 {
            Kind::Portable => activate_portably(sums, weights),
            // SAFETY: only `fastest` makes this kind, after it has found AVX2.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { activate_with_avx2(sums, weights) },
            // SAFETY: only `fastest` makes this kind, after it has found NEON.
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => unsafe { activate_with_neon(sums, weights) },
        }
    }
}

fn activate_portably(sums: &[Block], weights: &[Block]) -> i32 {
    let mut total = 0_i32;
    for (sums, weights) in sums.iter().zip(weights) {
        for (sum, weight) in sums.0.into_iter().zip(weights.0) {
            let active = sum.clamp(0, ONE);
            total = total.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active));
        }
    }
    total
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn activate_with_avx2(sums: &[Block], weights: &[Block]) -> i32 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    // SAFETY: the types have one size, and any bits are valid in both.
    let vectors = |block: &Block| unsafe { transmute::<Block, [__m256i; 2]>(*block) };
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(ONE));
    let mut totals = zero;
    for (sums, weights) in sums.iter().zip(weights) {
        for (sum, weight) in vectors(sums).into_iter().zip(vectors(weights)) {
            let active = _mm256_min_epi16(_mm256_max_epi16(sum, zero), one);
            let products = _mm256_madd_epi16(_mm256_mullo_epi16(active, weight), active);
            totals = _mm256_add_epi32(totals, products);
        }
    }
    // SAFETY: as above.
    unsafe { transmute::<__m256i, [i32; 8]>(totals) }.into_iter().fold(0, i32::wrapping_add)
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon")]
#[inline]
fn activate_with_neon(sums: &[Block], weights: &[Block]) -> i32 {
    use std::arch::aarch64::*;
    use std::mem::transmute;

    // SAFETY: the types have one size, and any bits are valid in both.
    let vectors = |block: &Block| unsafe { transmute::<Block, [int16x8_t; 4]>(*block) };
    let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(ONE));
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (sums, weights) in sums.iter().zip(weights) {
        for (sum, weight) in vectors(sums).into_iter().zip(vectors(weights)) {
            let active = vminq_s16(vmaxq_s16(sum, zero), one);
            let weighted = vmulq_s16(active, weight);
            low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(active));
            high = vmlal_high_s16(high, weighted, active);
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
