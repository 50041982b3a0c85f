//! What becomes of the old file when a save goes wrong, for every command that saves.

#![cfg(unix)]

use crate::hravo;
use predicates::str::contains;
use std::{
    fs::{self, File, Permissions},
    io::{self, Read},
    os::unix::{
        fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink},
        process::CommandExt,
    },
    path::Path,
    process::{Command, Stdio},
};
use tempfile::tempdir;

const BINARY: &str = env!("CARGO_BIN_EXE_hravo");
const NOBODY: u32 = 65534;

/// Each ends in the name of its file, and writes more than 1 KiB to it.
const SAVES: [&str; 15] = [
    "life run --random 0.5 --size 200 --seed 1 -g 1 --output a.rle",
    "life run --random 0.5 --size 200 --seed 1 -g 1 --output a.rle.gz",
    "life run --random 0.5 --size 200 --seed 1 -g 1 --output a.cells",
    "life run --random 0.5 --size 200 --seed 1 -g 1 --output a.mc",
    "life run --random 0.5 --size 200 --seed 1 -g 1 --output a.png",
    "life run --random 0.5 --size 200 --seed 1 -g 1 --output a.gif",
    "life run glider -g 200 --stats a.csv",
    "life search --soups 20 --seed 1 --output a.json",
    "life merge ../found.json --output a.json",
    "maze --generate 101x101 --seed 1 --output a.txt",
    "maze --generate 101x101 --seed 1 --output a.png",
    "turtle ../star.txt --output a.svg",
    "turtle ../star.txt --size 200 --output a.png",
    "ring --turtles 200 --seed 1 --output a.svg",
    "ring --size 200 --seed 1 --output a.png",
];

