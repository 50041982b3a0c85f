//! Cells as text, in a frame.

use super::numbers::grouped;
use hravo_life::{Cells, Grid, Rect, Viewport};
use std::io::{self, Write};
use terminal_size::{Height, Width, terminal_size_of};

/// How much room a drawing has inside its frame, in characters.
#[derive(Clone, Copy)]
pub struct Room {
    columns: usize,
    rows: usize,
}

impl Room {
    /// What standard output offers, leaving some lines for the figures.
    pub fn of_stdout() -> Self {
        let (Width(columns), Height(rows)) =
            terminal_size_of(io::stdout()).unwrap_or((Width(80), Height(52)));
        Self {
            columns: usize::from(columns).saturating_sub(2).max(16),
            rows: usize::from(rows).saturating_sub(12).max(12),
        }
    }

    /// Whether `area` can be drawn with every cell showing.
    fn holds(self, area: &Rect) -> bool {
        area.width <= self.columns as i128 && area.height <= 2 * self.rows as i128
    }
}

/// Draws the whole board if each cell of it can show, and otherwise `bounds`, scaled down if need be.
pub fn draw(
    out: &mut impl Write,
    cells: &Cells,
    grid: Grid,
    bounds: Option<Rect>,
    room: Room,
) -> io::Result<()> {
    let bounds = bounds.unwrap_or(grid.centred(1, 1));
    let with_margin = bounds.grown(1).intersection(grid.extent());
    let area =
        grid.board().into_iter().chain(with_margin).find(|area| room.holds(area)).unwrap_or(bounds);
    let viewport = Viewport::fitting(area, room.columns, 2 * room.rows);
    let (density, width) = (cells.density(viewport), viewport.width);

    let roomy = viewport.scale == 0 && 2 * width <= room.columns && viewport.height <= room.rows;
    let lines: Vec<String> = if roomy {
        let cell = |&density: &u8| if density > 0 { "██" } else { "· " };
        density.chunks(width).map(|row| row.iter().map(cell).collect()).collect()
    } else {
        let densest = density.iter().copied().max().unwrap_or(0);
        let mark =
            |rows: &[u8], x| stacked(rows[x], rows.get(width + x).copied().unwrap_or(0), densest);
        density.chunks(2 * width).map(|rows| (0..width).map(|x| mark(rows, x)).collect()).collect()
    };

    let rule = "─".repeat(if roomy { 2 * width } else { width });
    writeln!(out, "┌{rule}┐")?;
    lines.iter().try_for_each(|line| writeln!(out, "│{line}│"))?;
    writeln!(out, "└{rule}┘")?;
    if viewport.scale > 0 {
        let (across, down) = (grouped(1u128 << viewport.scale), grouped(2u128 << viewport.scale));
        writeln!(out, "One character stands for {across} x {down} cells.")?;
    }
    Ok(())
}

/// One character for two pixels, shaded against the densest of the drawing.
fn stacked(upper: u8, lower: u8, densest: u8) -> char {
    match (upper, lower) {
        (0, 0) => ' ',
        (_, 0) => '▀',
        (0, _) => '▄',
        _ => ['░', '▒', '▓', '█']
            [(2 * (usize::from(upper) + usize::from(lower)) - 1) / usize::from(densest)],
    }
}
