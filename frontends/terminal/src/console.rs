//! The event loop that runs a [`Screen`]. While nothing moves, every thread of it sleeps.

use crate::modes::FullScreen;
use anyhow::{Context, Result, bail};
use hravo_support::{i18n::Language, tr};
use ratatui::{
    Frame, Terminal,
    backend::CrosstermBackend,
    crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent},
    layout::Size,
    style::Color,
    widgets::{Paragraph, Wrap},
};
use std::{
    env,
    io::{self, BufWriter, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

/// A flood of input is still drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(8);
/// Enough for a whole frame, which then reaches the terminal in one piece and does not flicker.
const FRAME_BYTES: usize = 1 << 18;

/// Whether a screen goes on after a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// It goes on.
    Continue,
    /// It is done.
    Quit,
}

/// A full-screen view. It is drawn after each input, resize and wake, and when a frame is due.
pub trait Screen {
    /// Whether it takes the mouse, which stops the terminal from selecting text.
    const MOUSE: bool = false;
    /// In a smaller terminal, a request to enlarge it is drawn instead.
    const SMALLEST: Size;

    /// Draws it. Under `NO_COLOR` its colours are removed afterwards.
    fn draw(&mut self, frame: &mut Frame);

    /// A key other than Ctrl-C went down.
    fn key(&mut self, key: KeyEvent) -> Flow;

    /// Ctrl-C was pressed.
    fn interrupt(&mut self) -> Flow {
        Flow::Quit
    }

    /// The mouse did something.
    fn mouse(&mut self, _event: MouseEvent) {}

    /// Text was pasted. It never arrives as keys, which would be taken for commands.
    fn paste(&mut self, _text: &str) {}

    /// Time has passed. This comes before the input that ended the wait, and before each frame.
    fn advance(&mut self, _elapsed: Duration) {}

    /// Whether it has ended by itself, which is asked after each `advance`.
    fn is_done(&self) -> bool {
        false
    }

    /// How soon it must be drawn again, or never while it is still.
    fn next_frame(&self) -> Option<Duration> {
        None
    }

    /// The terminal is too small to show it. Keys still arrive.
    fn hidden(&mut self) {}
}

enum Message {
    Input(io::Result<Event>),
    Wake,
    Panicked,
}

/// Lets another thread have the screen advanced and drawn. Wakes before one frame count as one.
#[derive(Clone, Debug)]
pub struct Waker {
    sender: Sender<Message>,
    is_pending: Arc<AtomicBool>,
}

impl Waker {
    #[cfg(test)]
    pub(crate) fn unheard() -> Self {
        Self { sender: mpsc::channel().0, is_pending: Arc::default() }
    }

    /// Asks for a frame. It never blocks, and does nothing once the console is gone.
    pub fn wake(&self) {
        if !self.is_pending.swap(true, Ordering::AcqRel) {
            _ = self.sender.send(Message::Wake);
        }
    }
}

/// The user's terminal. A process runs one screen in it and ends: a thread keeps reading its keys.
#[derive(Debug)]
pub struct Console {
    messages: Receiver<Message>,
    waker: Waker,
}

/// Whether colours are shown, which `NO_COLOR` forbids.
pub fn has_colour() -> bool {
    // Asking also turns escape codes on, which a Windows console would otherwise print as text.
    #[cfg(windows)]
    if !ratatui::crossterm::ansi_support::supports_ansi() {
        return false;
    }
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

impl Console {
    /// The terminal, untouched so far, or none if standard output cannot show a screen.
    pub fn find() -> Option<Self> {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        (io::stdout().is_terminal() && !is_dumb).then(|| {
            let (sender, messages) = mpsc::channel();
            Self { messages, waker: Waker { sender, is_pending: Arc::default() } }
        })
    }

    /// A handle for the screen's worker threads.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Runs the screen until it quits. The terminal is restored then, and also after an error, a
    /// panic on any thread, or a signal that ends the process.
    pub fn run<S: Screen>(self, screen: &mut S, language: Language) -> Result<()> {
        let sender = self.waker.sender.clone();
        let output = FullScreen::enter(S::MOUSE, move || _ = sender.send(Message::Panicked))
            .context("cannot take over the terminal")?;
        let output = BufWriter::with_capacity(FRAME_BYTES, output);
        let mut terminal = Terminal::new(CrosstermBackend::new(output))?;
        // The first poll starts listening for resizes, so none is missed after the first frame.
        event::poll(Duration::ZERO).context("cannot read the keyboard")?;
        let sender = self.waker.sender.clone();
        thread::spawn(move || while sender.send(Message::Input(event::read())).is_ok() {});

        let mut last = Instant::now();
        loop {
            terminal.draw(|frame| draw(screen, frame, language))?;
            let mut message = match screen.next_frame() {
                Some(wait) => self.messages.recv_timeout(wait.saturating_sub(last.elapsed())).ok(),
                None => self.messages.recv().ok(),
            };
            // Cleared before the screen looks at its workers, so that later news wakes it again.
            self.waker.is_pending.swap(false, Ordering::AcqRel);
            let now = Instant::now();
            screen.advance(now - last);
            last = now;
            if screen.is_done() {
                return Ok(());
            }
            while let Some(next) = message.take() {
                if deliver(screen, next)? == Flow::Quit {
                    return Ok(());
                }
                if now.elapsed() < LONGEST_BURST {
                    message = self.messages.try_recv().ok();
                }
            }
            // A wake that came during the burst has been taken from the queue unanswered.
            if self.waker.is_pending.swap(false, Ordering::AcqRel) {
                self.waker.wake();
            }
        }
    }
}

fn deliver(screen: &mut impl Screen, message: Message) -> Result<Flow> {
    let event = match message {
        Message::Input(event) => event.context("cannot read the keyboard")?,
        Message::Wake => return Ok(Flow::Continue),
        Message::Panicked => bail!("a background thread failed"),
    };
    Ok(match event {
        Event::Key(key) if key.is_release() => Flow::Continue,
        Event::Key(KeyEvent {
            code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL, ..
        }) => screen.interrupt(),
        Event::Key(key) => screen.key(key),
        Event::Mouse(event) => {
            screen.mouse(event);
            Flow::Continue
        }
        Event::Paste(text) => {
            screen.paste(&text);
            Flow::Continue
        }
        _ => Flow::Continue,
    })
}

fn draw<S: Screen>(screen: &mut S, frame: &mut Frame, language: Language) {
    let area = frame.area();
    if area.width < S::SMALLEST.width || area.height < S::SMALLEST.height {
        screen.hidden();
        let request = Paragraph::new(tr!(language, "terminal-too-small"));
        frame.render_widget(request.wrap(Wrap { trim: true }), area);
    } else {
        screen.draw(frame);
    }
    if !has_colour() {
        for cell in &mut frame.buffer_mut().content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}
