//! Opening and saving Life patterns.

mod animation;
mod pictures;

pub use animation::{Animation, MAX_FRAMES};

use crate::{
    input::{Source, TextOptions, size_in_words},
    save::{NotSaved, save, save_beside},
};
use anyhow::{Context, Result, bail, ensure};
use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use hravo_life::{
    BuiltIn, Cells, Grid, Pattern,
    census::{common_name, decode_apgcode, search::Soup},
    format::{self, Format, Overrides, ReadError, WriteError},
};
use std::{
    io::{self, BufReader, BufWriter, Read},
    path::Path,
};

/// The most bytes of a pattern file, packed or unpacked.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];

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
    // Two bytes tell a device or unmarked UTF-16, and leave comments free to hold anything.
    let check = |opening: &[u8]| source.refuse_nulls(opening.get(..2).unwrap_or(opening), text);
    from_bytes(source.read_bytes(MAX_FILE_BYTES, check)?, text, overrides)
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
    if bytes.starts_with(&GZIP_MARK) {
        bytes = unpack(&bytes, MAX_FILE_BYTES)?;
    }
    // Cells are ASCII, so only a comment can be in another encoding, and that must not stop them.
    let (text, ..) = text.encoding().decode(&bytes);
    Ok(format::read(&text, overrides)?)
}

/// Data that swells unusually is measured before it is kept.
fn unpack(packed: &[u8], limit: u64) -> Result<Vec<u8>> {
    let usual = ((32 << 20) + 8 * packed.len() as u64).min(limit);
    let (mut gzip, mut bytes) = (MultiGzDecoder::new(packed).take(limit + 1), Vec::new());
    gzip.by_ref().take(usual).read_to_end(&mut bytes).context(BadGzip::Damaged)?;
    let mut rest = BufReader::with_capacity(1 << 18, gzip);
    let size =
        bytes.len() as u64 + io::copy(&mut rest, &mut io::sink()).context(BadGzip::Damaged)?;
    ensure!(size <= limit, BadGzip::TooLarge);
    if size > usual {
        bytes = Vec::with_capacity(usize::try_from(size)?);
        MultiGzDecoder::new(packed).read_to_end(&mut bytes).context(BadGzip::Damaged)?;
    }
    Ok(bytes)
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

/// As [`save_pattern`], for the result of a run, which would be gone if it were only refused:
/// one that is too large for its format is saved as macrocell, in a new file beside `path`.
pub fn save_result(path: &Path, pattern: &Pattern) -> Result<()> {
    let Err(error) = save_pattern(path, pattern) else { return Ok(()) };
    let (Some(WriteError::TooLarge), Some(not_saved)) =
        (error.downcast_ref(), error.downcast_ref::<NotSaved>())
    else {
        return Err(error);
    };
    let packed = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz"));
    let plain = if packed { &path.with_extension("") } else { path };
    let refuge =
        save_beside(
            &plain.with_extension("mc"),
            |file| Ok(Format::Macrocell.write(pattern, file)?),
        )
        .with_context(|| format!("{error:#}"))?;
    bail!(
        "{not_saved}: the pattern is too large for this format, so it is saved as {}",
        refuge.display()
    )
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;

    #[test]
    fn a_gzip_that_swells_is_unpacked_up_to_the_limit() {
        let mebibyte = b"bo".repeat(1 << 19);
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&mebibyte).unwrap();
        let packed = gzip.finish().unwrap().repeat(34);
        assert!(unpack(&packed, 34 << 20).unwrap() == mebibyte.repeat(34));
        for limit in [1000, (34 << 20) - 1] {
            let refusal = unpack(&packed, limit).unwrap_err();
            assert!(matches!(refusal.downcast_ref(), Some(BadGzip::TooLarge)));
        }
    }
}
