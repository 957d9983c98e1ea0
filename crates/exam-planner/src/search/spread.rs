//! Spreading out. Known as the p-dispersion problem: make the smallest distance as large as can be.
//!
//! "Nobody closer than D" is just a stricter rule, so the question is the largest D that still
//! fits. Cheap searches find it roughly, by galloping and bisection. Dearer ones then ask for the
//! next larger distance until they fail, and `thinning` reduces the pairs at the one reached.

use grid_core::Random;
use independent_set::largest_set;
use rayon::prelude::*;
use solve_control::Watch;

use super::anneal::{Annealer, COOL, Schedule};
use super::breakout::break_out;
use super::conflict_graph::{ConflictGraph, Spacing};
use super::exact::{Effort, decide};
use super::geometry::TOLERANCE;
use super::packing::{first_guess, packed};
use super::problem::{GroupSeat, Problem};
use super::thinning::thin;
use super::verdict::Verdict;

const EFFORT: Effort = Effort { nodes: 1 << 18, steps: 1 << 14, cuts: 12 };
const MOVES_PER_SEAT: usize = 2500;
/// The least and the most moves in one run of a local search.
const MOVES: (usize, usize) = (60_000, 2_500_000);
/// The most moves in one run for every room, together.
const MOVES_IN_ALL_ROOMS: usize = 5_000_000;
/// How much larger a distance is tried, until one fails. Far too large a one is costly to try.
const GALLOP: f64 = 1.3;

pub(crate) struct Spread {
    pub seats: Vec<GroupSeat>,
    /// No solution has a larger smallest distance than this, if that is proved.
    pub proved_distance: Option<f64>,
}

/// Spreads all rooms as one, which decides how many students each gets. The gain does not fall.
pub(crate) fn spread_together(
    problem: &Problem,
    seats: Vec<GroupSeat>,
    random: &mut Random,
    watch: &Watch,
) -> Spread {
    spread(problem, seats, moves_per_seat(problem), random, watch)
}

/// Spreads each room by itself, since a roomy one can beat the distance that a tight one allows.
pub(crate) fn spread_each_room(
    problem: &Problem,
    mut seats: Vec<GroupSeat>,
    random: &mut Random,
    watch: &Watch,
) -> Vec<GroupSeat> {
    let floor = problem.floor;
    seats.sort_unstable_by_key(|seat| seat.slot);
    let rooms = seats.chunk_by(|a, b| floor.room(a.slot) == floor.room(b.slot));
    let rooms: Vec<(&[GroupSeat], u64)> = rooms.map(|seats| (seats, random.bits())).collect();
    let spread_room = |(seats, seed): (&[GroupSeat], u64)| {
        let room = floor.room(seats[0].slot);
        let mut part = problem.restricted(|slot| floor.room(slot) == room);
        part.fixed.retain(|&slot| floor.room(slot) == room);
        for group in &mut part.groups {
            group.size = 0;
        }
        for seat in seats {
            part.groups[seat.group].size += 1;
        }
        spread(&part, seats.to_vec(), moves_per_seat(problem), &mut Random::new(seed), watch).seats
    };
    rooms.into_par_iter().flat_map_iter(spread_room).collect()
}

fn moves_per_seat(problem: &Problem) -> usize {
    MOVES_PER_SEAT.min(MOVES_IN_ALL_ROOMS / problem.open.len().max(1))
}

fn spread(
    problem: &Problem,
    seats: Vec<GroupSeat>,
    moves_per_seat: usize,
    random: &mut Random,
    watch: &Watch,
) -> Spread {
    if seats.is_empty() || watch.look().is_err() {
        return Spread { seats, proved_distance: None };
    }
    // Numbered places cost no distance, so they would draw the class out of all other rooms.
    let taken = problem.on_seats(&seats).open;
    let may_take = |slot| !problem.floor.is_spaced(slot) || taken.binary_search(&slot).is_ok();
    let sampled = problem.no_worse_than(&seats).restricted(may_take).sampled(&seats, random);
    let is_whole = sampled.open.len() == problem.open.len();
    let spreader = Spreader { problem: &sampled, moves_per_seat, watch };
    let (seats, is_proved) = spreader.widen(seats, random);
    let distance = sampled.smallest_distance(&seats);
    let seats = if distance.is_finite() && watch.look().is_ok() {
        thin(&sampled, seats, distance, |graph| spreader.moves(graph), random, watch)
    } else {
        seats
    };
    Spread { seats, proved_distance: (is_proved && is_whole).then_some(distance) }
}

