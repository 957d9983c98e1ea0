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

/// The twelfths of a batch from which a query is tried. Scenario files are sorted by length, so
/// each three are spread over all of it.
const SAMPLES: [usize; 12] = [6, 2, 10, 4, 0, 8, 5, 1, 9, 7, 3, 11];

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
        let least = grid.size.cells() as u64 + grid.corner_count() as u64 * CORNER;
        let (mut samples, mut work) = (0, 0);
        for twelfth in SAMPLES.into_iter().take(count / 8) {
            work += SCAN * scans(count * (2 * twelfth + 1) / 24)?;
            samples += 1;
            // Where queries are dear, a closer estimate is not worth its own cost.
            if samples % 3 == 0 && work > least / 32 {
                break;
            }
        }
        let unprepared = (work / samples.max(1)).saturating_mul(count as u64);
        Ok((unprepared > least).then(|| Self {
            sight_steps: unprepared / SIGHT_STEP,
            contraction_edges: unprepared / CONTRACTION_EDGE,
            landmark_edges: unprepared / 4 / LANDMARK_EDGE,
            table_nodes: (7 * count.isqrt()).min(1024),
        }))
    }

    /// Whether to go on contracting after `work`, with `left` of `nodes` nodes still there.
    ///
    /// The nearer the end, the more may be spent: a finished hierarchy needs no search at all.
    pub(crate) fn allows_contraction(self, work: u64, left: usize, nodes: usize) -> bool {
        work < self.contraction_edges
            && u128::from(work) * 24 * (left as u128)
                < u128::from(self.contraction_edges) * nodes as u128
    }

    /// The number of landmarks for a core with this many edges.
    pub(crate) fn landmarks(self, edges: usize) -> usize {
        (self.landmark_edges / edges.max(1) as u64).min(MAX_LANDMARKS as u64) as usize
    }
}
