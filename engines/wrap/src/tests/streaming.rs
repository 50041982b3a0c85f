use super::*;

#[test]
fn endless_lines_and_words_are_not_held() {
    let splitting = Options { long_words: LongWords::Split, ..at(70) };
    let optimal = Options { fit: Fit::Optimal, ..at(70) };
    let cases = [
        (at(70), "ab ", 200),
        (at(70), "ž", 200),
        (at(70), " ", 200),
        (splitting, "a", 200),
        (optimal, "abcdefghi ", fill::HORIZON + 200),
    ];
    for (options, unit, allowed) in cases {
        let (text, mut wrapped) = (format!("  {}", unit.repeat(600_000 / unit.len())), Vec::new());
        Wrapper::new(options).write(&text, Rest::Follows, &mut wrapped).unwrap();
        let letters = |text: &[u8]| text.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
        let held = letters(text.as_bytes()) - letters(&wrapped);
        assert!(held < allowed, "{held} bytes of {unit:?}");
    }
}

#[test]
fn a_blank_line_releases_the_paragraph_at_once() {
    let (mut wrapper, mut wrapped) = (Wrapper::new(at(70)), Vec::new());
    wrapper.write("a line that is held\n", Rest::Follows, &mut wrapped).unwrap();
    wrapper.write("\n", Rest::Follows, &mut wrapped).unwrap();
    assert_eq!(wrapped, b"a line that is held\n\n");
}

#[test]
fn a_flood_of_invisible_characters_is_refused() {
    let mut wrapper = Wrapper::new(at(70));
    wrapper.hold(&"\u{e0100}".repeat(MAX_HELD_BYTES / 4 + 1));
    assert!(matches!(wrapper.write("", Rest::Follows, &mut io::sink()), Err(Error::LineTooLarge)));
}

#[test]
fn a_failure_to_write_ends_all_threads() {
    let endless = |text: &mut String| {
        text.push_str("aa bb\n\ncc ");
        Ok(true)
    };
    let mut full_disk = &mut [0; 1000][..];
    let result = stream::Stream::new(at(70), endless, &mut full_disk, 0).run(|| 3);
    assert!(matches!(result, Err(Error::Write(_))));
}
