//! `hravo life play`: refusals through pipes, and whole sittings in a pseudo-terminal.

use crate::hravo;
use predicates::str::contains;

#[test]
fn without_a_terminal_the_pattern_is_checked_and_the_alternative_named() {
    let refusal = |arguments| hravo(arguments).assert().code(2).stdout("");
    refusal(&["life", "play", "glider"]).stderr(contains("hravo life run --watch"));
    refusal(&["life", "play", "--terminal", "--lang", "sk"]).stderr(contains("potrebuje terminál"));
    refusal(&["life", "play", "nowhere.rle"]).stderr(contains("nowhere.rle"));
}

#[cfg(unix)]
mod in_a_terminal {
    use crate::pty::{self, CTRL_C, DOWN, ENTER, ESC, LEFT, Pty, RIGHT};
    use std::{fs, path::Path};
    use tempfile::tempdir;
    use vt100::Color;

    const GLIDER: &str = "bo$2bo$3o!";
    const UNSAVED: &str = "unsaved edits";

    fn command(folder: &Path, arguments: &str) -> pty::CommandBuilder {
        let arguments = Vec::from_iter("life play".split(' ').chain(arguments.split_whitespace()));
        let mut command = pty::command(env!("CARGO_BIN_EXE_hravo"), &arguments);
        command.cwd(folder);
        command
    }

    fn play_in(folder: &Path, arguments: &str) -> Pty {
        let mut life = Pty::start(command(folder, arguments));
        life.wait_for("q Quit");
        life
    }

    fn play(arguments: &str) -> Pty {
        play_in(Path::new(env!("CARGO_TARGET_TMPDIR")), arguments)
    }

    fn paste(life: &mut Pty, text: &str) {
        life.press(&format!("\x1b[200~{text}\x1b[201~"));
    }

    #[test]
    fn a_blinker_is_drawn_stepped_stopped_saved_and_reopened() {
        let folder = tempdir().unwrap();
        let mut life = play_in(folder.path(), "--terminal");
        life.press(&format!(" {RIGHT} {RIGHT} {DOWN}")).wait_for("██████").wait_for("Population 3");
        life.press("n").wait_for("Generation 1  Population 3  Births 2  Deaths 2");
        life.wait_until_gone("████");
        life.press(ENTER).wait_for("Stopped. Oscillator of period 2 since generation 0");
        life.wait_for("Generation 2 ").wait_for("██████");
        life.press("b").wait_for("Generation 1 ").press("r").wait_for("Generation 0 ");
        life.press("s").wait_for("life.rle").press("blinker\r").wait_for("Saved blinker.rle");
        assert!(life.press("q").finish().success());
        assert!(
            fs::read_to_string(folder.path().join("blinker.rle")).unwrap().ends_with("\n3o!\n")
        );

        let mut life = play_in(folder.path(), "");
        life.press("o").wait_for("blinker.rle").press("\t\r").wait_for("Population 3");
        play_in(folder.path(), "blinker.rle").wait_for("Population 3");
    }

    #[test]
    fn the_mouse_draws_erases_and_is_refused_off_the_board() {
        let mut life = play("--size 10x10");
        life.press("\x1b[<0;33;10M\x1b[<32;41;10M\x1b[<0;41;10m").wait_for("Population 5");
        life.click(34, 9).wait_for("Population 4");
        life.press("v\x1b[<0;37;9M\x1b[<32;39;11M\x1b[<0;39;11mx").wait_for("Population 2");
        life.press("uuu").wait_for("Population 0");
        life.click(2, 9).wait_for("lies off the 10×10 board");
        assert!(life.press("q").finish().success());
    }

    #[test]
    fn unsaved_edits_are_dropped_only_after_a_question() {
        let folder = tempdir().unwrap();
        let mut life = play_in(folder.path(), "");
        for way_out in ["q", CTRL_C, "lglider\r"] {
            life.press(" ").press(RIGHT).press(way_out).wait_for(UNSAVED);
            life.press(ESC).wait_until_gone(UNSAVED);
        }
        life.press("qy").wait_for("life.rle").press("nowhere/a\r").wait_for("there is no folder");
        life.press("a.png\r").wait_for(UNSAVED);
        assert!(life.press("ya.rle\r").finish().success());
        assert!(fs::read_to_string(folder.path().join("a.rle")).unwrap().ends_with("\n3o!\n"));

        let mut life = play_in(folder.path(), "a.rle");
        life.press(" s\r").wait_for("a.rle exists").press(ESC).wait_until_gone("exists");
        assert!(life.press("qn").finish().success());
        assert!(fs::read_to_string(folder.path().join("a.rle")).unwrap().ends_with("\n3o!\n"));
    }

