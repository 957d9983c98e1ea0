//! Once the smallest distance is settled, makes the pairs at that distance few. A regular pattern
//! that is as good is preferred, since people trust it and proctors can walk through it.

use grid_core::Random;
use solve_control::Watch;

use super::anneal::{ABSOLUTE, Annealer, Attempt, Schedule, strictly};
use super::conflict_graph::{ConflictGraph, Spacing};
use super::lattice::patterns;
use super::packing::{Packer, from_corner, packed};
use super::polish::Polisher;
use super::problem::{GroupSeat, Problem};
use super::sharing::share;

/// How many regular patterns are tried.
const PATTERNS: usize = 6;

/// `moves` says how long a run in a given graph may be.
pub(super) fn thin(
    problem: &Problem,
    seats: Vec<GroupSeat>,
    distance: f64,
    moves: impl Fn(&ConflictGraph) -> usize,
    random: &mut Random,
    watch: &Watch,
) -> Vec<GroupSeat> {
    let graph = &ConflictGraph::new(problem, Spacing::Beyond(distance));
    let annealer = Annealer::new(graph, watch);
    let polisher = Polisher { annealer: &annealer, distance, moves: moves(graph), watch };
    // Each room is thinned again by itself. A gain to keep makes most moves fail, so it takes more.
    let moves = if problem.has_several_rooms() {
        moves(graph) / 2
    } else {
        moves(graph) * if problem.least_gain > 0 { 12 } else { 3 } / 4
    };
    let regular = if problem.has_several_rooms() {
        None
    } else {
        most_regular(graph, distance, moves, random, watch)
    };
    // One chain stays within the rules. The other is warm enough to pass through forbidden seatings.
    let chain = |mut seats: Vec<GroupSeat>, runs: [(i64, f64); 2], seed: u64| {
        let random = &mut Random::new(seed);
        let [_, last] = runs.map(|(strictness, uphill_probability)| {
            let schedule = Schedule::new(moves, uphill_probability);
            let schedule = Schedule { strictness, gain_weight: strictness, ..schedule };
            let attempt = annealer.run(&seats, schedule, random);
            seats.clone_from(&attempt.seats);
            attempt
        });
        last
    };
    let orderly = regular.as_ref().map_or(&seats, |regular| &regular.seats).clone();
    let seeds = [random.bits(), random.bits()];
    let (strict, loose) = rayon::join(
        || chain(orderly, [(ABSOLUTE, 0.2), (3, 0.1)], seeds[0]),
        || chain(seats, [(2, 0.6), (3, 0.3)], seeds[1]),
    );
    let candidates = regular.into_iter().chain([strict, loose]);
    let best = candidates.min_by_key(|attempt| attempt.score).expect("there are candidates");
    if !problem.has_several_rooms() {
        return polisher.polish(best, &mut Random::new(seeds[0])).seats;
    }
    let sizes = room_sizes(problem, random);
    let level = Schedule { room_sizes: Some(&sizes), ..strictly(moves / 2, 0.0) };
    annealer.run(&best.seats, level, random).seats
}

/// The best seating of one room that keeps to a lattice, or to a packing from a corner.
fn most_regular(
    graph: &ConflictGraph,
    distance: f64,
    moves: usize,
    random: &mut Random,
    watch: &Watch,
) -> Option<Attempt> {
    let problem = &graph.problem;
    let allowed = &ConflictGraph::new(problem, Spacing::AtLeast(distance));
    let (room, mut packer) = (0..allowed.len(), Packer::new(allowed));
    let mut lattices = patterns(allowed, room.clone());
    lattices.retain(|pattern| pattern.size >= problem.demand());
    lattices.sort_by_key(|pattern| !pattern.is_straight());
    let orders = (lattices.iter().map(|pattern| pattern.vertices(allowed, room.clone())))
        .chain([0, 4].map(|direction| from_corner(allowed, room.clone(), direction)));
    let mut candidates: Vec<Vec<usize>> =
        orders.map(|order| allowed.slots(&packer.first_fit(order))).collect();
    candidates.retain(|slots| slots.len() >= problem.demand());
    for slots in &mut candidates {
        slots.sort_unstable();
    }
    candidates.sort_by_cached_key(|slots| likely_pairs(graph, slots));

    let attempts = candidates.iter().filter_map(|slots| {
        let start = share(problem, &[slots]).solution()?;
        let on_pattern = problem.restricted(|slot| slots.binary_search(&slot).is_ok());
        let graph = &ConflictGraph::new(&on_pattern, Spacing::Beyond(distance));
        Some(Annealer::new(graph, watch).run(&start, strictly(moves / 32, 0.2), random))
    });
    attempts.take(PATTERNS).min_by_key(|attempt| attempt.score)
}

/// About how many unwelcome pairs remain once the slots that are not needed are left empty.
fn likely_pairs(graph: &ConflictGraph, slots: &[usize]) -> usize {
    let is_on_pattern = |vertex: &usize| slots.binary_search(&graph.problem.open[*vertex]).is_ok();
    let vertices = graph.vertices_of(slots).into_iter();
    let ends: usize =
        vertices.map(|vertex| graph.adjacent(vertex).filter(is_on_pattern).count()).sum();
    let empty = slots.len() - graph.problem.demand();
    (ends / 2).saturating_sub((ends as u64 * empty as u64 / slots.len() as u64) as usize)
}

/// About how many students each room holds under the rule.
fn room_sizes(problem: &Problem, random: &mut Random) -> Vec<usize> {
    let graph = &ConflictGraph::new(problem, Spacing::Rule);
    let mut sizes = vec![0; problem.limits.len()];
    let slots = graph.slots(&packed(graph, random));
    for &slot in slots.iter().chain(&problem.fixed) {
        sizes[problem.floor.room(slot)] += 1;
    }
    sizes
}
