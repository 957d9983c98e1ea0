//! Simulated annealing, with everybody seated at all times.
//!
//! Each vertex knows what a student on it would cost, so judging a move takes two look-ups. Chances
//! are plain products, with no `exp`, whose last digit differs between machines.

use grid_core::{Point, Random};
use solve_control::Watch;

use super::conflict_graph::{ConflictGraph, Cost, FORBIDDEN};
use super::occupancy::{Board, Occupancy};
use super::problem::GroupSeat;

/// Moves that cost this much or more are never taken.
const STEEPEST: usize = 8;

/// Starting temperatures, as chances of an uphill move. The low one repairs a seating but keeps its
/// pattern, and the high one loses the pattern.
pub(super) const COOL: f64 = 0.003;
pub(super) const WARM: f64 = 0.1;
/// A strictness under which no forbidden pair is ever made.
pub(super) const ABSOLUTE: i64 = 1 << 20;

/// One run from warm to cold.
#[derive(Clone, Copy)]
pub(super) struct Schedule<'a> {
    pub moves: usize,
    /// The chance, at the start, of taking a move that costs one more.
    pub uphill_probability: f64,
    /// What a forbidden pair costs, in unwelcome pairs.
    pub strictness: i64,
    /// What losing one gain costs, in unwelcome pairs.
    pub gain_weight: i64,
    /// If given, a move that gains nothing may not crowd a room beyond its share of these.
    pub room_sizes: Option<&'a [usize]>,
}

impl Schedule<'_> {
    pub(super) fn new(moves: usize, uphill_probability: f64) -> Self {
        Self { moves, uphill_probability, strictness: 1, gain_weight: 1, room_sizes: None }
    }
}

/// A run that makes no forbidden pair and loses no gain.
pub(super) fn strictly<'a>(moves: usize, uphill_probability: f64) -> Schedule<'a> {
    let schedule = Schedule::new(moves, uphill_probability);
    Schedule { strictness: ABSOLUTE, gain_weight: ABSOLUTE / 256, ..schedule }
}

/// How bad a seating is. The earlier fields count first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub forbidden: i64,
    /// By how much it misses the least gain.
    pub shortfall: i64,
    pub unwelcome: i64,
}

/// Everybody's seat, and how bad that is.
#[derive(Clone)]
pub(super) struct Attempt {
    pub seats: Vec<GroupSeat>,
    pub score: Score,
}

impl Attempt {
    pub(super) fn is_solution(&self) -> bool {
        self.score.forbidden == 0 && self.score.shortfall == 0
    }
}

pub(super) struct Annealer<'a> {
    pub board: Board<'a>,
    watch: &'a Watch,
    /// For each vertex: those a short move away, and what each costs beside it.
    steps: Vec<Vec<(u32, Cost)>>,
    fixed_loads: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Move {
    /// Anybody, to a seat close by.
    Short,
    /// Anybody, to any seat that they accept.
    Long,
    /// Somebody who costs something, to any seat that they accept.
    Aimed,
}

struct State {
    occupancy: Occupancy,
    /// What a student on each vertex would cost.
    conflict_cost: Vec<Cost>,
    cost: Cost,
}

impl<'a> Annealer<'a> {
    pub(super) fn new(graph: &'a ConflictGraph, watch: &'a Watch) -> Self {
        let (problem, floor) = (&graph.problem, graph.problem.floor);
        let key = |slot: usize| (floor.room(slot), floor.slots[slot].cell);
        let steps = problem.open.iter().enumerate().map(|(vertex, &slot)| {
            let (room, cell) = key(slot);
            let near = (cell.row.saturating_sub(1)..=cell.row + 1).flat_map(|row| {
                let (first, last) = (Point::new(row, cell.col.saturating_sub(2)), cell.col + 2);
                let start = problem.open.partition_point(|&slot| key(slot) < (room, first));
                (start..graph.len())
                    .take_while(move |&to| key(problem.open[to]) <= (room, Point::new(row, last)))
            });
            near.filter(|&to| to != vertex).map(|to| (to as u32, graph.cost(vertex, to))).collect()
        });
        let mut fixed_loads = vec![0; problem.limits.len()];
        for &slot in &problem.fixed {
            fixed_loads[floor.room(slot)] += 1;
        }
        Self { board: Board::new(graph), watch, steps: steps.collect(), fixed_loads }
    }

