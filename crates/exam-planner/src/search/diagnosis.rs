//! Why a class does not fit: the plainest cause that can be proved within a fixed number of steps.

use solve_control::Watch;

use super::conflict_graph::{ConflictGraph, Spacing};
use super::exact::{Effort, decide};
use super::problem::Problem;
use super::sharing::share;
use super::supply::{Supply, supply_of};
use super::verdict::Verdict;

/// What an exact number is worth when it is wanted only for a message: about a second.
const STEPS_FOR_A_NUMBER: u64 = 1 << 28;

/// Why the groups do not fit beside the fixed seats.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// The open seats hold too few, whatever the needs.
    Capacity(Supply),
    /// These groups accept too few seats that can be used together.
    Shortage { groups: Vec<usize>, supply: Supply },
    /// There are enough seats, but seating some of these groups shuts out the others.
    Rivalry { groups: Vec<usize> },
}

/// The obstacle of a problem that `effort` has shown to have no solution.
pub(crate) fn diagnose(problem: &Problem, effort: Effort, watch: &Watch) -> Obstacle {
    let graph = ConflictGraph::new(problem, Spacing::Rule);
    Diagnosis { problem: &graph.problem, graph: &graph, effort, watch }.obstacle()
}

struct Diagnosis<'a> {
    problem: &'a Problem<'a>,
    graph: &'a ConflictGraph<'a>,
    effort: Effort,
    watch: &'a Watch,
}

impl Diagnosis<'_> {
    fn obstacle(&self) -> Obstacle {
        let problem = self.problem;
        if let Some(supply) = self.too_few(|_| true, problem.demand()) {
            return Obstacle::Capacity(supply);
        }
        let mut with_needs: Vec<usize> =
            problem.live_groups().filter(|&group| group != Problem::ANYWHERE).collect();
        // A group that accepts no seat is part of every claim, and would make any other look short.
        with_needs.sort_by_cached_key(|&group| {
            problem.open.iter().any(|&slot| problem.gain(group, slot).is_some())
        });
        let mut candidates = with_needs.iter().take_while(|_| self.watch.look().is_ok());
        if let Some(shortage) = candidates.find_map(|&group| self.shortage(&[group])) {
            return shortage;
        }
        let unspaced = share(problem, &[&problem.open]);
        if !unspaced.is_complete() {
            return self.blame(unspaced.rivals());
        }
        let mut alone = problem.clone();
        let others = std::mem::take(&mut alone.groups[Problem::ANYWHERE].size);
        if others == 0 || self.is_impossible(&alone) {
            return self.blame(self.narrowed(alone, false));
        }
        match self.narrowed(problem.clone(), true) {
            groups if groups == [Problem::ANYWHERE] => {
                let supply = supply_of(problem, |_| true, STEPS_FOR_A_NUMBER, self.watch);
                let upper_bound = supply.upper_bound.min(problem.demand() - 1);
                Obstacle::Capacity(Supply { upper_bound, ..supply })
            }
            groups => Obstacle::Rivalry { groups },
        }
    }

    /// What the slots that count hold, if that is surely below `demand`.
    fn too_few(&self, counts: impl Fn(usize) -> bool + Copy, demand: usize) -> Option<Supply> {
        let first = supply_of(self.problem, counts, self.effort.capacity_steps(), self.watch);
        if first.upper_bound >= demand {
            return None;
        }
        let refined = (!first.is_exact())
            .then(|| supply_of(self.problem, counts, STEPS_FOR_A_NUMBER, self.watch))
            .filter(|refined| refined.upper_bound <= first.upper_bound);
        refined.or(Some(first))
    }

    fn shortage(&self, groups: &[usize]) -> Option<Obstacle> {
        let claim = self.problem.claim(groups);
        let supply = self.too_few(|slot| claim.kinds[self.problem.kind(slot)], claim.demand)?;
        Some(Obstacle::Shortage { groups: claim.groups, supply })
    }

    fn blame(&self, groups: Vec<usize>) -> Obstacle {
        self.shortage(&groups).unwrap_or(Obstacle::Rivalry { groups })
    }

    fn is_impossible(&self, problem: &Problem) -> bool {
        matches!(decide(problem, self.graph, self.effort, self.watch), Verdict::No)
    }

    /// Waives the needs of one group after another, for as long as the answer stays no, and returns
    /// the groups that are left. Those waived still need some seat if `is_whole_class`.
    fn narrowed(&self, mut problem: Problem, is_whole_class: bool) -> Vec<usize> {
        for group in (1..problem.groups.len()).rev() {
            let mut easier = problem.clone();
            let size = std::mem::take(&mut easier.groups[group].size);
            easier.groups[Problem::ANYWHERE].size += if is_whole_class { size } else { 0 };
            if size > 0 && self.watch.look().is_ok() && self.is_impossible(&easier) {
                problem = easier;
            }
        }
        problem.live_groups().collect()
    }
}
