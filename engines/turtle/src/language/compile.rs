//! Compiling commands and blocks.

use super::{
    error::{Error, Problem, Span},
    expression::Waiting,
    limits,
    names::Names,
    program::{Address, Code, Instruction},
    tokens::{Cursor, Kind, Token},
    vocabulary::{Keyword, Tongue},
};

pub struct Compiler<'a> {
    pub cursor: Cursor<'a>,
    pub names: Names<'a>,
    pub code: Code,
    pub waiting: Vec<(Waiting, Span)>,
    blocks: Vec<Block>,
}

/// A block that is open.
struct Block {
    kind: BlockKind,
    /// The instruction that leads past the block.
    jump: Address,
    /// Its `[`, if it is written with brackets and not closed by `end`.
    bracket: Option<Span>,
}

#[derive(Clone, Copy, PartialEq)]
enum BlockKind {
    Repeat,
    If,
    Else,
    Procedure,
}

pub fn compile(source: &str, preferred: Tongue) -> Result<Code, Error> {
    if source.len() > limits::SOURCE_BYTES {
        return Err(Problem::TooLong.at(0..0));
    }
    let mut compiler = Compiler {
        cursor: Cursor::new(source),
        names: Names::new(source, preferred),
        code: Code::default(),
        waiting: Vec::new(),
        blocks: Vec::new(),
    };
    while compiler.cursor.next.kind != Kind::EndOfText && compiler.code.early_end.is_none() {
        compiler.command()?;
    }
    compiler.expect_no_open_block()?;
    compiler.expect_called_procedures()?;
    Ok(compiler.code)
}

