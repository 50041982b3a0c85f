//! Rules, with or without a board.

#![no_main]

use hravo_life::{Point, Rule, RuleSpec};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(spec) = text.parse::<RuleSpec>() else { return };
    let (written, grid) = (spec.to_string(), spec.grid.unwrap_or_default());
    let again: RuleSpec = written.parse().unwrap();
    assert_eq!((again.rule, again.grid.unwrap_or_default()), (spec.rule, grid), "{written}");
    if !written.starts_with("MAP") {
        assert_eq!(written.to_lowercase().parse(), Ok(again));
    }
    assert!(spec.rule.counts().is_none_or(|counts| Rule::from(counts) == spec.rule));

    // What lies around a corner is dead, or is a cell of the board.
    let extent = grid.extent();
    for corner in [extent.corner(), extent.end()] {
        for offset in [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(x, y)| Point::new(x, y)) {
            assert!(grid.source(corner + offset).is_none_or(|cell| extent.contains(cell)));
        }
    }
});
