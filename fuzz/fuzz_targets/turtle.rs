//! Turtle programs: coloured, compiled, and run for a while.

#![no_main]

use hravo_turtle::{Error, Program, Run, Tongue, highlight, limits};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const STEPS: u64 = 2000;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let mut end = 0;
    for (span, _) in highlight(source) {
        assert!(!span.is_empty() && !source[span.clone()].contains(['\n', '\r']));
        assert!(span.start >= end);
        end = span.end;
    }
    let result = walk(source, STEPS);
    if let Err(Error { span, calls, .. }) = &result {
        assert!(calls.iter().chain([span]).all(|span| source.get(span.clone()).is_some()));
    }
    // Neither the case of its letters nor the size of the slices changes what a program does.
    let problem = |error: Error| (error.problem, error.span);
    assert_eq!(walk(&source.to_ascii_uppercase(), 8).map_err(problem), result.map_err(problem));
});

/// Where the lines end that the first steps draw, taken `slice` steps at a time.
fn walk(source: &str, slice: u64) -> Result<Vec<[f64; 2]>, Error> {
    let program = Program::compile(source, Tongue::Slovak)?;
    assert!(program.early_end().is_none_or(|span| source.get(span).is_some()));
    let mut run = Run::new(program, Xoshiro256PlusPlus::seed_from_u64(1));
    for _ in 0..STEPS / slice {
        if run.advance(slice)? {
            break;
        }
    }
    let ends = Vec::from_iter(run.drawing().segments().iter().map(|line| [line.to.x, line.to.y]));
    assert!(ends.as_flattened().iter().all(|distance| distance.abs() <= limits::DISTANCE));
    Ok(ends)
}
