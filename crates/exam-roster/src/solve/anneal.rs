//! Simulated annealing with everybody seated at all times, on a seat that they accept.
//!
//! Each seat knows what a student on it would cost, so judging a move is two look-ups. Chances
//! are plain products, with no `exp`, whose last digit differs between machines.

use grid_core::{Random, Size};

use super::graph::{Graph, Layout};
use super::spacing::{Cost, FORBIDDEN, UNWELCOME, within};
use super::{Deadline, Place};

const NOBODY: u32 = u32::MAX;
/// How far a short move goes.
const STEP: Size = Size::new(1, 2);
/// Moves that cost this much or more are never taken.
const STEEPEST: usize = 8;

/// A warmth that mends a seating but keeps its pattern, and one that melts it.
pub(super) const COOL: f64 = 0.003;
pub(super) const WARM: f64 = 0.1;

/// One run from warm to cold.
#[derive(Clone, Copy)]
pub(super) struct Schedule<'a> {
    pub moves: usize,
    /// The chance, at the start, of taking a move that costs one more.
    pub warmth: f64,
    /// What a forbidden pair costs, in unwelcome pairs.
    pub strictness: i64,
    /// If given, a move that gains nothing may not crowd a hall beyond its share of these.
    pub hall_sizes: Option<&'a [usize]>,
    pub deadline: Deadline,
}

impl Schedule<'_> {
    pub(super) fn new(moves: usize, warmth: f64) -> Self {
        Self { moves, warmth, strictness: 1, hall_sizes: None, deadline: Deadline::NEVER }
    }
}

/// Everybody's place, and what the pairs among them cost.
#[derive(Clone)]
pub(super) struct Attempt {
    pub places: Vec<Place>,
    pub cost: Cost,
}

pub(super) struct Annealer<'a> {
    layout: &'a Layout<'a>,
    steps: Graph,
    seats_of_group: Vec<Vec<u32>>,
    /// What each seat costs beside the fixed ones.
    base: Vec<Cost>,
    /// For each edge of the graph, how many forbidden pairs it counts as; 0 if it is unwelcome.
    severities: Vec<u8>,
}

struct State {
    group_of: Vec<usize>,
    seat_of: Vec<usize>,
    student_on: Vec<u32>,
    pressure: Vec<Cost>,
    hall_loads: Vec<usize>,
    cost: Cost,
}

impl<'a> Annealer<'a> {
    pub(super) fn new(layout: &'a Layout<'a>) -> Self {
        let Layout { puzzle, spacing, graph } = layout;
        let open = &puzzle.open;
        let steps = Graph::from_fn(open.len(), |seat| {
            within(STEP, open[seat], open).filter(move |&other| other != seat)
        });
        let seats_of_group = puzzle.groups.iter().map(|group| {
            (0..open.len() as u32).filter(|&seat| group.accepts[seat as usize]).collect()
        });
        let base = open.iter().map(|&spot| {
            let near = spacing.neighbours(spot, &puzzle.fixed);
            near.map(|other| spacing.cost(spot, puzzle.fixed[other])).sum()
        });
        let severities = (0..open.len()).flat_map(|seat| {
            graph
                .of(seat)
                .map(move |other| (spacing.cost(open[seat], open[other]) / FORBIDDEN) as u8)
        });
        Self {
            layout,
            steps,
            seats_of_group: seats_of_group.collect(),
            base: base.collect(),
            severities: severities.collect(),
        }
    }

    /// The cheapest seating met on the way from `start`, which may be `start` itself.
    pub(super) fn run(&self, start: &[Place], schedule: Schedule, random: &mut Random) -> Attempt {
        let mut state = self.seat(start);
        let (mut best, mut best_cost) = (state.seat_of.clone(), state.cost);
        let round = start.len().max(8);
        let rounds = if start.is_empty() { 0 } else { schedule.moves / round };
        let mut troubled = Vec::new();
        for done in 0..rounds {
            let is_perfect = best_cost == 0 && schedule.hall_sizes.is_none();
            if is_perfect || (done % 256 == 255 && schedule.deadline.has_passed()) {
                break;
            }
            let left = 1.0 - done as f64 / rounds as f64;
            let chances = chances(schedule.warmth * left * left);
            troubled.clear();
            troubled.extend((0..start.len()).filter(|&who| state.pressure[state.seat_of[who]] > 0));
            for _ in 0..round {
                self.try_move(&mut state, &troubled, &schedule, &chances, random.bits());
            }
            if state.cost <= best_cost {
                best.clone_from(&state.seat_of);
                best_cost = state.cost;
            }
        }
        let open = &self.layout.puzzle.open;
        let places =
            start.iter().zip(best).map(|(place, seat)| Place { spot: open[seat], ..*place });
        Attempt { places: places.collect(), cost: best_cost }
    }

