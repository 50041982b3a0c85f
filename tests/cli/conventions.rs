//! What docs/files.md promises of every command. Commands and flags are found through `--help`,
//! so a new one is held to it too.

use crate::{
    docs::{assert_all_hold, command::check_script},
    hravo,
};
use std::{collections::BTreeMap, fs, sync::LazyLock};

/// Each command with its short help.
static HELP: LazyLock<Vec<(String, String)>> = LazyLock::new(|| with_subcommands(""));

fn with_subcommands(command: &str) -> Vec<(String, String)> {
    let help = run(&format!("{command} -h"), b"").stdout;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names =
        listed.take_while(|line| !line.is_empty()).filter_map(|line| line[2..].split(' ').next());
    let names = names.filter(|name| !["", "help"].contains(name));
    let below =
        Vec::from_iter(names.flat_map(|name| with_subcommands(&format!("{command} {name}"))));
    [vec![(command.trim().into(), help)], below].concat()
}

struct Flag {
    command: &'static str,
    short: Option<&'static str>,
    long: &'static str,
    value: Option<&'static str>,
}

fn flags() -> impl Iterator<Item = Flag> {
    HELP.iter().flat_map(|(command, help)| {
        let rows =
            help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        rows.map(move |row| {
            let mut words = row.split_whitespace().peekable();
            let short = words.next_if(|word| word.ends_with(','));
            let (long, value) =
                (words.next().unwrap(), words.next_if(|word| word.starts_with('<')));
            Flag { command, short, long, value }
        })
    })
}

#[derive(Debug, PartialEq)]
struct Ending {
    code: i32,
    stdout: String,
    stderr: String,
}

/// Runs a command line in a new folder. `input` is on standard input and in `input.txt`.
fn run(line: &str, input: &[u8]) -> Ending {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.txt"), input).unwrap();
    let mut command = hravo(&[]);
    command.args(shell_words::split(line).unwrap()).current_dir(&folder).write_stdin(input);
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Ending { code: output.status.code().unwrap(), stdout, stderr }
}

/// Bad input exits 2, prints no result, and has a message that holds `cause`.
fn refuses(line: &str, input: &[u8], cause: &str) -> Result<(), String> {
    let Ending { code, stdout, stderr } = run(line, input);
    let holds =
        code == 2 && stdout.is_empty() && stderr.starts_with("hravo: ") && stderr.contains(cause);
    holds.then_some(()).ok_or(format!("{line}: exit {code} without {cause:?}\n{stdout}{stderr}"))
}

/// Commands that read a file named after them, each with good input.
const READERS: [(&str, &str); 8] = [
    ("life run", "#N Žofka\nx = 3, y = 1\n3o!\n"),
    (
        "life merge",
        "{\"rule\":\"Life\",\n\"batches\":[],\"census\":{},\"samples\":{},\"longest_lived\":[]}",
    ),
    ("add --file", "1\u{a0}000\n2\n"),
    ("mul --file", "3\n4\n"),
    ("words", "kůň\nKůň\n"),
    ("wrap", "kůň\núpěl\n"),
    ("maze", "S X\n  C\n"),
    ("turtle --braille", "dopředu 10\nvľavo 90 do 5\n"),
];

/// Commands that save the file named after them, each with a name that it takes.
const SAVERS: [(&str, &str); 7] = [
    ("life run glider --output", "out.rle"),
    ("life run glider --stats", "out.csv"),
    ("life search --soups 1 --output", "out.json"),
    ("life merge input.txt --output", "out.json"),
    ("maze --generate 9 --output", "out.png"),
    ("turtle --example tree --output", "out.svg"),
    ("ring --output", "out.svg"),
];

#[test]
fn every_help_has_examples_that_parse() {
    assert_all_hold(HELP.iter().skip(1).map(|(command, help)| {
        let (_, examples) =
            help.split_once("\nExamples:\n").ok_or(format!("{command} has none"))?;
        // Two spaces set a remark off.
        let lines = examples.lines().take_while(|line| !line.is_empty());
        lines.filter_map(|line| line.trim().split("  ").next()).try_for_each(check_script)
    }));
}

#[test]
fn a_flag_has_one_letter_and_a_letter_one_flag() {
    let (mut shorts, mut longs) = (BTreeMap::new(), BTreeMap::new());
    for Flag { command, short, long, .. } in flags() {
        assert_eq!(*shorts.entry(long).or_insert(short), short, "{command} {long}");
        if let Some(short) = short {
            assert_eq!(*longs.entry(short).or_insert(long), long, "{command} {short}");
        }
    }
    assert_eq!(longs["-o,"], "--output");
}

#[test]
fn an_unknown_flag_is_bad_input() {
    assert_all_hold(
        HELP.iter().map(|(command, _)| refuses(&format!("{command} --zzz"), b"", "'--zzz'")),
    );
}

#[test]
fn numbers_and_sizes_are_read_alike() {
    let numeric = flags().filter_map(|flag| {
        let good = match flag.value? {
            "<N>" | "<K>" | "<M>" => ["4", "2^2", "0.4e1"],
            "<PIXELS>" => ["1000", "1e3", "1_000"],
            "<WxH>" => ["9x7", "9", "1e3×2^5"],
            _ => return None,
        };
        Some((format!("{} {}", flag.command, flag.long), good))
    });
    assert_all_hold(numeric.map(|(flag, good)| {
        good.iter().try_for_each(|value| check_script(&format!("hravo {flag} {value}")))?;
        ["-1", "1.5", "1,000", "many"]
            .iter()
            .try_for_each(|value| refuses(&format!("{flag} {value}"), b"", ": write a w"))
    }));
}

