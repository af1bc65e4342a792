//! Runs a kernel with AVX2 where the processor has it.
//!
//! A kernel is written once, in plain loops over arrays, and compiled twice. The build assumes
//! nothing of the processor, and the two forms give the same answers.

#![allow(unsafe_code)]

/// Runs `kernel` in the fastest form that this processor can. Only what is inlined gains by it, so
/// the closure and all that it calls should be `#[inline(always)]`.
#[inline(always)]
pub fn accelerated<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::sync::LazyLock;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }

        static HAS_AVX2: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
        });
        if *HAS_AVX2 {
            // SAFETY: the processor has every feature that `with_avx2` is compiled for.
            return unsafe { with_avx2(kernel) };
        }
    }
    portable(kernel)
}

/// Kept out of line, so that the form that is not used takes no room in its caller.
#[inline(never)]
fn portable<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

/// Starts to bring `place` into the cache.
#[inline(always)]
pub fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program sees.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}
