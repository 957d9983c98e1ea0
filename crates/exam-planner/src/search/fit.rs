//! Does the class fit? Local search is quick to say yes and the exact search is quick to say no, so
//! the two take turns with growing budgets until one of them answers.

use grid_core::Random;
use solve_control::{Progress, Watch};

use super::anneal::{Annealer, Attempt, COOL, Schedule, WARM};
use super::breakout::break_out;
use super::conflict_graph::{ConflictGraph, Spacing};
use super::exact::{Effort, decide};
use super::packing::{first_guess, packed};
use super::problem::{GroupSeat, Problem};
use super::supply::supply_of;
use super::verdict::Verdict;

/// Annealing moves for each seat in the first turn.
const MOVES_PER_SEAT: usize = 200;

pub(crate) enum Fit {
    Yes(Vec<GroupSeat>),
    /// With the effort that proved it.
    No(Effort),
    /// With the slots of the best attempt.
    Unknown(Vec<usize>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Persistence {
    /// So many turns for each search.
    Turns(u32),
    UntilStopped,
}

impl Persistence {
    /// For where another question can be asked instead.
    pub(crate) const ONE_TURN: Self = Self::Turns(1);
}

pub(crate) fn fit(
    problem: &Problem,
    persistence: Persistence,
    random: &mut Random,
    watch: &Watch,
) -> Fit {
    let graph = &ConflictGraph::new(problem, Spacing::Rule);
    let problem = &graph.problem;
    let (mut moves, mut effort) = (MOVES_PER_SEAT * graph.len(), Effort::FIRST);
    let Some(guess) = first_guess(graph, &packed(graph, random), random) else {
        return Fit::No(effort);
    };
    let annealer = Annealer::new(graph, watch);
    let mut best = annealer.run(&guess, Schedule::new(moves / 4, COOL), random);
    let mut turns = 0;
    while !best.is_solution() {
        turns += 1;
        let largest = supply_of(problem, |_| true, effort.capacity_steps(), watch);
        if largest.upper_bound < problem.demand() {
            return Fit::No(effort);
        }
        watch.report(Progress::Bounds { lower: largest.found, upper: largest.upper_bound });
        if watch.look().is_err() {
            break;
        }
        if is_ruled_out_by_needs(graph, effort, watch) {
            return Fit::No(effort);
        }
        if let Some(guess) = first_guess(graph, &graph.vertices_of(&largest.slots), random) {
            let fresh = annealer.run(&guess, Schedule::new(moves, COOL), random);
            best = std::cmp::min_by_key(fresh, best, |attempt: &Attempt| attempt.score);
        }
        if let Some(seats) = break_out(&annealer.board, &best.seats, moves, random, watch) {
            return Fit::Yes(seats);
        }
        match decide(problem, graph, effort, watch) {
            Verdict::Yes(seats) => return Fit::Yes(seats),
            Verdict::No => return Fit::No(effort),
            Verdict::Unknown if persistence == Persistence::Turns(turns) => break,
            Verdict::Unknown => {}
        }
        (moves, effort) = (moves.saturating_mul(4), effort.next());
        for uphill_probability in [COOL, WARM] {
            best = annealer.run(&best.seats, Schedule::new(moves, uphill_probability), random);
        }
    }
    if best.is_solution() {
        Fit::Yes(best.seats)
    } else {
        Fit::Unknown(best.seats.iter().map(|seat| seat.slot).collect())
    }
}

/// Tries the students with needs alone: their seats are few, so that is quick.
pub(super) fn is_ruled_out_by_needs(graph: &ConflictGraph, effort: Effort, watch: &Watch) -> bool {
    let problem = &graph.problem;
    let is_short = problem.basic_claims().iter().any(|claim| {
        let is_claimed = |slot| claim.kinds[problem.kind(slot)];
        !problem.open.iter().all(|&slot| is_claimed(slot))
            && watch.look().is_ok()
            && supply_of(problem, is_claimed, 0, watch).upper_bound < claim.demand
    });
    let mut with_needs = problem.clone();
    let others = std::mem::take(&mut with_needs.groups[Problem::ANYWHERE].size);
    is_short || (others > 0 && matches!(decide(&with_needs, graph, effort, watch), Verdict::No))
}
