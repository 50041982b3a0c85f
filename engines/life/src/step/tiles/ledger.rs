//! The births and deaths of every generation, while tiles run whole rounds and sleep as usual.
//!
//! A tile that sleeps would repeat its last visit, so it is taken to do what it did then.

use super::{
    ships::{LONGEST_PERIOD, Ship},
    tile::HALO,
};
use crate::{Changes, Generation};

/// A tile's births and deaths in each generation of a visit.
pub(super) type Tally = [[u16; 2]; HALO as usize];

#[derive(Default)]
pub(super) struct Ledger {
    /// By tile.
    tallies: Vec<Tally>,
    sums: [[u64; 2]; HALO as usize],
    /// What all ships of one period do in the step to a time, by that time modulo the period.
    rhythms: [Vec<Changes>; LONGEST_PERIOD],
}

impl Ledger {
    pub fn set_tile(&mut self, tile: u32, tally: Tally) {
        self.tallies.resize(self.tallies.len().max(tile as usize + 1), Tally::default());
        let old = std::mem::replace(&mut self.tallies[tile as usize], tally);
        let counts = old.as_flattened().iter().zip(tally.as_flattened());
        for (sum, (&old, &new)) in self.sums.as_flattened_mut().iter_mut().zip(counts) {
            *sum = *sum + u64::from(new) - u64::from(old);
        }
    }

    pub fn set_ships(&mut self, ships: &[Ship], now: Generation) {
        self.rhythms = Default::default();
        for ship in ships {
            let period = ship.period();
            let rhythm = &mut self.rhythms[period - 1];
            rhythm.resize_with(period, Changes::default);
            for time in now..now + period as Generation {
                rhythm[(time % period as Generation) as usize] += ship.changes(time);
            }
        }
    }

    /// What the step to `time` changed, which is this `generation` of its round.
    pub fn changes(&self, generation: usize, time: Generation) -> Changes {
        let [births, deaths] = self.sums[generation].map(Into::into);
        let mut changes = Changes { births, deaths };
        for rhythm in self.rhythms.iter().filter(|rhythm| !rhythm.is_empty()) {
            changes += &rhythm[(time % rhythm.len() as Generation) as usize];
        }
        changes
    }
}
