//! How much preprocessing a batch repays, judged from what it would cost without any.
//!
//! A few of its queries are tried by jump point search. Work is counted rather than timed, in
//! units of about a nanosecond, so that every machine makes the same choice.

use super::jump::Jumps;
use super::landmarks::Landmarks;
use super::moves::Xy;
use super::terrain::Terrain;

/// What one of each costs: a scan of jump point search, a corner's part in a small atlas, a step
/// in looking for corners, an edge looked at in contraction, and an edge for one landmark.
const SCAN: u64 = 20;
const CORNER: u64 = 1500;
const SIGHT_STEP: u64 = 15;
const CONTRACTION_EDGE: u64 = 6;
const LANDMARK_EDGE: u64 = 30;

/// The limits on each stage in building an atlas.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    pub(super) sight_steps: u64,
    pub(super) contraction_edges: u64,
    pub(super) landmark_edges: u64,
    pub(super) summit_nodes: usize,
}

impl Budget {
    /// The budget for `count` queries, or `None` if they repay no atlas. `ends` gives the cells of
    /// a query by its number, if both are safe.
    pub(super) fn for_batch(
        terrain: &Terrain,
        jumps: &mut Jumps,
        count: usize,
        ends: impl Fn(usize) -> Option<(Xy, Xy)>,
    ) -> Option<Self> {
        let (samples, scans_before) = ((count / 8).min(12), jumps.scans);
        for sample in 0..samples {
            if let Some((start, goal)) = ends(count / samples * sample + count / samples / 2) {
                jumps.search(terrain, start, goal);
            }
        }
        let each = ((jumps.scans - scans_before) * SCAN).checked_div(samples as u64)?;
        let unaided = each.saturating_mul(count as u64);
        let least = terrain.size.cells() as u64 + terrain.corner_count as u64 * CORNER;
        (unaided > least).then(|| Self {
            sight_steps: unaided / SIGHT_STEP,
            contraction_edges: unaided / CONTRACTION_EDGE,
            landmark_edges: unaided / 4 / LANDMARK_EDGE,
            summit_nodes: (9 * count.isqrt()).min(1024),
        })
    }

    /// Whether to go on contracting after `work`, with `left` of `nodes` nodes still there.
    ///
    /// The nearer the end, the more may be spent: a finished hierarchy needs no search at all.
    pub(super) fn contracts(self, work: u64, left: usize, nodes: usize) -> bool {
        work < self.contraction_edges
            && u128::from(work) * 8 * (left as u128)
                < u128::from(self.contraction_edges) * nodes as u128
    }

    /// The number of landmarks for a core with this many edges.
    pub(super) fn landmarks(self, edges: usize) -> usize {
        (self.landmark_edges / edges.max(1) as u64).min(Landmarks::MAX as u64) as usize
    }
}
