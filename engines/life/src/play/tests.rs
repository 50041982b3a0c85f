use super::*;
use crate::{
    BuiltIn, Edges, Orientation, OutcomeKind, Point, Settings, Simulation, StepError,
    format::Overrides,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::Duration;

/// A thread whose clock moves only while it sleeps, and whose order is wanted for so many frames.
#[derive(Default)]
struct Script {
    time: Duration,
    frames: usize,
    reports: Vec<Report>,
}

impl Host for Script {
    fn elapsed(&self) -> Duration {
        self.time
    }

    fn is_wanted(&self) -> bool {
        self.reports.len() < self.frames
    }

    fn wait_until(&mut self, time: Duration) {
        self.time = self.time.max(time);
    }

    fn report(&mut self, report: Report) {
        self.reports.push(report);
    }
}

struct Table {
    play: Play,
    runner: Runner,
}

impl Table {
    fn new(pattern: Pattern) -> Self {
        Self { play: Play::new(pattern), runner: Runner::new(Settings::default()) }
    }

    fn with(key: &str) -> Self {
        Self::new(built_in(key))
    }

    fn compute(&mut self, frames: usize) -> Script {
        let mut script = Script { frames, ..Script::default() };
        if let Some(order) = self.play.take_order() {
            self.runner.serve(order, &mut script);
        }
        script
    }

    /// Does something, and shows at most so many frames of what follows.
    fn after(&mut self, action: impl FnOnce(&mut Play), frames: usize) -> &mut Play {
        action(&mut self.play);
        self.compute(frames).reports.into_iter().for_each(|report| self.play.accept(report));
        &mut self.play
    }
}

fn built_in(key: &str) -> Pattern {
    BuiltIn::find(key).unwrap().pattern(Overrides::default()).unwrap()
}

fn board(side: u32, picture: &str) -> Play {
    let grid = Grid::new(side, side, Edges::Dead).unwrap();
    Play::new(Pattern { grid, cells: Cells::from_picture(picture), ..Pattern::default() })
}

fn announced(play: &mut Play) -> Option<(OutcomeKind, bool)> {
    match play.take_event()? {
        Event::Outcome { outcome, paused } => Some((outcome.kind, paused)),
        Event::Failed(error) => panic!("{error}"),
    }
}

#[test]
fn a_blinker_pauses_once_after_one_period_and_again_after_a_reset() {
    let mut table = Table::with("blinker");
    for _ in 0..2 {
        let play = table.after(Play::run, 10);
        assert_eq!((play.generation(), play.is_running()), (2, false));
        assert_eq!(announced(play), Some((OutcomeKind::Oscillator, true)));
        let play = table.after(Play::run, 10);
        assert_eq!((play.generation(), play.is_running(), announced(play)), (12, true, None));
        assert_eq!(table.after(Play::reset, 1).outcome(), None);
    }
}

#[test]
fn every_speed_pauses_at_the_very_generation() {
    for notch in 0..=Speed::FULL.notch() {
        let mut table = Table::with("diehard");
        table.play.set_speed(Speed::at_notch(notch));
        let play = table.after(Play::run, 200);
        assert_eq!((play.generation(), announced(play)), (130, Some((OutcomeKind::Extinct, true))));
    }
}

#[test]
fn the_outcome_is_found_while_hashlife_leaps() {
    let settings = Settings { engine: crate::Engine::Hash, ..Settings::default() };
    for speed in [Speed::at_notch(12), Speed::at_notch(20), Speed::FULL] {
        let mut table = Table { runner: Runner::new(settings), ..Table::with("acorn") };
        table.play.set_speed(speed);
        let play = table.after(Play::run, 400);
        assert_eq!(
            (play.generation(), announced(play)),
            (5206, Some((OutcomeKind::Settled, true)))
        );
    }
}

#[test]
fn a_ship_flies_on_and_so_does_anything_without_the_automatic_pause() {
    for (key, kind) in [("glider", OutcomeKind::Spaceship), ("pulsar", OutcomeKind::Oscillator)] {
        let mut table = Table::with(key);
        table.play.set_pauses_at_outcome(kind == OutcomeKind::Spaceship);
        let play = table.after(Play::run, 20);
        assert_eq!((play.generation(), play.is_running()), (20, true));
        assert_eq!((announced(play), announced(play)), (Some((kind, false)), None));
    }
}

#[test]
fn frames_come_at_the_chosen_pace_and_not_after_a_pause() {
    let mut table = Table::with("gosper-gun");
    table.play.run();
    let script = table.compute(21);
    assert_eq!(script.time, Duration::from_millis(2000));
    table.play.pause();
    script.reports.into_iter().for_each(|report| table.play.accept(report));
    assert_eq!(table.play.generation(), 0);
}

#[test]
fn the_last_generation_is_reached_and_not_passed() {
    let mut table = Table::with("glider");
    let play = table.after(|play| play.go_to(crate::MAX_GENERATION), 1);
    assert_eq!(play.cells().bounds().unwrap().x, 1 << 118);
    let play = table.after(Play::run, 1);
    assert_eq!(play.take_event(), Some(Event::Failed(StepError::LastGeneration)));
    assert_eq!(table.after(|play| _ = play.step_back(), 1).generation(), crate::MAX_GENERATION - 1);
}

#[test]
fn a_run_out_of_memory_shows_its_last_whole_generation() {
    let exploding = Pattern { rule: "B1/S1".parse().unwrap(), ..built_in("acorn") };
    let settings =
        Settings { engine: crate::Engine::Direct, memory: 1 << 20, ..Settings::default() };
    let mut table = Table { runner: Runner::new(settings), ..Table::new(exploding.clone()) };
    let play = table.after(|play| play.go_to(100_000), 1);
    assert!(matches!(play.take_event(), Some(Event::Failed(StepError::Memory { .. }))));
    let mut twin = Simulation::new(&exploding, Settings::default());
    twin.advance_to(play.generation(), &mut |_| true).unwrap();
    assert!(play.generation() > 100 && !play.is_busy() && play.cells() == twin.cells());
}

#[test]
fn whatever_is_done_the_cells_follow_from_the_last_edit() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    for spec in ["B3/S23", "B3/S23:T24,20", "B013/S23:T16,16"] {
        let mut table = Table::with("r-pentomino");
        table.play.set_rule_spec(spec.parse().unwrap(), Overflow::Refuse).unwrap();
        for _ in 0..150 {
            let (choice, number) = (random.random_range(0..10), random.random_range(0..1500));
            let action = |play: &mut Play| match choice {
                0 => play.step(),
                1 | 2 => _ = play.step_back(),
                3 => play.go_to(number),
                4 => play.toggle(Point::new(number as i128 % 9, 8)).unwrap(),
                5 => _ = play.undo(),
                6 => _ = play.redo(),
                7 => play.reset(),
                _ => {
                    play.set_speed(Speed::at_notch(number as usize % 13));
                    play.run();
                }
            };
            let play = table.after(action, 3);
            let mut twin = Simulation::new(&play.state().origin, Settings::default());
            if play.generation() > twin.generation() {
                twin.advance_to(play.generation() - 1, &mut |_| true).unwrap();
                assert_eq!(play.now().changes, twin.step().ok());
            }
            assert_eq!((play.cells(), play.destination()), (twin.cells(), None));
        }
    }
}

