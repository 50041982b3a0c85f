//! The engine against plain twins, and its reading and editing by example.

use hravo_maze::{Marker, Maze, Moves, Path, Place, Point, ReadError, SizeError, Spread};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

fn cells(maze: &Maze) -> impl Iterator<Item = Point> {
    (0..maze.height()).flat_map(|y| (0..maze.width()).map(move |x| Point::new(x, y)))
}

fn offset(from: Point, to: Point) -> (i32, i32) {
    (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32)
}

/// The move rules, as they are stated.
fn neighbours(maze: &Maze, moves: Moves, from: Point) -> Vec<Point> {
    let floor = |x, y| !maze.is_wall(Point::new(x, y));
    let near = |at: u32| at.saturating_sub(1)..=at + 1;
    let around = near(from.y).flat_map(|y| near(from.x).map(move |x| Point::new(x, y)));
    let allowed = |to: &Point| match (to.x != from.x, to.y != from.y) {
        (false, false) => false,
        (true, true) => moves == Moves::Eight && (floor(to.x, from.y) || floor(from.x, to.y)),
        _ => true,
    };
    around.filter(|to| floor(to.x, to.y)).filter(allowed).collect()
}

fn plain_distances(maze: &Maze, moves: Moves) -> HashMap<Point, u32> {
    let mut distances = HashMap::from([(maze.start(), 0)]);
    let mut queue = VecDeque::from([(maze.start(), 0)]);
    while let Some((from, distance)) = queue.pop_front() {
        for to in neighbours(maze, moves, from) {
            distances.entry(to).or_insert_with(|| {
                queue.push_back((to, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// The least steps, then diagonal steps, then turns, by Dijkstra's method.
fn plain_best_shape(maze: &Maze, moves: Moves) -> Option<[usize; 3]> {
    let mut queue = BTreeSet::from([([0; 3], maze.start(), None)]);
    let mut done = HashSet::new();
    loop {
        let (shape @ [steps, diagonals, turns], from, heading) = queue.pop_first()?;
        if from == maze.goal() {
            return Some(shape);
        }
        if done.insert((from, heading)) {
            for to in neighbours(maze, moves, from) {
                let step = offset(from, to);
                let diagonal = usize::from(step.0 * step.1 != 0);
                let turn = usize::from(heading.is_some_and(|heading| heading != step));
                queue.insert(([steps + 1, diagonals + diagonal, turns + turn], to, Some(step)));
            }
        }
    }
}

fn shape(path: &Path) -> [usize; 3] {
    let steps: Vec<_> = path.cells().windows(2).map(|pair| offset(pair[0], pair[1])).collect();
    let diagonals = steps.iter().filter(|(dx, dy)| dx * dy != 0).count();
    [steps.len(), diagonals, steps.windows(2).filter(|pair| pair[0] != pair[1]).count()]
}

/// The text of a maze of scattered walls, with no outer wall.
fn scattered(largest: usize) -> impl Strategy<Value = String> {
    (2..=largest, 1..=largest, 0.0..0.5, any::<u64>()).prop_map(|(width, height, density, seed)| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let count = width * height;
        let mut cells: Vec<char> =
            (0..count).map(|_| if random.random_bool(density) { 'X' } else { ' ' }).collect();
        let start = random.random_range(0..count);
        (cells[start], cells[(start + random.random_range(1..count)) % count]) = ('S', 'C');
        cells.chunks(width).flat_map(|row| row.iter().chain(&['\n'])).collect()
    })
}

fn any_moves() -> impl Strategy<Value = Moves> {
    prop_oneof![Just(Moves::Four), Just(Moves::Eight)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_search_agrees_with_plain_bfs(text in scattered(50), moves in any_moves()) {
        let maze = maze(&text);
        let (plain, spread) = (plain_distances(&maze, moves), Spread::new(&maze, moves));
        let steps = plain.get(&maze.goal()).copied();
        prop_assert_eq!(spread.farthest(), steps.or(plain.values().copied().max()).unwrap());
        for cell in cells(&maze) {
            let expected = plain.get(&cell).copied().filter(|&far| far <= spread.farthest());
            prop_assert_eq!(spread.distance(cell), expected);
        }
        prop_assert_eq!(spread.reached(), cells(&maze).filter_map(|at| spread.distance(at)).count());

        let path = maze.solve(moves);
        prop_assert_eq!(path.as_ref(), spread.path());
        prop_assert_eq!(path.as_ref().map(|path| path.steps() as u32), steps);
        if let Some(path) = path {
            let cells = path.cells();
            prop_assert_eq!((cells[0], cells[path.steps()]), (maze.start(), maze.goal()));
            let legal = |pair: &[Point]| neighbours(&maze, moves, pair[0]).contains(&pair[1]);
            prop_assert!(cells.windows(2).all(legal));
        }
    }

    #[test]
    fn no_shortest_path_is_straighter(text in scattered(16), moves in any_moves()) {
        let maze = maze(&text);
        prop_assert_eq!(maze.solve(moves).as_ref().map(shape), plain_best_shape(&maze, moves));
    }

    #[test]
    fn text_is_read_and_written_cell_for_cell(text in scattered(30)) {
        let read = maze(&text);
        let walls = text.lines().flat_map(str::chars).map(|cell| cell == 'X');
        prop_assert!(walls.eq(cells(&read).map(|cell| read.is_wall(cell))));
        prop_assert_eq!(&read.to_text(None), &text);

        let path = read.solve(Moves::Eight);
        let dotted = read.to_text(path.as_ref());
        prop_assert_eq!(dotted.matches('.').count(), path.map_or(0, |path| path.steps() - 1));
        prop_assert_eq!(maze(&dotted), read);
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[XxSC#. ž\u{a0}\t\r\n]{0,24}") {
        if let Ok(read) = text.parse::<Maze>() {
            prop_assert!(!read.is_wall(read.start()) && !read.is_wall(read.goal()));
        }
    }

    #[test]
    fn a_generated_maze_is_a_tree(width in 5..30u32, height in 3..30u32, seed: u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let maze = Maze::generate(width, height, &mut random).unwrap();
        let reached = plain_distances(&maze, Moves::Four);
        let junctions = ((width - 1) / 2 * ((height - 1) / 2)) as usize;
        prop_assert_eq!((maze.width(), maze.height()), (width, height));
        prop_assert_eq!(reached.len(), 2 * junctions - 1);
        prop_assert_eq!(cells(&maze).filter(|&cell| !maze.is_wall(cell)).count(), reached.len());
        prop_assert!(reached.contains_key(&maze.goal()) && maze.goal() != maze.start());
    }
}

#[test]
fn a_path_across_a_wide_hall_turns_at_most_once() {
    let mut hall = Maze::room(300, 300).unwrap();
    assert!(hall.move_start(Point::new(10, 150)));
    for (y, moves, expected) in [
        (150, Moves::Eight, [280, 0, 0]),
        (30, Moves::Eight, [280, 120, 1]),
        (270, Moves::Eight, [280, 120, 1]),
        (20, Moves::Four, [410, 0, 1]),
    ] {
        assert!(hall.move_goal(Point::new(290, y)));
        assert_eq!(shape(&hall.solve(moves).unwrap()), expected);
    }
}

#[test]
fn untidy_text_reads_like_tidy_text() {
    let tidy = maze("S X \n    \nXX C\n");
    for untidy in [
        "s x\n\nxx c",
        "S X \r\n    \r\nXX C\r\n",
        "S X\r\rXX C\r",
        "\n\nS.X\n ..\nXX\u{a0}C\n\n\n",
    ] {
        assert_eq!(maze(untidy), tidy, "{untidy:?}");
    }
    assert_eq!(maze("s#c").to_text(None), "S#C\n");
}

#[test]
fn errors_name_the_place() {
    let at = |line, column| Place { line, column };
    for (text, error) in [
        ("", ReadError::Missing { marker: Marker::Start, at: at(1, 1) }),
        ("XX\nS\n", ReadError::Missing { marker: Marker::Goal, at: at(2, 2) }),
        (
            "\r\nSC\r\n c",
            ReadError::Repeated { marker: Marker::Goal, at: at(3, 2), first: at(2, 2) },
        ),
        ("S\u{a0}XXXXXXXžC", ReadError::UnknownCharacter { character: 'ž', at: at(1, 10) }),
    ] {
        assert_eq!(text.parse::<Maze>(), Err(error));
    }
}

#[test]
fn sizes_have_limits() {
    assert_eq!(Maze::room(4, 4), Err(SizeError::TooSmall { width: 4, height: 4 }));
    let ragged = format!("S{}C", "X".repeat(20_000) + &"\n".repeat(20_000));
    let too_large = SizeError::TooLarge { width: 20_001, height: 20_001 };
    assert_eq!(ragged.parse::<Maze>(), Err(too_large.into()));
}

#[test]
fn editing_keeps_the_start_and_the_goal_on_floor() {
    let mut edited = maze("S  X\n    \n   C");
    assert!(edited.set_wall_along(Point::new(0, 0), Point::new(2, 2), true));
    assert_eq!(edited.to_text(None), "SX X\n XX \n  XC\n");
    assert_eq!(edited.solve(Moves::Eight), None);
    for refused in [Point::new(1, 1), edited.goal(), Point::new(4, 0)] {
        assert!(!edited.move_start(refused));
    }
    assert!(!edited.set_wall(Point::new(4, 0), false));
    assert!(edited.set_wall(Point::new(3, 0), false));
    assert!(edited.move_start(Point::new(3, 0)) && edited.move_goal(Point::new(0, 0)));
    assert_eq!(edited.to_text(None), "CX S\n XX \n  X \n");
}
