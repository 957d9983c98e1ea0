//! Chooses the seats. Spare seats are searched for as if their latecomers were already there.

use grid_core::Random;

use super::groups::Groups;
use super::{Planner, Refusal};
use crate::solve::{self, Fit, Fitter, Place, Puzzle, Spacing, Spot};
use crate::wording::counted;

#[derive(Default)]
pub(super) struct Seats {
    pub places: Vec<Place>,
    pub spares: Vec<Spot>,
    pub is_out_of_time: bool,
    pub remarks: Vec<String>,
}

impl Planner {
    pub(super) fn choose_seats(
        &self,
        groups: &Groups,
        spacing: &Spacing,
        random: &mut Random,
    ) -> Result<Seats, Refusal> {
        let clash = groups.copying_fixed_seats(spacing);
        match (clash, self.is_overfull_allowed) {
            (Some(refusal), false) => return Err(refusal),
            (_, true) => return self.seat_anyway(groups, spacing, random),
            (None, false) => {}
        }
        match self.fit(groups, self.spare, spacing, random) {
            Fit::Yes(places) => Ok(self.spread(groups, places, self.spare, random)),
            Fit::No(obstacle) => Err(groups.explain(obstacle, self)),
            Fit::OutOfTime(attempt) => {
                let places = solve::without_pairs(&groups.puzzle, spacing, &attempt, random);
                Ok(Seats { places, is_out_of_time: true, ..Seats::default() })
            }
        }
    }

    fn fit(&self, groups: &Groups, spare: usize, spacing: &Spacing, random: &mut Random) -> Fit {
        // The clock decides how soon a no is proved, which must not shift later random choices.
        let random = &mut Random::new(random.bits());
        Fitter::new(&with_spare(&groups.puzzle, spare), &self.rule, spacing, self.deadline)
            .fit(random)
    }

    fn spread(
        &self,
        groups: &Groups,
        places: Vec<Place>,
        spare: usize,
        random: &mut Random,
    ) -> Seats {
        let puzzle = with_spare(&groups.puzzle, spare);
        let mut places = solve::spread(&puzzle, &self.rule, self.pitch, places, random);
        random.shuffle(&mut places);
        let spares = solve::take_spares(&puzzle, &self.rule, self.pitch, &mut places, spare);
        Seats { places, spares, ..Seats::default() }
    }

    /// Gives up spare seats first, by bisection, and the rule only if that is not enough.
    fn seat_anyway(
        &self,
        groups: &Groups,
        spacing: &Spacing,
        random: &mut Random,
    ) -> Result<Seats, Refusal> {
        let (mut best, mut is_out_of_time) = (None, false);
        let mut untried = 0..self.spare.min(groups.puzzle.open.len()) + 1;
        let mut spare = untried.end - 1;
        while !untried.is_empty() {
            match self.fit(groups, spare, spacing, random) {
                Fit::Yes(places) => (best, untried.start) = (Some((places, spare)), spare + 1),
                Fit::No(_) => untried.end = spare,
                Fit::OutOfTime(_) => (is_out_of_time, untried.end) = (true, spare),
            }
            spare = untried.start.midpoint(untried.end);
        }
        let mut seats = match best {
            Some((places, spare)) => self.spread(groups, places, spare, random),
            None => {
                let places = solve::fewest_pairs(&groups.puzzle, spacing, &self.rule, random);
                Seats {
                    places: places.map_err(|short| groups.too_few_seats(&short))?,
                    ..Seats::default()
                }
            }
        };
        if seats.spares.len() < self.spare {
            let (found, asked) = (counted(seats.spares.len(), "spare seat"), self.spare);
            seats.remarks.push(format!("there is room for {found}, not {asked}"));
        }
        Ok(Seats { is_out_of_time, ..seats })
    }
}

/// One more than there are seats is as impossible as any larger number, and cannot overflow.
fn with_spare(puzzle: &Puzzle, spare: usize) -> Puzzle {
    let mut puzzle = puzzle.clone();
    puzzle.groups[Puzzle::ANYWHERE].size += spare.min(puzzle.open.len() + 1);
    puzzle
}
