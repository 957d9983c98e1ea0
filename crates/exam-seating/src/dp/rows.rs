//! Bottom-up: fill a table from the front row to the back, then walk back through it.
//!
//! ```text
//! best[row][mask] = students(mask) + max of best[row - 1][front]
//!                                    over every `front` that allows `mask`
//! ```

use solve_control::{Stopped, Watch};

use super::{Choices, Mask};

pub(crate) struct Table<'a> {
    choices: &'a Choices,
    /// For each choice, the most students in its row and all the rows in front of it.
    pub(crate) best: Vec<u32>,
}

impl<'a> Table<'a> {
    pub(crate) fn fill(choices: &'a Choices, watch: &Watch) -> Result<Self, Stopped> {
        let best = choices.masks.iter().map(|mask| mask.count_ones()).collect();
        let mut table = Self { choices, best };
        for row in 1..choices.rows() {
            for choice in choices.of_row(row) {
                let front = table.best_front(row, choices.masks[choice]);
                table.best[choice] += table.best[front];
                if choice % 256 == 0 {
                    watch.look_for_cancellation()?;
                }
            }
        }
        Ok(table)
    }

    /// The best choice for the row in front of `row`, among those that allow `mask` behind them.
    pub(crate) fn best_front(&self, row: usize, mask: Mask) -> usize {
        let ruled_out = self.choices.ruled_out_in_front_of(mask);
        let allowed = |&front: &usize| self.choices.masks[front] & ruled_out == 0;
        let fronts = self.choices.of_row(row - 1).filter(allowed);
        fronts.max_by_key(|&front| self.best[front]).expect("an empty row is always allowed")
    }

    /// The choices of a best plan, from the back row to the front.
    fn walk_back(&self) -> impl Iterator<Item = usize> {
        let (mut behind, rows) = (0, self.choices.rows());
        // An empty row behind the last one rules out nothing.
        (1..=rows).rev().map(move |row| {
            let choice = self.best_front(row, behind);
            behind = self.choices.masks[choice];
            choice
        })
    }

    /// The mask of each row in a best plan.
    pub(crate) fn best_masks(&self) -> Vec<Mask> {
        let mut masks: Vec<Mask> =
            self.walk_back().map(|choice| self.choices.masks[choice]).collect();
        masks.reverse();
        masks
    }
}