struct Spreader<'a> {
    problem: &'a Problem<'a>,
    moves_per_seat: usize,
    watch: &'a Watch,
}

impl Spreader<'_> {
    /// The widest seating found, and whether it is proved that none is wider.
    fn widen(&self, mut seats: Vec<GroupSeat>, random: &mut Random) -> (Vec<GroupSeat>, bool) {
        let mut reached = self.problem.smallest_distance(&seats);
        // The cheap searches have not got beyond this distance.
        let mut ceiling = f64::INFINITY;
        while reached.is_finite() && self.watch.look().is_ok() {
            let just_beyond = reached * (1.0 + 4.0 * TOLERANCE);
            let is_last_resort = ceiling <= just_beyond;
            let wanted = (reached * GALLOP).min(reached.midpoint(ceiling)).max(just_beyond);
            let graph = &ConflictGraph::new(self.problem, Spacing::AtLeast(wanted));
            match self.seat_apart(graph, &seats, is_last_resort, random) {
                Verdict::Yes(wider) => {
                    (reached, seats) = (self.problem.smallest_distance(&wider), wider);
                }
                Verdict::No if graph.longest_forbidden <= just_beyond => return (seats, true),
                _ if is_last_resort => return (seats, false),
                _ => ceiling = graph.longest_forbidden,
            }
        }
        (seats, reached.is_infinite())
    }

    /// Moves in dense graphs cost more, and there are fewer students to move.
    fn moves(&self, graph: &ConflictGraph) -> usize {
        let moves = (self.moves_per_seat * graph.len()) as u64 * 40;
        graph.worthwhile_moves(
            ((moves / (40 + graph.mean_degree() as u64)) as usize).clamp(MOVES.0, MOVES.1),
        )
    }

    fn seat_apart(
        &self,
        graph: &ConflictGraph,
        current: &[GroupSeat],
        is_last_resort: bool,
        random: &mut Random,
    ) -> Verdict<Vec<GroupSeat>> {
        let (watch, moves) = (self.watch, self.moves(graph));
        let packing = packed(graph, random);
        if !is_last_resort && 3 * packing.len() + 6 < 2 * current.len() {
            return Verdict::Unknown;
        }
        let Some(guess) = first_guess(graph, &packing, random) else { return Verdict::No };
        let annealer = Annealer::new(graph, watch);
        let guess = annealer.run(&guess, Schedule::new(moves / 32, COOL), random).seats;
        if let Some(seats) = break_out(&annealer.board, &guess, moves / 16, random, watch) {
            return Verdict::Yes(seats);
        }
        if !is_last_resort {
            return Verdict::Unknown;
        }
        let demand = current.len();
        let mut seeds = [random.bits(), random.bits()].map(Random::new);
        let [first, second] = &mut seeds;
        let from_current = || {
            let start = first_guess(graph, &graph.vertices(current), first)?;
            break_out(&annealer.board, &start, moves, first, watch)
        };
        let (verdict, found) =
            rayon::join(|| decide(&graph.problem, graph, EFFORT, watch), from_current);
        match (verdict, found) {
            (_, Some(seats)) => return Verdict::Yes(seats),
            (Verdict::Unknown, None) => {}
            (verdict, None) => return verdict,
        }
        let (largest, found) = rayon::join(
            || largest_set(&graph.graph, Some(demand), 8 * moves as u64, watch),
            || break_out(&annealer.board, &guess, 2 * moves, second, watch),
        );
        if largest.upper_bound < demand {
            return Verdict::No;
        }
        let from_largest = || {
            let start = first_guess(graph, &largest.vertices, random)?;
            break_out(&annealer.board, &start, moves / 8, random, watch)
        };
        found.or_else(from_largest).map_or(Verdict::Unknown, Verdict::Yes)
    }
}
