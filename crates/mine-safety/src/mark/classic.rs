//! The vector kernel for `*` and `#`.
//!
//! In ASCII, `\n` < `#` < `*` < `.`, so the minimum of a few cells one above another is the worst
//! mine among them. A first pass turns that into how far each column's danger reaches sideways; a
//! second spreads it. Newlines stay in the array and stop the spread, so rows have no edges and
//! narrow fields fill vectors as well as wide ones do.
//!
//! ```text
//! worst cell of the column   .  *  .  .  .  .  #  \n .
//! reach                      1  2  1  1  1  1  3  0  1
//! dangerous                  1  1  1  0  1  1  1     0
//! ```

use std::io::{self, Write};

use fearless_simd::{Level, dispatch, prelude::*};

use super::{DANGEROUS, Output, SAFE, Window};

/// The largest radius, in rows and in columns.
const RADIUS: usize = 2;
/// Bytes marked per call of the kernel, so that its arrays stay in the first-level cache.
const CHUNK: usize = 4 << 10;
/// Vectors may run this far past the end of their data.
const SLACK: usize = 2 * MAX_LANES;
const MAX_LANES: usize = 64;

/// The reach of a newline, of a column with no mine near, and of one that a `*` or `#` reaches.
const BARRIER: u8 = 0;
const NONE: u8 = 1;
const ONE_COLUMN: u8 = 2;
const TWO_COLUMNS: u8 = 3;
const MOST_SAFE: u8 = TWO_COLUMNS + BARRIER;

pub(super) struct Classic {
    level: Level,
    reach: Vec<u8>,
    marked: Vec<u8>,
    dangerous: Vec<u64>,
}

impl Classic {
    pub(super) fn new(level: Level) -> Self {
        let bytes = || vec![0; CHUNK + SLACK];
        Self { level, reach: bytes(), marked: bytes(), dangerous: vec![0; CHUNK / 64] }
    }

    /// Lays open ground above the field. One chunk of it can stand in for any more.
    #[inline]
    pub(super) fn start(window: &mut Window) {
        window.done = margin(window).min(CHUNK + SLACK);
        window.text.resize(window.done, b'.');
    }

    pub(super) fn write_ready(
        &mut self,
        window: &mut Window,
        output: &mut Output<impl Write>,
    ) -> io::Result<()> {
        let end = window.text.len().saturating_sub(margin(window) + SLACK);
        self.write_up_to(end, window, output)?;
        window.forget(margin(window));
        Ok(())
    }

    /// Lays open ground below the field and marks what is left.
    #[inline]
    pub(super) fn finish(
        &mut self,
        window: &mut Window,
        output: &mut Output<impl Write>,
    ) -> io::Result<()> {
        let end = window.text.len();
        window.text.resize(end + margin(window).min(CHUNK) + SLACK, b'.');
        self.write_up_to(end, window, output)
    }

    #[inline]
    fn write_up_to(
        &mut self,
        end: usize,
        window: &mut Window,
        output: &mut Output<impl Write>,
    ) -> io::Result<()> {
        while window.done < end {
            let length = CHUNK.min(end - window.done);
            let last_start = window.text.len() - (length + 2 * RADIUS).next_multiple_of(MAX_LANES);
            let rows = std::array::from_fn(|row| {
                let start = (window.done + row * window.stride).saturating_sub(margin(window));
                &window.text[start.min(last_start)..]
            });
            let (reach, marked) = (&mut self.reach, &mut self.marked);
            match output {
                Output::Text(text) => {
                    dispatch!(self.level, simd => mark(simd, rows, length, reach, marked));
                    text.write_all(&self.marked[..length])?;
                }
                Output::Bits { marks, marked } => {
                    let words = &mut self.dangerous[..length.div_ceil(64)];
                    dispatch!(self.level, simd => find_danger(simd, rows, length, reach, words));
                    marks.endanger(**marked, length, words);
                    **marked += length;
                }
            }
            window.done += length;
        }
        Ok(())
    }
}

