//! Which key gives which command, and the help that lists them.

use super::prompt::Purpose;
use crate::{help::Help, widgets::key};
use hravo_life::{Orientation, Point};
use hravo_support::{
    i18n::{Language, Message},
    message, tr,
};
use ratatui::{
    Frame,
    crossterm::event::{KeyCode, KeyEvent, KeyModifiers},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(Point),
    Stretch(Point),
    Page(Point),
    Zoom(i8),
    Fit,
    Follow,
    Place,
    Pen { alive: bool },
    Erase,
    Mark,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Orient(Orientation),
    Clear,
    Undo,
    Redo,
    Run,
    Step,
    Leap,
    StepBack,
    Reset,
    Faster,
    Slower,
    FullSpeed,
    AutomaticPause,
    Ask(Purpose),
    Cancel,
    Help,
    Quit,
}

/// Whether a character was typed, and not chorded. Windows reports AltGr as Ctrl and Alt together.
pub fn is_typed(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) == key.modifiers.contains(KeyModifiers::ALT)
}

pub fn command(key: KeyEvent) -> Option<Command> {
    let arrow = |x, y| match key.modifiers {
        KeyModifiers::NONE => Command::Move(Point::new(x, y)),
        KeyModifiers::SHIFT => Command::Stretch(Point::new(x, y)),
        _ => Command::Page(Point::new(x, y)),
    };
    Some(match key.code {
        KeyCode::Left => arrow(-1, 0),
        KeyCode::Right => arrow(1, 0),
        KeyCode::Up => arrow(0, -1),
        KeyCode::Down => arrow(0, 1),
        KeyCode::Home => Command::Page(Point::new(-1, 0)),
        KeyCode::End => Command::Page(Point::new(1, 0)),
        KeyCode::PageUp => Command::Page(Point::new(0, -1)),
        KeyCode::PageDown => Command::Page(Point::new(0, 1)),
        KeyCode::Enter => Command::Run,
        KeyCode::Tab => Command::Leap,
        KeyCode::Delete | KeyCode::Backspace => Command::Erase,
        KeyCode::Esc => Command::Cancel,
        KeyCode::F(1) => Command::Help,
        KeyCode::Char(letter) if is_typed(key) => typed(letter)?,
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
            'z' => Command::Undo,
            'y' => Command::Redo,
            'a' => Command::SelectAll,
            'o' | 's' | 'r' | 'q' => typed(letter)?,
            _ => return None,
        },
        _ => return None,
    })
}

fn typed(letter: char) -> Option<Command> {
    Some(match letter {
        ' ' => Command::Place,
        'd' => Command::Pen { alive: true },
        'e' => Command::Pen { alive: false },
        'v' => Command::Mark,
        'V' => Command::SelectAll,
        'c' => Command::Copy,
        'x' => Command::Cut,
        'p' => Command::Paste,
        '>' => Command::Orient(Orientation::TurnedClockwise),
        '<' => Command::Orient(Orientation::TurnedAnticlockwise),
        'm' => Command::Orient(Orientation::FlippedLeftRight),
        'M' => Command::Orient(Orientation::FlippedTopBottom),
        'C' => Command::Clear,
        'u' => Command::Undo,
        'U' => Command::Redo,
        'n' | '.' => Command::Step,
        'b' | ',' => Command::StepBack,
        'r' => Command::Reset,
        '+' | '=' => Command::Faster,
        '-' => Command::Slower,
        '*' => Command::FullSpeed,
        'a' => Command::AutomaticPause,
        'z' | ']' => Command::Zoom(1),
        'Z' | '[' => Command::Zoom(-1),
        'f' => Command::Fit,
        'F' => Command::Follow,
        'g' => Command::Ask(Purpose::Generation),
        '%' => Command::Ask(Purpose::Density),
        'l' => Command::Ask(Purpose::BuiltIn),
        'o' => Command::Ask(Purpose::Open),
        's' => Command::Ask(Purpose::Save),
        'R' => Command::Ask(Purpose::Rule),
        'S' => Command::Ask(Purpose::Size),
        'E' => Command::Ask(Purpose::Edges),
        '?' | 'h' => Command::Help,
        'q' | 'Q' => Command::Quit,
        _ => return None,
    })
}

pub fn draw_help(help: &mut Help, frame: &mut Frame, language: Language) {
    let space = tr!(language, "terminal-space");
    let groups: [&[(&str, Message)]; 4] = [
        &[
            ("Enter", message!("life-terminal-help-run")),
            ("n b Tab", message!("life-terminal-help-step")),
            ("r g", message!("life-terminal-help-reset")),
            ("+ - *", message!("life-terminal-help-speed")),
            ("a", message!("life-terminal-help-automatic-pause")),
        ],
        &[
            (&format!("←↑↓→ {space}"), message!("life-terminal-help-place")),
            ("d e", message!("life-terminal-help-pen")),
            ("l % C", message!("life-terminal-help-fill")),
            ("u U", message!("life-terminal-help-undo")),
            ("o s q", message!("life-terminal-help-files")),
            ("R S E", message!("life-terminal-help-rule")),
        ],
        &[
            ("z Z f F", message!("life-terminal-help-zoom")),
            ("Ctrl+←↑↓→", message!("life-terminal-help-pan")),
        ],
        &[
            ("v V Esc", message!("life-terminal-help-select")),
            ("c x p Del", message!("life-terminal-help-copy")),
            ("< > m M", message!("life-terminal-help-turn")),
        ],
    ];
    let row = |&(keys, meaning): &(&str, Message)| (key(keys), tr!(language, meaning));
    let tables = groups.map(|group| Vec::from_iter(group.iter().map(row)));
    let tables = tables.each_ref().map(Vec::as_slice);
    help.draw(frame, language, tr!(language, "life-terminal-help-mouse"), &tables);
}
