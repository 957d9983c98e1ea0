//! The shortest line between two cell centres, with legs in any direction. Known as A* on a
//! reduced visibility graph; as in Oh and Leong's sparse visibility graphs, it follows only taut
//! lines.
//!
//! The nodes are the convex `corners` of the obstacles. A corner's edges are found by `sight` the
//! first time that a search leaves it, and are kept for later searches on any thread. A large
//! batch finds all edges first, and steers by landmarks if its routes make detours.

mod corners;
mod edges;
mod obstacles;
mod search;
mod sight;
#[cfg(test)]
mod tests;
mod tree;

use grid_core::{BitGrid, Point};
use solve_control::{Meter, Stopped, Watch};

use super::landmarks::{Landmarks, MAX_LANDMARKS};
use super::network::Network;
use edges::Edges;
use obstacles::Vector;
pub(crate) use search::LineScratch;
use sight::Scene;
pub(crate) use tree::LineTree;

/// The most corners that a map may have.
pub(crate) const MAX_CORNERS: usize = 1 << 24;

/// Preprocessing costs about as much as this many searches without it.
const QUERIES_WORTH_PREPARING: usize = 100;
const QUERIES_PER_LANDMARK: usize = 200;
/// Where lines are less than so many times as long as straight ones, as among scattered mines, the
/// straight line is nearly as good a bound as landmarks give, and far cheaper.
const LEAST_DETOUR: f64 = 1.02;
/// How many queries are tried to find that out.
const SAMPLES: usize = 12;

/// The corners of one map and the lines between them.
#[derive(Debug)]
pub(crate) struct VisibilityGraph {
    scene: Scene,
    edges: Edges,
    landmarks: Option<Landmarks<f64>>,
}

impl VisibilityGraph {
    /// `None` if the map has more than [`MAX_CORNERS`] corners.
    pub(crate) fn new(safe: &BitGrid, cuts_corners: bool) -> Option<Self> {
        let scene = Scene::new(safe, cuts_corners, MAX_CORNERS)?;
        Some(Self { edges: Edges::on_demand(&scene), scene, landmarks: None })
    }

    /// Does the preprocessing that `queries` repay.
    pub(crate) fn prepare(
        &mut self,
        queries: &[(Point, Point)],
        watch: &Watch,
    ) -> Result<(), Stopped> {
        // On a large map a few short queries see only a small part of the graph.
        let least = QUERIES_WORTH_PREPARING.max(self.node_count() / 256);
        if self.landmarks.is_some() || queries.len() < least {
            return Ok(());
        }
        if let Edges::OnDemand(_) = self.edges {
            self.edges = Edges::complete(&self.scene, watch)?;
        }
        let meter = &mut watch.meter();
        if self.has_detours(queries, meter)? {
            let count = queries.len() / QUERIES_PER_LANDMARK;
            self.place_landmarks(count.clamp(MAX_LANDMARKS / 2, MAX_LANDMARKS), meter)?;
        }
        Ok(())
    }

    fn place_landmarks(&mut self, count: usize, meter: &mut Meter) -> Result<(), Stopped> {
        if self.node_count() > 0 {
            let (_, largest) = self.components();
            self.landmarks = Some(Landmarks::new(self, count, largest, meter)?);
        }
        Ok(())
    }

    /// Whether a sample of `queries` finds lines that are much longer than straight ones.
    fn has_detours(&self, queries: &[(Point, Point)], meter: &mut Meter) -> Result<bool, Stopped> {
        let (mut scratch, mut bent, mut straight) = (LineScratch::default(), 0.0, 0.0);
        for &(start, goal) in queries.iter().rev().step_by(queries.len().div_ceil(SAMPLES)) {
            let [from, to] = [start, goal].map(Vector::centre_of);
            if [from, to].iter().all(|end| !self.scene.obstacles.holds(end.x, end.y))
                && let Some(route) = self.route(&mut scratch, start, &[goal], meter)?
            {
                bent += route.length();
                straight += (to - from).length();
            }
        }
        Ok(bent > LEAST_DETOUR * straight)
    }
}

/// Any two edges join here, whether or not they do so tautly.
impl Network for VisibilityGraph {
    type Distance = f64;

    fn node_count(&self) -> usize {
        self.scene.corners.all().len()
    }

    #[inline]
    fn neighbours(&self, corner: u32) -> impl Iterator<Item = (u32, f64)> {
        let [first, second] =
            [0, 1].map(|side| self.edges.of(&self.scene, corner, side, &mut Vec::new()));
        let corners = self.scene.corners.all();
        let from = corners[corner as usize].at;
        first.iter().chain(second).map(move |&to| (to, (corners[to as usize].at - from).length()))
    }
}
