//! The conflict graph of a room, with no list of edges.
//!
//! Cells are numbered in reading order, with enough unused numbers after each row that no offset
//! wraps round to the next. A conflict is then a fixed jump between numbers.

use fixedbitset::FixedBitSet;
use grid_core::{BitGrid, Point, Size};
use independent_set::implicit::Adjacency;

use crate::conflicts::{Conflicts, Offset};

pub(crate) struct SeatGraph {
    /// The vertices: the numbers of the usable seats.
    pub(crate) seats: FixedBitSet,
    /// The cell with the number 0.
    corner: Point,
    /// The numbers in each row.
    stride: usize,
    jumps: Vec<isize>,
    is_jump: FixedBitSet,
}

impl SeatGraph {
    pub(crate) fn of_room(seats: &BitGrid, conflicts: &Conflicts) -> Self {
        Self::within(Point::default(), seats.size(), seats.points(), conflicts)
    }

    /// The graph on `seats`, which lie in the box of `size` from `corner`.
    pub(crate) fn within(
        corner: Point,
        size: Size,
        seats: impl Iterator<Item = Point>,
        conflicts: &Conflicts,
    ) -> Self {
        let stride = size.width + conflicts.reach.width;
        let mut graph = Self {
            seats: FixedBitSet::with_capacity(size.height * stride),
            corner,
            stride,
            jumps: Vec::new(),
            is_jump: FixedBitSet::new(),
        };
        graph.jumps = conflicts.all.iter().map(|&offset| graph.jump(offset)).collect();
        graph.is_jump = graph.jumps.iter().map(|jump| jump.unsigned_abs()).collect();
        seats.for_each(|seat| graph.seats.insert(graph.vertex(seat)));
        graph
    }

    /// The bytes that one set of vertices takes for a whole room.
    pub(crate) fn set_bytes(conflicts: &Conflicts) -> u64 {
        conflicts.size.height as u64 * (conflicts.size.width + conflicts.reach.width) as u64 / 8
    }

    /// The difference between the numbers of cells that are `offset` apart.
    #[inline]
    pub(crate) fn jump(&self, (down, right): Offset) -> isize {
        down * self.stride as isize + right
    }

    #[inline]
    pub(crate) fn vertex(&self, seat: Point) -> usize {
        (seat.row - self.corner.row) * self.stride + seat.col - self.corner.col
    }

    #[inline]
    pub(crate) fn seat(&self, vertex: usize) -> Point {
        Point::new(self.corner.row + vertex / self.stride, self.corner.col + vertex % self.stride)
    }

    pub(crate) fn empty_set(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.seats.len())
    }

    /// `vertices` as cells of a room of `size`.
    pub(crate) fn to_grid(&self, vertices: &FixedBitSet, size: Size) -> BitGrid {
        let mut grid = BitGrid::new(size);
        vertices.ones().for_each(|vertex| grid.set(self.seat(vertex), true));
        grid
    }
}

impl Adjacency for SeatGraph {
    fn vertex_limit(&self) -> usize {
        self.seats.len()
    }

    fn all_vertices(&self) -> FixedBitSet {
        self.seats.clone()
    }

    #[inline]
    fn adjacent(&self, vertex: usize) -> impl Iterator<Item = usize> {
        let cells = self.jumps.iter().map(move |&jump| vertex.wrapping_add_signed(jump));
        cells.filter(|&cell| self.seats.contains(cell))
    }

    #[inline]
    fn has_edge(&self, a: usize, b: usize) -> bool {
        self.is_jump.contains(a.abs_diff(b))
    }

    #[inline]
    fn scan_cost(&self, _: usize) -> usize {
        1 + self.jumps.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::small_cases;

    #[test]
    fn edges_are_exactly_the_conflicts_of_the_rule() {
        for case in small_cases() {
            let graph = SeatGraph::of_room(case.room.seats(), &case.conflicts);
            for a in graph.seats.ones() {
                let mut listed: Vec<usize> = graph.adjacent(a).collect();
                listed.sort_unstable();
                let conflicts = |&b: &usize| case.rule.conflicts(graph.seat(a), graph.seat(b));
                assert!(graph.seats.ones().filter(conflicts).eq(listed));
                assert!(graph.seats.ones().all(|b| graph.has_edge(a, b) == conflicts(&b)));
            }
        }
    }
}
