//! What can go wrong with a pattern file.

use super::{MAX_BLOCKS, MAX_NODES, MAX_NOTE_BYTES, MAX_NOTES};
use crate::{OffBoard, RuleError};

/// What is wrong at some place in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error("there is no pattern here")]
    Empty,
    #[error("cannot run the rule {text:?}: {cause}")]
    Rule { text: String, cause: RuleError },
    #[error("the header should read like \"x = 3, y = 3, rule = B3/S23\"")]
    Header,
    #[error("{0:?} does not belong in RLE, which has counts, b (dead), o (alive), $ and !")]
    RleCharacter(char),
    #[error("{0:?} does not belong in a picture of . (dead) and O or * (alive)")]
    PictureCharacter(char),
    #[error("state {0} does not exist in a two-state rule")]
    State(u32),
    #[error("LifeHistory's state 6 is a wall, which no two-state rule has")]
    Wall,
    #[error("a count must be 1 or more and be followed by b, o or $")]
    Count,
    #[error("two whole numbers should stand here")]
    Coordinates,
    #[error("the generation should be a whole number, at most 2^120")]
    Generation,
    #[error("cells must lie within 2^122 of the origin")]
    TooFar,
    #[error("the cells fill more than the limit of {MAX_BLOCKS} blocks of 64x64")]
    TooManyCells,
    #[error("the cells need more than the limit of {MAX_NODES} nodes of a quadtree")]
    TooManyNodes,
    #[error("the comments pass the limit of {MAX_NOTES} lines or {} MiB", MAX_NOTE_BYTES >> 20)]
    TooManyNotes,
    #[error("a node is an 8x8 picture, or a level and the numbers of four earlier nodes")]
    Node,
    #[error("node {0} is not defined before this line")]
    UndefinedNode(usize),
    #[error("node {0} is not one level below this one")]
    NodeLevel(usize),
}

/// Why a text gave no pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is not well formed.
    #[error("line {line}, column {column}: {fault}")]
    Malformed {
        /// Counted from 1.
        line: usize,
        /// Counted from 1, in characters.
        column: usize,
        /// What is wrong there.
        fault: Fault,
    },
    /// Its cells do not fit the board.
    #[error(transparent)]
    OffBoard(#[from] Box<OffBoard>),
}

/// Why a pattern was not written.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum WriteError {
    #[error("the pattern is too large for this format; macrocell (.mc) can hold it")]
    TooLarge,
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
