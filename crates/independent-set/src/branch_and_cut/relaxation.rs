//! The linear relaxation: a seat may hold any share of a student from 0 to 1, and each cut limits
//! the shares of its members.
//!
//! The bound comes from a price on each cut. A vertex earns 1 less the prices of its cuts, so no
//! independent set is larger than all the prices times their limits, plus all positive earnings.
//! That holds for any prices at all, so they need not be exact, and no simplex method is needed.
//! They are found by coordinate ascent on an augmented Lagrangian: a cut that is overfull gets
//! dearer, which pushes its members' shares down.
//!
//! In the terms of linear programming, the shares are the primal variables, the prices are the dual
//! ones, and the earnings are the reduced costs.

use fixedbitset::FixedBitSet;

use crate::budget::{Budget, Halt};

/// How much earnings it takes to move a share by 1 in one round.
const STIFFNESS: f64 = 0.15;
/// Each round adjusts every price a few times, and then moves the shares.
const ROUNDS: usize = 14;
const PASSES_PER_ROUND: usize = 2;
/// A cut with no price is dropped once it has this much room to spare.
const MOST_SPARE_ROOM: f64 = 0.5;

/// A set of vertices of which an independent set holds at most `limit`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cut {
    pub(super) members: Vec<u32>,
    pub(super) limit: u32,
}

#[derive(Clone, Copy)]
struct Row {
    /// Where the cut's members end in `Relaxation::members`.
    end: usize,
    limit: u32,
    price: f64,
}

#[derive(Clone)]
pub(super) struct Relaxation {
    /// The share of each vertex, which is 0 unless the vertex is live.
    pub(super) shares: Vec<f64>,
    rows: Vec<Row>,
    members: Vec<u32>,
}

impl Relaxation {
    pub(super) fn new(vertices: usize) -> Self {
        Self { shares: vec![0.5; vertices], rows: Vec::new(), members: Vec::new() }
    }

    pub(super) fn add(&mut self, cut: &Cut) {
        self.members.extend(&cut.members);
        self.rows.push(Row { end: self.members.len(), limit: cut.limit, price: 0.0 });
    }

    /// Drops the vertices that are not `live`, and the cuts that have no price and room to spare.
    pub(super) fn restrict(&mut self, live: &FixedBitSet) {
        live.zeroes().for_each(|vertex| self.shares[vertex] = 0.0);
        let (mut start, mut members) = (0, Vec::with_capacity(self.members.len()));
        self.rows.retain_mut(|row| {
            let (old, first) = (&self.members[start..row.end], members.len());
            members.extend(old.iter().filter(|&&vertex| live[vertex as usize]));
            let load: f64 = old.iter().map(|&vertex| self.shares[vertex as usize]).sum();
            let is_kept = members.len() - first > row.limit as usize
                && (row.price > 0.0 || load > f64::from(row.limit) - MOST_SPARE_ROOM);
            members.truncate(if is_kept { members.len() } else { first });
            start = std::mem::replace(&mut row.end, members.len());
            is_kept
        });
        self.members = members;
    }

    /// What each vertex earns at the current prices.
    pub(super) fn earnings(&self) -> Vec<f64> {
        let (mut earnings, mut start) = (vec![1.0; self.shares.len()], 0);
        for row in &self.rows {
            for &vertex in &self.members[std::mem::replace(&mut start, row.end)..row.end] {
                earnings[vertex as usize] -= row.price;
            }
        }
        earnings
    }

    /// No independent set of `live` vertices is larger than this.
    pub(super) fn bound(&self, live: &FixedBitSet, earnings: &[f64]) -> f64 {
        let of_cuts: f64 = self.rows.iter().map(|row| row.price * f64::from(row.limit)).sum();
        of_cuts + live.ones().map(|vertex| earnings[vertex].max(0.0)).sum::<f64>()
    }

    /// Brings the prices and the shares closer to the best.
    pub(super) fn improve(&mut self, live: &FixedBitSet, budget: &mut Budget) -> Result<(), Halt> {
        // Where each share would be if it were not kept between 0 and 1.
        let mut pulls = self.earnings();
        pulls
            .iter_mut()
            .zip(&self.shares)
            .for_each(|(pull, share)| *pull = share + *pull / STIFFNESS);
        for _ in 0..ROUNDS {
            for _ in 0..PASSES_PER_ROUND {
                let mut start = 0;
                for row in &mut self.rows {
                    let members = &self.members[std::mem::replace(&mut start, row.end)..row.end];
                    let load: f64 =
                        members.iter().map(|&v| pulls[v as usize].clamp(0.0, 1.0)).sum();
                    let excess = (load - f64::from(row.limit)) / members.len() as f64;
                    let push = excess.max(-row.price / STIFFNESS);
                    if push != 0.0 {
                        row.price = (row.price + push * STIFFNESS).max(0.0);
                        members.iter().for_each(|&vertex| pulls[vertex as usize] -= push);
                    }
                }
            }
            for vertex in live.ones() {
                let share = pulls[vertex].clamp(0.0, 1.0);
                pulls[vertex] += share - std::mem::replace(&mut self.shares[vertex], share);
            }
            budget.spend((PASSES_PER_ROUND * self.members.len() + self.shares.len()) / 2)?;
        }
        Ok(())
    }
}
