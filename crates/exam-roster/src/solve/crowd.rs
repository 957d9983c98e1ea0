//! The two ways to give in when a class does not fit: let some pairs copy, or leave some out.

use exam_seating::Rule;
use grid_core::Random;

use super::anneal::{Annealer, Schedule};
use super::capacity::matched_plan;
use super::graph::Layout;
use super::matching::Matching;
use super::sweep::{first_fit, first_guess, packed_seats};
use super::{Place, Puzzle, Spacing, Spot};

/// Everybody on a seat that they accept, with few pairs able to copy. Fails,
/// naming the groups, if they accept fewer seats than they have members.
pub(crate) fn fewest_pairs(
    puzzle: &Puzzle,
    spacing: &Spacing,
    rule: &Rule,
    random: &mut Random,
) -> Result<Vec<Place>, Vec<usize>> {
    let layout = Layout::new(puzzle.clone(), spacing);
    let annealer = Annealer::new(&layout);
    let moves = (5000 * puzzle.open.len()).clamp(100_000, 20_000_000);
    let plan = matched_plan(puzzle, rule).unwrap_or_else(|| packed_seats(&layout, random));
    let mut best =
        annealer.run(&first_guess(&layout, &plan, random)?, Schedule::new(moves, 0.02), random);
    for warmth in [0.1, 0.3, 0.6] {
        best = annealer.run(&best.places, Schedule::new(moves, warmth), random);
    }
    Ok(best.places)
}

/// Places for as many as can be had quickly with nobody able to copy, starting from `attempt`.
pub(crate) fn without_pairs(
    puzzle: &Puzzle,
    spacing: &Spacing,
    attempt: &[Spot],
    random: &mut Random,
) -> Vec<Place> {
    let layout = Layout::clear_of_fixed(puzzle, spacing);
    let count = layout.puzzle.open.len();
    let tried = attempt.iter().filter_map(|&spot| layout.puzzle.seat_at(spot));
    let repaired = first_fit(&layout, tried.chain(0..count).collect(), &mut vec![false; count]);
    let candidates = [repaired, packed_seats(&layout, random)];
    let seatings =
        candidates.into_iter().map(|seats| Matching::new(&layout.puzzle, seats).places());
    seatings.max_by_key(Vec::len).unwrap_or_default()
}