#[test]
fn a_reset_goes_to_the_last_edit_and_then_to_the_start() {
    let mut table = Table::with("acorn");
    table.after(|play| play.go_to(10), 1).toggle(Point::new(50, 50)).unwrap();
    let edited = table.play.pattern();
    let play = table.after(|play| play.go_to(30), 1);
    assert_eq!(play.timeline(), 10..=30);
    play.reset();
    assert!(!play.step_back());
    assert_eq!(play.pattern(), edited);
    play.reset();
    assert_eq!(play.pattern(), built_in("acorn"));
    play.undo();
    assert_eq!(play.pattern(), edited);
}

#[test]
fn a_stroke_is_one_edit_and_says_when_it_leaves_the_board() {
    let mut play = board(4, "");
    play.begin_stroke(Point::new(0, 0), None).unwrap();
    play.extend_stroke(Point::new(2, 2)).unwrap();
    assert!(matches!(play.extend_stroke(Point::new(5, 2)), Err(Refusal::OffBoard(_))));
    play.end_stroke();
    assert_eq!(*play.cells(), Cells::from_picture("O\n.O\n..OO"));
    assert!(play.has_unsaved_edits());
    play.mark_saved(play.revision());
    play.toggle(Point::new(1, 1)).unwrap();
    assert!(play.has_unsaved_edits() && play.undo() && !play.has_unsaved_edits());
    assert!(play.undo() && play.cells().is_empty() && !play.can_undo());
}

