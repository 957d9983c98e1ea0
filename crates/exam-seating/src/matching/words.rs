//! A small room under the classic rule, matched in machine words with no allocation.
//!
//! One word holds the even columns and another the odd ones. A seat's six neighbours are then six
//! shifts, a matching is one mask per shift, and a whole breadth-first layer takes a few
//! instructions.
//!
//! ```text
//! room  a B c D      even  a c _      odd  B D _      `_` keeps rows apart
//!       e F g H            e g _           F H _
//! ```

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use grid_core::{BitGrid, Point, Size};

use crate::seating::{Detail, Proof};
use crate::{Room, Seating};

/// Solves `room` if each of its colours fits in one or two words.
#[inline]
pub(crate) fn solve_in_words(room: &Room, detail: Detail) -> Option<Seating> {
    let Size { height, width } = room.size();
    match height.saturating_mul(width / 2 + 1) {
        _ if !(1..=64).contains(&width) => None,
        ..=64 => Some(Matching::<u64>::new(room).solve(room, detail)),
        65..=128 => Some(Matching::<u128>::new(room).solve(room, detail)),
        _ => None,
    }
}

trait Word:
    Copy
    + Eq
    + From<u64>
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    fn lowest_bit(self) -> Self;

    fn is_empty(self) -> bool {
        self == 0.into()
    }

    fn count(self) -> usize {
        self.into().count_ones() as usize
    }
}

impl Word for u64 {
    fn lowest_bit(self) -> Self {
        self & self.wrapping_neg()
    }
}

impl Word for u128 {
    fn lowest_bit(self) -> Self {
        self & self.wrapping_neg()
    }
}

struct Matching<W> {
    stride: usize,
    odd: W,
    free_even: W,
    free_odd: W,
    /// For each direction, the even seats that are matched that way.
    matched: [W; 6],
}

impl<W: Word> Matching<W> {
    #[inline]
    fn new(room: &Room) -> Self {
        let stride = room.size().width / 2 + 1;
        let (mut even, mut odd) = (W::from(0), W::from(0));
        for row in (0..room.size().height).rev() {
            let seats = room.seats().row_words(row)[0];
            even = even << stride | even_bits(seats).into();
            odd = odd << stride | even_bits(seats >> 1).into();
        }
        Self { stride, odd, free_even: even, free_odd: odd, matched: [0.into(); 6] }
    }

    /// Where even seats lead, in each direction.
    #[inline(always)]
    fn to_odd(&self, even: W, direction: usize) -> W {
        let beside = even >> (direction % 2);
        [beside, beside << self.stride, beside >> self.stride][direction / 2]
    }

    /// The inverse of `to_odd`.
    #[inline(always)]
    fn to_even(&self, odd: W, direction: usize) -> W {
        [odd, odd >> self.stride, odd << self.stride][direction / 2] << (direction % 2)
    }

    #[inline(always)]
    fn union(of_direction: impl Fn(usize) -> W) -> W {
        (0..6).fold(0.into(), |all, direction| all | of_direction(direction))
    }

    #[inline]
    fn solve(mut self, room: &Room, detail: Detail) -> Seating {
        let even = self.free_even;
        for direction in 0..6 {
            let matched = self.free_even & self.to_even(self.free_odd, direction);
            self.matched[direction] = matched;
            self.free_even = self.free_even ^ matched;
            self.free_odd = self.free_odd ^ self.to_odd(matched, direction);
        }
        let mut layers = [W::from(0); 129];
        let reached = loop {
            if let Some(reached) = self.augment(&mut layers) {
                break reached;
            }
        };
        if detail == Detail::Count {
            return Seating::counted(self.odd.count() + self.free_even.count());
        }

        let taken = [even & (self.free_even | self.mates(reached)), self.odd ^ reached];
        let plan = BitGrid::from_fn(room.size(), |seat| {
            !(taken[seat.col % 2] & self.bit(seat)).is_empty()
        });
        let pairs = room.seats().points().filter(|seat| seat.col % 2 == 0).filter_map(|seat| {
            let direction =
                self.matched.iter().position(|&matched| !(matched & self.bit(seat)).is_empty())?;
            Some((seat, room.size().step(seat, [0, 1, -1][direction / 2], [1, -1][direction % 2])?))
        });
        Seating::optimal(plan, (detail == Detail::Proof).then(|| Proof::from_pairs(pairs)))
    }

    fn bit(&self, seat: Point) -> W {
        W::from(1) << (seat.row * self.stride + seat.col / 2)
    }

    #[inline(always)]
    fn mates(&self, odd: W) -> W {
        Self::union(|direction| self.to_even(odd, direction) & self.matched[direction])
    }

    /// Grows the matching along a shortest alternating path. If there is none, returns the odd
    /// seats that such paths reach.
    #[inline]
    fn augment(&mut self, layers: &mut [W]) -> Option<W> {
        let (mut even, mut unseen) = (self.free_even, self.odd);
        for depth in 0.. {
            layers[depth] = even;
            let odd = Self::union(|direction| self.to_odd(even, direction)) & unseen;
            if !(odd & self.free_odd).is_empty() {
                self.flip_path((odd & self.free_odd).lowest_bit(), &layers[..=depth]);
                return None;
            }
            if odd.is_empty() {
                break;
            }
            unseen = unseen ^ odd;
            even = self.mates(odd);
        }
        Some(self.odd ^ unseen)
    }

    #[inline]
    fn flip_path(&mut self, mut odd: W, layers: &[W]) {
        self.free_odd = self.free_odd ^ odd;
        for &layer in layers.iter().rev() {
            let even = (Self::union(|direction| self.to_even(odd, direction)) & layer).lowest_bit();
            let old_mate =
                Self::union(|direction| self.to_odd(even & self.matched[direction], direction));
            for direction in 0..6 {
                self.matched[direction] =
                    self.matched[direction] & !even | even & self.to_even(odd, direction);
            }
            self.free_even = self.free_even & !even;
            odd = old_mate;
        }
    }
}

/// Bits 0, 2, 4, … moved together.
#[inline]
fn even_bits(bits: u64) -> u64 {
    let mut bits = bits & 0x5555_5555_5555_5555;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) & 0xffff_ffff
}
