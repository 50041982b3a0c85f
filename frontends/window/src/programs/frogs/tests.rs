use super::*;
use crate::testing::Window;
use egui::{Color32, Key};
use hravo_support::random::generator;
use image::{ExtendedColorType, codecs::bmp::BmpEncoder};
use std::fs;

fn game(start: &str) -> Game {
    Game::new(start.parse().unwrap(), &mut generator(Some(1)))
}

fn open(start: &str) -> Window {
    Window::open(Frogs::new(game(start)))
}

fn played(window: &Window) -> &Game {
    &window.screen::<Frogs>().game
}

fn feet(window: &Window, frog: u8) -> Spot {
    played(window).frogs()[usize::from(frog) - 1].feet()
}

fn click(window: &mut Window, frog: u8) {
    let belly = Spot { y: feet(window, frog).y + 15.0, ..feet(window, frog) };
    window.click_at(window.screen::<Frogs>().stage.to_screen(belly));
}

fn settle(window: &mut Window) {
    window.until(|window| !played(window).is_moving());
}

#[test]
fn the_example_is_won_by_clicks() {
    let mut window = open("3 _ 2 4 5 1");
    for frog in Solver::new(5).solution(played(&window).start()) {
        assert!(!window.shows("Perfect"));
        click(&mut window, frog);
        settle(&mut window);
    }
    window.until(|window| window.shows("Perfect"));
    assert!(window.shows("Moves: 13") && window.shows("Fewest possible: 13"));
    window.click("Play again");
    assert!(window.shows("Moves: 0") && !played(&window).position().is_solved());
}

#[test]
fn a_blocked_frog_hops_in_place() {
    let mut window = open("3 2 1 _");
    let stone = feet(&window, 3);
    click(&mut window, 3);
    let mut heights = Vec::new();
    while played(&window).is_moving() {
        window.frames(1);
        assert_eq!(feet(&window, 3).x, stone.x);
        heights.push(feet(&window, 3).y - stone.y);
    }
    assert!(heights.len() >= 5 && heights.iter().any(|&height| height > 98.0), "{heights:?}");
    assert_eq!(feet(&window, 3), stone);
    assert!(window.shows("Moves: 0"));
}

#[test]
fn keys_during_a_jump_count_and_can_be_undone() {
    let mut window = open("3 2 1 _");
    window.press(Key::Num2);
    assert!(played(&window).is_moving());
    window.press(Key::Num3);
    assert_eq!(played(&window).position().to_string(), "_ 3 1 2");
    window.command(Key::Z);
    assert_eq!(played(&window).position().to_string(), "3 _ 1 2");
    window.command(Key::Y);
    settle(&mut window);
    assert_eq!([3, 1, 2].map(|frog| feet(&window, frog).x), [250.0, 300.0, 350.0]);
    window.press(Key::R);
    assert_eq!(played(&window).position().to_string(), "3 2 1 _");
}

#[test]
fn the_solution_plays_itself_out() {
    let mut window = open("2 3 1 _");
    window.click("Show solution");
    window.until(|window| window.shows("Sorted!"));
    assert_eq!(played(&window).moves(), Solver::new(3).solution(played(&window).start()).len());
}

/// The lake and the stone in 24 bits and the frogs paletted, each one white and one red pixel.
fn art(frogs: u8) -> tempfile::TempDir {
    let (folder, colours) = (tempfile::tempdir().unwrap(), [[255, 255, 255], [200, 0, 0]]);
    let write = |name: &str, pixels: &[u8], kind, palette| {
        let mut file = fs::File::create(folder.path().join(name)).unwrap();
        BmpEncoder::new(&mut file).encode_with_palette(pixels, 2, 1, kind, palette).unwrap();
    };
    for name in ["jazero.bmp", "KAMEN.BMP"] {
        write(name, colours.as_flattened(), ExtendedColorType::Rgb8, None);
    }
    for frog in 1..=frogs {
        write(&format!("zaba{frog}.bmp"), &[0, 1], ExtendedColorType::L8, Some(&colours[..]));
    }
    folder
}

#[test]
fn white_is_transparent_in_stones_and_frogs_but_not_in_the_lake() {
    let window = Window::open(
        Frogs::with_art(game("2 1 _"), Some(art(2).path()), Language::English).unwrap(),
    );
    let red = Color32::from_rgb(200, 0, 0);
    let (opaque, cut_out) = ([Color32::WHITE, red], [Color32::TRANSPARENT, red]);
    let bitmaps = window.screen::<Frogs>().bitmaps.as_ref().unwrap();
    assert_eq!(bitmaps.pixels(), [opaque, cut_out, cut_out, cut_out]);
    let textures = window.0.ctx.tex_manager();
    assert_eq!(
        textures.read().allocated().filter(|(_, texture)| texture.name == "bitmap").count(),
        4
    );
}

#[test]
fn a_missing_or_broken_bitmap_is_named() {
    let folder = art(2);
    let refusal = |start| {
        format!(
            "{:#}",
            Frogs::with_art(game(start), Some(folder.path()), Language::Czech).err().unwrap()
        )
    };
    assert!(refusal("3 2 1 _").starts_with("chybí") && refusal("3 2 1 _").ends_with("zaba3.bmp"));

    let mut window = Window::open(Frogs::with_art_in(game("2 1 _"), folder.path()));
    window.click("Frogs: more");
    assert!(window.shows("zaba3.bmp is missing"));

    fs::write(folder.path().join("zaba2.bmp"), "BM, and no more").unwrap();
    assert!(refusal("2 1 _").contains("zaba2.bmp je poškozený"));
    assert!(Window::open(Frogs::with_art_in(game("2 1 _"), folder.path())).shows("zaba2.bmp"));
}
