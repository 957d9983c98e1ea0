//! Spreading out. "Nobody closer than D" is just a stricter rule, and a hall has few distinct
//! distances, so the largest D that still fits is found by bisection. Annealing then thins the
//! pairs that are exactly D apart.
//!
//! All halls are first spread as one, which decides how many students each gets. Then each is
//! spread by itself, since a roomy hall can beat the distance that a tight one allows.

use exam_seating::{Pitch, Rule};
use grid_core::{Point, Random, Size};
use rayon::prelude::*;

use super::anneal::{Annealer, COOL, Schedule, WARM};
use super::exact::{Effort, Verdict, decide};
use super::graph::Layout;
use super::spacing::{Cost, TOLERANCE, UNWELCOME, extent};
use super::sweep::{first_guess, packed_seats};
use super::{Deadline, Place, Puzzle, Spacing, Spot, smallest_distance};

const EFFORT: Effort = Effort { nodes: 1 << 19, steps: 1 << 15 };
const MOVES_PER_SEAT: usize = 2500;
/// The least and the most moves in one annealing run.
const MOVES: (usize, usize) = (60_000, 2_500_000);
/// The most moves in one run for every hall, together.
const MOVES_IN_ALL_HALLS: usize = 7_500_000;

/// Moves `places` apart, keeping the rule and the needs.
pub(crate) fn spread(
    puzzle: &Puzzle,
    rule: &Rule,
    pitch: Pitch,
    places: Vec<Place>,
    random: &mut Random,
) -> Vec<Place> {
    let effort = MOVES_PER_SEAT.min(MOVES_IN_ALL_HALLS / puzzle.open.len().max(1));
    let mut places =
        Spreader::new(puzzle, &places, rule, pitch, effort, random).spread(places, random);
    if !has_several_halls(puzzle) {
        return places;
    }
    places.sort_by_key(|place| place.spot);
    let halls: Vec<(&[Place], u64)> = places
        .chunk_by(|a, b| a.spot.hall == b.spot.hall)
        .map(|hall| (hall, random.bits()))
        .collect();
    let spread_hall = |(places, seed): (&[Place], u64)| {
        let hall = places[0].spot.hall;
        let mut puzzle = puzzle.restricted(|seat| puzzle.open[seat].hall == hall);
        puzzle.fixed.retain(|spot| spot.hall == hall);
        puzzle.groups.iter_mut().for_each(|group| group.size = 0);
        places.iter().for_each(|place| puzzle.groups[place.group].size += 1);
        let random = &mut Random::new(seed);
        Spreader::new(&puzzle, places, rule, pitch, effort, random).spread(places.to_vec(), random)
    };
    halls.into_par_iter().flat_map_iter(spread_hall).collect()
}

fn has_several_halls(puzzle: &Puzzle) -> bool {
    puzzle.open.first().map(|spot| spot.hall) != puzzle.open.last().map(|spot| spot.hall)
}

struct Spreader<'a> {
    puzzle: Puzzle,
    rule: &'a Rule,
    pitch: Pitch,
    extent: Size,
    moves_per_seat: usize,
}

impl<'a> Spreader<'a> {
    /// A few students in a huge hall would make every seat a neighbour of thousands, so beyond
    /// the size of real halls only a sample of the seats is considered.
    fn new(
        puzzle: &Puzzle,
        places: &[Place],
        rule: &'a Rule,
        pitch: Pitch,
        moves_per_seat: usize,
        random: &mut Random,
    ) -> Self {
        let sample = (30 * (places.len() + puzzle.fixed.len())).max(1500);
        let taken = sorted_spots(places, &[]);
        let puzzle = puzzle.restricted(|seat| {
            random.below(puzzle.open.len()) < sample
                || taken.binary_search(&puzzle.open[seat]).is_ok()
        });
        Self {
            extent: extent(puzzle.open.iter().chain(&puzzle.fixed)),
            puzzle,
            rule,
            pitch,
            moves_per_seat,
        }
    }

    fn spread(&self, mut places: Vec<Place>, random: &mut Random) -> Vec<Place> {
        if places.is_empty() {
            return places;
        }
        let distances = self.distances();
        let rank = |distance: f64| {
            distances.partition_point(|&known| known < distance * (1.0 - TOLERANCE))
        };
        let mut reached = rank(self.smallest(&places));
        let mut too_far = distances.len();
        while reached + 1 < too_far {
            // Far too large a distance is costly to try, so it grows by steps until one fails.
            let next = rank(distances[reached] * 1.3).min((reached + too_far) / 2).max(reached + 1);
            match self.seat_apart(distances[next], &places, random) {
                Some(wider) => (reached, places) = (rank(self.smallest(&wider)), wider),
                None => too_far = next,
            }
        }
        self.thin_closest_pairs(places, random)
    }

