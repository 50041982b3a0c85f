//! Multiplying by a floating-point Fourier transform of decimal limbs.
//!
//! Limbs are balanced around zero, which keeps rounding errors small. The product is taken modulo
//! `x^n - i`, so that `n` complex numbers carry `2n` limbs: the lower half in their real parts and
//! the upper half in their imaginary parts. Weighting number `j` by `i^(j/n)` makes that a cyclic
//! convolution.
//!
//! The numbers form a matrix, row by row. Its columns are transformed, then twiddled, then its
//! rows are transformed: each piece fits the cache and is a task for a thread. The matrix is
//! stored as panels of a few columns.

use crate::digits;
use rayon::prelude::*;
use rustfft::{Fft, FftPlanner, num_complex::Complex64};
use std::{f64::consts::TAU, sync::Arc};

/// Columns in a panel.
const PANEL: usize = 16;
/// Rows that a thread takes at a time.
const BAND: usize = 8;
const MAX_LIMB_DIGITS: usize = 6;

/// One row of a panel.
type Strip = [Complex64; PANEL];
type Panel = Vec<Strip>;

/// The most digits in a limb with which even the worst factors of these lengths round rightly.
pub fn safe_limb_digits(a_digits: usize, b_digits: usize) -> usize {
    let safe = |&limb_digits: &usize| {
        let [a, b] = [a_digits, b_digits].map(|digits| digits.div_ceil(limb_digits) as f64);
        let largest_limb = 10f64.powi(limb_digits as i32) / 2.0;
        let product_of_norms = largest_limb.powi(2) * (a * b).sqrt();
        // The error is proportional to the norms and to the depth of the transform. The constant
        // is an observed one with a margin, not a proved one, so products are also verified.
        product_of_norms * (a + b).log2() * f64::EPSILON / 2.0 < 0.5
    };
    (1..=MAX_LIMB_DIGITS).rev().find(safe).unwrap_or(1)
}

/// The digits of the product after some zeros, unless the limbs are too large to round rightly.
pub fn multiply(a: &[u8], b: &[u8], limb_digits: usize) -> Vec<u8> {
    let with_limbs: [_; MAX_LIMB_DIGITS] = [
        with_limbs::<1>,
        with_limbs::<2>,
        with_limbs::<3>,
        with_limbs::<4>,
        with_limbs::<5>,
        with_limbs::<6>,
    ];
    with_limbs[limb_digits - 1](a, b)
}

fn with_limbs<const DIGITS: usize>(a: &[u8], b: &[u8]) -> Vec<u8> {
    // Balancing may add a limb to each factor, and a convolution has one fewer than the two.
    let plan = Plan::new(a.len().div_ceil(DIGITS) + b.len().div_ceil(DIGITS) + 1);
    let [mut product, other] = [a, b].map(|factor| plan.transform_columns::<DIGITS>(factor));
    plan.convolve_rows(&mut product, &other);
    drop(other);
    plan.restore_columns(&mut product);
    plan.carry::<DIGITS>(&product)
}

/// The digits of a panel's width of limbs, and of the limb below them.
type Window<const DIGITS: usize> = [[u8; DIGITS]; PANEL + 1];

/// The window whose lowest limb is limb `first` of the number.
#[inline]
fn window<const DIGITS: usize>(number: &[u8], first: usize) -> Window<DIGITS> {
    let mut window = [[b'0'; DIGITS]; PANEL + 1];
    let Some(end) = (number.len() + DIGITS).checked_sub(first * DIGITS) else { return window };
    let bytes = window.as_flattened_mut();
    let size = bytes.len();
    if let Some(whole) = number.get(end.wrapping_sub(size)..end) {
        bytes.copy_from_slice(whole);
    } else {
        let part = &number[end.saturating_sub(size)..end.min(number.len())];
        bytes[size.saturating_sub(end)..][..part.len()].copy_from_slice(part);
    }
    window
}

/// A limb of a window, brought within half the base of zero. One in the upper half of its range
/// lends to the next, which its first digit tells without a carry chain.
#[inline]
fn balanced<const DIGITS: usize>(window: &Window<DIGITS>, column: usize) -> f64 {
    let (limb, below) = (&window[PANEL - 1 - column], &window[PANEL - column]);
    let value = limb.iter().fold(0, |value, digit| value * 10 + i32::from(digit & 0x0f));
    let lends = |limb: &[u8; DIGITS]| i32::from(limb[0] >= b'5');
    f64::from(value + lends(below) - lends(limb) * 10i32.pow(DIGITS as u32))
}

/// The powers of a root of unity, each as the product of two that were computed directly.
struct Roots {
    order: usize,
    fine_bits: u32,
    fine: Vec<Complex64>,
    coarse: Vec<Complex64>,
}

