use super::*;
use crate::testing::Window;
use hravo_support::random::generator;

/// Firm land leads right to the goal, and all below it is deep sea.
const MAP: &str = "2 3 2 4  + 1 1  * 1 2  ! 1 3  . 2 1  . 2 2  . 2 3";

fn begun() -> Window {
    let game = Game::on_map(MAP.parse().unwrap(), &mut generator(Some(1)));
    let mut window = Window::open(Robinson::new(game, None));
    assert_eq!(played(&window).phase(), Phase::Paused);
    window.click("Start");
    window
}

fn played(window: &Window) -> &Game {
    &window.screen::<Robinson>().game
}

#[test]
fn he_reaches_her_by_a_key_and_a_click() {
    let mut window = begun();
    window.press(Key::ArrowRight);
    let goal = to_model(played(&window).round().map().goal());
    window.click_at(window.screen::<Robinson>().camera.to_screen(goal));
    window.frames(2);
    assert!(window.shows("has reached Robinsonka") && window.shows("2 hops"));
}

#[test]
fn the_sharks_get_him_in_the_sea_and_he_tries_again() {
    let mut window = begun();
    window.press(Key::ArrowDown);
    assert!(window.shows("The sharks got him"));
    window.press(Key::Enter);
    assert!(played(&window).phase() == Phase::Playing && window.shows("attempt 2"));
}

#[test]
fn the_sea_stands_still_behind_the_help() {
    let mut window = begun();
    window.press(Key::F1);
    let score = played(&window).round().score();
    window.press(Key::ArrowDown);
    window.press(Key::Escape);
    assert_eq!((played(&window).phase(), played(&window).round().score()), (Phase::Paused, score));
}

#[test]
fn a_dropped_map_is_played_and_a_bad_one_is_refused_with_its_line() {
    let (mut window, folder) = (begun(), tempfile::tempdir().unwrap());
    let path = folder.path().join("map.txt");
    std::fs::write(&path, "1 5 2 4\n+ 1 1\n! 1 9\n").unwrap();
    window.drop_file(&path);
    assert!(window.shows("line 3"));
    std::fs::write(&path, "1 5 2 4\n+ 1 1\n! 1 5\n").unwrap();
    window.drop_file(&path);
    assert_eq!(played(&window).round().map().columns(), 5);
}

#[test]
fn letters_hop_as_the_arrows_do() {
    let mut window = begun();
    for (key, row, column) in [(Key::D, 0, 1), (Key::W, 0, 1), (Key::A, 0, 0), (Key::S, 1, 0)] {
        window.press(key);
        assert_eq!(played(&window).round().player().position(), Position { row, column });
    }
}
