//! Hensel's letters for the arrangements of neighbours, up to rotation and reflection.

use super::{MOORE, Neighbourhood};

const NW: usize = 256;
const N: usize = 128;
const NE: usize = 64;
const W: usize = 32;
const E: usize = 8;
const SW: usize = 4;
const S: usize = 2;
const SE: usize = 1;
const CLOCKWISE: [usize; 8] = [N, NE, E, SE, S, SW, W, NW];

/// One example of each arrangement of up to four neighbours, in alphabetical order.
#[rustfmt::skip]
const EXAMPLES: [&[(char, Neighbourhood)]; 5] = [
    &[],
    &[('c', NE), ('e', N)],
    &[('a', N | NE), ('c', NE | SE), ('e', N | E), ('i', N | S), ('k', N | SE), ('n', NE | SW)],
    &[
        ('a', N | NE | E), ('c', NE | SE | SW), ('e', N | E | S), ('i', NE | E | SE),
        ('j', N | E | SE), ('k', N | E | SW), ('n', N | NE | SE), ('q', N | NE | SW),
        ('r', N | NE | S), ('y', N | SE | SW),
    ],
    &[
        ('a', N | NE | E | SE), ('c', NE | SE | SW | NW), ('e', N | E | S | W),
        ('i', N | NE | SE | S), ('j', N | E | S | SW), ('k', N | E | SE | SW),
        ('n', NE | E | SE | SW), ('q', N | NE | E | SW), ('r', N | NE | E | S),
        ('t', N | SE | S | SW), ('w', NE | E | S | SW), ('y', N | NE | SE | SW),
        ('z', N | NE | S | SW),
    ],
];

/// The letters of `count` neighbours, each with one of its arrangements. 0 and 8 have none.
pub(super) fn letters(count: u32) -> impl Iterator<Item = (char, Neighbourhood)> {
    let complement = if count > 4 { MOORE } else { 0 };
    let examples = EXAMPLES[count.min(8 - count) as usize].iter();
    examples.map(move |&(letter, example)| (letter, example ^ complement))
}

/// An arrangement in its four rotations and their mirror images.
pub(super) fn orientations(arrangement: Neighbourhood) -> impl Iterator<Item = Neighbourhood> {
    // Seven steps clockwise are one step anticlockwise.
    let turns = [0, 2, 4, 6].into_iter().flat_map(|turn| [(turn, 1), (turn, 7)]);
    turns.map(move |(turn, direction)| {
        let present = (0..8).filter(|&place| arrangement & CLOCKWISE[place] != 0);
        present.map(|place| CLOCKWISE[(turn + direction * place) % 8]).sum()
    })
}
