//! The SIMD vector types that kernels are generic over, and their selection at run time.
//!
//! A kernel, and every function that it calls, must be `#[inline(always)]`, or it is compiled without the target
//! features of the selected instruction level. Closures are avoided in kernels for the same reason.

use fearless_simd::prelude::*;
use fearless_simd::{Level, SimdIntWiden, SimdNarrow};

/// Vector types of one width. Unlike [`Simd`], this lets tests run 512-bit kernels on a narrower instruction level.
pub(crate) trait Vectors: Copy {
    type Token: Simd;
    type U8: SimdInt<Self::Token, Element = u8, ByteVector = Self::U8>;
    type U16: SimdInt<Self::Token, Element = u16>
        + SimdNarrow<Self::Token, Narrowed = Self::U8>
        + SimdIntWiden<Self::Token, Widened = Self::U32>;
    type U32: SimdInt<Self::Token, Element = u32> + SimdNarrow<Self::Token, Narrowed = Self::U16>;

    fn simd(self) -> Self::Token;
}

impl<S: Simd> Vectors for S {
    type Token = S;
    type U8 = S::u8s;
    type U16 = S::u16s;
    type U32 = S::u32s;

    #[inline(always)]
    fn simd(self) -> S {
        self
    }
}

/// The vector types of AVX-512, emulated with SSE2 instructions.
#[cfg(all(test, target_arch = "x86_64"))]
#[derive(Clone, Copy)]
pub(crate) struct Emulated512;

#[cfg(all(test, target_arch = "x86_64"))]
impl Vectors for Emulated512 {
    type Token = fearless_simd::Sse2;
    type U8 = fearless_simd::u8x64<Self::Token>;
    type U16 = fearless_simd::u16x32<Self::Token>;
    type U32 = fearless_simd::u32x16<Self::Token>;

    fn simd(self) -> Self::Token {
        Level::baseline().as_sse2().expect("x86-64 includes SSE2")
    }
}

/// Selects the [`Vectors`] that kernels run with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Native(Level),
    #[cfg(all(test, target_arch = "x86_64"))]
    Emulated512,
}

/// Evaluates `$kernel` with `$vectors` bound to the [`Vectors`] of `$backend`.
macro_rules! dispatch_kernel {
    ($backend:expr, $vectors:ident => $kernel:expr) => {
        match $backend {
            $crate::vectors::Backend::Native(level) => fearless_simd::dispatch!(level, $vectors => $kernel),
            #[cfg(all(test, target_arch = "x86_64"))]
            $crate::vectors::Backend::Emulated512 => {
                let $vectors = $crate::vectors::Emulated512;
                $kernel
            }
        }
    };
}
pub(crate) use dispatch_kernel;

/// Returns the highest SIMD level of this processor, or that of the compilation target without `std`.
///
/// The game crates dispatch their own kernels on it. It is hidden so that `fearless_simd` stays out of the stable API.
#[doc(hidden)]
#[inline]
pub fn detect_simd_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

impl Backend {
    /// Returns the backend of [`detect_simd_level`].
    pub fn detect() -> Self {
        Self::Native(detect_simd_level())
    }

    /// Returns the number of bytes in a vector.
    pub fn vector_len(self) -> usize {
        fn get_vector_len<V: Vectors>(_: V) -> usize {
            V::U8::LEN
        }
        dispatch_kernel!(self, vectors => get_vector_len(vectors))
    }

    /// Returns whether the level emulates vectors with scalar instructions.
    pub fn is_scalar(self) -> bool {
        matches!(self, Self::Native(level) if level.is_fallback())
    }

    /// Returns whether the level has a byte swizzle instruction. SSE2 is the only SIMD level without one.
    pub fn has_swizzle(self) -> bool {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Native(level) => level.as_sse4_2().is_some(),
            #[allow(unreachable_patterns, reason = "the first arm covers every backend on x86")]
            _ => true,
        }
    }
}

/// Transposes a matrix of `N` rows, where `N` is a power of two. The result, read in order, lists each column in turn.
#[inline(always)]
pub(crate) fn transpose_vectors<S: Simd, T: SimdBase<S>, const N: usize>(mut rows: [T; N]) -> [T; N] {
    for _ in 0..N.ilog2() {
        let input = rows;
        for index in 0..N / 2 {
            (rows[2 * index], rows[2 * index + 1]) = input[index].interleave(input[index + N / 2]);
        }
    }
    rows
}
