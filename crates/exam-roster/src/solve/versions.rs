//! Exam versions. Two students with one version cost far more the closer they are, so the nearest
//! neighbours are told apart first. Stripes suit a full hall and greedy dealing suits scattered
//! seats, so both are tried and mended, and the better one wins.

use std::collections::BinaryHeap;

use exam_seating::Pitch;
use grid_core::{Point, Random, Size};

use super::spacing::{TOLERANCE, extent, within};
use super::{Spot, smallest_distance};

/// The most neighbours of a student that are told apart, on average.
const MOST_NEIGHBOURS: usize = 40;

/// A version below `count` for each of the sorted `spots`. Those already `given` stay.
pub(crate) fn hand_out_versions(
    spots: &[Spot],
    given: &[Option<usize>],
    count: usize,
    pitch: Pitch,
    random: &mut Random,
) -> Vec<usize> {
    let mut copies = vec![0; count];
    given.iter().flatten().for_each(|&version| copies[version] += 1);
    let mut versions = Vec::new();
    for hall in spots.chunk_by(|a, b| a.hall == b.hall) {
        let given = &given[versions.len()..][..hall.len()];
        let neighbours = neighbours(hall, (3 * count + 4).min(MOST_NEIGHBOURS), pitch);
        let free: Vec<usize> = (0..hall.len()).filter(|&who| given[who].is_none()).collect();
        let mut by_column = free.clone();
        by_column.sort_by_key(|&who| hall[who].at.col);
        let dealer = |free| Dealer {
            neighbours: &neighbours,
            free,
            versions: given.to_vec(),
            copies: copies.clone(),
        };
        let columns: Vec<&[usize]> =
            by_column.chunk_by(|&a, &b| hall[a].at.col == hall[b].at.col).collect();
        let striped = (0..count.min(MOST_NEIGHBOURS))
            .map(|slant| dealer(free.clone()).striped(&columns, slant));
        let greedy =
            [outward(&neighbours, given, random), free.clone()].map(|order| dealer(order).greedy());
        let candidates = greedy.into_iter().chain(striped.min_by_key(Dealer::total_cost));
        let mended = candidates.map(|dealer| dealer.mended(random));
        let mut best = mended.min_by_key(Dealer::total_cost).expect("there are candidates");
        best.even_out();
        versions.extend(best.versions.iter().flatten());
        copies = best.copies;
    }
    versions
}

/// About the `wanted` nearest of each student, with what sharing a version would cost.
fn neighbours(spots: &[Spot], wanted: usize, pitch: Pitch) -> Vec<Vec<(usize, f64)>> {
    let (closest, size) = (smallest_distance(spots, &[], pitch), extent(spots));
    let mut radius = closest;
    loop {
        let lines = |step, most: usize| {
            ((radius / pitch.distance(Point::default(), step)) as usize).min(most) + 1
        };
        let reach =
            Size::new(lines(Point::new(1, 0), size.height), lines(Point::new(0, 1), size.width));
        let near = |who: usize| {
            let others = within(reach, spots[who], spots).filter(|&other| other != who);
            let distances =
                others.map(|other| (other, pitch.distance(spots[who].at, spots[other].at)));
            let near = distances.filter(|&(_, distance)| distance <= radius * (1.0 + TOLERANCE));
            // The 32nd power, by squaring: `powi` may differ between machines.
            near.map(|(other, distance)| (other, (0..5).fold(closest / distance, |x, _| x * x)))
                .collect()
        };
        let lists: Vec<Vec<_>> = (0..spots.len()).map(near).collect();
        if lists.iter().map(Vec::len).sum::<usize>() >= wanted.min(spots.len() - 1) * spots.len() {
            return lists;
        }
        radius *= 1.4;
    }
}

/// Those without a version, each next one the closest to anybody before.
fn outward(
    neighbours: &[Vec<(usize, f64)>],
    given: &[Option<usize>],
    random: &mut Random,
) -> Vec<usize> {
    // Costs are not negative, so their bits sort as they do.
    let start =
        |who: usize| (if given[who].is_some() { u64::MAX } else { random.bits() >> 32 }, who);
    let mut queue: BinaryHeap<(u64, usize)> = (0..given.len()).map(start).collect();
    let mut is_reached = vec![false; given.len()];
    let mut order = Vec::new();
    while let Some((_, who)) = queue.pop() {
        if !std::mem::replace(&mut is_reached[who], true) {
            order.extend(given[who].is_none().then_some(who));
            queue.extend(neighbours[who].iter().map(|&(other, cost)| (cost.to_bits(), other)));
        }
    }
    order
}

