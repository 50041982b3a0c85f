//! Opening and saving Life patterns.

mod pictures;

pub use pictures::{Animation, MAX_FRAMES};

use crate::{
    input::{Source, TextOptions, size_in_words},
    save::save,
};
use anyhow::{Context, Result, bail, ensure};
use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use hravo_life::{
    BuiltIn, Cells, Grid, Pattern,
    census::{common_name, decode_apgcode, search::Soup},
    format::{self, Format, Overrides, ReadError},
};
use std::{
    io::{BufWriter, Read},
    path::Path,
};

/// The most bytes of a pattern file, packed or unpacked.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// The endings of files that hold patterns.
pub const PATTERN_EXTENSIONS: &[&str] = &["rle", "cells", "lif", "life", "mc", "gz"];

/// Why a gzipped file cannot be unpacked.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadGzip {
    #[error("the gzip data is damaged or cut short")]
    Damaged,
    #[error("it unpacks to more than the limit of {}", size_in_words(MAX_FILE_BYTES))]
    TooLarge,
}

/// Opens a pattern file, gzipped or not. Where there is no such file, a built-in pattern's name,
/// an apgcode or the name of a soup will do.
pub fn open(source: &Source, text: TextOptions, overrides: Overrides) -> Result<Pattern> {
    if let Source::File(path) = source
        && (path.is_dir() || !path.exists())
        && let Some(name) = path.to_str().filter(|name| !name.contains(['.', '/', '\\']))
    {
        if let Some(cells) = decode_apgcode(name) {
            let cells = cells.with_context(|| format!("{name:?}"))?;
            let title = common_name(name).unwrap_or(name);
            return centred(title, &cells, overrides).context(name.to_owned());
        }
        if let Some(soup) = Soup::named(name) {
            return centred(name, &soup.cells(), overrides).context(soup);
        }
        let built_in = BuiltIn::find(name).with_context(|| unknown_name(name))?;
        return built_in.pattern(overrides).context(built_in.key);
    }
    from_bytes(source.read_bytes(MAX_FILE_BYTES)?, text, overrides)
        .with_context(|| source.to_string())
}

fn unknown_name(name: &str) -> String {
    /// A slip or two, or a name that was only begun, is this alike; an unrelated word is not.
    const ALIKE: f64 = 0.85;
    let typed = name.to_lowercase();
    let keys =
        BuiltIn::ALL.iter().map(|known| (strsim::jaro_winkler(&typed, known.key), known.key));
    let nearest =
        keys.filter(|&(likeness, _)| likeness >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0));
    let guess = nearest.map(|(_, key)| format!("did you mean {key}? ")).unwrap_or_default();
    format!(
        "{name:?} is neither a file nor a built-in pattern; {guess}`hravo life list` shows those"
    )
}

/// A pattern of cells that have no rule or board of their own.
fn centred(name: &str, cells: &Cells, overrides: Overrides) -> Result<Pattern, ReadError> {
    let (grid, size) = (overrides.grid.unwrap_or_default(), cells.bounds().unwrap_or_default());
    let cells = match grid {
        Grid::PLANE => cells.clone(),
        _ => cells.translated(grid.centred(size.width, size.height).corner() - size.corner()),
    };
    let mut pattern =
        Pattern { rule: overrides.rule.unwrap_or_default(), grid, ..Pattern::default() };
    pattern.notes.name = Some(name.into());
    pattern.place(&if overrides.clip { cells.inside(grid.extent()) } else { cells })?;
    Ok(pattern)
}

/// Reads the bytes of a pattern file, gzipped or not.
pub fn from_bytes(mut bytes: Vec<u8>, text: TextOptions, overrides: Overrides) -> Result<Pattern> {
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let mut unpacked = Vec::new();
        let mut gzip = MultiGzDecoder::new(&bytes[..]).take(MAX_FILE_BYTES + 1);
        gzip.read_to_end(&mut unpacked).context(BadGzip::Damaged)?;
        ensure!(unpacked.len() as u64 <= MAX_FILE_BYTES, BadGzip::TooLarge);
        bytes = unpacked;
    }
    // Cells are ASCII, so only a comment can be in another encoding, and that must not stop them.
    let (text, ..) = text.encoding().decode(&bytes);
    Ok(format::read(&text, overrides)?)
}

/// What a file's name asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A pattern file.
    Pattern {
        /// Its format.
        format: Format,
        /// Whether it is gzipped.
        gzip: bool,
    },
    /// A picture.
    Png,
    /// An animation.
    Gif,
}

impl FileKind {
    /// The kind that the ending of `path` names.
    pub fn of(path: &Path) -> Result<Self> {
        let name = path.to_string_lossy().to_lowercase();
        let (name, gzip) =
            name.strip_suffix(".gz").map_or((name.as_str(), false), |name| (name, true));
        Ok(match name.rsplit_once('.').map(|(_, ending)| (ending, gzip)) {
            Some(("rle", _)) => Self::Pattern { format: Format::Rle, gzip },
            Some(("cells", _)) => Self::Pattern { format: Format::Plaintext, gzip },
            Some(("mc", _)) => Self::Pattern { format: Format::Macrocell, gzip },
            Some(("png", false)) => Self::Png,
            Some(("gif", false)) => Self::Gif,
            _ => {
                bail!("the name must end in .rle, .cells or .mc (each also with .gz), .png or .gif")
            }
        })
    }
}

/// Saves a pattern in the format that the ending of `path` names. A GIF gets this one frame.
pub fn save_pattern(path: &Path, pattern: &Pattern) -> Result<()> {
    save(path, |file| match FileKind::of(path)? {
        FileKind::Pattern { format, gzip: false } => Ok(format.write(pattern, file)?),
        FileKind::Pattern { format, gzip: true } => {
            let mut packed = BufWriter::new(GzEncoder::new(file, Compression::new(3)));
            format.write(pattern, &mut packed)?;
            packed.into_inner().map_err(|failure| failure.into_error())?.finish()?;
            Ok(())
        }
        FileKind::Png => pictures::write_png(file, pattern),
        FileKind::Gif => {
            let mut animation = Animation::new(file, pattern.grid, pattern.cells.bounds())?;
            animation.add(&pattern.cells)?;
            animation.finish()
        }
    })
}
