//! Known as ALT, or as a differential heuristic: two nodes are at least as far apart as their
//! distances to a third one, the landmark, differ.
//!
//! Unlike the straight line, this bound knows about the obstacles. It is best when the landmark
//! lies behind one of the two nodes, so each is placed as far from the others as can be.

use solve_control::{Meter, Stopped};

use super::network::{Distance, Network};

/// More would take longer to consult than they save.
pub(super) const MAX_LANDMARKS: usize = 16;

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
    /// Places `count` landmarks in the component of the node `first`, beginning there.
    ///
    /// The nodes of other components are [`Distance::FAR`] from all of them. The bounds hold even
    /// so, since all nodes of a component have the same.
    pub(super) fn new(
        network: &impl Network<Distance = D>,
        count: usize,
        first: u32,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let mut distances = vec![D::default(); network.node_count() * count];
        let mut to_nearest = vec![D::FAR; network.node_count()];
        let mut landmark = first;
        for column in 0..count {
            let mut farthest = D::default();
            for (node, distance) in network.distances_from(landmark, meter)?.into_iter().enumerate()
            {
                distances[node * count + column] = distance;
                to_nearest[node] = smaller(to_nearest[node], distance);
                if to_nearest[node] > farthest && distance < D::FAR {
                    (landmark, farthest) = (node as u32, to_nearest[node]);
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
