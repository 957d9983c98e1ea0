//! The two ways to give in when a class does not fit: let some pairs copy, or leave some out.

use grid_core::Random;
use solve_control::Watch;

use super::anneal::{ABSOLUTE, Annealer, Schedule};
use super::conflict_graph::{ConflictGraph, Spacing};
use super::geometry::TOLERANCE;
use super::packing::{Packer, first_guess, packed};
use super::problem::{GroupSeat, Problem};
use super::sharing::share;
use super::supply::supply_of;

/// Everybody seated with few pairs able to copy, given `start`, which breaks nothing but the rule.
pub(crate) fn fewest_pairs(
    problem: &Problem,
    start: &[GroupSeat],
    random: &mut Random,
    watch: &Watch,
) -> Vec<GroupSeat> {
    let graph = &ConflictGraph::new(problem, Spacing::Overfull);
    let annealer = Annealer::new(graph, watch);
    let moves = graph.len().saturating_mul(5000).clamp(100_000, 20_000_000);
    let schedule = |uphill_probability| Schedule {
        strictness: ABSOLUTE,
        gain_weight: ABSOLUTE,
        ..Schedule::new(moves, uphill_probability)
    };
    let largest = supply_of(&graph.problem, |_| true, 0, watch).slots;
    let guessed = first_guess(graph, &graph.vertices_of(&largest), random)
        .map(|guess| annealer.run(&guess, schedule(0.02), random))
        .filter(|attempt| attempt.is_solution());
    let mut best = guessed.map_or_else(|| start.to_vec(), |attempt| attempt.seats);
    for uphill_probability in [0.1, 0.3, 0.6] {
        best = annealer.run(&best, schedule(uphill_probability), random).seats;
    }
    widen_pairs(problem, &mut best, watch);
    best
}

/// Moves those who can copy to seats close by, for as long as that puts the pairs further apart and
/// makes them no more.
fn widen_pairs(problem: &Problem, seats: &mut [GroupSeat], watch: &Watch) {
    const MOST_ROUNDS: usize = 8;
    let (floor, mut meter) = (problem.floor, watch.meter());
    let mut is_taken = vec![false; floor.slots.len()];
    let taken = seats.iter().map(|seat| &seat.slot).chain(&problem.fixed);
    for &slot in taken {
        is_taken[slot] = true;
    }
    // How many can copy from a slot and how close they are, unless more than the rule is broken.
    let burden = |slot: usize, is_taken: &[bool]| {
        let mut others = floor.conflicts_of(slot).filter(|&other| is_taken[other]);
        others.try_fold((0_usize, 0.0), |(count, closeness), other| {
            let is_tolerated = floor.is_only_copying(slot, other);
            is_tolerated.then(|| (count + 1, closeness + 1.0 / floor.distance(slot, other)))
        })
    };
    for _ in 0..MOST_ROUNDS {
        let mut has_moved = false;
        for seat in seats.iter_mut() {
            let from = seat.slot;
            if meter.add(floor.conflicts.neighbours(from).len().saturating_pow(2)).is_err() {
                return;
            }
            let Some(mut least @ (1.., _)) = burden(from, &is_taken) else { continue };
            is_taken[from] = false;
            for to in floor.conflicts_of(from).filter(|&to| !is_taken[to]) {
                if problem.gain(seat.group, to).is_some()
                    && problem.open.binary_search(&to).is_ok()
                    && let Some(there) = burden(to, &is_taken)
                    && there < (least.0, least.1 * (1.0 - TOLERANCE))
                {
                    (seat.slot, least, has_moved) = (to, there, true);
                }
            }
            is_taken[seat.slot] = true;
        }
        if !has_moved {
            return;
        }
    }
}

/// Seats for as many as can be had at once with nobody able to copy, starting from `attempt`.
pub(crate) fn without_pairs(
    problem: &Problem,
    attempt: &[usize],
    random: &mut Random,
) -> Vec<GroupSeat> {
    let graph = &ConflictGraph::new(problem, Spacing::Rule);
    let problem = &graph.problem;
    let mut with_needs = problem.clone();
    with_needs.groups[Problem::ANYWHERE].size = 0;
    // Seating somebody with needs is a gain, so those left out are the ones who can sit anywhere.
    let mut needs_first = problem.clone();
    for group in &mut needs_first.groups[Problem::ANYWHERE + 1..] {
        group.gains = group.gains.iter().map(|gain| gain.and(Some(1))).collect();
    }
    let tried = graph.vertices_of(attempt);
    let mut packer = Packer::new(graph);
    let packing = packed(graph, random);
    // Those with needs choose first, so that nobody else's seat shuts them out.
    let everywhere = graph.slots(&packer.first_fit(needed_first(graph, &with_needs)));
    let needed = graph.vertices(&share(&with_needs, &[&everywhere]).seats);
    let candidates = [tried, packing, needed].map(|vertices| {
        let slots = graph.slots(&packer.filled_up(vertices));
        share(&needs_first, &[&slots]).seats
    });
    let best =
        candidates.into_iter().max_by_key(|seats| (needs_first.total_gain(seats), seats.len()));
    best.unwrap_or_default()
}

/// The vertices that somebody with needs accepts.
fn needed_first(graph: &ConflictGraph, with_needs: &Problem) -> Vec<usize> {
    let claim = with_needs.claim(&with_needs.live_groups().collect::<Vec<_>>());
    (0..graph.len())
        .filter(|&vertex| claim.kinds[with_needs.kind(with_needs.open[vertex])])
        .collect()
}
