//! Known as ALT, or as a differential heuristic: two nodes are at least as far apart as their
//! distances to a third one, the landmark, differ.
//!
//! Unlike the straight line, this bound knows about the obstacles. It is best when the landmark
//! lies behind one of the two nodes. So each is placed as far from the others as can be, and a
//! search consults only the few that give the best bounds at its start.

use std::cmp::Ordering;

use solve_control::{Meter, Stopped};

use super::network::{Distance, Network};

pub(super) const MAX_LANDMARKS: usize = 16;
/// How many landmarks one search consults. More would take longer to load than they save.
const ACTIVE: usize = 6;

/// For each landmark, its distance to every node.
///
/// The nodes of other components are [`Distance::FAR`] from it. The bounds hold even so, since all
/// nodes of a component have the same.
#[derive(Clone, Debug)]
pub(super) struct Landmarks<D>(Vec<Vec<D>>);

/// Lower bounds on the distances to one goal.
pub(super) struct GoalBounds<'a, D> {
    /// The best come first.
    bounds: [Bound<'a, D>; MAX_LANDMARKS],
    active: usize,
}

/// What one landmark says about the distances to one goal.
#[derive(Clone, Copy, Default)]
struct Bound<'a, D> {
    distances: &'a [D],
    to_goal: D,
    /// The most that an exit's distance to the landmark exceeds that exit's last leg by.
    beyond: D,
}

impl<D: Distance> Landmarks<D> {
    /// Places `count` landmarks in the component of the node `first`, beginning there.
    pub(super) fn new(
        network: &impl Network<Distance = D>,
        count: usize,
        first: u32,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let mut to_nearest = vec![D::FAR; network.node_count()];
        let (mut landmarks, mut landmark) = (Vec::new(), first);
        for _ in 0..count {
            let distances = network.distances_from(landmark, meter)?;
            let mut farthest = D::default();
            for ((node, to_nearest), &distance) in (0..).zip(&mut to_nearest).zip(&distances) {
                *to_nearest = smaller(*to_nearest, distance);
                if *to_nearest > farthest && distance < D::FAR {
                    (landmark, farthest) = (node, *to_nearest);
                }
            }
            landmarks.push(distances);
        }
        Ok(Self(landmarks))
    }

    /// The bounds for a search that begins near the node `entry`. `exits` lists each node by which
    /// a route can leave the graph for the goal, with the length of the last leg from there.
    pub(super) fn between(
        &self,
        entry: u32,
        exits: impl Iterator<Item = (u32, D)>,
    ) -> GoalBounds<'_, D> {
        let mut bounds = [Bound::default(); MAX_LANDMARKS];
        let placed = &mut bounds[..self.0.len()];
        for (bound, distances) in placed.iter_mut().zip(&self.0) {
            *bound = Bound { distances, to_goal: D::FAR, beyond: -D::FAR };
        }
        for (exit, leg) in exits {
            for bound in placed.iter_mut() {
                let own = bound.distances[exit as usize];
                bound.to_goal = smaller(bound.to_goal, own + leg);
                bound.beyond = larger(bound.beyond, own - leg);
            }
        }
        placed.sort_unstable_by(|a, b| {
            b.at(entry).partial_cmp(&a.at(entry)).unwrap_or(Ordering::Equal)
        });
        GoalBounds { bounds, active: self.0.len().min(ACTIVE) }
    }
}

impl<D: Distance> GoalBounds<'_, D> {
    /// A lower bound on the distance from `node` to the goal that is no less than `known`.
    #[inline]
    pub(super) fn at_least(&self, node: u32, known: D) -> D {
        self.bounds[..self.active].iter().map(|bound| bound.at(node)).fold(known, larger)
    }
}

impl<D: Distance> Bound<'_, D> {
    #[inline]
    fn at(&self, node: u32) -> D {
        let own = self.distances[node as usize];
        larger(self.to_goal - own, own - self.beyond)
    }
}

/// Unlike `f64::max`, this need not look out for NaN, and so is one instruction.
#[inline]
fn larger<D: Distance>(a: D, b: D) -> D {
    if a > b { a } else { b }
}

#[inline]
fn smaller<D: Distance>(a: D, b: D) -> D {
    if a < b { a } else { b }
}
