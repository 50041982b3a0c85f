use super::*;

/// `|` is a line end and `~` a no-break space. Every kind of line end must give the same.
#[track_caller]
fn check(options: Options, text: &str, expected: &str) {
    let expected = expected.replace('|', "\n").replace('~', "\u{a0}") + "\n";
    for line_end in ["\n", "\r\n", "\r"] {
        let text = text.replace('|', line_end).replace('~', "\u{a0}");
        assert_eq!(wrap(&text, options).unwrap(), expected);
        assert_eq!(wrap_in_pieces(&(text + line_end), options, 1), expected);
    }
}

fn splitting(width: usize) -> Options {
    Options { long_words: LongWords::Split, ..at(width) }
}

#[test]
fn width_is_terminal_columns() {
    check(at(9), "žůňá z\u{30c}u\u{30a}ňá", "žůňá z\u{30c}u\u{30a}ňá");
    check(at(9), "山川 山川 山川", "山川 山川|山川");
    check(at(8), "👨‍👩‍👧 🇨🇿 👍🏽 ❤\u{fe0f}", "👨‍👩‍👧 🇨🇿 👍🏽|❤\u{fe0f}");
}

#[test]
fn any_blanks_become_one_space() {
    check(at(20), "a  b\tc \u{3000}d\u{2003}|e~~f  ", "a b c d e~~f");
}

#[test]
fn long_words() {
    check(at(4), "a nejdelsi b", "a|nejdelsi|b");
    check(splitting(4), "a nejdelsich b", "a|nejd|elsi|ch b");
    check(splitting(3), "👨‍👩‍👧🇨🇿e\u{301}e\u{301}", "👨‍👩‍👧|🇨🇿e\u{301}|e\u{301}");
    check(splitting(1), "山川 a", "山|川|a");
    check(splitting(4), "abcd~ef", "abc|d~ef");
    check(splitting(6), "山川山。川「山」", "山川|山。川|「山」");
    check(splitting(5), "- abcdefg", "- abc|  def|  g");
}

#[test]
fn blank_lines_stay() {
    check(at(9), "|a|b| \t||c", "|a b|||c");
    assert_eq!(wrap("", at(9)).unwrap(), "");
}

#[test]
fn indentation_stays() {
    check(at(9), "  aa bb cc|  dd ee", "  aa bb|  cc dd|  ee");
    check(at(9), "  aa bb cc", "  aa bb|  cc");
    check(at(9), "  aa bb cc|dd ee|  ff|gg", "  aa bb|cc dd ee|  ff gg");
    check(at(12), "aa|\tbb cc|\tdd", "aa|\tbb|\tcc|\tdd");
    check(at(8), "\u{3000}\u{3000}山川 山川|山", "\u{3000}\u{3000}山川|山川 山");
}

#[test]
fn a_margin_that_leaves_no_room_is_wrapped_as_words() {
    check(at(4), "      aa bb|      c", "aa|bb c");
    check(at(2), "> a||- b", ">|a||-|b");
}

#[test]
fn quote_and_comment_marks_stay() {
    check(at(9), "> aa bb cc|> dd|>|>> ee ff gg|hh", "> aa bb|> cc dd|>|>> ee ff|>> gg|hh");
    check(at(11), "  /// aa bb cc|  /// dd", "  /// aa bb|  /// cc dd");
    check(at(7), "# aa|# bb cc|#dd", "# aa bb|# cc|#dd");
    check(at(8), "-- aa|-- bb cc", "-- aa bb|-- cc");
    check(at(8), "/*| * aa| * bb cc| */", "/*| * aa bb| * cc| */");
    check(at(9), "asi 50|% lidí|%|a", "asi 50 %|lidí|%|a");
}

#[test]
fn list_items_hang() {
    check(at(9), "- aa bb cc|- dd|ee ff", "- aa bb|  cc|- dd ee|  ff");
    check(at(9), "Tyto:|9. aa bb cc|10. dd", "Tyto:|9. aa bb|   cc|10. dd");
    check(at(10), "1. aa|   - bb cc dd|2. ee", "1. aa|   - bb cc|     dd|2. ee");
    check(at(9), "a) aa||   bb|b) cc", "a) aa||   bb|b) cc");
    check(at(9), "> • aa bb cc", "> • aa bb|>   cc");
    check(at(20), "Tyto:|  * aa|Konec", "Tyto:|  * aa|Konec");
}

