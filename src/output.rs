//! Standard output, where results go.

use anyhow::{Context, Result};
use std::io::{self, BufWriter, StdoutLock, Write};

/// Standard output behind a buffer.
pub type Output = BufWriter<StdoutLock<'static>>;

/// Prints a result.
pub fn print(write: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write the result")
}

/// With a pipe of the usual size, the two ends would take turns instead of running together.
pub fn widen_pipe() {
    // This fails, and need not succeed, where the output is no pipe.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
}
