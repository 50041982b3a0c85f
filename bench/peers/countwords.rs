//! A tuned word counter of the usual kind: blocks of bytes, ASCII case, words parted by white
//! space, and a standard map with a fast hash. It applies no Unicode rules.

use std::{
    collections::HashMap,
    env,
    fs::File,
    hash::{BuildHasherDefault, Hasher},
    io::{self, BufWriter, Read, Write},
};

#[derive(Default)]
struct MultiplyHash(u64);

impl MultiplyHash {
    fn mix(&mut self, value: u64) {
        self.0 = (self.0 ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }
}

impl Hasher for MultiplyHash {
    fn write(&mut self, bytes: &[u8]) {
        let (fours, rest) = bytes.as_chunks();
        fours.iter().for_each(|&four| self.mix(u32::from_le_bytes(four).into()));
        rest.iter().for_each(|&byte| self.mix(byte.into()));
    }

    fn write_usize(&mut self, length: usize) {
        self.mix(length as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn main() -> io::Result<()> {
    let mut text =
        File::open(env::args_os().nth(1).expect("usage: countwords FILE"))?.chain(&b"\n"[..]);
    let mut counts = HashMap::<Vec<u8>, u64, BuildHasherDefault<MultiplyHash>>::default();
    let mut buffer = vec![0; 1 << 16];
    let mut kept = 0;
    while let read @ 1.. = text.read(&mut buffer[kept..])? {
        let (mut start, filled) = (0, kept + read);
        for at in kept..filled {
            buffer[at].make_ascii_lowercase();
            if buffer[at] > b' ' {
                continue;
            }
            if start < at {
                match counts.get_mut(&buffer[start..at]) {
                    Some(count) => *count += 1,
                    None => _ = counts.insert(buffer[start..at].to_vec(), 1),
                }
            }
            start = at + 1;
        }
        buffer.copy_within(start..filled, 0);
        kept = filled - start;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for (word, count) in counts {
        out.write_all(&word)?;
        writeln!(out, " - {count}x")?;
    }
    out.flush()
}
