//! The terminal workloads: the real binary in a pseudo-terminal, watched through Linux's `/proc`.

use crate::{
    harness::{Bench, duration, figure, median},
    life,
    screen::{WATCH, cpu_time, idle_figure},
};
use anyhow::{Context, Result};
use hravo_pty::{self as pty, Pty};
use std::{
    path, thread,
    time::{Duration, Instant},
};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

pub fn run(bench: &Bench) -> Result<()> {
    if bench.wants("terminal: Robinson") {
        robinson(bench)?;
    }
    if bench.wants("terminal: Life") {
        life(bench)?;
    }
    Ok(())
}

fn robinson(bench: &Bench) -> Result<()> {
    let arguments = ["robinson", "--level", "8", "--seed", "1"];
    let mut game = Pty::sized(pty::command(path::absolute(&bench.hravo)?, &arguments), 200, 50);
    game.wait_for("Quit");
    let playing = cpu_time(&[game.process_id()])?.div_duration_f64(WATCH);
    let share = format!("{:.1}% of a core", playing * 100.0);
    figure("terminal: Robinson playing, 200x50", &share, "under 5%", playing < 0.05);

    let answers = (0..21).map(|_| {
        let start = Instant::now();
        game.press("p").wait_for("Paused");
        let seconds = start.elapsed().as_secs_f64();
        game.press("p").wait_until_gone("Paused");
        seconds
    });
    let answer = median(answers).unwrap_or_default();
    let name = "terminal: Robinson, from key to screen";
    figure(name, &duration(answer), "within a frame", answer < FRAME_SECONDS);

    game.press("p").wait_for("Paused");
    paused("terminal: Robinson paused", &game)
}

/// A 4096² soup on a torus, set running at full speed and with no automatic stop.
fn soup(bench: &Bench, rule: &str) -> Result<(Pty, Instant)> {
    let (file, rule) = (life::soup(bench, 4096, 1, "B3/S23")?, format!("{rule}:T4096"));
    let arguments = ["life", "play", "--terminal", &file.to_string_lossy(), "--rule", &rule];
    let mut play = Pty::sized(pty::command(path::absolute(&bench.hravo)?, &arguments), 200, 50);
    play.wait_for("Quit");
    let start = Instant::now();
    play.press("a*\r");
    Ok((play, start))
}

fn full_speed(bench: &Bench, rule: &str, generations: u128) -> Result<()> {
    let name = format!("terminal: Life, 4096² soup in {rule} at full speed");
    let mut runs = Vec::new();
    for _ in 0..3 {
        let (mut play, start) = soup(bench, rule)?;
        play.wait_until("the soup's run", |screen| generation(screen) >= generations);
        runs.push((start.elapsed(), generation(play.screen())));
    }
    runs.sort();
    let (seconds, reached) = (runs[1].0.as_secs_f64(), runs[1].1);
    let command_line = life::hravo(bench, &life::soup(bench, 4096, 1, "B3/S23")?, reached);
    let command_line = command_line.args(&["--rule", &format!("{rule}:T4096")]);
    let stepping = bench.measure(&name, &[command_line])?[0].inner_seconds;
    let share = stepping.context("no stepping time")? / seconds;
    let (time, percent) = (duration(seconds), share * 100.0);
    let value = format!("{reached} generations in {time}, {percent:.0}% of `life run`'s rate");
    figure(&name, &value, "70%", share >= 0.7);
    Ok(())
}

fn life(bench: &Bench) -> Result<()> {
    // Life's soup is ash in a fraction of a second; under the second rule it stays busy.
    full_speed(bench, "B3/S23", 6000)?;
    full_speed(bench, "B34/S34", 20_000)?;

    let (mut play, _) = soup(bench, "B3/S23")?;
    play.wait_for("Enter Pause");
    for (zoom, view) in [("", "whole"), ("zzzzz", "in braille"), ("zz", "close up")] {
        play.press(zoom);
        let mut answers = Vec::from_iter((0..100).map(|trial| {
            // The soup is kept young and busy, and keys come at any moment of a frame.
            if trial % 4 == 0 {
                play.press("r").wait_for("Enter Run").press(pty::ENTER).wait_for("Enter Pause");
            }
            thread::sleep(Duration::from_millis(3 + trial % 11));
            let start = Instant::now();
            play.press("g").wait_for("Go to generation");
            let seconds = start.elapsed().as_secs_f64();
            play.press(pty::ESC).wait_until_gone("Go to generation");
            seconds
        }));
        answers.sort_by(f64::total_cmp);
        let name = format!("terminal: Life, 4096² soup running, {view}, from key to screen");
        let value = format!("{}; 95% within {}", duration(answers[50]), duration(answers[94]));
        figure(&name, &value, "within a frame", answers[94] < FRAME_SECONDS);
    }
    play.press(pty::ENTER).wait_for("Enter Run");
    paused("terminal: Life paused", &play)
}

/// The number on the screen, or 0 while it is being redrawn.
fn generation(screen: &vt100::Screen) -> u128 {
    let (rows, columns) = screen.size();
    let figures = screen.contents_between(rows - 2, 0, rows - 2, columns).replace(',', "");
    figures.split_whitespace().nth(1).and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// Prints the row for a screen that has just been paused.
fn paused(workload: &str, screen: &Pty) -> Result<()> {
    // The frame that shows the pause may still be on its way out.
    thread::sleep(Duration::from_millis(200));
    idle_figure(workload, cpu_time(&[screen.process_id()])?);
    Ok(())
}
