//! Input just past each limit of docs/limits.md that is cheap to reach.

use crate::hravo;
use predicates::str::contains;
use std::fs::File;
use tempfile::tempdir;

fn assert_refused(words: &str, input: impl Into<Vec<u8>>, message: &str) {
    let folder = tempdir().unwrap();
    let mut command = hravo(&Vec::from_iter(words.split(' ')));
    command.current_dir(&folder).write_stdin(input).assert().code(2).stderr(contains(message));
}

#[test]
fn a_flag_past_its_limit_is_refused_with_that_limit() {
    for (words, limit) in [
        ("life run glider -g 1329227995784915872903807060280344577", "2^120"),
        ("life run --cell 5316911983139663491615228241121378305,0", "2^122"),
        ("life run glider --size 2000000001x1", "2000000000"),
        ("life run --random 0.5 --size 134217729x1", "2097152 blocks"),
        ("life run glider -g 10000001 --stats a.csv", "limit is 10,000,000"),
        ("life run glider -g 1000001 --watch", "limit is 1,000,000"),
        ("life run glider -g 10001 --output a.gif", "limit is 10,000"),
        ("life run glider --threads 1025", "1024"),
        ("wrap --width 1000001", "to 1000000"),
        ("brackets 1000002", "to 1000000"),
        ("maze --generate 1000001x5", "1000000 on a side"),
        ("maze --generate 16385x16384", "268435456 cells"),
        ("ring --turtles 1001 --output a.svg", "1000\n"),
        ("ring --size 8193 --output a.png", "8192"),
    ] {
        assert_refused(words, "", limit);
    }
}

#[test]
fn a_few_bytes_that_ask_for_too_much_are_refused() {
    for (words, input, limit) in [
        ("life run -", "134217729o!", "2097152 blocks"),
        ("life run -", "99999999o64$99999999o!", "2097152 blocks"),
        ("life run -", "340282366920938463463374607431768211457o!", "2^122"),
        ("life run -", "340282366920938463463374607431768211457$o!", "2^122"),
        ("life run -", "[M2]\n125 0 0 0 0", "2^122"),
        ("life run - -g 1", "#CXRLE Gen=1329227995784915872903807060280344576\no!", "2^120"),
        ("turtle -", "to a a end a", "limit of 1,000,000"),
        ("turtle -", "fd 1000000001", "limit of 1,000,000,000"),
        ("robinson -", "501 1 1 1", "500"),
        ("robinson -", "1 2 101 1", "100"),
    ] {
        assert_refused(words, input, limit);
    }
}

#[test]
fn too_much_of_one_thing_is_refused() {
    assert_refused("life run -", "!\n".repeat(1_000_001), "line 1000001, column 2: the comments");
    assert_refused("life run -", format!("{}bo", "9".repeat(30)).repeat(200_000), "16777216 nodes");
    assert_refused("words", "a".repeat((16 << 20) + 1), "limit of 16 MiB");
    assert_refused(
        "wrap --width 9 --long-words split",
        "\u{301}".repeat(3 << 20),
        "limit of 4 MiB",
    );
    assert_refused("maze", " ".repeat(1_000_001), "1000000 on a side");
}

/// The commands that read a whole file, with the most bytes that each takes.
const READERS: [(&str, u64); 7] = [
    ("life run", 1 << 30),
    ("life merge", 1 << 30),
    ("add --file", 600_000_000),
    ("mul --file", 600_000_000),
    ("maze", 540_870_912),
    ("turtle", 32 << 20),
    ("robinson", 16 << 20),
];

#[test]
fn a_file_is_refused_by_its_size_or_by_its_first_bytes() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("hollow");
    for (words, limit) in READERS {
        for (size, message) in [(limit + 1, "larger than the limit"), (limit, "null character")] {
            File::create(&path).unwrap().set_len(size).unwrap();
            let mut command = hravo(&Vec::from_iter(words.split(' ')));
            command.arg(&path).assert().code(2).stderr(contains(message));
        }
    }
}

#[cfg(unix)]
#[test]
fn an_endless_device_is_refused_by_its_first_bytes() {
    for words in READERS.map(|(words, _)| words).into_iter().chain(["words", "wrap --width 9"]) {
        assert_refused(&format!("{words} /dev/zero"), "", "null character");
    }
}

#[test]
fn a_small_file_of_countless_cells_is_never_spelled_out() {
    let nodes = (1..98).map(|part| format!("{} {part} {part} {part} {part}\n", part + 3));
    let blocks = format!("[M2]\n$.**$.**$\n{}", String::from_iter(nodes));
    let folder = tempdir().unwrap();
    for (flags, code, message) in [
        ("--census", 0, "takes apart at most 4,000,000"),
        ("--stats a.csv --watch --output a.gif", 0, ""),
        ("--output a.rle", 2, "saved as a.mc"),
        ("--size 100", 2, "off the board"),
        ("--size 2000000000 --clip", 2, "needs more memory"),
    ] {
        let mut command = hravo(&["life", "run", "-", "-g", "1"]);
        command.args(flags.split(' ')).current_dir(&folder).write_stdin(&*blocks);
        command.assert().code(code).stderr(contains(message));
    }
}
