//! One soup from its start to its ash, as long as it stays on the dish.

use super::{
    SOUP_SIDE, Soup,
    catalogue::{Catalogue, KindId},
    dish::{Dish, ROUND},
    fleet::Fleet,
    plane::{Plane, SIDE},
};
use crate::{
    CellsBuilder, Coord, Generation, Point, SEARCH_GENERATIONS, Simulation,
    census::{Ash, ample_budget, path::Time},
    geometry::set_bits,
};

/// Ships are looked for this often. A glider then lies differently on the patches each time.
const INSPECTION: usize = 3 * ROUND;
/// What still changes is compared with itself over at least this long.
const SHORTEST_MEMORY: usize = 5 * INSPECTION;

pub(super) struct Culture {
    dish: Dish,
    fleet: Fleet,
    /// The groups of cells that the last soup ended as.
    pub ash: Vec<KindId>,
}

impl Culture {
    pub fn new() -> Self {
        Self { dish: Dish::new(), fleet: Fleet::default(), ash: Vec::new() }
    }

    /// Runs a soup under the rule of `model`, and gives a generation by which it had settled.
    /// `None` if it needs more room or time than there is here.
    pub fn grow(
        &mut self,
        soup: Soup,
        model: &Simulation,
        catalogue: &mut Catalogue,
    ) -> Option<usize> {
        let corner = (SIDE - SOUP_SIDE) / 2;
        for (row, y) in soup.rows().into_iter().zip(corner..) {
            self.dish.add_row(corner, y, row);
        }
        self.ash.clear();
        let end = self.run(model, catalogue);
        if end.is_none() {
            self.dish.clear();
        }
        self.fleet.0.clear();
        end
    }

    fn run(&mut self, model: &Simulation, catalogue: &mut Catalogue) -> Option<usize> {
        let (logic, mut last_change) = (&model.world.logic, 0);
        let (mut remembered, mut next_memory) = (None, 0);
        for now in (ROUND..SEARCH_GENERATIONS as usize).step_by(ROUND) {
            if self.dish.due.used != 0 {
                self.dish.round(logic)?;
                last_change = now;
                if now % INSPECTION == 0 && self.dish.due.used != 0 {
                    // The rare oscillators of a longer period never go to sleep.
                    let signature = Some(self.signature());
                    if signature == remembered && self.prove(model, catalogue, now).is_some() {
                        self.dish.clear();
                        return Some(now);
                    } else if signature == remembered {
                        remembered = None;
                    } else if now >= next_memory {
                        (remembered, next_memory) = (signature, now + SHORTEST_MEMORY + now / 4);
                    }
                    self.fleet.launch(&mut self.dish, catalogue, now);
                }
            } else if self.fleet.has_left(&self.dish, now) {
                self.dish.trace_envelope(logic)?;
                self.gather(catalogue)?;
                self.ash.extend(self.fleet.0.iter().map(|ship| ship.kind));
                return Some(last_change);
            }
            self.fleet.land(&mut self.dish, now)?;
        }
        None
    }

    /// A hash of what was stepped in the last round.
    fn signature(&self) -> u64 {
        let words = self
            .dish
            .visits()
            .iter()
            .flat_map(|visit| visit.cells[3].0.into_iter().chain([visit.changed]));
        words.fold(0, |hash: u64, word| hash.rotate_left(7) ^ word)
    }

    /// Gathers the ash in the general way, if all has settled.
    #[cold]
    fn prove(&mut self, model: &Simulation, catalogue: &mut Catalogue, now: usize) -> Option<()> {
        let mut builder = CellsBuilder::default();
        for (strip, y) in occupied_words(&self.dish) {
            let corner = Point::new(64 * strip as Coord, y as Coord);
            builder.add_rows(corner, &[self.dish.cells.word(strip, y)]);
        }
        let ships = self.fleet.0.iter().flat_map(|ship| ship.object.points_at(now as Time));
        ships.for_each(|point| builder.add_rows(point, &[1]));
        let cells = builder.build();
        let mut budget = ample_budget(cells.population().try_into().ok()?) / 64;
        let simulation = model.restarted(&cells, now as Generation);
        let ash = Ash::prove(&simulation, &mut budget, &mut |_| true).ok()??;
        self.ash.extend(ash.objects.iter().map(|object| catalogue.kind_of(&object.path)));
        Some(())
    }

    /// Takes the ash off the dish, in groups whose envelopes are out of each other's reach.
    fn gather(&mut self, catalogue: &mut Catalogue) -> Option<()> {
        let mut group = [0; GROUP_ROWS];
        for (strip, y) in occupied_words(&self.dish) {
            while let Some(first) = set_bits(self.dish.envelope.word(strip, y)).next() {
                let x = (64 * strip + first).saturating_sub(32);
                let rows =
                    flood(&self.dish.envelope, x, y, 1 << (64 * strip + first - x), &mut group)?;
                for (row, y) in rows.iter_mut().zip(y..) {
                    self.dish.envelope.flip(x, y, *row);
                    *row &= self.dish.cells.row(x, y);
                    self.dish.cells.flip(x, y, *row);
                }
                self.ash.push(catalogue.look_up(rows)?.0);
                rows.fill(0);
            }
        }
        self.dish.forget_patches();
        Some(())
    }
}

/// The strips and rows that may have live cells, row by row.
fn occupied_words(dish: &Dish) -> impl Iterator<Item = (usize, usize)> + use<> {
    let rows = dish.alive.rows;
    set_bits(dish.alive.used).flat_map(move |band| {
        let bytes = rows[band].to_le_bytes();
        let strips = (0..8).fold(0, |strips, at| strips | u64::from(bytes[at] != 0) << at);
        (8 * band..8 * band + 8).flat_map(move |y| set_bits(strips).map(move |strip| (strip, y)))
    })
}

/// The most rows of a group, with two spare ones above and four below.
const GROUP_ROWS: usize = 70;

/// The cells that are linked to `seed` by steps of up to two, in the 64 columns from `x` on and
/// the rows from `top` down. `None` if they may reach further. `found` must be empty.
fn flood<'a>(
    plane: &Plane,
    x: usize,
    top: usize,
    seed: u64,
    found: &'a mut [u64; GROUP_ROWS],
) -> Option<&'a mut [u64]> {
    found[2] = seed;
    let (mut height, mut grown) = (1, true);
    while grown {
        grown = false;
        let mut y = 0;
        while y < height + 2 {
            let near = found.get(y..y + 5)?.iter().fold(0, |near, row| near | row);
            let near = near | near << 1 | near >> 1;
            let row = plane.row(x, top + y) & (near | near << 1 | near >> 1);
            grown |= row != found[y + 2];
            found[y + 2] = row;
            y += 1;
            height = height.max(if row != 0 { y } else { 0 });
        }
    }
    let rows = &mut found[2..2 + height];
    let margins = rows.iter().fold(0, |columns, row| columns | row) & (3 | 3 << 62);
    (margins == 0).then_some(rows)
}
