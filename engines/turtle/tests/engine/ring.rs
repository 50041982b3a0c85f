//! The ring and the chase.

use crate::{assert_near, cases, generator};
use hravo_turtle::{
    Point,
    ring::{Chase, FEWEST, FIELD, MOST, Ring},
};
use proptest::prelude::*;
use std::time::Duration;

fn ring_at(places: &[(f64, f64)]) -> Ring {
    Ring::unlinked(places.iter().map(|&(x, y)| Point::new(x, y))).closed()
}

fn position(ring: &Ring, index: usize) -> Point {
    ring.members()[index].turtle().position
}

#[track_caller]
fn assert_joined(ring: &Ring) {
    for (index, member) in ring.members().iter().enumerate() {
        let next = (index + 1) % ring.members().len();
        let here = position(ring, index);
        assert_eq!(member.neighbour(), Some(next));
        assert_eq!(here, FIELD.clamp(here));
        assert_near(member.shape().map_or(here, |shape| shape.from), here);
        assert_near(member.shape().map_or(here, |shape| shape.to), position(ring, next));
    }
}

#[test]
fn a_turtle_has_no_shape_until_it_has_a_neighbour() {
    let mut ring = Ring::unlinked([Point::new(0.0, 0.0), Point::new(-50.0, 0.0)]);
    assert!(ring.members().iter().all(|m| m.neighbour().is_none() && m.shape().is_none()));
    ring.set_neighbour(0, Some(1));
    assert_eq!(ring.members()[0].turtle().heading(), 270.0);
    assert_near(ring.members()[0].shape().unwrap().to, Point::new(-50.0, 0.0));
    assert_eq!(ring.members()[1].shape(), None);
}

#[test]
fn random_turtles_keep_apart_even_in_the_largest_ring() {
    let ring = Ring::random(MOST, &mut generator(1));
    for (a, b) in (0..MOST).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert!(position(&ring, a).distance(position(&ring, b)) > ring.figure_size());
    }
}

#[test]
fn a_drag_remakes_two_shapes_and_no_others() {
    let before = Ring::random(6, &mut generator(1));
    let mut after = before.clone();
    let grabbed = after.member_at(position(&before, 0) + Point::new(3.0, 4.0), 6.0).unwrap();
    after.drag(grabbed, Point::new(1.0, 2.0));
    let changed = (0..6).filter(|&index| before.members()[index] != after.members()[index]);
    assert_eq!(changed.collect::<Vec<_>>(), [0, 5]);
    assert_eq!(after.member_at(Point::new(4.0, 6.0), 4.0), None);
    assert_joined(&after);
}

#[test]
fn crossings_are_counted_and_placed() {
    let bow = ring_at(&[(0.0, 0.0), (40.0, 40.0), (40.0, 0.0), (0.0, 40.0)]).crossings();
    assert_eq!((bow.len(), bow[0].members, bow[0].at), (1, [0, 2], Point::new(20.0, 20.0)));
    let pentagon = Ring::regular(5);
    let star = Ring::unlinked([0, 2, 4, 1, 3].map(|corner| position(&pentagon, corner))).closed();
    assert_eq!([pentagon, star, Ring::regular(2)].map(|ring| ring.crossings().len()), [0, 5, 0]);
}

#[test]
fn a_new_turtle_joins_the_nearest_link() {
    let mut ring = ring_at(&[(0.0, 0.0), (100.0, 0.0), (100.0, 100.0), (0.0, 100.0)]);
    assert_eq!(ring.add(Point::new(110.0, 50.0)), Some(2));
    assert_eq!(Ring::regular(MOST).add(Point::default()), None);
    assert!(!Ring::regular(FEWEST).remove(0));
}

#[test]
fn four_chasers_each_walk_the_side_of_their_square() {
    let square = Ring::regular(4);
    let mut chase = Chase::new(&square);
    chase.advance(Duration::from_secs(60));
    assert!(chase.is_over() && position(chase.ring(), 0).distance(Point::default()) < 1.0);
    let walked: f64 = chase.curves().segments().iter().map(|s| s.from.distance(s.to)).sum();
    let side = position(&square, 0).distance(position(&square, 1));
    assert!((walked / 4.0 / side - 1.0).abs() < 0.01, "{walked} against {side}");
}

#[test]
fn a_chase_does_not_depend_on_the_frame_rate() {
    let ring = Ring::random(5, &mut generator(2));
    let (mut smooth, mut jerky) = (Chase::new(&ring), Chase::new(&ring));
    (0..100).for_each(|_| smooth.advance(Duration::from_millis(7)));
    jerky.advance(Duration::from_millis(700));
    assert!(!jerky.is_over() && !jerky.curves().segments().is_empty());
    assert_eq!(smooth.curves(), jerky.curves());
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_ring_stays_joined_through_any_edits(
        edits in prop::collection::vec((0..3, 0..99usize, -600.0..600.0, -600.0..600.0), 0..30)
    ) {
        let mut ring = Ring::random(4, &mut generator(3));
        for (kind, index, x, y) in edits {
            let index = index % ring.members().len();
            match kind {
                0 => ring.drag(index, Point::new(x, y)),
                1 => _ = ring.add(Point::new(x, y)),
                _ => _ = ring.remove(index),
            }
            assert_joined(&ring);
        }
    }
}
