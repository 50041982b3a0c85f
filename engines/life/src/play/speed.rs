//! How fast a run goes.

use std::time::Duration;

/// The most frames that a run shows in a second.
const FRAMES_PER_SECOND: u32 = 60;

/// What a [`Speed`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    /// Every generation is shown, this many in a second.
    PerSecond(u32),
    /// Each frame is 2 to this power generations after the last.
    Leap(u32),
    /// As fast as the engine goes.
    Full,
}

const PER_SECOND: [u32; 7] = [1, 2, 5, 10, 20, 30, FRAMES_PER_SECOND];
const LEAPS: [u32; 18] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 28, 32, 48, 64];

/// A notch on the scale from one generation a second to as fast as the engine goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(usize);

impl Speed {
    /// As fast as the engine goes.
    pub const FULL: Self = Self(PER_SECOND.len() + LEAPS.len());

    /// The speed at this notch, or the last.
    pub fn at_notch(notch: usize) -> Self {
        Self(notch).min(Self::FULL)
    }

    /// Its place on the scale, from 0.
    pub fn notch(self) -> usize {
        self.0
    }

    /// The next notch up.
    #[must_use]
    pub fn faster(self) -> Self {
        Self::at_notch(self.0 + 1)
    }

    /// The next notch down.
    #[must_use]
    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// What it means.
    pub fn rate(self) -> Rate {
        match PER_SECOND.get(self.0) {
            Some(&count) => Rate::PerSecond(count),
            None => LEAPS.get(self.0 - PER_SECOND.len()).map_or(Rate::Full, |&k| Rate::Leap(k)),
        }
    }

    /// The least time between two frames.
    pub(super) fn interval(self) -> Duration {
        let frames = PER_SECOND.get(self.0).copied().unwrap_or(FRAMES_PER_SECOND);
        Duration::from_secs(1) / frames
    }
}

/// Slow enough to follow a glider's phases.
impl Default for Speed {
    fn default() -> Self {
        Self(3)
    }
}
