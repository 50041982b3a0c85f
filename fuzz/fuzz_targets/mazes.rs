//! Mazes as text.

#![no_main]

use hravo_fuzz::text_at;
use hravo_maze::{Maze, Moves, ReadError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Maze>() {
        Ok(maze) => {
            let (straight, diagonal) = (maze.solve(Moves::Four), maze.solve(Moves::Eight));
            assert_eq!(straight.is_some(), diagonal.is_some());
            let dotted = maze.to_text(diagonal.as_ref());
            assert_eq!(dotted.parse().as_ref(), Ok(&maze));
            let walls = |text: &str| text.matches(['X', 'x', '#']).count();
            assert_eq!(walls(&dotted), walls(text));
            if let Some((straight, diagonal)) = straight.zip(diagonal) {
                assert_eq!(dotted.matches('.').count() + 1, diagonal.steps());
                assert!((diagonal.steps()..=2 * diagonal.steps()).contains(&straight.steps()));
            }
        }
        Err(ReadError::UnknownCharacter { character, at }) => {
            assert!(text_at(text, at.line, at.column).starts_with(character));
        }
        Err(ReadError::Repeated { at, first, .. }) => {
            let [a, b] = [at, first].map(|place| text_at(text, place.line, place.column));
            assert!(at != first && a[..1].eq_ignore_ascii_case(&b[..1]));
        }
        Err(ReadError::Missing { at, .. }) => assert_eq!(text_at(text, at.line, at.column), ""),
        Err(ReadError::Size(_)) => assert!(text.len() > 1 << 14),
    }
});
