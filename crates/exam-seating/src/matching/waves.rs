//! The breadth-first search of the classic rule, 256 seats at a time.
//!
//! The right seats are cut into blocks of 16 × 16: one vector, with a lane per column and a bit
//! per row. A seat joins the next wave if its mate is beside a seat of this wave. Which seats
//! those are depends only on the mate's direction, so a wave is a few shifts and masks, and only
//! blocks that the last wave touched are visited.
//!
//! ```text
//! ? ? .      a seat `v` whose mate `m` is above it and to the left
//! ?m? .      is reached from the six seats marked `?` or `v`
//! ? v .
//! ```
//!
//! Labels are collected as bit planes, and a 16 × 16 transposition turns planes into rows.

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

pub(super) const BLOCK: usize = 16;

type Bits = [u16; BLOCK];

/// A label's top bit means "not reached".
const MAX_LABEL: u16 = i16::MAX as u16;
/// With more visits than this per block, the waves are too thin to beat the plain search.
const MAX_VISITS_PER_BLOCK: usize = 150;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block {
    unreached: Bits,
    /// Where each seat's mate is.
    to_the_right: Bits,
    above: Bits,
    below: Bits,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Planes([Bits; BLOCK]);

pub(super) struct Waves {
    pub(super) level: Level,
    /// Slots per row, blocks per band of 16 rows, and bands.
    stride: usize,
    across: usize,
    bands: usize,
    blocks: Vec<Block>,
    labels: Vec<Planes>,
    /// This wave and the next, with a border of empty blocks. Seats left over from earlier waves
    /// do no harm: all that they lead to has been reached.
    wave: Vec<u16>,
    next_wave: Vec<u16>,
    /// A bit per block to visit, with a border of words.
    due: Vec<u64>,
    next_due: Vec<u64>,
}

impl Waves {
    pub(super) fn new(stride: usize, slots: usize) -> Self {
        let (across, bands) = (stride / BLOCK, slots / stride / BLOCK);
        let wave = vec![0; (bands + 2) * (across + 2) * BLOCK];
        let due = vec![0; (bands + 2) * (across.div_ceil(64) + 2)];
        Self {
            level: Level::new(),
            stride,
            across,
            bands,
            blocks: vec![Block::default(); across * bands],
            labels: vec![Planes::default(); across * bands],
            next_wave: wave.clone(),
            wave,
            next_due: due.clone(),
            due,
        }
    }

    /// Makes `labels` exact for `mates`, or returns false if the plain search would be faster.
    pub(super) fn relabel(&mut self, mates: &[u8], labels: &mut [u32]) -> bool {
        dispatch!(self.level, simd => self.search(simd, mates, labels))
    }

    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, mates: &[u8], labels: &mut [u32]) -> bool {
        self.load(simd, mates);
        let mut visits = 0;
        for label in 1..MAX_LABEL {
            match self.spread(simd, label) {
                0 => {
                    self.store(simd, labels);
                    return true;
                }
                count => visits += count,
            }
            if visits > MAX_VISITS_PER_BLOCK * self.blocks.len() {
                break;
            }
        }
        false
    }

    fn words_per_band(&self) -> usize {
        self.across.div_ceil(64) + 2
    }

    /// The first wave is the free seats, and every block is due.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, mates: &[u8]) {
        self.next_wave.fill(0);
        for band in 0..self.bands {
            for col in 0..self.across {
                let first = band * BLOCK * self.stride + col * BLOCK;
                let mut planes = [u16x16::splat(simd, 0); BLOCK];
                for (row, plane) in planes.iter_mut().enumerate() {
                    let mates = &mates[first + row * self.stride..][..BLOCK];
                    *plane =
                        u16x16::load_array(simd, std::array::from_fn(|lane| mates[lane].into()));
                }
                transpose(&mut planes);
                // Directions are 0 to 5; `FREE` and `NO_SEAT` have bit 7 and differ in bit 0.
                let (free, no_seat) = (planes[7] & !planes[0], planes[7] & planes[0]);
                let index = band * self.across + col;
                self.blocks[index] = Block {
                    unreached: (!planes[7]).to_array(),
                    to_the_right: planes[0].to_array(),
                    above: planes[1].to_array(),
                    below: planes[2].to_array(),
                };
                self.labels[index].0 = [no_seat.to_array(); BLOCK];
                free.store_slice(
                    &mut self.wave[((band + 1) * (self.across + 2) + col + 1) * BLOCK..][..BLOCK],
                );
            }
        }
        self.due.fill(u64::MAX);
    }

    /// Gives `label` to the next wave, and returns how many blocks were visited.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, label: u16) -> usize {
        let (words, mut visits) = (self.words_per_band(), 0);
        for band in 0..self.bands {
            for word in 0..words - 2 {
                let at = (band + 1) * words + word + 1;
                let mut due = std::mem::take(&mut self.due[at]);
                if due == 0 {
                    continue;
                }
                due &= u64::MAX >> (64 * (word + 1)).saturating_sub(self.across);
                visits += due.count_ones() as usize;
                // Per band above, here and below: the blocks left of, at and right of a new seat.
                let mut touched = [[0_u64; 3]; 3];
                while due != 0 {
                    let bit = due.trailing_zeros();
                    due &= due - 1;
                    let new = self.visit(simd, band, word * 64 + bit as usize, label);
                    for (sides, rows) in touched.iter_mut().zip([0x0003, 0xffff, 0xc000]) {
                        let lanes = !(new & rows).simd_eq(0).to_bitmask();
                        for (side, wanted) in sides.iter_mut().zip([0x0001, 0xffff, 0x8000]) {
                            *side |= u64::from(lanes & wanted != 0) << bit;
                        }
                    }
                }
                for (at, [left, middle, right]) in
                    [at - words, at, at + words].into_iter().zip(touched)
                {
                    self.next_due[at - 1] |= left << 63;
                    self.next_due[at] |= left >> 1 | middle | right << 1;
                    self.next_due[at + 1] |= right >> 63;
                }
            }
        }
        std::mem::swap(&mut self.wave, &mut self.next_wave);
        std::mem::swap(&mut self.due, &mut self.next_due);
        visits
    }

    /// Returns the seats of one block that join the next wave.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, band: usize, col: usize, label: u16) -> u16x16<S> {
        let (index, pitch) = (band * self.across + col, (self.across + 2) * BLOCK);
        let at = (band + 1) * pitch + (col + 1) * BLOCK;
        let block = &mut self.blocks[index];
        let to_the_right = u16x16::load_array(simd, block.to_the_right);
        let (above, below) =
            (u16x16::load_array(simd, block.above), u16x16::load_array(simd, block.below));

        let mut beside_mate = [u16x16::splat(simd, 0); 2];
        for (side, reached) in beside_mate.iter_mut().enumerate() {
            let upper = two_columns(simd, &self.wave, at - pitch + side - 1);
            let here = two_columns(simd, &self.wave, at + side - 1);
            let lower = two_columns(simd, &self.wave, at + pitch + side - 1);
            *reached = here
                | !below & (here << 1 | upper >> 15)
                | !above & (here >> 1 | lower << 15)
                | above & (here << 2 | upper >> 14)
                | below & (here >> 2 | lower << 14);
        }
        let unreached = u16x16::load_array(simd, block.unreached);
        let new = unreached & (!to_the_right & beside_mate[0] | to_the_right & beside_mate[1]);
        block.unreached = (unreached ^ new).to_array();
        new.store_slice(&mut self.next_wave[at..at + BLOCK]);

        let mut bits = label;
        while bits != 0 {
            let plane = &mut self.labels[index].0[bits.trailing_zeros() as usize % BLOCK];
            *plane = (u16x16::load_array(simd, *plane) | new).to_array();
            bits &= bits - 1;
        }
        new
    }

    #[inline(always)]
    fn store<S: Simd>(&self, simd: S, labels: &mut [u32]) {
        for (index, (block, planes)) in self.blocks.iter().zip(&self.labels).enumerate() {
            let mut rows = [u16x16::load_array(simd, block.unreached); BLOCK];
            for (row, &plane) in rows.iter_mut().zip(&planes.0) {
                *row |= u16x16::load_array(simd, plane);
            }
            transpose(&mut rows);
            let first = index / self.across * BLOCK * self.stride + index % self.across * BLOCK;
            for (row, bits) in rows.into_iter().enumerate() {
                // Extending the sign turns "all planes set" into `DEAD`.
                let widened = bits.to_array().map(|label| label as i16 as u32);
                labels[first + row * self.stride..][..BLOCK].copy_from_slice(&widened);
            }
        }
    }
}

