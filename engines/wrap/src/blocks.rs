//! Looking at 64 bytes at a time, with one bit for each.

use fearless_simd::{prelude::*, u8x64};

pub const BLOCK: usize = 64;

/// The bytes from `at` on. Past the end of `bytes` they are line feeds.
#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> u8x64<S> {
    let rest = bytes.get(at..).unwrap_or_default();
    match rest.first_chunk() {
        Some(block) => u8x64::load_array_ref(simd, block),
        None => u8x64::load_array(simd, padded(rest)),
    }
}

#[cold]
fn padded(rest: &[u8]) -> [u8; BLOCK] {
    let mut block = [b'\n'; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    block
}

/// The bytes from `low` to `high`, both included.
#[inline(always)]
pub fn between<S: Simd>(bytes: u8x64<S>, low: u8, high: u8) -> u64 {
    (bytes - low).simd_le(high - low).to_bitmask()
}

#[inline(always)]
pub fn equal<S: Simd>(bytes: u8x64<S>, byte: u8) -> u64 {
    bytes.simd_eq(byte).to_bitmask()
}

/// The lowest `count` bits.
#[inline(always)]
pub fn below(count: usize) -> u64 {
    if count >= BLOCK { u64::MAX } else { (1 << count) - 1 }
}
