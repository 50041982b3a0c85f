//! The interpreter.

use super::{
    error::{Error, Problem, Span},
    limits,
    program::{Address, Instruction, Program},
    tokens::{Comparison, Operator},
    vocabulary::PALETTE,
};
use crate::{Drawing, Segment, Turtle};
use rand::{Rng, RngExt};

/// A program under way. After an error it is over, and keeps what it drew until then.
#[derive(Clone, Debug)]
pub struct Run<R> {
    program: Program,
    random: R,
    turtle: Turtle,
    drawing: Drawing,
    next: Address,
    steps: u64,
    values: Vec<f64>,
    calls: Vec<Call>,
    loops: Vec<Loop>,
}

#[derive(Clone, Copy, Debug)]
struct Call {
    from: Address,
    /// Where its arguments start among the values.
    arguments: u32,
    /// How many loops were running when it was made.
    loops: u32,
}

#[derive(Clone, Copy, Debug)]
struct Loop {
    head: Address,
    round: u64,
    rounds: u64,
}

impl<R: Rng> Run<R> {
    /// Stands before the program's first command.
    pub fn new(program: Program, random: R) -> Self {
        Self {
            program,
            random,
            turtle: Turtle::default(),
            drawing: Drawing::default(),
            next: 0,
            steps: 0,
            values: Vec::new(),
            calls: Vec::new(),
            loops: Vec::new(),
        }
    }

    /// The turtle as it stands now.
    pub fn turtle(&self) -> &Turtle {
        &self.turtle
    }

    /// What has been drawn so far. It only ever grows.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Gives up the run for what it has drawn so far.
    pub fn into_drawing(self) -> Drawing {
        self.drawing
    }

    /// Whether the program has ended, well or badly.
    pub fn is_over(&self) -> bool {
        self.next >= self.program.code.end()
    }

    /// Carries out one command and tells where it is written, or gives `None` if there was none.
    pub fn step(&mut self) -> Result<Option<Span>, Error> {
        while !self.is_over() {
            let address = self.next;
            self.advance(1)?;
            if self.program.code.instructions[address as usize].is_command() {
                return Ok(Some(self.program.code.span(address)));
            }
        }
        Ok(None)
    }

    /// Takes at most this many of the small steps that [`limits::STEPS`] counts, and tells
    /// whether the program is over.
    pub fn advance(&mut self, steps: u64) -> Result<bool, Error> {
        for _ in 0..steps {
            let address = self.next;
            let Some(&instruction) = self.program.code.instructions.get(address as usize) else {
                break;
            };
            self.next += 1;
            self.steps += 1;
            self.execute(instruction).map_err(|problem| self.fail(problem, address))?;
        }
        Ok(self.is_over())
    }

    /// Runs to the end.
    pub fn finish(mut self) -> Result<Drawing, Error> {
        self.advance(u64::MAX)?;
        Ok(self.drawing)
    }

    #[inline(always)]
    fn execute(&mut self, instruction: Instruction) -> Result<(), Problem> {
        match instruction {
            Instruction::Number(value) => self.values.push(value),
            Instruction::Parameter(index) => {
                let first = self.calls.last().map_or(0, |call| call.arguments as usize);
                self.values.push(self.values[first + usize::from(index)]);
            }
            Instruction::Counter => {
                let innermost = self.loops.last().ok_or(Problem::CounterOutsideLoop)?;
                self.values.push(innermost.round as f64);
            }
            Instruction::Random => match self.pop() as u64 {
                0 => return Err(Problem::EmptyRandom),
                choices => self.values.push(self.random.random_range(0..choices) as f64),
            },
            Instruction::Negate => {
                let value = self.pop();
                self.values.push(-value);
            }
            Instruction::Binary(operator) => {
                let (right, left) = (self.pop(), self.pop());
                self.values.push(calculate(left, operator, right)?);
            }
            Instruction::Jump(target) => self.next = target,
            Instruction::Forward | Instruction::Back => {
                let steps = if instruction == Instruction::Back { -self.pop() } else { self.pop() };
                self.walk(|turtle| turtle.forward(steps))?;
            }
            Instruction::Home => self.walk(Turtle::home)?,
            Instruction::Left => {
                let degrees = self.pop();
                self.turtle.left(degrees);
            }
            Instruction::Right => {
                let degrees = self.pop();
                self.turtle.right(degrees);
            }
            Instruction::PenUp => self.turtle.pen_down = false,
            Instruction::PenDown => self.turtle.pen_down = true,
            Instruction::PenColour => {
                let number = (self.pop() as i64).rem_euclid(PALETTE.len() as i64);
                self.turtle.pen.colour = PALETTE[number as usize].colour;
            }
            Instruction::PenMixture => {
                let (blue, green, red) = (self.pop(), self.pop(), self.pop());
                self.turtle.pen.colour = [red, green, blue].map(|amount| (amount + 0.5) as u8);
            }
            Instruction::PenWidth => match self.pop() {
                width @ 0.0..=limits::DISTANCE => self.turtle.pen.width = width as f32,
                _ => return Err(Problem::BadPenWidth),
            },
            Instruction::Repeat { skip } => self.enter_loop(skip)?,
            Instruction::NextRound => self.next_round()?,
            Instruction::If { skip } => {
                if self.pop() == 0.0 {
                    self.next = skip;
                }
            }
            Instruction::Call { procedure, arguments } => self.call(procedure, arguments)?,
            Instruction::Return => self.leave(),
        }
        Ok(())
    }

