use super::Lab;
use crate::{Start, testing::Window};
use egui::{Event, Key, Modifiers, Pos2};
use hravo_life::{BuiltIn, Cells, Grid, Pattern, Point, Settings, play::Play};
use std::{fs, path::Path};

const GLIDER: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

fn lab(pattern: Pattern) -> Window {
    Window::open(Lab::new(pattern, None, Settings::default(), Default::default()))
}

fn built_in(key: &str) -> Window {
    lab(BuiltIn::find(key).unwrap().pattern(Default::default()).unwrap())
}

fn frames_of(gif: &Path) -> usize {
    fs::read(gif).unwrap().windows(3).filter(|bytes| bytes == b"\x21\xF9\x04").count()
}

impl Window {
    fn play(&self) -> &Play {
        self.screen::<Lab>().play()
    }

    fn cells(&self) -> Cells {
        self.play().cells().clone()
    }

    fn cell(&self, x: i128, y: i128) -> Pos2 {
        self.screen::<Lab>().lens.rect_of(hravo_life::Rect::new(Point::new(x, y), 1, 1)).center()
    }

    fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.frames(3);
    }

    fn rest(&mut self) {
        self.until(|window| !window.play().is_busy());
        self.frames(3);
    }

    fn go_to(&mut self, generation: &str) {
        self.press(Key::G);
        self.type_text(generation);
        self.press(Key::Enter);
        self.rest();
    }

    fn fill_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.command(Key::A);
        self.type_text(text);
        self.press(Key::Enter);
    }
}

#[test]
fn a_drawn_blinker_runs_and_stops_unless_the_switch_is_off() {
    let mut window = lab(Pattern::default());
    window.drag(&[window.cell(0, 0), window.cell(1, 0), window.cell(2, 0)]);
    assert_eq!(window.cells(), Cells::from_picture("OOO"));
    window.click("Run");
    window.rest();
    assert!(window.shows("Stopped. Oscillator of period 2 since generation 0"));
    assert!(window.shows("Generation: 2") && window.shows("Births 2"));

    window.click("Back to the start");
    window.click("Pause at the outcome");
    window.press(Key::Enter);
    window.until(|window| window.play().generation() > 2);
    assert!(window.play().is_running());
}

#[test]
fn a_pasted_glider_flies_on_and_stays_in_sight() {
    let mut window = lab(Pattern::default());
    window.paste(GLIDER);
    let start = window.cells();
    (0..8).for_each(|_| window.press(Key::Plus));
    window.press(Key::Enter);
    window.until(|window| window.shows("Spaceship of period 4"));
    window.until(|window| window.play().generation() >= 400);
    assert!(window.play().is_running());
    let way = window.play().generation() as i128 / 4;
    assert_eq!(window.cells(), start.translated(Point::new(way, way)));
    assert!(window.screen::<Lab>().lens.camera.visible().covers(window.cells().bounds().unwrap()));
}

#[test]
fn stepping_back_returns_to_the_same_cells_even_from_the_far_future() {
    let mut window = built_in("gosper-gun");
    for (typed, generation) in [("7", 7), ("2^70", 1 << 70)] {
        window.go_to(typed);
        let cells = window.cells();
        window.press(Key::Space);
        window.rest();
        assert_eq!(window.play().generation(), generation + 1);
        window.press(Key::Backspace);
        window.rest();
        assert_eq!(window.play().generation(), generation);
        assert_eq!(window.cells().population(), cells.population());
        assert_eq!(window.cells().fingerprint(), cells.fingerprint());
    }
}

#[test]
fn every_press_in_a_slow_frame_is_a_step() {
    let mut window = built_in("acorn");
    let (key, modifiers) = (Key::Space, Modifiers::NONE);
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    window.0.input_mut().events.extend([true, false].repeat(3).into_iter().map(event));
    window.frames(1);
    window.rest();
    assert_eq!(window.play().generation(), 3);
}

