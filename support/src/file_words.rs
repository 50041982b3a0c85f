//! Why a file cannot be opened or saved, in the user's language.

use crate::{
    i18n::{Language, Message},
    input::{Malformed, Source, TooLarge, size_in_words},
    message,
    save::{NotSaved, Unwritable},
    tr,
};
use anyhow::{Error, anyhow};
use hravo_life::format::WriteError;
use std::{
    fmt::Display,
    io::{self, ErrorKind},
    path::Path,
};

/// What was to be done with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// To read it.
    Open,
    /// To write it.
    Save,
}

impl Access {
    /// "Cannot open `file`: `cause`".
    pub fn refused(self, file: impl Display, cause: String, language: Language) -> String {
        let file = file.to_string();
        match self {
            Self::Open => tr!(language, "file-cannot-open", file = file, cause = cause),
            Self::Save => tr!(language, "file-cannot-save", file = file, cause = cause),
        }
    }

    /// Words a fault of the disk or the encoding. Any other error is taken to be worded already.
    pub fn failed(self, path: &Path, error: &Error, language: Language) -> String {
        let kept = matches!(error.downcast_ref(), Some(NotSaved { old_is_kept: true, .. }));
        match cause(error, language) {
            Some(cause) if kept => {
                let cause = tr!(language, "file-old-file-kept", cause = cause);
                self.refused(path.display(), cause, language)
            }
            Some(cause) => self.refused(path.display(), cause, language),
            None => format!("{error:#}"),
        }
    }
}

/// An error from reading `source`, for a command that speaks the user's language.
pub fn unreadable(source: &Source, error: Error, language: Language) -> Error {
    // In English it reads as it does from every other command.
    let Some(cause) = cause(&error, language).filter(|_| language != Language::English) else {
        return error;
    };
    let refusal = Access::Open.refused(source, cause, language);
    match error.downcast_ref().and_then(|text: &Malformed| text.alternatives().first().copied()) {
        Some(other) => {
            let name = other.encoding().name().to_lowercase();
            anyhow!("{refusal}; {}", tr!(language, "file-name-the-encoding", name = name))
        }
        None => anyhow!(refusal),
    }
}

/// The fault of the disk or the encoding, if that is what `error` is.
pub fn cause(error: &Error, language: Language) -> Option<String> {
    if let Some(&Malformed { line, column, encoding, .. }) = error.downcast_ref() {
        let name = encoding.name();
        return Some(tr!(language, "file-malformed", line = line, column = column, name = name));
    }
    if let Some(&TooLarge { limit, .. }) = error.downcast_ref() {
        return Some(tr!(language, "file-too-large", limit = size_in_words(limit)));
    }
    if let Some(unwritable) = error.downcast_ref() {
        return Some(match unwritable {
            Unwritable::Folder => tr!(language, "file-is-folder"),
            Unwritable::NoFolder(folder) => {
                tr!(language, "file-no-folder", folder = folder.display().to_string())
            }
            Unwritable::ReadOnly => tr!(language, "file-read-only"),
        });
    }
    // These two encoders hide the system's error in their own.
    let system: &io::Error = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(png::EncodingError::IoError(system)), _) | (_, Some(WriteError::Io(system))) => {
            system
        }
        _ => error.chain().find_map(|cause| cause.downcast_ref())?,
    };
    Some(usual(system.kind()).map_or_else(|| system.to_string(), |cause| tr!(language, cause)))
}

/// The rarer causes stay in the system's own words.
fn usual(kind: ErrorKind) -> Option<Message> {
    Some(match kind {
        ErrorKind::NotFound | ErrorKind::NotADirectory => message!("file-missing"),
        ErrorKind::IsADirectory => message!("file-is-folder"),
        ErrorKind::PermissionDenied => message!("file-not-allowed"),
        ErrorKind::ReadOnlyFilesystem => message!("file-disk-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("file-disk-full"),
        ErrorKind::InvalidFilename => message!("file-bad-name"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{input::TextOptions, picture::write_rgba_png, save};

    #[test]
    fn faults_of_reading_are_translated() {
        let folder = tempfile::tempdir().unwrap();
        let source = Source::File(folder.path().join("a.txt"));
        let refusal = |limit| {
            let error = source.read_text(TextOptions::default(), limit).unwrap_err();
            unreadable(&source, error, Language::Slovak).to_string()
        };
        assert!(refusal(9).ends_with("a.txt: taký súbor ani priečinok neexistuje"));
        save::save_bytes(&folder.path().join("a.txt"), b"v\xBEavo").unwrap();
        assert!(refusal(9).contains("riadok 1, stĺpec 2: toto nie je text v kódovaní UTF-8"));
        assert!(refusal(9).ends_with("--encoding windows-1250"));
        assert!(refusal(2).contains("väčší ako limit"));
    }

    #[test]
    fn a_failed_save_says_that_the_old_file_is_kept() {
        let old = tempfile::NamedTempFile::new().unwrap();
        let full =
            save::save::<()>(old.path(), |_| Err(io::Error::from(ErrorKind::StorageFull).into()));
        let words = Access::Save.failed(old.path(), &full.unwrap_err(), Language::Czech);
        assert!(words.ends_with("disk je plný; původní soubor zůstal beze změny"), "{words}");
    }

    #[test]
    fn a_full_disk_is_found_behind_an_encoder() {
        struct Full;
        impl io::Write for Full {
            fn write(&mut self, _: &[u8]) -> io::Result<usize> {
                Err(ErrorKind::StorageFull.into())
            }

            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }
        let error = write_rgba_png(&mut Full, 1, 1, &[0; 4]).unwrap_err();
        let words = Access::Save.failed("a.png".as_ref(), &error, Language::Czech);
        assert_eq!(words, "Nelze uložit a.png: disk je plný");
    }
}
