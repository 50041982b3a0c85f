use super::*;
use crate::twin;

fn soups(numbers: std::ops::Range<u64>) -> impl Iterator<Item = Soup> {
    numbers.map(|number| Soup { seed: 7, number })
}

#[test]
fn the_dish_finds_what_plain_runs_do() {
    for (rule, count) in [
        ("Life", 400),
        ("HighLife", 60),
        ("Day & Night", 60),
        ("tlife", 60),
        ("B2/S34H", 30),
        ("B3/S12", 30),
        ("B0123478/S0124", 10),
    ] {
        let rule = rule.parse().unwrap();
        let mut plain = Searcher::new(rule, Settings::default());
        soups(0..count).for_each(|soup| plain.examine_plainly(soup));
        let expected = plain.finish();
        for level in twin::levels() {
            let mut fast = Searcher::new(rule, Settings { level, ..Settings::default() });
            soups(0..count).for_each(|soup| fast.examine(soup));
            assert_eq!(fast.finish(), expected, "{rule} {level:?}");
        }
    }
}

#[test]
fn nearly_all_soups_of_life_stay_on_the_dish() {
    let Searcher { mut culture, model, mut catalogue, .. } =
        Searcher::new(Rule::life(), Settings::default());
    let strays =
        soups(0..2000).filter(|&soup| culture.grow(soup, &model, &mut catalogue).is_none());
    assert!(strays.count() < 10);
}

#[test]
fn a_soup_that_explodes_is_counted_as_unsettled() {
    let mut searcher = Searcher::new("B2/S".parse().unwrap(), Settings::default());
    soups(0..2).for_each(|soup| searcher.examine(soup));
    let tally = Tally { count: 2, samples: soups(0..2).collect() };
    assert_eq!(searcher.finish().objects, [(UNSETTLED.into(), tally)].into());
}

#[test]
fn merging_knows_which_soups_it_has() {
    let shard = |index| Findings {
        rule: Rule::life(),
        batches: vec![Batch::shard(7, 10, index, 3)],
        haul: Haul::default(),
    };
    let ends = shard(2).merge(shard(0)).unwrap();
    assert_eq!((ends.soups(), ends.missing()), (7, shard(1).batches));
    assert_eq!(
        *ends.clone().merge(shard(2)).unwrap_err(),
        MergeError::Overlap { seed: 7, numbers: 6..10 }
    );
    assert_eq!(ends.merge(shard(1)).unwrap().batches, [Batch::shard(7, 10, 0, 1)]);
}
