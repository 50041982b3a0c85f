//! Garbage collection: marking from the top level down, then renumbering from the leaves up.

use super::{
    descent::{Frame, KNOWN, PENDING, REUSED},
    store::{BASE, Id, LEAF, Quad, Root, Store},
    table::{PART_MASK, Table},
};

/// For each node of a level, first whether it is kept and then its new number.
type Numbers = Vec<Id>;

/// Keeps the `roots`, the work in `frames`, and the middles that were of use since the last time.
/// So a second collection straight after the first leaves only what cannot be done without.
pub(super) fn collect(store: &mut Store, frames: &mut [Frame], roots: &mut [&mut Root]) {
    let mut numbers = vec![Numbers::new(); store.floors.len()];
    for (level, numbers) in numbers.iter_mut().enumerate().skip(LEAF) {
        let count =
            if level == LEAF { store.leaves.len() } else { store.floors[level].nodes.len() };
        *numbers = vec![0; count];
    }
    for_each_held(frames, roots, |level, id| numbers[level][*id as usize] = 1);
    for level in (BASE..store.floors.len()).rev() {
        let ([below, kept], floor) =
            (numbers.get_disjoint_mut([level - 1, level]).unwrap(), &store.floors[level]);
        let mut keep = |ids: &[Id]| ids.iter().for_each(|&id| below[id as usize] = 1);
        floor
            .nodes
            .iter()
            .zip(&*kept)
            .filter(|(_, kept)| **kept != 0)
            .for_each(|(node, _)| keep(node));
        for (square, middle) in floor.middles.iter().flat_map(Table::entries).filter(is_reused) {
            keep(&square);
            keep(&[middle & PART_MASK]);
        }
    }

    for numbers in &mut numbers {
        numbers.iter_mut().take(1).for_each(|empty| *empty = 0);
        numbers
            .iter_mut()
            .filter(|kept| **kept != 0)
            .zip(1..)
            .for_each(|(number, new)| *number = new);
    }
    let is_kept = |level: usize, id: usize| id == 0 || numbers[level][id] != 0;
    store.leaves.retain(|id, leaf| is_kept(LEAF, id).then_some(*leaf));
    for (level, floor) in store.floors.iter_mut().enumerate().skip(BASE) {
        let renumbered = |id: Id| numbers[level - 1][id as usize];
        floor.nodes.retain(|id, node| is_kept(level, id).then(|| node.map(renumbered)));
        for table in &mut floor.middles {
            let old = table.take();
            let kept = old.entries().filter_map(|entry @ (square, middle)| {
                let reused = is_reused(&entry).then(|| KNOWN | renumbered(middle & PART_MASK));
                let middle = reused.or((middle & PENDING != 0).then_some(middle))?;
                Some((square.map(renumbered), middle))
            });
            table.extend(kept);
        }
    }
    for_each_held(frames, roots, |level, id| *id = numbers[level][*id as usize]);
}

fn is_reused(&(_, middle): &(Quad, Id)) -> bool {
    middle & !PART_MASK == KNOWN | REUSED
}

/// Visits, with its level, each id that is held outside the store.
fn for_each_held(
    frames: &mut [Frame],
    roots: &mut [&mut Root],
    mut visit: impl FnMut(usize, &mut Id),
) {
    roots.iter_mut().for_each(|root| visit(root.level, &mut root.id));
    for (level, Frame { squares, middles, parts, .. }) in frames.iter_mut().enumerate() {
        squares.as_flattened_mut().iter_mut().chain(middles).for_each(|id| visit(level - 1, id));
        parts.iter_mut().filter(|id| **id & PENDING == 0).for_each(|id| visit(level - 2, id));
    }
}
