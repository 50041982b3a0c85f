//! A file that is being written, before it has its name.

use super::Unwritable;
use anyhow::{Context, Result, ensure};
use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};
use tempfile::{NamedTempFile, TempPath};

pub enum Draft {
    /// It has no name at all, so not even a kill leaves it behind.
    #[cfg(target_os = "linux")]
    Nameless { file: File, folder: PathBuf },
    /// It has a hidden name, and is removed when dropped.
    Hidden(NamedTempFile),
}

impl Draft {
    /// An empty file in the folder of `target`, with the permissions that any new file gets.
    pub fn beside(target: &Path) -> Result<Self> {
        let folder: PathBuf = target.parent().context("it is not a file name")?.into();
        ensure!(folder.is_dir(), Unwritable::NoFolder(folder));
        #[cfg(target_os = "linux")]
        if let Some(file) = nameless::open(&folder) {
            return Ok(Self::Nameless { file, folder });
        }
        let hidden = hidden(&folder, |name| File::create_new(name));
        hidden.map(Self::Hidden).with_context(|| format!("cannot write in {}", folder.display()))
    }

    pub fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless { file, .. } => file,
            Self::Hidden(hidden) => hidden.as_file(),
        }
    }

    /// Waits until all is on the disk, and gives the hidden name to rename it from.
    pub fn finish(self) -> io::Result<TempPath> {
        self.file().sync_all()?;
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless { file, folder } => {
                Ok(hidden(&folder, |name| nameless::link(&file, name))?.into_temp_path())
            }
            Self::Hidden(hidden) => Ok(hidden.into_temp_path()),
        }
    }
}

fn hidden<T>(folder: &Path, make: impl Fn(&Path) -> io::Result<T>) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".hravo-").make_in(folder, make)
}

#[cfg(target_os = "linux")]
mod nameless {
    use rustix::fs::{AtFlags, CWD, Mode, OFlags};
    use std::{
        fs::File,
        io,
        os::fd::AsRawFd,
        path::{Path, PathBuf},
    };

    /// `None` where the file system has no such files, or there is no `/proc` to link one from.
    pub fn open(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?.into();
        handle(&file).exists().then_some(file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}