struct Dealer<'a> {
    neighbours: &'a [Vec<(usize, f64)>],
    /// The students whose version is to be chosen, in the order of choosing.
    free: Vec<usize>,
    versions: Vec<Option<usize>>,
    /// How often each version is used, in this hall and those before it.
    copies: Vec<usize>,
}

impl Dealer<'_> {
    fn cost(&self, who: usize, version: usize) -> f64 {
        let same =
            self.neighbours[who].iter().filter(|(other, _)| self.versions[*other] == Some(version));
        same.fold(0.0, |sum, (_, cost)| sum + cost)
    }

    fn give(&mut self, who: usize, version: usize) {
        if let Some(old) = self.versions[who].replace(version) {
            self.copies[old] -= 1;
        }
        self.copies[version] += 1;
    }

    /// As bits, which sort as the costs do.
    fn total_cost(&self) -> u64 {
        let costs = self.free.iter().filter_map(|&who| Some(self.cost(who, self.versions[who]?)));
        costs.fold(0.0, |sum, cost| sum + cost).to_bits()
    }

    fn greedy(mut self) -> Self {
        for who in self.free.clone() {
            let rank = |&version: &usize| (self.cost(who, version).to_bits(), self.copies[version]);
            self.give(who, (0..self.copies.len()).min_by_key(rank).unwrap_or(0));
        }
        self
    }

    /// Counts the versions off down each column, starting `slant` further on in the next.
    fn striped(mut self, columns: &[&[usize]], slant: usize) -> Self {
        for (across, column) in columns.iter().enumerate() {
            for (down, &who) in column.iter().enumerate() {
                self.give(who, (down + slant * across) % self.copies.len());
            }
        }
        self
    }

    /// Swaps two versions along a chain of students who have them, which keeps the students in the
    /// chain apart where changing one alone could not.
    fn mended(mut self, random: &mut Random) -> Self {
        const LONGEST_CHAIN: usize = 24;
        let mut is_free = vec![false; self.versions.len()];
        self.free.iter().for_each(|&who| is_free[who] = true);
        for _ in 0..(30 * self.free.len()).min(100_000) {
            let first = self.free[random.below(self.free.len())];
            let (Some(old), new) = (self.versions[first], random.below(self.copies.len())) else {
                continue;
            };
            let threshold = self.cost(first, old) / 4.0;
            if old == new || threshold == 0.0 {
                continue;
            }
            let (mut chain, mut change) = (vec![first], 0.0);
            let mut done = 0;
            while let Some(&who) = chain.get(done) {
                let (from, to) =
                    if self.versions[who] == Some(old) { (old, new) } else { (new, old) };
                change += self.cost(who, to) - self.cost(who, from);
                self.give(who, to);
                for &(other, cost) in &self.neighbours[who] {
                    let is_hit = self.versions[other] == Some(to) && cost >= threshold;
                    if is_hit
                        && is_free[other]
                        && chain.len() < LONGEST_CHAIN
                        && !chain.contains(&other)
                    {
                        chain.push(other);
                    }
                }
                done += 1;
            }
            if change > threshold * TOLERANCE {
                for who in chain {
                    self.give(who, if self.versions[who] == Some(old) { new } else { old });
                }
            }
        }
        self
    }

    /// Evens out the copies to print, by changes that add no pair as close as the closest.
    fn even_out(&mut self) {
        let worst = |dealer: &Self, who: usize, version| {
            let same = dealer.neighbours[who]
                .iter()
                .filter(|(other, _)| dealer.versions[*other] == version);
            same.fold(0.0, |worst, &(_, cost)| cost.max(worst))
        };
        let closest =
            self.free.iter().map(|&who| worst(self, who, self.versions[who])).fold(0.0, f64::max);
        for who in self.free.clone() {
            let Some(old) = self.versions[who] else { continue };
            let rarer =
                (0..self.copies.len()).filter(|&new| self.copies[new] + 1 < self.copies[old]);
            let harmless = rarer.filter(|&new| worst(self, who, Some(new)) <= closest * 0.99);
            if let Some(new) = harmless.min_by_key(|&new| self.copies[new]) {
                self.give(who, new);
            }
        }
    }
}
