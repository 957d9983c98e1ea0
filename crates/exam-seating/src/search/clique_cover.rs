//! A greedy clique cover: groups of seats in which every two conflict. Each group holds one student
//! at most, so their number is an upper bound.
//!
//! The rule looks the same from every seat, so a few shapes of group are worked out once. The
//! first seat not yet covered then takes whichever shape covers the most. Under a far-reaching
//! rule that leaves slivers between the groups, and plain rectangular tiles do better.

use grid_core::{Point, Size};
use independent_set::implicit::{Budget, Halt};
use solve_control::Watch;

use crate::conflicts::{Conflicts, Offset};
use crate::room::Room;
use crate::seat_graph::SeatGraph;
use crate::seating::Proof;

const MAX_SHAPES: usize = 6;

/// A way to cover a room.
pub(super) struct Cover {
    /// The number of groups, lone seats included.
    pub(super) groups: usize,
    pieces: Pieces,
}

enum Pieces {
    Tiles(Size),
    /// Each shape is a list of jumps from its first seat.
    Shapes(Vec<Vec<usize>>),
}

impl Cover {
    /// The better of tiles and shapes. Shapes are given up if the budget does not last.
    pub(super) fn smallest(
        room: &Room,
        graph: &SeatGraph,
        conflicts: &Conflicts,
        budget: &mut Budget,
    ) -> Self {
        let (tile, mut groups) = (largest_tile(conflicts), 0);
        cover_by_tiles(room, tile, |_| groups += 1);
        let by_tiles = Self { groups, pieces: Pieces::Tiles(tile) };
        let by_shapes = Self::by_shapes(graph, conflicts, budget).ok();
        by_shapes.filter(|cover| cover.groups <= by_tiles.groups).unwrap_or(by_tiles)
    }

    fn by_shapes(
        graph: &SeatGraph,
        conflicts: &Conflicts,
        budget: &mut Budget,
    ) -> Result<Self, Halt> {
        let as_jumps = |shape: Vec<Offset>| {
            shape.into_iter().map(|offset| graph.jump(offset).unsigned_abs()).collect()
        };
        let shapes: Vec<_> = shapes(conflicts, budget)?.into_iter().map(as_jumps).collect();
        let mut groups = 0;
        cover_by_shapes(graph, &shapes, budget, |_| groups += 1)?;
        Ok(Self { groups, pieces: Pieces::Shapes(shapes) })
    }

    /// Covers the room again, and keeps the groups this time.
    pub(super) fn proof(&self, room: &Room, graph: &SeatGraph) -> Proof {
        let seats = room.seats().count();
        let mut proof = Proof::with_capacity(seats, self.groups.min(seats / 2));
        match &self.pieces {
            Pieces::Tiles(tile) => {
                cover_by_tiles(room, *tile, |group| proof.push(group.iter().copied()));
            }
            Pieces::Shapes(shapes) => {
                let keep = |group: &[usize]| proof.push(group.iter().map(|&seat| graph.seat(seat)));
                cover_by_shapes(graph, shapes, &mut Budget::new(u64::MAX, &Watch::default()), keep)
                    .expect("nothing limits the work");
            }
        }
        proof
    }
}

fn cover_by_tiles(room: &Room, tile: Size, mut accept: impl FnMut(&[Point])) {
    let mut group = Vec::new();
    for top in (0..room.size().height).step_by(tile.height) {
        for left in (0..room.size().width).step_by(tile.width) {
            let cells = tile.points().map(|cell| Point::new(top + cell.row, left + cell.col));
            group.clear();
            cells.filter(|&cell| room.seats().get(cell)).for_each(|seat| group.push(seat));
            if !group.is_empty() {
                accept(&group);
            }
        }
    }
}

/// The largest rectangle whose cells all conflict.
fn largest_tile(conflicts: &Conflicts) -> Size {
    let mut width = usize::MAX;
    let tiles = (0..=conflicts.reach.height as isize).map(|down| {
        let is_within = |&right: &isize| {
            (down, right) == (0, 0) || conflicts.has((down, right)) && conflicts.has((down, -right))
        };
        width = width.min((0..).take_while(is_within).count());
        Size::new(down as usize + 1, width)
    });
    tiles.max_by_key(|tile| tile.cells()).unwrap_or(Size::new(1, 1))
}

fn cover_by_shapes(
    graph: &SeatGraph,
    shapes: &[Vec<usize>],
    budget: &mut Budget,
    mut accept: impl FnMut(&[usize]),
) -> Result<(), Halt> {
    let mut uncovered = graph.seats.clone();
    let (mut best, mut candidate) = (Vec::new(), Vec::new());
    for seat in graph.seats.ones() {
        if !uncovered[seat] {
            continue;
        }
        best.clear();
        best.push(seat);
        for shape in shapes {
            if shape.len() <= best.len() {
                break;
            }
            budget.spend(shape.len())?;
            candidate.clear();
            candidate.extend(shape.iter().map(|jump| seat + jump).filter(|&cell| uncovered[cell]));
            if candidate.len() > best.len() {
                std::mem::swap(&mut best, &mut candidate);
            }
        }
        best.iter().for_each(|&cell| uncovered.remove(cell));
        accept(&best);
    }
    Ok(())
}

/// Maximal groups whose first cell is `(0, 0)`, largest first.
fn shapes(conflicts: &Conflicts, budget: &mut Budget) -> Result<Vec<Vec<Offset>>, Halt> {
    // Preferring cells to the right grows rectangles, which tile without gaps.
    let mut nearest = conflicts.forward.clone();
    nearest.sort_by_key(|&(down, right)| (right < 0, down.max(right.abs()), down + right.abs()));
    let mut shapes: Vec<Vec<Offset>> = Vec::new();
    for &seed in &nearest {
        if shapes.len() == MAX_SHAPES
            || shapes.iter().any(|shape| shape.binary_search(&seed).is_ok())
        {
            continue;
        }
        let mut shape = vec![(0, 0), seed];
        for &(down, right) in &nearest {
            budget.spend(shape.len())?;
            if shape.iter().all(|member| conflicts.has((down - member.0, right - member.1))) {
                shape.push((down, right));
            }
        }
        shape.sort_unstable();
        shapes.push(shape);
    }
    shapes.sort_by_key(|shape| std::cmp::Reverse(shape.len()));
    Ok(shapes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::small_cases;

    #[test]
    fn groups_are_disjoint_cliques_and_their_number_is_the_bound() {
        for (case, steps) in small_cases().flat_map(|case| [0, u64::MAX].map(|n| (case.clone(), n)))
        {
            let graph = SeatGraph::of_room(case.room.seats(), &case.conflicts);
            let watch = Watch::default();
            let cover = Cover::smallest(
                &case.room,
                &graph,
                &case.conflicts,
                &mut Budget::new(steps, &watch),
            );
            let (mut lone, mut groups) = (case.room.seats().clone(), 0);
            for group in cover.proof(&case.room, &graph).groups() {
                let group: Vec<Point> = group.collect();
                for (index, &seat) in group.iter().enumerate() {
                    assert!(lone.get(seat));
                    assert!(group[..index].iter().all(|&other| case.rule.conflicts(seat, other)));
                    lone.set(seat, false);
                }
                groups += 1;
            }
            assert_eq!(cover.groups, groups + lone.count());
        }
    }
}
