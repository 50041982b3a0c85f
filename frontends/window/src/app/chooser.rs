//! The dialog that asks for a file. It is the window's own because many desktops offer none, and
//! asking for theirs then looks just like being cancelled.

use super::{files::file_name, overlays};
use crate::kit::{Button, Formats, Job, Palette, icon, theme, widgets};
use egui::{Frame, Id, Key, Label, Margin, Response, RichText, ScrollArea, TextEdit, Ui, vec2};
use hravo_support::{file_words::Access, i18n::Language, tr};
use std::{
    env, fs,
    path::{self, Path, PathBuf},
};

const ROW_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    Save,
    Export,
}

pub(super) enum Outcome {
    Undecided,
    Cancelled,
    Chosen(Purpose, PathBuf),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    folded_name: String,
    path: PathBuf,
}

impl Entry {
    fn show(&self, ui: &mut Ui, typed: &str) -> Response {
        let (name, sign) =
            (file_name(&self.path), if self.is_file { icon::FILE } else { icon::FOLDER });
        let row = egui::Button::selectable(name == typed, format!("{sign}  {name}")).truncate();
        ui.add(row.right_text("").min_size(vec2(ui.available_width(), ROW_HEIGHT)))
    }
}

pub(super) struct Chooser {
    purpose: Purpose,
    endings: &'static [&'static str],
    /// Endings that would promise a picture and not the saved work.
    misleading: Vec<&'static str>,
    folder: PathBuf,
    entries: Vec<Entry>,
    /// A name in `folder`, or any path.
    typed: String,
    wants_focus: bool,
    problem: Option<String>,
    /// The existing file that the user has been warned of.
    to_replace: Option<PathBuf>,
    system_dialog: Option<Job<Option<PathBuf>>>,
}

/// Whether the name ends in a dot and one of `endings`, in any letter case.
pub(super) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = file_name(path).to_lowercase();
    endings.iter().any(|ending| name.strip_suffix(ending).is_some_and(|stem| stem.ends_with('.')))
}

/// The dot of a name such as "task 1.2" starts no ending.
fn has_any_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    ending.starts_with(|first: char| first.is_ascii_alphabetic()) && !ending.contains(' ')
}

impl Chooser {
    pub fn new(purpose: Purpose, formats: Formats, own: Option<&Path>, language: Language) -> Self {
        let endings = match purpose {
            Purpose::Open => formats.open,
            Purpose::Save => formats.save,
            Purpose::Export => formats.export,
        };
        let typed = match own {
            _ if purpose == Purpose::Open => String::new(),
            Some(own) if has_ending(own, endings) => file_name(own),
            _ => {
                let mut own = own.map(Path::to_owned);
                while let Some(own) = own.as_mut().filter(|own| has_any_ending(own)) {
                    own.set_extension("");
                }
                let stem = own.as_deref().map(file_name);
                let stem = stem.unwrap_or_else(|| tr!(language, formats.name));
                format!("{stem}.{}", endings.first().unwrap_or(&"txt"))
            }
        };
        let beside_own = own.and_then(|own| Some(path::absolute(own).ok()?.parent()?.to_owned()));
        let mut chooser = Self {
            purpose,
            endings,
            misleading: formats
                .export
                .iter()
                .copied()
                .filter(|ending| !endings.contains(ending))
                .collect(),
            folder: PathBuf::new(),
            entries: Vec::new(),
            typed,
            wants_focus: true,
            problem: None,
            to_replace: None,
            system_dialog: None,
        };
        chooser
            .browse(beside_own.or_else(|| env::current_dir().ok()).unwrap_or_default(), language);
        chooser
    }

    /// Stays open, and says why the file that was chosen will not do.
    pub fn refuse(&mut self, problem: String) {
        (self.problem, self.wants_focus) = (Some(problem), true);
    }

