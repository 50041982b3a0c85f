//! Rules as bitwise logic on vectors of 512 cells. Every stepper gets its logic from here.

mod circuit;
mod counts;
#[cfg(target_arch = "x86_64")]
mod table;

use crate::{Counts, Rule};
use circuit::Circuit;
use counts::{AnyCounts, FixedCounts, Life};
use fearless_simd::{Level, Simd, u64x8};

/// 512 cells. How they lie on the board is the stepper's business.
pub(crate) type Bits<S> = u64x8<S>;

/// What a rule keeps of one row: it is worked out once and serves the three rows that see it.
pub(crate) type Row<S> = [Bits<S>; 3];

/// A [`Bits`] in memory.
#[derive(Clone, Copy, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Words(pub [u64; 8]);

impl Words {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Bits<S> {
        fearless_simd::SimdBase::load_array_ref(simd, &self.0)
    }
}

impl<S: Simd> From<Bits<S>> for Words {
    #[inline(always)]
    fn from(bits: Bits<S>) -> Self {
        Self(bits.into())
    }
}

/// The most rows that [`Logic::next`] takes at once.
pub(crate) const MAX_BATCH: usize = 8;

/// A rule, ready to run. Implementations and their callers are `#[inline(always)]`, so that they
/// are compiled with the vector instructions of `S`.
pub(crate) trait Logic {
    /// Digests some cells with their west and east neighbours.
    fn row<S: Simd>(&self, west: Bits<S>, centre: Bits<S>, east: Bits<S>) -> Row<S>;

    /// The next state of `N` rows, given those and one more above and below, in an even or an
    /// `odd` generation.
    fn next<S: Simd, const N: usize>(&mut self, rows: &[Row<S>], odd: bool) -> [Bits<S>; N];
}

/// Work that is written once for every vector level and every kind of logic.
pub(crate) trait Job {
    type Output;
    fn run<S: Simd>(self, simd: S, logic: impl Logic) -> Self::Output;
}

const HIGHLIFE: Counts = Counts { birth: 1 << 3 | 1 << 6, ..Counts::LIFE };
const DAY_AND_NIGHT: Counts = Counts { birth: 0b1_1100_1000, survival: 0b1_1101_1000 };

/// Arrays hold the logic of even and of odd generations, which differ under some B0 rules.
enum Form {
    Life,
    HighLife,
    DayAndNight,
    Counts([Counts; 2]),
    Circuit([Circuit; 2]),
    #[cfg(target_arch = "x86_64")]
    Table(table::Table, fearless_simd::Avx512),
}

impl Form {
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    fn general(rules: [Rule; 2], level: Level) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = level.as_avx512() {
            return Self::Table(table::Table::new(rules), avx512);
        }
        Self::Circuit(rules.map(Circuit::new))
    }
}

/// A rule compiled for one vector level.
pub(crate) struct CompiledRule {
    form: Form,
    level: Level,
}

impl CompiledRule {
    pub fn new(rule: Rule, level: Level) -> Self {
        let stored = [rule.stored(0), rule.stored(1)];
        let form = match stored.map(Rule::counts) {
            [Some(Counts::LIFE), Some(Counts::LIFE)] => Form::Life,
            [Some(HIGHLIFE), Some(HIGHLIFE)] => Form::HighLife,
            [Some(DAY_AND_NIGHT), Some(DAY_AND_NIGHT)] => Form::DayAndNight,
            [Some(even), Some(odd)] => Form::Counts([even, odd]),
            _ => Form::general(stored, level),
        };
        Self { form, level }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The [`Effort`](crate::step::Effort) of one generation of 512 cells.
    pub fn effort(&self) -> u64 {
        match &self.form {
            Form::Life | Form::HighLife | Form::DayAndNight => 1,
            Form::Counts(_) => 3,
            Form::Circuit([even, _]) => 2 + even.len() as u64 / 4,
            #[cfg(target_arch = "x86_64")]
            Form::Table(..) => 4,
        }
    }

    pub fn run<J: Job>(&self, job: J) -> J::Output {
        type HighLife = FixedCounts<{ HIGHLIFE.birth }, { HIGHLIFE.survival }>;
        type DayAndNight = FixedCounts<{ DAY_AND_NIGHT.birth }, { DAY_AND_NIGHT.survival }>;
        match &self.form {
            Form::Life => self.run_with(job, Life),
            Form::HighLife => self.run_with(job, HighLife {}),
            Form::DayAndNight => self.run_with(job, DayAndNight {}),
            Form::Counts(counts) => self.run_with(job, AnyCounts::new(*counts)),
            Form::Circuit(circuits) => self.run_with(job, circuit::Runner::new(circuits)),
            #[cfg(target_arch = "x86_64")]
            Form::Table(table, simd) => simd.vectorize(
                #[inline(always)]
                || job.run(*simd, *table),
            ),
        }
    }

    /// SSE4.2 would add nothing to this logic but another copy of it, so it runs as SSE2.
    #[cfg(target_arch = "x86_64")]
    fn run_with<J: Job>(&self, job: J, logic: impl Logic) -> J::Output {
        match (self.level.as_avx512(), self.level.as_avx2(), self.level.as_sse2()) {
            (Some(simd), ..) => simd.vectorize(
                #[inline(always)]
                || job.run(simd, logic),
            ),
            (_, Some(simd), _) => simd.vectorize(
                #[inline(always)]
                || job.run(simd, logic),
            ),
            (.., Some(simd)) => simd.vectorize(
                #[inline(always)]
                || job.run(simd, logic),
            ),
            _ => unreachable!("every x86-64 processor has SSE2"),
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn run_with<J: Job>(&self, job: J, logic: impl Logic) -> J::Output {
        fearless_simd::dispatch!(self.level, simd => job.run(simd, logic))
    }
}

/// A function of three named vectors, as one instruction where the CPU has such a thing.
///
/// Left to itself, the compiler shares subexpressions between gates and so needs a third more
/// instructions. The truth table comes from evaluating the expression on three patterns of bits.
macro_rules! gate {
    ($a:ident, $b:ident, $c:ident => $function:expr) => {{
        const TABLE: i32 = {
            let ($a, $b, $c) = (0xF0, 0xCC, 0xAA);
            $function & 0xFF
        };
        match $crate::logic::ternary::<_, TABLE>($a, $b, $c) {
            Some(result) => result,
            None => $function,
        }
    }};
}
pub(crate) use gate;

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn ternary<S: Simd, const TABLE: i32>(a: Bits<S>, b: Bits<S>, c: Bits<S>) -> Option<Bits<S>> {
    use fearless_simd::{ExtractToken, SimdInto};
    fearless_simd::kernel!(
        #[inline(always)]
        fn apply<const TABLE: i32>(
            avx512: Avx512,
            a: [u64; 8],
            b: [u64; 8],
            c: [u64; 8],
        ) -> [u64; 8] {
            use bytemuck::cast;
            cast(std::arch::x86_64::_mm512_ternarylogic_epi64::<TABLE>(cast(a), cast(b), cast(c)))
        }
    );
    let simd = a.token();
    let avx512 = simd.level().as_avx512()?;
    Some(apply::<TABLE>(avx512, a.into(), b.into(), c.into()).simd_into(simd))
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn ternary<S: Simd, const TABLE: i32>(_: Bits<S>, _: Bits<S>, _: Bits<S>) -> Option<Bits<S>> {
    None
}
