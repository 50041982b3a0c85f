//! Opening and saving, on a thread of their own so that a slow file leaves the keys alive.

use super::{
    Life,
    dialogs::{Dialog, Next, Question},
    prompt::{Choice, Prompt, Purpose},
};
use hravo_life::{Pattern, format::Overrides};
use hravo_support::{
    input::Source,
    life::{
        files::{self, FileKind, PATTERN_EXTENSIONS},
        words,
    },
    tr,
};
use std::{
    env, fs,
    path::{self, Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread,
};

const DEFAULT_FILE: &str = "life.rle";

/// A file that is being read or written.
pub struct FileWork {
    path: PathBuf,
    purpose: Purpose,
    next: Next,
    /// The pattern that was read, or nothing after a save.
    result: Receiver<anyhow::Result<Option<Pattern>>>,
}

/// The folders and pattern files whose paths begin with `typed`.
pub fn completions(typed: &str) -> Vec<Choice> {
    let (folder, start) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(expanded(if folder.is_empty() { "." } else { folder }));
    let names = entries.into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let (plain, is_hidden) = (name.to_lowercase(), name.starts_with('.') && start.is_empty());
        if is_hidden || !plain.starts_with(&start.to_lowercase()) {
            return None;
        }
        if entry.path().is_dir() {
            return Some(format!("{folder}{name}/"));
        }
        PATTERN_EXTENSIONS.contains(&plain.rsplit_once('.')?.1).then(|| format!("{folder}{name}"))
    });
    let mut choices = Vec::from_iter(names.map(|name| Choice { name, detail: String::new() }));
    choices.sort_by_cached_key(|choice| (choice.name.ends_with('/'), choice.name.to_lowercase()));
    choices
}

/// No shell stands between the prompt and the path to do this.
fn expanded(typed: &str) -> PathBuf {
    let in_home = typed.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| typed.into())
}

fn holds_pattern(path: &Path) -> bool {
    matches!(FileKind::of(path), Ok(FileKind::Pattern { .. }))
}

impl Life {
    pub(super) fn suggested_file(&self) -> String {
        let file = self.file.as_deref().filter(|file| holds_pattern(file));
        file.and_then(Path::to_str).unwrap_or(DEFAULT_FILE).into()
    }

    /// Acts on the path in a prompt to open or to save. A folder is listed.
    pub(super) fn choose_file(&mut self, mut prompt: Box<Prompt>) {
        let (typed, mut path) = (prompt.answer().to_owned(), expanded(prompt.answer()));
        if typed.is_empty() || typed.ends_with(path::is_separator) {
            prompt.set_text(typed);
            self.dialog = Some(Dialog::Prompt(prompt));
        } else if prompt.purpose == Purpose::Open {
            let (source, text) = (Source::File(path.clone()), self.text);
            let open = move || files::open(&source, text, Overrides::default()).map(Some);
            self.start_file_work(path, Purpose::Open, Next::Stay, open);
        } else {
            if path.extension().is_none() {
                path.set_extension("rle");
            }
            self.confirm_save(path, prompt.next);
        }
    }

    fn confirm_save(&mut self, path: PathBuf, next: Next) {
        let (language, is_ours) =
            (self.language, self.owns_file && self.file.as_ref() == Some(&path));
        let replaces = (path.is_file() && !is_ours)
            .then(|| tr!(language, "life-terminal-exists", file = path.display().to_string()));
        let losses = words::losses(&path, &self.player.pattern(), language);
        let doubts = Vec::from_iter(replaces.into_iter().chain(losses)).join(". ");
        if doubts.is_empty() {
            return self.save(path, next);
        }
        let text = tr!(language, "life-terminal-save-anyway", doubts = doubts);
        self.dialog = Some(Dialog::Question(text, Question::SaveAnyway(path, next)));
    }

    pub(super) fn save(&mut self, path: PathBuf, next: Next) {
        let (file, pattern) = (path.clone(), self.player.pattern());
        let save = move || files::save_pattern(&file, &pattern).map(|()| None);
        self.start_file_work(path, Purpose::Save, next, save);
    }

    fn start_file_work(
        &mut self,
        path: PathBuf,
        purpose: Purpose,
        next: Next,
        work: impl FnOnce() -> anyhow::Result<Option<Pattern>> + Send + 'static,
    ) {
        let ((sender, result), waker) = (mpsc::channel(), self.waker.clone());
        thread::spawn(move || {
            _ = sender.send(work());
            waker.wake();
        });
        self.dialog = Some(Dialog::Working(FileWork { path, purpose, next, result }));
    }

    /// Takes up the result, if there is one. After a failure the prompt comes back with the cause.
    pub(super) fn finish_file_work(&mut self) {
        let Some(Dialog::Working(work)) = &self.dialog else { return };
        let Ok(result) = work.result.try_recv() else { return };
        let Some(Dialog::Working(FileWork { path, purpose, next, .. })) = self.dialog.take() else {
            return;
        };
        let (language, file) = (self.language, path.display().to_string());
        match result {
            Ok(Some(pattern)) => {
                self.leave(Next::Load(pattern.into(), path.is_file().then_some(path)));
            }
            Ok(None) => {
                self.tell(tr!(language, "life-terminal-saved", file = file));
                // A picture cannot be opened again, so the edits are not safe in it.
                if holds_pattern(&path) {
                    let revision = self.player.revision();
                    self.player.mark_saved(revision);
                    (self.file, self.owns_file) = (Some(path), true);
                }
                if !matches!(next, Next::Stay) {
                    self.leave(next);
                }
            }
            Err(error) => {
                let word =
                    if purpose == Purpose::Open { words::cannot_open } else { words::cannot_save };
                let mut prompt = Prompt::new(purpose, file, Vec::new(), next);
                prompt.error = Some(word(&path, &error, language));
                self.dialog = Some(Dialog::Prompt(prompt.into()));
            }
        }
    }
}