    fn pop(&mut self) -> f64 {
        self.values.pop().expect("the compiler puts every argument before its instruction")
    }

    fn walk(&mut self, walk: impl FnOnce(&mut Turtle) -> Option<Segment>) -> Result<(), Problem> {
        let mut turtle = self.turtle;
        let line = walk(&mut turtle);
        if turtle.position.x.abs().max(turtle.position.y.abs()) > limits::DISTANCE {
            return Err(Problem::TooFar);
        } else if line.is_some() && self.drawing.segments().len() == limits::SEGMENTS {
            return Err(Problem::TooManySegments);
        }
        self.turtle = turtle;
        self.drawing.extend(line);
        Ok(())
    }

    fn enter_loop(&mut self, skip: Address) -> Result<(), Problem> {
        // 0.3 / 0.1 falls just short of 3, and is meant to give three rounds.
        match (self.pop() + 1e-9) as u64 {
            0 => self.next = skip,
            rounds => {
                self.check_limits()?;
                self.loops.push(Loop { head: self.next - 1, round: 1, rounds });
            }
        }
        Ok(())
    }

    fn next_round(&mut self) -> Result<(), Problem> {
        match self.loops.last_mut() {
            Some(_) if self.steps > limits::STEPS => return Err(Problem::TooManySteps),
            Some(innermost) if innermost.round < innermost.rounds => {
                innermost.round += 1;
                self.next = innermost.head + 1;
            }
            _ => _ = self.loops.pop(),
        }
        Ok(())
    }

    fn call(&mut self, procedure: u32, arguments: u8) -> Result<(), Problem> {
        self.check_limits()?;
        self.calls.push(Call {
            from: self.next - 1,
            arguments: self.values.len() as u32 - u32::from(arguments),
            loops: self.loops.len() as u32,
        });
        self.next = self.program.code.entries[procedure as usize];
        Ok(())
    }

    /// Leaves the procedure, or the program if there is none.
    fn leave(&mut self) {
        let Some(call) = self.calls.pop() else { return self.end() };
        self.values.truncate(call.arguments as usize);
        self.loops.truncate(call.loops as usize);
        self.next = call.from + 1;
    }

    fn end(&mut self) {
        self.next = self.program.code.end();
    }

    /// Only loops and calls can keep a program going, so only they need to check.
    fn check_limits(&self) -> Result<(), Problem> {
        if self.steps > limits::STEPS {
            Err(Problem::TooManySteps)
        } else if self.calls.len() + self.loops.len() >= limits::DEPTH {
            Err(Problem::TooDeep)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn fail(&mut self, problem: Problem, address: Address) -> Error {
        const CALLS_SHOWN: usize = 3;
        self.end();
        let code = &self.program.code;
        if problem == Problem::TooManySteps {
            let longest = self.loops.iter().max_by_key(|running| running.rounds);
            return problem.at(code.span(longest.map_or(address, |running| running.head)));
        }
        let mut error = problem.at(code.span(address));
        for call in self.calls.iter().rev().map(|call| code.span(call.from)) {
            if error.calls.len() < CALLS_SHOWN && call != error.span && !error.calls.contains(&call)
            {
                error.calls.push(call);
            }
        }
        error
    }
}

fn calculate(left: f64, operator: Operator, right: f64) -> Result<f64, Problem> {
    let result = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide if right == 0.0 => return Err(Problem::DivisionByZero),
        Operator::Divide => left / right,
        Operator::Compare(comparison) => compare(left, comparison, right).into(),
    };
    if result.is_finite() { Ok(result) } else { Err(Problem::Overflow) }
}

fn compare(left: f64, comparison: Comparison, right: f64) -> bool {
    // A pupil expects 0.1 + 0.2 to equal 0.3.
    let equal = (left - right).abs() <= 1e-13 * left.abs().max(1.0);
    match comparison {
        Comparison::Less => left < right && !equal,
        Comparison::AtMost => left < right || equal,
        Comparison::Equal => equal,
        Comparison::Unequal => !equal,
        Comparison::AtLeast => left > right || equal,
        Comparison::Greater => left > right && !equal,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tongue;
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn the_step_limit_marks_what_runs_on() {
        let table = [
            ("repeat 2 [repeat 1e18 [repeat 3 []]]", "repeat 1e18"),
            ("to f :n if :n [f :n - 1 f :n - 1] end f 99", "f :n - 1"),
        ];
        for (source, marked) in table {
            let program = Program::compile(source, Tongue::English).unwrap();
            let mut run = Run::new(program, Xoshiro256PlusPlus::seed_from_u64(1));
            // Unoptimised, the whole way to the limit would take too long.
            run.steps = limits::STEPS - 1000;
            let error = run.advance(2000).unwrap_err();
            assert_eq!((error.problem, &source[error.span]), (Problem::TooManySteps, marked));
        }
    }
}
