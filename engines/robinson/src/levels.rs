//! The built-in levels, drawn in the characters of a map file. `tests/bot.rs` keeps them in order
//! of difficulty.

use crate::{Map, Pace};
use std::fmt::Write;

/// One of the built-in levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

impl Level {
    /// How many there are.
    pub const COUNT: usize = LEVELS.len();
    /// The easiest.
    pub const FIRST: Self = Self(0);
    /// The hardest.
    pub const LAST: Self = Self(Self::COUNT - 1);

    /// The level of this number, counted from 1.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then(|| Self(number - 1))
    }

    /// All of them, from the easiest.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Its number, counted from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// The one after it.
    pub fn next(self) -> Option<Self> {
        Self::new(self.number() + 1)
    }

    /// How fast its sea changes.
    pub fn pace(self) -> Pace {
        LEVELS[self.0].0
    }

    /// Its board.
    pub fn map(self) -> Map {
        let rows: Vec<_> = LEVELS[self.0].1.split_whitespace().collect();
        let mut text = format!("{} {} 3 6", rows.len(), rows[0].len());
        for (row, symbols) in (1..).zip(rows) {
            for (column, symbol) in (1..).zip(symbols.chars()) {
                _ = write!(text, " {symbol} {row} {column}");
            }
        }
        text.parse().expect("the tests play every built-in level")
    }
}

const fn pace(period: u32, shortest_stay: u32, longest_stay: u32) -> Pace {
    Pace { period, shortest_stay, longest_stay }
}

/// None is larger than 7 by 13 fields, which fills a terminal of 80 by 24.
const LEVELS: [(Pace, &str); 8] = [
    (
        pace(1400, 5500, 9500),
        "..8888888..
         .888*88888.
         +8888*8888!
         .88888*888.
         ..8888888..",
    ),
    (
        pace(1500, 4500, 9000),
        "+887...7888
         8888*77788*
         .7877.77788
         ..777*78888
         ...77.7888!",
    ),
    (
        pace(1500, 4500, 8500),
        "...77*777....
         .777777777...
         7777...7777..
         +77.....7*77!
         7777...7777..
         .777777777...
         ...777*77....",
    ),
    (
        pace(1400, 4000, 7500),
        "+777.66666666
         6777.66*66666
         6666.666.6666
         66*6.666.66*6
         6666.666.6666
         666666*6.7776
         66666666.777!",
    ),
    (
        pace(1400, 4000, 7000),
        "..777*77777..
         .77777777777.
         7753333333577
         +55333*33355!
         7753333333577
         .55555555555.
         ..555555555..",
    ),
    (
        pace(1200, 4000, 7000),
        "+777777*77777
         7777777777777
         ..........77*
         777*7777*7777
         *777777777777
         777..........
         88888*888888!",
    ),
    (
        pace(1300, 3500, 6500),
        "+6655.5555555
         66555555.5555
         555.55*555.55
         5.5555555555.
         555.555.55*55
         55555.5555566
         .555555.5566!",
    ),
    (
        pace(1100, 3000, 6000),
        "555544444555!
         5554444444555
         5544.444.4455
         5544..*..4455
         5544.444.4455
         5554444444555
         +555444445555",
    ),
];
