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
    let [mut product, other] =
        [a, b].map(|factor| plan.transform_columns(|first| balanced::<DIGITS>(factor, first)));
    plan.convolve_rows(&mut product, &other);
    drop(other);
    plan.restore_columns(&mut product);
    plan.carry::<DIGITS>(&product)
}

/// A panel's width of limbs from limb `first` up, each within half the base of zero. A limb in the
/// upper half of its range lends to the next, which its first digit tells without a carry chain.
fn balanced<const DIGITS: usize>(number: &[u8], first: usize) -> [f64; PANEL] {
    let Some(end) = number.len().checked_sub(first * DIGITS) else { return [0.0; PANEL] };
    let window: [u8; PANEL * MAX_LIMB_DIGITS] = digits::last(&number[..end]);
    let limbs = window.as_rchunks::<DIGITS>().1;
    let mut lent = i32::from(number.get(end).is_some_and(|&digit| digit >= b'5'));
    std::array::from_fn(|index| {
        let limb = &limbs[limbs.len() - 1 - index];
        let value = limb.iter().fold(0, |value, digit| value * 10 + i32::from(digit & 0x0f));
        let lends = i32::from(limb[0] >= b'5');
        f64::from(value + std::mem::replace(&mut lent, lends) - lends * 10i32.pow(DIGITS as u32))
    })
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

    /// The twiddle factors of a panel, row by row.
    fn panel_twiddles(&self, panel: usize) -> impl Iterator<Item = Strip> {
        self.twiddles.iter().enumerate().map(move |(row, strip)| {
            let first = self.roots.twiddle(row, panel * PANEL);
            strip.map(|twiddle| twiddle * first)
        })
    }

    /// Weights a factor, whose `limbs` start at a given one, and transforms its columns.
    fn transform_columns(&self, limbs: impl Fn(usize) -> [f64; PANEL] + Sync) -> Vec<Panel> {
        let stride = self.down.stride();
        let transform = |(columns, scratch): &mut (Vec<Complex64>, Vec<_>), panel: usize| {
            for (row, weight) in self.weights.iter().enumerate() {
                let first = row * self.columns + panel * PANEL;
                let (low, high) = (limbs(first), limbs(first + self.rows * self.columns));
                for column in 0..PANEL {
                    columns[column * stride + row] =
                        Complex64::new(low[column], high[column]) * weight;
                }
            }
            for column in columns.chunks_mut(stride) {
                self.down.forward.process_with_scratch(&mut column[..self.rows], scratch);
            }
            let strips = self.panel_twiddles(panel).enumerate().map(|(row, twiddles)| {
                std::array::from_fn(|column| columns[column * stride + row] * twiddles[column])
            });
            strips.collect()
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
        let workspace = || self.down.workspace(PANEL);
        panels.par_iter_mut().enumerate().for_each_init(
            workspace,
            |(columns, scratch), (index, panel)| {
                for (row, (strip, twiddles)) in
                    panel.iter().zip(self.panel_twiddles(index)).enumerate()
                {
                    for column in 0..PANEL {
                        columns[column * stride + row] = strip[column] * twiddles[column].conj();
                    }
                }
                for column in columns.chunks_mut(stride) {
                    self.down.inverse.process_with_scratch(&mut column[..self.rows], scratch);
                }
                for (row, (strip, weight)) in panel.iter_mut().zip(&self.weights).enumerate() {
                    let unweight = weight.conj() / size;
                    *strip =
                        std::array::from_fn(|column| columns[column * stride + row] * unweight);
                }
            },
        );
    }

    /// Rounds the limbs and carries: within each row at once, then from row to row.
    fn carry<const DIGITS: usize>(&self, panels: &[Panel]) -> Vec<u8> {
        let mut product = vec![0; 2 * self.rows * self.columns * DIGITS];
        let limbs = product.as_chunks_mut::<DIGITS>().0;
        let (high, low) = limbs.split_at_mut(self.rows * self.columns);
        let rows = low.par_rchunks_mut(self.columns).zip(high.par_rchunks_mut(self.columns));
        let carry_within = |(row, (low, high)): (usize, (&mut [_], &mut [_]))| {
            let mut carries = (0, 0);
            let strips = low.rchunks_exact_mut(PANEL).zip(high.rchunks_exact_mut(PANEL));
            for (panel, (low, high)) in panels.iter().zip(strips) {
                for (column, number) in panel[row].iter().enumerate() {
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
