//! What wrong programs are told.

use crate::{cases, start};
use hravo_turtle::{Error, Problem::*, Program, Run, Tongue, highlight};
use proptest::prelude::*;

fn error(source: &str) -> Error {
    start(source).and_then(Run::finish).expect_err(source)
}

#[test]
fn each_problem_marks_its_place() {
    // The text that should be marked stands between « and ».
    let table = [
        ("do 1 «dopreud» 2", UnknownCommand),
        ("farba «cervna»", UnknownValue),
        ("to f :a end fd «:a»", UnknownParameter),
        ("do «1,000»", AmbiguousNumber),
        ("do «1,000,000»", BadNumber),
        ("vp 360«:»5", ColonDivision),
        ("vp 360 «:» 5", ColonDivision),
        ("to f :n vp 360«:»n end", ColonDivision),
        ("to f :n vp (360«:»n) end", ColonDivision),
        ("do 100 «krokov»", Unit),
        ("opakuj 4 «krát» do 1 koniec", Unit),
        ("do 100«,» vl 90", StrayComma),
        ("to f :a :b end f 1«,» 2", StrayComma),
        ("«#» a square", ForeignComment),
        ("ph «//» a square", ForeignComment),
        ("ph «pero hore»", UnknownCommand),
        ("«do prava» 90", UnknownCommand),
        ("do «10vlavo» 9", BadNumber),
        ("do «1e999»", BadNumber),
        ("do 1 «000»", ExpectedCommand),
        ("do 10 «-»5", LooseMinus),
        ("«dopredu» vlavo 90", MissingValue),
        ("do 1 «+»", MissingValue),
        ("to f :a :b end «f» 1 f 1 2", MissingArguments { expected: 2 }),
        ("if 1 < 2 + 1 «<» 3 []", ChainedComparison),
        ("farba «[»1 2]", BadMixture),
        ("«opakuj 3» opakuj 4 do 1 koniec", MissingEnd),
        ("«to a :x» fd 1 to b end", MissingEnd),
        ("repeat 2 [ «if 1» fd 1 ]", MissingEnd),
        ("repeat 2 «[» fd 1 end", Unclosed),
        ("fd «(»1 + (2)", Unclosed),
        ("repeat 2 fd 1 «]»", Unopened),
        ("fd 1«)»", Unopened),
        ("if 1 else «else» end", StrayElse),
        ("«viem» 5", MissingName),
        ("viem «do» koniec", NameTaken),
        ("to á end to «A» end", NameTaken),
        ("to f :a «:A» end", NameTaken),
        ("to f :a :b :c :d :e :f :g :h :i :j :k :l :m :n :o :p «:q» end", TooManyParameters),
        ("«f» end to f end", DefinedAfterEnd),
        ("do 1 «/» (2 - 2)", DivisionByZero),
        ("vl 1e200 «*» 1e200", Overflow),
        ("do «random» 0", EmptyRandom),
        ("do «repcount»", CounterOutsideLoop),
        ("«hrubka -1»", BadPenWidth),
        ("«do 1e10»", TooFar),
        ("to f «f» end f", TooDeep),
    ];
    for (marked, problem) in table {
        let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
        let error = error(&marked.replace(['«', '»'], ""));
        assert_eq!((error.problem, error.span), (problem, span), "{marked}");
    }
}

#[test]
fn the_nearest_word_is_suggested() {
    let table = [
        ("dopreud 5", Some("dopredu")),
        ("FOWARD 5", Some("forward")),
        ("dopredu100", Some("dopredu 100")),
        ("viem štvorec koniec stvorce", Some("štvorec")),
        ("farba cervna", Some("červená")),
        ("to f :size fd :sise end", Some(":size")),
        ("to f :size fd size end", Some(":size")),
        ("pero hore", Some("perohore")),
        ("do 5 v pravo 90", Some("vpravo")),
        ("do predu 5", Some("dopredu")),
        ("abrakadabra", None),
    ];
    for (source, expected) in table {
        assert_eq!(error(source).suggestion.as_deref(), expected, "{source}");
    }
    assert_eq!(error("opakuj 4 krát do 9 koniec").suggestion, None);
    let suggestion = |tongue| Program::compile("vlvo 9", tongue).unwrap_err().suggestion.unwrap();
    assert_eq!([Tongue::Slovak, Tongue::Czech].map(suggestion), ["vľavo", "vlevo"]);
}

#[test]
fn a_procedure_that_only_calls_itself_is_found() {
    let uncalled = |source: &'static str| {
        let program = Program::compile(source, Tongue::Slovak).unwrap();
        program.uncalled_procedure().map(|name| &source[name])
    };
    assert_eq!(uncalled("to a b end to b b end to tree tree end a"), Some("tree"));
    assert_eq!(uncalled("a to a b end to b end"), None);
}

#[test]
fn a_fault_in_a_procedure_names_its_calls_and_keeps_the_drawing() {
    let source = "to f :n fd 6 / :n f :n - 1 end f 3";
    let mut run = start(source).unwrap();
    let error = run.advance(u64::MAX).unwrap_err();
    let calls: Vec<_> = error.calls.into_iter().map(|call| &source[call]).collect();
    assert_eq!(calls, ["f :n - 1", "f 3"]);
    assert_eq!(run.drawing().segments().len(), 3);
    assert_eq!(run.step(), Ok(None));
}

#[test]
fn endless_drawing_meets_its_limit() {
    assert_eq!(error("repeat 1e18 [fd 1]").problem, TooManySegments);
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn no_text_makes_it_panic(
        source in "((to f |f |:a |end |repeat |if |else |stop |fd |farba |random |repcount |[0-3] ){1,3}|[-+*/<=()\\[\\]]|\\PC){0,12}"
    ) {
        highlight(&source).for_each(|(span, _)| assert!(source.get(span).is_some()));
        if let Err(error) = start(&source).and_then(|mut run| run.advance(1000)) {
            prop_assert!(source.get(error.span).is_some());
        }
    }
}
