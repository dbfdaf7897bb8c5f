//! The SIMD levels on which the tests run each kernel.

use deck_core::detect_simd_level;
use fearless_simd::Level;

/// Returns every SIMD level that this processor supports, including the scalar fallback.
pub fn list_supported_levels() -> impl Iterator<Item = Level> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    use fearless_simd::Simd;

    let best = detect_simd_level();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [best.as_sse2().map(Simd::level), best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    lower.into_iter().flatten().chain([best, Level::fallback()])
}
