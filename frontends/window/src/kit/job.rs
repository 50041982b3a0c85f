//! Work that would stall a frame.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

/// A result that another thread is working on. Dropping it asks that thread to stop.
pub struct Job<T> {
    result: mpsc::Receiver<T>,
    abandoned: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and wakes the window when it is done. Long work should now and then call
    /// its argument, which tells whether nobody waits for the result any more.
    pub fn start(
        window: &egui::Context,
        work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let abandoned = Arc::new(AtomicBool::new(false));
        let (window, flag) = (window.clone(), abandoned.clone());
        thread::spawn(move || {
            if sender.send(work(&|| flag.load(Relaxed))).is_ok() {
                window.request_repaint();
            }
        });
        Self { result, abandoned }
    }

    /// Its result, if that comes within `patience`.
    pub(crate) fn wait(&self, patience: Duration) -> Result<T, mpsc::RecvTimeoutError> {
        self.result.recv_timeout(patience)
    }

    /// The result of the job in `slot`, if it is done; the slot is then empty.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.abandoned.store(true, Relaxed);
    }
}
