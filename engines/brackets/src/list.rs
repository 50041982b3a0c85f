//! Writing strings in order: each beginning once, followed by a table of all its endings.

use crate::{CLOSE, OPEN};
use std::io::{self, Write};

/// The last characters of a line with its line end, in one vector register.
type Ending = [u8; 16];
/// Lines are written this many bytes at a time, which stay in the cache.
const BUFFER: usize = 1 << 17;
/// A beginning of up to this many characters is copied with a fixed number of moves.
const LONGEST_PADDED: usize = 48;
const SPILL: usize = 2 * size_of::<Ending>();

/// The strings from some string on.
#[derive(Clone, Debug)]
pub struct Listing {
    first: Vec<u8>,
}

impl Listing {
    pub(crate) fn new(first: Vec<u8>) -> Self {
        Self { first }
    }

    /// Writes them one to a line, to the last or until `limit` are written.
    pub fn write(self, limit: Option<u64>, out: &mut dyn Write) -> io::Result<()> {
        let line = self.first.len() + 1;
        let mut beginning = self.first;
        let first_ending = beginning.split_off(line.saturating_sub(size_of::<Ending>()));
        let tail = first_ending.len();
        let tables: Vec<_> = (0..=tail).map(|depth| endings(depth, tail)).collect();

        let opens = beginning.iter().filter(|&&bracket| bracket == OPEN).count();
        let mut depth = 2 * opens - beginning.len();
        let passed = tables[depth].partition_point(|ending| ending[..tail] < first_ending[..]);
        let mut endings = &tables[depth][passed..];

        let capacity = (BUFFER / line).max(1);
        let mut buffer = vec![0; capacity * line + SPILL];
        let (mut filled, mut wanted) = (0, limit.unwrap_or(u64::MAX));
        while wanted > 0 {
            if endings.is_empty() {
                let Some(next) = advance(&mut beginning, depth, tail) else { break };
                (depth, endings) = (next, &tables[next]);
            }
            let count = wanted.min(endings.len().min(capacity - filled) as u64) as usize;
            join(&beginning, &endings[..count], line, &mut buffer[filled * line..]);
            (endings, filled, wanted) = (&endings[count..], filled + count, wanted - count as u64);
            if filled == capacity {
                out.write_all(&buffer[..std::mem::take(&mut filled) * line])?;
            }
        }
        out.write_all(&buffer[..filled * line])
    }
}

/// Writes a line for each ending, and may spill up to [`SPILL`] bytes past the last.
fn join(beginning: &[u8], endings: &[Ending], line: usize, buffer: &mut [u8]) {
    let mut padded = [0; LONGEST_PADDED];
    padded.iter_mut().zip(beginning).for_each(|(to, from)| *to = *from);
    let skip = beginning.len();
    match skip {
        0..=16 => stamp(&padded[..16], skip, endings, line, buffer),
        17..=32 => stamp(&padded[..32], skip, endings, line, buffer),
        33..=LONGEST_PADDED => stamp(&padded, skip, endings, line, buffer),
        _ => stamp(beginning, skip, endings, line, buffer),
    }
}

/// Starts each line with `start`, and writes its ending over all but `skip` bytes of that.
#[inline(always)]
fn stamp(start: &[u8], skip: usize, endings: &[Ending], line: usize, buffer: &mut [u8]) {
    for (index, ending) in endings.iter().enumerate() {
        let line = &mut buffer[index * line..][..start.len() + ending.len()];
        line[..start.len()].copy_from_slice(start);
        line[skip..][..ending.len()].copy_from_slice(ending);
    }
}

/// In order, the strings of `length` characters that close `depth` open brackets.
fn endings(depth: usize, length: usize) -> Vec<Ending> {
    let mut table = Vec::new();
    let mut ending = [b'\n'; _];
    if (depth + length).is_multiple_of(2) {
        fill(&mut ending[..length], depth, 0);
        table.push(ending);
        while advance(&mut ending[..length], 0, 0).is_some() {
            table.push(ending);
        }
    }
    table
}

/// Makes `part` the first one that starts at `depth` and can be closed by `after` more
/// characters. Returns the depth at its end.
fn fill(part: &mut [u8], depth: usize, after: usize) -> usize {
    let opens = part.len().min((part.len() + after - depth) / 2);
    part[..opens].fill(OPEN);
    part[opens..].fill(CLOSE);
    depth + 2 * opens - part.len()
}

/// Changes `part`, which ends at `depth`, into the next one as [`fill`] would, if there is one.
fn advance(part: &mut [u8], mut depth: usize, after: usize) -> Option<usize> {
    for at in (0..part.len()).rev() {
        depth = if part[at] == OPEN { depth - 1 } else { depth + 1 };
        if part[at] == OPEN && depth > 0 {
            part[at] = CLOSE;
            return Some(fill(&mut part[at + 1..], depth - 1, after));
        }
    }
    None
}
