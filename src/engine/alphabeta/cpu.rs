//! Chooses the processor's bit-counting instructions at run time.

/// Runs `work`, compiled for POPCNT and BMI where the processor has them. Only what is inlined
/// into `work` gains, so mark the closure and its callees `#[inline(always)]`.
#[inline(always)]
pub(in crate::engine) fn with_fast_bits<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "popcnt,bmi1,bmi2")]
        fn fast<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            // SAFETY: the processor has every feature that `fast` is compiled for.
            return unsafe { fast(work) };
        }
    }
    work()
}
