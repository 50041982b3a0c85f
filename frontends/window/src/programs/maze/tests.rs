use super::*;
use crate::testing::Window;
use egui::{Key, Pos2};
use hravo_maze::Point;
use std::fs;

const ROOM: &str = "\
XXXXXXX
XS    X
X     X
X    CX
XXXXXXX
";

fn open() -> Window {
    let mut window = Window::open(MazeEditor::holding(ROOM.parse().unwrap(), None));
    settle(&mut window);
    window
}

fn settle(window: &mut Window) {
    window.until(|window| window.screen::<MazeEditor>().is_solved());
    window.frames(2);
}

fn text(window: &Window) -> String {
    window.screen::<MazeEditor>().mazes.current().to_text(None)
}

fn drag(window: &mut Window, cells: &[(u32, u32)]) {
    let camera = window.screen::<MazeEditor>().view.camera();
    let way: Vec<Pos2> =
        cells.iter().map(|&(x, y)| camera.to_screen(board::centre_of(Point::new(x, y)))).collect();
    window.drag(&way);
    settle(window);
}

#[test]
fn a_maze_is_edited_solved_saved_and_reopened() {
    let mut window = open();
    assert!(window.shows("Shortest path: 4"));
    drag(&mut window, &[(3, 0), (3, 3)]);
    assert!(window.shows("Shortest path: none"));
    drag(&mut window, &[(3, 3)]);
    drag(&mut window, &[(5, 3), (5, 2), (5, 1)]);
    window.click("Straight only");
    settle(&mut window);
    let edited = "\
XXXXXXX
XS X CX
X  X  X
X     X
XXXXXXX
";
    assert_eq!(text(&window), edited);
    assert!(window.shows("Shortest path: 8") && window.shows("not saved"));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    window.click("Save");
    window.type_path(&path);
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
    window.click("Generate");
    assert_ne!(text(&window), edited);
    window.click("Open");
    window.type_path(&path);
    settle(&mut window);
    assert!(text(&window) == edited && window.shows("Shortest path: 8"));
}

#[test]
fn a_stroke_is_one_undo_step_and_undoing_it_leaves_nothing_unsaved() {
    let mut window = open();
    drag(&mut window, &[(2, 1), (2, 2), (4, 2)]);
    assert_eq!(text(&window).matches('X').count(), 24);
    window.command(Key::Z);
    assert!(text(&window) == ROOM && !window.shows("not saved"));
}

#[test]
fn a_maze_is_edited_by_keys() {
    let mut window = open();
    [Key::K, Key::ArrowRight, Key::X, Key::ArrowDown, Key::C]
        .into_iter()
        .for_each(|key| window.press(key));
    assert!(text(&window).starts_with("XXXXXXX\nXSX   X\nX C   X\n"), "{}", text(&window));
}

#[test]
fn the_search_spreads_before_the_path_is_traced() {
    let mut window = open();
    let sight = |window: &Window| window.screen::<MazeEditor>().sight();
    for distance in [1, 2] {
        window.press(Key::F10);
        assert_eq!((sight(&window).flooded, sight(&window).traced), (Some(distance), 0.0));
    }
    window.press(Key::Space);
    window.until(|window| sight(window).traced == 1.0);
    assert_eq!(sight(&window).flooded, Some(4));
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_the_maze_stays() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("bad.txt");
    fs::write(&path, "S C\n ? \n").unwrap();
    window.drop_file(&path);
    assert!(window.shows("bad.txt, line 2, column 2"));
    assert_eq!(text(&window), ROOM);
}

#[test]
fn the_exported_picture_shows_the_path() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    window.click("Export");
    window.type_path(&folder.path().join("solved"));
    let picture = image::open(folder.path().join("solved.png")).unwrap().into_rgb8();
    let [_, _, path, ..] = Picture::PALETTE;
    assert!(picture.pixels().any(|pixel| pixel.0 == path));
}

#[test]
fn a_click_from_far_off_builds_no_wall_unseen() {
    let mut window = Window::open(MazeEditor::holding(Maze::room(1001, 5).unwrap(), None));
    drag(&mut window, &[(500, 2)]);
    assert!(window.shows("Zoom in to draw") && !window.screen::<MazeEditor>().is_unsaved);
}
