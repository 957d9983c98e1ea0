//! The words that hold one colour of a room, or of several rooms side by side.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::{prelude::*, u64x8};

/// One or more lanes of bits, each for a room of its own.
pub(super) trait Word:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// A word like this one with `bits` in every lane.
    fn filled_with(self, bits: u64) -> Self;

    /// The lowest bit of each lane.
    fn lowest_bit(self) -> Self;

    /// Clears the lanes in which `other` has a bit.
    fn unless(self, other: Self) -> Self;

    /// Whether no lane has a bit.
    fn is_empty(self) -> bool;

    /// Bits 0, 2, 4, … of the first 64, moved together.
    #[inline(always)]
    fn even_bits(self) -> Self {
        let mut bits = self & self.filled_with(0x5555_5555_5555_5555);
        bits = (bits | bits >> 1) & self.filled_with(0x3333_3333_3333_3333);
        bits = (bits | bits >> 2) & self.filled_with(0x0f0f_0f0f_0f0f_0f0f);
        bits = (bits | bits >> 4) & self.filled_with(0x00ff_00ff_00ff_00ff);
        bits = (bits | bits >> 8) & self.filled_with(0x0000_ffff_0000_ffff);
        (bits | bits >> 16) & self.filled_with(0xffff_ffff)
    }

    /// The same for bits 1, 3, 5, …
    #[inline(always)]
    fn odd_bits(self) -> Self {
        (self >> 1).even_bits()
    }
}

macro_rules! one_lane {
    ($($integer:ty),*) => {$(
        impl Word for $integer {
            #[inline(always)]
            fn filled_with(self, bits: u64) -> Self {
                bits.into()
            }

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

/// Eight rooms side by side.
impl<S: Simd> Word for u64x8<S> {
    #[inline(always)]
    fn filled_with(self, bits: u64) -> Self {
        Self::splat(self.simd, bits)
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self & !(self - 1)
    }

    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        other.simd_eq(0).select(self, self.filled_with(0))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // With `all_true`, the LLVM of Rust 1.95 fails to compile this for WebAssembly.
        self.simd_eq(0).to_bitmask() == 0xff
    }
}
