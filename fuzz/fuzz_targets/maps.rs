//! Robinson's maps.

#![no_main]

use hravo_fuzz::text_at;
use hravo_robinson::{Fault, Game, Map, Position, Terrain};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Map>() {
        Ok(map) => {
            assert_eq!(map.terrain(map.start()), Terrain::Start);
            assert_eq!(map.terrain(map.goal()), Terrain::Goal);
            if map.positions().nth(400).is_none() {
                assert_eq!(written(&map).parse().as_ref(), Ok(&map));
                let mut game = Game::on_map(map, &mut Xoshiro256PlusPlus::seed_from_u64(1));
                game.advance(Duration::from_millis(100));
            }
        }
        Err(error) => {
            let rest = text_at(text, error.line, error.column);
            if let Fault::Row { found, .. } | Fault::Column { found, .. } = error.fault {
                assert!(rest.starts_with(found.trim_end_matches('…')));
            }
        }
    }
});

fn written(map: &Map) -> String {
    let triple = |position @ Position { row, column }| {
        let symbol = match map.terrain(position) {
            Terrain::Start => '+',
            Terrain::Goal => '!',
            Terrain::Firm => '*',
            Terrain::Deep => '.',
            Terrain::Shoal { tenths } => char::from_digit(tenths.into(), 10).unwrap(),
        };
        format!("{symbol} {} {}\n", row + 1, column + 1)
    };
    let size = map.field_size();
    let header = format!("{} {} {} {}\n", map.rows(), map.columns(), size.height, size.width);
    header + &map.positions().map(triple).collect::<String>()
}
