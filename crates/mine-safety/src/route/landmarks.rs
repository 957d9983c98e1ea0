//! Known as ALT, or as a differential heuristic: two nodes are at least as far apart as their
//! distances to a third one, the landmark, differ.
//!
//! Unlike the straight line, this bound knows about the obstacles. It is best when the landmark
//! lies behind one of the two nodes, so each is placed as far from the others as can be.

use std::ops::{Add, Neg, Sub};

use solve_control::Stopped;

use super::length::UNREACHED;

/// A node's distances to this many landmarks fill one cache line.
pub(super) const MAX_LANDMARKS: usize = 8;

/// A signed number in which a graph measures its edges.
pub(super) trait Distance:
    Copy + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self> + Neg<Output = Self>
{
    /// More than any route measures. Unlike infinity, it can be subtracted from itself.
    const FAR: Self;
    /// What stands for the distance between a landmark and a node that it cannot reach. The bounds
    /// hold for any value, since all nodes of a component get the same.
    const UNCONNECTED: Self;
}

/// The exact cost of steps on the grid.
impl Distance for i64 {
    const FAR: Self = UNREACHED as Self;
    const UNCONNECTED: Self = 0;
}

/// The length of lines at any angle.
impl Distance for f64 {
    const FAR: Self = 1e30;
    const UNCONNECTED: Self = Self::FAR;
}

/// The distances from each node of a graph to its landmarks.
#[derive(Clone, Debug)]
pub(super) struct Landmarks<D> {
    count: usize,
    distances: Vec<D>,
}

/// Lower bounds on the distances to one goal.
pub(super) struct GoalBounds<'a, D> {
    landmarks: &'a Landmarks<D>,
    /// For each landmark, its distance to the goal.
    to_goal: [D; MAX_LANDMARKS],
    /// For each landmark, the most that an exit's distance to it exceeds that exit's last leg by.
    beyond: [D; MAX_LANDMARKS],
}

impl<D: Distance> Landmarks<D> {
    /// Places `count` landmarks among so many `nodes`, beginning with the node `first`.
    /// `distances_from` lists each node that can be reached from a landmark, with its distance.
    pub(super) fn new(
        nodes: usize,
        count: usize,
        first: u32,
        mut distances_from: impl FnMut(u32) -> Result<Vec<(u32, D)>, Stopped>,
    ) -> Result<Self, Stopped> {
        let mut distances = vec![D::UNCONNECTED; nodes * count];
        let mut to_nearest = vec![D::FAR; nodes];
        let mut landmark = first;
        for column in 0..count {
            let mut farthest = D::default();
            for (node, distance) in distances_from(landmark)? {
                distances[node as usize * count + column] = distance;
                let to_nearest = &mut to_nearest[node as usize];
                *to_nearest = smaller(*to_nearest, distance);
                if *to_nearest > farthest {
                    (landmark, farthest) = (node, *to_nearest);
                }
            }
        }
        Ok(Self { count, distances })
    }

    /// The bounds for a goal, given each node by which a route can leave the graph for it, and the
    /// length of the last leg from there.
    pub(super) fn towards(&self, exits: impl Iterator<Item = (u32, D)>) -> GoalBounds<'_, D> {
        let (mut to_goal, mut beyond) = ([D::FAR; MAX_LANDMARKS], [-D::FAR; MAX_LANDMARKS]);
        for (exit, leg) in exits {
            for ((to_goal, beyond), &own) in to_goal.iter_mut().zip(&mut beyond).zip(self.of(exit))
            {
                *to_goal = smaller(*to_goal, own + leg);
                *beyond = larger(*beyond, own - leg);
            }
        }
        GoalBounds { landmarks: self, to_goal, beyond }
    }

    #[inline]
    fn of(&self, node: u32) -> &[D] {
        &self.distances[node as usize * self.count..][..self.count]
    }
}

impl<D: Distance> GoalBounds<'_, D> {
    /// A lower bound on the distance from `node` to the goal that is no less than `known`.
    #[inline]
    pub(super) fn at_least(&self, node: u32, known: D) -> D {
        let mut bound = known;
        let goal = self.to_goal.iter().zip(&self.beyond);
        for (&own, (&to_goal, &beyond)) in self.landmarks.of(node).iter().zip(goal) {
            bound = larger(bound, larger(to_goal - own, own - beyond));
        }
        bound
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
