//! Reading users' text from a file or standard input.

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;
use std::{
    ffi::OsString,
    fmt,
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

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
        self.encoding.unwrap_or(encoding_rs::UTF_8)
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

    /// Reads all bytes, refusing more than `limit` of them.
    pub fn read_bytes(&self, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.take(limit + 1).read_to_end(&mut bytes).with_context(|| self.cannot_read())?;
        if bytes.len() as u64 > limit {
            bail!("{self} is larger than the limit of {limit} bytes");
        }
        Ok(bytes)
    }

    /// Reads the whole text, refusing more than `limit` bytes. Line ends are left as they are.
    pub fn read_text(&self, options: TextOptions, limit: u64) -> Result<String> {
        let bytes = self.read_bytes(limit)?;
        let (text, encoding, malformed) = options.encoding().decode(&bytes);
        if malformed {
            bail!("{self} is not valid {}; name its encoding with --encoding", encoding.name());
        }
        Ok(text.into_owned())
    }

    fn cannot_read(&self) -> String {
        format!("cannot read {self}")
    }
}
