//! Opening, saving and exporting.

use super::{Lab, film::Film};
use crate::kit::{Document, Formats, Shell};
use anyhow::{Result, anyhow, ensure};
use hravo_life::Pattern;
use hravo_support::{
    input::Source,
    life::{
        files::{self, FileKind, PATTERN_EXTENSIONS},
        words,
    },
    message,
    save::check_destination,
    tr,
};
use std::path::Path;

impl Lab {
    fn write(&self, path: &Path, pattern: &Pattern) -> Result<()> {
        files::save_pattern(path, pattern)
            .map_err(|error| anyhow!(words::cannot_save(path, &error, self.language)))
    }
}

impl Document for Lab {
    fn formats(&self) -> Formats {
        Formats {
            name: message!("window-life-file"),
            open: PATTERN_EXTENSIONS,
            save: &["rle", "mc", "cells", "gz"],
            export: &["gif", "png"],
        }
    }

    fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    fn is_unsaved(&self) -> bool {
        self.player.has_unsaved_edits() || self.notes.is_changed()
    }

    fn show_unsaved(&mut self) {
        self.player.return_to_last_edit();
    }

    /// A run cannot be taken back from a file.
    fn would_lose_original(&self) -> bool {
        self.player.now().generation != self.generation_in_file
    }

    fn open(&mut self, path: &Path, shell: &mut Shell) -> Result<()> {
        let pattern = files::open(&Source::File(path.into()), self.text, Default::default())
            .map_err(|error| anyhow!(words::cannot_open(path, &error, shell.language)))?;
        self.load(pattern, Some(path.into()));
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        self.notes.commit(&mut self.player);
        let (pattern, revision) = (self.player.pattern(), self.player.revision());
        self.write(path, &pattern)?;
        self.player.mark_saved(revision);
        self.losses = words::losses(path, &pattern, self.language);
        (self.path, self.generation_in_file) = (Some(path.into()), pattern.generation);
        Ok(())
    }

    fn export(&mut self, path: &Path) -> Result<()> {
        let is_writing = self.film.is_some() && !self.is_asking_about_film();
        ensure!(!is_writing, tr!(self.language, "window-life-still-filming"));
        self.film = None;
        let kind = FileKind::of(path).ok();
        let is_picture = matches!(kind, Some(FileKind::Png | FileKind::Gif));
        ensure!(is_picture, tr!(self.language, "window-life-picture-ending"));
        if kind == Some(FileKind::Gif) {
            check_destination(path)
                .map_err(|error| anyhow!(words::cannot_save(path, &error, self.language)))?;
            self.film = Some(Film::new(path, &self.player));
            return Ok(());
        }
        self.write(path, &self.player.pattern())
    }

    fn is_exporting(&self) -> bool {
        self.film.is_some()
    }
}
