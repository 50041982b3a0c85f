//! Wrapping a long text on several threads.
//!
//! Outside fenced code, nothing carries over a blank line to a paragraph with no margin. The
//! threads read in turn; one that finds such a place takes the text before it away to wrap, and
//! writes when its turn comes.

use crate::{
    Error, Options,
    fill::HORIZON,
    margin::{Context, Head},
    wrapper::{BATCH, Rest, Wrapper},
};
use std::{
    io::{self, Write},
    mem,
    num::NonZeroUsize,
    sync::{Condvar, Mutex, MutexGuard},
    thread,
};

/// Reading and writing are serial, so more threads would only take more memory.
const MAX_THREADS: usize = 4;
const POISONED: &str = "wrapping does not panic";

/// Wraps a text of any length in bounded memory. Lines end in LF, and are written as soon as they
/// are settled; `out` needs no buffer.
///
/// `read` appends the next piece, which may end anywhere, and tells whether to call again.
pub fn wrap_stream<E: From<Error> + Send>(
    options: Options,
    read: impl FnMut(&mut String) -> Result<bool, E> + Send,
    out: &mut (dyn Write + Send),
) -> Result<(), E> {
    let threads = || match options.width.0 {
        // Each thread would hold such a line.
        HORIZON.. => 1,
        _ => thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_THREADS),
    };
    Stream::new(options, read, out, BATCH).run(threads)
}

pub struct Stream<'a, R> {
    options: Options,
    /// A shorter piece comes from a slow pipe or a short text, and is not worth sharing.
    long_piece: usize,
    input: Mutex<Input<R>>,
    output: Mutex<Output<'a>>,
    turn_passed: Condvar,
}

struct Input<R> {
    read: R,
    more: bool,
    pieces: u64,
    /// The wrapper that holds the end of what was read.
    wrapper: Wrapper,
}

struct Output<'a> {
    out: &'a mut (dyn Write + Send),
    /// The piece whose turn it is.
    piece: u64,
    /// After a failure, later text must not appear as if nothing were missing.
    failed: bool,
}

impl<'a, R, E> Stream<'a, R>
where
    R: FnMut(&mut String) -> Result<bool, E> + Send,
    E: From<Error> + Send,
{
    pub fn new(
        options: Options,
        read: R,
        out: &'a mut (dyn Write + Send),
        long_piece: usize,
    ) -> Self {
        let input =
            Mutex::new(Input { read, more: true, pieces: 0, wrapper: Wrapper::new(options) });
        let output = Mutex::new(Output { out, piece: 0, failed: false });
        Self { options, long_piece, input, output, turn_passed: Condvar::new() }
    }

    pub fn run(&self, threads: impl FnOnce() -> usize) -> Result<(), E> {
        // A short text is done before threads would pay for themselves.
        if !self.work(4)? {
            return Ok(());
        }
        thread::scope(|scope| {
            let work = || self.work(usize::MAX);
            // A thread that cannot be started leaves its share to the others.
            let helpers =
                (1..threads()).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work));
            let helpers: Vec<_> = helpers.collect();
            work()?;
            helpers.into_iter().try_for_each(|helper| helper.join().expect(POISONED).map(drop))
        })
    }

    /// Wraps up to `limit` pieces, and tells whether there may be more.
    fn work(&self, limit: usize) -> Result<bool, E> {
        let (mut piece, mut own) = (String::new(), Wrapper::new(self.options));
        for _ in 0..limit {
            let failed = self.output.lock().expect(POISONED).failed;
            let mut input = self.input.lock().expect(POISONED);
            // Cleared first, so that a failure to read stops all threads.
            if !mem::take(&mut input.more) || failed {
                return Ok(false);
            }
            piece.clear();
            input.more = (input.read)(&mut piece)?;
            let mut turn =
                Turn { output: &self.output, passed: &self.turn_passed, piece: input.pieces };
            input.pieces += 1;

            let worth_sharing = input.more && piece.len() >= self.long_piece;
            let cut = worth_sharing.then(|| fresh_start(&piece)).flatten();
            if let Some(cut) = cut.filter(|_| !input.wrapper.may_meet_code(&piece)) {
                mem::swap(&mut input.wrapper, &mut own);
                input.wrapper.hold(&piece[cut..]);
                drop(input);
                let written = own.write(&piece[..cut], Rest::None, &mut turn);
                turn.pass(written)?;
            } else {
                let rest = if input.more { Rest::Follows } else { Rest::None };
                let written = input.wrapper.write(&piece, rest, &mut turn);
                turn.pass(written)?;
            }
        }
        Ok(true)
    }
}

/// A place near the end of `text` where a line with no margin follows a blank one.
fn fresh_start(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    // The last line is unfinished, so its margin is unknown.
    let line_starts = memchr::memrchr_iter(b'\n', bytes).skip(1).map(|end| end + 1);
    line_starts.take_while(|start| bytes.len() - start < BATCH).find(|&start| {
        matches!(bytes[..start], [.., b'\n', b'\n'] | [.., b'\n', b'\r', b'\n'])
            && Head::of(&text[start..], Context::default()).is_bare()
    })
}

/// The output for one piece. It waits until the pieces before have been written.
struct Turn<'s, 'a> {
    output: &'s Mutex<Output<'a>>,
    passed: &'s Condvar,
    piece: u64,
}

impl<'s, 'a> Turn<'s, 'a> {
    fn wait(&self) -> MutexGuard<'s, Output<'a>> {
        let output = self.output.lock().expect(POISONED);
        self.passed.wait_while(output, |output| output.piece < self.piece).expect(POISONED)
    }

    fn pass(self, written: Result<(), Error>) -> Result<(), Error> {
        let mut output = self.wait();
        output.failed |= written.is_err();
        output.piece += 1;
        self.passed.notify_all();
        written
    }
}

impl Write for Turn<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut output = self.wait();
        if output.failed { Ok(bytes.len()) } else { output.out.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut output = self.wait();
        if output.failed { Ok(()) } else { output.out.flush() }
    }
}
