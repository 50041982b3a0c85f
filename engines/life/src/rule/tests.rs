use super::*;
use crate::twin;
use proptest::prelude::*;

const LIFE_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

fn canonical(text: &str) -> String {
    text.parse::<RuleSpec>().map_or_else(|error| error.to_string(), |spec| spec.to_string())
}

#[test]
fn spellings_of_life() {
    for text in [
        "b3/s23",
        "B3S23",
        "S23/B3",
        "s23b3",
        "B3/23",
        "B33/S32",
        "23/3",
        "life",
        "23/3/2",
        "B3/S23:T0,0",
        LIFE_MAP,
    ] {
        assert_eq!(canonical(text), "B3/S23", "{text}");
    }
}

#[test]
fn canonical_forms() {
    for (text, expected) in [
        ("/2", "B2/S"),
        ("B2", "B2/S"),
        ("b2/s34h", "B2/S34H"),
        ("13/2v", "B2/S13V"),
        ("B2cekin/S12", "B2-a/S12"),
        ("B3/S2-i34q", "B3/S2-i34q"),
        ("day-and-night:t30", "B3678/S34678:T30,30"),
        ("Life:K10,8", "B3/S23:K10,8*"),
        ("Life:K10*+3,8", "B3/S23:K10*+1,8"),
        ("Life:K9*+1,8", "B3/S23:K9*,8"),
        ("Life:T10,8-2", "B3/S23:T10,8-2"),
        ("Life:s7", "B3/S23:S7"),
    ] {
        assert_eq!(canonical(text), expected, "{text}");
    }
    for (name, notation) in NAMED_RULES {
        assert_eq!(name.parse::<Rule>().unwrap().name(), Some(*name));
        assert_eq!(canonical(name), *notation);
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("23", "no two-state rule"),
        ("", "no two-state rule"),
        ("WireWorld", "no two-state rule"),
        ("Banks-I", "no two-state rule"),
        ("B3/S23ž", "no two-state rule"),
        ("B39/S23", "9 is not a neighbour count"),
        ("B5/S2V", "has 4 neighbours"),
        ("B1k/S", "'k' is no arrangement of 1"),
        ("B2a/S2H", "letters cannot"),
        ("345/2/4", "4 states"),
        ("W30", "one-dimensional"),
        ("MAPabc", "86, 22 or 6"),
        ("Life:T10+1,8+1", "only one axis"),
        ("Life:T0+1,8", "endless"),
        ("Life:P8+1,8", "may be shifted"),
        ("Life:K8+1,8*", "may be shifted"),
        ("Life:S8,9", "square"),
        ("Life:T2000000001", "at most"),
        ("Life:ž", "a grid is"),
    ] {
        assert!(canonical(text).contains(cause), "{text}: {}", canonical(text));
    }
}

#[test]
fn the_letters_of_a_count_share_out_its_arrangements() {
    for arrangement in (1..MOORE).filter(|index| index & CENTRE == 0) {
        let letters = hensel::letters(arrangement.count_ones());
        let matching = letters.filter(|&(_, example)| {
            hensel::orientations(example).any(|turned| turned == arrangement)
        });
        assert_eq!(matching.count(), 1, "{arrangement:09b}");
    }
}

proptest! {
    #![proptest_config(twin::config(200))]

    #[test]
    fn what_is_written_reads_back(rule in twin::rules(), grid in twin::grids(50)) {
        let spec: RuleSpec = RuleSpec { rule, grid: Some(grid) }.to_string().parse().unwrap();
        prop_assert_eq!((spec.rule, spec.grid.unwrap_or_default()), (rule, grid));
    }
}
