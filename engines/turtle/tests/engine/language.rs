//! What right programs do.

use crate::{assert_near, draw, start};
use hravo_turtle::{Example, PALETTE, Point, Program, TokenClass, Tongue, highlight};

/// How far each line goes up, which is how these tests print numbers.
fn strides(source: &str) -> Vec<f64> {
    draw(source).segments().iter().map(|line| line.to.y - line.from.y).collect()
}

#[track_caller]
fn check(table: &[(&str, &[f64])]) {
    for &(source, expected) in table {
        assert_eq!(strides(source), expected, "{source}");
    }
}

#[test]
fn the_exams_example_draws_three_rotated_squares() {
    let drawing = draw("opakuj 3 opakuj 4 dopredu 100 vlavo 90 koniec vpravo 120 koniec");
    let ends: Vec<_> = drawing.segments().iter().map(|line| line.to).collect();
    assert_eq!(ends.len(), 12);
    let first = [(0.0, 100.0), (-100.0, 100.0), (-100.0, 0.0), (0.0, 0.0)];
    assert_eq!(ends[..4], first.map(|(x, y)| Point::new(x, y)));
    assert_near(ends[4], Point::new(50.0 * 3f64.sqrt(), -50.0));
    assert_near(ends[8], Point::new(-50.0 * 3f64.sqrt(), -50.0));
    assert_near(ends[11], Point::default());
}

#[test]
fn loops_count_and_nest() {
    check(&[
        ("opakuj 0 do 1 koniec opakuj -3 opakuj 2 do 1 koniec koniec do -2", &[-2.0]),
        ("opakuj 0.9 do 1 koniec opakuj 2.9 do 5 koniec", &[5.0, 5.0]),
        ("repeat 0.3 / 0.1 [fd 1]", &[1.0; 3]),
        ("repeat 2 [repeat 2 [fd repcount] bk repcount]", &[1.0, 2.0, -1.0, 1.0, 2.0, -2.0]),
        ("to f fd repcount end repeat 2 [f]", &[1.0, 2.0]),
        ("repeat 2 [ opakuj 1 do 3 koniec ]", &[3.0, 3.0]),
    ]);
}

#[test]
fn arithmetic_follows_school_rules() {
    check(&[
        ("fd 2 + 3 * 4 fd (2 + 3) * 4 fd 10 - 4 - 3 fd 24/4/2", &[14.0, 20.0, 3.0, 3.0]),
        ("fd 10-4 fd 10- 4 fd (10 -4) fd 2 * -3 fd - -1 fd +2", &[6.0, 6.0, 6.0, -6.0, 1.0, 2.0]),
        ("to f :a :b fd :a fd :b end f 10 -4 f 10 - 4 -(1)", &[10.0, -4.0, 6.0, -1.0]),
        ("fd 1.5 fd .5 fd 1,5 fd 0,125 fd 1e2 fd −2", &[1.5, 0.5, 1.5, 0.125, 100.0, -2.0]),
        ("fd 5e-1 dozadu 1E+1", &[0.5, -10.0]),
        ("if 0.1 + 0.2 = 0.3 [fd 1] if 0.1 + 0.2 > 0.3 [fd 2]", &[1.0]),
        ("fd 1 < 2 bk 2 <= 2 fd 1 <> 2 bk 3 >= 2 fd 2 < 2 fd 1 = 2", &[1.0, -1.0, 1.0, -1.0]),
    ]);
}

#[test]
fn conditions_choose_one_branch() {
    check(&[
        ("ak 1 > 2 do 1 inak do 2 koniec ak 2 > 1 do 3 inak do 4 koniec", &[2.0, 3.0]),
        ("if 0 [fd 1] else [fd 2] if 1 [fd 3] else [fd 4]", &[2.0, 3.0]),
        ("if 0 if 1 [fd 1] else fd 2 end", &[2.0]),
    ]);
}

#[test]
fn procedures_recurse_and_stop() {
    check(&[
        ("to f :n if :n = 0 [stop] fd :n f :n - 1 bk :n end f 2", &[2.0, 1.0, -1.0, -2.0]),
        ("a 2 to a :n if :n > 0 [fd 1 b :n] end to b :n a :n - 1 end", &[1.0, 1.0]),
        ("to f repeat 9 [stop] end repeat 2 [f fd repcount]", &[1.0, 2.0]),
        ("fd 1 repeat 5 [stop] fd 2", &[1.0]),
        ("viem Čiara :Dĺžka do :dlzka koniec CIARA 7", &[7.0]),
    ]);
}

