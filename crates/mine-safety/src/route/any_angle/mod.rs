//! The shortest line between two cell centres, with legs in any direction. Known as A* on a
//! reduced visibility graph; as in Oh and Leong's sparse visibility graphs, it follows only taut
//! lines.
//!
//! The nodes are the convex `corners` of the obstacles. A corner's edges are found by `sight` the
//! first time that a search leaves it, and are kept for later searches on any thread. A large
//! batch finds all edges first, and then steers by landmarks.

mod corners;
mod landmarks;
mod obstacles;
mod search;
mod sight;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::OnceLock;

use grid_core::BitGrid;
use rayon::prelude::*;
use solve_control::{Stopped, Watch};

use super::landmarks::Landmarks;
use corners::compare_turns;
use landmarks::place_landmarks;
use obstacles::Vector;
pub(crate) use search::LineScratch;
use sight::{Beam, Scene};
pub(crate) use tree::LineTree;

/// The most corners that a map may have.
pub(crate) const MAX_CORNERS: usize = 1 << 24;

/// Landmarks cost about as much as this many searches without them.
const QUERIES_WORTH_LANDMARKS: usize = 100;

/// The corners of one map and the lines between them.
#[derive(Debug)]
pub(crate) struct VisibilityGraph {
    scene: Scene,
    /// For each side of each corner, its edges from the sharpest turn to the gentlest.
    edges: Vec<[OnceLock<Box<[Edge]>>; 2]>,
    landmarks: Option<Landmarks<f64>>,
}

/// A line that touches a corner at each end, and none between them.
#[derive(Clone, Copy, Debug)]
struct Edge {
    to: u32,
    offset: Vector,
}

impl VisibilityGraph {
    /// `None` if the map has more than [`MAX_CORNERS`] corners.
    pub(crate) fn new(safe: &BitGrid, cuts_corners: bool) -> Option<Self> {
        let scene = Scene::new(safe, cuts_corners, MAX_CORNERS)?;
        let edges = scene.corners.all().iter().map(|_| Default::default()).collect();
        Some(Self { scene, edges, landmarks: None })
    }

    /// Does the preprocessing that so many `queries` repay.
    pub(crate) fn prepare(&mut self, queries: usize, watch: &Watch) -> Result<(), Stopped> {
        // On a large map a few short queries see only a small part of the graph.
        let least = QUERIES_WORTH_LANDMARKS.max(self.edges.len() / 256);
        if self.landmarks.is_some() || queries < least {
            return Ok(());
        }
        (0..self.edges.len() as u32).into_par_iter().try_for_each_init(
            || (Vec::new(), watch.meter()),
            |(beams, meter), corner| {
                for side in 0..2 {
                    meter.add(100 * self.edges(corner, side, beams).len())?;
                }
                Ok(())
            },
        )?;
        self.landmarks = place_landmarks(self, &mut watch.meter())?;
        Ok(())
    }

    #[inline]
    fn edges(&self, corner: u32, side: usize, beams: &mut Vec<Beam>) -> &[Edge] {
        self.edges[corner as usize][side].get_or_init(|| {
            let (corners, mut edges) = (self.scene.corners.all(), Vec::with_capacity(32));
            let from = corners[corner as usize];
            self.scene.look_from_corner(from.at, from.side(side), beams, |to| {
                edges.push(Edge { to, offset: corners[to as usize].at - from.at });
            });
            edges.sort_unstable_by(|a, b| compare_turns(side, a.offset, b.offset));
            edges[..].into()
        })
    }
}
