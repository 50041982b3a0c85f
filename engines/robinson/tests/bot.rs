//! A simple player with a person's slowness, which measures how hard each level is.
//! `cargo test -p hravo-robinson --test bot -- --nocapture` prints its record.

use hravo_robinson::{Direction, Level, Outcome, Position, Round, Shade, Surface};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::Duration;

/// From looking at the screen to the key going down.
const REACTION: Duration = Duration::from_millis(400);
const PATIENCE: Duration = Duration::from_secs(180);
const GAMES: u64 = 400;

/// Sees only the shades of the neighbours, and likes them near the goal, high and firm.
fn choose(round: &Round, distance: impl Fn(Position) -> Option<u32>) -> Option<Direction> {
    let cost = |position| {
        let surface = round.surface(position);
        let danger = match surface.shade()? {
            _ if surface == Surface::Land => 0,
            Shade::Full => 1,
            Shade::Dark => 2,
            Shade::Medium => 6,
            Shade::Light => 12,
        };
        Some(3 * distance(position)? + danger)
    };
    let here = round.player().position();
    let hops = Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((cost(round.map().neighbour(here, direction)?)?, direction)));
    let (best, direction) = hops.min_by_key(|&(cost, _)| cost)?;
    (best < cost(here)?).then_some(direction)
}

/// The times of the games that it wins.
fn wins(level: Level) -> Vec<Duration> {
    let map = level.map();
    let distance = map.distances();
    let play = |seed| {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut round = Round::new(map.clone(), level.pace(), random);
        while round.outcome().is_none() && round.score().time < PATIENCE {
            let choice = choose(&round, &distance);
            round.advance(REACTION);
            choice.into_iter().for_each(|direction| round.hop(direction));
        }
        (round.outcome() == Some(Outcome::Won)).then(|| round.score().time)
    };
    (0..GAMES).filter_map(play).collect()
}

#[test]
fn every_level_can_be_won_and_each_less_often_than_the_one_before() {
    let percentages = Vec::from_iter(Level::all().map(|level| {
        let mut times = wins(level);
        times.sort();
        let percent = times.len() as u64 * 100 / GAMES;
        println!("level {}: {percent}%, median {:?}", level.number(), times.get(times.len() / 2));
        percent
    }));
    assert!(percentages.is_sorted_by(|easier, harder| easier > harder), "{percentages:?}");
    assert!(percentages[0] >= 90 && percentages[Level::COUNT - 1] >= 5, "{percentages:?}");
}
