//! The breaks with the least squared slack, in linear time.
//!
//! As a function of the column where it ends, the cost of a line from a given break is a parabola
//! that stops at the margin. A later break's parabola, once lower, stays lower, so the few that
//! can still win are kept in a queue: their lower envelope.

/// More than any paragraph's slack costs, so a one-letter word ends a line only where it must.
const TIE_COST: i64 = 1 << 42;

/// The start of the words, or the space after one.
#[derive(Clone, Copy)]
struct Break {
    space: u32,
    /// The break before it in the best way to get here.
    previous: u32,
    cost: i64,
    /// The last column that a line from here may end at.
    reach: i64,
}

/// A break in the envelope.
#[derive(Clone, Copy)]
struct Contender {
    index: u32,
    /// The first column at which it beats the contender before it.
    wins_from: i32,
}

#[derive(Default)]
pub struct Breaks {
    room: i64,
    breaks: Vec<Break>,
    envelope: Vec<Contender>,
    /// The contenders before this one have lost for good.
    leader: usize,
    /// The spaces to break at, the last first.
    chosen: Vec<u32>,
}

impl Breaks {
    /// Starts anew. The first line may not have more room than the others.
    #[inline(always)]
    pub fn start(&mut self, first_room: usize, room: usize) {
        (self.room, self.leader) = (room as i64, 0);
        self.breaks.clear();
        self.breaks.push(Break { space: 0, previous: 0, cost: 0, reach: first_room as i64 });
        self.envelope.clear();
        self.envelope.push(Contender { index: 0, wins_from: 0 });
    }

    /// Adds a word that ends at byte `space` and at `column`, unless it is longer than a line.
    #[inline(always)]
    pub fn add_word(&mut self, space: usize, column: usize, tied: bool) -> bool {
        let column = column as i64;
        if self.breaks.last().is_some_and(|last| column > last.reach) {
            return false;
        }
        let wins = |next: &Contender| i64::from(next.wins_from) <= column;
        // The usual steps are taken without a branch, which would be mispredicted.
        let next = self.envelope[self.leader + 1..].first_chunk::<3>();
        self.leader += next.map_or(0, |next| next.iter().filter(|next| wins(next)).count());
        while self.envelope.get(self.leader + 1).is_some_and(wins) {
            self.leader += 1;
        }
        let previous = self.envelope[self.leader].index;
        let best = self.breaks[previous as usize];
        let cost = best.cost + (best.reach - column).pow(2) + if tied { TIE_COST } else { 0 };
        let new = Break { space: space as u32, previous, cost, reach: column + 1 + self.room };

        let wins_from = loop {
            let rival = self.envelope[self.envelope.len() - 1];
            let wins_from = takeover(self.breaks[rival.index as usize], new);
            if wins_from > rival.wins_from || self.envelope.len() == self.leader + 1 {
                break wins_from;
            }
            self.envelope.pop();
        };
        self.envelope.push(Contender { index: self.breaks.len() as u32, wins_from });
        self.breaks.push(new);
        true
    }

    /// Picks the breaks of the words added, of which there must be at least one.
    #[inline(always)]
    pub fn choose(&mut self, last_line_free: bool) {
        let (last, earlier) = self.breaks.split_last().expect("the start is a break");
        let end = last.reach - 1 - self.room;
        let starts = earlier.iter().enumerate().rev().take_while(|(_, start)| start.reach >= end);
        let cheapest = starts.min_by_key(|(_, start)| start.cost).filter(|_| last_line_free);
        let mut index = cheapest.map_or(last.previous as usize, |(index, _)| index);
        self.chosen.clear();
        self.chosen.push(last.space);
        while index > 0 {
            self.chosen.push(self.breaks[index].space);
            index = self.breaks[index].previous as usize;
        }
    }

    /// The space at the end of the next line.
    pub fn next(&mut self) -> Option<usize> {
        self.chosen.pop().map(|space| space as usize)
    }

    /// How many lines are left.
    pub fn left(&self) -> usize {
        self.chosen.len()
    }
}

/// The first column at which a line from `late` costs no more than one from `early`.
#[inline(always)]
fn takeover(early: Break, late: Break) -> i32 {
    let gap = late.reach - early.reach;
    let twice_crossing = late.cost - early.cost + gap * (late.reach + early.reach);
    ((twice_crossing + 2 * gap - 1) / (2 * gap)).clamp(0, early.reach + 1) as i32
}
