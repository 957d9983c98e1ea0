//! Bottom-up: fill a table from the back row to the front.
//!
//! ```text
//! best[row][mask] = students(mask) + max of best[row + 1][behind]
//!                                    over every `behind` that `mask` allows
//! ```

use super::{Choices, Mask};
use crate::Progress;
use crate::watch::Watch;

/// The mask of each row in a best plan.
pub(super) fn best_masks(choices: &Choices, watch: &Watch) -> Vec<Mask> {
    // best[choice]: the most students in that choice's row and all the rows behind it.
    let mut best: Vec<u32> = choices.masks.iter().map(|mask| mask.count_ones()).collect();
    for row in (0..choices.rows() - 1).rev() {
        for choice in choices.of_row(row) {
            let ruled_out = choices.ruled_out_by(choices.masks[choice]);
            best[choice] += best[best_choice(choices, &best, row + 1, ruled_out)];
        }
        watch.report(Progress::Working);
    }

    // Walk from the front, each time taking the choice that the table was built on.
    let mut plan = Vec::new();
    let mut ruled_out = 0;
    for row in 0..choices.rows() {
        let mask = choices.masks[best_choice(choices, &best, row, ruled_out)];
        ruled_out = choices.ruled_out_by(mask);
        plan.push(mask);
    }
    plan
}

/// The best choice for `row` that avoids the seats in `ruled_out`.
fn best_choice(choices: &Choices, best: &[u32], row: usize, ruled_out: Mask) -> usize {
    let allowed = choices.of_row(row).filter(|&choice| choices.masks[choice] & ruled_out == 0);
    allowed.max_by_key(|&choice| best[choice]).expect("an empty row is always allowed")
}
