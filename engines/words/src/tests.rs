use super::*;
use caseless::default_case_fold_str;
use hravo_twins::levels;
use proptest::{prelude::*, test_runner::RngSeed};
use regex::Regex;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

fn listing(entries: &[Entry]) -> String {
    let lines: Vec<_> = entries.iter().map(|e| format!("{} {}", e.word, e.count)).collect();
    lines.join(", ")
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(listing(&count(text, Case::Ignored).unwrap()), expected);
}

#[test]
fn spellings_of_one_word_count_together() {
    check("kůň Kůň KŮŇ ku\u{30a}n\u{30c} kun", "kůň 4, kun 1");
    check("it’s it's", "it’s 2");
    check("Straße STRASSE οδός ΟΔΌΣ", "Straße 2, οδός 2");
    let apart = count("kůň Kůň ku\u{30a}n\u{30c}", Case::Sensitive).unwrap();
    assert_eq!(listing(&apart), "kůň 2, Kůň 1");
}

#[test]
fn only_letters_digits_and_inner_apostrophes_make_words() {
    check("'tis dogs' rock'n'roll a''b 80's", "tis 1, dogs 1, rock'n'roll 1, a 1, b 1, 80 1, s 1");
    check("„Ano“—ano…ano\u{a0}R2_d2", "Ano 3, R2 1, d2 1");
    check("山川，山川。हिन्दी", "山川 2, हिन्दी 1");
    check("❤\u{fe0f} 👨‍👩‍👧 žába🐸žába", "žába 2");
    check("", "");
}

#[test]
fn invisible_hints_do_not_part_a_word() {
    check("nejlepší nej\u{ad}lep\u{ad}ší nej\u{2060}lepší\u{ad}", "nejlepší 3");
    check("می\u{200c}خواهم", "می\u{200c}خواهم 1");
}

#[test]
fn letters_with_strokes_sort_among_their_kin() {
    let mut entries = count("žába Łódź øl most Ærø les", Case::Ignored).unwrap();
    sort(&mut entries, Order::Word);
    assert_eq!(listing(&entries), "Ærø 1, les 1, Łódź 1, most 1, øl 1, žába 1");
}

#[test]
fn the_orders() {
    let sorted = |order| {
        let mut entries = count("žena Zub čaj ábel cukr auto dům cukr Zub", Case::Ignored).unwrap();
        sort(&mut entries, order);
        listing(&entries)
    };
    assert_eq!(sorted(Order::Count), "Zub 2, cukr 2, žena 1, čaj 1, ábel 1, auto 1, dům 1");
    assert_eq!(sorted(Order::Word), "ábel 1, auto 1, cukr 2, čaj 1, dům 1, Zub 2, žena 1");
}

#[test]
fn the_most_frequent_keep_their_order() {
    for (top, expected) in [(0, ""), (1, "c 3"), (2, "b 2, c 3"), (9, "a 1, b 2, c 3, d 2")] {
        let mut entries = count("a b c d d c c b", Case::Ignored).unwrap();
        keep_most_frequent(&mut entries, top);
        assert_eq!(listing(&entries), expected);
    }
}

#[test]
fn a_word_past_the_limit_is_refused() {
    let mut read = 0;
    let endless = count_stream(Case::Ignored, |text| {
        text.push_str(&"𠀀".repeat(1 << 18));
        read += 1 << 20;
        Ok(true)
    });
    assert_eq!(endless, Err(Error::WordTooLong));
    assert_eq!(read, MAX_WORD_BYTES + (1 << 20));
}

#[test]
fn a_failure_to_read_ends_all_threads() {
    let mut reads = 0;
    let pieces = Mutex::new(Pieces::new(|text: &mut String| {
        reads += 1;
        text.push_str("a b ");
        if reads == 500 { Err(Error::TooManyWords) } else { Ok(true) }
    }));
    assert!(work_together(&pieces, Spellings::new(), 3).is_err());
    assert_eq!(reads, 500);
}

