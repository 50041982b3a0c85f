//! A compiled program: a flat array of instructions for a stack machine.

use super::{
    compile,
    error::{Error, Span},
    tokens::Operator,
    vocabulary::Tongue,
};
use std::{ops::Range, sync::Arc};

/// A program that is ready to [`Run`](crate::Run). Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) code: Arc<Code>,
}

impl Program {
    /// Compiles `source`, which may be in any tongues. Suggestions prefer the `preferred` one.
    pub fn compile(source: &str, preferred: Tongue) -> Result<Self, Error> {
        compile::compile(source, preferred).map(|code| Self { code: Arc::new(code) })
    }

    /// The `end` that ends the program, if commands follow it, which will never run.
    pub fn early_end(&self) -> Option<Span> {
        self.code.early_end.clone()
    }

    /// The name of the first procedure that nothing but itself calls.
    pub fn uncalled_procedure(&self) -> Option<Span> {
        let Code { instructions, entries, names, .. } = &*self.code;
        let mut is_called = vec![false; entries.len()];
        for (address, instruction) in (0..).zip(instructions) {
            if let &Instruction::Call { procedure, .. } = instruction {
                is_called[procedure as usize] |= !self.code.body(procedure).contains(&address);
            }
        }
        Some(names[is_called.iter().position(|is_called| !is_called)?].clone())
    }
}

/// An index into [`Code::instructions`].
pub(super) type Address = u32;

#[derive(Debug, Default)]
pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    /// Where each instruction was written, at half the size of a [`Span`].
    spans: Vec<[u32; 2]>,
    /// Where each procedure starts.
    pub entries: Vec<Address>,
    /// Where each was given its name.
    pub names: Vec<Span>,
    pub early_end: Option<Span>,
}

impl Code {
    pub fn push(&mut self, instruction: Instruction, span: Span) -> Address {
        let address = self.end();
        self.instructions.push(instruction);
        self.spans.push([span.start as u32, span.end as u32]);
        address
    }

    /// The address of the next instruction to be pushed.
    pub fn end(&self) -> Address {
        self.instructions.len() as Address
    }

    pub fn span(&self, address: Address) -> Span {
        let [start, end] = self.spans[address as usize];
        start as usize..end as usize
    }

    /// A procedure's instructions, over which the one before them jumps.
    fn body(&self, procedure: u32) -> Range<Address> {
        let entry = self.entries[procedure as usize];
        match self.instructions[entry as usize - 1] {
            Instruction::Jump(end) => entry..end,
            _ => entry..entry,
        }
    }

    /// Makes the jump at `address` lead to the next instruction to be pushed.
    pub fn land(&mut self, address: Address) {
        let end = self.end();
        if let Instruction::Repeat { skip } | Instruction::If { skip } | Instruction::Jump(skip) =
            &mut self.instructions[address as usize]
        {
            *skip = end;
        }
    }
}

/// Each takes its arguments from the top of the stack of values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Instruction {
    Number(f64),
    Parameter(u8),
    Counter,
    Random,
    Negate,
    Binary(Operator),
    Jump(Address),

    Forward,
    Back,
    Left,
    Right,
    PenUp,
    PenDown,
    Home,
    PenColour,
    PenMixture,
    PenWidth,
    Repeat { skip: Address },
    NextRound,
    If { skip: Address },
    Call { procedure: u32, arguments: u8 },
    Return,
}

impl Instruction {
    /// Whether a person who steps through the program sees it as a step.
    pub fn is_command(self) -> bool {
        use Instruction::{Binary, Counter, Jump, Negate, Number, Parameter, Random};
        !matches!(self, Number(_) | Parameter(_) | Counter | Random | Negate | Binary(_) | Jump(_))
    }
}