    fn seat(&self, places: &[Place]) -> State {
        let puzzle = &self.layout.puzzle;
        let halls = puzzle.open.iter().chain(&puzzle.fixed).map(|spot| spot.hall + 1).max();
        let mut state = State {
            group_of: places.iter().map(|place| place.group).collect(),
            seat_of: vec![0; places.len()],
            student_on: vec![NOBODY; puzzle.open.len()],
            pressure: self.base.clone(),
            hall_loads: vec![0; halls.unwrap_or(0)],
            cost: 0,
        };
        puzzle.fixed.iter().for_each(|spot| state.hall_loads[spot.hall] += 1);
        for (who, place) in places.iter().enumerate() {
            let seat = puzzle.seat_at(place.spot).expect("a start uses open seats only");
            self.sit(&mut state, who, seat);
        }
        state
    }

    /// One random word decides the kind of move, who moves, where to, and how lucky they are.
    #[inline]
    fn try_move(
        &self,
        state: &mut State,
        troubled: &[usize],
        schedule: &Schedule,
        chances: &[u16; STEEPEST],
        bits: u64,
    ) {
        let pick = |shift: u32, count: usize| {
            (((bits >> shift & 0x3f_ffff) * count as u64) >> 22) as usize
        };
        let (is_short, is_aimed) = (bits & 1 == 0, bits & 6 != 0 && bits & 1 == 1);
        let who = match troubled.len() {
            count if is_aimed && count > 0 => troubled[pick(4, count)],
            _ => pick(4, state.seat_of.len()),
        };
        let (from, group) = (state.seat_of[who], state.group_of[who]);
        let targets = if is_short { self.steps.row(from) } else { &self.seats_of_group[group] };
        let Some(to) = targets.get(pick(26, targets.len())).map(|&seat| seat as usize) else {
            return;
        };
        let Layout { puzzle, spacing, .. } = self.layout;
        if !puzzle.groups[group].accepts[to] {
            return;
        }
        if state.student_on[to] != NOBODY {
            let other = state.student_on[to] as usize;
            if puzzle.groups[state.group_of[other]].accepts[from] {
                state.seat_of.swap(who, other);
                state.student_on.swap(from, to);
            }
            return;
        }
        let energy = |cost: Cost| cost / FORBIDDEN * schedule.strictness + cost % FORBIDDEN;
        let (old, new) = (puzzle.open[from], puzzle.open[to]);
        let rise =
            energy(state.pressure[to] - spacing.cost(old, new)) - energy(state.pressure[from]);
        let is_taken = match (rise, schedule.hall_sizes) {
            (0, Some(sizes)) if old.hall != new.hall => {
                let loads = &state.hall_loads;
                (2 * loads[new.hall] + 1) * sizes[old.hall]
                    <= (2 * loads[old.hall] - 1) * sizes[new.hall]
            }
            (..=0, _) => true,
            _ => chances.get(rise as usize).is_some_and(|&chance| chance > (bits >> 48) as u16),
        };
        if is_taken {
            self.leave(state, from);
            self.sit(state, who, to);
        }
    }

    fn sit(&self, state: &mut State, who: usize, seat: usize) {
        (state.seat_of[who], state.student_on[seat]) = (seat, who as u32);
        state.hall_loads[self.layout.puzzle.open[seat].hall] += 1;
        self.press(state, seat, 1);
    }

    fn leave(&self, state: &mut State, seat: usize) {
        state.student_on[seat] = NOBODY;
        state.hall_loads[self.layout.puzzle.open[seat].hall] -= 1;
        self.press(state, seat, -1);
    }

    #[inline]
    fn press(&self, state: &mut State, seat: usize, sign: Cost) {
        let graph = &self.layout.graph;
        state.cost += sign * state.pressure[seat];
        for (other, &severity) in graph.of(seat).zip(&self.severities[graph.span(seat)]) {
            state.pressure[other] += sign * (Cost::from(severity) * FORBIDDEN).max(UNWELCOME);
        }
    }
}

/// The chance, in 65,536ths, of taking a move that costs 0, 1, 2, … more.
fn chances(warmth: f64) -> [u16; STEEPEST] {
    let mut chance = 65536.0;
    std::array::from_fn(|_| {
        let current = chance as u16;
        chance *= warmth;
        current
    })
}