    fn browse(&mut self, folder: PathBuf, language: Language) {
        let listing = match fs::read_dir(&folder) {
            Ok(listing) => listing,
            Err(error) => {
                return self.refuse(Access::Open.failed(&folder, &error.into(), language));
            }
        };
        let entry = |path: PathBuf| Entry {
            is_file: !path.is_dir(),
            folded_name: file_name(&path).to_lowercase(),
            path,
        };
        self.entries = listing.flatten().map(|found| entry(found.path())).collect();
        self.entries.retain(|entry| {
            !entry.folded_name.starts_with('.')
                && (!entry.is_file || has_ending(&entry.path, self.endings))
        });
        self.entries.sort();
        (self.folder, self.problem, self.wants_focus) = (folder, None, true);
    }

    /// The path as typed or pasted: file managers add quotes, and shells have taught `~`.
    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim().trim_matches('"'));
        let mut path = match (typed.strip_prefix("~"), env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        };
        if self.purpose != Purpose::Open && !path.is_dir() && !has_any_ending(&path) {
            path.add_extension(self.endings.first().unwrap_or(&""));
        }
        path
    }

    fn submit(&mut self, language: Language) -> Outcome {
        let path = self.typed_path();
        self.wants_focus = true;
        if path.is_dir() {
            self.typed.clear();
            let resolved = path.ends_with("..").then(|| fs::canonicalize(&path).ok());
            self.browse(resolved.flatten().unwrap_or(path), language);
        } else if self.purpose == Purpose::Open && !path.exists() {
            self.refuse(tr!(language, "window-no-file", name = path.display().to_string()));
        } else if self.purpose == Purpose::Save && has_ending(&path, &self.misleading) {
            self.refuse(tr!(language, "window-use-export", ending = self.endings[0]));
        } else if self.purpose != Purpose::Open
            && path.exists()
            && self.to_replace.as_ref() != Some(&path)
        {
            self.refuse(tr!(language, "window-exists", name = file_name(&path)));
            self.to_replace = Some(path);
        } else {
            return Outcome::Chosen(self.purpose, path);
        }
        Outcome::Undecided
    }

    pub fn show(&mut self, ui: &Ui, language: Language) -> Outcome {
        match Job::finish(&mut self.system_dialog) {
            Some(Some(path)) => return Outcome::Chosen(self.purpose, path),
            Some(None) => self.refuse(tr!(language, "window-system-gave-none")),
            None => {}
        }
        let (title, action) = match self.purpose {
            Purpose::Open => (tr!(language, "window-open-file"), tr!(language, "window-open")),
            Purpose::Save => (tr!(language, "window-save-as"), tr!(language, "window-save")),
            Purpose::Export => (tr!(language, "window-export-as"), tr!(language, "window-export")),
        };
        let (mut is_submitted, mut is_cancelled) = (false, false);
        is_cancelled |= overlays::dialog(ui, &title, 560.0, |ui| {
            self.folder_row(ui, language);
            is_submitted = self.listing(ui, language) | self.name_field(ui, language);
            self.format_row(ui);
            if let Some(problem) = &self.problem {
                ui.colored_label(Palette::of(ui).coral, problem);
            }
            let replaces = self.to_replace == Some(self.typed_path());
            let action = if replaces { tr!(language, "window-replace") } else { action };
            overlays::dialog_buttons(ui, |ui| {
                let system = Button::new(icon::OPEN, tr!(language, "window-system-dialog")).quiet();
                if system.enabled(self.system_dialog.is_none()).clicked(ui) {
                    self.ask_system(ui);
                }
                is_cancelled = Button::new("", tr!(language, "window-cancel")).clicked(ui);
                is_submitted |= Button::new("", action).primary().width(96.0).clicked(ui);
            });
        });
        match () {
            () if is_cancelled => Outcome::Cancelled,
            () if is_submitted => self.submit(language),
            () => Outcome::Undecided,
        }
    }

    fn folder_row(&mut self, ui: &mut Ui, language: Language) {
        ui.horizontal(|ui| {
            let parent = self.folder.parent().map(Path::to_owned);
            let up = Button::icon(icon::ARROW_UP, tr!(language, "window-folder-up"));
            if let (true, Some(parent)) = (up.enabled(parent.is_some()).clicked(ui), parent) {
                self.browse(parent, language);
            }
            ui.add(Label::new(RichText::new(self.folder.display().to_string()).weak()).truncate());
        });
    }

    /// Shows the folder's files, and tells whether one was double-clicked.
    fn listing(&mut self, ui: &mut Ui, language: Language) -> bool {
        let height = (ui.content_rect().height() - 350.0).clamp(80.0, 280.0);
        let frame = Frame::new().fill(Palette::of(ui).ground).corner_radius(theme::RADIUS);
        let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
        let list = list.max_height(height).min_scrolled_height(height);
        let mut clicked = None;
        frame.inner_margin(5).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list.show_rows(ui, ROW_HEIGHT, self.entries.len(), |ui, rows| {
                if self.entries.is_empty() {
                    let nothing = RichText::new(tr!(language, "window-folder-empty")).weak();
                    ui.add_sized([ui.available_width(), height], Label::new(nothing));
                }
                for entry in self.entries.get(rows).unwrap_or_default() {
                    let row = entry.show(ui, &self.typed);
                    if row.clicked() {
                        clicked = Some((entry.path.clone(), entry.is_file, row.double_clicked()));
                    }
                }
            });
        });
        match clicked {
            Some((path, true, is_double)) => {
                let name = file_name(&path);
                // The second click of one that entered a folder must not pick a file there.
                let is_chosen = is_double && self.typed == name;
                (self.typed, self.problem, self.wants_focus) = (name, None, true);
                return is_chosen;
            }
            Some((folder, false, false)) => self.browse(folder, language),
            _ => {}
        }
        false
    }

    /// Shows the field for the name, and tells whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui, language: Language) -> bool {
        let hint = tr!(language, "window-path");
        let field =
            TextEdit::singleline(&mut self.typed).id(Id::unique("path")).hint_text(hint.clone());
        let field = field.margin(Margin::symmetric(10, 7)).desired_width(f32::INFINITY);
        let response = ui.add(field).accessible_name(hint);
        if response.changed() {
            self.problem = None;
        }
        if self.wants_focus && !ui.is_sizing_pass() {
            widgets::focus_selected(&response, &self.typed);
            self.wants_focus = false;
        }
        response.lost_focus()
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
    }

    fn format_row(&mut self, ui: &mut Ui) {
        if self.purpose == Purpose::Open || self.endings.len() < 2 {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let current = self
                .endings
                .iter()
                .copied()
                .find(|ending| has_ending(self.typed.as_ref(), &[ending]));
            let width = widgets::share(ui, self.endings.len()).min(70.0);
            for &ending in self.endings {
                let format = Button::new("", ending.to_uppercase()).width(width);
                if format.selected(current == Some(ending)).clicked(ui) {
                    let old = current.map_or(0, |current| current.len() + 1);
                    self.typed.truncate(
                        self.typed.floor_char_boundary(self.typed.len().saturating_sub(old)),
                    );
                    self.typed = format!("{}.{ending}", self.typed);
                    self.problem = None;
                }
            }
        });
    }

    fn ask_system(&mut self, ui: &Ui) {
        let (purpose, endings) = (self.purpose, self.endings);
        let (folder, name) = (self.folder.clone(), file_name(self.typed.as_ref()));
        self.system_dialog = Some(Job::start(ui, move |_| {
            let dialog = rfd::FileDialog::new()
                .set_directory(folder)
                .add_filter(endings.join(", "), endings);
            if purpose == Purpose::Open {
                dialog.pick_file()
            } else {
                dialog.set_file_name(name).save_file()
            }
        }));
    }
}
