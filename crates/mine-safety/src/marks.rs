//! The marks of a field, at two bits a cell and a byte for each mine.
//!
//! Each row ends in a place that is neither safe nor a mine, where its text has a newline. Lines of
//! cells are thus packed as one run, however narrow they are.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use grid_core::{BitGrid, Size};

use crate::dilation::ones;
use crate::mark::{DANGEROUS, SAFE};

/// A cell with nothing on it, before it is marked.
pub(crate) const OPEN: u8 = b'.';
/// The symbol of an obstacle that has none of its own, as Moving AI maps write it.
pub(crate) const OBSTACLE: u8 = b'@';

/// Mines are counted once for this many words, which bounds the cost of finding one's symbol.
const WORDS_PER_COUNT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    length: usize,
    safe: Vec<u64>,
    mines: Vec<u64>,
    symbols: Vec<u8>,
    mines_before: Vec<usize>,
}

impl Marks {
    pub(crate) fn len(&self) -> usize {
        self.length
    }

    /// One bit for each place, set if it is a safe cell.
    pub(crate) fn safe_words(&self) -> &[u64] {
        &self.safe
    }

    pub(crate) fn safe_count(&self) -> usize {
        self.safe.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The symbols of the mines in order.
    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    /// The mark at `at`, which must not be the place of a newline.
    #[inline]
    pub(crate) fn get(&self, at: usize) -> u8 {
        let has = |words: &[u64]| words[at / 64] >> (at % 64) & 1 == 1;
        match (has(&self.mines), has(&self.safe)) {
            (true, _) => self.symbols[self.rank(at)],
            (_, true) => SAFE,
            _ => DANGEROUS,
        }
    }

    /// The place and symbol of every mine.
    pub(crate) fn mines(&self) -> impl Iterator<Item = (usize, u8)> {
        let places = self
            .mines
            .iter()
            .enumerate()
            .flat_map(|(index, &word)| ones(word).map(move |bit| index * 64 + bit));
        places.zip(self.symbols.iter().copied())
    }

    /// The place and symbol of every mine at one of `places`, which must not be empty.
    pub(crate) fn mines_in(&self, places: Range<usize>) -> impl Iterator<Item = (usize, u8)> {
        let symbols = self.symbols[self.rank(places.start)..].iter().copied();
        let starts = places.clone().step_by(64);
        let mines = starts.flat_map(|at| ones(self.mines_from(at)).map(move |bit| at + bit));
        mines.take_while(move |&at| at < places.end).zip(symbols)
    }

    /// Which of the 64 marks from `at` on are mines.
    #[inline]
    pub(crate) fn mines_from(&self, at: usize) -> u64 {
        word_from(&self.mines, at)
    }

    /// Which of the 64 marks from `at` on are safe.
    #[inline]
    pub(crate) fn safe_from(&self, at: usize) -> u64 {
        word_from(&self.safe, at)
    }

    /// Appends the `count` marks from `from` on to `text`. They must not span a newline.
    pub(crate) fn unpack(&self, from: usize, count: usize, text: &mut Vec<u8>) {
        let (end, mut symbols) = (text.len() + count, self.symbols[self.rank(from)..].iter());
        for at in (from..from + count).step_by(64) {
            let mut block = self.safe_from(at).to_le_bytes().map(spread);
            let block = block.as_flattened_mut();
            ones(word_from(&self.mines, at))
                .zip(&mut symbols)
                .for_each(|(bit, &symbol)| block[bit] = symbol);
            text.extend_from_slice(block);
        }
        text.truncate(end);
    }

    /// The number of mines before `at`.
    fn rank(&self, at: usize) -> usize {
        let (word, group) = (at / 64, at / 64 / WORDS_PER_COUNT);
        let whole: u32 =
            self.mines[group * WORDS_PER_COUNT..word].iter().map(|word| word.count_ones()).sum();
        self.mines_before[group]
            + (whole + (self.mines[word] & ((1 << (at % 64)) - 1)).count_ones()) as usize
    }

    /// Appends lines of cells. Open ground is safe until it is [endangered](Self::endanger).
    pub(crate) fn extend(&mut self, text: &[u8]) {
        self.extend_at(Level::new(), text);
    }

    fn extend_at(&mut self, level: Level, text: &[u8]) {
        dispatch!(level, simd => self.pack(simd, text));
    }

    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, text: &[u8]) {
        let (head, rest) = text.split_at(text.len().min(self.length.wrapping_neg() % 64));
        let (blocks, tail) = rest.as_chunks();
        self.pack_part(simd, head);
        for block in blocks {
            self.pack_block(simd, block, 64);
        }
        self.pack_part(simd, tail);
    }

