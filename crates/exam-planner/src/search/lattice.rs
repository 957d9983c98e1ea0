//! Regular patterns: every `rows`th row and every `columns`th seat, with each row in use shifted
//! against the one before. Every lattice of the grid has this form, known as its Hermite normal
//! form. The densest packings are mostly lattices, and random moves are slow to find them.

use std::ops::Range;

use grid_core::Point;

use super::conflict_graph::ConflictGraph;

/// Sparser patterns than one seat in this many hold so few students that any search will do.
const SPARSEST: usize = 120;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    rows: u32,
    columns: u32,
    shift: u32,
}

/// The seats of a room that lie on one copy of a lattice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    lattice: Lattice,
    copy: usize,
    /// How many vertices are on it.
    pub size: usize,
}

impl Lattice {
    fn contains(self, (down, right): (i32, i32)) -> bool {
        let (rows, columns) = (self.rows as i32, self.columns as i32);
        down % rows == 0 && (right - down / rows * self.shift as i32) % columns == 0
    }

    /// Which of the lattice's shifted copies a cell lies on.
    #[inline]
    fn copy_at(self, cell: Point) -> usize {
        let (row, col) = (cell.row as u32, cell.col as u32);
        let along = (col + row / self.rows * (self.columns - self.shift)) % self.columns;
        (row % self.rows * self.columns + along) as usize
    }
}

impl Pattern {
    /// Whether the rows in use line up, so that one can walk between the columns.
    pub(super) fn is_straight(self) -> bool {
        self.lattice.shift == 0
    }

    pub(super) fn vertices(self, graph: &ConflictGraph, room: Range<usize>) -> Vec<usize> {
        room.filter(|&vertex| self.lattice.copy_at(graph.cell(vertex)) == self.copy).collect()
    }
}

/// The fullest copy of each of the densest lattices that avoid a typical seat's conflicts. Where
/// conflicts differ from seat to seat, as in curved rows, a pattern may still hold some.
pub(super) fn patterns(graph: &ConflictGraph, room: Range<usize>) -> Vec<Pattern> {
    let offsets = typical_offsets(graph, room.clone());
    let cells: Vec<Point> = room.map(|vertex| graph.cell(vertex)).collect();
    let (mut patterns, mut sparsest) = (Vec::new(), SPARSEST.min(cells.len()));
    let mut spacing = 0;
    while spacing < sparsest {
        spacing += 1;
        for lattice in lattices(spacing as u32) {
            if offsets.iter().any(|&offset| lattice.contains(offset)) {
                continue;
            }
            // A sparser lattice can suit the walls better, but only a slightly sparser one.
            sparsest = sparsest.min(spacing + spacing / 4 + 2);
            let mut sizes = vec![0; spacing];
            for &cell in &cells {
                sizes[lattice.copy_at(cell)] += 1;
            }
            let fullest = sizes.into_iter().enumerate().rev().max_by_key(|&(_, size)| size);
            patterns.extend(fullest.map(|(copy, size)| Pattern { lattice, copy, size }));
        }
    }
    patterns
}

/// Every lattice that holds one cell in `spacing`.
fn lattices(spacing: u32) -> impl Iterator<Item = Lattice> {
    (1..=spacing).filter(move |rows| spacing.is_multiple_of(*rows)).flat_map(move |rows| {
        let columns = spacing / rows;
        (0..columns).map(move |shift| Lattice { rows, columns, shift })
    })
}

/// The offsets to the neighbours of the seat that has most, the shortest first.
fn typical_offsets(graph: &ConflictGraph, room: Range<usize>) -> Vec<(i32, i32)> {
    let Some(centre) = room.max_by_key(|&vertex| graph.graph.neighbours(vertex).len()) else {
        return Vec::new();
    };
    let from = graph.cell(centre);
    let offsets = graph.adjacent(centre).map(|other| {
        let to = graph.cell(other);
        let (down, right) = (to.row as i32 - from.row as i32, to.col as i32 - from.col as i32);
        (down, right).max((-down, -right))
    });
    let mut offsets: Vec<(i32, i32)> = offsets.filter(|&offset| offset != (0, 0)).collect();
    offsets.sort_unstable_by_key(|&(down, right)| (down * down + right * right, down, right));
    offsets.dedup();
    offsets
}