    /// The best seating met on the way from `start`, which may be `start` itself.
    pub(super) fn run(
        &self,
        start: &[GroupSeat],
        schedule: Schedule,
        random: &mut Random,
    ) -> Attempt {
        let mut state = self.seat(start);
        let (mut best, mut score) = (state.occupancy.vertex_of.clone(), self.score(&state));
        let round = start.len().max(8);
        let rounds = if start.is_empty() { 0 } else { schedule.moves / round };
        let (mut troubled, mut meter) = (Vec::new(), self.watch.meter());
        for done in 0..rounds {
            let is_perfect = score == Score::default() && schedule.room_sizes.is_none();
            if is_perfect || meter.add(round).is_err() {
                break;
            }
            let left = 1.0 - done as f64 / rounds as f64;
            let chances = chances(schedule.uphill_probability * left * left);
            let is_troubled =
                |&who: &usize| state.conflict_cost[state.occupancy.vertex_of[who]] > 0;
            troubled.clear();
            troubled.extend((0..start.len()).filter(is_troubled));
            // Taking the kinds of move in turn keeps the processor's branches predictable.
            for kind in [Move::Short, Move::Aimed, Move::Short, Move::Long] {
                for _ in 0..round.div_ceil(4) {
                    self.try_move(&mut state, kind, &troubled, &schedule, &chances, random.bits());
                }
            }
            if self.score(&state) <= score {
                best.clone_from(&state.occupancy.vertex_of);
                score = self.score(&state);
            }
        }
        Attempt { seats: state.occupancy.seats(&self.board, &best), score }
    }

    /// How bad `seats` are as they stand.
    pub(super) fn judge(&self, seats: Vec<GroupSeat>) -> Attempt {
        Attempt { score: self.score(&self.seat(&seats)), seats }
    }

    fn seat(&self, seats: &[GroupSeat]) -> State {
        let occupancy = Occupancy::new(&self.board, seats);
        let mut state = State { occupancy, conflict_cost: self.board.graph.base.clone(), cost: 0 };
        for student in 0..seats.len() {
            let vertex = state.occupancy.vertex_of[student];
            self.update_costs(&mut state, vertex, 1);
        }
        state
    }

    fn score(&self, state: &State) -> Score {
        let shortfall = (self.board.graph.problem.least_gain - state.occupancy.gain).max(0);
        Score { forbidden: state.cost / FORBIDDEN, shortfall, unwelcome: state.cost % FORBIDDEN }
    }

    /// One random word decides who moves, where to, and how lucky they are.
    #[inline(always)]
    fn try_move(
        &self,
        state: &mut State,
        kind: Move,
        troubled: &[usize],
        schedule: &Schedule,
        chances: &[u16; STEEPEST],
        bits: u64,
    ) -> Option<()> {
        let pick = |shift: u32, count: usize| {
            (((bits >> shift & 0x3f_ffff) * count as u64) >> 22) as usize
        };
        let is_lucky = |rise: i64| {
            rise <= 0 || (rise < STEEPEST as i64 && chances[rise as usize] > (bits >> 48) as u16)
        };
        let (board, occupancy) = (&self.board, &mut state.occupancy);

        let who = match troubled.len() {
            count if kind == Move::Aimed && count > 0 => troubled[pick(4, count)],
            _ => pick(4, occupancy.vertex_of.len()),
        };
        let (from, group) = (occupancy.vertex_of[who], occupancy.group_of[who]);
        let (to, own_cost) = if kind == Move::Short {
            let &(to, cost) = self.steps[from].get(pick(26, self.steps[from].len()))?;
            (to as usize, Some(cost))
        } else {
            (board.accepted[group][pick(26, board.accepted[group].len())] as usize, None)
        };
        if let Some(other) = occupancy.student_on(to) {
            if occupancy.group_of[other] == group {
                return None;
            }
            let gain = occupancy.gain_by_swap(board, who, other)?;
            return is_lucky(-gain * schedule.gain_weight)
                .then(|| occupancy.swap(who, other, gain));
        }
        let gain = board.gain_by_move(group, from, to)?;
        let energy = |cost: Cost| (cost >> 32) * schedule.strictness + (cost & (FORBIDDEN - 1));
        let own_cost = own_cost.unwrap_or_else(|| board.graph.cost(from, to));
        let rise = energy(state.conflict_cost[to] - own_cost)
            - energy(state.conflict_cost[from])
            - gain * schedule.gain_weight;
        if !is_lucky(rise) || !occupancy.has_space(board, from, to) {
            return None;
        }
        let [old, new] = [from, to].map(|vertex| board.rooms[vertex] as usize);
        if let Some(sizes) = schedule.room_sizes.filter(|_| rise == 0 && old != new) {
            let load = |room: usize| (occupancy.loads[room] + self.fixed_loads[room]) as u64;
            if (2 * load(new) + 1) * sizes[old] as u64 > (2 * load(old) - 1) * sizes[new] as u64 {
                return None;
            }
        }
        occupancy.relocate(board, who, to, gain);
        self.update_costs(state, from, -1);
        self.update_costs(state, to, 1);
        Some(())
    }

    /// Counts a student on `vertex` in (`sign` 1) or out (`sign` -1).
    #[inline]
    fn update_costs(&self, state: &mut State, vertex: usize, sign: Cost) {
        state.cost += sign * state.conflict_cost[vertex];
        for (other, cost) in self.board.graph.costs(vertex) {
            state.conflict_cost[other] += sign * cost;
        }
    }
}

/// The chance, in 65,536ths, of taking a move that costs 0, 1, 2, … more.
fn chances(uphill_probability: f64) -> [u16; STEEPEST] {
    let mut chance = 65536.0;
    std::array::from_fn(|_| {
        let current = chance as u16;
        chance *= uphill_probability;
        current
    })
}