/// Tries each save on an old file that is alone in its folder, and checks that it stays alone.
fn each_save(try_it: impl Fn(&[&str], &Path, &Path)) {
    let inputs = tempdir().unwrap();
    set_mode(inputs.path(), 0o755);
    fs::write(inputs.path().join("star.txt"), "repeat 200 [fd 100 rt 151]").unwrap();
    let search = ["life", "search", "--soups", "20", "--seed", "1", "--output", "found.json"];
    hravo(&search).current_dir(&inputs).assert().success();
    ["star.txt", "found.json"].iter().for_each(|name| set_mode(&inputs.path().join(name), 0o644));
    for save in SAVES {
        let (folder, words) =
            (tempfile::tempdir_in(&inputs).unwrap(), Vec::from_iter(save.split(' ')));
        let file = folder.path().join(words[words.len() - 1]);
        fs::write(&file, "old").unwrap();
        try_it(&words, folder.path(), &file);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{save}");
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

fn assert_refused(mut command: Command, cause: &str, file: &Path) {
    command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").current_dir(file.parent().unwrap());
    let refusal = assert_cmd::Command::from(command).assert().code(2);
    refusal.stderr(contains("the old file is unchanged")).stderr(contains(cause));
    assert_eq!(fs::read(file).unwrap(), b"old");
}

#[test]
fn with_no_room_left_the_old_file_stays() {
    each_save(|words, _, file| {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -f 1; exec "$0" "$@""#, BINARY]).args(words);
        assert_refused(command, "too large", file);
    });
}

#[test]
fn what_a_user_may_not_write_stays() {
    // Root may write anything, so it becomes another user, who needs a binary within reach.
    let shelf = tempdir().unwrap();
    let binary = if is_root() { shelf.path().join("hravo") } else { BINARY.into() };
    if is_root() {
        assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
        [shelf.path(), &binary].into_iter().for_each(|path| set_mode(path, 0o755));
    }
    each_save(|words, folder, file| {
        for (folder_mode, file_mode, cause) in
            [(0o555, 0o666, "denied"), (0o777, 0o444, "read-only"), (0o777, 0o464, "denied")]
        {
            set_mode(folder, folder_mode);
            set_mode(file, file_mode);
            let mut command = Command::new(&binary);
            if is_root() {
                command.uid(NOBODY).gid(NOBODY);
            }
            command.args(words);
            assert_refused(command, cause, file);
        }
    });
}

#[test]
fn a_saved_file_keeps_its_permissions_and_owner() {
    each_save(|words, folder, file| {
        set_mode(file, 0o640);
        // Only root can give a file away.
        _ = chown(file, Some(NOBODY), Some(NOBODY));
        let traits = || fs::metadata(file).map(|it| (it.mode(), it.uid(), it.gid())).unwrap();
        let before = traits();
        hravo(words).current_dir(folder).assert().success();
        assert_eq!(traits(), before);
        assert!(fs::read(file).unwrap().len() > 1024);
    });
}

#[test]
fn a_kill_in_the_middle_leaves_the_old_files() {
    let folder = tempdir().unwrap();
    let files = ["a.csv", "a.gif"].map(|name| folder.path().join(name));
    files.iter().for_each(|file| fs::write(file, "old").unwrap());
    // Both files are being written while boards are shown, and a full pipe holds the run there.
    let mut run = Command::new(BINARY)
        .args("life run pulsar -g 5000 --watch --stats a.csv --output a.gif".split(' '))
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    run.stdout.as_mut().unwrap().read_exact(&mut [0; 10_000]).unwrap();
    run.kill().unwrap();
    assert_eq!(run.wait().unwrap().code(), None);
    files.iter().for_each(|file| assert_eq!(fs::read(file).unwrap(), b"old"));
    #[cfg(target_os = "linux")]
    if rustix::fs::open(
        folder.path(),
        rustix::fs::OFlags::TMPFILE | rustix::fs::OFlags::WRONLY,
        0.into(),
    )
    .is_ok()
    {
        assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    }
}

const STATS: [&str; 6] = ["life", "run", "block", "-g", "0", "--stats"];
const ROWS: &str = "generation,population,births,deaths\n0,4,0,0\n";

#[test]
fn a_link_stays_a_link_even_if_its_file_is_new() {
    let folder = tempdir().unwrap();
    let [link, real, cycle] = ["link", "real", "cycle"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    for _ in ["new", "old"] {
        hravo(&STATS).arg(&link).assert().success();
        assert_eq!(fs::read_to_string(&real).unwrap(), ROWS);
        assert!(link.is_symlink());
        fs::write(&real, "old").unwrap();
    }
    symlink("cycle", &cycle).unwrap();
    hravo(&STATS).arg(&cycle).assert().code(2).stderr(contains("loop"));
}

#[test]
fn a_file_that_the_shell_opened_is_added_to() {
    let folder = tempdir().unwrap();
    for (target, has_report) in [("/dev/stdout >>log", true), ("/dev/fd/3 3>>log", false)] {
        fs::write(folder.path().join("log"), "old\n").unwrap();
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &format!(r#""$0" "$@" {target}"#), BINARY]).args(STATS);
        shell.current_dir(&folder).assert().success();
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        let rest = log.strip_prefix(&format!("old\n{ROWS}")).expect(&log);
        assert_eq!(rest.contains("Population"), has_report, "{log}");
    }
}

#[test]
fn a_named_pipe_gets_the_bytes_and_stays_a_pipe() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let end = pipe.clone();
    let reader = std::thread::spawn(|| io::read_to_string(File::open(end)?));
    hravo(&STATS).arg(&pipe).assert().success();
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap().unwrap(), ROWS);
}

#[test]
fn a_result_too_large_for_its_format_is_kept_as_macrocell() {
    let folder = tempdir().unwrap();
    let in_folder = |name| folder.path().join(name);
    ["a.cells.gz", "a.mc"].into_iter().for_each(|name| fs::write(in_folder(name), "old").unwrap());
    let run =
        |words: &str| hravo(&["life", "run"]).args(words.split(' ')).current_dir(&folder).assert();
    run("r-pentomino -g 1e6 --output a.cells.gz").code(2).stderr(contains("saved as a.2.mc"));
    for name in ["a.cells.gz", "a.mc"] {
        assert_eq!(fs::read(in_folder(name)).unwrap(), b"old");
    }
    run("a.2.mc -g 0 --json").stdout(contains(r#""population": 116"#)).stdout(contains("1000000"));
}
