//! Fields that aim at real mistakes. Most are sparse, because a tenth of the cells as mines
//! already endangers nearly all the rest and so hides a zone of the wrong size.
//!
//! ```
//! use grid_core::{Size, generate::Density};
//!
//! let mut text = Vec::new(); // 3% `*` and 1% `#`
//! let fields = mine_safety::generate::fields().size(Size::new(100, 200))?;
//! fields.density(Density::new(0.04)?).seed(7).write(&mut text)?;
//! assert!(text.starts_with(b"1\n100 200\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io;

use grid_core::generate::{Canvas, Catalogue, Shape, Sizing};
pub use grid_core::generate::{Density, GenerateError, Generator};
use grid_core::{Point, Random};

/// A generator of fields, by default within the judges' limits of 3 to 20 cells a side.
pub fn fields() -> Generator {
    Generator::new(&FIELDS)
}

static FIELDS: Catalogue = Catalogue::new(3..=20, SHAPES).limited_to(1 << 24, usize::MAX);

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new("random", "Scattered mines, three `*` to one `#`", Sizing::Any, mixed),
    Shape::new("stars", "Scattered `*` only", Sizing::Any, |canvas| scatter(canvas, |_| b'*')),
    Shape::new("hashes", "Scattered `#` only", Sizing::Any, |canvas| scatter(canvas, |_| b'#')),
    Shape::new("empty", "No mines", Sizing::Any, |canvas| canvas.fill(|_, _| b'.')),
    Shape::new("full", "A mine on every cell", Sizing::Any, full),
    Shape::new("single", "One mine", Sizing::Any, single),
    Shape::new("one-row", "Mines along one row of a field 3 rows high", Sizing::Flat, one_row),
    Shape::new("one-column", "Mines down one column of a field 3 wide", Sizing::Narrow, one_column),
    Shape::new("smallest", "Scattered mines on 3x3", Sizing::Smallest, mixed),
    Shape::new("largest", "Scattered mines on 20x20", Sizing::Largest, mixed),
    Shape::new("checkerboard", "A mine on every other cell", Sizing::Any, checkerboard),
    Shape::new("stripes", "Whole rows or columns of mines", Sizing::Any, stripes),
    Shape::new("edges", "Mines on the border only", Sizing::Any, edges),
    Shape::new("corners", "Mines in the corners only", Sizing::Any, corners),
    Shape::new("overlap", "A `*` and a `#` inside each other's zones", Sizing::Any, overlap),
    Shape::new("large-then-small", "A 20x20 field, then a small one", Sizing::LargeThenSmall, mixed),
];

fn either_mine(random: &mut Random) -> u8 {
    b"*#"[random.below(2)]
}

fn any_cell(canvas: &mut Canvas) -> Point {
    let size = canvas.size();
    Point::new(canvas.random().below(size.height), canvas.random().below(size.width))
}

fn scatter(canvas: &mut Canvas, mine: impl Fn(&mut Random) -> u8) -> io::Result<()> {
    let even = canvas.random().fraction();
    let density = canvas.density().unwrap_or(even * even * even);
    canvas.fill(|_, random| if random.chance(density) { mine(random) } else { b'.' })
}

/// Puts a mine on the cells of a pattern, each with the chance `usual` unless a density is set.
fn pattern(canvas: &mut Canvas, usual: f64, holds: impl Fn(Point) -> bool) -> io::Result<()> {
    let density = canvas.density().unwrap_or(usual);
    let kinds: &[u8] = [&b"*"[..], b"#", b"*#"][canvas.random().below(3)];
    canvas.fill(|cell, random| {
        if holds(cell) && random.chance(density) { kinds[random.below(kinds.len())] } else { b'.' }
    })
}

fn mixed(canvas: &mut Canvas) -> io::Result<()> {
    scatter(canvas, |random| b"***#"[random.below(4)])
}

fn full(canvas: &mut Canvas) -> io::Result<()> {
    canvas.fill(|_, random| either_mine(random))
}

fn single(canvas: &mut Canvas) -> io::Result<()> {
    let mine = any_cell(canvas);
    canvas.fill(|cell, random| if cell == mine { either_mine(random) } else { b'.' })
}

fn one_row(canvas: &mut Canvas) -> io::Result<()> {
    let row = any_cell(canvas).row;
    pattern(canvas, 0.25, |cell| cell.row == row)
}

fn one_column(canvas: &mut Canvas) -> io::Result<()> {
    let col = any_cell(canvas).col;
    pattern(canvas, 0.25, |cell| cell.col == col)
}

fn checkerboard(canvas: &mut Canvas) -> io::Result<()> {
    let parity = canvas.random().below(2);
    pattern(canvas, 1.0, |cell| (cell.row + cell.col) % 2 == parity)
}

fn stripes(canvas: &mut Canvas) -> io::Result<()> {
    let (across, period) = (canvas.random().chance(0.5), 2 + canvas.random().below(6));
    let line = |cell: Point| if across { cell.row } else { cell.col } % period;
    let striped = line(any_cell(canvas));
    pattern(canvas, 1.0, |cell| line(cell) == striped)
}

/// On how many of the field's borders `cell` lies: two in a corner.
fn borders(canvas: &Canvas) -> impl Fn(Point) -> usize + use<> {
    let size = canvas.size();
    let at_end = |index, length: usize| usize::from(index == 0 || index == length - 1);
    move |cell| at_end(cell.row, size.height) + at_end(cell.col, size.width)
}

fn edges(canvas: &mut Canvas) -> io::Result<()> {
    let borders = borders(canvas);
    pattern(canvas, 0.15, |cell| borders(cell) > 0)
}

fn corners(canvas: &mut Canvas) -> io::Result<()> {
    let borders = borders(canvas);
    pattern(canvas, 0.75, |cell| borders(cell) == 2)
}

fn overlap(canvas: &mut Canvas) -> io::Result<()> {
    let (size, star) = (canvas.size(), any_cell(canvas));
    let mut beside: Vec<Point> = (0..9)
        .filter_map(|index| size.step(star, index / 3 - 1, index % 3 - 1))
        .filter(|&cell| cell != star)
        .collect();
    canvas.random().shuffle(&mut beside);
    let density = canvas.density().unwrap_or(0.15);
    canvas.fill(|cell, random| {
        let near = cell.row.abs_diff(star.row).max(cell.col.abs_diff(star.col)) <= 3;
        match cell {
            _ if cell == star => b'*',
            _ if Some(&cell) == beside.first() => b'#',
            _ if near && random.chance(density) => either_mine(random),
            _ => b'.',
        }
    })
}
