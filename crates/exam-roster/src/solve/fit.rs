//! Does the class fit? Annealing is quick to say yes and the exact search is quick to say no, so
//! the two take turns with growing budgets until one of them answers.

use std::time::Duration;

use exam_seating::Rule;
use grid_core::Random;

use super::anneal::{Annealer, Attempt, COOL, Schedule, WARM};
use super::capacity::{PATIENCE, capacity, matched_plan};
use super::exact::{Effort, Verdict, decide};
use super::graph::Layout;
use super::sweep::{first_guess, packed_seats};
use super::{Capacity, Deadline, Place, Puzzle, Spacing, Spot};

/// Annealing moves for each seat in the first turn.
const MOVES_PER_SEAT: usize = 200;
/// How long the exact solver gets, at first, to rule the class out. It only ever says no.
const FIRST_PATIENCE: Duration = Duration::from_millis(200);

pub(crate) enum Fit {
    Yes(Vec<Place>),
    No(Obstacle),
    /// With the seats of the best attempt.
    OutOfTime(Vec<Spot>),
}

/// Why the groups do not fit beside the fixed seats.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// The open seats hold too few, whatever the needs.
    Capacity(Capacity),
    /// These groups accept too few seats that can be used together.
    Shortage { groups: Vec<usize>, capacity: Capacity },
    /// There are enough seats, but seating some of these groups shuts out the others.
    Rivalry { groups: Vec<usize> },
}

pub(crate) struct Fitter<'a> {
    layout: Layout<'a>,
    rule: &'a Rule,
    deadline: Deadline,
}

impl<'a> Fitter<'a> {
    pub(crate) fn new(
        puzzle: &Puzzle,
        rule: &'a Rule,
        spacing: &'a Spacing,
        deadline: Deadline,
    ) -> Self {
        Self { layout: Layout::clear_of_fixed(puzzle, spacing), rule, deadline }
    }

    pub(crate) fn fit(&self, random: &mut Random) -> Fit {
        let annealer = Annealer::new(&self.layout);
        let packed = packed_seats(&self.layout, random);
        let guess = first_guess(&self.layout, &packed, random).ok();
        let quick = Schedule::new(MOVES_PER_SEAT * self.layout.puzzle.open.len(), COOL);
        let attempt = guess.map(|guess| annealer.run(&guess, quick, random));
        match attempt {
            Some(Attempt { places, cost: 0 }) => Fit::Yes(places),
            _ => self.search(&annealer, packed, random).unwrap_or_else(Fit::No),
        }
    }

    fn search(
        &self,
        annealer: &Annealer,
        packed: Vec<usize>,
        random: &mut Random,
    ) -> Result<Fit, Obstacle> {
        let (layout, puzzle) = (&self.layout, &self.layout.puzzle);
        let mut patience = FIRST_PATIENCE;
        let mut capacity = self.check_capacity(patience)?;
        for group in puzzle.live_groups().filter(|&group| group != Puzzle::ANYWHERE) {
            self.check_shortage(&[group])?;
        }
        let plan = matched_plan(puzzle, self.rule).unwrap_or(packed);
        let start = first_guess(layout, &plan, random).map_err(|groups| self.blame(groups))?;
        let (mut moves, mut effort) = (MOVES_PER_SEAT * puzzle.open.len(), Effort::FIRST);
        let mut best = annealer.run(&start, Schedule::new(moves, COOL), random);
        while best.cost > 0 {
            if let Some(places) = self.search_exactly(effort)? {
                best = Attempt { places, cost: 0 };
            }
            (moves, effort, patience) = (moves.saturating_mul(4), effort.next(), patience * 3);
            for warmth in [COOL, WARM] {
                let schedule = Schedule { deadline: self.deadline, ..Schedule::new(moves, warmth) };
                best = annealer.run(&best.places, schedule, random);
            }
            // Even a success is suspect now: the clock may have steered it.
            if self.deadline.has_passed() {
                return Ok(Fit::OutOfTime(best.places.iter().map(|place| place.spot).collect()));
            }
            if best.cost > 0 && capacity.students < puzzle.demand() {
                capacity = self.check_capacity(patience)?;
            }
        }
        Ok(Fit::Yes(best.places))
    }

    fn check_capacity(&self, patience: Duration) -> Result<Capacity, Obstacle> {
        let puzzle = &self.layout.puzzle;
        self.holds(&puzzle.open, puzzle.demand(), patience).map_err(Obstacle::Capacity)
    }

    /// What is known of the capacity of `seats`, as an error if it is surely below `demand`.
    fn holds(
        &self,
        seats: &[Spot],
        demand: usize,
        patience: Duration,
    ) -> Result<Capacity, Capacity> {
        let found = capacity(seats, self.rule, self.deadline.within(patience));
        if found.upper_bound >= demand {
            return Ok(found);
        }
        let refined =
            (!found.is_exact()).then(|| capacity(seats, self.rule, self.deadline.within(PATIENCE)));
        Err(refined.filter(|refined| refined.upper_bound <= found.upper_bound).unwrap_or(found))
    }

    /// Tries the students with needs alone first: their seats are few, so that is quick.
    fn search_exactly(&self, effort: Effort) -> Result<Option<Vec<Place>>, Obstacle> {
        let mut with_needs = self.layout.puzzle.clone();
        with_needs.groups[Puzzle::ANYWHERE].size = 0;
        if self.is_impossible(&with_needs, effort) {
            return Err(self.narrow_down(with_needs, effort, false));
        }
        match decide(&self.layout.puzzle, &self.layout.graph, effort, self.deadline) {
            Verdict::Yes(places) => Ok(Some(places)),
            Verdict::No => Err(self.narrow_down(self.layout.puzzle.clone(), effort, true)),
            Verdict::Unknown => Ok(None),
        }
    }

    fn is_impossible(&self, puzzle: &Puzzle, effort: Effort) -> bool {
        matches!(decide(puzzle, &self.layout.graph, effort, self.deadline), Verdict::No)
    }

    /// Waives the needs of one group after another, for as long as the answer stays no.
    fn narrow_down(&self, mut puzzle: Puzzle, effort: Effort, is_whole_class: bool) -> Obstacle {
        for group in (1..puzzle.groups.len()).rev() {
            let mut easier = puzzle.clone();
            let size = std::mem::take(&mut easier.groups[group].size);
            easier.groups[Puzzle::ANYWHERE].size += if is_whole_class { size } else { 0 };
            if size > 0 && self.is_impossible(&easier, effort) {
                puzzle = easier;
            }
        }
        let groups: Vec<usize> = puzzle.live_groups().collect();
        match groups[..] {
            [Puzzle::ANYWHERE] => self.check_capacity(PATIENCE).map_or_else(
                |obstacle| obstacle,
                |found| Obstacle::Capacity(Capacity { upper_bound: puzzle.demand() - 1, ..found }),
            ),
            _ if is_whole_class => Obstacle::Rivalry { groups },
            _ => self.blame(groups),
        }
    }

    /// The plainest account of why `groups` cannot all be seated.
    fn blame(&self, groups: Vec<usize>) -> Obstacle {
        self.check_shortage(&groups).err().unwrap_or(Obstacle::Rivalry { groups })
    }

    fn check_shortage(&self, groups: &[usize]) -> Result<(), Obstacle> {
        let puzzle = &self.layout.puzzle;
        let quota = puzzle.quota(groups);
        let seats = puzzle.restricted(|seat| quota.seats[seat]).open;
        let found = self.holds(&seats, quota.demand, FIRST_PATIENCE);
        found.map(drop).map_err(|capacity| Obstacle::Shortage { groups: quota.groups, capacity })
    }
}