/// The definition, with no regard for speed.
fn plain_count(text: &str, case: Case) -> Vec<Entry> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(\d\pM*|\pL\pM*(['’\xad\u200c\u200d\u2060]\pL\pM*)*)+").unwrap()
    });
    let mut places = std::collections::HashMap::new();
    let mut entries = Vec::new();
    for word in WORD.find_iter(text).map(|found| found.as_str()) {
        let place = *places.entry(plain_identity(word, case)).or_insert(entries.len());
        if place == entries.len() {
            entries.push(Entry { word: word.into(), count: 0 });
        }
        entries[place].count += 1;
    }
    entries
}

fn plain_identity(word: &str, case: Case) -> String {
    let word: String = word.replace('’', "'").replace(['\u{ad}', '\u{200d}'], "").nfd().collect();
    if case == Case::Ignored { default_case_fold_str(&word).nfd().collect() } else { word }
}

#[test]
fn every_cased_letter_has_its_canonical_caseless_identity() {
    let mut identities = Identities::new(Case::Ignored);
    for c in ('\0'..'\u{20000}').filter(|c| c.is_lowercase() || c.is_uppercase()) {
        for word in [format!("{c}\u{323}\u{301}"), format!("ž{c}Ệ")] {
            let mut identity = String::new();
            identities.append(&word, &mut identity);
            assert_eq!(identity, plain_identity(&word, Case::Ignored));
        }
    }
}

#[test]
fn a_long_text_with_many_words_matches_the_definition() {
    let words = (0..30_000u64).map(|n| format!("Ž{}{:40}", n * n % 20_011, ""));
    let text: String = words.collect();
    assert!(text.len() as u64 > BYTES_BEFORE_THREADS + (256 << 10));
    assert_eq!(count(&text, Case::Ignored).unwrap(), plain_count(&text, Case::Ignored));
}

/// A text in pieces that end anywhere.
fn pieces() -> impl Strategy<Value = Vec<String>> {
    let fragment = prop_oneof![
        4 => "[aAbžŽ1'’ ]{0,8}",
        2 => "[ -~\t\r\n\0]{0,4}",
        2 => "[zß山Σς٣²„—\u{a0}\u{ad}\u{200d}\u{30c}\u{fe0f}🐸𠀀]{0,3}",
        1 => "a{14,18} |ž{7,9} |x{60,70}|(a ){40}",
    ];
    prop::collection::vec(prop::collection::vec(fragment, 0..12).prop_map(|f| f.concat()), 0..60)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_vector_level_matches_the_definition(pieces in pieces()) {
        let text = pieces.concat();
        let expected = plain_count(&text, Case::Sensitive);
        for level in levels() {
            let mut spellings = Spellings::new();
            scan::add_words(level, &text, 0, &mut spellings);
            prop_assert_eq!(&entries(&spellings, Case::Sensitive), &expected);
        }
    }

    #[test]
    fn sorting_by_first_letters_matches_sorting_by_whole_keys(text in "((a{13})?[acčČáz]{1,4} ){0,60}") {
        let mut entries = count(&text, Case::Sensitive).unwrap();
        let (mut expected, mut identities) = (entries.clone(), Identities::new(Case::Ignored));
        expected.sort_by_cached_key(|entry| order::alphabetical_key(&entry.word, &mut identities));
        sort(&mut entries, Order::Word);
        prop_assert_eq!(entries, expected);
    }

    #[test]
    fn words_may_straddle_pieces_and_threads(pieces in pieces(), threads in 1..4usize) {
        let mut unread = pieces.iter();
        let stream = Mutex::new(Pieces::new(|text: &mut String| {
            // Lets the other threads in, so that neighbouring pieces go to different tables.
            thread::sleep(std::time::Duration::from_micros(20));
            Ok::<_, Error>(unread.next().map(|piece| text.push_str(piece)).is_some())
        }));
        let spellings = work_together(&stream, Spellings::new(), threads).unwrap();
        let expected = plain_count(&pieces.concat(), Case::Ignored);
        prop_assert_eq!(entries(&spellings, Case::Ignored), expected);
    }
}
