//! Keeps people apart. This is the one search in which students are individuals.
//!
//! It is simulated annealing on a lexicographic score: pairs not apart, then gain, then crowding.
//! Swaps alone leave the spreading untouched and nearly always suffice, so they are tried first.

use grid_core::Random;
use solve_control::Watch;

use super::conflict_graph::{ConflictGraph, Cost, FORBIDDEN, Spacing};
use super::occupancy::{Board, Occupancy};
use super::problem::{GroupSeat, Problem};

const MOVES_PER_STUDENT: usize = 600;
/// The least and the most steps in one run.
const STEPS: (usize, usize) = (100_000, 60_000_000);

/// With so few slots a move is often blocked, and a conflict is soon undone, so the search is
/// warmer and may make conflicts.
const SMALL: usize = 100;

/// Who should be apart from whom. People are numbered as the seats given to the search, and those
/// who may not move come after them.
pub(crate) struct Partners {
    pub of: Vec<Vec<u32>>,
    /// The slots of those who may not move.
    pub fixed: Vec<usize>,
    /// For each room: two people closer than this are not apart.
    pub reach: Vec<f64>,
}

/// The conflicts, the pairs not apart, the gain missed and the crowding, or by how much they change.
type Score = [i64; 4];

/// Reorders `seats`, or failing that moves some, so that few partners are close. Returns whether
/// other slots are in use afterwards.
pub(crate) fn keep_apart(
    problem: &Problem,
    seats: &mut Vec<GroupSeat>,
    partners: &Partners,
    random: &mut Random,
    watch: &Watch,
) -> bool {
    let problem = &Problem { least_gain: problem.total_gain(seats), ..problem.clone() };
    let swapping = ConflictGraph::new(&problem.on_seats(seats), Spacing::Rule);
    let (swapped, score) = anneal(&swapping, seats, partners, random, watch);
    *seats = swapped;
    if score == [0; 4] || problem.open.len() == seats.len() || watch.look().is_err() {
        return false;
    }
    let spacing = Spacing::Roomy(problem.smallest_distance(seats));
    let moving = ConflictGraph::new(&problem.sampled(seats, random), spacing);
    let (moved, better) = anneal(&moving, seats, partners, random, watch);
    let is_worth_it = better[..3] < score[..3];
    if is_worth_it {
        *seats = moved;
    }
    is_worth_it
}

fn anneal(
    graph: &ConflictGraph,
    start: &[GroupSeat],
    partners: &Partners,
    random: &mut Random,
    watch: &Watch,
) -> (Vec<GroupSeat>, Score) {
    let board = &Board::new(graph);
    let mut search = Search::new(board, start, partners);
    let (mut best, mut best_score) = (search.occupancy.vertex_of.clone(), search.score);
    let mean_partners = partners.of.iter().map(Vec::len).sum::<usize>() / start.len().max(1);
    let (round, step) = (start.len() / 8 + 1, 4 + 2 * mean_partners);
    let steps = MOVES_PER_STUDENT.saturating_mul(start.len() * step).clamp(STEPS.0, STEPS.1);
    let rounds = if start.is_empty() { 0 } else { (steps / step / round).max(1) };
    let mut meter = watch.meter();
    let uphill_probability = if graph.len() > SMALL { 0.15 } else { 0.5 };
    for done in 0..rounds {
        if best_score <= [0; 4] || meter.add(round * step).is_err() {
            break;
        }
        let left = 1.0 - done as f64 / rounds as f64;
        for _ in 0..round {
            search.try_move(uphill_probability * left * left * left, random);
        }
        if search.score < best_score {
            best.clone_from(&search.occupancy.vertex_of);
            best_score = search.score;
        }
    }
    (search.occupancy.seats(board, &best), best_score.max([0; 4]))
}