impl Compiler<'_> {
    fn command(&mut self) -> Result<(), Error> {
        let before = self.cursor.last.clone();
        let Token { kind, span } = self.cursor.take();
        match kind {
            Kind::Keyword(keyword) => self.keyword(keyword, span),
            Kind::Name => self.call(before, span),
            Kind::CloseBracket => self.close_bracket(span),
            Kind::CloseParenthesis => Err(Problem::Unopened.at(span)),
            Kind::Sign => Err(Problem::LooseMinus.at(span)),
            _ => Err(self.no_command(before, Token { kind, span })),
        }
    }

    fn keyword(&mut self, keyword: Keyword, word: Span) -> Result<(), Error> {
        let (instruction, arguments) = match keyword {
            Keyword::Forward => (Instruction::Forward, 1),
            Keyword::Back => (Instruction::Back, 1),
            Keyword::Left => (Instruction::Left, 1),
            Keyword::Right => (Instruction::Right, 1),
            Keyword::PenUp => (Instruction::PenUp, 0),
            Keyword::PenDown => (Instruction::PenDown, 0),
            Keyword::Home => (Instruction::Home, 0),
            Keyword::PenWidth => (Instruction::PenWidth, 1),
            Keyword::Stop => (Instruction::Return, 0),
            Keyword::PenColour => match self.cursor.eat(Kind::OpenBracket) {
                None => (Instruction::PenColour, 1),
                Some(bracket) => {
                    self.arguments(3, &bracket, Problem::BadMixture)?;
                    self.cursor.eat(Kind::CloseBracket).ok_or(Problem::BadMixture.at(bracket))?;
                    (Instruction::PenMixture, 0)
                }
            },
            Keyword::Repeat => {
                return self.open(BlockKind::Repeat, Instruction::Repeat { skip: 0 }, word);
            }
            Keyword::If => return self.open(BlockKind::If, Instruction::If { skip: 0 }, word),
            Keyword::Else => return self.otherwise(word),
            Keyword::To => return self.define(word),
            Keyword::End => return self.end(word),
            Keyword::Counter | Keyword::Random => return Err(Problem::ExpectedCommand.at(word)),
        };
        self.arguments(arguments, &word, Problem::MissingValue)?;
        self.emit(instruction, &word);
        Ok(())
    }

    fn arguments(&mut self, count: usize, owner: &Span, missing: Problem) -> Result<(), Error> {
        (0..count).try_for_each(|_| self.expression(owner, missing))
    }

    /// Adds an instruction that was written from `first` to the token taken last.
    fn emit(&mut self, instruction: Instruction, first: &Span) -> Address {
        self.code.push(instruction, first.start..self.cursor.last.end)
    }

    fn call(&mut self, before: Span, name: Span) -> Result<(), Error> {
        let text = self.cursor.text(&name);
        let Some(procedure) = self.names.procedure(text) else {
            return Err(self.unknown_command(before, name));
        };
        let expected = procedure.parameters;
        self.arguments(expected, &name, Problem::MissingArguments { expected })?;
        let call = Instruction::Call { procedure: procedure.number, arguments: expected as u8 };
        self.emit(call, &name);
        Ok(())
    }

    fn define(&mut self, word: Span) -> Result<(), Error> {
        // Procedures do not nest, so an open block means that its end was forgotten.
        self.expect_no_open_block()?;
        let Token { kind, span: name } = self.cursor.take();
        let number = match (kind, self.names.procedure(self.cursor.text(&name))) {
            (Kind::Name, Some(procedure)) => procedure.number as usize,
            (Kind::Keyword(_), _) => return Err(Problem::NameTaken.at(name)),
            _ => return Err(Problem::MissingName.at(word)),
        };
        // Procedures are numbered in the order of their first definitions.
        if number < self.code.entries.len() {
            return Err(Problem::NameTaken.at(name));
        }
        while let Some(parameter) = self.cursor.eat(Kind::Parameter) {
            let text = self.cursor.text(&parameter);
            if self.names.parameter(text).is_some() {
                return Err(Problem::NameTaken.at(parameter));
            } else if self.names.parameters.len() == limits::PARAMETERS {
                return Err(Problem::TooManyParameters.at(parameter));
            }
            self.names.parameters.push(text);
        }
        let jump = self.emit(Instruction::Jump(0), &word);
        self.code.entries.push(self.code.end());
        self.code.names.push(name);
        self.begin(BlockKind::Procedure, jump);
        Ok(())
    }

    fn open(&mut self, kind: BlockKind, head: Instruction, word: Span) -> Result<(), Error> {
        self.expression(&word, Problem::MissingValue)?;
        let jump = self.emit(head, &word);
        self.begin(kind, jump);
        Ok(())
    }

    fn begin(&mut self, kind: BlockKind, jump: Address) {
        let bracket = self.cursor.eat(Kind::OpenBracket);
        self.blocks.push(Block { kind, jump, bracket });
    }

    fn otherwise(&mut self, word: Span) -> Result<(), Error> {
        match self.blocks.pop() {
            Some(Block { kind: BlockKind::If, jump, bracket: None }) => {
                self.begin_else(jump, word);
                Ok(())
            }
            _ => Err(Problem::StrayElse.at(word)),
        }
    }

    fn begin_else(&mut self, condition: Address, word: Span) {
        let jump = self.code.push(Instruction::Jump(0), word);
        self.code.land(condition);
        self.begin(BlockKind::Else, jump);
    }

    fn end(&mut self, word: Span) -> Result<(), Error> {
        match self.blocks.pop() {
            Some(block @ Block { bracket: None, .. }) => self.close(block, word),
            Some(block) => return Err(self.unclosed(&block)),
            None if self.cursor.next.kind == Kind::EndOfText => {}
            None => self.code.early_end = Some(word),
        }
        Ok(())
    }

    fn close_bracket(&mut self, bracket: Span) -> Result<(), Error> {
        let Some(block) = self.blocks.pop_if(|block| block.bracket.is_some()) else {
            return Err(match self.blocks.last() {
                Some(inner) if self.blocks.iter().any(|outer| outer.bracket.is_some()) => {
                    self.unclosed(inner)
                }
                _ => Problem::Unopened.at(bracket),
            });
        };
        // An `else` without a bracket belongs to an outer `if` that has none either.
        let has_else = block.kind == BlockKind::If
            && self.cursor.next.kind == Kind::Keyword(Keyword::Else)
            && self.cursor.second().is_some_and(|token| token.kind == Kind::OpenBracket);
        if has_else {
            let word = self.cursor.take().span;
            self.begin_else(block.jump, word);
        } else {
            self.close(block, bracket);
        }
        Ok(())
    }

    fn close(&mut self, block: Block, closer: Span) {
        match block.kind {
            BlockKind::Repeat => _ = self.code.push(Instruction::NextRound, closer),
            BlockKind::Procedure => {
                self.code.push(Instruction::Return, closer);
                self.names.parameters.clear();
            }
            BlockKind::If | BlockKind::Else => {}
        }
        self.code.land(block.jump);
    }

    fn unclosed(&self, block: &Block) -> Error {
        match block.bracket.clone() {
            Some(bracket) => Problem::Unclosed.at(bracket),
            None => Problem::MissingEnd.at(self.code.span(block.jump)),
        }
    }

    fn expect_no_open_block(&self) -> Result<(), Error> {
        self.blocks.last().map_or(Ok(()), |block| Err(self.unclosed(block)))
    }

    fn expect_called_procedures(&self) -> Result<(), Error> {
        let defined = self.code.entries.len() as u32;
        let undefined = self.code.instructions.iter().position(|instruction| {
            matches!(instruction, Instruction::Call { procedure, .. } if *procedure >= defined)
        });
        undefined.map_or(Ok(()), |call| {
            Err(Problem::DefinedAfterEnd.at(self.code.span(call as Address)))
        })
    }
}
