//! Noticing that another program has changed a file.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// When each file was last read or written here.
pub(super) struct Sightings {
    /// A file from the command line was read just before this.
    start: SystemTime,
    modified: HashMap<PathBuf, SystemTime>,
}

impl Sightings {
    pub fn starting_now() -> Self {
        Self { start: SystemTime::now(), modified: HashMap::new() }
    }

    pub fn note(&mut self, path: &Path) {
        self.modified.extend(modified(path).map(|time| (path.to_owned(), time)));
    }

    pub fn has_changed(&self, path: &Path) -> bool {
        modified(path).is_some_and(|time| time > *self.modified.get(path).unwrap_or(&self.start))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
