//! Shortest solutions, from a table of every position's distance to the goal.
//!
//! A position is the order of the frogs and the place of the free stone. A step to the next stone
//! keeps the order, and a jump over a frog swaps two neighbours in it, which changes only two
//! digits of the order's Lehmer code. So the search runs on numbers and never builds a position.

use crate::{MAX_FROGS, Position};

const UNSEEN: u8 = u8::MAX;
/// The low bits of a position's number are its free stone, and the rest are its order.
const STONE_BITS: u32 = 4;

/// Knows the fewest moves from every position with some number of frogs.
pub struct Solver {
    frogs: u8,
    distances: Vec<u8>,
}

impl Solver {
    /// Searches all positions outwards from the goal. For nine frogs that takes longer than a
    /// frame, so a window does it on another thread.
    pub fn new(frogs: u8) -> Self {
        let goal = Position::solved(frogs);
        let frogs = usize::from(goal.frogs());
        let swaps: Vec<Swap> = (1..frogs).map(|right| Swap::new(frogs - right)).collect();
        let mut distances = vec![UNSEEN; factorial(frogs) << STONE_BITS];
        distances[number(goal)] = 0;

        let (mut frontier, mut next) = (vec![number(goal) as u32], Vec::new());
        let mut distance = 0;
        while !frontier.is_empty() {
            distance += 1;
            // Every neighbour is written and only a new one is kept: a branch on that would be
            // mispredicted half of the time.
            next.resize(4 * frontier.len() + 1, 0);
            let mut found = 0;
            let mut visit = |position: u32| {
                let known = &mut distances[position as usize];
                next[found] = position;
                found += usize::from(*known == UNSEEN);
                *known = distance.min(*known);
            };
            for &position in &frontier {
                let (order, free) = (position >> STONE_BITS, position % (1 << STONE_BITS));
                let stone = free as usize;
                if stone >= 1 {
                    visit(position - 1);
                }
                if stone < frogs {
                    visit(position + 1);
                }
                if stone >= 2 {
                    visit((swaps[stone - 2].apply(order) << STONE_BITS) + free - 2);
                }
                if let Some(swap) = swaps.get(stone) {
                    visit((swap.apply(order) << STONE_BITS) + free + 2);
                }
            }
            next.truncate(found);
            std::mem::swap(&mut frontier, &mut next);
        }
        Self { frogs: goal.frogs(), distances }
    }

    /// How many frogs its positions have.
    pub fn frogs(&self) -> u8 {
        self.frogs
    }

    /// The fewest moves that solve `position`.
    ///
    /// # Panics
    /// If `position` has another number of frogs.
    pub fn distance(&self, position: Position) -> u8 {
        assert_eq!(position.frogs(), self.frogs, "the solver is for another number of frogs");
        self.distances[number(position)]
    }

    /// The first frog of a shortest solution, unless `position` is solved.
    pub fn hint(&self, position: Position) -> Option<u8> {
        self.best_jump(position).map(|(frog, _)| frog)
    }

    /// The frogs to click in a shortest solution.
    pub fn solution(&self, position: Position) -> Vec<u8> {
        let jumps = std::iter::successors(self.best_jump(position), |jump| self.best_jump(jump.1));
        jumps.map(|(frog, _)| frog).collect()
    }

    fn best_jump(&self, position: Position) -> Option<(u8, Position)> {
        position.jumps().find(|&(_, next)| self.distance(next) < self.distance(position))
    }
}

/// The exchange of two neighbouring frogs, as it changes the number of their order.
struct Swap {
    /// What one counts for in the right frog's digit.
    weight: u32,
    /// The change of the number, for each value of the two digits together.
    changes: Vec<i32>,
}

impl Swap {
    /// For the pair whose right frog is the first of the last `rest` frogs.
    fn new(rest: usize) -> Self {
        let (weight, base) = (factorial(rest - 1) as i32, rest as i32);
        let change = |digits| {
            let (left, right) = (digits / base, digits % base);
            let (left, right) = if left > right { (right, left - 1) } else { (right + 1, left) };
            (left * base + right - digits) * weight
        };
        Self { weight: weight as u32, changes: (0..base * (base + 1)).map(change).collect() }
    }

    fn apply(&self, order: u32) -> u32 {
        let digits = order / self.weight % self.changes.len() as u32;
        order.wrapping_add_signed(self.changes[digits as usize])
    }
}

fn factorial(of: usize) -> usize {
    (1..=of).product()
}

fn number(position: Position) -> usize {
    const { assert!(MAX_FROGS < 1 << STONE_BITS) };
    let frogs: Vec<u8> = position.stones().flatten().collect();
    let order = frogs.iter().enumerate().fold(0, |order, (place, frog)| {
        let rest = &frogs[place..];
        order * rest.len() + rest.iter().filter(|&later| later < frog).count()
    });
    (order << STONE_BITS) + position.free_stone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{HashMap, VecDeque};

    fn plain_distances(frogs: u8) -> HashMap<Position, u8> {
        let mut distances = HashMap::new();
        let mut queue = VecDeque::from([(Position::solved(frogs), 0)]);
        while let Some((position, distance)) = queue.pop_front() {
            distances.entry(position).or_insert_with(|| {
                queue.extend(position.jumps().map(|(_, next)| (next, distance + 1)));
                distance
            });
        }
        distances
    }

    #[test]
    fn every_distance_is_that_of_a_plain_search() {
        for frogs in 1..=6 {
            let solver = Solver::new(frogs);
            for (position, distance) in plain_distances(frogs) {
                assert_eq!(solver.distance(position), distance, "{position}");
            }
        }
    }

    #[test]
    fn every_position_is_solvable_and_the_hardest_are_as_known() {
        for (frogs, hardest) in (1..).zip([1, 3, 7, 12, 17, 25, 32, 42, 51]) {
            let mut distances = Solver::new(frogs).distances;
            distances.retain(|&distance| distance != UNSEEN);
            assert_eq!(distances.len(), factorial(usize::from(frogs) + 1));
            assert_eq!(distances.into_iter().max(), Some(hardest));
        }
    }

    #[test]
    fn a_solution_solves_in_the_fewest_moves() {
        let solver = Solver::new(4);
        for (start, distance) in plain_distances(4) {
            let clicks = solver.solution(start);
            assert_eq!(clicks.len(), usize::from(distance));
            assert_eq!(solver.hint(start), clicks.first().copied());
            assert!(clicks.into_iter().try_fold(start, Position::after_jump).unwrap().is_solved());
        }
    }
}
