//! `hravo robinson`: refusals through pipes, and whole games in a pseudo-terminal.

use crate::hravo;
use predicates::str::contains;

const BRIDGE: &str = "2 3 3 6\n+ 1 1\n* 1 2\n! 1 3\n. 2 1\n. 2 2\n. 2 3\n";

#[test]
fn without_a_terminal_a_good_map_gets_one_sentence() {
    for arguments in [&["robinson"][..], &["robinson", "examples/Robinson.txt"], &["robinson", "-"]]
    {
        hravo(arguments).write_stdin(BRIDGE).assert().code(2).stdout("").stderr(
            "hravo: Robinson needs a terminal; start it in one without redirecting its output, \
             or add --window\n",
        );
    }
}

#[test]
fn a_bad_map_is_refused_first_in_the_users_language() {
    let map = "2 3 1 1\n+ 1 1\n! 4 1\n";
    hravo(&["robinson", "-"]).write_stdin(map).assert().code(2).stderr(
        "hravo: standard input, line 3, column 3: row 4 is off the board, whose rows count from \
         1 to 2\n",
    );
    let in_czech =
        |arguments| hravo(arguments).env("LC_ALL", "cs_CZ.UTF-8").write_stdin(map).assert();
    #[cfg(target_os = "linux")]
    in_czech(&["robinson", "-"]).stderr(contains("řádek 4 leží mimo"));
    in_czech(&["robinson", "-", "--lang", "sk"]).stderr(contains("riadok 4 leží mimo"));
}

#[test]
fn a_missing_file_or_level_is_named() {
    hravo(&["robinson", "nowhere.txt"]).assert().code(2).stderr(contains("nowhere.txt"));
    hravo(&["robinson", "--level", "9"]).assert().code(2).stderr(contains("from 1 to 8"));
}

#[cfg(unix)]
mod in_a_terminal {
    use super::BRIDGE;
    use crate::pty::{self, CTRL_C, CommandBuilder, DOWN, ENTER, ESC, LEFT, Pty, RIGHT, UP};
    use vt100::{Color, Screen};

    /// Starts the game in a folder whose `Robinson.txt` is this map, and waits for its first frame.
    fn play_with(map: &str, adjust: impl FnOnce(&mut CommandBuilder)) -> Pty {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("Robinson.txt"), map).unwrap();
        let mut command = pty::command(env!("CARGO_BIN_EXE_hravo"), &["robinson", "--seed", "1"]);
        command.cwd(folder.path());
        adjust(&mut command);
        let mut game = Pty::start(command);
        game.wait_for("Esc");
        game
    }

    fn play(map: &str) -> Pty {
        play_with(map, |_| {})
    }

    fn colours(screen: &Screen) -> Vec<Color> {
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect()
    }

    #[test]
    fn he_reaches_robinsonka() {
        let mut game = play(BRIDGE);
        game.press(UP).press(LEFT).press(RIGHT).wait_for("1 hop");
        game.press(RIGHT).wait_for("Robinson has reached Robinsonka!").wait_for("2 hops");
        assert!(game.press(ESC).finish().success());
    }

    #[test]
    fn he_drowns_and_tries_again() {
        let mut game = play(BRIDGE);
        game.press(DOWN).wait_for("The sharks got him!").wait_for("stepped into the sea");
        game.wait_for("▼▼▼▼");
        game.press(ENTER).wait_for("attempt 2").wait_until_gone("sharks");
        game.press(RIGHT).press(RIGHT).wait_for("reached Robinsonka");
    }

    #[test]
    fn he_goes_under_with_his_island() {
        let mut game = play("1 3 3 6  + 1 1  9 1 2  ! 1 3");
        // On a busy machine the island may be gone before the key arrives; then he tries again.
        for attempt in 2..20 {
            game.wait_for("▓").press(RIGHT).wait_for("Try again");
            if game.shows("His island went under.") {
                return;
            }
            game.press(ENTER).wait_for(&format!("attempt {attempt}")).wait_until_gone("Try again");
        }
        panic!("he never stood on the island");
    }

    #[test]
    fn esc_quits_at_any_moment() {
        let moments = [("", "0 hops"), ("p", "Paused"), ("?", "Firm land"), (DOWN, "sharks")];
        for (keys, shown) in moments {
            assert!(play(BRIDGE).press(keys).wait_for(shown).press(ESC).finish().success());
        }
    }

    #[test]
    fn he_cannot_hop_during_a_pause_or_the_help() {
        let mut game = play(BRIDGE);
        game.press("p").wait_for("Paused").press(DOWN);
        game.press("?").wait_for("Firm land").press(DOWN).press("x").wait_for("Paused");
        game.press(ENTER).press(RIGHT).press(RIGHT).wait_for("reached Robinsonka");
    }

    #[test]
    fn the_terminal_is_restored_after_ctrl_c_and_signals() {
        assert!(play(BRIDGE).press(CTRL_C).finish().success());
        for signal in ["TERM", "HUP", "INT"] {
            assert!(play(BRIDGE).signal(signal).finish().signal().is_some(), "{signal}");
        }
    }

    #[test]
    fn the_view_follows_him_in_a_small_terminal_and_a_tiny_one_pauses() {
        let bridge = String::from_iter((2..30).map(|column| format!(" * 1 {column}")));
        let mut game = play(&format!("1 30 3 6  + 1 1  ! 1 30 {bridge}"));
        game.resize(10, 3).wait_for("Enlarge");
        game.resize(40, 12).wait_for("Paused").press(ENTER).wait_for("♥→");
        game.press(&RIGHT.repeat(28)).wait_for("28 hops").wait_for("♥/").wait_for("☺");
    }

    #[test]
    fn the_sea_is_blue_unless_colours_are_forbidden() {
        assert!(colours(play(BRIDGE).screen()).contains(&Color::Idx(17)));
        let game = play_with(BRIDGE, |command| command.env("NO_COLOR", "1"));
        assert!(colours(game.screen()).iter().all(|&colour| colour == Color::Default));
        assert!(game.shows("☺") && game.shows("█"));
    }

    #[test]
    fn a_level_is_played_in_slovak_in_place_of_the_default_map() {
        let mut game = play_with(BRIDGE, |command| command.args(["--level", "3", "--lang", "sk"]));
        game.wait_for("Úroveň 3/8: Atol").wait_for("0 skokov");
    }
}
