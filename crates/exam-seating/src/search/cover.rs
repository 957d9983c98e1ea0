//! A clique cover: groups of seats in which every two conflict, so each holds one student at most.
//!
//! The rule looks the same from every seat, so a few shapes of group are worked out once. The
//! first seat not yet covered then takes whichever shape covers the most. Under a far-reaching
//! rule that leaves slivers between the groups, and plain rectangular tiles do better.

use grid_core::{BitGrid, Point, Size};

use crate::conflicts::{Conflicts, Offset};
use crate::seating::Proof;

const MAX_SHAPES: usize = 6;

/// Covers `seats`, adds the groups to `proof`, and returns how many there are, lone seats included.
pub(super) fn cover(seats: &BitGrid, conflicts: &Conflicts, proof: Option<&mut Proof>) -> usize {
    let tile = largest_tile(conflicts);
    let (by_tiles, by_shapes) =
        (cover_by_tiles(seats, tile, None), cover_by_shapes(seats, conflicts, None));
    match proof {
        None => by_tiles.min(by_shapes),
        Some(_) if by_tiles < by_shapes => cover_by_tiles(seats, tile, proof),
        Some(_) => cover_by_shapes(seats, conflicts, proof),
    }
}

fn cover_by_tiles(seats: &BitGrid, tile: Size, mut proof: Option<&mut Proof>) -> usize {
    let (mut groups, mut group) = (0, Vec::new());
    for top in (0..seats.size().height).step_by(tile.height) {
        for left in (0..seats.size().width).step_by(tile.width) {
            let cells = tile.points().map(|cell| Point::new(top + cell.row, left + cell.col));
            let mut members = cells.filter(|&cell| seats.get(cell));
            let Some(first) = members.next() else { continue };
            groups += 1;
            if let Some(proof) = &mut proof {
                group.splice(.., [first].into_iter().chain(members));
                proof.push(&group);
            }
        }
    }
    groups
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

fn cover_by_shapes(seats: &BitGrid, conflicts: &Conflicts, mut proof: Option<&mut Proof>) -> usize {
    let shapes = shapes(conflicts);
    let mut uncovered = seats.clone();
    let (mut groups, mut best, mut candidate) = (0, Vec::<Point>::new(), Vec::new());
    for seat in seats.points() {
        if !uncovered.get(seat) {
            continue;
        }
        best.clear();
        for shape in &shapes {
            if shape.len() <= best.len() {
                break;
            }
            let cells =
                shape.iter().filter_map(|&(down, right)| conflicts.size.step(seat, down, right));
            candidate.clear();
            candidate.extend(cells.filter(|&cell| uncovered.get(cell)));
            if candidate.len() > best.len() {
                std::mem::swap(&mut best, &mut candidate);
            }
        }
        best.iter().for_each(|&cell| uncovered.set(cell, false));
        groups += 1;
        if let Some(proof) = &mut proof {
            proof.push(&best);
        }
    }
    groups
}

/// Maximal groups whose first cell is `(0, 0)`, largest first.
fn shapes(conflicts: &Conflicts) -> Vec<Vec<Offset>> {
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
            if shape.iter().all(|member| conflicts.has((down - member.0, right - member.1))) {
                shape.push((down, right));
            }
        }
        shape.sort_unstable();
        shapes.push(shape);
    }
    shapes.sort_by_key(|shape| std::cmp::Reverse(shape.len()));
    shapes
}
