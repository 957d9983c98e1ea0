//! The words that hold one colour of a room, or of several rooms side by side.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// One or more lanes of bits, each for a room of its own. `From<u64>` fills every lane.
pub(super) trait Word:
    Copy
    + From<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
{
    /// The lowest bit of each lane.
    fn lowest_bit(self) -> Self;

    /// Clears the lanes in which `other` has a bit.
    fn unless(self, other: Self) -> Self;

    /// Whether no lane has a bit.
    fn is_empty(self) -> bool;

    /// Bits 0, 2, 4, … of the first 64, moved together.
    #[inline(always)]
    fn even_bits(self) -> Self {
        let mut bits = self & 0x5555_5555_5555_5555.into();
        bits = (bits | bits >> 1.into()) & 0x3333_3333_3333_3333.into();
        bits = (bits | bits >> 2.into()) & 0x0f0f_0f0f_0f0f_0f0f.into();
        bits = (bits | bits >> 4.into()) & 0x00ff_00ff_00ff_00ff.into();
        bits = (bits | bits >> 8.into()) & 0x0000_ffff_0000_ffff.into();
        (bits | bits >> 16.into()) & 0xffff_ffff.into()
    }

    /// The same for bits 1, 3, 5, …
    #[inline(always)]
    fn odd_bits(self) -> Self {
        (self >> 1.into()).even_bits()
    }
}

macro_rules! one_lane {
    ($($integer:ty),*) => {$(
        impl Word for $integer {
            #[inline(always)]
            fn lowest_bit(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn unless(self, other: Self) -> Self {
                if other == 0 { self } else { 0 }
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self == 0
            }
        }
    )*};
}

one_lane!(u64, u128);

pub(super) const LANES: usize = 16;

/// Rooms side by side. Every operation is a loop that the compiler makes a few vector instructions,
/// which do not wait for each other.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [u64; LANES]);

impl Lanes {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl From<u64> for Lanes {
    #[inline(always)]
    fn from(bits: u64) -> Self {
        Self([bits; LANES])
    }
}

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ u64::MAX.into()
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operator::$method)
            }
        }
    )*};
}

lane_by_lane!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor, Shl::shl, Shr::shr);

impl Word for Lanes {
    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self.zip(self, |bits, _| bits.lowest_bit())
    }

    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        self.zip(other, Word::unless)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, lane| all | lane) == 0
    }
}
