//! Opening, saving and exporting.

use super::{Lab, film::Film};
use crate::kit::{Document, Errand, Formats};
use anyhow::{Result, anyhow};
use hravo_life::Pattern;
use hravo_support::{
    i18n::Language,
    input::{Source, TextOptions},
    life::{
        files::{self, FileKind, PATTERN_EXTENSIONS},
        words,
    },
    message,
    save::check_destination,
    tr,
};
use std::path::{Path, PathBuf};

fn write(path: &Path, pattern: &Pattern, language: Language) -> Result<()> {
    files::save_pattern(path, pattern)
        .map_err(|error| anyhow!(words::cannot_save(path, &error, language)))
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

    fn open(&self, path: PathBuf, text: Option<TextOptions>, language: Language) -> Errand {
        let text = text.unwrap_or(self.text);
        let read = move || match files::open(&Source::File(path.clone()), text, Default::default())
        {
            Ok(pattern) => Ok((pattern, path)),
            Err(error) => Err(anyhow!(words::cannot_open(&path, &error, language))),
        };
        Errand::new(read, |lab: &mut Self, (pattern, path), _| lab.load(pattern, Some(path)))
    }

    fn save(&mut self, path: PathBuf, language: Language) -> Errand {
        self.notes.commit(&mut self.player);
        let (pattern, revision) = (self.player.pattern(), self.player.revision());
        let (generation, losses) = (pattern.generation, words::losses(&path, &pattern, language));
        let work = move || write(&path, &pattern, language).map(|()| path);
        Errand::new(work, move |lab: &mut Self, path, shell| {
            lab.player.mark_saved(revision);
            (lab.path, lab.generation_in_file) = (Some(path), generation);
            losses.into_iter().for_each(|losses| shell.warn(losses));
        })
    }

    fn export(&self, path: PathBuf, language: Language) -> Errand {
        if self.film.is_some() && !self.is_asking_about_film() {
            return Errand::refused(tr!(language, "window-life-still-filming"));
        }
        if FileKind::of(&path).is_ok_and(|kind| kind == FileKind::Gif) {
            let check = move || check_destination(&path).map(|()| path);
            return Errand::new(check, |lab: &mut Self, path, _| {
                lab.film = Some(Film::new(&path, &lab.player));
            });
        }
        let pattern = self.player.pattern();
        Errand::new(
            move || write(&path, &pattern, language),
            |lab: &mut Self, (), _| lab.film = None,
        )
    }

    fn is_exporting(&self) -> bool {
        self.film.is_some()
    }
}
