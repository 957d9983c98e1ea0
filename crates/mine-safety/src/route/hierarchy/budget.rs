//! How much preprocessing a batch repays, judged from what it would cost without any.
//!
//! A few of its queries are tried without it. Work is counted rather than timed, in
//! units of about a nanosecond, so that every machine makes the same choice.

use solve_control::Stopped;

use crate::route::grid::SafeGrid;
use crate::route::landmarks::MAX_LANDMARKS;

/// What one of each costs: a scan of jump point search, a corner's part in a small hierarchy, a step
/// in looking for corners, an edge looked at in contraction, and an edge for one landmark.
const SCAN: u64 = 20;
const CORNER: u64 = 1500;
const SIGHT_STEP: u64 = 15;
const CONTRACTION_EDGE: u64 = 6;
const LANDMARK_EDGE: u64 = 30;

/// The limits on each stage in building a hierarchy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) sight_steps: u64,
    pub(crate) contraction_edges: u64,
    pub(crate) landmark_edges: u64,
    pub(crate) table_nodes: usize,
}

impl Budget {
    /// The budget for `count` queries, or `None` if they repay no hierarchy. `scans` tries a query
    /// by its number, and gives the lines that it scanned.
    pub(crate) fn for_batch(
        grid: &SafeGrid,
        count: usize,
        mut scans: impl FnMut(usize) -> Result<u64, Stopped>,
    ) -> Result<Option<Self>, Stopped> {
        let samples = (count / 8).min(12);
        let mut total = 0;
        for sample in 0..samples {
            let spacing = count / samples;
            total += scans(spacing * sample + spacing / 2)?;
        }
        let each = total * SCAN / samples.max(1) as u64;
        let unprepared = each.saturating_mul(count as u64);
        let least = grid.size.cells() as u64 + grid.corner_count as u64 * CORNER;
        Ok((unprepared > least).then(|| Self {
            sight_steps: unprepared / SIGHT_STEP,
            contraction_edges: unprepared / CONTRACTION_EDGE,
            landmark_edges: unprepared / 4 / LANDMARK_EDGE,
            table_nodes: (9 * count.isqrt()).min(1024),
        }))
    }

    /// Whether to go on contracting after `work`, with `left` of `nodes` nodes still there.
    ///
    /// The nearer the end, the more may be spent: a finished hierarchy needs no search at all.
    pub(crate) fn allows_contraction(self, work: u64, left: usize, nodes: usize) -> bool {
        work < self.contraction_edges
            && u128::from(work) * 8 * (left as u128)
                < u128::from(self.contraction_edges) * nodes as u128
    }

    /// The number of landmarks for a core with this many edges.
    pub(crate) fn landmarks(self, edges: usize) -> usize {
        (self.landmark_edges / edges.max(1) as u64).min(MAX_LANDMARKS as u64) as usize
    }
}