impl Roots {
    fn new(order: usize) -> Self {
        let root = |power: usize| Complex64::cis(TAU * power as f64 / order as f64);
        let fine_bits = order.ilog2() / 2;
        let fine = (0..1 << fine_bits).map(root).collect();
        Self {
            order,
            fine_bits,
            fine,
            coarse: (0..order).step_by(1 << fine_bits).map(root).collect(),
        }
    }

    fn power(&self, power: usize) -> Complex64 {
        self.coarse[power >> self.fine_bits] * self.fine[power & (self.fine.len() - 1)]
    }

    /// The twiddle factor of a place in the matrix, times its column's share of the weight.
    fn twiddle(&self, row: usize, column: usize) -> Complex64 {
        self.power(if row == 0 { column } else { self.order - column * (4 * row - 1) } % self.order)
    }
}

/// A transform and its inverse.
struct Transforms {
    forward: Arc<dyn Fft<f64>>,
    inverse: Arc<dyn Fft<f64>>,
}

impl Transforms {
    fn new(planner: &mut FftPlanner<f64>, len: usize) -> Self {
        Self { forward: planner.plan_fft_forward(len), inverse: planner.plan_fft_inverse(len) }
    }

    /// Room for `count` sequences and for the transforms' own use.
    fn workspace(&self, count: usize) -> (Vec<Complex64>, Vec<Complex64>) {
        let scratch =
            self.forward.get_inplace_scratch_len().max(self.inverse.get_inplace_scratch_len());
        (vec![Complex64::ZERO; count * self.stride()], vec![Complex64::ZERO; scratch])
    }

    /// The distance between sequences in a workspace. The gap keeps them in different cache sets.
    fn stride(&self) -> usize {
        self.forward.len() + 4
    }
}

struct Plan {
    rows: usize,
    columns: usize,
    down: Transforms,
    across: Transforms,
    roots: Roots,
    /// Each row's share of the weight.
    weights: Vec<Complex64>,
    /// Those of the first panel. Any other's are these times those of its first column.
    twiddles: Panel,
}

impl Plan {
    fn new(limbs: usize) -> Self {
        let least = limbs.div_ceil(2);
        let rows = (least.isqrt() / 4).next_power_of_two().max(BAND);
        let has_small_factors = |panels: &usize| 30u128.pow(20).is_multiple_of(*panels as u128);
        let panels = (least.div_ceil(rows * PANEL)..).find(has_small_factors);
        let columns = PANEL * panels.expect("a power of two will do");

        let roots = Roots::new(4 * rows * columns);
        let strip = |row| std::array::from_fn(|column| roots.twiddle(row, column));
        let mut planner = FftPlanner::new();
        Self {
            rows,
            columns,
            down: Transforms::new(&mut planner, rows),
            across: Transforms::new(&mut planner, columns),
            weights: (0..rows).map(|row| roots.power(row * columns)).collect(),
            twiddles: (0..rows).map(strip).collect(),
            roots,
        }
    }

    /// Weights a factor and transforms its columns.
    fn transform_columns<const DIGITS: usize>(&self, factor: &[u8]) -> Vec<Panel> {
        let (stride, half) = (self.down.stride(), self.rows * self.columns);
        let transform = |(columns, scratch): &mut (Vec<Complex64>, Vec<_>), index: usize| {
            // The windows lie far apart. Fetched in a loop of their own, their cache misses overlap.
            let firsts = (index * PANEL..half).step_by(self.columns);
            let fetch = |first| (window::<DIGITS>(factor, first), window(factor, first + half));
            let windows: Vec<(_, Window<DIGITS>)> = firsts.map(fetch).collect();
            for (row, ((low, high), weight)) in windows.iter().zip(&self.weights).enumerate() {
                for column in 0..PANEL {
                    let number = Complex64::new(balanced(low, column), balanced(high, column));
                    columns[column * stride + row] = number * weight;
                }
            }
            for column in columns.chunks_mut(stride) {
                self.down.forward.process_with_scratch(&mut column[..self.rows], scratch);
            }
            let mut panel = self.twiddles.clone();
            for (row, strip) in panel.iter_mut().enumerate() {
                let first = self.roots.twiddle(row, index * PANEL);
                for (column, number) in strip.iter_mut().enumerate() {
                    *number *= first * columns[column * stride + row];
                }
            }
            panel
        };
        let panels = (0..self.columns / PANEL).into_par_iter();
        panels.map_init(|| self.down.workspace(PANEL), transform).collect()
    }

