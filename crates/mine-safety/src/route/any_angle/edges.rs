//! The edges of the visibility graph: the lines that touch a corner at each end, and none between.
//!
//! A search waits mostly for these to come from memory. So an edge is only the number of its far
//! corner, and those of a large batch lie in one list.

use std::sync::OnceLock;

use rayon::prelude::*;
use solve_control::{Stopped, Watch};

use super::corners::compare_turns;
use super::sight::{Beam, Scene};

/// So many corners look for their edges on one thread.
const CORNERS_PER_TASK: usize = 256;
/// The work of finding an edge, as a meter counts it.
const WORK_PER_EDGE: usize = 100;

/// For each side of each corner, its edges from the sharpest turn to the gentlest.
#[derive(Debug)]
pub(super) enum Edges {
    /// Each side is looked into when a search first leaves through it.
    OnDemand(Vec<[OnceLock<Box<[u32]>>; 2]>),
    /// `bounds` has the start of each side's edges, and then the end of the last.
    Complete { bounds: Vec<usize>, edges: Vec<u32> },
}

impl Edges {
    pub(super) fn on_demand(scene: &Scene) -> Self {
        Self::OnDemand(scene.corners.all().iter().map(|_| Default::default()).collect())
    }

    pub(super) fn complete(scene: &Scene, watch: &Watch) -> Result<Self, Stopped> {
        let corners = (0..scene.corners.all().len() as u32).into_par_iter();
        let parts = corners.chunks(CORNERS_PER_TASK).map(|corners| {
            let (mut ends, mut edges, mut beams) = (Vec::new(), Vec::new(), Vec::new());
            let mut meter = watch.meter();
            watch.look()?;
            for corner in corners {
                for side in 0..2 {
                    let found = append_edges(scene, corner, side, &mut beams, &mut edges);
                    meter.add(WORK_PER_EDGE * found)?;
                    ends.push(edges.len());
                }
            }
            Ok((ends, edges))
        });
        let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
        let mut bounds = vec![0];
        let mut edges = Vec::with_capacity(parts.iter().map(|(_, edges)| edges.len()).sum());
        for (ends, part) in parts {
            bounds.extend(ends.iter().map(|end| edges.len() + end));
            edges.extend(part);
        }
        Ok(Self::Complete { bounds, edges })
    }

    #[inline]
    pub(super) fn of(
        &self,
        scene: &Scene,
        corner: u32,
        side: usize,
        beams: &mut Vec<Beam>,
    ) -> &[u32] {
        match self {
            Self::OnDemand(sides) => sides[corner as usize][side].get_or_init(|| {
                let mut edges = Vec::with_capacity(32);
                append_edges(scene, corner, side, beams, &mut edges);
                edges[..].into()
            }),
            Self::Complete { bounds, edges } => {
                let at = 2 * corner as usize + side;
                &edges[bounds[at]..bounds[at + 1]]
            }
        }
    }
}

/// Looks into one `side` of a `corner`, and says how many edges that adds.
fn append_edges(
    scene: &Scene,
    corner: u32,
    side: usize,
    beams: &mut Vec<Beam>,
    edges: &mut Vec<u32>,
) -> usize {
    let (corners, before) = (scene.corners.all(), edges.len());
    let from = corners[corner as usize];
    scene.look_from_corner(from.at, from.side(side), beams, |to| edges.push(to));
    let offset = |to: u32| corners[to as usize].at - from.at;
    edges[before..].sort_unstable_by(|&a, &b| compare_turns(side, offset(a), offset(b)));
    edges.len() - before
}