#[test]
fn the_three_tongues_agree_however_they_are_typed() {
    let english = "setpencolor red setpensize 3 forward 9 left 30 penup back 4 pendown home";
    for source in [
        "farba červená hrúbka 3 dopredu 9 vľavo 30 perohore vzad 4 perodole domov",
        "BARVA ČERVENÁ Tloušťka 3 DOPŘEDU 9 vlevo 30 peronahoru vzad 4 perodolů domů",
        "barva \"cervena tloustka\u{a0}3 dopr\u{30c}edu\t9 ; do 5\rvl 30\r\npn vz 4 pd domu\u{1a}",
    ] {
        assert_eq!(draw(source), draw(english), "{source}");
    }
    let drawing = draw(english);
    let [first, home] = drawing.segments() else { panic!("two lines") };
    assert_eq!((first.pen.colour, first.pen.width), (PALETTE[4].colour, 3.0));
    assert_near(home.from, Point::new(2.0, 9.0 - 2.0 * 3f64.sqrt()));
    assert_eq!(home.to, Point::default());
}

#[test]
fn colours_are_numbers_or_mixtures() {
    let colour = |setting: &str| draw(&format!("{setting} fd 1")).segments()[0].pen.colour;
    assert_eq!(colour("to f :c farba :c end f blue"), PALETTE[1].colour);
    assert_eq!(colour("farba 18"), PALETTE[2].colour);
    assert_eq!(colour("farba -1"), PALETTE[15].colour);
    assert_eq!(colour("farba [300 -5 2 * 10]"), [255, 0, 20]);
}

#[test]
fn random_gives_every_whole_number_below_its_argument() {
    let mut seen = strides("repeat 200 [fd 1 + random 2 + 1]");
    seen.sort_by(f64::total_cmp);
    seen.dedup();
    assert_eq!(seen, [1.0, 2.0, 3.0]);
    assert_eq!(strides("if random 1 = 0 [fd 1]"), [1.0]);
}

#[test]
fn the_signs_of_an_exercise_book_are_read() {
    assert_eq!(
        draw("vp 90° do 5 vl 45 ° do 5").segments(),
        draw("vp 90 do 5 vl 45 do 5").segments()
    );
    assert_eq!(
        strides("do 2×3 do 2·4 do 9÷2 do 1000,125 do 0,125"),
        [6.0, 8.0, 4.5, 1000.125, 0.125]
    );
}

#[test]
fn an_end_at_the_top_ends_the_program() {
    let early_end = |source| Program::compile(source, Tongue::Slovak).unwrap().early_end();
    assert_eq!(strides("do 1 koniec do 2 any ] rubbish"), [1.0]);
    assert_eq!(early_end("do 1 koniec do 2"), Some(5..11));
    assert_eq!(early_end("do 1 koniec ; done\n"), None);
}

#[test]
fn each_step_knows_where_it_is_written() {
    let source = "to f :a fd :a * 2 end repeat 2 [ f 5 ] vľavo 90";
    let mut run = start(source).unwrap();
    let mut seen = Vec::new();
    while let Some(span) = run.step().unwrap() {
        seen.push(format!("{} ({})", &source[span], run.drawing().segments().len()));
    }
    let expected = "repeat 2 (0), f 5 (0), fd :a * 2 (1), end (1), ] (1), \
                    f 5 (1), fd :a * 2 (2), end (2), ] (2), vľavo 90 (2)";
    assert_eq!(seen.join(", "), expected);
    assert_eq!(run.turtle().heading(), 270.0);
}

#[test]
fn an_endless_program_advances_in_bounded_steps() {
    let mut run = start("repeat 1e30 [fd 1]").unwrap();
    assert!(!run.advance(3002).unwrap());
    assert_eq!(run.drawing().segments().len(), 1000);
}

#[test]
fn deep_nesting_needs_no_native_stack() {
    let nest =
        |open: &str, middle, close: &str| open.repeat(50_000) + middle + &close.repeat(50_000);
    assert_eq!(strides(&nest("opakuj 1 ", "do 1", " koniec")), [1.0]);
    assert_eq!(strides(&format!("do {}", nest("(-", "1", ")"))), [1.0]);
    assert_eq!(strides("to f :n if :n [f :n - 1] else [fd 1] end f 200000"), [1.0]);
}

#[test]
fn each_example_draws_the_same_in_every_tongue() {
    for example in Example::ALL {
        let [slovak, czech, english] = Tongue::ALL.map(|tongue| draw(example.source(tongue)));
        assert!(english.segments().len() >= 12, "{}", example.name);
        assert!(slovak == english && czech == english, "{}", example.name);
    }
    assert_eq!(Example::named("squares").unwrap().title(Tongue::Czech), "Tři čtverce");
}

#[test]
fn tokens_are_classed_for_colouring() {
    use TokenClass::*;
    let source = "viem dom :a farba biela do -1.5 @ ; koniec";
    let classed: Vec<_> = highlight(source).map(|(span, class)| (&source[span], class)).collect();
    let expected = [
        ("viem", Control),
        ("dom", Procedure),
        (":a", Parameter),
        ("farba", Command),
        ("biela", Colour([255; 3])),
        ("do", Command),
        ("-", Punctuation),
        ("1.5", Number),
        ("@", Invalid),
        ("; koniec", Comment),
    ];
    assert_eq!(classed, expected);
}
