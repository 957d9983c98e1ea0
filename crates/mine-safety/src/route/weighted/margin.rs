//! Costs that rise towards danger, from the exact Euclidean distance transform of Meijster,
//! Roerdink and Hesselink.
//!
//! First each cell learns how far the nearest unsafe cell in its own column is. Along a row, each
//! column then offers a parabola of squared distances, and the lowest parabola wins.

use grid_core::{BitGrid, Point};

use crate::Costs;

/// How many times as much a cell would cost at no distance from danger.
const AT_THE_EDGE: f64 = 10.0;

/// For each cell at a distance d < `margin` from an unsafe one, 1 + 9(1 − d/`margin`). Every
/// other cell costs 1.
pub(crate) fn margin_costs(safe: &BitGrid, margin: f64) -> Costs {
    let cost = |squared: f64| 1.0 + (AT_THE_EDGE - 1.0) * (1.0 - squared.sqrt() / margin).max(0.0);
    let size = safe.size();
    // A narrow margin has so few squared distances that a byte can name each.
    if margin * margin <= 254.0 {
        let mut levels = Vec::with_capacity(size.cells());
        squared_distances(safe, margin, |squared| levels.push(squared.min(254) as u8 + 1));
        Costs::from_levels(size, levels, |level| cost(f64::from(level - 1)))
    } else {
        let mut costs = Vec::with_capacity(size.cells());
        squared_distances(safe, margin, |squared| {
            costs.push(if squared == i64::MAX { 1.0 } else { cost(squared as f64) });
        });
        Costs::unchecked(size, costs)
    }
}

/// The parabola of one column, and the first column at which it is the lowest.
#[derive(Clone, Copy)]
struct Parabola {
    col: i64,
    height: i64,
    from: i64,
}

impl Parabola {
    fn at(self, col: i64) -> i64 {
        (col - self.col).pow(2) + self.height
    }
}

/// Tells `take` each cell's squared distance to the nearest unsafe one, in reading order. Beyond
/// `reach` it may be too large, up to `i64::MAX`.
fn squared_distances(safe: &BitGrid, reach: f64, mut take: impl FnMut(i64)) {
    let width = safe.size().width;
    let reach = (reach as u32).min(u32::MAX - 1);
    let mut lowest: Vec<Parabola> = Vec::new();
    for row in column_distances(safe).chunks(width) {
        lowest.clear();
        for (col, &rows) in (0..).zip(row).filter(|&(_, &rows)| rows <= reach) {
            let mut new = Parabola { col, height: i64::from(rows).pow(2), from: 0 };
            while lowest.pop_if(|last| new.at(last.from) <= last.at(last.from)).is_some() {}
            if let Some(last) = lowest.last() {
                let (apart, gap) = (col - last.col, new.at(0) - last.at(0));
                // Neighbouring columns are the usual case, and need no slow division.
                new.from = 1 + if apart == 1 { gap / 2 } else { gap / (2 * apart) };
            }
            if new.from < width as i64 {
                lowest.push(new);
            }
        }
        if lowest.is_empty() {
            for _ in 0..width {
                take(i64::MAX);
            }
        }
        for (index, parabola) in lowest.iter().enumerate() {
            let end = lowest.get(index + 1).map_or(width as i64, |next| next.from);
            for col in parabola.from..end {
                take(parabola.at(col));
            }
        }
    }
}

/// How many rows from each cell the nearest unsafe one in its column is, or `u32::MAX`.
fn column_distances(safe: &BitGrid) -> Vec<u32> {
    let width = safe.size().width;
    let (mut distances, mut run) = (Vec::with_capacity(safe.size().cells()), vec![u32::MAX; width]);
    for row in 0..safe.size().height {
        for (col, run) in run.iter_mut().enumerate() {
            *run = if safe.get(Point::new(row, col)) { run.saturating_add(1) } else { 0 };
        }
        distances.extend_from_slice(&run);
    }
    for row in distances.chunks_mut(width).rev() {
        for (distance, run) in row.iter_mut().zip(&mut run) {
            *run = run.saturating_add(1).min(*distance);
            *distance = *run;
        }
    }
    distances
}
