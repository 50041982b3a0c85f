//! What the screen asks, and what it does with the answers.

use super::{
    Life,
    files::FileWork,
    keys,
    prompt::{Choice, Prompt, Purpose},
};
use crate::{
    help::Help,
    widgets::{self, ACCENT, CHROME, Panel},
};
use hravo_life::{
    BuiltIn, Edges, Grid, GridError, NAMED_RULES, Pattern, RuleSpec,
    format::Overrides,
    play::{Clip, Overflow, Refusal},
};
use hravo_support::{
    i18n::Language,
    life::words,
    numbers::{parse_density, parse_size},
    tr,
};
use ratatui::{
    Frame,
    crossterm::event::{KeyCode, KeyEvent},
    layout::Flex,
    text::Line,
};
use std::path::PathBuf;

pub enum Dialog {
    Help(Help),
    Prompt(Box<Prompt>),
    Question(String, Question),
    Working(FileWork),
}

/// A question that is answered with yes or no.
pub enum Question {
    SaveFirst(Next),
    SaveAnyway(PathBuf, Next),
    DropCells(Change),
}

/// What happens once the edits are safe.
#[derive(Clone)]
pub enum Next {
    Stay,
    Quit,
    Load(Box<Pattern>, Option<PathBuf>),
}

/// An edit that may put cells off the board.
#[derive(Clone, Copy)]
pub enum Change {
    Paste,
    Rule(RuleSpec),
}

impl Dialog {
    pub fn draw(&mut self, frame: &mut Frame, language: Language) {
        let mut keys = vec![("Esc", tr!(language, "life-terminal-cancel") + " ")];
        let text = match self {
            Self::Help(help) => return keys::draw_help(help, frame, language),
            Self::Prompt(prompt) => return prompt.draw(frame, language),
            Self::Working(_) => tr!(language, "life-terminal-working"),
            Self::Question(text, _) => {
                keys.insert(0, (" y", tr!(language, "life-terminal-yes")));
                keys.insert(1, ("n", tr!(language, "life-terminal-no")));
                text.clone()
            }
        };
        let footer = widgets::hints(&keys, frame.area().width.saturating_sub(2)).style(CHROME);
        let (colour, title, place) = (ACCENT, Line::default(), Flex::Center);
        Panel { text: text.into(), colour, title, footer, place }.draw(frame, frame.area(), 0);
    }
}

impl Life {
    /// Gives a key to the dialog, which has been taken down and is put back if it stays open.
    pub(super) fn answer(&mut self, dialog: Dialog, key: KeyEvent) {
        match (dialog, key.code) {
            (_, KeyCode::Esc) => {}
            (Dialog::Help(help), _) => self.dialog = help.after(key).map(Dialog::Help),
            // Czech and Slovak say yes with an A.
            (Dialog::Question(_, question), KeyCode::Char('y' | 'Y' | 'a' | 'A')) => match question
            {
                Question::SaveFirst(next) => {
                    self.player.return_to_last_edit();
                    self.ask(Purpose::Save, next);
                }
                Question::SaveAnyway(path, next) => self.save(path, next),
                Question::DropCells(change) => self.change(change, Overflow::Drop),
            },
            (Dialog::Question(_, question), KeyCode::Char('n' | 'N')) => match question {
                Question::SaveFirst(next) => self.go_on(next),
                Question::SaveAnyway(_, next) => self.ask(Purpose::Save, next),
                Question::DropCells(_) => {}
            },
            (Dialog::Prompt(prompt), KeyCode::Tab) if prompt.purpose == Purpose::BuiltIn => {
                match built_in(prompt.answer()) {
                    Some(pattern) => self.take_in_hand(Clip::of(&pattern)),
                    None => self.dialog = Some(Dialog::Prompt(prompt)),
                }
            }
            (Dialog::Prompt(mut prompt), KeyCode::Enter) => {
                if matches!(prompt.purpose, Purpose::Open | Purpose::Save) {
                    self.choose_file(prompt);
                } else if let Err(error) = self.submit(prompt.purpose, prompt.answer()) {
                    prompt.error = Some(error);
                    self.dialog = Some(Dialog::Prompt(prompt));
                }
            }
            (Dialog::Prompt(mut prompt), _) => {
                prompt.edit(key);
                self.dialog = Some(Dialog::Prompt(prompt));
            }
            (dialog, _) => self.dialog = Some(dialog),
        }
    }

