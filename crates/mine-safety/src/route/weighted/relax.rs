//! The inner loop of a search: trying every step from a batch of cells.
//!
//! Which steps improve a cell cannot be predicted. So every step is written down, and the count
//! of improvements moves on only if it was one. Its slow twin is `CostGrid::step_cost`.

use std::f64::consts::SQRT_2;

use super::CostGrid;
use super::layout::{BAND_ROWS, Layout};
use crate::Moves;
use crate::costs::Values;

/// The places from a cell's left neighbour to its right one.
const SPAN: usize = 2 * BAND_ROWS + 1;
const LEFT: usize = 0;
const MIDDLE: usize = BAND_ROWS;
const RIGHT: usize = 2 * BAND_ROWS;

/// With diagonal steps, a gain in so few of the last bits is only rounding. Passing it on would send
/// wave after wave over even ground.
const ROUNDING: u64 = 16;

/// Room for the cells that a batch improves, each with its new cost.
#[derive(Debug, Default)]
pub(super) struct Improvements(Vec<(u32, f64)>);

impl Improvements {
    /// Lowers the `labels` round the cells of `batch`, and returns those that it lowered. If it
    /// `REOPENS` cells, a final label can be lowered too, and is then no longer final.
    pub(super) fn find<const REOPENS: bool>(
        &mut self,
        grid: &CostGrid,
        labels: &mut [f64],
        batch: &[u32],
    ) -> &[(u32, f64)] {
        if self.0.len() < 8 * batch.len() {
            self.0.resize(8 * batch.len(), (0, 0.0));
        }
        let relaxation =
            Relaxation::<REOPENS> { layout: grid.layout, labels, batch, found: &mut self.0 };
        let count = match &grid.half_costs {
            Values::Levels(levels, table) => {
                relaxation.over(grid.moves, levels, |level| table[usize::from(level)])
            }
            Values::Singles(half_costs) => relaxation.over(grid.moves, half_costs, f64::from),
            Values::Each(half_costs) => relaxation.over(grid.moves, half_costs, |half| half),
        };
        &self.0[..count]
    }
}

struct Relaxation<'a, const REOPENS: bool> {
    layout: Layout,
    labels: &'a mut [f64],
    batch: &'a [u32],
    found: &'a mut [(u32, f64)],
}

impl<const REOPENS: bool> Relaxation<'_, REOPENS> {
    /// Gives each set of moves its own copy of the loop.
    fn over<T: Copy>(self, moves: Moves, cells: &[T], half: impl Fn(T) -> f64) -> usize {
        match moves {
            Moves::Eight => self.run(Moves::Eight, cells, half),
            Moves::EightCuttingCorners => self.run(Moves::EightCuttingCorners, cells, half),
            Moves::Four => self.run(Moves::Four, cells, half),
        }
    }

    #[inline(always)]
    fn run<T: Copy>(self, moves: Moves, cells: &[T], half: impl Fn(T) -> f64) -> usize {
        let Self { layout, labels, batch, found } = self;
        let rounding = if moves == Moves::Four { 0 } else { ROUNDING };
        let mut count = 0;
        for &at in batch {
            let at = at as usize;
            let [up, _, _, down, ..] = layout.around(at);
            let halves_beside = |at: usize| {
                let cells = &cells[at - MIDDLE..][..SPAN];
                [half(cells[LEFT]), half(cells[MIDDLE]), half(cells[RIGHT])]
            };
            let [left, own, right] = halves_beside(at);
            let cost = labels[at].abs();
            // Every step must add something, or the walk downhill could stall.
            let least = f64::from_bits(cost.to_bits() + 1);
            let (found, mut improved) = (&mut found[count..][..8], 0);
            let mut offer = |row: &mut [f64], middle: usize, side: usize, step: f64| {
                let reached = if cost + step > least { cost + step } else { least };
                let known = row[side];
                let is_lower;
                (row[side], is_lower) = if REOPENS {
                    lower_again(known, reached, rounding)
                } else {
                    lower(known, reached)
                };
                found[improved % 8] = ((middle + side - MIDDLE) as u32, reached);
                improved += usize::from(is_lower);
            };

            let row = &mut labels[at - MIDDLE..][..SPAN];
            offer(row, at, LEFT, own + left);
            offer(row, at, RIGHT, own + right);
            for middle in [up, down] {
                let [before, ahead, after] = halves_beside(middle);
                let row = &mut labels[middle - MIDDLE..][..SPAN];
                offer(row, middle, MIDDLE, own + ahead);
                if moves != Moves::Four {
                    let slant = |beside: f64, far: f64| {
                        let is_cut = moves == Moves::Eight && ahead + beside == f64::INFINITY;
                        (own + far) * SQRT_2 + if is_cut { f64::INFINITY } else { -0.0 }
                    };
                    offer(row, middle, LEFT, slant(left, before));
                    offer(row, middle, RIGHT, slant(right, after));
                }
            }
            count += improved;
        }
        count
    }
}

/// The label of a cell that has been `reached` at some cost, and whether it is lower than before.
#[inline(always)]
fn lower(known: f64, reached: f64) -> (f64, bool) {
    (if reached < known { reached } else { known }, reached < known)
}

/// The same if a final label may fall too. Bits are in the order of their costs, and a choice
/// between them needs no branch.
#[inline(always)]
fn lower_again(known: f64, reached: f64, rounding: u64) -> (f64, bool) {
    let is_lower = reached.to_bits() + rounding < known.abs().to_bits();
    let bits = std::hint::select_unpredictable(is_lower, reached.to_bits(), known.to_bits());
    (f64::from_bits(bits), is_lower)
}
