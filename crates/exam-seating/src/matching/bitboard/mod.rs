//! A small room under the classic rule, matched on bitboards with no allocation.
//!
//! One word holds the even columns and another the odd ones. A seat's six neighbours are then six
//! shifts, a matching is one mask per shift, and a whole breadth-first layer takes a few
//! instructions.
//!
//! ```text
//! room  a B c D      even  a c _      odd  B D _      `_` keeps rows apart
//!       e F g H            e g _           F H _
//! ```

mod augment;
mod count;
mod small_room;
mod word;

use grid_core::{BitGrid, Point, Size};

use crate::room::Room;
use crate::seating::{Detail, Proof, Seating};
use augment::{Matching, Row, layers};
pub(crate) use count::count_all;
pub(crate) use small_room::SmallRoom;
use word::Word;

/// Solves `room` if each of its colours fits in one or two words.
#[inline]
pub(crate) fn solve(room: &Room, detail: Detail) -> Option<Seating> {
    match bits_per_colour(room.size())? {
        ..=64 => Some(Matching::<u64>::of_room(room).solve(room, detail)),
        65..=128 => Some(Matching::<u128>::of_room(room).solve(room, detail)),
        _ => None,
    }
}

/// The bits that a row takes in each colour.
#[inline]
fn stride(width: usize) -> usize {
    width / 2 + 1
}

#[inline]
fn bits_per_colour(Size { height, width }: Size) -> Option<usize> {
    (1..=64).contains(&width).then(|| height.saturating_mul(stride(width)))
}

/// What the solver did with one room.
pub(crate) struct Trace {
    /// Each augmenting path, from its even end. The greedy pairs come first, as paths of two seats.
    pub(crate) paths: Vec<Vec<Point>>,
    /// The seats that alternating paths reach from the even seats that are left unmatched.
    pub(crate) reached: BitGrid,
    pub(crate) plan: BitGrid,
}

/// Solves a room that fits in two words, and records the working.
pub(crate) fn trace(room: &Room) -> Trace {
    let mut matching = Matching::<u128>::of_room(room);
    let mut paths: Vec<_> = matching.pairs(room).map(|(even, odd)| vec![even, odd]).collect();
    let (stride, mut path) = (matching.stride as usize, Vec::new());
    let seat = |bit: u128, parity: usize| {
        let index = bit.trailing_zeros() as usize;
        Point::new(index / stride, index % stride * 2 + parity)
    };
    let reached = loop {
        let record = |even, odd| path.extend([seat(odd, 1), seat(even, 0)]);
        match matching.augment(&mut layers(0), record) {
            Some(reached) => break reached,
            None => paths.push(path.drain(..).rev().collect()),
        }
    };
    let reached_seats = matching.grid(room, [matching.reached_even(reached), reached]);
    Trace { paths, reached: reached_seats, plan: matching.plan(room, reached) }
}

impl<W: Word + From<u64> + Into<u128>> Matching<W> {
    /// The greedy matching of `room`.
    #[inline]
    fn of_room(room: &Room) -> Self {
        let stride = W::from(stride(room.size().width) as u64);
        let (mut even, mut odd) = (W::from(0), W::from(0));
        for row in (0..room.size().height).rev() {
            let seats = W::from(room.seats().row_words(row)[0]);
            even = even << stride | seats.even_bits();
            odd = odd << stride | seats.odd_bits();
        }
        let mut matching = Self::empty(stride, even, odd);
        for row in [Row::Same, Row::Below, Row::Above] {
            matching.match_greedily(even, row);
        }
        matching
    }

    #[inline]
    fn solve(mut self, room: &Room, detail: Detail) -> Seating {
        let reached = self.maximise(&mut layers(W::from(0)));
        let count = |seats: W| seats.into().count_ones() as usize;
        if detail == Detail::Count {
            return Seating::counted(count(self.odd) + count(self.free_even));
        }
        let proof = || Proof::from_pairs(count(self.odd ^ self.free_odd), self.pairs(room));
        Seating::optimal(self.plan(room, reached), (detail == Detail::Proof).then(proof))
    }

    /// König's plan: the even seats that the last search reached, and the odd ones that it did not.
    fn plan(&self, room: &Room, reached_odd: W) -> BitGrid {
        self.grid(room, [self.reached_even(reached_odd), self.odd ^ reached_odd])
    }

    fn reached_even(&self, reached_odd: W) -> W {
        self.free_even | self.mates(reached_odd)
    }

    fn pairs(&self, room: &Room) -> impl Iterator<Item = (Point, Point)> {
        room.seats().points().filter(|seat| seat.col % 2 == 0).filter_map(|seat| {
            let direction =
                self.matched.iter().position(|&matched| !(matched & self.bit(seat)).is_empty())?;
            Some((seat, room.size().step(seat, [0, 1, -1][direction / 2], [1, -1][direction % 2])?))
        })
    }

    fn grid(&self, room: &Room, even_and_odd: [W; 2]) -> BitGrid {
        let is_member = |seat: Point| !(even_and_odd[seat.col % 2] & self.bit(seat)).is_empty();
        BitGrid::from_fn(room.size(), is_member)
    }

    fn bit(&self, seat: Point) -> W {
        let index = seat.row * self.stride.into() as usize + seat.col / 2;
        W::from(1) << W::from(index as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::Method;
    use crate::solver::Solver;
    use crate::testing::Case;

    #[test]
    fn rooms_in_lanes_count_like_the_row_dp_at_every_vector_level() {
        let room = |seed: usize| {
            let width = 1 + seed % 13;
            let size = Size::new(64 / stride(width) - seed % 7, width);
            Case::random(seed as u64, size, 0.1 * (seed % 6) as f64, "classic").room
        };
        let rooms: Vec<Room> = (0..403).map(room).collect();
        let solver = Solver::default().method(Method::RowDp);
        let expected = rooms.iter().map(|room| solver.solve(room).unwrap().students() as u8);
        let expected: Vec<u8> = expected.collect();
        let rooms: Vec<_> = rooms.iter().filter_map(SmallRoom::of).collect();
        for level in grid_core::simd_levels!() {
            assert_eq!(count_all(&rooms, level), expected, "{level:?}");
        }
    }
}
