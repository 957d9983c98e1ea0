//! Gathers costs row by row, in the smallest form that holds all of them exactly.

use grid_core::Size;

use super::{Costs, Values};

/// The slots of the table in which a cost finds its level. Most of them stay empty.
const SLOTS: usize = 1 << 10;
/// What an empty slot holds. It is no number, so no cost is equal to it.
const EMPTY: (f64, u8) = (f64::NAN, 0);

pub(super) struct CostBuilder {
    cells: usize,
    values: Values,
    /// Each cost that has a level, at the slot of its hash or soon after.
    slots: Box<[(f64, u8); SLOTS]>,
    /// The highest level in use.
    last_level: u8,
}

impl CostBuilder {
    pub(super) fn new(size: Size) -> Self {
        let cells = size.cells().min(Size::MAX_CELLS);
        let values = Values::Levels(Vec::with_capacity(cells), Box::new([0.0; 256]));
        Self { cells, values, slots: Box::new([EMPTY; SLOTS]), last_level: 0 }
    }

    /// Fails with the column of the first cost that cannot be used.
    pub(super) fn push_row(&mut self, row: &[f64]) -> Result<(), usize> {
        // Looking at every cost is quicker than stopping at the first that is wrong.
        if !row.iter().fold(true, |all, &cost| all & is_usable(cost)) {
            return Err(row.iter().take_while(|&&cost| is_usable(cost)).count());
        }
        let rest = &row[self.push_levels(row)..];
        if rest.is_empty() {
            return Ok(());
        }
        let stored = rest.iter().map(|&cost| if is_obstacle(cost) { 0.0 } else { cost });
        if let Values::Levels(levels, table) = &self.values {
            let known = levels.iter().map(|&level| table[usize::from(level)]);
            self.values = if are_singles(&table[..]) {
                Values::Singles(self.with_room(known.map(|cost| cost as f32)))
            } else {
                Values::Each(self.with_room(known))
            };
        }
        match &mut self.values {
            Values::Singles(costs) if are_singles(rest) => {
                costs.extend(stored.map(|cost| cost as f32))
            }
            Values::Singles(costs) => {
                let known = std::mem::take(costs).into_iter().map(f64::from);
                self.values = Values::Each(self.with_room(known.chain(stored)));
            }
            Values::Each(costs) => costs.extend(stored),
            Values::Levels(..) => unreachable!("the levels have run out"),
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Values {
        self.values
    }

    /// `known` in a list that has room for all the cells.
    fn with_room<T>(&self, known: impl Iterator<Item = T>) -> Vec<T> {
        let mut costs = Vec::with_capacity(self.cells);
        costs.extend(known);
        costs
    }

    /// Takes costs for as long as there are levels for them, and says how many it took.
    fn push_levels(&mut self, row: &[f64]) -> usize {
        let Values::Levels(levels, table) = &mut self.values else { return 0 };
        let first = levels.len();
        levels.resize(first + row.len(), 0);
        for (col, (level, &cost)) in levels[first..].iter_mut().zip(row).enumerate() {
            let mut slot = (cost.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize;
            while self.slots[slot].0 != cost {
                if !self.slots[slot].0.is_nan() {
                    slot = (slot + 1) % SLOTS;
                } else if is_obstacle(cost) {
                    self.slots[slot] = (cost, 0);
                } else if self.last_level < u8::MAX {
                    self.last_level += 1;
                    table[usize::from(self.last_level)] = cost;
                    self.slots[slot] = (cost, self.last_level);
                } else {
                    levels.truncate(first + col);
                    return col;
                }
            }
            *level = self.slots[slot].1;
        }
        row.len()
    }
}

fn are_singles(costs: &[f64]) -> bool {
    costs.iter().fold(true, |all, &cost| all & (f64::from(cost as f32) == cost))
}

fn is_obstacle(cost: f64) -> bool {
    (cost == 0.0) | (cost == f64::INFINITY)
}

fn is_usable(cost: f64) -> bool {
    is_obstacle(cost) | Costs::is_in_range(cost)
}
