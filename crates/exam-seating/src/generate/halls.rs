//! Halls in which the last few pairs of a matching can only be won from far away.
//!
//! Each is built of desks: two seats side by side, which pair off perfectly. Near the start of a
//! corridor a few desks lose their odd seat, and near its end a few lose their even one. A spare
//! seat is then matched only by shifting every pair between the two:
//!
//! ```text
//! x.  ..  ..  ..  .x      before: (..) (..) (..) and two spare seats
//! ```
//!
//! There are about as many spare seats as the corridor has room for paths, so the paths also
//! crowd each other, and all differ in length. A path through such desks can run up, down or
//! left, never right, which is why every corridor starts on the right.

use std::io;

use grid_core::generate::Canvas;
use grid_core::{Point, Size};

use super::pattern;

/// The share of a corridor, at each end, that holds its spare seats.
const END: f64 = 0.3;

/// Where in its corridor a desk stands.
#[derive(Clone, Copy)]
struct Place {
    /// 0 at the start and 1 at the end.
    progress: f64,
    /// The desks that one path passes from start to end.
    length: usize,
}

impl Place {
    fn new(along: usize, length: usize) -> Self {
        Self { progress: (along as f64 + 0.5) / length as f64, length }
    }
}

/// The hall's size counted in desks, leaving `margin` columns free.
fn desks(canvas: &Canvas, margin: usize) -> Size {
    let size = canvas.size();
    Size::new(size.height, (size.width.saturating_sub(margin) / 2).max(1))
}

/// The desks across a corridor and its wall: more paths need more room, but then are shorter.
fn pitch(desks: Size) -> usize {
    desks.height.min(desks.width).isqrt().max(2)
}

/// Paints the desks that `place` puts in a corridor. From row `shift_from` on they stand one
/// column further right, where paths run right instead of left.
fn build(
    canvas: &mut Canvas,
    desks: Size,
    shift_from: usize,
    place: impl Fn(Point) -> Option<Place>,
) -> io::Result<()> {
    pattern(canvas, |cell, random| {
        let col = cell.col.checked_sub(usize::from(cell.row >= shift_from));
        let desk = col.map(|col| Point::new(cell.row, col / 2));
        desk.filter(|&desk| desks.contains(desk)).and_then(&place).is_none_or(|place| {
            let from_end = if cell.col % 2 == 1 { place.progress } else { 1.0 - place.progress };
            from_end < END && random.chance((1.0 / (END * place.length as f64)).min(0.5))
        })
    })
}

pub(super) fn halves(canvas: &mut Canvas) -> io::Result<()> {
    let desks = desks(canvas, 0);
    let wide = 2 * desks.width >= desks.height;
    build(canvas, desks, usize::MAX, |desk| match wide {
        true => Some(Place::new(desks.width - 1 - desk.col, desks.width)),
        false => Some(Place::new(desk.row, desks.height)),
    })
}

pub(super) fn snake(canvas: &mut Canvas) -> io::Result<()> {
    let desks = desks(canvas, 0);
    let pitch = pitch(desks);
    let lanes = (desks.width / pitch).max(1);
    build(canvas, desks, usize::MAX, |desk| {
        let from_right = desks.width - 1 - desk.col;
        let lane = (from_right / pitch).min(lanes - 1);
        let along = if lane.is_multiple_of(2) { desk.row } else { desks.height - 1 - desk.row };
        let between_lanes = from_right % pitch == pitch - 1 && lane < lanes - 1;
        let wall = between_lanes && along + pitch <= desks.height;
        (!wall).then(|| Place::new(lane * desks.height + along, lanes * desks.height))
    })
}

pub(super) fn spiral(canvas: &mut Canvas) -> io::Result<()> {
    let desks = desks(canvas, 1);
    let pitch = pitch(desks);
    build(canvas, desks, desks.height.div_ceil(2), |desk| {
        let (top, left) = (desk.row + 1, desk.col + 1);
        let (bottom, right) = (desks.height - desk.row, desks.width - desk.col);
        let depth = top.min(left).min(bottom).min(right);
        // Rings become a spiral when each is barred at its top right and opens inwards there.
        let door = depth == right && top > depth && top < depth + pitch;
        let bar = top % pitch == 0 && right < top && top < right + pitch && top < bottom.min(left);
        let inside = (desks.height + 2 - 2 * depth) * (desks.width + 2 - 2 * depth);
        let wall = depth % pitch == 0 && !door || bar;
        (!wall).then(|| Place::new((desks.cells() - inside) / pitch, desks.cells().div_ceil(pitch)))
    })
}

pub(super) fn comb(canvas: &mut Canvas) -> io::Result<()> {
    const TOOTH: usize = 3;
    let desks = desks(canvas, 0);
    let spine = (desks.width / TOOTH).min(desks.height / 2).max(1);
    let tooth_length = desks.height - spine;
    let length = 2 * tooth_length + 1;
    build(canvas, desks, usize::MAX, |desk| {
        let Some(depth) = desk.row.checked_sub(spine) else {
            return Some(Place::new(tooth_length, length));
        };
        let on_the_right = desk.col / TOOTH >= desks.width / TOOTH / 2;
        let along = if on_the_right { tooth_length - 1 - depth } else { tooth_length + 1 + depth };
        (desk.col % TOOTH != TOOTH - 1).then(|| Place::new(along, length))
    })
}

pub(super) fn diagonals(canvas: &mut Canvas) -> io::Result<()> {
    // A thinner wall would let conflicts across its corners.
    const WALL: usize = 2;
    let desks = desks(canvas, 0);
    let period = 2 * pitch(desks) + WALL;
    build(canvas, desks, usize::MAX, |desk| {
        let diagonal = desk.row + desk.col;
        let first_row = diagonal.saturating_sub(desks.width - 1);
        let length = diagonal.min(desks.height - 1) + 1 - first_row;
        (diagonal % period < period - WALL).then(|| Place::new(desk.row - first_row, length))
    })
}
