//! What is left to decide once the seats are chosen: which group gets which, and which are spare.

use exam_seating::{Pitch, Rule};
use grid_core::Random;

use super::spacing::{UNWELCOME, extent};
use super::spread::sorted_spots;
use super::{Place, Puzzle, Spacing, Spot, smallest_distance};

/// Swaps seats between groups at random wherever both accept, so that a seat which several groups
/// accept does not go to the one that the search happened to try first. Then shuffles the list.
pub(crate) fn mix_groups(puzzle: &Puzzle, places: &mut [Place], random: &mut Random) {
    let mut seats: Vec<usize> =
        places.iter().filter_map(|place| puzzle.seat_at(place.spot)).collect();
    let accepts = |who: usize, seat: usize| puzzle.groups[places[who].group].accepts[seat];
    let with_needs: Vec<usize> =
        (0..places.len()).filter(|&who| places[who].group != Puzzle::ANYWHERE).collect();
    for _ in 0..(20 * with_needs.len() * places.len()).min(4_000_000) {
        let (a, b) = (with_needs[random.below(with_needs.len())], random.below(places.len()));
        if accepts(a, seats[b]) && accepts(b, seats[a]) {
            seats.swap(a, b);
        }
    }
    places.iter_mut().zip(seats).for_each(|(place, seat)| place.spot = puzzle.open[seat]);
    random.shuffle(places);
}

/// Takes `count` places away from the group without needs, which has at least that many. Those in
/// most of the closest pairs go first, which leaves the students who are there furthest apart.
pub(crate) fn take_spares(
    puzzle: &Puzzle,
    rule: &Rule,
    pitch: Pitch,
    places: &mut Vec<Place>,
    count: usize,
) -> Vec<Spot> {
    let mut spares = Vec::new();
    while spares.len() < count {
        let spots = sorted_spots(places, &puzzle.fixed);
        let with_needs: Vec<Place> =
            places.iter().copied().filter(|place| place.group != Puzzle::ANYWHERE).collect();
        let distance = smallest_distance(&spots, &sorted_spots(&with_needs, &puzzle.fixed), pitch);
        let spacing = Spacing::apart(rule, pitch, extent(&spots), distance, UNWELCOME);
        let mut is_spare = vec![false; spots.len()];
        let close_pairs = |spot: Spot, is_spare: &[bool]| {
            spacing.neighbours(spot, &spots).filter(|&other| !is_spare[other]).count()
        };
        let most = places.iter().map(|place| close_pairs(place.spot, &is_spare)).max().unwrap_or(0);
        for least in (most.min(1)..=most).rev() {
            places.retain(|place| {
                let is_taken = spares.len() < count
                    && place.group == Puzzle::ANYWHERE
                    && (distance.is_infinite() || close_pairs(place.spot, &is_spare) >= least);
                if is_taken {
                    is_spare[spots.partition_point(|&spot| spot < place.spot)] = true;
                    spares.push(place.spot);
                }
                !is_taken
            });
        }
    }
    spares.sort_unstable();
    spares
}
