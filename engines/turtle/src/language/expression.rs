//! Compiling arithmetic, by the shunting-yard method.

use super::{
    compile::Compiler,
    error::{Error, Problem, Span},
    program::Instruction,
    tokens::{Kind, Operator},
    vocabulary::{self, Keyword},
};

/// What waits for the value to its right.
pub enum Waiting {
    Parenthesis,
    Operation(Instruction, Binding),
}

/// How tightly an operation holds its operands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    Comparison,
    /// As in Logo, `random 10 + 5` is `random 15`; but `random 2 = 0` compares the result.
    Random,
    Sum,
    Product,
    Sign,
}

impl Compiler<'_> {
    /// Compiles the expression that comes next. If none does, the error is `missing`, at `owner`.
    pub fn expression(&mut self, owner: &Span, missing: Problem) -> Result<(), Error> {
        let mut open_parentheses = 0;
        loop {
            open_parentheses += self.prefixes();
            if !self.operand()? {
                return Err(match self.waiting.last() {
                    Some((_, span)) => Problem::MissingValue.at(span.clone()),
                    None => missing.at(owner.clone()),
                });
            }
            while open_parentheses > 0 && self.cursor.eat(Kind::CloseParenthesis).is_some() {
                self.release(Binding::Comparison);
                self.waiting.pop();
                open_parentheses -= 1;
            }
            match self.cursor.next.kind {
                Kind::Operator(operator) => self.infix(operator)?,
                // Between parentheses there is no second argument that it could start.
                Kind::Sign if open_parentheses > 0 => self.infix(Operator::Subtract)?,
                _ => break,
            }
        }
        self.expect_no_colon_division(open_parentheses > 0)?;
        self.release(Binding::Comparison);
        self.waiting.pop().map_or(Ok(()), |(_, span)| Err(Problem::Unclosed.at(span)))
    }

    /// Takes all that stands before an operand, and counts the parentheses among it.
    fn prefixes(&mut self) -> usize {
        let mut parentheses = 0;
        loop {
            let prefix = match self.cursor.next.kind {
                Kind::OpenParenthesis => {
                    parentheses += 1;
                    Some(Waiting::Parenthesis)
                }
                Kind::Sign | Kind::Operator(Operator::Subtract) => {
                    Some(Waiting::Operation(Instruction::Negate, Binding::Sign))
                }
                Kind::Keyword(Keyword::Random) => {
                    Some(Waiting::Operation(Instruction::Random, Binding::Random))
                }
                Kind::Operator(Operator::Add) => None,
                _ => return parentheses,
            };
            let span = self.cursor.take().span;
            self.waiting.extend(prefix.map(|prefix| (prefix, span)));
        }
    }

    /// Compiles a single value, and tells whether there was one.
    fn operand(&mut self) -> Result<bool, Error> {
        let span = self.cursor.next.span.clone();
        let text = self.cursor.text(&span);
        let instruction = match self.cursor.next.kind {
            Kind::Number(value) => Instruction::Number(value),
            Kind::Keyword(Keyword::Counter) => Instruction::Counter,
            Kind::Parameter => match self.names.parameter(text) {
                Some(index) => Instruction::Parameter(index as u8),
                None => {
                    let nearest = self.names.nearest_parameter(text);
                    return Err(Problem::UnknownParameter.at(span).suggesting(nearest));
                }
            },
            Kind::Name | Kind::Unknown => match vocabulary::colour_number(text) {
                Some(number) => Instruction::Number(number as f64),
                None if self.names.procedure(text).is_some() => return Ok(false),
                None => {
                    return Err(self.unknown_value());
                }
            },
            Kind::BadNumber => return Err(Problem::BadNumber.at(span)),
            Kind::AmbiguousNumber => return Err(Problem::AmbiguousNumber.at(span)),
            Kind::Comma => return Err(Problem::StrayComma.at(span)),
            _ => return Ok(false),
        };
        self.cursor.take();
        self.code.push(instruction, span);
        Ok(true)
    }

    fn infix(&mut self, operator: Operator) -> Result<(), Error> {
        let span = self.cursor.take().span;
        let binding = match operator {
            Operator::Compare(_) => Binding::Comparison,
            Operator::Add | Operator::Subtract => Binding::Sum,
            Operator::Multiply | Operator::Divide => Binding::Product,
        };
        if self.release(binding) == Some(Binding::Comparison) {
            return Err(Problem::ChainedComparison.at(span));
        }
        self.waiting.push((Waiting::Operation(Instruction::Binary(operator), binding), span));
        Ok(())
    }

    /// Emits the waiting operations that bind at least this tightly, and gives the last binding.
    fn release(&mut self, loosest: Binding) -> Option<Binding> {
        let mut last = None;
        while let Some((Waiting::Operation(instruction, binding), span)) = self.waiting.last()
            && *binding >= loosest
        {
            self.code.push(*instruction, span.clone());
            last = Some(*binding);
            self.waiting.pop();
        }
        last
    }
}