#[test]
fn a_moved_selection_leaves_alone_what_it_passes_over() {
    let mut play = board(6, "OO.O\nO");
    play.select_between(Point::new(1, 1), Point::new(0, 0));
    (0..4).for_each(|_| play.move_selection(Point::new(1, 0)).unwrap());
    assert!(matches!(play.move_selection(Point::new(1, 0)), Err(Refusal::OffBoard(_))));
    assert_eq!(*play.cells(), Cells::from_picture("...OOO\n....O"));
    play.orient_selection(Orientation::TurnedClockwise).unwrap();
    assert_eq!(*play.cells(), Cells::from_picture("...OOO\n.....O"));
    assert!(play.undo() && play.undo() && !play.can_undo());
}

#[test]
fn four_turns_bring_any_selection_back() {
    let mut play = Play::new(built_in("acorn"));
    play.select(Some(Rect::new(Point::ORIGIN, 8, 3)));
    (0..4).for_each(|_| play.orient_selection(Orientation::TurnedAnticlockwise).unwrap());
    assert_eq!(play.pattern(), built_in("acorn"));
}

#[test]
fn cells_go_through_the_clipboard_and_off_the_board_only_when_told() {
    let mut play = board(5, "\n..O\n...O\n.OOO");
    play.select(play.grid().board());
    let text = play.cut().unwrap().to_rle().unwrap();
    assert!(text.ends_with("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"), "{text}");
    let clip = Clip::from_text(&text).unwrap();
    assert!(play.paste(&clip, Point::new(0, 1), Overflow::Refuse).is_err());
    assert!(play.cells().is_empty());
    play.paste(&clip, Point::new(0, 1), Overflow::Drop).unwrap();
    assert_eq!(*play.cells(), Cells::from_picture("O\n.O\nOO"));
}

#[test]
fn a_smaller_board_takes_the_cells_in_if_it_can() {
    let mut play = board(50, "OOO");
    let grid = |side| Grid::new(side, side, Edges::Torus).unwrap();
    play.set_grid(grid(3), Overflow::Refuse).unwrap();
    assert_eq!(*play.cells(), Cells::from_picture("\nOOO"));
    let Err(Refusal::OffBoard(lost)) = play.set_grid(grid(2), Overflow::Refuse) else { panic!() };
    assert_eq!((lost.outside, play.grid()), (1u8.into(), grid(3)));
}

#[test]
fn a_fill_replaces_only_its_area() {
    let (mut play, random) = (board(9, "O"), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    play.fill_randomly(Rect::new(Point::new(7, 0), 9, 1), 1.0, random).unwrap();
    assert_eq!(*play.cells(), Cells::from_picture("O......OO"));
    let vast = Rect::new(Point::ORIGIN, 1 << 80, 1 << 80);
    let refusal = Play::new(Pattern::default()).fill_randomly(vast, 0.5, random);
    assert_eq!(refusal, Err(Refusal::TooLarge));
}

#[test]
fn a_whole_pattern_is_copied_with_its_board_and_its_place_there() {
    let play = board(9, "\n.......OO");
    let text = Clip::of(&play.pattern()).to_rle().unwrap();
    assert_eq!(crate::format::read(&text, Overrides::default()).unwrap(), play.pattern());
    let clip = Clip::from_text(&text).unwrap();
    assert_eq!(play.foreign_home(&clip), None);
    assert_eq!(board(8, "").foreign_home(&clip), Some(play.pattern().rule_spec()));
}

#[test]
fn a_board_that_is_made_on_the_plane_has_room_for_the_cells() {
    let cells = Cells::from_iter([Point::ORIGIN, Point::new(99, 0)]);
    let play = Play::new(Pattern { cells, ..Pattern::default() });
    assert_eq!(play.grid_with_edges(Edges::Torus), Grid::new(200, 64, Edges::Torus));
    assert_eq!(play.grid_with_edges(Edges::Sphere), Grid::new(200, 200, Edges::Sphere));
}