#[test]
fn a_paste_is_turned_placed_and_undone() {
    let mut window = lab(Pattern { cells: Cells::from_picture("O"), ..Pattern::default() });
    window.paste("3o!");
    window.press(Key::R);
    window.click_at(window.cell(2, 1));
    assert_eq!(window.cells(), Cells::from_picture("O.O\n..O\n..O"));
    window.command(Key::Z);
    assert_eq!(window.cells(), Cells::from_picture("O"));
    window.paste("Dear Ann,");
    assert!(window.shows("The clipboard holds no pattern"));
}

#[test]
fn a_selection_is_moved_and_copied_as_rle() {
    let mut window = lab(Pattern { cells: Cells::from_picture("OO..O"), ..Pattern::default() });
    window.press(Key::S);
    window.drag(&[window.cell(-1, -1), window.cell(0, 0), window.cell(2, 1)]);
    window.drag(&[window.cell(0, 0), window.cell(0, 1), window.cell(1, 2)]);
    window.press(Key::ArrowUp);
    assert_eq!(window.cells(), Cells::from_picture("....O\n.OO"));
    window.0.event(Event::Copy);
    window.frames(1);
    let copied = format!("{:?}", window.0.output().platform_output.commands);
    assert!(copied.contains(r"x = 2, y = 1, rule = B3/S23\n2o!"), "{copied}");
}

#[test]
fn the_keyboard_alone_draws() {
    let mut window = lab(Pattern::default());
    [Key::K, Key::C, Key::ArrowRight, Key::C].into_iter().for_each(|key| window.press(key));
    assert_eq!(window.cells().fingerprint(), Cells::from_picture("OO").fingerprint());
}

#[test]
fn cells_leave_a_board_only_with_the_user_s_consent() {
    let grid: Grid = "P8,8".parse().unwrap();
    let mut window =
        lab(Pattern { grid, cells: Cells::from_picture("OOOOOO"), ..Pattern::default() });
    window.click_at(window.cell(-1, 3));
    assert!(window.shows("lies off the 8×8 board"));
    window.press(Key::Escape);
    window.paste("3o!");
    window.click_at(window.cell(7, 7));
    window.frames(2);
    assert!(window.shows("1 of 3 cells would lie off") && window.shows("Population: 6"));
    window.click("Cancel");

    window.click("Rule");
    window.fill_in("Size, such as 80x50", "4x4");
    assert_eq!(window.play().grid(), grid);
    window.click("Go on without them");
    assert!(window.shows("Population: 4"));
    window.command(Key::Z);
    assert_eq!((window.play().grid(), window.cells()), (grid, Cells::from_picture("OOOOOO")));
}

#[test]
fn the_rule_is_set_by_boxes_and_by_text() {
    let mut window = lab(Pattern::default());
    window.click("Rule");
    window.click("Born with so many neighbours: 6");
    assert_eq!(window.play().rule().name(), Some("HighLife"));
    window.fill_in("Rule, such as B36/S23", "B9/S");
    assert!(window.shows("9 is not a neighbour count"));
    window.fill_in("Rule, such as B36/S23", "b2/s:T30,20");
    assert_eq!(window.play().pattern().rule_spec().to_string(), "B2/S:T30,20");
    assert!(!window.play().is_running());
}

#[test]
fn work_is_saved_with_its_notes_and_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = lab(Pattern::default());
    window.paste(GLIDER);
    window.click("Notes");
    window.click("Name");
    window.type_text("Můj kluzák");
    window.command(Key::S);
    window.type_path(&folder.path().join("mine"));
    assert!(!window.play().has_unsaved_edits());

    let mut other = Window::open(Start::home());
    other.drop_file(&folder.path().join("mine.rle"));
    assert_eq!(other.play().pattern(), window.play().pattern());
    assert_eq!(other.play().notes().name.as_deref(), Some("Můj kluzák"));
}

#[test]
fn saving_on_the_way_out_keeps_the_edits_and_not_what_became_of_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = lab(Pattern::default());
    window.paste("o$bo$2bo!");
    window.go_to("5");
    window.command(Key::Q);
    window.press(Key::Enter);
    window.type_path(&folder.path().join("mine"));
    assert!(fs::read_to_string(folder.path().join("mine.rle")).unwrap().contains("o$bo$2bo!"));
}