    #[inline(always)]
    fn pack_part<S: Simd>(&mut self, simd: S, part: &[u8]) {
        if !part.is_empty() {
            let mut block = [b'\n'; 64];
            block[self.length % 64..][..part.len()].copy_from_slice(part);
            self.pack_block(simd, &block, part.len());
        }
    }

    /// Adds the `count` cells that `block` holds at the places which come next in a word.
    #[inline(always)]
    fn pack_block<S: Simd>(&mut self, simd: S, block: &[u8; 64], count: usize) {
        let (mut safe, mut mines) = (0, u64::MAX);
        for (index, bytes) in block.chunks_exact(S::u8s::LEN).enumerate() {
            let (vector, shift) = (S::u8s::from_slice(simd, bytes), index * S::u8s::LEN);
            let is_safe = vector.simd_eq(OPEN);
            safe |= is_safe.to_bitmask() << shift;
            mines ^= (is_safe | vector.simd_eq(b'\n')).to_bitmask() << shift;
        }
        let word = self.length / 64;
        if word < self.safe.len() {
            self.safe[word] |= safe;
            self.mines[word] |= mines;
        } else {
            self.mines_before
                .extend(word.is_multiple_of(WORDS_PER_COUNT).then_some(self.symbols.len()));
            self.safe.push(safe);
            self.mines.push(mines);
        }
        self.symbols.extend(ones(mines).map(|bit| block[bit]));
        self.length += count;
    }
}

/// Changes in place. Whoever lays or removes a mine must then set the safe marks round it.
impl Marks {
    /// So many marks, of which none is safe or a mine.
    pub(crate) fn dangerous(length: usize) -> Self {
        let words = length.div_ceil(64);
        let mines_before = vec![0; words.div_ceil(WORDS_PER_COUNT)];
        Self { length, safe: vec![0; words], mines: vec![0; words], symbols: vec![], mines_before }
    }

    /// The marks of a map whose only obstacles are `blocked`, with all else safe.
    pub(crate) fn of_obstacles(blocked: &BitGrid) -> Self {
        let Size { height, width } = blocked.size();
        let mut marks = Self::dangerous(height * (width + 1));
        for row in 0..height {
            let (from, words) = (row * (width + 1), blocked.row_words(row));
            set_bits(&mut marks.mines, from, width, |col| word_from(words, col));
            marks.set_safe(from, width, |col| !word_from(words, col));
        }
        let mut count = 0;
        for (before, group) in
            marks.mines_before.iter_mut().zip(marks.mines.chunks(WORDS_PER_COUNT))
        {
            *before = count;
            count += group.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        }
        marks.symbols = vec![OBSTACLE; count];
        marks
    }

    /// Sets which of the `count` marks from `from` on are safe. `safe` gives 64 of them at a
    /// time, from an offset on.
    pub(crate) fn set_safe(&mut self, from: usize, count: usize, safe: impl Fn(usize) -> u64) {
        set_bits(&mut self.safe, from, count, safe);
    }

    /// Makes those of the `count` places from `from` on unsafe that have a bit in `dangerous`.
    #[inline]
    pub(crate) fn endanger(&mut self, from: usize, count: usize, dangerous: &[u64]) {
        let (whole, rest) = (count / 64, count % 64);
        clear_bits(&mut self.safe, from, &dangerous[..whole]);
        if rest > 0 {
            clear_bits(&mut self.safe, from + 64 * whole, &[dangerous[whole] & ((1 << rest) - 1)]);
        }
    }

