//! Reading users' text from a file or standard input.

mod reader;
#[cfg(test)]
mod tests;

pub use reader::{Malformed, TextReader};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use std::{
    ffi::OsString,
    fmt,
    fs::{self, File},
    io::{self, Read},
    path::PathBuf,
};

/// So many bytes are looked at before the rest is read.
const OPENING: usize = 1 << 16;

/// Where input comes from. On the command line, `-` is standard input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// Standard input.
    #[default]
    Stdin,
    /// A file.
    File(PathBuf),
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        if argument == "-" { Self::Stdin } else { Self::File(argument.into()) }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stdin => out.write_str("standard input"),
            Self::File(path) => path.display().fmt(out),
        }
    }
}

/// Input that is past its limit.
#[derive(Debug, thiserror::Error)]
#[error("{input} is larger than the limit of {}", size_in_words(*limit))]
pub struct TooLarge {
    input: Source,
    /// In bytes.
    pub limit: u64,
}

/// The `--encoding` flag, for `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct TextOptions {
    /// Encoding of input that has no byte order mark, such as windows-1250 [default: UTF-8]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

impl TextOptions {
    /// The encoding of text that has no byte order mark.
    pub fn encoding(self) -> &'static Encoding {
        self.encoding.unwrap_or(UTF_8)
    }
}

fn parse_encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("no such encoding; try windows-1250, iso-8859-2 or utf-16le")
}

impl Source {
    /// Opens the source for reading bytes.
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path).with_context(|| self.cannot_read())?),
        })
    }

    /// Reads all bytes, refusing more than `limit` of them. Before it reads many, it shows the
    /// first to `check`, so that a device or a disk image is turned away at once.
    pub fn read_bytes(
        &self,
        limit: u64,
        check: impl FnOnce(&[u8]) -> Result<()>,
    ) -> Result<Vec<u8>> {
        let too_large = || TooLarge { input: self.clone(), limit };
        let expected = self.size().unwrap_or(0);
        ensure!(expected <= limit, too_large());
        let mut bytes = Vec::with_capacity(usize::try_from(expected)?);
        let mut limited = self.open()?.take(limit.saturating_add(1));
        let opening = limited.by_ref().take(OPENING as u64).read_to_end(&mut bytes);
        opening.with_context(|| self.cannot_read())?;
        check(&bytes)?;
        if bytes.len() == OPENING {
            limited.read_to_end(&mut bytes).with_context(|| self.cannot_read())?;
        }
        ensure!(bytes.len() as u64 <= limit, too_large());
        Ok(bytes)
    }

    /// Reads the whole text, refusing more than `limit` bytes. Line ends are left as they are.
    pub fn read_text(&self, options: TextOptions, limit: u64) -> Result<String> {
        let mut bytes = self.read_bytes(limit, |opening| self.refuse_nulls(opening, options))?;
        let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((options.encoding(), 0));
        // Sound UTF-8 keeps its buffer. The reader converts all else, or finds the fault.
        if encoding == UTF_8 && memchr::memchr(0, &bytes).is_none() {
            match String::from_utf8(bytes) {
                Ok(mut text) => {
                    text.drain(..mark);
                    return Ok(text);
                }
                Err(fault) => bytes = fault.into_bytes(),
            }
        }
        let mut reader = TextReader::new(self.clone(), Box::new(io::Cursor::new(bytes)), encoding);
        let mut text = String::new();
        while reader.read_more(&mut text)? {}
        Ok(text)
    }

    /// Fails as [`read_text`](Self::read_text) would, if these first bytes hold a null character.
    pub(crate) fn refuse_nulls(&self, opening: &[u8], options: TextOptions) -> Result<()> {
        if opening.contains(&0) {
            let opening = Box::new(io::Cursor::new(opening.to_vec()));
            TextReader::new(self.clone(), opening, options.encoding())
                .read_more(&mut String::new())?;
        }
        Ok(())
    }

    /// Opens the source for reading text of any length, a piece at a time.
    pub fn stream_text(&self, options: TextOptions) -> Result<TextReader> {
        Ok(TextReader::new(self.clone(), self.open()?, options.encoding()))
    }

    fn size(&self) -> Option<u64> {
        let Self::File(path) = self else { return None };
        fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len())
    }

    fn cannot_read(&self) -> String {
        format!("cannot read {self}")
    }
}

/// A number of bytes as a message gives it: `64 MiB`, `1.5 GiB`.
pub fn size_in_words(bytes: u64) -> String {
    let units = [(1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| bytes >= unit).unwrap_or((1, "bytes"));
    format!("{} {name}", (bytes as f64 * 10.0 / unit as f64).floor() / 10.0)
}
