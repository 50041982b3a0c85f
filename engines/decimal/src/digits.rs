//! Between runs of ASCII digits and machine words.

/// A word with this in each byte.
pub const fn each_byte(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

/// The last `N` digits, with zeros before them if there are fewer.
#[inline]
pub fn last<const N: usize>(digits: &[u8]) -> [u8; N] {
    digits.last_chunk().copied().unwrap_or_else(|| {
        let mut padded = [b'0'; N];
        padded[N - digits.len()..].copy_from_slice(digits);
        padded
    })
}

/// The value of eight digits, found by joining neighbours three times.
#[inline]
pub fn value(digits: [u8; 8]) -> u64 {
    let ones = u64::from_le_bytes(digits) & each_byte(0x0f);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff
}

static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let (mut table, mut value) = ([[0; 4]; 10_000], 0);
    while value < table.len() {
        let digits = [value / 1000, value / 100 % 10, value / 10 % 10, value % 10];
        let word = digits[0] << 24 | digits[1] << 16 | digits[2] << 8 | digits[3];
        table[value] = (word as u32 | 0x3030_3030).to_be_bytes();
        value += 1;
    }
    table
};

/// Writes the lowest `N` digits of `total`, at most eight, and returns the carry, which is
/// negative if `total` is.
#[inline]
pub fn put<const N: usize>(total: i64, limb: &mut [u8; N]) -> i64 {
    let base = 10i64.pow(N as u32);
    let carry = total.div_euclid(base);
    let value = (total - carry * base) as usize;
    let high = if N > 4 { value / 10_000 } else { 0 };
    *limb = last([FOUR_DIGITS[high], FOUR_DIGITS[value - high * 10_000]].as_flattened());
    carry
}