    /// Writes each symbol at its place. If a place comes twice, the later one counts.
    pub(crate) fn set_mines(&mut self, mut mines: Vec<(usize, u8)>) {
        mines.reverse();
        mines.sort_by_key(|&(at, _)| at);
        mines.dedup_by_key(|&mut (at, _)| at);
        let mut symbols = Vec::with_capacity(self.symbols.len() + mines.len());
        let (mut copied, mut added) = (0, Vec::new());
        for (at, symbol) in mines {
            let (rank, is_new) = (self.rank(at), self.mines_from(at) & 1 == 0);
            symbols.extend_from_slice(&self.symbols[copied..rank]);
            symbols.push(symbol);
            copied = rank + usize::from(!is_new);
            added.extend(is_new.then_some(at));
        }
        symbols.extend_from_slice(&self.symbols[copied..]);
        self.symbols = symbols;
        added.iter().for_each(|at| self.mines[at / 64] |= 1 << (at % 64));
        let mut earlier = 0;
        for (group, count) in self.mines_before.iter_mut().enumerate() {
            while added.get(earlier).is_some_and(|at| at / 64 / WORDS_PER_COUNT < group) {
                earlier += 1;
            }
            *count += earlier;
        }
    }

    /// There must be a mine at `at`.
    pub(crate) fn remove_mine(&mut self, at: usize) {
        self.symbols.remove(self.rank(at));
        self.mines[at / 64] ^= 1 << (at % 64);
        self.mines_before[at / 64 / WORDS_PER_COUNT + 1..].iter_mut().for_each(|count| *count -= 1);
    }
}

/// Overwrites the `count` bits from `from` on. `bits` gives 64 of them at a time, from an offset on.
fn set_bits(words: &mut [u64], from: usize, count: usize, bits: impl Fn(usize) -> u64) {
    let mut done = 0;
    while done < count {
        let (word, shift) = ((from + done) / 64, (from + done) % 64);
        let taken = (64 - shift).min(count - done);
        let mask = u64::MAX >> (64 - taken) << shift;
        words[word] = words[word] & !mask | bits(done) << shift & mask;
        done += taken;
    }
}

/// Clears those bits from `from` on that are set in `bits`. Each loop is simple enough to vectorise.
#[inline]
fn clear_bits(words: &mut [u64], from: usize, bits: &[u64]) {
    let (words, shift) = (&mut words[from / 64..], from % 64);
    for (word, bits) in words.iter_mut().zip(bits) {
        *word &= !(bits << shift);
    }
    if shift > 0 {
        for (word, bits) in words[1..].iter_mut().zip(bits) {
            *word &= !(bits >> (64 - shift));
        }
    }
}

/// The 64 bits from `at` on.
#[inline]
pub(crate) fn word_from(words: &[u64], at: usize) -> u64 {
    let next = words.get(at / 64 + 1).copied().unwrap_or(0);
    words[at / 64] >> (at % 64) | next << 1 << (63 - at % 64)
}

/// The marks of eight cells, given which of them are safe.
#[inline]
fn spread(safe: u8) -> [u8; 8] {
    const EACH: u64 = u64::from_ne_bytes([1; 8]);
    let own_bits = (u64::from(safe) * EACH) & 0x8040_2010_0804_0201;
    let is_safe = (own_bits + 0x7f * EACH) >> 7 & EACH;
    (u64::from(DANGEROUS) * EACH - is_safe * u64::from(DANGEROUS - SAFE)).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use grid_core::Random;

    use super::*;

    #[test]
    fn any_part_unpacks_to_what_was_written_in_any_pieces_at_any_level() {
        let mut random = Random::new(1);
        for level in grid_core::simd_levels!() {
            for piece in [1, 7, 63, 64, 65, 200, 1500] {
                let text: Vec<u8> = (0..1200).map(|_| b"000111*#"[random.below(8)]).collect();
                let unmarked = |&mark: &u8| if mark.is_ascii_digit() { OPEN } else { mark };
                let mut marks = Marks::default();
                for piece in text.chunks(piece) {
                    let (from, mut dangerous) = (marks.len(), [u64::MAX; 20]);
                    marks.extend_at(level, &piece.iter().map(unmarked).collect::<Vec<_>>());
                    for at in (0..piece.len()).filter(|&at| piece[at] == SAFE) {
                        dangerous[at / 64] ^= 1 << (at % 64);
                    }
                    marks.endanger(from, piece.len(), &dangerous);
                }
                for from in 0..text.len() {
                    let (count, mut part) = (random.below(text.len() - from + 1), Vec::new());
                    marks.unpack(from, count, &mut part);
                    assert_eq!((marks.get(from), &part[..]), (text[from], &text[from..][..count]));
                }
            }
        }
    }
}