    /// Finishes both transforms, multiplies them into `a` and starts back, a row at a time.
    fn convolve_rows(&self, a: &mut [Panel], b: &[Panel]) {
        let mut bands: Vec<Vec<&mut [Strip]>> = (0..self.rows / BAND).map(|_| vec![]).collect();
        for panel in a {
            bands.iter_mut().zip(panel.chunks_mut(BAND)).for_each(|(band, part)| band.push(part));
        }
        let workspace = || self.across.workspace(2);
        bands.par_iter_mut().enumerate().for_each_init(
            workspace,
            |(rows, scratch), (index, band)| {
                let (a_row, b_row) = rows.split_at_mut(self.across.stride());
                let (a_row, b_row) = (&mut a_row[..self.columns], &mut b_row[..self.columns]);
                for row in 0..BAND {
                    let strips = a_row.as_chunks_mut().0.iter_mut().zip(b_row.as_chunks_mut().0);
                    for ((a_strip, b_strip), (a, b)) in strips.zip(band.iter().zip(b)) {
                        (*a_strip, *b_strip) = (a[row], b[index * BAND + row]);
                    }
                    self.across.forward.process_with_scratch(a_row, scratch);
                    self.across.forward.process_with_scratch(b_row, scratch);
                    a_row.iter_mut().zip(&*b_row).for_each(|(a, b)| *a *= b);
                    self.across.inverse.process_with_scratch(a_row, scratch);
                    band.iter_mut().zip(a_row.as_chunks().0).for_each(|(a, strip)| a[row] = *strip);
                }
            },
        );
    }

    /// Undoes [`transform_columns`](Self::transform_columns), leaving the product's limbs.
    fn restore_columns(&self, panels: &mut [Panel]) {
        let (stride, size) = (self.down.stride(), (self.rows * self.columns) as f64);
        let restore = |(columns, scratch): &mut (Vec<_>, Vec<_>),
                       (index, panel): (_, &mut Panel)| {
            for (row, (strip, twiddles)) in panel.iter().zip(&self.twiddles).enumerate() {
                let first = self.roots.twiddle(row, index * PANEL);
                for column in 0..PANEL {
                    columns[column * stride + row] =
                        strip[column] * (first * twiddles[column]).conj();
                }
            }
            for column in columns.chunks_mut(stride) {
                self.down.inverse.process_with_scratch(&mut column[..self.rows], scratch);
            }
            for (row, (strip, weight)) in panel.iter_mut().zip(&self.weights).enumerate() {
                let unweight = weight.conj() / size;
                for (column, number) in strip.iter_mut().enumerate() {
                    *number = columns[column * stride + row] * unweight;
                }
            }
        };
        panels.par_iter_mut().enumerate().for_each_init(|| self.down.workspace(PANEL), restore);
    }

    /// Rounds the limbs and carries: within each row at once, then from row to row.
    fn carry<const DIGITS: usize>(&self, panels: &[Panel]) -> Vec<u8> {
        let mut product = vec![0; 2 * self.rows * self.columns * DIGITS];
        let limbs = product.as_chunks_mut::<DIGITS>().0;
        let (high, low) = limbs.split_at_mut(self.rows * self.columns);
        let rows = low.par_rchunks_mut(self.columns).zip(high.par_rchunks_mut(self.columns));
        let carry_within = |(row, (low, high)): (usize, (&mut [_], &mut [_]))| {
            let numbers: Vec<Strip> = panels.iter().map(|panel| panel[row]).collect();
            let mut carries = (0, 0);
            let strips = low.rchunks_exact_mut(PANEL).zip(high.rchunks_exact_mut(PANEL));
            for (strip, (low, high)) in numbers.iter().zip(strips) {
                for (column, number) in strip.iter().enumerate() {
                    let at = PANEL - 1 - column;
                    carries.0 = digits::put(round(number.re) + carries.0, &mut low[at]);
                    carries.1 = digits::put(round(number.im) + carries.1, &mut high[at]);
                }
            }
            carries
        };
        let (low, high): (Vec<i64>, Vec<i64>) = rows.enumerate().map(carry_within).unzip();

        let mut carry = 0;
        for (row, own) in limbs.rchunks_mut(self.columns).zip(low.iter().chain(&high)) {
            for limb in row.iter_mut().rev() {
                if carry == 0 {
                    break;
                }
                carry = digits::put(digits::value(digits::last(limb)) as i64 + carry, limb);
            }
            carry += own;
        }
        product
    }
}

/// The nearest integer to a number below 2^51. Adding the constant leaves it in the lowest bits,
/// where `f64::round` would be a library call.
fn round(number: f64) -> i64 {
    const SHIFT: f64 = (3u64 << 51) as f64;
    (number + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i64
}
