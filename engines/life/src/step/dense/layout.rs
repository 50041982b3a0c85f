//! Where a dense board's cells lie in memory, and the border of copies around them.
//!
//! The board is cut into eight bands of rows, one for each lane of a vector, so that a cell's
//! neighbours in every direction are in the same lane. A column is 64 cells wide and contiguous.
//! Each band has `depth` more rows above and below it, and there is one more column on each side.

use crate::{Coord, Edges, Grid, Point, Rect, logic::Words};

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub width: usize,
    pub height: usize,
    /// The rows of a band. The last bands may reach past the board.
    pub band: usize,
    /// How many generations can run before the border must be renewed.
    pub depth: usize,
}

impl Layout {
    pub fn new(grid: Grid) -> Option<Self> {
        let (width, height) = (grid.width()? as usize, grid.height()? as usize);
        let band = height.div_ceil(8);
        let depth = match grid.edges() {
            Edges::Dead | Edges::Torus => if band >= 128 { 16 } else { 8 }.min(width).min(height),
            _ => 1,
        };
        Some(Self { width, height, band, depth })
    }

    /// The columns that hold the board.
    pub fn columns(self) -> usize {
        self.width.div_ceil(64)
    }

    /// The vectors in a column.
    pub fn rows(self) -> usize {
        self.band + 2 * self.depth
    }

    /// The vectors in all columns.
    pub fn size(self) -> u64 {
        (self.columns() as u64 + 2) * self.rows() as u64
    }

    /// Where the board's row `y` is kept, in words from the top of a column. The rows just above
    /// and below the board have places too.
    pub fn word_of_row(self, y: isize) -> usize {
        let lane = (y.max(0) as usize / self.band).min(7);
        8 * ((y + self.depth as isize) as usize - lane * self.band) + lane
    }

    /// Which bit of the whole buffer stands for `point`.
    fn bit_of(self, point: Point) -> usize {
        let x = (point.x + 64) as usize;
        64 * (x / 64 * 8 * self.rows() + self.word_of_row(point.y as isize)) + x % 64
    }
}

/// The copies that renew a board's border.
pub(super) struct Border {
    layout: Layout,
    wraps: bool,
    /// Single cells, as bits of the buffer: from and to.
    cells: Vec<[usize; 2]>,
    /// Whole rows, as words of every column: from and to.
    rows: Vec<[usize; 2]>,
}

impl Border {
    pub fn new(grid: Grid, layout: Layout) -> Self {
        let wraps = grid.edges() == Edges::Torus;
        let (width, height) = (layout.width as Coord, layout.height as Coord);
        let ring = [
            (-1, -1, width + 2, 1),
            (-1, height, width + 2, 1),
            (-1, 0, 1, height),
            (width, 0, 1, height),
        ];
        let cells = (ring.into_iter().filter(|_| !wraps && grid.edges() != Edges::Dead))
            .flat_map(|(x, y, width, height)| Rect { x, y, width, height }.points())
            .filter_map(|point| {
                Some([grid.source(point)?, point].map(|point| layout.bit_of(point)))
            })
            .collect();

        let (height, depth) = (layout.height as isize, layout.depth as isize);
        let reach = if wraps { depth } else { 1 };
        let copy_to = |word: usize| {
            let y = (word % 8 * layout.band + word / 8) as isize - depth;
            let from = (-reach..height + reach)
                .contains(&y)
                .then(|| layout.word_of_row(if wraps { y.rem_euclid(height) } else { y }))?;
            (from != word).then_some([from, word])
        };
        Self { layout, wraps, cells, rows: (0..8 * layout.rows()).filter_map(copy_to).collect() }
    }

    pub fn renew(&self, board: &mut [Words]) {
        let words: &mut [u64] = bytemuck::cast_slice_mut(board);
        if self.wraps {
            self.wrap_columns(words);
        }
        for &[from, to] in &self.cells {
            let alive = words[from / 64] >> (from % 64) & 1;
            words[to / 64] = words[to / 64] & !(1 << (to % 64)) | alive << (to % 64);
        }
        for column in words.chunks_exact_mut(8 * self.layout.rows()) {
            self.rows.iter().for_each(|&[from, to]| column[to] = column[from]);
        }
    }

    /// Puts the board's last cells before its first, and its first after its last.
    fn wrap_columns(&self, words: &mut [u64]) {
        let length = 8 * self.layout.rows();
        let (last, used) =
            (self.layout.columns() * length, (self.layout.width as u32 - 1) % 64 + 1);
        for row in 8 * self.layout.depth..length - 8 * self.layout.depth {
            let (first, end) = (words[length + row], words[last + row] << (64 - used));
            words[row] = end | words[last - length + row].unbounded_shr(used);
            words[last + row] = end >> (64 - used) | first.unbounded_shl(used);
            words[last + length + row] = first >> (64 - used);
        }
    }
}
