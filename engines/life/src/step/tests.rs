//! Each stepper against a twin that follows the definitions, cell by cell.

use super::{
    Stepper, World,
    dense::{Dense, Window},
    direct::Direct,
    tiles::Tiles,
};
use crate::{Cells, Changes, Edges, Grid, Point, Rect, Rule, Settings, twin};
use proptest::prelude::*;
use std::sync::Arc;

type Maker = fn(&Arc<World>, &Cells) -> Box<dyn Stepper>;
const TILES: Maker = |world, cells| Box::new(Tiles::new(world, cells).unwrap());
const DENSE: Maker = |world, cells| Box::new(Dense::new(world, cells).unwrap());
const DIRECT: Maker = |world, cells| Box::new(Direct::new(world, cells).unwrap());

fn advance(stepper: &mut dyn Stepper, mut now: u128, end: u128) {
    while now < end {
        now += stepper.advance(now, end - now).unwrap().generations;
    }
}

/// Advances, and gives what each generation changed.
fn logged(stepper: &mut dyn Stepper, mut now: u128, end: u128) -> Vec<Changes> {
    let mut log = Vec::new();
    while now < end {
        now += stepper.advance_logging(now, end - now, Some(&mut log)).unwrap().generations;
    }
    log
}

/// Runs `legs` of so many generations each, at every vector level, and compares after each leg.
/// Legs of an odd length are logged.
fn check(make: Maker, rule: Rule, grid: Grid, start: &Cells, legs: &[u128]) {
    let mut expected = vec![start.clone()];
    for generation in 0..legs.iter().sum() {
        expected.push(twin::step(rule, grid, generation, &expected[generation as usize]));
    }
    for level in twin::levels() {
        let mut stepper =
            make(&World::new(rule, grid, Settings { level, ..Settings::default() }), start);
        let mut now = 0;
        for &leg in legs {
            if leg % 2 == 0 {
                advance(&mut *stepper, now, now + leg);
            } else {
                let steps = expected[now as usize..][..=leg as usize].windows(2);
                let changes: Vec<_> = steps.map(|step| twin::changes(&step[0], &step[1])).collect();
                assert_eq!(logged(&mut *stepper, now, now + leg), changes, "{rule}:{grid}");
            }
            now += leg;
            let cells = &expected[now as usize];
            assert_eq!(&stepper.cells(), cells, "generation {now} of {rule}:{grid} with {level:?}");
        }
    }
}

fn legs() -> impl Strategy<Value = Vec<u128>> {
    prop::collection::vec(prop_oneof![Just(1), 1..30u128], 1..5)
}

proptest! {
    #![proptest_config(twin::config(96))]

    #[test]
    fn tiles_follow_the_rule_on_the_plane(rule in twin::rules(), (x, y) in (-60..60i128, -60..60i128), seed: u64, legs in legs()) {
        let soup = twin::soup(Rect { x, y, width: 20, height: 9 }, seed);
        check(TILES, rule, Grid::PLANE, &soup, &legs);
    }

    #[test]
    fn both_layouts_follow_the_rule_on_every_board(rule in twin::rules(), grid in twin::grids(140), seed: u64, legs in legs()) {
        let soup = twin::soup(Rect::new(Point::ORIGIN, 140, 140).intersection(grid.extent()).unwrap(), seed);
        check(TILES, rule, grid, &soup, &legs);
        if grid.board().is_some() {
            check(DENSE, rule, grid, &soup, &legs);
        }
    }
}

proptest! {
    #![proptest_config(twin::config(24))]

    /// Long enough for tiles to fall asleep, be woken by a glider, and be forgotten.
    #[test]
    fn sleep_changes_nothing(grid in twin::grids(150), (x, y) in (-8..60i128, -8..60i128), seed: u64) {
        let soup = twin::soup(Rect { x, y, width: 20, height: 20 }, seed).inside(grid.extent());
        check(TILES, Rule::life(), grid, &soup, &[400, 1, 1, 203]);
    }
}

proptest! {
    #![proptest_config(twin::config(40))]

    /// Ships from far apart cross, collide and hit ash. On a board, none is taken off the tiles.
    #[test]
    fn moving_ships_by_arithmetic_changes_nothing(
        objects in prop::collection::vec((0..6usize, 0..8usize, -3..4i128, -3..4i128, 0..12i128), 1..14),
        legs in prop::collection::vec(prop_oneof![Just(1), 1..3000u128], 1..6),
    ) {
        let board = Grid::new(1 << 20, 1 << 20, Edges::Dead).unwrap();
        let start = objects.into_iter().fold(Cells::default(), |cells, (kind, orientation, x, y, nudge)| {
            let key = ["glider", "glider", "lwss", "loafer", "block", "r-pentomino"][kind];
            let object = crate::BuiltIn::find(key).unwrap().pattern(Default::default()).unwrap().cells;
            let place = board.centre() + Point::new(400 * x + nudge, 400 * y);
            cells.with(&object.oriented(crate::Orientation::ALL[orientation]).translated(place))
        });
        let [mut plane, mut plain] = [Grid::PLANE, board].map(|grid| TILES(&World::new(Rule::life(), grid, Settings::default()), &start));
        for leg in legs.into_iter().chain([4000, 1001]) {
            if leg % 2 == 0 {
                advance(&mut *plane, 0, leg);
                advance(&mut *plain, 0, leg);
            } else {
                prop_assert_eq!(logged(&mut *plane, 0, leg), logged(&mut *plain, 0, leg));
            }
            prop_assert_eq!(plane.cells(), plain.cells());
        }
    }
}

