//! The complete search: find seats that exclude no other and meet every quota, or prove that
//! there are none.
//!
//! All the ways to fill the halls are the paths through one [`Diagram`], so the best filling for
//! any prices on the seats takes one pass. If at some prices even the best filling is worth less
//! than the quotas, the answer is no. Otherwise the same passes tell a depth-first search, at
//! every node, how much can still be had. There is a quota for every set of groups, so each is
//! added only once a filling has missed it.

mod descent;
mod diagram;
mod order;
mod prices;
#[cfg(test)]
mod tests;

use diagram::Diagram;

use super::graph::Graph;
use super::matching::Matching;
use super::puzzle::Quota;
use super::{Deadline, Place, Puzzle};

/// Caps on the work of one search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub nodes: usize,
    pub steps: usize,
}

impl Effort {
    pub(super) const FIRST: Self = Self { nodes: 1 << 20, steps: 1 << 18 };
    const MOST_NODES: usize = 1 << 25;

    /// Memory is capped but steps are not, so that repeated searches end in an answer.
    pub(super) fn next(self) -> Self {
        Self { nodes: (self.nodes * 8).min(Self::MOST_NODES), steps: self.steps.saturating_mul(6) }
    }
}

pub(super) enum Verdict<T> {
    Yes(T),
    No,
    Unknown,
}

pub(super) fn decide(
    puzzle: &Puzzle,
    graph: &Graph,
    effort: Effort,
    deadline: Deadline,
) -> Verdict<Vec<Place>> {
    let Some(diagram) =
        Diagram::new(graph, &puzzle.open, useful_seats(puzzle, graph), effort.nodes, deadline)
    else {
        return Verdict::Unknown;
    };
    let everybody: Vec<usize> = puzzle.live_groups().collect();
    let mut quotas = vec![puzzle.quota(&everybody)];
    for quota in everybody.iter().map(|&group| puzzle.quota(&[group])) {
        if !quotas.contains(&quota) {
            quotas.push(quota);
        }
    }
    let mut steps = effort.steps;
    loop {
        match meet_quotas(&diagram, &quotas, &mut steps, deadline) {
            Verdict::Yes(seats) => match Matching::new(puzzle, seats).complete() {
                Ok(places) => return Verdict::Yes(places),
                Err(rivals) => quotas.push(puzzle.quota(&rivals)),
            },
            Verdict::No => return Verdict::No,
            Verdict::Unknown => return Verdict::Unknown,
        }
    }
}

fn meet_quotas(
    diagram: &Diagram,
    quotas: &[Quota],
    steps: &mut usize,
    deadline: Deadline,
) -> Verdict<Vec<usize>> {
    match prices::bounds(diagram, quotas, deadline) {
        Some(bounds) => descent::descend(diagram, quotas, &bounds, steps, deadline),
        None => Verdict::No,
    }
}

/// The seats that somebody accepts, less those that have a neighbour which is as good in every
/// way: accepted by the same groups, and excluding no other seats.
fn useful_seats(puzzle: &Puzzle, graph: &Graph) -> Vec<usize> {
    /// Comparing neighbourhoods costs their square, which dense graphs do not repay.
    const MOST_NEIGHBOURS: usize = 48;
    let groups: Vec<&[bool]> =
        puzzle.live_groups().map(|group| &*puzzle.groups[group].accepts).collect();
    let seats = 0..puzzle.open.len();
    let mut is_useful: Vec<bool> =
        seats.clone().map(|seat| groups.iter().any(|accepts| accepts[seat])).collect();
    let mut pending: Vec<usize> = seats.clone().collect();
    while let Some(seat) = pending.pop() {
        if !is_useful[seat] || graph.row(seat).len() > MOST_NEIGHBOURS {
            continue;
        }
        for rival in graph.of(seat) {
            let is_shared = |other: usize| {
                other == rival
                    || !is_useful[other]
                    || graph.row(rival).binary_search(&(other as u32)).is_ok()
            };
            if is_useful[rival]
                && groups.iter().all(|accepts| accepts[seat] || !accepts[rival])
                && graph.of(seat).all(is_shared)
            {
                is_useful[rival] = false;
                pending.extend(graph.of(rival));
            }
        }
    }
    seats.filter(|&seat| is_useful[seat]).collect()
}
