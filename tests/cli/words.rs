use crate::hravo;
use predicates::str::contains;

#[track_caller]
fn check(flags: &[&str], text: impl Into<Vec<u8>>, expected: &str) {
    let mut command = hravo(&["words"]);
    command.args(flags).write_stdin(text).assert().success().stdout(expected.to_owned()).stderr("");
}

#[test]
fn the_exam_example() {
    check(
        &[],
        "Ahoj, toto je slovo a dalsi slovo a jeste jedno slovo a slovo a dve slova a slovo a slova",
        "Ahoj - 1x\ntoto - 1x\nje - 1x\nslovo - 5x\na - 6x\ndalsi - 1x\njeste - 1x\njedno - 1x\n\
         dve - 1x\nslova - 2x\n",
    );
}

#[test]
fn case_and_the_kind_of_apostrophe_are_ignored() {
    check(&[], "kůň Kůň", "kůň - 2x\n");
    check(&[], "it's it’s", "it's - 2x\n");
    check(&["--case-sensitive"], "kůň Kůň", "kůň - 1x\nKůň - 1x\n");
}

#[test]
fn sorting_and_the_top() {
    let text = "c b a a a b";
    check(&["--sort", "count"], text, "a - 3x\nb - 2x\nc - 1x\n");
    check(&["--sort", "word"], "b Č a", "a - 1x\nb - 1x\nČ - 1x\n");
    check(&["--top", "2"], text, "a - 3x\nb - 2x\n");
    check(&["--top", "2", "--sort", "first"], text, "b - 2x\na - 3x\n");
}

#[test]
fn formats() {
    check(&["--format", "csv"], "=it's, \"ž\" ž", "word,count\nit's,1\nž,2\n");
    let json = "[\n  {\"word\": \"a\", \"count\": 1},\n  {\"word\": \"ž\", \"count\": 2}\n]\n";
    check(&["--format", "json"], "a ž ž", json);
    check(&["--format", "json"], "", "[]\n");
    let (whole, half) = ("█".repeat(73), "█".repeat(36));
    check(&["--chart"], "山川 ž 山川", &format!("山川 2 {whole}\nž    1 {half}▌\n"));
}

#[test]
fn files_are_counted_together_each_in_its_own_encoding() {
    let notepad = tempfile::NamedTempFile::new().unwrap();
    let utf16: Vec<_> = "\u{feff}Kůň\r\na".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&notepad, utf16).unwrap();
    let flags = [notepad.path().to_str().unwrap(), "-", "--encoding", "windows-1250"];
    check(&flags, b"k\xf9\xf2", "Kůň - 2x\na - 1x\n");
}

#[test]
fn bad_input_names_the_place_and_prints_no_counts() {
    let malformed = hravo(&["words"]).write_stdin(b"a\nb k\xf9\xf2").assert().code(2).stdout("");
    malformed.stderr(contains("standard input, line 2, column 4")).stderr(contains("--encoding"));
    let missing = hravo(&["words", "-", "missing.txt"]).write_stdin("a").assert().code(2);
    missing.stdout("").stderr(contains("cannot read missing.txt"));
}

#[test]
fn a_long_word_does_not_push_its_bar_past_the_edge() {
    let word = "ž".repeat(30);
    check(&["--chart"], word.as_str(), &format!("{word} 1 {}\n", "█".repeat(47)));
}