/// How far behind and ahead of a cell the kernel looks.
#[inline]
fn margin(window: &Window) -> usize {
    RADIUS * window.stride + RADIUS
}

/// Marks `length` bytes of the middle one of `rows`, which all start `RADIUS` columns before them.
#[inline(always)]
fn mark<S: Simd>(simd: S, rows: [&[u8]; 5], length: usize, reach: &mut [u8], marked: &mut [u8]) {
    find_reach(simd, rows, length, reach);
    let lanes = S::u8s::LEN;
    let splat = |byte| S::u8s::splat(simd, byte);
    let span = length.next_multiple_of(lanes);
    let columns: [&[u8]; 5] = std::array::from_fn(|column| &reach[column..][..span]);
    let (cells, marked) = (&rows[RADIUS][RADIUS..][..span], &mut marked[..span]);
    for at in (0..span / lanes).map(|vector| vector * lanes) {
        let is_safe = danger(simd, &columns, at).simd_le(splat(MOST_SAFE));
        let cell = load(simd, cells, at);
        let mark = is_safe.select(splat(SAFE), splat(DANGEROUS));
        cell.simd_eq(b'.').select(mark, cell).store_slice(&mut marked[at..at + lanes]);
    }
}

/// Does as `mark`, but sets a bit of `words` for each dangerous cell.
#[inline(always)]
fn find_danger<S: Simd>(
    simd: S,
    rows: [&[u8]; 5],
    length: usize,
    reach: &mut [u8],
    words: &mut [u64],
) {
    find_reach(simd, rows, length, reach);
    let most_safe = S::u8s::splat(simd, MOST_SAFE);
    for (word, block) in words.iter_mut().zip(reach.windows(64 + 2 * RADIUS).step_by(64)) {
        let columns = [0, 1, 2, 3, 4].map(|column| &block[column..][..64]);
        let mut safe = 0;
        for at in (0..64).step_by(S::u8s::LEN) {
            safe |= danger(simd, &columns, at).simd_le(most_safe).to_bitmask() << at;
        }
        *word = !safe;
    }
}

/// The first pass.
#[inline(always)]
fn find_reach<S: Simd>(simd: S, rows: [&[u8]; 5], length: usize, reach: &mut [u8]) {
    let lanes = S::u8s::LEN;
    let splat = |byte| S::u8s::splat(simd, byte);

    let span = (length + 2 * RADIUS).next_multiple_of(lanes);
    let rows: [&[u8]; 5] = std::array::from_fn(|row| &rows[row][..span]);
    let reach_of_columns = &mut reach[..span];
    for at in (0..span / lanes).map(|vector| vector * lanes) {
        let here = load(simd, rows[2], at);
        let near = load(simd, rows[1], at).min(here).min(load(simd, rows[3], at));
        let far = load(simd, rows[0], at).min(near).min(load(simd, rows[4], at));
        let open = near.simd_eq(b'\n').select(splat(BARRIER), splat(NONE));
        let by_star = near.simd_eq(b'*').select(splat(ONE_COLUMN), splat(0));
        let by_hash = far.simd_eq(b'#').select(splat(TWO_COLUMNS), splat(0));
        open.max(by_star).max(by_hash).store_slice(&mut reach_of_columns[at..at + lanes]);
    }
}

/// The second pass, for the cells from `at` on. Those above `MOST_SAFE` are dangerous.
#[inline(always)]
fn danger<S: Simd>(simd: S, columns: &[&[u8]; 5], at: usize) -> S::u8s {
    let (left, right) = (load(simd, columns[1], at), load(simd, columns[3], at));
    let beside = left.max(right).max(load(simd, columns[2], at));
    // Two columns away, only the sum of `TWO_COLUMNS` and a neighbour that is no barrier is
    // enough; any other way to that sum has a mine in the neighbouring column anyway.
    let beyond = (load(simd, columns[0], at) + left).max(load(simd, columns[4], at) + right);
    (beside + beside).max(beyond)
}

#[inline(always)]
fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[at..at + S::u8s::LEN])
}