    /// Every distance at which the rule lets two students sit, rising, and then infinity.
    fn distances(&self) -> Vec<f64> {
        let is_allowed = |to: &Point| {
            let mirrored = (Point::new(0, to.col), Point::new(to.row, 0));
            !self.rule.conflicts(Point::default(), *to)
                || !self.rule.conflicts(mirrored.0, mirrored.1)
        };
        let offsets = self.extent.points().skip(1).filter(is_allowed);
        let mut distances: Vec<f64> =
            offsets.map(|to| self.pitch.distance(Point::default(), to)).collect();
        distances.push(f64::INFINITY);
        distances.sort_unstable_by(f64::total_cmp);
        distances.dedup_by(|later, earlier| *earlier >= *later * (1.0 - TOLERANCE));
        distances
    }

    fn smallest(&self, places: &[Place]) -> f64 {
        smallest_distance(&sorted_spots(places, &self.puzzle.fixed), &self.puzzle.fixed, self.pitch)
    }

    fn spacing(&self, distance: f64, at_distance: Cost) -> Spacing {
        Spacing::apart(self.rule, self.pitch, self.extent, distance, at_distance)
    }

    /// Moves in dense graphs cost more, and there are fewer students to move.
    fn moves(&self, layout: &Layout) -> usize {
        let seats = layout.puzzle.open.len();
        (self.moves_per_seat * seats * 40 / (40 + layout.graph.mean_degree()))
            .clamp(MOVES.0, MOVES.1)
    }

    fn seat_apart(
        &self,
        distance: f64,
        current: &[Place],
        random: &mut Random,
    ) -> Option<Vec<Place>> {
        let spacing = self.spacing(distance, 0);
        let layout = Layout::clear_of_fixed(&self.puzzle, &spacing);
        let packed = packed_seats(&layout, random);
        if 2 * packed.len() + 2 < current.len() {
            return None;
        }
        let (annealer, moves) = (Annealer::new(&layout), self.moves(&layout));
        let guess = first_guess(&layout, &packed, random).ok()?;
        let mut best = annealer.run(&guess, Schedule::new(moves / 16, COOL), random);
        if best.cost > 0 {
            match decide(&layout.puzzle, &layout.graph, EFFORT, Deadline::NEVER) {
                Verdict::Yes(places) => return Some(places),
                Verdict::No => return None,
                Verdict::Unknown => {}
            }
        }
        for warmth in [COOL, WARM] {
            best = annealer.run(&best.places, Schedule::new(moves, warmth), random);
        }
        (best.cost == 0).then_some(best.places)
    }

    fn thin_closest_pairs(&self, mut places: Vec<Place>, random: &mut Random) -> Vec<Place> {
        let distance = self.smallest(&places);
        if distance.is_infinite() {
            return places;
        }
        let spacing = self.spacing(distance, UNWELCOME);
        let layout = Layout::new(self.puzzle.clone(), &spacing);
        let (annealer, moves) = (Annealer::new(&layout), self.moves(&layout));
        // Once within the rules, then warm enough to pass through forbidden seatings.
        for (strictness, warmth) in [(1 << 20, 0.2), (2, 0.6), (3, 0.3)] {
            let schedule = Schedule { strictness, ..Schedule::new(moves, warmth) };
            places = annealer.run(&places, schedule, random).places;
        }
        if has_several_halls(&self.puzzle) {
            let sizes = self.hall_sizes(random);
            let schedule = Schedule {
                strictness: 1 << 20,
                hall_sizes: Some(&sizes),
                ..Schedule::new(moves / 2, 0.0)
            };
            places = annealer.run(&places, schedule, random).places;
        }
        places
    }

    /// About how many students each hall holds under the rule.
    fn hall_sizes(&self, random: &mut Random) -> Vec<usize> {
        let spacing = Spacing::of_rule(self.rule);
        let layout = Layout::clear_of_fixed(&self.puzzle, &spacing);
        let packed =
            packed_seats(&layout, random).into_iter().map(|seat| &layout.puzzle.open[seat]);
        let halls =
            self.puzzle.open.iter().chain(&self.puzzle.fixed).map(|spot| spot.hall + 1).max();
        let mut sizes = vec![0; halls.unwrap_or(0)];
        packed.chain(&self.puzzle.fixed).for_each(|spot| sizes[spot.hall] += 1);
        sizes
    }
}

/// The seats of `places` and `fixed` together, sorted.
pub(super) fn sorted_spots(places: &[Place], fixed: &[Spot]) -> Vec<Spot> {
    let mut spots: Vec<Spot> =
        places.iter().map(|place| place.spot).chain(fixed.iter().copied()).collect();
    spots.sort_unstable();
    spots
}