#[test]
fn a_date_or_a_dash_stays_prose() {
    check(at(30), "Stalo se to|5. května|- prý.", "Stalo se to 5. května - prý.");
    check(at(30), "1. Stalo se|   5. května.", "1. Stalo se 5. května.");
    check(at(30), "- Stalo se|5. května.", "- Stalo se 5. května.");
    check(at(12), "5. května se to|stalo.", "5. května se|to stalo.");
    check(at(12), "5. bod je sem|   odsazen", "5. bod je|   sem|   odsazen");
}

#[test]
fn a_date_or_an_initial_that_starts_a_paragraph_does_not_hang() {
    check(at(12), "5. května se to stalo.", "5. května se|to stalo.");
    check(at(12), "1. mája sa to|2. mája nie", "1. mája sa|to 2. mája|nie");
    check(at(12), "1. aa||5. května se to", "1. aa||5. května se|to");
    check(at(12), "5. 5. 1945 to bylo", "5. 5. 1945|to bylo");
    check(at(12), "V. Havel to napsal", "V. Havel to|napsal");
    check(at(20), "Svátky:|1. května|8. května", "Svátky:|1. května|8. května");
}

#[test]
fn lists_may_count_in_letters_and_roman_numerals() {
    check(at(10), "I. aa|II. bb cc dd|V. ee", "I. aa|II. bb cc|    dd|V. ee");
    check(at(20), "1. aa|   a. bb|   b. cc|2. dd", "1. aa|   a. bb|   b. cc|2. dd");
    check(at(20), "(i) aa|(ii) bb", "(i) aa|(ii) bb");
    check(at(20), "Karel|IV. byl", "Karel IV. byl");
}

#[test]
fn a_book_keeps_its_one_line_paragraphs() {
    check(at(9), "  aa|bb|  cc|  dd ee ff|  gg|hh", "  aa bb|  cc|  dd ee|ff|  gg hh");
}

#[test]
fn code_tables_and_rules_stay_as_they_are() {
    check(at(12), "a|```c|f(a,  b, c);||x|# y|```|b|c", "a|```c|f(a,  b, c);||x|# y|```|b c");
    check(at(9), "````|```|a|b|````|c|d", "````|```|a|b|````|c d");
    check(at(9), "// ```|// a|// b|c|d", "// ```|// a|// b|c d");
    check(at(20), "```a``` b|c", "```a``` b c");
    check(at(20), "Title|=====|a||* * *|- b|- c", "Title|=====|a||* * *|- b|- c");
    check(at(20), "a|/**| * b| * @param c| */|d", "a|/**| * b| * @param c| */|d");
    let table = "a\n| b  | c |\n|----|---|\nd\n";
    assert_eq!(wrap(table, at(10)).unwrap(), table);
}

#[test]
fn not_even_code_overruns() {
    check(at(6), "```|a  b|f(a, b, c)|d|```", "```|a  b|f(a,|b, c)|d|```");
}

#[test]
fn alignments() {
    let aligned = |align| Options { align, ..at(11) };
    let text = "> a b cd efgh ij||x";
    check(aligned(Align::Right), text, ">    a b cd|>   efgh ij||          x");
    check(aligned(Align::Center), text, ">  a b cd|>  efgh ij||     x");
    check(aligned(Align::Justify), text, "> a   b  cd|> efgh ij||x");
}

#[test]
fn ties_move_one_letter_words_down() {
    for fit in [Fit::First, Fit::Optimal] {
        let tied = |width| Options { tie: true, fit, ..at(width) };
        check(tied(8), "jdu a k lesu", "jdu|a k lesu");
        check(tied(8), "jdu („V lese", "jdu|(„V lese");
        check(tied(8), "bod b řa lesu", "bod b řa|lesu");
        check(tied(4), "k lesu", "k|lesu");
    }
}

#[test]
fn optimal_fit_evens_the_lines() {
    check(at(6), "aaa bb cc ddddd", "aaa bb|cc|ddddd");
    check(Options { fit: Fit::Optimal, ..at(6) }, "aaa bb cc ddddd", "aaa|bb cc|ddddd");
}