#[inline(always)]
fn two_columns<S: Simd>(simd: S, wave: &[u16], at: usize) -> u16x16<S> {
    let lanes = &wave[at..at + BLOCK + 1];
    u16x16::from_slice(simd, &lanes[..BLOCK]) | u16x16::from_slice(simd, &lanes[1..])
}

/// In every lane, swaps bit `i` of vector `j` with bit `j` of vector `i`.
#[inline(always)]
fn transpose<S: Simd>(vectors: &mut [u16x16<S>; BLOCK]) {
    swap_squares::<S, 8>(vectors, 0x00ff);
    swap_squares::<S, 4>(vectors, 0x0f0f);
    swap_squares::<S, 2>(vectors, 0x3333);
    swap_squares::<S, 1>(vectors, 0x5555);
}

#[inline(always)]
fn swap_squares<S: Simd, const SIDE: usize>(vectors: &mut [u16x16<S>; BLOCK], low_bits: u16) {
    for pair in 0..BLOCK / 2 {
        let low = pair / SIDE * 2 * SIDE + pair % SIDE;
        let difference = (vectors[low] >> SIDE as u32 ^ vectors[low + SIDE]) & low_bits;
        vectors[low + SIDE] ^= difference;
        vectors[low] ^= difference << SIDE as u32;
    }
}
