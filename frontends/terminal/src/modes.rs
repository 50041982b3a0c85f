//! Taking the terminal over and giving it back, however the process ends.

use ratatui::crossterm::{
    cursor, event, execute,
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use std::{
    io::{self, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// Both are read and changed only under the lock of standard output, which orders a frame, a
/// panic and a signal that come at once.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode on its alternate screen, until this is dropped.
pub struct FullScreen(());

impl FullScreen {
    /// Takes the terminal. After a panic on any thread it is given back and `on_panic` is called.
    pub fn enter(mouse: bool, on_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            on_panic();
        }));
        #[cfg(unix)]
        restore_on_signals()?;

        let mut out = io::stdout().lock();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Relaxed);
        HAS_MOUSE.store(mouse, Relaxed);
        let taken = Self(());
        execute!(out, EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
        // An old Windows console has no such mode, and pastes keys.
        _ = execute!(out, event::EnableBracketedPaste);
        if mouse {
            execute!(out, event::EnableMouseCapture)?;
        }
        Ok(taken)
    }
}

/// Once the terminal is given back, what is left of a frame is dropped, not spilt over the shell.
impl Write for FullScreen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut out = io::stdout().lock();
        if IS_TAKEN.load(Relaxed) {
            out.write_all(bytes)?;
            out.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: the terminal may be gone, and there is nowhere to report that.
fn restore() {
    let mut out = io::stdout().lock();
    if IS_TAKEN.swap(false, Relaxed) {
        if HAS_MOUSE.load(Relaxed) {
            _ = execute!(out, event::DisableMouseCapture);
        }
        _ = execute!(out, event::DisableBracketedPaste);
        _ = execute!(out, ResetColor, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

/// A thread of its own does it, so that a signal works even while a screen is busy.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::{consts::signal::*, iterator::Signals, low_level};

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _no_more_frames = io::stdout().lock();
            restore();
            _ = low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
