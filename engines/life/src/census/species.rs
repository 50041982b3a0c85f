//! What kinds of object a periodic group is made of.

use super::{
    apgcode,
    path::{Law, Path},
    shape::Shape,
    split::split,
};
use crate::{Generation, Orientation, OutcomeKind, Point, Rect, Rule};

/// One object of a group.
pub(crate) struct Specimen {
    pub code: String,
    pub kind: OutcomeKind,
    pub period: Generation,
    /// Its cells in the group's first phase.
    pub cells: Shape,
}

/// Names objects under one rule.
pub(crate) struct Classifier {
    pub law: Law,
    /// The ways of turning an object that leave it the same object.
    symmetries: Vec<Orientation>,
}

impl Classifier {
    pub fn new(rule: Rule, generation: Generation) -> Self {
        let keeps_rule = |orientation: &Orientation| {
            let mut places = Rect::new(Point::new(-1, -1), 3, 3).points();
            let goes_to = [(); 9].map(|()| {
                let Point { x, y } = orientation.apply(places.next().unwrap_or_default());
                3 * y + x + 4
            });
            let turned = |cells: usize| (0..9).map(|bit| (cells >> bit & 1) << goes_to[bit]).sum();
            Rule::from_fn(|cells| rule.next(turned(cells))) == rule
        };
        let symmetries = Orientation::ALL.into_iter().filter(keeps_rule).collect();
        Self { law: Law::new(rule, generation), symmetries }
    }

    /// The objects of a path that is periodic from its start.
    pub fn classify(&self, path: &Path) -> Vec<Specimen> {
        let parts = split(path, path.cycle.expect("the path is periodic"), &self.law);
        if parts.len() == 1 {
            return vec![self.name(path, path.phases[0].clone())];
        }
        let name = |part: Shape| {
            let alone = self.law.follow(&part, path.phases.len(), &mut { u64::MAX });
            self.name(&alone.expect("the budget is endless"), part)
        };
        parts.into_iter().map(name).collect()
    }

    /// The apgcode is the shortest of any phase and orientation, and of those the first.
    fn name(&self, path: &Path, cells: Shape) -> Specimen {
        let cycle = path.cycle.expect("a part of a periodic group is periodic");
        let (kind, prefix) = match (cycle.period, cycle.shift) {
            (1, Point::ORIGIN) => (OutcomeKind::Still, format!("xs{}", cells.spots.len())),
            (period, Point::ORIGIN) => (OutcomeKind::Oscillator, format!("xp{period}")),
            (period, _) => (OutcomeKind::Spaceship, format!("xq{period}")),
        };
        let phases = path.phases.iter().skip(self.law.first_beat).step_by(self.law.beat);
        let codes = phases.flat_map(|phase| {
            self.symmetries.iter().map(|orientation| {
                apgcode::encode(&phase.points().map(|point| orientation.apply(point)).collect())
            })
        });
        let best = codes.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).unwrap_or_default();
        Specimen {
            code: format!("{prefix}_{best}"),
            kind,
            period: cycle.period as Generation,
            cells,
        }
    }
}
