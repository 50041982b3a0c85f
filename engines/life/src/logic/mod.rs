//! Rules as bitwise logic on vectors of cells. Every stepper gets its logic from here.

mod counts;
mod table;

use crate::{Counts, Rule};
use counts::{AnyCounts, FixedCounts, Life};
use fearless_simd::{Level, Simd, SimdBase, SimdInt, u64x8};
use table::Table;

/// 512 cells in eight lanes. A lane is 64 cells of a row, from west to east; how the lanes lie on
/// the board is the stepper's business.
pub(crate) type Bits<S> = u64x8<S>;

/// As many lanes as a register holds. Rules run on these, so that a narrow processor keeps all that
/// a rule needs in its registers.
pub(crate) type Lanes<S> = <S as Simd>::u64s;

/// [`Bits`] or [`Lanes`].
pub(crate) trait Vector<S: Simd>: SimdInt<S, Element = u64> {}
impl<S: Simd, V: SimdInt<S, Element = u64>> Vector<S> for V {}

/// What a rule keeps of one row: it is worked out once and serves the three rows that see it.
pub(crate) type Row<S> = [Lanes<S>; 3];

/// Whether a register of a [`Bits`] starts at `lane`.
#[inline(always)]
pub(crate) const fn starts_register<S: Simd>(lane: usize) -> bool {
    lane.is_multiple_of(Lanes::<S>::LEN)
}

/// A [`Bits`] in memory.
#[derive(Clone, Copy, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Words(pub [u64; 8]);

impl Words {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Bits<S> {
        Bits::load_array_ref(simd, &self.0)
    }

    /// The register that starts at `lane`.
    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S, lane: usize) -> Lanes<S> {
        Lanes::<S>::from_slice(simd, &self.0[lane..][..Lanes::<S>::LEN])
    }

    #[inline(always)]
    pub fn set_lanes<S: Simd>(&mut self, lane: usize, lanes: Lanes<S>) {
        lanes.store_slice(&mut self.0[lane..][..Lanes::<S>::LEN]);
    }
}

impl<S: Simd> From<Bits<S>> for Words {
    #[inline(always)]
    fn from(bits: Bits<S>) -> Self {
        Self(bits.into())
    }
}

/// A rule, ready to run. Implementations and their callers are `#[inline(always)]`, so that they
/// are compiled with the vector instructions of `S`.
pub(crate) trait Logic {
    /// Whether it shuffles bytes.
    #[cfg(target_arch = "x86_64")]
    const SHUFFLES: bool = false;

    /// Digests some cells with their west and east neighbours.
    fn row<S: Simd, V: Vector<S>>(&self, west: V, centre: V, east: V) -> [V; 3];

    /// The next state of the middle two of four rows, in an even or an `odd` generation.
    fn next<S: Simd>(&self, rows: [Row<S>; 4], odd: bool) -> [Lanes<S>; 2];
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
    Table(Box<Table>),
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
            _ => Form::Table(Box::new(Table::new(stored))),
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
            Form::Table(_) => 4,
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
            Form::Table(table) => self.run_with(job, **table),
        }
    }

    /// SSE4.2 brings byte shuffles. Logic that has no use for them is not compiled once more for it.
    #[cfg(target_arch = "x86_64")]
    fn run_with<J: Job, L: Logic>(&self, job: J, logic: L) -> J::Output {
        #[inline(always)]
        fn run_at<J: Job>(simd: impl Simd, job: J, logic: impl Logic) -> J::Output {
            simd.vectorize(
                #[inline(always)]
                || job.run(simd, logic),
            )
        }
        if let Some(simd) = self.level.as_avx512() {
            return run_at(simd, job, logic);
        }
        if let Some(simd) = self.level.as_avx2() {
            return run_at(simd, job, logic);
        }
        if const { L::SHUFFLES }
            && let Some(simd) = self.level.as_sse4_2()
        {
            return run_at(simd, job, logic);
        }
        run_at(self.level.as_sse2().expect("every x86-64 processor has SSE2"), job, logic)
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn run_with<J: Job>(&self, job: J, logic: impl Logic) -> J::Output {
        fearless_simd::dispatch!(self.level, simd => job.run(simd, logic))
    }
}

/// A `for` loop that is written out, where the compiler would leave it rolled up and so keep
/// vectors in memory.
///
/// Its index is a constant. What depends on that or on the vectors' width belongs under
/// `if const`: a branch that is inlined before it is dropped costs minutes of compiling.
macro_rules! unrolled {
    (for $index:ident in [$($value:literal),*] $body:block) => {$({
        const $index: usize = $value;
        $body
    })*};
}
pub(crate) use unrolled;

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
        match $crate::logic::ternary::<_, _, TABLE>($a, $b, $c) {
            Some(result) => result,
            None => $function,
        }
    }};
}
pub(crate) use gate;

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn ternary<S: Simd, V: Vector<S>, const TABLE: i32>(a: V, b: V, c: V) -> Option<V> {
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
    if const { Lanes::<S>::LEN < 8 } {
        return None;
    }
    let simd = a.token();
    let avx512 = simd.level().as_avx512()?;
    let (a, b, c) = (a.as_slice().as_array()?, b.as_slice().as_array()?, c.as_slice().as_array()?);
    Some(V::from_slice(simd, &apply::<TABLE>(avx512, *a, *b, *c)))
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn ternary<S: Simd, V: Vector<S>, const TABLE: i32>(_: V, _: V, _: V) -> Option<V> {
    None
}
