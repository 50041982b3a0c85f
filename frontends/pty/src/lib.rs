//! Driving a program in a pseudo-terminal, and reading its screen as a terminal would.
//!
//! Nothing here waits for a fixed time: a wait ends when the screen shows what is wanted, and
//! fails, printing the screen, only after a delay that no loaded machine should reach.
//!
//! ```
//! # #[cfg(unix)] {
//! let mut terminal = hravo_pty::Pty::start(hravo_pty::command("echo", &["Ahoj"]));
//! assert!(terminal.wait_for("Ahoj").finish().success());
//! # }
//! ```
//!
//! Only tests and the benchmark depend on this crate, and it depends on no other part of Hravo.
#![cfg(unix)]

pub use portable_pty::CommandBuilder;

use portable_pty::{Child, ExitStatus, MasterPty, PtySize, native_pty_system};
use std::{
    env,
    ffi::OsStr,
    io::{Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};
use vt100::{MouseProtocolMode, Parser, Screen};

const PATIENCE: Duration = Duration::from_secs(120);

/// The up arrow.
pub const UP: &str = "\x1b[A";
/// The down arrow.
pub const DOWN: &str = "\x1b[B";
/// The right arrow.
pub const RIGHT: &str = "\x1b[C";
/// The left arrow.
pub const LEFT: &str = "\x1b[D";
/// The Enter key.
pub const ENTER: &str = "\r";
/// Wait for its effect before the next key, or the two read as one key with Alt.
pub const ESC: &str = "\x1b";
/// Ctrl-C.
pub const CTRL_C: &str = "\x03";

/// A command for a colour terminal, in English and with no display.
pub fn command(program: impl AsRef<OsStr>, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(env::current_dir().unwrap());
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "LANGUAGE", "NO_COLOR"] {
        command.env_remove(variable);
    }
    command
}

/// A program running in a terminal of its own. Dropping it kills the program.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    first_modes: String,
}

impl Pty {
    /// Starts the command on 80 columns and 24 rows.
    pub fn start(command: CommandBuilder) -> Self {
        Self::sized(command, 80, 24)
    }

    /// Starts the command in a terminal of this size.
    pub fn sized(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), Parser::new(rows, columns, 0));
        Self { master: pair.master, child, keyboard, output, parser, first_modes }
    }

    /// Types keys. Wait for the first frame before, or they reach a terminal in line mode.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks the left button on a cell, counted from 0.
    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{place}M{place}m"))
    }

    /// Gives the terminal another size.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Sends a signal, named as in `TERM`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.process_id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// The program's process.
    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The screen as it was when the last wait ended, which may be in the middle of a frame.
    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    /// Whether [`Self::screen`] holds the text.
    pub fn shows(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }

    /// Waits for the text to be on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    /// Waits for the text to leave the screen.
    #[track_caller]
    pub fn wait_until_gone(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("the end of {text}"), |screen| !screen.contents().contains(text))
    }

    /// Waits for a screen that `is_shown` accepts. `what` describes it in a failure.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_shown: impl Fn(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_shown(self.screen()) {
            let is_running = self.read(deadline, what);
            assert!(is_running, "it ended before {what:?}:\n{}", self.screen().contents());
        }
        self
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline, "the end") {}
        let screen = self.screen();
        assert!(!screen.alternate_screen(), "the alternate screen was left on");
        assert!(!screen.hide_cursor(), "the cursor was left hidden");
        assert!(!screen.bracketed_paste(), "pastes were left bracketed");
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(modes(&*self.master), self.first_modes);
        self.child.wait().unwrap()
    }

    /// Takes in the next output, and tells whether there can be more.
    #[track_caller]
    fn read(&mut self, deadline: Instant, what: &str) -> bool {
        let left = deadline.checked_duration_since(Instant::now());
        match left.map(|left| self.output.recv_timeout(left)) {
            Some(Ok(bytes)) => self.parser.process(&bytes),
            Some(Err(RecvTimeoutError::Disconnected)) => return false,
            _ => panic!("still waiting for {what:?}:\n{}", self.screen().contents()),
        }
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}