#[test]
fn a_file_standard_input_and_any_encoding_give_one_result() {
    for (command, text) in READERS {
        let expected = run(&format!("{command} input.txt"), text.as_bytes());
        assert!(expected.code == 0 && !expected.stdout.is_empty(), "{command}: {expected:?}");
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for (source, bytes) in [
            ("-", text.into()),
            ("-", text.replace('\n', "\r").into()),
            ("input.txt", utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")))),
            ("- --encoding utf-16le", utf16(text)),
        ] {
            assert_eq!(run(&format!("{command} {source}"), &bytes), expected, "{command} {source}");
        }
    }
}

#[test]
fn a_missing_file_is_named() {
    let commands = READERS.iter().map(|reader| reader.0).chain(["life play", "robinson"]);
    assert_all_hold(
        commands.map(|command| refuses(&format!("{command} no.txt"), b"", "cannot read no.txt: ")),
    );
}

#[test]
fn a_fault_in_a_file_has_its_place() {
    let in_words = "hravo: input.txt, line 2, column 2: ";
    let faults: [(&str, &[u8], &str); 9] = [
        ("life run", b"x = 1, y = 1\no?!", in_words),
        ("life play", b"x = 1, y = 1\no?!", in_words),
        ("add --file", b"1\n2?", in_words),
        ("mul --file", b"1\n2?", in_words),
        ("words", b"a\nb\xff", in_words),
        ("wrap", b"a\nb\xff", in_words),
        ("maze", b"SC\n ?", in_words),
        ("robinson", b"1 2 1 1\n ? 1 1", in_words),
        ("turtle --braille", b"fd 1\n fly", "--> input.txt:2:2\n"),
    ];
    assert_all_hold(
        faults
            .map(|(command, input, place)| refuses(&format!("{command} input.txt"), input, place)),
    );
}

#[test]
fn a_file_that_cannot_be_saved_is_refused_before_the_work() {
    assert_all_hold(SAVERS.iter().flat_map(|(command, name)| {
        ["-".into(), format!("nowhere/{name}")].map(|path| {
            refuses(&format!("{command} {path}"), b"", &format!("hravo: cannot save {path}: "))
        })
    }));
}

#[test]
fn json_is_all_that_json_prints() {
    let lines = [
        ("life run", "glider", ""),
        ("life search", "--soups 2", ""),
        ("life merge", "-", READERS[1].1),
        ("words", "", "a b"),
        ("maze", "", "SC"),
    ];
    for Flag { command, .. } in flags().filter(|flag| flag.long == "--json") {
        let (_, rest, input) = lines.iter().find(|line| line.0 == command).expect(command);
        let ending = run(&format!("{command} {rest} --json"), input.as_bytes());
        assert!(serde_json::from_str::<serde_json::Value>(&ending.stdout).is_ok(), "{ending:?}");
    }
}

#[test]
fn a_seed_repeats_the_result() {
    for command in [
        "life run --random 0.5 --generations 5",
        "life search --soups 3",
        "brackets 60 --random",
        "maze --generate 21",
        "frogs --solve",
        "turtle --braille -",
        "ring --turtles 99 --output out.svg",
    ] {
        let program = b"repeat 20 [fd 10 rt random 360]";
        let result = |seed| run(&format!("{command} --seed {seed}"), program).stdout;
        assert_eq!(result(1), result(1), "{command}");
        assert_ne!(result(1), result(2), "{command}");
    }
}

#[test]
fn no_answer_exits_1_with_a_reason() {
    for (line, input) in [("brackets 3", ""), ("brackets 2 --skip 1", ""), ("maze", "SXC")] {
        let Ending { code, stdout, stderr } = run(line, input.as_bytes());
        assert_eq!((code, &*stdout, stderr.lines().count()), (1, "", 1), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_none() {
    use std::process::{Command, Stdio};

    let readers = READERS.map(|(command, input)| (format!("{command} input.txt"), input));
    let others = [
        "life run glider --watch",
        "life search --soups 1",
        "life list",
        "completions bash",
        "brackets 6",
        "frogs --solve --start 21_",
        "turtle --example tree --print",
        "ring --output out.svg",
    ];
    for (line, input) in readers.into_iter().chain(others.map(|line| (line.into(), ""))) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("input.txt"), input).unwrap();
        let write_to = |out: Stdio| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_hravo"));
            let output =
                command.args(line.split(' ')).current_dir(&folder).stdout(out).output().unwrap();
            (output.status.code(), String::from_utf8(output.stderr).unwrap())
        };
        let (code, said) = write_to(fs::File::create("/dev/full").unwrap().into());
        assert!(
            code == Some(2) && said.starts_with("hravo: cannot write the result: "),
            "{line}: {said}"
        );
        let (_, closed) = std::io::pipe().unwrap();
        let (code, said) = write_to(closed.into());
        assert!(code == Some(0) && !said.contains("hravo:"), "{line}: {said}");
    }
}
