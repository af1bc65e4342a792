//! A row of a network's weights as one value: in AVX-512, AVX2 or WebAssembly registers where there are any, and else in an array.
//!
//! These are written out because the compiler does not find the multiply-add by itself.

#![allow(unsafe_code)]

/// The width of a row.
pub const CHANNELS: usize = 32;

/// One cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Row(pub(crate) [i16; CHANNELS]);

/// All its arithmetic wraps.
pub(crate) trait Vector: Copy {
    fn load(row: &Row) -> Self;
    fn store(self) -> Row;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// Each channel, held between zero and `ceiling`.
    fn clipped(self, ceiling: i16) -> Self;
    /// The square of each channel, less its lowest binary `PLACES`.
    fn squared<const PLACES: i32>(self) -> Self;
    fn dot(self, other: Self) -> i32;
}

/// Work that can be done with any kind of [`Vector`].
pub(crate) trait Kernel: Sized {
    type Output;

    /// It and all that it calls should be `#[inline(always)]`, to be compiled for each kind.
    fn run<V: Vector>(self) -> Self::Output;

    #[inline]
    fn run_fastest(self) -> Self::Output {
        #[cfg(target_arch = "x86_64")]
        if avx512::is_present() {
            // SAFETY: the processor has every feature that it is compiled for.
            return unsafe { avx512::run(self) };
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") {
            // SAFETY: the processor has every feature that it is compiled for.
            return unsafe { avx2::run(self) };
        }
        #[cfg(target_feature = "simd128")]
        return self.run::<crate::simd128::Registers>();
        #[cfg(not(target_feature = "simd128"))]
        self.run_portably()
    }

    #[cfg_attr(target_feature = "simd128", expect(dead_code))]
    #[inline(never)]
    fn run_portably(self) -> Self::Output {
        self.run::<Row>()
    }
}

impl Vector for Row {
    #[inline(always)]
    fn load(row: &Row) -> Row {
        *row
    }

    #[inline(always)]
    fn store(self) -> Row {
        self
    }

    #[inline(always)]
    fn plus(self, other: Row) -> Row {
        Row(std::array::from_fn(|i| self.0[i].wrapping_add(other.0[i])))
    }

    #[inline(always)]
    fn minus(self, other: Row) -> Row {
        Row(std::array::from_fn(|i| self.0[i].wrapping_sub(other.0[i])))
    }

    #[inline(always)]
    fn clipped(self, ceiling: i16) -> Row {
        Row(self.0.map(|sum| sum.clamp(0, ceiling)))
    }

    #[inline(always)]
    fn squared<const PLACES: i32>(self) -> Row {
        Row(self.0.map(|it| it.wrapping_mul(it) >> PLACES))
    }

    #[inline(always)]
    fn dot(self, other: Row) -> i32 {
        let products = self.0.iter().zip(other.0).map(|(&a, b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64 as x86;
    use std::mem::transmute;

    use super::{CHANNELS, Kernel, Row, Vector};

    const REGISTERS: usize = CHANNELS / 16;

    /// Private, so that its methods run only inside [`run`].
    #[derive(Clone, Copy)]
    struct Registers([x86::__m256i; REGISTERS]);

    #[target_feature(enable = "avx2,bmi1")]
    pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Registers>()
    }

    // SAFETY, for every block: `run` has AVX2, and any bits are valid as a row and as registers.
    impl Vector for Registers {
        #[inline(always)]
        fn load(row: &Row) -> Registers {
            unsafe { transmute::<Row, Registers>(*row) }
        }

        #[inline(always)]
        fn store(self) -> Row {
            unsafe { transmute::<Registers, Row>(self) }
        }

        #[inline(always)]
        fn plus(mut self, other: Registers) -> Registers {
            for i in 0..REGISTERS {
                self.0[i] = unsafe { x86::_mm256_add_epi16(self.0[i], other.0[i]) };
            }
            self
        }

        #[inline(always)]
        fn minus(mut self, other: Registers) -> Registers {
            for i in 0..REGISTERS {
                self.0[i] = unsafe { x86::_mm256_sub_epi16(self.0[i], other.0[i]) };
            }
            self
        }

        #[inline(always)]
        fn clipped(mut self, ceiling: i16) -> Registers {
            for sums in &mut self.0 {
                unsafe {
                    *sums = x86::_mm256_max_epi16(*sums, x86::_mm256_setzero_si256());
                    *sums = x86::_mm256_min_epi16(*sums, x86::_mm256_set1_epi16(ceiling));
                }
            }
            self
        }

        #[inline(always)]
        fn squared<const PLACES: i32>(mut self) -> Registers {
            for it in &mut self.0 {
                *it =
                    unsafe { x86::_mm256_srai_epi16::<PLACES>(x86::_mm256_mullo_epi16(*it, *it)) };
            }
            self
        }

        #[inline(always)]
        fn dot(self, other: Registers) -> i32 {
            unsafe {
                let mut eight = x86::_mm256_setzero_si256();
                for i in 0..REGISTERS {
                    eight =
                        x86::_mm256_add_epi32(eight, x86::_mm256_madd_epi16(self.0[i], other.0[i]));
                }
                let high = x86::_mm256_extracti128_si256::<1>(eight);
                let four = x86::_mm_add_epi32(x86::_mm256_castsi256_si128(eight), high);
                let two = x86::_mm_add_epi32(four, x86::_mm_unpackhi_epi64(four, four));
                x86::_mm_cvtsi128_si32(x86::_mm_add_epi32(two, x86::_mm_shuffle_epi32::<1>(two)))
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64 as x86;
    use std::mem::transmute;

    use super::{Kernel, Row, Vector};

    /// Private, so that its methods run only inside [`run`].
    #[derive(Clone, Copy)]
    struct Register(x86::__m512i);

    /// Asking for VNNI leaves out the first such processors, which slow their clocks for wide registers.
    #[inline]
    pub(super) fn is_present() -> bool {
        is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vnni")
            && is_x86_feature_detected!("bmi1")
    }

    #[target_feature(enable = "avx512bw,avx512vl,avx512vnni,bmi1")]
    pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Register>()
    }

    // SAFETY, for every block: `run` has AVX-512, and any bits are valid as a row and as a register.
    impl Vector for Register {
        #[inline(always)]
        fn load(row: &Row) -> Register {
            unsafe { transmute::<Row, Register>(*row) }
        }

        #[inline(always)]
        fn store(self) -> Row {
            unsafe { transmute::<Register, Row>(self) }
        }

        #[inline(always)]
        fn plus(self, other: Register) -> Register {
            Register(unsafe { x86::_mm512_add_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn minus(self, other: Register) -> Register {
            Register(unsafe { x86::_mm512_sub_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn clipped(self, ceiling: i16) -> Register {
            unsafe {
                let positive = x86::_mm512_max_epi16(self.0, x86::_mm512_setzero_si512());
                Register(x86::_mm512_min_epi16(positive, x86::_mm512_set1_epi16(ceiling)))
            }
        }

        #[inline(always)]
        fn squared<const PLACES: i32>(self) -> Register {
            unsafe {
                let squares = x86::_mm512_mullo_epi16(self.0, self.0);
                Register(x86::_mm512_sra_epi16(squares, x86::_mm_cvtsi32_si128(PLACES)))
            }
        }

        #[inline(always)]
        fn dot(self, other: Register) -> i32 {
            unsafe { x86::_mm512_reduce_add_epi32(x86::_mm512_madd_epi16(self.0, other.0)) }
        }
    }
}
