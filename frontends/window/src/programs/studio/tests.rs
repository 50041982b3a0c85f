use super::*;
use crate::testing::Window;
use egui::Key;
use hravo_support::turtle::tongue;
use std::fs;

fn studio(window: &Window) -> &Studio {
    window.screen()
}

fn settle(window: &mut Window) {
    window.until(|window| !studio(window).is_changed && studio(window).trial.is_none());
    window.frames(2);
}

/// A studio in which `text` has been typed on an empty page.
fn typed(text: &str) -> Window {
    let mut window =
        Window::open(Studio::with_script(Script::default(), random::generator(Some(1))));
    window.type_text(text);
    settle(&mut window);
    window
}

#[test]
fn the_drawing_follows_the_typing_and_undo() {
    let mut window = typed("opakuj 4 dopredu 100 vlavo 90 koniec");
    assert!(window.shows("Lines drawn: 4"));
    window.frames(30);
    window.type_text(" vzad 50");
    settle(&mut window);
    assert!(window.shows("Lines drawn: 5"));
    window.command(Key::Z);
    settle(&mut window);
    assert!(window.shows("Lines drawn: 4"));
}

#[test]
fn an_error_is_marked_and_explained_and_the_last_drawing_stays() {
    let mut window = typed("  forward 10");
    window.press(Key::Enter);
    window.type_text("forwrad 5");
    settle(&mut window);
    assert_eq!(studio(&window).script.text(), "  forward 10\n  forwrad 5");
    assert_eq!(studio(&window).error.as_ref().unwrap().span, 15..22);
    assert!(window.shows("Line 2: ") && window.shows("did you mean"));
    assert_eq!(studio(&window).drawing().unwrap().segments().len(), 1);
}

#[test]
fn stepping_shows_one_command_at_a_time_and_running_ends() {
    let mut window = typed("fd 10 rt 90 fd 20");
    for (command, place) in
        [("fd 10", (0.0, 10.0)), ("rt 90", (0.0, 10.0)), ("fd 20", (20.0, 10.0))]
    {
        window.press(Key::F10);
        window.frames(6);
        let Studio { walk: Some(walk), script, .. } = studio(&window) else { panic!("no walk") };
        assert_eq!(&script.text()[walk.command().unwrap()], command);
        assert_eq!(walk.turtle().position, Point::new(place.0, place.1));
    }
    window.press(Key::F5);
    window.until(|window| studio(window).walk.is_none());
}

#[test]
fn a_program_is_saved_reopened_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let (path, picture) = (folder.path().join("želva.txt"), folder.path().join("out.png"));
    let mut window = typed("dopředu 50");
    window.command(Key::S);
    window.type_path(&path);
    window.click("New");
    assert_eq!(studio(&window).script.text(), "");
    window.command(Key::O);
    window.type_path(&path);
    assert_eq!(studio(&window).script.text(), "dopředu 50");
    window.command(Key::E);
    window.type_path(&picture);
    assert_eq!(image::open(picture).unwrap().height(), turtle::DEFAULT_SIZE);
}

#[test]
fn an_example_does_not_replace_typing_unasked() {
    let mut window = typed("fd 10");
    window.click("Examples");
    window.click(&format!("{} ", Example::ALL[0].title(tongue(Language::English))));
    assert_eq!(studio(&window).script.text(), "fd 10");
    window.click("Don’t save");
    assert_eq!(studio(&window).script.untouched_example(), Some(Example::ALL[0]));
}

#[test]
fn a_file_from_windows_keeps_its_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("subor.txt");
    fs::write(&path, "fd 1\r\nfd 2\r\n").unwrap();
    let mut script = Script::read(&Source::File(path), TextOptions::default()).unwrap();
    script.edit(format!("{}fd 3\n", script.text()), 0.0);
    assert_eq!(script.to_bytes(TextOptions::default()), b"fd 1\r\nfd 2\r\nfd 3\r\n");
}

#[test]
fn a_program_too_long_to_edit_is_still_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.txt");
    fs::write(&path, "dopředu 1 vlevo 1\n".repeat(10_000)).unwrap();
    let mut window = typed("");
    window.drop_file(&path);
    settle(&mut window);
    assert!(window.shows("too long to edit") && window.shows("10,000"));
}

#[test]
fn a_file_in_an_old_encoding_opens_once_that_is_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("subor.txt");
    fs::write(&path, b"v\xBEavo 90 ; \x9Atvorec").unwrap();
    let mut window = typed("");
    window.drop_file(&path);
    assert!(window.shows("subor.txt, line 1, column 2") && window.shows("ISO-8859-2"));
    window.press(Key::Enter);
    assert_eq!(studio(&window).script.text(), "vľavo 90 ; štvorec");
    window.type_text("ph ");
    window.command(Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), "ph vľavo 90 ; štvorec");
}
