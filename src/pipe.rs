//! Standard output as a pipe.

/// With a pipe of the usual size, the two ends would take turns instead of running together.
pub fn widen() {
    // This fails, and need not succeed, where the output is no pipe.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(std::io::stdout(), 1 << 20);
}
