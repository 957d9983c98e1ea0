//! Removes the last few conflicts. Known as the breakout method, or edge weighting.
//!
//! Somebody in a conflict moves to the cheapest free seat, and every conflict that remains becomes
//! dearer. A stubborn conflict thus grows until it is cheaper to disturb others, which takes the
//! search out of local minima that annealing leaves only by chance.

use std::ops::Range;

use grid_core::Random;
use solve_control::Watch;

use super::occupancy::{Board, Occupancy};
use super::problem::GroupSeat;

/// How many seats near the mover are compared, and how many somewhere else.
const NEAR_SEATS: usize = 600;
const FAR_SEATS: usize = 100;
/// The cost added to a vertex that is taken, so that one comparison rules it out.
const TAKEN: u32 = 1 << 31;

struct Breakout<'a> {
    board: &'a Board<'a>,
    occupancy: Occupancy,
    /// For each edge, from both ends.
    weights: Vec<u32>,
    /// For each vertex: the weights of its edges to taken vertices, plus `TAKEN` if it is one.
    conflict_cost: Vec<u32>,
    /// The move in which each vertex was last left or taken.
    changed: Vec<u32>,
    /// The edges between taken vertices: the ends, and the edge's number from each.
    conflicts: Vec<([usize; 2], [usize; 2])>,
}

/// A seating with no conflict, if about `steps` steps find one from `start`. Every edge counts as
/// forbidden. The gain never falls below the least, which `start` must have.
pub(super) fn break_out(
    board: &Board,
    start: &[GroupSeat],
    steps: usize,
    random: &mut Random,
    watch: &Watch,
) -> Option<Vec<GroupSeat>> {
    let (graph, mut meter) = (board.graph, watch.meter());
    let mut search = Breakout {
        board,
        occupancy: Occupancy::new(board, start),
        weights: vec![1; 2 * graph.graph.edge_count()],
        conflict_cost: vec![0; graph.len()],
        changed: vec![0; graph.len()],
        conflicts: Vec::new(),
    };
    if search.occupancy.gain < graph.problem.least_gain {
        return None;
    }
    for vertex in graph.vertices(start) {
        search.take(vertex);
    }
    // A cost must stay below `TAKEN`, and one move adds at most 1 for each conflict.
    let mut weight_left = TAKEN as usize / 2;
    for turn in 1.. {
        if search.conflicts.is_empty() {
            break;
        }
        let compared = search.move_somebody(turn, random);
        search.weigh_conflicts();
        weight_left = weight_left.checked_sub(search.conflicts.len())?;
        meter
            .add(4 + (compared + 4 * graph.mean_degree()) / 16 + search.conflicts.len() / 2)
            .ok()?;
        if meter.steps() > steps as u64 {
            return None;
        }
    }
    Some(search.occupancy.seats(board, &search.occupancy.vertex_of))
}

impl Breakout<'_> {
    /// Returns how many seats were compared.
    fn move_somebody(&mut self, turn: u32, random: &mut Random) -> usize {
        let (ends, _) = self.conflicts[random.below(self.conflicts.len())];
        // Whoever has just arrived stays, or the same move would be taken back.
        let urge = |&vertex: &usize| {
            let changed = self.changed[vertex];
            (changed + 1 != turn, self.conflict_cost[vertex], u32::MAX - changed)
        };
        let from = ends.into_iter().max_by_key(urge).expect("an edge has ends");
        self.hand_over(from, random);
        let who = self.occupancy.student_on(from).expect("a conflict joins taken vertices");
        self.leave(from);

        let accepted = &self.board.accepted[self.occupancy.group_of[who]];
        let near =
            window(accepted.partition_point(|&to| (to as usize) < from), NEAR_SEATS, accepted);
        let far = if near.len() == accepted.len() {
            0..0
        } else {
            window(random.below(accepted.len()), FAR_SEATS, accepted)
        };
        let compared = near.len() + far.len();
        let mut best = (TAKEN - 1, 0, from, 0);
        for range in [near, far] {
            for to in accepted[range].iter().map(|&to| to as usize) {
                let cost = self.conflict_cost[to];
                if cost <= best.0
                    && (cost, self.changed[to]) < (best.0, best.1)
                    && let Some(gain) = self.gain_if_allowed(who, from, to)
                {
                    best = (cost, self.changed[to], to, gain);
                }
            }
        }
        let (_, _, to, gain) = best;
        self.occupancy.relocate(self.board, who, to, gain);
        self.take(to);
        (self.changed[from], self.changed[to]) = (turn, turn);
        compared
    }

    fn gain_if_allowed(&self, who: usize, from: usize, to: usize) -> Option<i64> {
        let gain = self.board.gain_by_move(self.occupancy.group_of[who], from, to)?;
        let is_allowed = to != from && self.occupancy.has_space(self.board, from, to);
        (is_allowed && self.is_affordable(gain)).then_some(gain)
    }

    fn is_affordable(&self, gain: i64) -> bool {
        self.occupancy.gain + gain >= self.board.graph.problem.least_gain
    }

    /// Sometimes swaps the student on `vertex` with one of another group, who then has to move
    /// instead and may have more seats to choose from.
    fn hand_over(&mut self, vertex: usize, random: &mut Random) {
        const TRIES: usize = 4;
        let Some(who) = self.occupancy.student_on(vertex) else { return };
        let group = self.occupancy.group_of[who];
        for _ in 0..TRIES {
            let other = random.below(self.occupancy.vertex_of.len());
            let accepted = &self.board.accepted[group];
            let holder = self.occupancy.student_on(accepted[random.below(accepted.len())] as usize);
            let other = holder.unwrap_or(other);
            if self.occupancy.group_of[other] != group
                && let Some(gain) = self.occupancy.gain_by_swap(self.board, who, other)
                && self.is_affordable(gain)
            {
                return self.occupancy.swap(who, other, gain);
            }
        }
    }

    fn take(&mut self, vertex: usize) {
        let graph = self.board.graph;
        for (other, edge) in graph.adjacent(vertex).zip(graph.edge_numbers(vertex)) {
            self.conflict_cost[other] += self.weights[edge];
            if self.conflict_cost[other] >= TAKEN {
                let back = graph.edge_number(other, vertex).expect("edges go both ways");
                self.conflicts.push(([vertex, other], [edge, back]));
            }
        }
        self.conflict_cost[vertex] += TAKEN;
    }

    fn leave(&mut self, vertex: usize) {
        let graph = self.board.graph;
        for (other, weight) in graph.adjacent(vertex).zip(&self.weights[graph.edge_numbers(vertex)])
        {
            self.conflict_cost[other] -= weight;
        }
        self.conflict_cost[vertex] -= TAKEN;
        self.conflicts.retain(|(ends, _)| !ends.contains(&vertex));
    }

    fn weigh_conflicts(&mut self) {
        for (ends, edges) in &self.conflicts {
            for &vertex in ends {
                self.conflict_cost[vertex] += 1;
            }
            for &edge in edges {
                self.weights[edge] += 1;
            }
        }
    }
}

/// Up to `size` indices of `list` around `centre`.
fn window(centre: usize, size: usize, list: &[u32]) -> Range<usize> {
    let start = centre.saturating_sub(size / 2).min(list.len().saturating_sub(size));
    start..(start + size).min(list.len())
}