#[test]
fn a_placed_pattern_still_floats_after_a_run_and_a_reset() {
    let row = Pattern { cells: Cells::from_picture("OOOOOOO"), ..Pattern::default() };
    let mut window = lab(row);
    window.paste("3o!");
    window.press(Key::Enter);
    window.go_to("1");
    window.command(Key::R);
    (0..40).for_each(|_| window.press(Key::ArrowDown));
    assert_eq!(window.play().cells().population(), 10u8.into());
}

#[test]
fn a_later_generation_does_not_replace_the_opened_file_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("seed.rle");
    fs::write(&path, "2o!").unwrap();
    let mut window = Window::open(Start::home());
    window.drop_file(&path);
    window.go_to("5");
    window.command(Key::S);
    window.press(Key::Enter);
    assert_eq!(fs::read_to_string(&path).unwrap(), "2o!");
    window.press(Key::Enter);
    assert!(fs::read_to_string(&path).unwrap().contains("Gen=5"));
}

#[test]
fn a_pattern_from_the_gallery_settles_and_its_census_finds_a_glider() {
    let mut window = lab(Pattern::default());
    window.click("Search the patterns");
    window.type_text("pentomino");
    assert!(!window.shows("Pulsar"));
    window.click("R-pentomino");
    (0..30).for_each(|_| window.press(Key::Plus));
    window.click("Run");
    window.rest();
    assert!(window.shows("Stopped. Settled since generation 1103"));
    window.click("What is left?");
    window.until(|window| window.shows("glider: 6"));
    window.click("glider: 6");
    let seen = window.cells().inside(window.screen::<Lab>().lens.camera.visible().grown(-20));
    assert_eq!(seen.points().count(), 5);
}

#[test]
fn an_oscillator_is_exported_as_one_period() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = built_in("pulsar");
    window.press(Key::Enter);
    window.rest();
    window.press_with(Modifiers::COMMAND, Key::E);
    window.type_path(&folder.path().join("pulsar"));
    assert!(!window.shows("Saved"));
    window.press(Key::Enter);
    window.until(|window| window.shows("Saved pulsar.gif"));
    assert_eq!(frames_of(&folder.path().join("pulsar.gif")), 3);

    window.command(Key::E);
    window.type_path(&folder.path().join("pulsar.png"));
    assert!(fs::read(folder.path().join("pulsar.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_bad_generation_stays_in_its_field_to_be_mended() {
    let mut window = built_in("acorn");
    window.go_to("2^");
    assert!(window.shows("Write a whole number"));
    window.type_text("3");
    window.press(Key::Enter);
    window.rest();
    assert!(window.play().generation() == 8 && !window.shows("Write a whole number"));
}

#[test]
fn the_board_of_a_pasted_pattern_is_offered_and_copied_with_it() {
    let mut window = lab(Pattern::default());
    window.paste("x = 3, y = 1, rule = B3/S23:T9,7\n3o!");
    assert!(window.shows("made for Life B3/S23, 9×7 torus"));
    window.click("Switch to that");
    window.0.event(Event::Copy);
    window.frames(1);
    let copied = format!("{:?}", window.0.output().platform_output.commands);
    assert!(copied.contains("rule = B3/S23:T9,7"), "{copied}");
}

#[test]
fn the_keyboard_alone_sets_up_a_gif() {
    let (mut window, folder) = (built_in("glider"), tempfile::tempdir().unwrap());
    window.command(Key::E);
    window.type_path(&folder.path().join("glider"));
    window.frames(3);
    window.type_text("2");
    window.press(Key::Tab);
    assert_eq!(window.focused().as_deref(), Some("step"));
    window.press(Key::Enter);
    window.until(|window| window.shows("Saved glider.gif"));
    assert_eq!(frames_of(&folder.path().join("glider.gif")), 2);
}

#[test]
fn a_save_that_drops_the_rule_says_so_before_the_work_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = lab(Pattern { rule: "B36/S23".parse().unwrap(), ..Pattern::default() });
    window.paste(GLIDER);
    window.command(Key::N);
    window.press(Key::Enter);
    window.type_path(&folder.path().join("mine.cells"));
    assert!(window.shows("does not keep: the rule") && window.shows("Population: 5"));
}
