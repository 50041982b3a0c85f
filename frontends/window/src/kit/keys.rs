//! Keys that act on a whole screen, and must give way to dialogs, menus and text fields.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui, Vec2};

const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight];

/// A key by itself.
pub const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// A key with Shift. Ask for it before the plain key, which also takes it.
pub const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// A key with Ctrl, or with Cmd on a Mac.
pub const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// A key with Shift and Ctrl. Ask for it before the same key without Shift, which also takes it.
pub const fn shift_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Whether the screen is not under a dialog or a menu.
pub fn is_on_top(ui: &Ui) -> bool {
    !egui::Popup::is_any_open(ui.ctx())
        && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Whether plain keys are the screen's to take.
pub fn are_free(ui: &Ui) -> bool {
    is_on_top(ui) && !ui.ctx().text_edit_focused()
}

/// Whether the keyboard's focus is on nothing, or on a canvas, which leaves its keys to the screen.
fn no_control_has_focus(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused()).is_none_or(|id| id == super::surface::canvas_id())
}

/// Takes a press of `shortcut`, unless it belongs to the control that has the focus.
pub fn pressed(ui: &Ui, shortcut: KeyboardShortcut) -> bool {
    presses(ui, shortcut) > 0
}

/// As [`pressed`], for a key whose every press counts: a slow frame may have several.
pub fn presses(ui: &Ui, shortcut: KeyboardShortcut) -> usize {
    let is_ours = match shortcut.logical_key {
        _ if shortcut.modifiers.command || shortcut.modifiers.alt => is_on_top(ui),
        Key::F1 | Key::F5 | Key::F10 => is_on_top(ui),
        Key::Space | Key::Enter => are_free(ui) && no_control_has_focus(ui),
        _ => are_free(ui),
    };
    // On many keyboards, plus is the equals key with Shift.
    let unshifted = (shortcut == plain(Key::Plus)).then_some(plain(Key::Equals));
    let keys = [shortcut].into_iter().chain(unshifted).filter(|_| is_ours);
    ui.input_mut(|input| {
        keys.map(|key| input.count_and_consume_key(key.modifiers, key.logical_key)).sum()
    })
}

/// The digits pressed in this frame. The top row counts by position, since on Czech and Slovak
/// keyboards it types letters.
pub fn digits(ui: &Ui) -> Vec<u8> {
    let digit = |key: &Key| key.name().parse().ok();
    let press = |event: &Event| match event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
            if !modifiers.command && !modifiers.alt =>
        {
            digit(key).or_else(|| digit(physical_key.as_ref()?))
        }
        _ => None,
    };
    let digits = ui.input(|input| input.events.iter().filter_map(press).collect());
    if are_free(ui) { digits } else { Vec::new() }
}

/// The arrow keys pressed in this frame, in order, as unit steps on the screen. There are none
/// while they move the focus between controls.
pub fn arrows(ui: &Ui) -> Vec<Vec2> {
    steps(ui, &[ARROWS])
}

/// As [`arrows`], and W, A, S and D count too.
pub fn arrows_or_letters(ui: &Ui) -> Vec<Vec2> {
    steps(ui, &[ARROWS, [Key::W, Key::A, Key::S, Key::D]])
}

/// Each set has the keys for up, left, down and right.
fn steps(ui: &Ui, sets: &[[Key; 4]]) -> Vec<Vec2> {
    let step = |event: &Event| match event {
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
            let way = sets.iter().find_map(|set| set.iter().position(|known| known == key))?;
            Some([Vec2::UP, Vec2::LEFT, Vec2::DOWN, Vec2::RIGHT][way])
        }
        _ => None,
    };
    let steps = ui.input(|input| input.events.iter().filter_map(step).collect());
    if are_free(ui) && no_control_has_focus(ui) { steps } else { Vec::new() }
}
