//! The rules and the flow of a game.

use hravo_robinson::{Direction::*, *};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(100);
const MIDDLE: Position = Position { row: 0, column: 1 };

fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A game whose top row is the start, this field and the goal.
fn strait(symbol: char) -> Game {
    let map = format!("2 3 1 1  + 1 1  {symbol} 1 2  ! 1 3").parse().unwrap();
    Game::on_map(map, &mut random(1))
}

fn surfaces(round: &Round) -> Vec<Surface> {
    round.map().positions().map(|position| round.surface(position)).collect()
}

#[test]
fn a_field_surfaces_as_often_as_its_digit_says() {
    for (symbol, expected) in [("1", 0.1), ("3", 0.3), ("9", 0.9), ("", 0.5), (".", 0.0)] {
        let listed = (3..=200).filter(|_| !symbol.is_empty());
        let triples = String::from_iter(listed.map(|column| format!(" {symbol} 1 {column}")));
        let map = format!("1 200 1 1 + 1 1 ! 1 2 {triples}").parse().unwrap();
        let mut round = Round::new(map, Pace::STANDARD, &mut random(1));
        let (mut rolls, mut risen) = (0.0_f64, 0.0);
        // Each field that is under water rolls exactly once in the next period.
        for _ in 0..200 {
            let before = surfaces(&round);
            round.advance(Pace::STANDARD.period());
            for (before, after) in before.into_iter().zip(surfaces(&round)) {
                rolls += f64::from(before == Surface::Water);
                risen += f64::from(before == Surface::Water && after != Surface::Water);
            }
        }
        assert!((risen / rolls - expected).abs() < 0.012, "{symbol}: {risen} of {rolls}");
    }
}

#[test]
fn an_island_carries_him_through_four_shades_and_takes_him_under() {
    let mut game = strait('9');
    while game.round().surface(MIDDLE).shade() != Some(Shade::Full) {
        game.advance(TICK);
    }
    game.apply(Move::Hop(Right));
    let mut shades = Vec::new();
    while game.phase() == Phase::Playing {
        shades.extend(game.round().surface(MIDDLE).shade());
        game.advance(TICK);
    }
    shades.dedup();
    assert_eq!(shades, [Shade::Full, Shade::Dark, Shade::Medium, Shade::Light]);
    assert_eq!(game.phase(), Phase::Lost(Fate::WentUnder));
}

#[test]
fn islands_sink_at_their_own_speeds() {
    let map = "20 20 1 1 + 1 1 ! 9 9".parse().unwrap();
    let mut round = Round::new(map, Pace::STANDARD, &mut random(1));
    let before = surfaces(&round);
    round.advance(TICK);
    let stays = before.into_iter().zip(surfaces(&round)).filter_map(|pair| match pair {
        (Surface::Sinking { depth: before }, Surface::Sinking { depth }) => {
            Some((TICK.as_secs_f32() / (depth - before)).round() as u32)
        }
        _ => None,
    });
    assert_eq!(std::collections::BTreeSet::from_iter(stays), [4, 5, 6, 7, 8].into());
}

#[test]
fn firm_land_holds_for_ever_and_the_edge_blocks_a_step() {
    let mut game = strait('*');
    [Left, Up, Right, Up].into_iter().for_each(|way| game.apply(Move::Hop(way)));
    (0..600).for_each(|_| game.advance(TICK));
    game.apply(Move::Hop(Right));
    game.advance(TICK);
    assert_eq!(game.phase(), Phase::Won);
    assert_eq!(game.round().score(), Score { time: 600 * TICK, hops: 2 });
}

#[test]
fn the_shark_reaches_a_swimmer_and_then_all_is_still() {
    let mut game = strait('.');
    game.advance(TICK);
    game.apply(Move::Hop(Right));
    game.apply(Move::Hop(Right));
    assert!(game.is_moving());
    (0..20).for_each(|_| game.advance(TICK));
    assert_eq!(game.phase(), Phase::Lost(Fate::Drowned));
    let shark = game.round().shark();
    assert_eq!((shark.at, shark.is_visible, game.is_moving()), (MIDDLE.into(), true, false));

    game.apply(Move::Proceed);
    assert_eq!((game.phase(), game.attempt()), (Phase::Playing, 2));
    assert_eq!(game.round().score(), Score::default());
    assert_eq!(game.total(), Score { time: TICK, hops: 1 });
}

#[test]
fn neither_a_pause_nor_a_stall_costs_time() {
    let mut game = strait('*');
    game.apply(Move::TogglePause);
    game.advance(TICK);
    game.apply(Move::Hop(Right));
    assert_eq!((game.round().score(), game.is_moving()), (Score::default(), false));
    game.apply(Move::TogglePause);
    game.advance(Duration::from_secs(3600));
    assert_eq!(game.round().score().time, 5 * TICK);
}

#[test]
fn a_seed_replays_the_same_round_at_any_frame_rate() {
    let replay = |seed, frames_a_second| {
        let mut round = Round::new(Level::FIRST.map(), Pace::STANDARD, &mut random(seed));
        for second in 0..30 {
            (0..frames_a_second)
                .for_each(|_| round.advance(Duration::from_secs(1) / frames_a_second));
            if second == 10 {
                round.hop(Right);
            }
        }
        (surfaces(&round), round.shark(), round.score(), round.outcome())
    };
    for seed in 0..10 {
        assert_eq!(replay(seed, 1), replay(seed, 125));
        assert_ne!(replay(seed, 1), replay(seed + 1, 1));
    }
}

/// Waits at the start until a whole route stands, and runs it in no time.
fn dash(game: &mut Game) {
    loop {
        let round = game.round();
        let mut routes = vec![(round.map().start(), Vec::new())];
        let mut seen = std::collections::HashSet::new();
        while let Some((position, route)) = routes.pop() {
            if position == round.map().goal() {
                return route.into_iter().for_each(|way| game.apply(Move::Hop(way)));
            }
            if round.surface(position) != Surface::Water && seen.insert(position) {
                routes.extend(Direction::ALL.into_iter().filter_map(|way| {
                    Some((round.map().neighbour(position, way)?, [&route[..], &[way]].concat()))
                }));
            }
        }
        game.advance(5 * TICK);
    }
}

#[test]
fn the_levels_follow_each_other_and_then_start_afresh() {
    let mut game = Game::from_level(Level::FIRST, &mut random(1));
    let mut total = Score::default();
    for level in Level::all() {
        assert_eq!(game.level(), Some(level));
        dash(&mut game);
        assert_eq!(game.phase(), if level == Level::LAST { Phase::Completed } else { Phase::Won });
        total = total + game.round().score();
        assert_eq!(game.total(), total);
        game.apply(Move::Proceed);
    }
    assert_eq!((game.level(), game.total()), (Some(Level::FIRST), Score::default()));
}
