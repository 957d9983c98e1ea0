//! Exam versions, as a weighted graph colouring. Two people with one version cost most if they can
//! copy, and otherwise far more the closer they are, so the nearest are told apart first. Stripes
//! suit a full hall and greedy dealing suits scattered seats, so both are tried and the better wins.

use std::collections::BinaryHeap;

use grid_core::{Point, Random};
use solve_control::Watch;

use super::colouring;
use super::dealer::{Dealer, Neighbours};
use crate::search::{Floor, nearest_neighbours};

/// The most neighbours of a student that are told apart, on average.
const MOST_NEIGHBOURS: usize = 40;
/// What a pair that can copy costs. No sum of closenesses comes near it.
pub(super) const COPYING: f64 = 1e6;

/// A version below `count` for each of the sorted `slots`, all of which may share a paper. Those
/// already `given` stay.
pub(super) fn hand_out(
    floor: &Floor,
    slots: &[usize],
    given: &[Option<usize>],
    count: usize,
    random: &mut Random,
    watch: &Watch,
) -> Vec<usize> {
    let mut copies = vec![0; count];
    for &version in given.iter().flatten() {
        copies[version] += 1;
    }
    let mut versions = Vec::new();
    for room in slots.chunk_by(|&a, &b| floor.room(a) == floor.room(b)) {
        let given = &given[versions.len()..][..room.len()];
        let neighbours = &neighbours(floor, room, count);
        let free: Vec<usize> = (0..room.len()).filter(|&who| given[who].is_none()).collect();
        let cells: Vec<Point> = free.iter().map(|&who| floor.slots[room[who]].cell).collect();
        let grids = closed_up(&cells);
        let dealer = |order| Dealer::new(neighbours, order, given, &copies);
        let slants = 0..count.min(MOST_NEIGHBOURS);
        let striped = (grids.iter())
            .flat_map(|grid| slants.clone().map(move |slant| (grid, slant)))
            .take_while(|_| watch.look().is_ok())
            .map(|(grid, slant)| dealer(free.clone()).striped(grid, slant));
        let greedy =
            [outward(neighbours, given, random), free.clone()].map(|order| dealer(order).greedy());
        let candidates = greedy.into_iter().chain(striped.min_by_key(Dealer::total_cost));
        let improved = candidates.map(|dealer| dealer.kempe_swaps(random, watch));
        let mut best = improved.min_by_key(Dealer::total_cost).expect("there are candidates");
        if f64::from_bits(best.total_cost()) >= COPYING
            && let Some(proper) = colouring::colour(neighbours, given, count, watch)
        {
            best = dealer(free.clone()).following(&proper).kempe_swaps(random, watch);
        }
        best.even_out();
        versions.extend(best.versions.iter().flatten());
        copies = best.copies;
    }
    versions
}

/// The `cells`, which are in reading order, without the gaps between them. The first grid closes up
/// each column by itself, which suits staggered seats. The second drops only whole empty rows, so
/// that an empty seat does not put its column out of step with the others.
fn closed_up(cells: &[Point]) -> [Vec<Point>; 2] {
    let [rows, columns] = [|cell: &Point| cell.row, |cell: &Point| cell.col].map(|line| {
        let mut lines: Vec<usize> = cells.iter().map(line).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    });
    let rank = |lines: &[usize], line: usize| lines.partition_point(|&earlier| earlier < line);
    let ranked = |cell: &Point| Point::new(rank(&rows, cell.row), rank(&columns, cell.col));
    let in_step: Vec<Point> = cells.iter().map(ranked).collect();
    let mut heights = vec![0; columns.len()];
    let stacked = in_step.iter().map(|cell| {
        heights[cell.col] += 1;
        Point::new(heights[cell.col] - 1, cell.col)
    });
    [stacked.collect(), in_step]
}

/// For each slot of a room: who can copy from it, and as many of the nearest as `count` versions
/// can tell apart.
pub(super) fn neighbours(floor: &Floor, room: &[usize], count: usize) -> Neighbours {
    let wanted = (3 * count + 4).min(MOST_NEIGHBOURS);
    let mut lists = nearest_neighbours(&floor.slots, room, wanted);
    for (list, &slot) in lists.iter_mut().zip(room) {
        for copier in floor.conflicts_of(slot).filter_map(|other| room.binary_search(&other).ok()) {
            match list.iter_mut().find(|(other, _)| *other == copier) {
                Some((_, cost)) => *cost += COPYING,
                None => list.push((copier, COPYING)),
            }
        }
    }
    lists
}

/// Those without a version, each next one the dearest neighbour of anybody before. With two
/// versions this order is exact wherever those who can copy can all differ.
fn outward(neighbours: &Neighbours, given: &[Option<usize>], random: &mut Random) -> Vec<usize> {
    // Costs are not negative, so their bits sort as they do.
    let start =
        |who: usize| (if given[who].is_some() { u64::MAX } else { random.bits() >> 32 }, who);
    let mut queue: BinaryHeap<(u64, usize)> = (0..given.len()).map(start).collect();
    let mut is_reached = vec![false; given.len()];
    let mut order = Vec::new();
    while let Some((_, who)) = queue.pop() {
        if !std::mem::replace(&mut is_reached[who], true) {
            if given[who].is_none() {
                order.push(who);
            }
            let unreached = neighbours[who].iter().filter(|(other, _)| !is_reached[*other]);
            queue.extend(unreached.map(|&(other, cost)| (cost.to_bits(), other)));
        }
    }
    order
}
