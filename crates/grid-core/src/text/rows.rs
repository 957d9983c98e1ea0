//! Clean rows lie at a fixed stride in the read buffer, so they are handed out where they are.

use fearless_simd::{prelude::*, u8x16};

use super::Alphabet;
use crate::Size;
use crate::bit_grid::pack;

/// One or more consecutive rows of a grid, every cell already checked against the alphabet.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    /// Each row followed by its line end.
    bytes: &'a [u8],
    size: Size,
    stride: usize,
}

impl<'a> Rows<'a> {
    #[inline]
    pub(super) fn new(bytes: &'a [u8], size: Size, stride: usize) -> Self {
        Self { bytes, size, stride }
    }

    /// How many rows these are, and how many cells each has.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells of each row.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &'a [u8]> + use<'a> {
        let width = self.size.width;
        self.bytes.chunks(self.stride).map(move |line| &line[..width])
    }

    /// A bit for each of the first 64 cells of `row`, which is set if the cell is `member`.
    ///
    /// # Panics
    /// It may if there is no such row.
    #[inline(always)]
    pub fn bits<S: Simd>(&self, simd: S, row: usize, member: u8) -> u64 {
        const VECTOR: usize = 16;
        let (start, width) = (row * self.stride, self.size.width);
        if width > VECTOR || self.bytes.len() < VECTOR {
            return pack(&self.bytes[start..][..width.min(64)], member);
        }
        // Near the end the vector starts early, and the shift drops what came before the row.
        let first = start.min(self.bytes.len() - VECTOR);
        let vector = u8x16::from_slice(simd, &self.bytes[first..][..VECTOR]);
        vector.simd_eq(member).to_bitmask() >> (start - first) & ((1 << width) - 1)
    }

    /// Appends the rows to `text`, each ended by `\n`.
    #[inline]
    pub fn append_to(&self, text: &mut Vec<u8>) {
        const SHORT: usize = 32;
        if self.bytes[self.size.width] == b'\n' {
            return text.extend_from_slice(self.bytes);
        }
        let (mut rest, mut at) = (self.bytes, text.len());
        text.resize(at + rest.len() + SHORT, 0);
        let room = &mut text[..];
        while !rest.is_empty() {
            // Copying a fixed length, to be overwritten, spares short rows a call to memcpy.
            match rest.first_chunk::<SHORT>() {
                Some(padded) if self.size.width <= SHORT => {
                    room[at..][..SHORT].copy_from_slice(padded)
                }
                _ => room[at..][..self.size.width].copy_from_slice(&rest[..self.size.width]),
            }
            room[at + self.size.width] = b'\n';
            (rest, at) = (&rest[self.stride..], at + self.size.width + 1);
        }
        text.truncate(at);
    }
}

/// Lines at the start of a buffer that all end the same way after the same number of bytes.
pub(super) struct Run {
    pub(super) lines: usize,
    pub(super) stride: usize,
}

impl Run {
    /// Finds up to `most` lines of `width` bytes.
    #[inline]
    pub(super) fn find(bytes: &[u8], width: usize, most: usize) -> Option<Self> {
        match bytes.get(width..)? {
            [b'\n', ..] => Some(Self::ended_by(*b"\n", bytes, width, most)),
            [b'\r', b'\n', ..] => Some(Self::ended_by(*b"\r\n", bytes, width, most)),
            [b'\r', ..] => Some(Self::ended_by(*b"\r", bytes, width, most)),
            _ => None,
        }
        .filter(|run| run.lines > 0)
    }

    #[inline]
    fn ended_by<const N: usize>(end: [u8; N], bytes: &[u8], width: usize, most: usize) -> Self {
        let stride = width + N;
        let (mut lines, mut at) = (0, width);
        while lines < most && bytes.get(at..at + N) == Some(&end) {
            (lines, at) = (lines + 1, at + stride);
        }
        Self { lines, stride }
    }

    /// Whether the lines hold nothing but cells.
    #[inline]
    pub(super) fn is_clean(&self, bytes: &[u8], width: usize, alphabet: &Alphabet) -> bool {
        alphabet.count(&bytes[..self.lines * self.stride]) == self.lines * width
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::Random;

    #[test]
    fn every_vector_level_finds_the_bits_that_a_loop_does() {
        let mut random = Random::new(3);
        for width in 1..70 {
            let (size, stride) = (Size::new(1 + random.below(9), width), width + 1 + width % 3 / 2);
            let bytes: Vec<u8> =
                (0..size.height * stride).map(|_| b".x"[random.below(2)]).collect();
            let rows = Rows::new(&bytes, size, stride);
            for (row, cells) in rows.iter().enumerate() {
                let cells = cells.iter().take(64).rev();
                let expected = cells.fold(0, |bits, &cell| bits << 1 | u64::from(cell == b'.'));
                for level in crate::simd_levels!() {
                    assert_eq!(dispatch!(level, simd => rows.bits(simd, row, b'.')), expected);
                }
            }
        }
    }
}
