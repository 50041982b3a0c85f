//! Work that the user waits for, but the window must not.

use super::{Screen, Shell};
use anyhow::{Result, anyhow};
use std::any::Any;

/// Something to do to a screen.
pub(crate) type Change = Box<dyn FnOnce(&mut dyn Screen, &mut Shell) + Send>;

pub(super) fn change<S: Screen>(
    change: impl FnOnce(&mut S, &mut Shell) + Send + 'static,
) -> Change {
    Box::new(|screen, shell| {
        if let Some(screen) = (screen as &mut dyn Any).downcast_mut() {
            change(screen, shell);
        }
    })
}

/// Work for another thread. The screen takes no input until it is done, so nothing changes under it.
#[must_use]
pub struct Errand(pub(crate) Box<dyn FnOnce() -> Result<Change> + Send>);

impl Errand {
    /// Does `work`, and if that succeeds gives its result to `finish`, with the calling screen.
    pub fn new<S: Screen, T: Send + 'static>(
        work: impl FnOnce() -> Result<T> + Send + 'static,
        finish: impl FnOnce(&mut S, T, &mut Shell) + Send + 'static,
    ) -> Self {
        Self(Box::new(|| {
            let result = work()?;
            Ok(change(|screen, shell| finish(screen, result, shell)))
        }))
    }

    /// Does work that leaves the screen as it is.
    pub fn plain(work: impl FnOnce() -> Result<()> + Send + 'static) -> Self {
        Self(Box::new(|| {
            work().map(|()| Box::new(|_: &mut dyn Screen, _: &mut Shell| ()) as Change)
        }))
    }

    /// Fails with these words.
    pub fn refused(reason: String) -> Self {
        Self::plain(|| Err(anyhow!(reason)))
    }
}
