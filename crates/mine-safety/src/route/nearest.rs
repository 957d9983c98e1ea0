//! The reachable cells that are nearest to a goal, found by a scanline flood fill.
//!
//! Of a run of reachable cells only one can be nearest, so the work is a step for each run and for
//! each 64 cells.

use std::ops::Range;

use grid_core::{BitGrid, Point};
use solve_control::{Meter, Stopped};

use super::Moves;

/// The cells that can be reached from the safe cell `start` and lie nearest to one of `goals`
/// in a straight line, in reading order and each with that goal. There are several only if they
/// are equally near.
pub(crate) fn nearest_reachable(
    safe: &BitGrid,
    moves: Moves,
    start: Point,
    goals: &[Point],
    meter: &mut Meter,
) -> Result<Vec<(Point, Point)>, Stopped> {
    let size = safe.size();
    let stride = size.width.div_ceil(64);
    let mut unseen: Vec<u64> =
        (0..size.height).flat_map(|row| safe.row_words(row)).copied().collect();
    // A diagonal step that cuts no corner leads nowhere that two straight steps do not.
    let slant = usize::from(moves == Moves::EightCuttingCorners);
    let (mut least, mut nearest) = (u64::MAX, Vec::new());
    let mut pending = vec![(start.row, start.col..start.col + 1)];
    while let Some((row, mut cols)) = pending.pop() {
        while let Some(run) = take_run(&mut unseen[row * stride..][..stride], &cols) {
            meter.add(goals.len())?;
            for &goal in goals {
                let cell = Point::new(row, goal.col.clamp(run.start, run.end - 1));
                let squared = (row.abs_diff(goal.row) as u64).pow(2)
                    + (cell.col.abs_diff(goal.col) as u64).pow(2);
                if squared < least {
                    least = squared;
                    nearest.clear();
                }
                nearest.extend((squared == least).then_some((cell, goal)));
            }
            let beside = run.start.saturating_sub(slant)..size.width.min(run.end + slant);
            let rows = [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < size.height);
            pending.extend(rows.map(|row| (row, beside.clone())));
            cols.start = run.end;
        }
    }
    nearest.sort_unstable();
    Ok(nearest)
}

/// Clears and returns the first run of ones in `row` that overlaps `cols`.
fn take_run(row: &mut [u64], cols: &Range<usize>) -> Option<Range<usize>> {
    let inside = first_bit(row, cols.clone(), 0)?;
    let end = first_bit(row, inside..64 * row.len(), u64::MAX).unwrap_or(64 * row.len());
    let zeros_before =
        |at: usize| !row[at] & if at == inside / 64 { (1 << (inside % 64)) - 1 } else { u64::MAX };
    let last_zero = (0..=inside / 64)
        .rev()
        .find_map(|at| Some(64 * at + zeros_before(at).checked_ilog2()? as usize));
    let start = last_zero.map_or(0, |col| col + 1);
    for (at, word) in row.iter_mut().enumerate().take(end.div_ceil(64)).skip(start / 64) {
        let (from, to) = (start.saturating_sub(64 * at), (end - 64 * at).min(64));
        *word &= !(u64::MAX << from & u64::MAX >> (64 - to));
    }
    Some(start..end)
}

/// The first of `cols` whose bit is 1 after it has been flipped by `flip`.
fn first_bit(row: &[u64], cols: Range<usize>, flip: u64) -> Option<usize> {
    let found = (cols.start / 64..cols.end.div_ceil(64)).find_map(|at| {
        let word = (row[at] ^ flip) & u64::MAX << cols.start.saturating_sub(64 * at);
        (word != 0).then(|| 64 * at + word.trailing_zeros() as usize)
    });
    found.filter(|col| cols.contains(col))
}

#[cfg(test)]
mod tests {
    use grid_core::{Random, Size};

    use super::*;
    use crate::RouteIndex;

    #[test]
    fn no_cell_with_a_route_is_nearer() {
        let mut random = Random::new(1);
        for round in 0..300 {
            let size = Size::new(1 + random.below(7), [5, 20, 64, 128, 150][random.below(5)]);
            let blocked = [0.01, 0.2, 0.45][random.below(3)];
            let [start, goal] =
                [(); 2].map(|()| Point::new(random.below(size.height), random.below(size.width)));
            let safe = BitGrid::from_fn(size, |cell| {
                cell == start || cell != goal && !random.chance(blocked)
            });
            let moves = [Moves::Eight, Moves::EightCuttingCorners, Moves::Four][round % 3];
            let index = RouteIndex::new(&safe, moves);
            let mut scratch = index.scratch();
            let mut cells: Vec<_> = safe
                .points()
                .filter(|&cell| index.length(&mut scratch, start, cell).is_some())
                .collect();
            let squared = |cell: &Point| {
                cell.row.abs_diff(goal.row).pow(2) + cell.col.abs_diff(goal.col).pow(2)
            };
            let least = cells.iter().map(squared).min();
            cells.retain(|cell| Some(squared(cell)) == least);
            let watch = solve_control::Watch::default();
            let found = nearest_reachable(&safe, moves, start, &[goal], &mut watch.meter());
            assert!(found.unwrap().iter().map(|pair| pair.0).eq(cells), "round {round}");
        }
    }
}
