use crate::hravo;
use predicates::str::contains;

/// In `expected`, `/` is a line end.
#[track_caller]
fn check(flags: &str, text: impl Into<Vec<u8>>, expected: &str) {
    let wrapped = hravo(&["wrap"]).args(flags.split(' ')).write_stdin(text).assert();
    wrapped.success().stdout(expected.replace('/', "\n") + "\n").stderr("");
}

#[test]
fn the_exam_example() {
    check(
        "--width 30",
        "Ahoj, toto je text meho souboru, ktery je urcen k tomu, aby ho Tvuj skvely program\n\
         preformatoval na uzivatelem zadanou sirku. Nemuzu se dockat, az mne preformatujes.",
        "Ahoj, toto je text meho/souboru, ktery je urcen k/tomu, aby ho Tvuj skvely/\
         program preformatoval na/uzivatelem zadanou sirku./Nemuzu se dockat, az mne/preformatujes.",
    );
}

#[test]
fn faults_of_similar_tools() {
    check("--width 9", "žůňá žůňá", "žůňá žůňá");
    check("--width 9", "山川 山川 山川", "山川 山川/山川");
    check("--width 4", "a nejdelsi b", "a/nejdelsi/b");
    check("--width 3 --long-words split", "ab cdefg", "ab/cde/fg");
    check("--width 6", "jdu k\u{a0}lesu", "jdu/k\u{a0}lesu");
}

#[test]
fn each_flag_reaches_the_engine() {
    check("-w 6 --fit optimal", "aaa bb cc ddddd", "aaa/bb cc/ddddd");
    check("-w 6 --tie", "jdu k lesu", "jdu/k lesu");
    check("-w 6 --align right", "a b cdef", "   a b/  cdef");
    check("-w 6 --align center", "a b cdef", " a b/ cdef");
    check("-w 6 --align justify", "a b cdef", "a    b/cdef");
    check("-w 3 --encoding windows-1250", b"k\xf9\xf2 a", "kůň/a");
}

#[test]
fn a_file_from_notepad_reads_like_a_clean_one() {
    let text = "\u{feff}- kůň\r\n  a\r\n\r\nb\r\n";
    check("-w 9", text, "- kůň a//b");
    check("-w 9", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)), "- kůň a//b");
}

#[test]
fn bad_input_names_the_cause() {
    for width in ["0", "-3", "wide", "1000001"] {
        let refused = hravo(&["wrap", "--width", width]).assert().code(2);
        refused.stderr(contains("--width")).stderr(contains("from 1 to 1000000"));
    }
    hravo(&["wrap", "missing.txt"]).assert().code(2).stderr(contains("cannot read missing.txt"));
    let malformed = hravo(&["wrap"]).write_stdin(b"a\r\n\xff").assert().code(2);
    malformed.stderr(contains("line 2, column 1"));
}