#[test]
fn ash_with_escaping_gliders_costs_nothing() {
    let mut stepper = TILES(
        &World::new(Rule::life(), Grid::PLANE, Settings::default()),
        &Cells::from_picture(".OO\nOO\n.O"),
    );
    advance(&mut *stepper, 0, 1 << 110);
    assert_eq!(stepper.cells().population(), 116u8.into());
}

/// Boards that are too large for the twin, but need several patches and threads.
#[test]
fn the_layouts_agree_on_large_boards() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for (width, height, edges) in
        [(6500, 300, Edges::Torus), (700, 2300, Edges::Dead), (1111, 1030, Edges::Cross)]
    {
        let grid = Grid::new(width, height, edges).unwrap();
        let (world, soup) =
            (World::new(Rule::life(), grid, Settings::default()), twin::soup(grid.extent(), 7));
        let [tiled, dense] = [TILES, DENSE].map(|make| {
            let mut stepper = make(&world, &soup);
            pool.install(|| advance(&mut *stepper, 0, 51));
            stepper.cells()
        });
        assert_eq!(tiled, dense, "{grid}");
    }
}

proptest! {
    #![proptest_config(twin::config(24))]

    #[test]
    fn a_window_is_right_until_it_has_no_room(rule in twin::rules(), (x, y) in (-70..70i128, -70..70i128), seed: u64) {
        let soup = twin::soup(Rect { x, y, width: 9, height: 7 }, seed);
        let world = World::new(rule, Grid::PLANE, Settings::default());
        let plan = Window::plan(&world, soup.bounds().unwrap()).unwrap();
        let (mut window, mut now) = (plan.open(&soup).unwrap(), 0);
        while now < 400 && window.has_room() {
            now += window.advance(now, 400 - now).unwrap().generations;
        }
        let mut tiles = TILES(&world, &soup);
        advance(&mut *tiles, 0, now);
        prop_assert!(now >= 32);
        prop_assert_eq!(window.cells(), tiles.cells());
    }
}

/// One rule spreads at the speed of light, one strobes, and one dies down.
#[test]
fn a_crowd_on_the_plane_goes_through_windows_unharmed() {
    for (rule, end) in [("B2/S", 700), ("B017/S01", 400), ("B3/S23", 2500)] {
        let world = World::new(rule.parse().unwrap(), Grid::PLANE, Settings::default());
        let soup = twin::soup(Rect { x: -901, y: 77, width: 2100, height: 1900 }, 3);
        let mut stepper = TILES(&world, &soup);
        let mut direct = Direct::new(&world, &soup).unwrap();
        advance(&mut *stepper, 0, end - 3);
        advance(&mut direct, 0, 16);
        let rate = direct.advance(16, 16).unwrap().effort / 16;
        assert!(rate < Tiles::effort_per_generation(&world, soup.block_count()) * 3 / 4, "{rule}");
        advance(&mut direct, 32, end - 3);
        assert_eq!(logged(&mut direct, end - 3, end), logged(&mut *stepper, end - 3, end));
        assert_eq!(direct.cells(), stepper.cells(), "{rule}");
    }
}

#[test]
fn a_board_that_falls_quiet_stops_costing() {
    let grid = Grid::new(1000, 1000, Edges::Torus).unwrap();
    let world = World::new("B3/S234".parse().unwrap(), grid, Settings::default());
    let blocks = Rect::new(Point::ORIGIN, 100, 100).points().map(|point| point.times(10));
    let still: Cells = blocks.flat_map(|corner| Rect::new(corner, 2, 2).points()).collect();
    let mut stepper = DIRECT(&world, &still);
    advance(&mut *stepper, 0, 1 << 14);
    assert_eq!(stepper.advance(1 << 14, 1 << 40).unwrap().generations, 1 << 40);
    assert_eq!(stepper.cells(), still);
}

#[test]
fn a_glider_leaves_no_tiles_behind() {
    let glider = Cells::from_picture(".O\n..O\nOOO");
    let settings = Settings { memory: 12_000, ..Settings::default() };
    let mut stepper =
        TILES(&World::new(Rule::life(), "P0,99999".parse().unwrap(), settings), &glider);
    advance(&mut *stepper, 0, 100_000);
    assert_eq!(stepper.cells(), glider.translated(Point::new(25_000, 25_000)));
}