    pub(super) fn ask(&mut self, purpose: Purpose, next: Next) {
        let (language, grid) = (self.language, self.player.grid());
        let choice = |name: &str, detail: &str| Choice { name: name.into(), detail: detail.into() };
        let edges = |edges| tr!(language, words::edges(edges));
        let (suggestion, choices) = match purpose {
            Purpose::Generation | Purpose::Open => (String::new(), Vec::new()),
            Purpose::Density => (self.density.clone(), Vec::new()),
            Purpose::Save => {
                // What is saved is what the user saw on asking.
                self.player.pause();
                (self.suggested_file(), Vec::new())
            }
            Purpose::BuiltIn => {
                let about = |key| built_in(key).unwrap_or_default().notes.comments.join(" ");
                let all = BuiltIn::ALL.iter().map(|known| choice(known.key, &about(known.key)));
                (String::new(), all.collect())
            }
            Purpose::Rule => {
                let named = NAMED_RULES.iter().map(|(name, notation)| choice(name, notation));
                (self.player.rule().to_string(), named.collect())
            }
            Purpose::Size => {
                let [width, height] = [grid.width(), grid.height()].map(|side| side.unwrap_or(0));
                (grid.board().map_or("0".into(), |_| format!("{width}x{height}")), Vec::new())
            }
            Purpose::Edges => {
                (edges(grid.edges()), words::EDGES.map(|kind| choice(&edges(kind), "")).into())
            }
        };
        let prompt = Prompt::new(purpose, suggestion, choices, next);
        self.dialog = Some(Dialog::Prompt(prompt.into()));
    }

    /// Acts on what was typed, or says what is wrong with it.
    fn submit(&mut self, purpose: Purpose, answer: &str) -> Result<(), String> {
        let (language, grid) = (self.language, self.player.grid());
        let unknown = || tr!(language, "life-terminal-not-listed");
        match purpose {
            Purpose::Generation => self.player.go_to_typed(answer, language)?,
            Purpose::Density => {
                let density =
                    parse_density(answer).or_else(|_| parse_density(&format!("{answer}%")));
                let density = density.map_err(|_| tr!(language, "life-terminal-bad-density"))?;
                let area = self.player.fill_area(self.view.viewport().area());
                let filled = self.player.fill_randomly(area, density, &mut self.random);
                self.check(filled);
                self.density = answer.into();
            }
            Purpose::BuiltIn => {
                let pattern = built_in(answer).ok_or_else(unknown)?;
                self.leave(Next::Load(pattern.into(), None));
            }
            Purpose::Rule => {
                let spec = answer.parse().map_err(|error| words::rule_error(&error, language))?;
                self.change(Change::Rule(spec), Overflow::Refuse);
            }
            Purpose::Size if answer == "0" => self.change_grid(Ok(Grid::PLANE))?,
            Purpose::Size => {
                let (width, height) =
                    parse_size(answer).map_err(|_| tr!(language, "life-terminal-bad-size"))?;
                self.change_grid(Grid::new(width, height, grid.edges()))?;
            }
            Purpose::Edges => {
                let is_named = |&kind: &Edges| tr!(language, words::edges(kind)) == answer;
                let edges = words::EDGES.into_iter().find(is_named).ok_or_else(unknown)?;
                if edges != grid.edges() {
                    self.change_grid(self.player.grid_with_edges(edges))?;
                }
            }
            Purpose::Open | Purpose::Save => {}
        }
        Ok(())
    }

    fn change_grid(&mut self, grid: Result<Grid, GridError>) -> Result<(), String> {
        let grid = Some(grid.map_err(|error| words::grid_error(error, self.language))?);
        self.change(Change::Rule(RuleSpec { rule: self.player.rule(), grid }), Overflow::Refuse);
        Ok(())
    }

    /// Makes an edit, or asks whether to drop the cells that it would put off the board.
    pub(super) fn change(&mut self, change: Change, overflow: Overflow) {
        let old_grid = self.player.grid();
        let result = match (change, &self.hand) {
            (Change::Rule(spec), _) => self.player.set_rule_spec(spec, overflow).map(drop),
            (Change::Paste, Some(clip)) => self.player.paste(clip, self.view.cursor(), overflow),
            (Change::Paste, None) => Ok(()),
        };
        if let Err(refusal @ Refusal::OffBoard(_)) = &result {
            // The count in the question must still be true when it is answered.
            self.player.pause();
            let cells = words::refusal(refusal, self.language);
            let text = tr!(self.language, "life-terminal-drop-cells", cells = cells);
            self.dialog = Some(Dialog::Question(text, Question::DropCells(change)));
        } else if self.check(result).is_some() && matches!(change, Change::Paste) {
            self.clipboard = self.hand.take();
            self.player.select(None);
        } else if self.player.grid() != old_grid {
            self.view.fit_soon();
        }
    }

    /// Goes on to what leaves this pattern, but asks first if edits would be lost.
    pub(super) fn leave(&mut self, next: Next) {
        if self.player.has_unsaved_edits() {
            self.player.pause();
            let text = tr!(self.language, "life-terminal-save-first");
            self.dialog = Some(Dialog::Question(text, Question::SaveFirst(next)));
        } else {
            self.go_on(next);
        }
    }

    pub(super) fn go_on(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Quit => self.is_done = true,
            Next::Load(pattern, file) => {
                self.player.load(*pattern);
                (self.file, self.owns_file, self.hand) = (file, false, None);
                self.view.fit_soon();
            }
        }
    }
}

fn built_in(key: &str) -> Option<Pattern> {
    BuiltIn::find(key)?.pattern(Overrides::default()).ok()
}