    #[test]
    fn saving_on_the_way_out_keeps_the_last_edit_and_not_what_became_of_it() {
        let folder = tempdir().unwrap();
        let mut life = play_in(folder.path(), "");
        life.press(&format!(" {RIGHT} g+3\r")).wait_for("Generation 3  Population 0");
        assert!(life.press("q").wait_for(UNSAVED).press("y\r").finish().success());
        assert!(fs::read_to_string(folder.path().join("life.rle")).unwrap().ends_with("\n2o!\n"));
    }

    #[test]
    fn a_signal_restores_the_terminal_without_a_question() {
        let mut life = play("");
        assert!(!life.press(" ").wait_for("Population 1").signal("TERM").finish().success());
    }

    #[test]
    fn a_pasted_glider_flies_on_and_can_be_followed_to_the_far_future() {
        let mut life = play("");
        paste(&mut life, GLIDER);
        life.wait_for("Put down").press("> ").wait_for("Population 5");
        life.press("F+++\r")
            .wait_for("Spaceship of period 4 since generation 0, moving 1 left, 1 down");
        life.wait_for("Enter Pause")
            .press("g2^100\r")
            .wait_for("Generation 1.27e30")
            .wait_for("██");
        paste(&mut life, "quit now");
        life.wait_for("line 1, column 1");
    }

    #[test]
    fn a_methuselah_stops_where_it_settles_at_any_speed() {
        for speed in ["++++++++", "*"] {
            let mut life = play("r-pentomino");
            life.press(speed).press(ENTER).wait_for("Stopped. Settled since generation 1103");
            life.wait_for("Generation 1103  Population 116");
        }
    }

    #[test]
    fn the_rule_and_the_board_change_and_no_cell_is_lost_unasked() {
        let mut life = play("acorn");
        life.press("RB9/S\r").wait_for("9 is not a neighbour count");
        life.press("\x15highlife\r").wait_for("HighLife B36/S23");
        life.press("S9x9\rEto\r").wait_for("9×9 torus");
        life.press("S5x5\r").wait_for("2 of 7 cells would lie off the 5×5 board");
        life.press("y").wait_for("Population 5").press("%100\r").wait_for("Population 25");
        life.press("uu").wait_for("9×9 torus").wait_for("Population 7");
    }

    #[test]
    fn a_selection_is_copied_and_cut() {
        let mut life = play("block");
        life.press(&format!("Vc{}p ", LEFT.repeat(5))).wait_for("Population 8");
        life.press(&format!("v{DOWN}x")).wait_for("Population 6");
    }

    #[test]
    fn zooming_out_gives_half_blocks_and_braille_and_no_colour_is_obeyed() {
        let mut command = command(Path::new("."), "pulsar --lang cs");
        command.env("NO_COLOR", "1");
        let mut life = Pty::start(command);
        life.wait_for("Populace 48").wait_for("██████").press("Z").wait_for("▀▀▀");
        let is_dots = |character| ('⠁'..='⣿').contains(&character);
        life.press("Z").wait_until("braille", |screen| screen.contents().contains(is_dots));
        life.press("Z").wait_for("1:2").press("f").wait_for("██████").press("?").wait_for("Myš");
        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        for cell in cells.filter_map(|(row, column)| life.screen().cell(row, column)) {
            assert_eq!((cell.fgcolor(), cell.bgcolor()), (Color::Default, Color::Default));
        }
    }

    #[test]
    fn a_run_survives_resizing() {
        let mut life = play("gosper-gun");
        life.press(ENTER).resize(10, 3).wait_for("Enlarge").resize(30, 9).wait_for("Enter Pause");
        assert!(life.resize(150, 50).wait_for("Births").press("q").finish().success());
    }

    #[test]
    fn a_files_notes_cannot_send_escape_codes() {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("in"), format!("#N a\x1b[?1049lb\n{GLIDER}")).unwrap();
        let script = format!("exec '{}' life play - <in", env!("CARGO_BIN_EXE_hravo"));
        let mut command = pty::command("sh", &["-c", &script]);
        command.cwd(folder.path());
        let mut life = Pty::start(command);
        assert!(life.wait_for("a[?1049lb").screen().alternate_screen());
        life.press("n").wait_for("Generation 1 ");
    }
}
