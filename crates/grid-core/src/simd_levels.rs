//! The one list of vector levels that the tests of every crate go through.

/// Every `fearless_simd::Level` that this processor can run, as a `Vec`.
///
/// This is for tests that hold a vector kernel equal at every level. It is a macro because the
/// scalar level exists only where the caller enables `fearless_simd/force_support_fallback`.
#[macro_export]
macro_rules! simd_levels {
    () => {{
        use ::fearless_simd::Level;
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let between = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let between: [Option<Level>; 0] = [];
        let always = [Level::fallback(), Level::baseline(), best];
        always.into_iter().chain(between.into_iter().flatten()).collect::<Vec<_>>()
    }};
}
