use super::*;
use hravo_twins::levels;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

fn word() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => "[abv]{1,5}",
        3 => "[aěžяλ„…§\u{a0}]{1,6}",
        2 => "(山|👨‍👩‍👧|🇨🇿|e\u{301}|❤\u{fe0f}|x\u{ad}){1,4}",
        1 => "[až山]{8,70}",
    ]
}

/// One paragraph with no margin.
fn prose() -> impl Strategy<Value = String> {
    let gap = select(&[" ", " ", " ", " ", "  ", "\t", "\n", " \r\n", "\r", "\u{2003} "][..]);
    let words = prop::collection::vec((word(), gap), 1..80);
    words.prop_map(|words| words.into_iter().map(|(word, gap)| word + gap).collect())
}

/// Paragraphs with all kinds of margins, which are made of `MARGIN` characters only.
fn document() -> impl Strategy<Value = String> {
    let margin = "||||  |    |> |>|>> |# |  // |- |  - |• |1\\. |5\\. |> 2\\) |% |```";
    let words = prop::collection::vec(word(), 0..8).prop_map(|words| words.join(" "));
    let lines = prop::collection::vec((margin, words, ":?(\n|\r\n|\r)"), 0..14);
    lines.prop_map(|lines| lines.into_iter().map(|(a, b, c)| a + &b + &c).collect())
}
const MARGIN: &str = " >#/-•125.)%";

fn options() -> impl Strategy<Value = Options> {
    let long_words = select(&[LongWords::Keep, LongWords::Split][..]);
    let fit = select(&[Fit::First, Fit::Optimal][..]);
    let align = select(&[Align::Left, Align::Right, Align::Center, Align::Justify][..]);
    (1..50usize, long_words, fit, align, any::<bool>()).prop_map(
        |(width, long_words, fit, align, tie)| Options { long_words, fit, align, tie, ..at(width) },
    )
}

/// First fit, a word at a time.
fn plain_wrap(prose: &str, width: usize, long_words: LongWords) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in prose.split(|c: char| c.is_whitespace() && c != '\u{a0}').filter(|w| !w.is_empty())
    {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            _ if long_words == LongWords::Keep => lines.push(word.into()),
            _ => {
                lines.push(String::new());
                for grapheme in word.graphemes(true) {
                    match lines.last_mut().unwrap() {
                        line if line.is_empty() || line.width() + grapheme.width() <= width => {
                            *line += grapheme;
                        }
                        _ => lines.push(grapheme.into()),
                    }
                }
            }
        }
    }
    lines.join("\n") + "\n"
}

/// The ties broken and the squared slack, or `None` if a line with several words overruns.
fn cost(wrapped: &str, width: usize, tie: bool) -> Option<(usize, usize)> {
    let lines: Vec<_> = wrapped.lines().collect();
    if lines.iter().any(|line| line.width() > width && line.trim_start().contains(' ')) {
        return None;
    }
    let charged = lines[..lines.len() - 1].iter();
    let tied = charged.clone().filter(|line| tie && line.rsplit(' ').next() == Some("v"));
    Some((tied.count(), charged.map(|line| width.saturating_sub(line.width()).pow(2)).sum()))
}

/// The least squared slack of one paragraph, trying every start for every line.
fn least_slack(words: &[String], width: usize) -> usize {
    let mut best_from = vec![0; words.len() + 1];
    for start in (0..words.len()).rev() {
        let lengths = words[start..].iter().scan(0, |length, word| {
            *length += word.len() + 1;
            width.checked_sub(*length - 1)
        });
        let costs = lengths.zip(start + 1..).map(|(slack, end)| {
            if end == words.len() { 0 } else { slack * slack + best_from[end] }
        });
        best_from[start] = costs.min().unwrap();
    }
    best_from[0]
}

#[test]
fn each_character_is_measured_as_the_width_tables_say() {
    let characters = ('\u{1}'..'\u{3100}').filter(|c| !c.is_whitespace());
    let words: Vec<_> = characters.map(|c| format!("x{c}x")).collect();
    let wrapped = wrap(&words.join("\n\n"), Options { align: Align::Right, ..at(9) }).unwrap();
    assert_eq!(wrapped.lines().filter(|line| line.width() == 9).count(), words.len());
}

#[test]
fn a_lone_character_is_a_grapheme_of_its_stated_width() {
    for (c, columns) in ('\0'..='\u{ffff}').filter_map(|c| Some((c, split::lone_width(c)?))) {
        assert_eq!(c.to_string().width(), columns, "{c:?}");
        assert_eq!(format!("a{c}{c}가{c}a").graphemes(true).count(), 6, "{c:?}");
    }
}

