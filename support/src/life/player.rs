//! Life's model with the thread that steps it, for the terminal and the window alike.
//!
//! ```
//! use hravo_life::{Settings, format};
//! use hravo_support::life::player::Player;
//!
//! let blinker = format::read("3o!", format::Overrides::default())?;
//! let mut player = Player::new(blinker, Settings::default());
//! player.run();
//! player.finish();
//! assert_eq!(player.outcome().map(|outcome| outcome.period), Some(2));
//! # anyhow::Ok(())
//! ```

use crate::{i18n::Language, numbers::parse_count, tr};
use hravo_life::{
    Pattern, Settings,
    play::{Host, Order, Play, Report, Runner},
};
use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError},
    thread,
    time::{Duration, Instant},
};

/// A [`Play`] whose orders are carried out. Its thread sleeps while there is none.
pub struct Player {
    play: Play,
    exchange: Arc<Exchange>,
}

/// What the two threads share. Only the latest order and the latest report matter.
#[derive(Default)]
struct Exchange {
    mail: Mutex<Mail>,
    changed: Condvar,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

#[derive(Default)]
struct Mail {
    order: Option<Order>,
    report: Option<Report>,
    is_closed: bool,
}

impl Mail {
    fn has_news_for_the_worker(&self) -> bool {
        self.order.is_some() || self.is_closed
    }
}

impl Exchange {
    fn mail(&self) -> MutexGuard<'_, Mail> {
        self.mail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_for(&self, condition: impl Fn(&Mail) -> bool) -> MutexGuard<'_, Mail> {
        let mail = self.changed.wait_while(self.mail(), |mail| !condition(mail));
        mail.unwrap_or_else(PoisonError::into_inner)
    }

    fn close(&self) {
        self.mail().is_closed = true;
        self.changed.notify_all();
    }
}

impl Player {
    /// Starts paused.
    pub fn new(pattern: Pattern, settings: Settings) -> Self {
        let exchange = Arc::new(Exchange::default());
        let worker = Worker { exchange: exchange.clone(), start: Instant::now() };
        thread::spawn(move || worker.work(Runner::new(settings)));
        Self { play: Play::new(pattern), exchange }
    }

    /// Has `wake` called, on the other thread, whenever there is something new to draw. Only the
    /// first call counts.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.exchange.wake.get_or_init(|| Box::new(wake));
    }

    /// Passes on what the user has asked for. Call it after input.
    pub fn send(&mut self) {
        if let Some(order) = self.play.take_order() {
            self.exchange.mail().order = Some(order);
            self.exchange.changed.notify_all();
        }
    }

    /// Takes in what has been computed, and tells whether there was anything. Call it before drawing.
    pub fn receive(&mut self) -> bool {
        let report = self.exchange.mail().report.take();
        let received = report.map(|report| self.play.accept(report)).is_some();
        self.send();
        received
    }

    /// Goes to a generation as the user typed it, such as `2^40` or `+50`, or says why not.
    pub fn go_to_typed(&mut self, typed: &str, language: Language) -> Result<(), String> {
        let (base, count) = match typed.trim().strip_prefix('+') {
            Some(count) => (self.generation(), count),
            None => (0, typed),
        };
        let count = parse_count(count.trim()).map_err(|_| tr!(language, "life-bad-generation"))?;
        if base + count < *self.timeline().start() {
            return Err(tr!(language, "life-timeline-start"));
        }
        self.go_to(base + count);
        Ok(())
    }

    /// Waits for the next report, unless the play is at rest. Tells whether one came.
    pub fn wait(&mut self) -> bool {
        self.send();
        if self.is_busy() && !self.is_drawing() {
            drop(self.exchange.wait_for(|mail| mail.report.is_some() || mail.is_closed));
        }
        self.receive()
    }

    /// Waits until the play pauses, which a run without an outcome never does.
    pub fn finish(&mut self) {
        while self.wait() {}
    }
}

impl Deref for Player {
    type Target = Play;

    fn deref(&self) -> &Play {
        &self.play
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Play {
        &mut self.play
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.exchange.close();
    }
}

struct Worker {
    exchange: Arc<Exchange>,
    start: Instant,
}

impl Worker {
    fn work(mut self, mut runner: Runner) {
        while let Some(order) = self.next_order() {
            runner.serve(order, &mut self);
        }
    }

    fn next_order(&self) -> Option<Order> {
        self.exchange.wait_for(Mail::has_news_for_the_worker).order.take()
    }
}

/// After a panic, nobody is left waiting for a report.
impl Drop for Worker {
    fn drop(&mut self) {
        self.exchange.close();
    }
}

impl Host for Worker {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn is_wanted(&self) -> bool {
        !self.exchange.mail().has_news_for_the_worker()
    }

    fn wait_until(&mut self, time: Duration) {
        let (mail, wait) = (self.exchange.mail(), time.saturating_sub(self.elapsed()));
        let undisturbed = |mail: &mut Mail| !mail.has_news_for_the_worker();
        drop(self.exchange.changed.wait_timeout_while(mail, wait, undisturbed));
    }

    fn report(&mut self, report: Report) {
        // An unread report's cells are freed after the lock is.
        let _unread = self.exchange.mail().report.replace(report);
        self.exchange.changed.notify_all();
        self.exchange.wake.get().inspect(|wake| wake());
    }
}
