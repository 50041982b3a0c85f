//! What saving needs from Unix.

use signal_hook::{consts::SIGXFSZ, flag};
use std::{
    fs::{File, Metadata},
    io,
    os::{
        fd::AsFd,
        unix::fs::{MetadataExt, fchown},
    },
    sync::{Arc, Once},
};

/// Standard output or error, if it goes to this file. Opened anew, it would write over itself.
pub fn standard_output_to(file: &Metadata) -> Option<File> {
    let copies = [io::stdout().as_fd(), io::stderr().as_fd()].map(|it| it.try_clone_to_owned());
    let is_it = |other: Metadata| (other.dev(), other.ino()) == (file.dev(), file.ino());
    copies.into_iter().flatten().map(File::from).find(|output| output.metadata().is_ok_and(is_it))
}

/// Gives `new` the group and the owner of `old`, as far as this user may.
pub fn copy_owner(old: &Metadata, new: &File) {
    _ = fchown(new, None, Some(old.gid()));
    _ = fchown(new, Some(old.uid()), None);
}

/// Makes a write past `ulimit -f` an error to report, where it would end the process in silence.
pub fn outlive_size_limit() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| _ = flag::register(SIGXFSZ, Arc::default()));
}
