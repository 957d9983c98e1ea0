//! Counts the students of many small rooms, with several side by side in one vector.

use fearless_simd::{Level, dispatch};

use super::augment::{Matching, Row, layers};
use super::word::{LANES, Lanes, Word};
use super::{SmallRoom, stride};

/// The most students for each of `rooms`.
pub(crate) fn count_all(rooms: &[SmallRoom], level: Level) -> Vec<u8> {
    dispatch!(level, _ => count_in_lanes(rooms))
}

#[inline(always)]
fn count_in_lanes(rooms: &[SmallRoom]) -> Vec<u8> {
    let (mut counts, mut layers) = (Vec::with_capacity(rooms.len()), layers());
    for group in rooms.chunks(LANES) {
        let mut matching = greedy(group);
        matching.maximise(&mut layers);
        let students = matching.odd.0.iter().zip(matching.free_even.0).take(group.len());
        counts.extend(students.map(|(odd, even)| (odd.count_ones() + even.count_ones()) as u8));
    }
    counts
}

/// Going row by row, with the row above first, leaves far fewer paths to search for than matching
/// all rows at once does.
#[inline(always)]
fn greedy(group: &[SmallRoom]) -> Matching<Lanes> {
    let [mut low, mut high, mut strides, mut row] = [Lanes::from(0); 4];
    for (lane, room) in group.iter().enumerate() {
        low.0[lane] = room.seats as u64;
        high.0[lane] = (room.seats >> 64) as u64;
        strides.0[lane] = stride(room.size.width) as u64;
        row.0[lane] = (1 << strides.0[lane]) - 1;
    }
    let even = low.even_bits() | high.even_bits() << 32.into();
    let odd = low.odd_bits() | high.odd_bits() << 32.into();
    let mut matching = Matching::empty(strides, even, odd);
    for _ in 0..group.iter().map(|room| room.size.height).max().unwrap_or(0) {
        matching.match_greedily(row, Row::Above);
        matching.match_greedily(row, Row::Same);
        matching.match_greedily(row, Row::Below);
        row = row << strides;
    }
    matching
}
