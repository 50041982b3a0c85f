//! All the fields of a map, changing in time.

use crate::{Field, Generator, Map, Pace, Position, Surface};
use std::{cmp::Reverse, collections::BinaryHeap, time::Duration};

/// Fields take their turns in order of time, so the sea of a seed is the same at any frame rate.
#[derive(Clone, Debug)]
pub(crate) struct Sea {
    pub map: Map,
    pub now: Duration,
    pace: Pace,
    fields: Vec<Field>,
    turns: BinaryHeap<Reverse<(Duration, usize)>>,
    random: Generator,
}

impl Sea {
    pub fn new(map: Map, pace: Pace, mut random: Generator) -> Self {
        let fields: Vec<_> =
            map.terrain.iter().map(|&terrain| Field::new(terrain, pace, &mut random)).collect();
        let turns = fields.iter().enumerate();
        let turns = turns.filter_map(|(index, field)| Some(Reverse((field.due()?, index))));
        Self { map, now: Duration::ZERO, pace, turns: turns.collect(), fields, random }
    }

    pub fn field(&self, position: Position) -> Field {
        self.fields[self.map.index(position)]
    }

    pub fn surface(&self, position: Position) -> Surface {
        self.field(position).surface(self.now)
    }

    pub fn advance_to(&mut self, now: Duration) {
        self.now = now;
        while let Some(mut next) = self.turns.peek_mut()
            && let Reverse((due, index)) = *next
            && due <= now
        {
            let field = &mut self.fields[index];
            field.turn(self.pace, &mut self.random);
            *next = Reverse((field.due().unwrap_or(Duration::MAX), index));
        }
    }
}