#[test]
fn a_paragraph_past_the_horizon_is_still_fitted_well() {
    let words: Vec<_> = (0..50_000).map(|n: usize| "b".repeat(1 + n * n % 1009 % 13)).collect();
    let (text, options) = (words.join(" "), Options { fit: Fit::Optimal, ..at(40) });
    assert!(text.len() > fill::HORIZON);
    let wrapped = wrap(&text, options).unwrap();
    assert_eq!(wrapped.replace('\n', " "), format!("{text} "));
    assert_eq!(cost(&wrapped, 40, false), Some((0, least_slack(&words, 40))));
    assert_eq!(wrap_in_pieces(&text, options, 70_001), wrapped);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn first_fit_matches_its_twin_at_every_vector_level(prose in prose(), width in 1..150usize) {
        let expected = plain_wrap(&prose, width, LongWords::Keep);
        for level in levels() {
            let mut wrapper = Wrapper::new(at(width));
            wrapper.level = level;
            prop_assert_eq!(&wrap_pieces(pieces(&prose, 300), wrapper), &expected);
        }
    }

    #[test]
    fn splitting_matches_its_twin(prose in prose(), width in 1..20usize) {
        let prose = prose.replace('\u{a0}', "_");
        let options = Options { long_words: LongWords::Split, ..at(width) };
        prop_assert_eq!(wrap(&prose, options)?, plain_wrap(&prose, width, LongWords::Split));
    }

    #[test]
    fn no_text_is_lost_and_no_line_overruns(text in document(), options in options()) {
        let wrapped = wrap(&text, options)?;
        let is_margin = |c| MARGIN.contains(c);
        let letters = |text: &str| text.replace(|c| is_margin(c) || "\r\n".contains(c), "");
        prop_assert_eq!(letters(&wrapped), letters(&text));
        let list_markers = |text: &str| text.replace(|c| !"-•125.)".contains(c), "");
        prop_assert_eq!(list_markers(&wrapped), list_markers(&text));
        for line in wrapped.lines() {
            let words = line.trim_start_matches(is_margin);
            let indivisible = match options.long_words {
                LongWords::Keep => !words.contains(' '),
                LongWords::Split => words.graphemes(true).count() <= 1,
            };
            prop_assert!(line.width() <= options.width.0 || indivisible, "{:?}", line);
            prop_assert!(!line.ends_with(' '), "{:?}", line);
        }
    }

    #[test]
    fn where_pieces_end_changes_nothing(text in document(), options in options(), piece in 1..40usize) {
        prop_assert_eq!(wrap_in_pieces(&text, options, piece), wrap(&text, options)?);
    }

    #[test]
    fn an_endless_line_wraps_like_a_short_one(prose in prose(), options in options(), piece in 1..40usize) {
        // After this much of a line, its words are taken as they come, finished or not.
        let (start, prose) = (format!("x{}", " ".repeat(65_600)), prose.replace(['\n', '\r'], " "));
        let pieces = [start.as_str()].into_iter().chain(pieces(&prose, piece));
        prop_assert_eq!(wrap_pieces(pieces, Wrapper::new(options)), wrap(&format!("x {prose}"), options)?);
    }

    #[test]
    fn threads_change_nothing(
        parts in prop::collection::vec(prop_oneof![document(), "\r?\n\r?\n?([až1][) a]|```\n|===\n)"], 1..12),
        options in options(),
        piece in 1..300usize,
    ) {
        let (text, mut wrapped) = (parts.concat(), Vec::new());
        let mut pieces = pieces(&text, piece);
        let read = |text: &mut String| Ok::<_, Error>(pieces.next().map(|piece| *text += piece).is_some());
        stream::Stream::new(options, read, &mut wrapped, 0).run(|| 3)?;
        prop_assert_eq!(String::from_utf8(wrapped)?, wrap(&text, options)?);
    }

    #[test]
    fn optimal_fit_matches_brute_force(
        words in prop::collection::vec("v|[bž]{1,5}|[b山]{1,7}", 2..10),
        indent in " {0,3}",
        width in 4..20usize,
        tie: bool,
    ) {
        let layout = |breaks: usize| {
            let gap = |place: usize| if breaks >> place & 1 == 1 { "\n" } else { " " };
            let rest = words[1..].iter().enumerate().map(|(place, word)| gap(place).to_owned() + word);
            indent.clone() + &words[0] + &rest.collect::<String>()
        };
        let best = (0..1 << (words.len() - 1)).filter_map(|breaks| cost(&layout(breaks), width, tie));
        let wrapped = wrap(&layout(1), Options { fit: Fit::Optimal, tie, ..at(width) })?;
        prop_assert_eq!(cost(&wrapped, width, tie), best.min(), "{}", wrapped);
    }

    #[test]
    fn optimal_fit_of_long_paragraphs_matches_its_twin(
        words in prop::collection::vec("b{1,4}|b{1,12}", 1..200),
        width in 12..130usize,
    ) {
        let wrapped = wrap(&words.join(" "), Options { fit: Fit::Optimal, ..at(width) })?;
        prop_assert_eq!(cost(&wrapped, width, false), Some((0, least_slack(&words, width))));
    }
}
