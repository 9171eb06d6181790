//! Using the instructions that a portable x86-64 build must otherwise do without.

/// Runs `work`. Where the processor can count bits and has AVX2 and BMI, whatever is inlined into `work` uses them.
/// Both copies come from one source, so the portable one is the plain twin of the other.
#[inline(always)]
pub(crate) fn with_newer_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if *x86::HAS_NEWER_INSTRUCTIONS {
        #[expect(unsafe_code, reason = "a function compiled for optional processor features")]
        // SAFETY: `run` is safe code that only needs its five target features, and they have just been detected.
        return unsafe { x86::run(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    pub(super) static HAS_NEWER_INSTRUCTIONS: LazyLock<bool> = LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
