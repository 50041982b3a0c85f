//! Disjoint sets of numbers.

pub(super) struct Sets(Vec<usize>);

impl Sets {
    /// Each number below `count` by itself.
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The least number in the set of `member`.
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Makes one set of two, and tells whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }

    /// Sorts items, the first of which goes with number 0, into their sets.
    pub fn gather<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let (mut places, mut sets) = (Vec::new(), Vec::new());
        for (number, item) in items.into_iter().enumerate() {
            let place = places.get(self.find(number)).copied().unwrap_or(sets.len());
            if place == sets.len() {
                sets.push(Vec::new());
            }
            sets[place].push(item);
            places.push(place);
        }
        sets
    }
}
