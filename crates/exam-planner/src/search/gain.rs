//! The greatest total gain: the most wishes met, the most students left where they were, and so on.
//!
//! For given seats, a flow finds the best sharing exactly, so the search is only for the seats.
//! Annealing proposes them. The exact search then asks for more, until it proves that there is none
//! or its steps run out.

use std::cmp::Reverse;

use grid_core::{Point, Random};
use solve_control::Watch;

use super::anneal::{Annealer, COOL, Schedule};
use super::conflict_graph::{ConflictGraph, Spacing};
use super::exact::{Decider, Effort};
use super::packing::{Packer, first_guess};
use super::problem::{GroupSeat, Problem};
use super::sharing::share;
use super::supply::supply_of;
use super::verdict::Verdict;

const MOVES_PER_SEAT: usize = 2000;
/// The least and the most moves in one annealing run.
const MOVES: (usize, usize) = (40_000, 3_000_000);

/// A band is the lines within this many of its centre.
const BAND_REACH: usize = 5;
const BAND_EFFORT: Effort = Effort { nodes: 1 << 19, steps: 1 << 17, cuts: 16 };
/// Each band takes a pass over all slots, and this many are passed over in all.
const BAND_SEATS: usize = 20_000;
const MOST_BANDS: usize = 40;

pub(crate) struct Gained {
    pub seats: Vec<GroupSeat>,
    pub is_proved: bool,
}

/// Improves the solution `start`.
pub(crate) fn maximize_gain(
    problem: &Problem,
    start: Vec<GroupSeat>,
    random: &mut Random,
    watch: &Watch,
) -> Gained {
    let mut graph = ConflictGraph::new(problem, Spacing::Rule);
    let unspaced = share(&graph.problem, &[&graph.problem.open]).seats;
    graph.problem.least_gain = graph.problem.total_gain(&unspaced);
    let mut search = GainSearch { graph: &graph, bound: graph.problem.least_gain, best: start };
    search.offer(graph.vertices(&search.best));
    let goes_on = |search: &GainSearch| !search.is_finished() && watch.look().is_ok();
    if goes_on(&search) {
        search.offer(graph.vertices(&unspaced));
        let largest = supply_of(&graph.problem, |_| true, 0, watch).slots;
        search.offer(graph.vertices_of(&largest));
        search.anneal(random, watch);
    }
    if goes_on(&search) {
        search.prove(watch);
    }
    if goes_on(&search) {
        search.search_bands(random, watch);
    }
    Gained { is_proved: search.is_finished(), seats: search.best }
}

struct GainSearch<'a> {
    graph: &'a ConflictGraph<'a>,
    best: Vec<GroupSeat>,
    /// No solution gains more.
    bound: i64,
}

impl GainSearch<'_> {
    fn gain(&self) -> i64 {
        self.graph.problem.total_gain(&self.best)
    }

    fn is_finished(&self) -> bool {
        self.gain() >= self.bound
    }

    /// Takes the best sharing of `vertices` and whatever fits beside them, if that is no worse.
    fn offer(&mut self, vertices: Vec<usize>) {
        let problem = &self.graph.problem;
        let slots = self.graph.slots(&Packer::new(self.graph).filled_up(vertices));
        let sharing = share(problem, &[&slots]);
        if sharing.is_complete() && problem.total_gain(&sharing.seats) >= self.gain() {
            self.best = sharing.seats;
        }
    }

    fn anneal(&mut self, random: &mut Random, watch: &Watch) {
        let (graph, problem) = (self.graph, &self.graph.problem);
        let annealer = Annealer::new(graph, watch);
        let moves = graph.worthwhile_moves((MOVES_PER_SEAT * graph.len()).clamp(MOVES.0, MOVES.1));
        let worth = |vertex: usize| {
            problem.live_groups().map(|group| problem.gain(group, problem.open[vertex])).max()
        };
        let mut by_worth: Vec<usize> = (0..graph.len()).collect();
        by_worth.sort_by_cached_key(|&vertex| Reverse(worth(vertex)));
        let most = by_worth.first().and_then(|&vertex| worth(vertex)?).map_or(1, i64::from);
        let greedy = Packer::new(graph).first_fit(by_worth);
        self.offer(greedy.clone());

        // The greediest seating with its conflicts annealed away, and then the best one reheated.
        let mut start = first_guess(graph, &greedy, random);
        for (share, uphill_probability) in [(8, COOL), (4, 0.03), (1, 0.1), (1, 0.2)] {
            if self.is_finished() || watch.look().is_err() {
                return;
            }
            let schedule = Schedule {
                strictness: most + 1,
                ..Schedule::new(moves / share, uphill_probability)
            };
            let attempt =
                annealer.run(start.take().as_ref().unwrap_or(&self.best), schedule, random);
            self.offer(graph.vertices(&attempt.seats));
        }
    }

    /// Solves one band of a room after another exactly, with the seats outside it as they are. Known
    /// as large neighbourhood search. It mends full halls, where no single student can move.
    fn search_bands(&mut self, random: &mut Random, watch: &Watch) {
        let (problem, floor) = (&self.graph.problem, self.graph.problem.floor);
        let annealer = Annealer::new(self.graph, watch);
        for turn in 0..(BAND_SEATS / self.graph.len()).min(MOST_BANDS) {
            if self.is_finished() || watch.look().is_err() {
                return;
            }
            let centre = floor.slots[problem.open[random.below(problem.open.len())]];
            let line = |cell: Point| if turn % 2 == 0 { cell.col } else { cell.row };
            let mut outside = Packer::new(self.graph).filled_up(self.graph.vertices(&self.best));
            outside.sort_unstable();
            let outside = self.graph.slots(&outside);
            let band = problem.restricted(|slot| {
                let own = &floor.slots[slot];
                (own.seat.room == centre.seat.room
                    && line(own.cell).abs_diff(line(centre.cell)) <= BAND_REACH)
                    || outside.binary_search(&slot).is_ok()
            });
            let band = &ConflictGraph::new(&band, Spacing::Rule);
            let mut decider = Decider::new(&band.problem, band, BAND_EFFORT, watch);
            decider.learn_from(band.vertices(&self.best));
            while let Verdict::Yes(seats) = decider.decide(self.gain() + 1) {
                self.best = seats;
            }
            // Drifting among equally good seatings gives the next band something new to work on.
            let drift = Schedule { strictness: 2, ..Schedule::new(200 * self.graph.len(), 0.1) };
            self.offer(self.graph.vertices(&annealer.run(&self.best, drift, random).seats));
        }
    }

    fn prove(&mut self, watch: &Watch) {
        let mut decider = Decider::new(&self.graph.problem, self.graph, Effort::FIRST, watch);
        decider.learn_from(self.graph.vertices(&self.best));
        while !self.is_finished() {
            match decider.decide(self.gain() + 1) {
                Verdict::Yes(seats) => self.best = seats,
                Verdict::No => self.bound = self.gain(),
                Verdict::Unknown => return,
            }
        }
    }
}
