//! First guesses. Filling a hall from one corner packs it as a lattice, which is often the best
//! there is and which random moves are slow to find.

use grid_core::Random;

use super::Place;
use super::graph::Layout;
use super::matching::Matching;

/// Many seats of which no two are neighbours: for each hall, the best of eight sweeps.
pub(super) fn packed_seats(layout: &Layout, random: &mut Random) -> Vec<usize> {
    let open = &layout.puzzle.open;
    let seats: Vec<usize> = (0..open.len()).collect();
    let mut is_blocked = vec![false; open.len()];
    let mut directions: Vec<u8> = (0..8).collect();
    random.shuffle(&mut directions);
    let mut packed = Vec::new();
    for hall in seats.chunk_by(|&a, &b| open[a].hall == open[b].hall) {
        let sweeps = directions.iter().map(|direction| {
            let mut order = hall.to_vec();
            order.sort_unstable_by_key(|&seat| {
                let at = open[seat].at;
                let row = if direction & 1 == 0 { at.row } else { !at.row };
                let col = if direction & 2 == 0 { at.col } else { !at.col };
                if direction & 4 == 0 { (row, col) } else { (col, row) }
            });
            hall.iter().for_each(|&seat| is_blocked[seat] = false);
            first_fit(layout, order, &mut is_blocked)
        });
        packed.extend(sweeps.max_by_key(Vec::len).unwrap_or_default());
    }
    packed
}

/// Keeps each of `seats` that is no neighbour of one kept before it.
pub(super) fn first_fit(
    layout: &Layout,
    mut seats: Vec<usize>,
    is_blocked: &mut [bool],
) -> Vec<usize> {
    seats.retain(|&seat| {
        let is_free = !is_blocked[seat];
        if is_free {
            is_blocked[seat] = true;
            layout.graph.of(seat).for_each(|other| is_blocked[other] = true);
        }
        is_free
    });
    seats
}

/// Seats everybody, on `preferred` seats as far as needs allow and elsewhere at random. Fails,
/// naming the groups, only if they accept too few seats even with no spacing at all.
pub(super) fn first_guess(
    layout: &Layout,
    preferred: &[usize],
    random: &mut Random,
) -> Result<Vec<Place>, Vec<usize>> {
    let mut is_preferred = vec![false; layout.puzzle.open.len()];
    preferred.iter().for_each(|&seat| is_preferred[seat] = true);
    let mut seats: Vec<usize> = (0..is_preferred.len()).collect();
    random.shuffle(&mut seats);
    seats.sort_by_key(|&seat| !is_preferred[seat]);
    Matching::new(&layout.puzzle, seats).complete()
}
