//! The console under a screen that misbehaves on request. Each test runs itself again in a
//! pseudo-terminal, where it is that screen.
#![cfg(unix)]

use hravo_pty::{self as pty, Pty};
use hravo_support::i18n::Language;
use hravo_terminal::console::{Console, Flow, Screen, Waker};
use ratatui::{
    Frame,
    crossterm::event::{KeyCode, KeyEvent, MouseEvent},
    layout::Size,
};
use std::{
    env,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    thread,
    time::Duration,
};

static WORK_DONE: AtomicU32 = AtomicU32::new(0);

struct Probe {
    waker: Waker,
    work_seen: u32,
    pointer: (u16, u16),
}

impl Screen for Probe {
    const MOUSE: bool = true;
    const SMALLEST: Size = Size::new(1, 1);

    fn draw(&mut self, frame: &mut Frame) {
        frame
            .render_widget(format!("work {}, at {:?}", self.work_seen, self.pointer), frame.area());
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        let waker = self.waker.clone();
        match key.code {
            KeyCode::Char('p') => panic!("asked to"),
            KeyCode::Char('t') => _ = thread::spawn(|| panic!("asked to")),
            KeyCode::Char('w') => {
                thread::spawn(move || {
                    for _ in 0..100_000 {
                        WORK_DONE.fetch_add(1, Relaxed);
                        waker.wake();
                    }
                });
            }
            _ => return Flow::Quit,
        }
        Flow::Continue
    }

    fn mouse(&mut self, event: MouseEvent) {
        self.pointer = (event.column, event.row);
    }

    fn advance(&mut self, _: Duration) {
        self.work_seen = WORK_DONE.load(Relaxed);
    }
}

fn probe(test: &str) -> Pty {
    if env::var_os("HRAVO_PROBE").is_some() {
        let console = Console::find().unwrap();
        let mut probe = Probe { waker: console.waker(), work_seen: 0, pointer: (0, 0) };
        std::process::exit(console.run(&mut probe, Language::English).is_err().into());
    }
    let mut command = pty::command(env::current_exe().unwrap(), &[test, "--exact", "--nocapture"]);
    command.env("HRAVO_PROBE", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut probe = Pty::start(command);
    probe.wait_for("work 0");
    probe
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_can_be_read() {
    for key in ["p", "t"] {
        let mut probe = probe("a_panic_on_any_thread_restores_the_terminal_and_can_be_read");
        assert!(!probe.press(key).finish().success());
        assert!(probe.shows("asked to"), "{}", probe.screen().contents());
    }
}

#[test]
fn the_last_wake_and_the_mouse_reach_a_still_screen() {
    let mut probe = probe("the_last_wake_and_the_mouse_reach_a_still_screen");
    assert_ne!(probe.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    probe.press("w").wait_for("work 100000").click(7, 3).wait_for("(7, 3)");
    assert!(probe.press("q").finish().success());
}
