//! Any rule at all: its table as a decision diagram, run as a list of two-way choices.

use super::{Bits, Logic, MAX_BATCH, Row, Words, gate};
use crate::Rule;
use fearless_simd::Simd;
use rustc_hash::FxHashMap;

/// A place for a batch of vectors while the circuit runs.
type Slot = usize;

const ZERO: Slot = 0;
const ONE: Slot = 1;
/// The neighbourhood's nine cells follow, from its lowest bit.
const INPUTS: Slot = 2;
const FIRST_FREE: Slot = INPUTS + 9;

/// Orders in which to ask about the neighbourhood's bits. The size of a diagram depends on it.
const ORDERS: [[usize; 9]; 4] = [
    [4, 8, 7, 6, 3, 0, 1, 2, 5],
    [4, 7, 5, 3, 1, 8, 6, 2, 0],
    [4, 8, 6, 2, 0, 7, 5, 3, 1],
    [8, 7, 6, 3, 0, 1, 2, 5, 4],
];

#[derive(Clone, Copy)]
struct Choice {
    condition: Slot,
    yes: Slot,
    no: Slot,
    result: Slot,
}

pub(super) struct Circuit {
    choices: Vec<Choice>,
    result: Slot,
    slots: usize,
}

impl Circuit {
    pub fn new(rule: Rule) -> Self {
        let diagrams = ORDERS.map(|order| {
            let mut diagram = Diagram::default();
            let result = diagram.decide(rule, &order, 0);
            (diagram.choices, result)
        });
        let smallest = diagrams.into_iter().min_by_key(|(choices, _)| choices.len());
        let (choices, result) = smallest.unwrap_or_default();
        Self::reusing_slots(choices, result)
    }

    pub fn len(&self) -> usize {
        self.choices.len()
    }

    /// Lets results take the slots of those that are no longer needed, to stay in the nearest cache.
    fn reusing_slots(mut choices: Vec<Choice>, result: Slot) -> Self {
        let mut last_use = vec![0; FIRST_FREE + choices.len()];
        for (time, choice) in choices.iter().enumerate() {
            (last_use[choice.yes], last_use[choice.no]) = (time, time);
        }
        let mut renamed: Vec<Slot> = (0..last_use.len()).collect();
        let (mut free, mut slots) = (Vec::new(), FIRST_FREE);
        for (time, choice) in choices.iter_mut().enumerate() {
            for input in [&mut choice.yes, &mut choice.no] {
                if *input >= FIRST_FREE && last_use[*input] == time {
                    free.push(renamed[*input]);
                }
                *input = renamed[*input];
            }
            let slot = free.pop().unwrap_or(slots);
            slots = slots.max(slot + 1);
            renamed[choice.result] = slot;
            choice.result = slot;
        }
        Self { choices, result: renamed[result], slots }
    }
}

/// A circuit under construction, where each choice has a slot of its own.
#[derive(Default)]
struct Diagram {
    choices: Vec<Choice>,
    known: FxHashMap<[Slot; 3], Slot>,
}

impl Diagram {
    /// The slot that holds the rule's answer, given the bits in `settled` and asking those in `order`.
    fn decide(&mut self, rule: Rule, order: &[usize], settled: usize) -> Slot {
        let Some((&bit, rest)) = order.split_first() else {
            return if rule.next(settled) { ONE } else { ZERO };
        };
        let condition = INPUTS + bit;
        match (self.decide(rule, rest, settled | 1 << bit), self.decide(rule, rest, settled)) {
            (yes, no) if yes == no => yes,
            (ONE, ZERO) => condition,
            (yes, no) => *self.known.entry([condition, yes, no]).or_insert_with(|| {
                let result = FIRST_FREE + self.choices.len();
                self.choices.push(Choice { condition, yes, no, result });
                result
            }),
        }
    }
}

/// Runs the circuits of even and of odd generations.
pub(super) struct Runner<'a> {
    circuits: &'a [Circuit; 2],
    slots: Vec<[Words; MAX_BATCH]>,
}

impl<'a> Runner<'a> {
    pub fn new(circuits: &'a [Circuit; 2]) -> Self {
        let mut slots =
            vec![[Words::default(); MAX_BATCH]; circuits[0].slots.max(circuits[1].slots)];
        slots[ONE] = [Words([u64::MAX; 8]); MAX_BATCH];
        Self { circuits, slots }
    }
}

impl Logic for Runner<'_> {
    #[inline(always)]
    fn row<S: Simd>(&self, west: Bits<S>, centre: Bits<S>, east: Bits<S>) -> Row<S> {
        [west, centre, east]
    }

    #[inline(always)]
    fn next<S: Simd, const N: usize>(&mut self, rows: &[Row<S>], odd: bool) -> [Bits<S>; N] {
        let simd = fearless_simd::ExtractToken::token(&rows[0][0]);
        let (circuit, slots) = (&self.circuits[usize::from(odd)], &mut self.slots[..]);
        for (cell, slot) in slots[INPUTS..FIRST_FREE].iter_mut().rev().enumerate() {
            for y in 0..N {
                slot[y] = rows[y + cell / 3][cell % 3].into();
            }
        }
        let mut batch = [rows[0][0]; N];
        for choice in &circuit.choices {
            for (y, chosen) in batch.iter_mut().enumerate() {
                let condition = slots[choice.condition][y].load(simd);
                let (yes, no) = (slots[choice.yes][y].load(simd), slots[choice.no][y].load(simd));
                *chosen = gate!(condition, yes, no => condition & yes | !condition & no);
            }
            for (stored, &chosen) in slots[choice.result].iter_mut().zip(&batch) {
                *stored = chosen.into();
            }
        }
        for (next, stored) in batch.iter_mut().zip(&slots[circuit.result]) {
            *next = stored.load(simd);
        }
        batch
    }
}
