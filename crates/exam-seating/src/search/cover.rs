//! A clique cover: groups of seats in which every two conflict, so each holds one student at most.
//!
//! The rule looks the same from every seat, so a few shapes of group are worked out once. The
//! first seat not yet covered then takes whichever shape covers the most.

use grid_core::{BitGrid, Point};

use crate::conflicts::{Conflicts, Offset};
use crate::seating::Proof;

const MAX_SHAPES: usize = 6;

/// Covers `seats`, adds the groups to `proof`, and returns how many there are, lone seats included.
pub(super) fn cover(
    seats: &BitGrid,
    conflicts: &Conflicts,
    mut proof: Option<&mut Proof>,
) -> usize {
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
        if let Some(proof) = &mut proof
            && best.len() > 1
        {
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
