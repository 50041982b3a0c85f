//! A pattern that is proved to be nothing but periodic objects that never meet.

use super::{
    MAX_CENSUS_POPULATION, meet,
    path::{Law, Object, Time, Tracer},
    survey::{MAX_OBJECT_PERIOD, Survey},
};
use crate::{Cells, Generation, Grid, Halt, Monitor, Point, Rule, Simulation};

/// What sorting one cell into its group costs, in cells stepped.
const SORTING_COST: u64 = 4;

pub(crate) struct Ash {
    pub(super) objects: Vec<Object>,
    /// The generation of the proof, which is time 0 for the objects.
    pub generation: Generation,
    /// Where the origin of the objects lies.
    corner: Point,
}

impl Ash {
    /// Tries the proof, paying for each cell that it steps from `budget`.
    pub fn prove(
        simulation: &Simulation,
        budget: &mut u64,
        monitor: Monitor,
    ) -> Result<Option<Self>, Halt> {
        let (cells, generation) = (simulation.cells(), simulation.generation());
        let population = u64::try_from(cells.population()).unwrap_or(u64::MAX);
        let possible = simulation.grid() == Grid::PLANE && population <= MAX_CENSUS_POPULATION;
        let left = budget.checked_sub(population.saturating_mul(SORTING_COST));
        let Some(left) = left.filter(|_| possible) else { return Ok(None) };
        let corner = cells.bounds().unwrap_or_default().corner();
        let mut tracer = Tracer::new(Law::new(simulation.rule(), generation), left);
        let survey =
            Survey::of(&cells.translated(-corner), &mut tracer, &mut || monitor(generation))?;
        *budget = tracer.budget;
        Ok(survey.is_final.then_some(Self { objects: survey.objects, generation, corner }))
    }

    /// Whether some objects move away from others, so that the whole never repeats.
    pub fn scatters(&self) -> bool {
        let mut velocities =
            self.objects.iter().filter_map(|object| Some(object.cycle()?.velocity()));
        velocities.next().is_some_and(|first| velocities.any(|velocity| velocity != first))
    }

    /// The least common multiple of the objects' periods, if there is room for it.
    pub fn period(&self) -> Option<Generation> {
        let mut periods = self.objects.iter().filter_map(|object| Some(object.cycle()?.period));
        let lcm = |a: Time, b: Time| (a / meet::gcd(a, b)).checked_mul(b);
        periods.try_fold(1, lcm).map(Time::unsigned_abs)
    }

    /// The least period of the whole, which does not scatter, and its shift. That divides
    /// `period`, and is less only where objects take each other's places.
    pub fn whole_cycle(&self, mut period: Generation, strobes: bool) -> (Generation, Point) {
        let now = self.at(self.generation);
        let corner = |cells: &Cells| cells.bounds().unwrap_or_default().corner();
        let shift_after = |wait: Generation| {
            let later = self.at(self.generation + wait);
            let shift = corner(&later) - corner(&now);
            (now.translated(shift) == later && (!strobes || wait.is_multiple_of(2)))
                .then_some(shift)
        };
        let mut rest = period;
        for factor in 2..=MAX_OBJECT_PERIOD as Generation {
            while rest.is_multiple_of(factor) {
                rest /= factor;
                period /= if shift_after(period / factor).is_some() { factor } else { 1 };
            }
        }
        (period, shift_after(period).unwrap_or_default())
    }

    /// The objects in any generation, each run forwards or backwards by itself.
    pub fn at(&self, generation: Generation) -> Cells {
        let points = self.objects.iter().flat_map(|object| object.points_at(self.time(generation)));
        points.collect::<Cells>().translated(self.corner)
    }

    /// The objects as they lie in any generation, with that as their time 0.
    pub(super) fn objects_at(&self, rule: Rule, generation: Generation) -> Vec<Object> {
        let mut tracer = Tracer::new(Law::new(rule, generation), u64::MAX);
        let trace = |object: &Object| {
            let points = object.points_at(self.time(generation)).map(|point| point + self.corner);
            tracer.trace(&points.collect(), MAX_OBJECT_PERIOD)
        };
        self.objects.iter().filter_map(trace).collect()
    }

    /// Whether the simulation has as many cells as the objects, which is quick to tell.
    pub fn resembles(&self, simulation: &Simulation) -> bool {
        let time = self.time(simulation.generation());
        let sizes = self.objects.iter().map(|object| object.at(time).0.spots.len());
        simulation.cells().population() == sizes.sum::<usize>().into()
    }

    /// Whether the simulation's cells are just the objects.
    pub fn matches(&self, simulation: &Simulation) -> bool {
        self.resembles(simulation) && *simulation.cells() == self.at(simulation.generation())
    }

    /// The generations from `first` up to the proof in which two objects are near, latest first.
    pub fn close_passes(&self, first: Generation) -> Vec<Generation> {
        let (objects, from): (Vec<_>, _) = (self.objects.iter().collect(), self.time(first));
        let mut passes = Vec::new();
        if from >= -meet::MAX_DISTANCE {
            meet::periodic_pairs(&objects, from, true, &mut |a, b| {
                let times = meet::encounters(objects[a], objects[b], from);
                let times = times.take_while(|&time| time < 0);
                passes.extend(times.map(|time| self.generation.saturating_add_signed(time)));
                Some(())
            });
        }
        passes.sort_unstable_by(|a, b| b.cmp(a));
        passes.dedup();
        passes
    }

    fn time(&self, generation: Generation) -> Time {
        generation as Time - self.generation as Time
    }
}
