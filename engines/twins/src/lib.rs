//! What the engines' tests share to compare a fast path with its plain twin.
//!
//! ```
//! use fearless_simd::{dispatch, prelude::*, u8x16};
//!
//! for level in hravo_twins::levels() {
//!     let sums = dispatch!(level, simd => *(u8x16::splat(simd, 2) + 3).as_array());
//!     assert_eq!(sums, [5; 16]);
//! }
//! ```
//!
//! Only tests depend on this crate, and it depends on no engine.

use fearless_simd::Level;

/// Each level of vector instructions that this processor has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    lower.into_iter().flatten().chain([Level::baseline(), best]).collect()
}
