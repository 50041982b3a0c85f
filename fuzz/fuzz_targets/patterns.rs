//! Life's pattern files, in every format.

#![no_main]

use hravo_fuzz::text_at;
use hravo_life::{
    Pattern,
    format::{self, Fault, Format, Overrides, ReadError},
};

/// A pattern of more blocks is only written as macrocell, which does not expand it.
const FEW_BLOCKS: u64 = 64;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let pattern = match format::read(text, Overrides::default()) {
        Ok(pattern) => pattern,
        Err(ReadError::Malformed { line, column, fault }) => {
            let rest = text_at(text, line, column);
            if let Fault::RleCharacter(found) | Fault::PictureCharacter(found) = fault {
                assert!(rest.starts_with(found));
            }
            return;
        }
        Err(ReadError::OffBoard(off)) => {
            let clipped = format::read(text, Overrides { clip: true, ..Overrides::default() });
            match clipped {
                Ok(rest) => assert_eq!(rest.cells.population() + off.outside, off.total),
                Err(_) => assert!(off.grid.board().is_none(), "only an endless side is too far"),
            }
            return;
        }
    };
    let essence = |it: Pattern| (it.rule, it.grid, it.generation, it.cells);
    assert_eq!(essence(rewritten(Format::Macrocell, &pattern)), essence(pattern.clone()));
    if pattern.cells.block_count() <= FEW_BLOCKS {
        assert_eq!(essence(rewritten(Format::Rle, &pattern)), essence(pattern.clone()));
    }
    let bounds = pattern.cells.bounds().unwrap_or_default();
    if bounds.width.max(bounds.height) <= 200 {
        let plain = rewritten(Format::Plaintext, &pattern);
        assert_eq!(plain.cells.translated(bounds.corner()), pattern.cells);
    }
    let board = Overrides { grid: "T70,9".parse().ok(), clip: true, rule: None };
    let clipped = format::read(text, board).unwrap();
    assert!(clipped.grid.check(&clipped.cells).is_ok());
});

fn rewritten(format: Format, pattern: &Pattern) -> Pattern {
    let mut bytes = Vec::new();
    format.write(pattern, &mut bytes).unwrap();
    let text = String::from_utf8(bytes).unwrap();
    format::read(&text, Overrides::default()).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}
