//! Saving a file so that a failure or a kill leaves the old one whole.

use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};
use tempfile::NamedTempFile;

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

/// Runs `write` on a temporary file beside `path`, and renames that into place if all went well.
///
/// A link is followed and an existing file keeps its permissions. A device or a pipe, which
/// cannot be replaced, is written directly.
pub fn save<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    replace(path, write).with_context(|| cannot_save(path))
}

/// Saves `bytes` as [`save`] does.
pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    save(path, |file| Ok(file.write_all(bytes)?))
}

/// Fails as [`save`] would for a folder that is missing or closed, so that no long work is wasted.
pub fn check_destination(path: &Path) -> Result<()> {
    let special = fs::metadata(path).is_ok_and(|old| !old.is_file() && !old.is_dir());
    if special { Ok(()) } else { prepare(path).map(drop).with_context(|| cannot_save(path)) }
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save {}", path.display())
}

fn replace<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return write_buffered(&File::create(path)?, write);
    }
    let (temporary, target) = prepare(path)?;
    let result = write_buffered(temporary.as_file(), write)?;
    temporary.as_file().sync_all()?;
    temporary.persist(target).map_err(|failure| failure.error)?;
    Ok(result)
}

/// A temporary file, and the real path that it is to replace.
fn prepare(path: &Path) -> Result<(NamedTempFile, PathBuf)> {
    ensure!(path != Path::new("-"), "name a file; - only stands for standard input");
    ensure!(!path.is_dir(), Unwritable::Folder);
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().context("it is not a file name")?;
    ensure!(folder.is_dir(), Unwritable::NoFolder(folder.into()));

    // `File::create_new` gives the usual permissions, where a temporary file's would be private.
    let temporary = tempfile::Builder::new()
        .prefix(".hravo-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(&target) {
        ensure!(!old.permissions().readonly(), Unwritable::ReadOnly);
        temporary.as_file().set_permissions(old.permissions())?;
    }
    Ok((temporary, target))
}

fn write_buffered<T>(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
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
        assert!(format!("{:#}", failed.unwrap_err()).contains("map.txt: the disk is full"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        save_bytes(&real, b"old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        save_bytes(&link, b"new").unwrap();
        assert_eq!(fs::read(&real).unwrap(), b"new");
    }
}
