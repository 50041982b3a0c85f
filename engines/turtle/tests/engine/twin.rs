//! The compiler and interpreter against a plain recursive walk of the same program.

use crate::{assert_near, cases, draw};
use hravo_turtle::Point;
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Command {
    Forward(i32),
    Left(i32),
    Repeat(i32, Vec<Command>),
    If(bool, Vec<Command>, Vec<Command>),
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let plain =
        prop_oneof![(1..99).prop_map(Command::Forward), (-800..800).prop_map(Command::Left)];
    let command = plain.prop_recursive(4, 30, 4, |inner| {
        let block = || prop::collection::vec(inner.clone(), 0..4);
        prop_oneof![
            (-1..4, block()).prop_map(|(rounds, body)| Command::Repeat(rounds, body)),
            (any::<bool>(), block(), block()).prop_map(|(is, yes, no)| Command::If(is, yes, no)),
        ]
    });
    prop::collection::vec(command, 0..6)
}

fn text(commands: &[Command], brackets: bool) -> String {
    let (open, close, end) = if brackets { ("[", "]", "]") } else { ("", "", "koniec") };
    let inner = |body| text(body, !brackets);
    let written = commands.iter().map(|command| match command {
        Command::Forward(steps) => format!("dopredu {steps} "),
        Command::Left(degrees) => format!("vlavo {degrees}\n"),
        Command::Repeat(rounds, body) => format!("opakuj {rounds} {open} {} {end} ", inner(body)),
        Command::If(is, yes, no) => {
            let condition = u8::from(*is);
            format!("ak {condition} {open} {} {close} inak {open} {} {end} ", inner(yes), inner(no))
        }
    });
    written.collect()
}

fn walk(commands: &[Command], degrees: &mut f64, path: &mut Vec<Point>) {
    for command in commands {
        match command {
            Command::Forward(steps) => {
                let (sin, cos) = degrees.to_radians().sin_cos();
                path.push(path[path.len() - 1] + Point::new(cos, sin) * f64::from(*steps));
            }
            Command::Left(turn) => *degrees += f64::from(*turn),
            Command::Repeat(rounds, body) => (0..*rounds).for_each(|_| walk(body, degrees, path)),
            Command::If(is, yes, no) => walk(if *is { yes } else { no }, degrees, path),
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_interpreter_walks_like_its_twin(commands in commands(), brackets: bool) {
        let mut path = vec![Point::default()];
        walk(&commands, &mut 90.0, &mut path);
        let drawing = draw(&text(&commands, brackets));
        prop_assert_eq!(drawing.segments().len(), path.len() - 1);
        for (line, ends) in drawing.segments().iter().zip(path.windows(2)) {
            assert_near(line.from, ends[0]);
            assert_near(line.to, ends[1]);
        }
    }
}
