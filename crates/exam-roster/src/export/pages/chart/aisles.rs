//! Finds the aisles of a grid. Cards differ in size, so the space between two of them says nothing
//! about the room, and a chart has to draw each real aisle.

use std::collections::BTreeMap;

use crate::export::pages::floor::Floor;

/// The least width of an aisle on a chart.
pub(super) const WIDTH: f64 = 14.0;

/// A way between seats.
pub(super) struct Aisle {
    /// The seats along its left and its right, or along its top and its bottom.
    pub sides: [Vec<usize>; 2],
    /// Whether it runs between two rows, rather than from the front to the back.
    pub is_across: bool,
}

/// The seats of each row from left to right, and the rows from the top down.
fn rows(floor: &Floor) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..floor.points.len()).collect();
    order.sort_by_key(|&seat| (floor.points[seat].y as usize, floor.points[seat].x as usize));
    order.chunk_by(|&a, &b| floor.points[a].y == floor.points[b].y).map(Vec::from).collect()
}

/// An aisle is an empty row, or a gap between the same two columns in rows that follow each other.
/// A gap in one row alone is a missing seat, or the stagger of the rows.
pub(super) fn find(floor: &Floor) -> Vec<Aisle> {
    if !floor.is_grid {
        return Vec::new();
    }
    let rows = rows(floor);
    // For the two columns of each gap: the rows that have it, with the seats on its sides.
    let mut gaps: BTreeMap<[usize; 2], Vec<(usize, [usize; 2])>> = BTreeMap::new();
    for (row, seats) in rows.iter().enumerate() {
        for &pair in seats.array_windows() {
            let [left, right] = pair.map(|seat: usize| floor.points[seat].x as usize);
            if right > left + 1 {
                gaps.entry([left, right]).or_default().push((row, pair));
            }
        }
    }
    let mut aisles = Vec::new();
    for run in gaps.values().flat_map(|gap| gap.chunk_by(|a, b| a.0 + 1 == b.0)) {
        if run.len() >= rows.len().min(2) {
            let sides = [0, 1].map(|side| run.iter().map(|(_, pair)| pair[side]).collect());
            aisles.push(Aisle { sides, is_across: false });
        }
    }
    for [above, below] in rows.array_windows() {
        if floor.points[below[0]].y > floor.points[above[0]].y + 1.0 {
            aisles.push(Aisle { sides: [above.clone(), below.clone()], is_across: true });
        }
    }
    aisles
}