struct Search<'a> {
    board: &'a Board<'a>,
    partners: &'a Partners,
    occupancy: Occupancy,
    /// Everybody's slot, the fixed ones too.
    slots: Vec<usize>,
    conflict_cost: Vec<Cost>,
    score: Score,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, start: &[GroupSeat], partners: &'a Partners) -> Self {
        let mut search = Self {
            board,
            partners,
            occupancy: Occupancy::new(board, start),
            slots: start.iter().map(|seat| seat.slot).chain(partners.fixed.clone()).collect(),
            conflict_cost: board.graph.base.clone(),
            score: [0; 4],
        };
        search.score[2] = board.graph.problem.least_gain - search.occupancy.gain;
        for who in 0..start.len() {
            let later = partners.of[who].iter().filter(|&&partner| partner as usize > who);
            let close = later.filter(|&&partner| search.is_close(search.slots[who], partner));
            search.score[1] += close.count() as i64;
            search.update_costs(search.occupancy.vertex_of[who], 1);
        }
        search
    }

    fn is_close(&self, slot: usize, partner: u32) -> bool {
        let (floor, other) = (self.board.graph.problem.floor, self.slots[partner as usize]);
        floor.room(slot) == floor.room(other)
            && floor.distance(slot, other) < self.partners.reach[floor.room(slot)]
    }

    /// How many more partners are close once `who` is on `slot`, leaving out the one they swap with.
    fn rise(&self, who: usize, slot: usize, swapped: Option<usize>) -> i64 {
        let others = self.partners.of[who].iter().filter(|&&other| Some(other as usize) != swapped);
        let change = |&other: &u32| {
            i64::from(self.is_close(slot, other)) - i64::from(self.is_close(self.slots[who], other))
        };
        others.map(change).sum()
    }

    fn try_move(&mut self, uphill_probability: f64, random: &mut Random) -> Option<()> {
        let (board, who) = (self.board, random.below(self.occupancy.vertex_of.len()));
        let (from, group) = (self.occupancy.vertex_of[who], self.occupancy.group_of[who]);
        let to = board.accepted[group][random.below(board.accepted[group].len())] as usize;
        let (old, new) = (self.slots[who], board.graph.problem.open[to]);
        let other = self.occupancy.student_on(to);
        let change: Score = match other {
            Some(other) => {
                let gain = self.occupancy.gain_by_swap(board, who, other)?;
                [0, self.rise(who, new, Some(other)) + self.rise(other, old, Some(who)), -gain, 0]
            }
            None => {
                let cost = self.conflict_cost[to] - board.graph.cost(from, to);
                if (cost >= FORBIDDEN && board.graph.len() > SMALL)
                    || !self.occupancy.has_space(board, from, to)
                {
                    return None;
                }
                let gain = board.gain_by_move(group, from, to)?;
                let [conflicts, crowding] = [|cost| cost / FORBIDDEN, |cost| cost % FORBIDDEN]
                    .map(|part: fn(Cost) -> i64| part(cost) - part(self.conflict_cost[from]));
                [conflicts, self.rise(who, new, None), -gain, crowding]
            }
        };
        // The weightier the part of the score that gets worse, the rarer the move.
        let rarity = match change {
            _ if change <= [0; 4] => 0,
            [0, 0, 0, crowding] => crowding,
            [0, 0, gain, _] => 1 + gain,
            [0, pairs, ..] => 1 + 2 * pairs,
            [conflicts, pairs, ..] => (1 + conflicts + pairs).max(1),
        };
        if !(0..rarity).all(|_| random.chance(uphill_probability)) {
            return None;
        }
        self.score = std::array::from_fn(|part| self.score[part] + change[part]);
        if let Some(other) = other {
            self.occupancy.swap(who, other, -change[2]);
            self.slots.swap(who, other);
        } else {
            self.occupancy.relocate(board, who, to, -change[2]);
            self.slots[who] = new;
            self.update_costs(from, -1);
            self.update_costs(to, 1);
        }
        Some(())
    }

    fn update_costs(&mut self, vertex: usize, sign: Cost) {
        for (other, cost) in self.board.graph.costs(vertex) {
            self.conflict_cost[other] += sign * cost;
        }
    }
}
