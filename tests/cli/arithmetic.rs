//! `hravo add` and `hravo mul`

use crate::hravo;
use dashu_int::IBig;
use predicates::str::contains;

#[test]
fn operands_are_arguments_in_any_usual_spelling() {
    for (arguments, result) in [
        (["add", "-5", "12"], "7"),
        (["add", "5", "-5"], "0"),
        (["add", "+7", "−007"], "0"),
        (["add", "-1 000 000", "-1"], "-1000001"),
        (["mul", "0", "-7"], "0"),
        (["mul", "-3", "-4"], "12"),
    ] {
        hravo(&arguments).assert().success().stdout(format!("{result}\n")).stderr("");
    }
}

#[test]
fn the_exams_sizes() {
    let (a, b) = ("8172635409".repeat(800), format!("-{}", "9876543219".repeat(800)));
    let big = |text: &str| text.parse::<IBig>().unwrap();
    hravo(&["add", &a, &b]).assert().success().stdout(format!("{}\n", big(&a) + big(&b)));
    let (a, b) = (&a[..4000], &b[..4001]);
    hravo(&["mul", a, b]).assert().success().stdout(format!("{}\n", big(a) * big(b)));
}

#[test]
fn a_long_product_is_one_line() {
    let power = |zeros| format!("1{}", "0".repeat(zeros));
    hravo(&["mul", &power(40), &power(40)]).assert().success().stdout(power(80) + "\n");

    let nines = "9".repeat(1_000_000);
    let output = hravo(&["mul"]).write_stdin(format!("{nines}\n{nines}\n")).unwrap();
    assert!(output.stdout == format!("{}8{}1\n", &nines[1..], "0".repeat(999_999)).as_bytes());
}

#[test]
fn operands_come_from_standard_input() {
    for (arguments, input, result) in [
        (&["add"][..], "123 456", "579\n"),
        (&["add", "-"], "12\\\n3\n456\n", "579\n"),
        (&["add", "--file", "-"], "1 000\n1\n", "1001\n"),
        (&["mul", "-", "7"], "1 000\n", "7000\n"),
        (&["mul", "-7", "-"], "5\n", "-35\n"),
    ] {
        hravo(arguments).write_stdin(input).assert().success().stdout(result);
    }
}

#[test]
fn a_file_from_notepad_reads_like_a_clean_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("numbers.txt");
    let text = "\u{feff}1\u{a0}000\r\n−3\r\n\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        std::fs::write(&file, bytes).unwrap();
        hravo(&["mul", "--file"]).arg(&file).assert().success().stdout("-3000\n");
    }
}

#[test]
fn bad_input_is_named() {
    for (arguments, input, message) in [
        (&["add", "1", "12x4"][..], "", "the second number, column 3: 'x' is not a digit"),
        (&["add", "-1,000", "1"], "", "the first number, column 3: ','"),
        (&["add"], "5\n1.000\n", "standard input, line 2, column 2: '.'"),
        (&["add"], "5\n", "a number is missing"),
        (&["add", "5"], "", "two numbers"),
        (&["add", "1", "000", "-5"], "", "exactly two numbers, not 3"),
        (&["mul", "--file", "absent.txt"], "", "absent.txt"),
        (&["mul", "--flie", "numbers.txt"], "", "no such option"),
    ] {
        hravo(arguments).write_stdin(input).assert().code(2).stdout("").stderr(contains(message));
    }
}
