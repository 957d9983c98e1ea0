//! Which queries of a batch are better answered together, by one search from the end they share.
//!
//! Every route costs the same in both directions, so that end may be a start or a goal.

use grid_core::Point;
use rustc_hash::FxHashMap;
use solve_control::{Stopped, Watch};

use super::finding::Query;
use super::options::is_large;
use super::searcher::Searcher;
use crate::RouteScratch;

/// With more groups than this, preprocessing gains more for routes by steps or at any angle.
const MOST_SAMPLED_GROUPS: usize = 32;
/// A search to every cell takes about as long for each as so many scans of a search by steps.
const SCANS_PER_CELL: u64 = 2;
/// The searches of a group see many of the same corners, and only the first pays for the looking.
const VISITS_PER_CORNER: f64 = 4.0;

/// The queries that have an end on `root`, by their places in the batch. All their ends are safe.
pub(super) struct Group {
    pub(super) root: Point,
    pub(super) members: Vec<usize>,
}

impl Searcher {
    /// The groups among `queries`, in the order of their first members.
    pub(super) fn groups(&self, queries: &[Query], watch: &Watch) -> Result<Vec<Group>, Stopped> {
        let least = self.least_group();
        if queries.len() < least || is_large(self.field.size()) {
            return Ok(Vec::new());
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
        if self.has_costs() {
            return Ok(groups);
        }
        let mut repaying = Vec::new();
        if groups.len() <= MOST_SAMPLED_GROUPS {
            for group in groups {
                let sample = queries[group.members[group.members.len() / 2]];
                if self.share_of_a_tree(sample, watch)? * group.members.len() as f64 > 1.0 {
                    repaying.push(group);
                }
            }
        }
        Ok(repaying)
    }

    /// Fewer queries than this are quicker one by one, as each is then steered to its goal.
    fn least_group(&self) -> usize {
        if self.options.turn_cost > 0.0 {
            48
        } else if self.costs.is_some() {
            3
        } else {
            16
        }
    }

    /// How much of the work of a search to every cell this one query takes, on a map without costs.
    fn share_of_a_tree(&self, query: Query, watch: &Watch) -> Result<f64, Stopped> {
        watch.look()?;
        if let Some(graph) = &self.lines {
            return Ok(graph.share_of_corners(query, &mut watch.meter())? / VISITS_PER_CORNER);
        }
        let scans = self.index().effort(&mut RouteScratch::default(), query);
        Ok(scans as f64 / (SCANS_PER_CELL * self.field.size().cells() as u64) as f64)
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{BitGrid, Random, Size};

    use super::*;
    use crate::{Field, Map, Mines, Planner, RouteOptions};

    #[test]
    fn without_costs_long_queries_through_clutter_share_a_search_and_short_ones_do_not() {
        let (size, mut random, root) = (Size::new(90, 90), Random::new(7), Point::new(0, 0));
        let is_blocked = |cell: Point| cell.row + cell.col > 6 && random.chance(0.25);
        let field = Field::from_obstacles(&BitGrid::from_fn(size, is_blocked), &Mines::default());
        let map = Map::from(field.unwrap());
        for any_angle in [false, true] {
            let options = RouteOptions { any_angle, ..RouteOptions::default() };
            let planner = Planner::new(&map, &options).unwrap();
            let roots = |is_end: fn(&Point) -> bool| {
                let queries: Vec<_> = size.points().filter(is_end).map(|end| (end, root)).collect();
                let groups = planner.searcher.groups(&queries, &Watch::default()).unwrap();
                groups.iter().map(|group| group.root).collect::<Vec<_>>()
            };
            assert_eq!(roots(|end| end.row > 80), [root]);
            assert_eq!(roots(|end| end.row < 6 && end.col < 6), []);
        }
    }
}
