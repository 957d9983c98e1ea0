//! Does the class fit? Annealing is quick to say yes and the exact search is quick to say no, so
//! the two take turns with growing budgets until one of them answers.

use exam_seating::Rule;
use grid_core::Random;

use super::anneal::{Annealer, Attempt, COOL, Schedule, WARM};
use super::exact::{Effort, Verdict, decide};
use super::graph::Layout;
use super::sweep::{first_guess, packed_seats};
use super::{Capacity, Deadline, Place, Puzzle, Spacing, Spot, largest_plan};

/// Annealing moves for each seat in the first turn.
const MOVES_PER_SEAT: usize = 200;
/// The first tries ignore the clock, so that an easy class is seated under any time limit.
const MOST_UNTIMED_MOVES: usize = 10_000_000;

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
        let mut attempt = guess.map(|guess| annealer.run(&guess, quick, random));
        // The exact solver may never finish a huge hall, so a class that is near enough gets more.
        let is_near = 10 * self.layout.puzzle.demand() <= 12 * packed.len();
        if let Some(attempt) = attempt.as_mut().filter(|attempt| attempt.cost > 0 && is_near) {
            let thorough = Schedule::new((10 * quick.moves).min(MOST_UNTIMED_MOVES), WARM);
            *attempt = annealer.run(&attempt.places, thorough, random);
        }
        match attempt {
            Some(Attempt { places, cost: 0 }) => Fit::Yes(places),
            _ => match self.search(&annealer, random) {
                // The clock may have steered this search, so its seed might not reproduce it.
                Ok(Fit::Yes(places)) if self.deadline.has_passed() => out_of_time(&places),
                result => result.unwrap_or_else(Fit::No),
            },
        }
    }

    fn search(&self, annealer: &Annealer, random: &mut Random) -> Result<Fit, Obstacle> {
        let (layout, puzzle) = (&self.layout, &self.layout.puzzle);
        let (capacity, plan) = largest_plan(&puzzle.open, self.rule, self.deadline);
        if capacity.upper_bound < puzzle.demand() {
            return Err(Obstacle::Capacity(capacity));
        }
        for group in puzzle.live_groups().filter(|&group| group != Puzzle::ANYWHERE) {
            self.check_shortage(&[group])?;
        }
        let seats: Vec<usize> = plan.iter().filter_map(|&spot| puzzle.seat_at(spot)).collect();
        let start = first_guess(layout, &seats, random).map_err(|groups| self.blame(groups))?;

        let schedule =
            |moves, warmth| Schedule { deadline: self.deadline, ..Schedule::new(moves, warmth) };
        let (mut moves, mut effort) = (MOVES_PER_SEAT * puzzle.open.len(), Effort::FIRST);
        let mut best = annealer.run(&start, schedule(moves, COOL), random);
        while best.cost > 0 {
            if self.deadline.has_passed() {
                return Ok(out_of_time(&best.places));
            }
            if let Some(places) = self.search_exactly(effort)? {
                return Ok(Fit::Yes(places));
            }
            (moves, effort) = (moves.saturating_mul(3), effort.next());
            for warmth in [COOL, WARM] {
                best = annealer.run(&best.places, schedule(moves, warmth), random);
            }
        }
        Ok(Fit::Yes(best.places))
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
        if is_whole_class { Obstacle::Rivalry { groups } } else { self.blame(groups) }
    }

    /// The plainest account of why `groups` cannot all be seated.
    fn blame(&self, groups: Vec<usize>) -> Obstacle {
        self.check_shortage(&groups).err().unwrap_or(Obstacle::Rivalry { groups })
    }

    fn check_shortage(&self, groups: &[usize]) -> Result<(), Obstacle> {
        let puzzle = &self.layout.puzzle;
        let quota = puzzle.quota(groups);
        let seats = puzzle.restricted(|seat| quota.seats[seat]).open;
        let (capacity, _) = largest_plan(&seats, self.rule, self.deadline);
        if capacity.upper_bound < quota.demand {
            return Err(Obstacle::Shortage { groups: quota.groups, capacity });
        }
        Ok(())
    }
}

fn out_of_time(places: &[Place]) -> Fit {
    Fit::OutOfTime(places.iter().map(|place| place.spot).collect())
}
