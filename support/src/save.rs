//! Saving a file so that a failure or a kill leaves the old one whole.

mod draft;
#[cfg(unix)]
mod unix;

use anyhow::{Context, Result, bail, ensure};
use draft::Draft;
use std::{
    fmt,
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

/// A longer chain of links is taken for a loop.
const MOST_LINKS: usize = 40;

/// Why a path cannot take a file.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Unwritable {
    #[error("it is a folder")]
    Folder,
    #[error("there is no folder {}", .0.display())]
    NoFolder(PathBuf),
    #[error("the file is read-only")]
    ReadOnly,
}

/// The context of every error of this module.
#[derive(Debug)]
pub struct NotSaved {
    /// The file, as it was named.
    pub path: PathBuf,
    /// Whether there is an old file, which is as it was.
    pub old_is_kept: bool,
}

impl NotSaved {
    fn at(path: &Path) -> Self {
        Self { path: path.into(), old_is_kept: path.is_file() }
    }
}

impl fmt::Display for NotSaved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let kept = if self.old_is_kept { " (the old file is unchanged)" } else { "" };
        write!(out, "cannot save {}{kept}", self.path.display())
    }
}

/// Runs `write` on a new file beside `path`, and renames that into place if all went well.
///
/// A link is followed and an existing file keeps its permissions. A device, a pipe or standard
/// output, which cannot be replaced, is written directly.
pub fn save<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    match Destination::of(path).with_context(|| NotSaved::at(path))? {
        Destination::File(target) => replace(&target, write).with_context(|| NotSaved::at(path)),
        Destination::Stream(open) => {
            let file = open.map_or_else(|| File::options().append(true).open(path), Ok);
            let written = file.map_err(Into::into).and_then(|file| write_buffered(&file, write));
            written.context(NotSaved { path: path.into(), old_is_kept: false })
        }
    }
}

/// Saves `bytes` as [`save`] does.
pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    save(path, |file| Ok(file.write_all(bytes)?))
}

/// Saves under the first free name of `a.mc`, `a.2.mc`, `a.3.mc` and so on, and returns it.
pub fn save_beside(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<PathBuf> {
    let saved = || -> Result<PathBuf> {
        let draft = Draft::beside(&std::path::absolute(path)?)?;
        write_buffered(draft.file(), write)?;
        let (mut finished, mut name, mut number) = (draft.finish()?, path.to_owned(), 1);
        while let Err(failure) = finished.persist_noclobber(&name) {
            ensure!(failure.error.kind() == std::io::ErrorKind::AlreadyExists, failure.error);
            (finished, number) = (failure.path, number + 1);
            name = path.with_extension(number.to_string());
            name.add_extension(path.extension().unwrap_or_default());
        }
        Ok(name)
    };
    saved().with_context(|| NotSaved::at(path))
}

/// Fails as [`save`] would for a folder that is missing or closed, so that no long work is wasted.
pub fn check_destination(path: &Path) -> Result<()> {
    let checked = Destination::of(path).and_then(|destination| match destination {
        Destination::File(target) => prepare(&target).map(drop),
        Destination::Stream(_) => Ok(()),
    });
    checked.with_context(|| NotSaved::at(path))
}

enum Destination {
    /// The real path of a file that is to be made or replaced.
    File(PathBuf),
    /// Something that is only added to, and which this process may have open already.
    Stream(Option<File>),
}

impl Destination {
    fn of(path: &Path) -> Result<Self> {
        ensure!(path != Path::new("-"), "name a file; - only stands for standard input");
        if let Ok(old) = fs::metadata(path) {
            ensure!(!old.is_dir(), Unwritable::Folder);
            #[cfg(unix)]
            if let Some(output) = unix::standard_output_to(&old) {
                return Ok(Self::Stream(Some(output)));
            }
            if !old.is_file() {
                return Ok(Self::Stream(None));
            }
        }
        // Links are followed one by one, as the last may point to a file that is yet to be made.
        let mut target = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let folder = target.parent().context("it is not a file name")?;
            if folder == "/dev/fd" || folder.starts_with("/proc") && folder.ends_with("fd") {
                return Ok(Self::Stream(None));
            }
            let Ok(link) = fs::read_link(&target) else { return Ok(Self::File(target)) };
            target = folder.join(link);
        }
        bail!("its links go round in a loop")
    }
}

fn replace<T>(target: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let draft = prepare(target)?;
    let result = write_buffered(draft.file(), write)?;
    draft.finish()?.persist(target).map_err(|failure| failure.error)?;
    Ok(result)
}

/// An empty file that may take the place of `target`.
fn prepare(target: &Path) -> Result<Draft> {
    let draft = Draft::beside(target)?;
    if let Ok(old) = fs::metadata(target) {
        ensure!(!old.permissions().readonly(), Unwritable::ReadOnly);
        // Renaming asks only the folder, and would replace a file that is another user's to write.
        File::options().write(true).open(target)?;
        #[cfg(unix)]
        unix::copy_owner(&old, draft.file());
        draft.file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

fn write_buffered<T>(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    #[cfg(unix)]
    unix::outlive_size_limit();
    let mut buffered = BufWriter::with_capacity(1 << 16, file);
    let result = write(&mut buffered)?;
    buffered.flush()?;
    Ok(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_save_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.txt");
        save_bytes(&path, b"old").unwrap();
        let failed = save::<()>(&path, |file| {
            file.write_all(b"half")?;
            anyhow::bail!("the disk is full")
        });
        assert!(
            format!("{:#}", failed.unwrap_err())
                .contains("map.txt (the old file is unchanged): the disk is full")
        );
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
