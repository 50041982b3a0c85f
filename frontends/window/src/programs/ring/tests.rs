use super::{hand::NUDGE, *};
use crate::testing::Window;
use egui::Pos2;

fn ring(window: &Window) -> &Ring {
    window.screen::<TurtleRing>().ring()
}

fn place(window: &Window, turtle: usize) -> Point {
    ring(window).members()[turtle].turtle().position
}

fn on_screen(window: &Window, point: Point) -> Pos2 {
    window.screen::<TurtleRing>().view.camera().to_screen(turtles::to_model(point))
}

fn drag(window: &mut Window, turtle: usize, to: Point) {
    let (from, to) = (on_screen(window, place(window, turtle)), on_screen(window, to));
    window.drag(&[from, from.lerp(to, 0.5), to]);
    window.frames(3);
}

#[test]
fn a_dragged_turtle_keeps_both_links_joined_and_is_one_undo_step() {
    let mut window = Window::open(TurtleRing::new(Ring::regular(5), false));
    let target = Point::new(120.0, -40.0);
    drag(&mut window, 0, target);
    assert!(place(&window, 0).distance(target) < 0.01);
    for (from, to) in [(4, 0), (0, 1)] {
        let link = ring(&window).members()[from].shape().unwrap();
        assert!(
            link.from.distance(place(&window, from)) + link.to.distance(place(&window, to)) < 1e-6
        );
    }
    window.click("Undo");
    assert_eq!(*ring(&window), Ring::regular(5));
}

#[test]
fn crossings_are_counted_until_the_ring_is_untangled() {
    let mut window = Window::open(TurtleRing::new(Ring::regular(4), false));
    let home = place(&window, 1);
    drag(&mut window, 1, Point::new(-390.0, -280.0));
    assert!(window.shows("Crossings: 1") && !window.shows("Untangled"));
    drag(&mut window, 1, home);
    assert!(window.shows("Crossings: 0") && window.shows("Untangled"));
}

#[test]
fn turtles_are_added_moved_and_removed_by_keys() {
    let mut window = Window::open(TurtleRing::new(Ring::regular(4), false));
    let before = place(&window, 1);
    [Key::T, Key::T, Key::ArrowUp].into_iter().for_each(|key| window.press(key));
    assert_eq!(place(&window, 1), before + Point::new(0.0, NUDGE));
    [Key::Delete, Key::A, Key::A].into_iter().for_each(|key| window.press(key));
    assert_eq!(ring(&window).members().len(), 5);
}

#[test]
fn a_chase_runs_to_its_end_and_is_exported() {
    let mut window = Window::open(TurtleRing::new(Ring::regular(3), false));
    window.0.set_size(crate::app::SMALLEST);
    window.press(Key::Space);
    window.until(|window| window.screen::<TurtleRing>().chase.as_ref().unwrap().is_over());
    let folder = tempfile::tempdir().unwrap();
    window.command(Key::E);
    window.type_path(&folder.path().join("chase"));
    assert!(std::fs::read_to_string(folder.path().join("chase.svg")).unwrap().contains("<svg"));
    assert_eq!(*ring(&window), Ring::regular(3));
}
