//! Counts the students of many small rooms, with several side by side in one vector.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::augment::{Matching, Row, layers};
use super::word::Word;
use super::{SmallRoom, stride};

const LANES: usize = 8;

/// The most students for each of `rooms`.
pub(crate) fn count_all(rooms: &[SmallRoom], level: Level) -> Vec<u8> {
    dispatch!(level, simd => count_in_lanes(simd, rooms))
}

#[inline(always)]
fn count_in_lanes(simd: impl Simd, rooms: &[SmallRoom]) -> Vec<u8> {
    let (mut counts, mut layers) = (Vec::with_capacity(rooms.len()), layers(u64x8::splat(simd, 0)));
    for group in rooms.chunks(LANES) {
        let mut matching = greedy(simd, group);
        matching.maximise(&mut layers);
        let students = matching.odd.count_ones() + matching.free_even.count_ones();
        counts.extend(students.as_slice()[..group.len()].iter().map(|&count| count as u8));
    }
    counts
}

/// Going row by row, with the row above first, leaves far fewer paths to search for than matching
/// all rows at once does.
#[inline(always)]
fn greedy<S: Simd>(simd: S, group: &[SmallRoom]) -> Matching<u64x8<S>> {
    let [mut low, mut high, mut strides] = [u64x8::splat(simd, 0); 3];
    for (lane, room) in group.iter().enumerate() {
        low[lane] = room.seats as u64;
        high[lane] = (room.seats >> 64) as u64;
        strides[lane] = stride(room.size.width) as u64;
    }
    let even = low.even_bits() | high.even_bits() << 32;
    let odd = low.odd_bits() | high.odd_bits() << 32;
    let mut row = (u64x8::splat(simd, 1) << strides) - 1;
    let mut matching = Matching::empty(strides, even, odd);
    for _ in 0..group.iter().map(|room| room.size.height).max().unwrap_or(0) {
        matching.match_greedily(row, Row::Above);
        matching.match_greedily(row, Row::Same);
        matching.match_greedily(row, Row::Below);
        row <<= strides;
    }
    matching
}
