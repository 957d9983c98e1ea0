//! Which queries of a batch are better answered together, by one search from the end they share.
//!
//! Every route costs the same in both directions, so that end may be a start or a goal.

use grid_core::Point;
use rustc_hash::FxHashMap;

use super::options::is_large;
use super::searcher::Searcher;
use crate::RouteScratch;

/// A search by steps is so quick that few batches gain. With more groups than this, preprocessing
/// gains more.
const MOST_GROUPS_BY_STEPS: usize = 32;
/// A search to every cell takes about as long for each as so many scans of a search by steps.
const SCANS_PER_CELL: u64 = 2;

/// The queries that have an end on `root`, by their places in the batch. All their ends are safe.
pub(super) struct Group {
    pub(super) root: Point,
    pub(super) members: Vec<usize>,
}

impl Searcher {
    /// The groups among `queries`, in the order of their first members.
    pub(super) fn groups(&self, queries: &[(Point, Point)]) -> Vec<Group> {
        let least = self.least_group();
        if queries.len() < least || is_large(self.field.size()) {
            return Vec::new();
        }
        let mut uses = FxHashMap::with_capacity_and_hasher(2 * queries.len(), Default::default());
        for &(start, goal) in queries {
            for end in [start, goal] {
                *uses.entry(end).or_insert(0) += 1;
            }
        }
        let mut by_root: FxHashMap<Point, Vec<usize>> = FxHashMap::default();
        for (number, &(start, goal)) in queries.iter().enumerate() {
            let root = if uses[&goal] > uses[&start] { goal } else { start };
            if uses[&root] >= least && self.field.is_safe(start) && self.field.is_safe(goal) {
                by_root.entry(root).or_default().push(number);
            }
        }
        let groups = by_root.into_iter().map(|(root, members)| Group { root, members });
        let mut groups: Vec<_> = groups.filter(|group| group.members.len() >= least).collect();
        groups.sort_unstable_by_key(|group| group.members[0]);
        if self.goes_by_steps() {
            let are_few = groups.len() <= MOST_GROUPS_BY_STEPS;
            groups.retain(|group| are_few && self.is_slow_by_steps(group, queries));
        }
        groups
    }

    /// Fewer queries than this are quicker one by one, as each is then steered to its goal.
    fn least_group(&self) -> usize {
        if self.costs.is_some() && self.options.turn_cost == 0.0 { 3 } else { 16 }
    }

    fn is_slow_by_steps(&self, group: &Group, queries: &[(Point, Point)]) -> bool {
        let sample = queries[group.members[group.members.len() / 2]];
        let scans = self.index().effort(&mut RouteScratch::default(), sample);
        scans * group.members.len() as u64 > SCANS_PER_CELL * self.field.size().cells() as u64
    }
}
