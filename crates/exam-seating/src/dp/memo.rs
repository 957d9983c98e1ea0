//! Top-down: ask for the answer, and remember every smaller answer that it needs.
//!
//! ```text
//! most(row, front) = 0                    if no rows are left
//!                  = max of students(mask) + most(row + 1, mask)
//!                                         over every `mask` that `front` allows
//! ```
//!
//! The recursion is as deep as the room is tall, so its calls are kept in a `Vec`.

use std::ops::Range;

use super::{Choices, Mask};
use crate::Progress;
use crate::watch::Watch;

/// The result of `most`: how many students, and the choice for the row that achieves it.
#[derive(Clone, Copy)]
struct Most {
    students: u32,
    choice: u32,
}

/// A call of `most` that has not returned.
struct Call {
    row: usize,
    /// The choice made for the row in front, if there is one.
    front: Option<usize>,
    ruled_out: Mask,
    untried: Range<usize>,
    most: Most,
}

impl Call {
    fn new(choices: &Choices, row: usize, front: Option<usize>) -> Self {
        let ruled_out = front.map_or(0, |front| choices.ruled_out_by(choices.masks[front]));
        let untried = choices.of_row(row);
        Self {
            row,
            front,
            ruled_out,
            most: Most { students: 0, choice: untried.start as u32 },
            untried,
        }
    }

    /// Tries choices until one needs an answer that is not in `memo`, and returns that choice.
    fn resume(&mut self, choices: &Choices, memo: &[Option<Most>]) -> Option<usize> {
        let is_last_row = self.row + 1 == choices.rows();
        for choice in self.untried.clone() {
            let mask = choices.masks[choice];
            if mask & self.ruled_out != 0 {
                continue;
            }
            let behind = match memo[choice] {
                _ if is_last_row => 0,
                Some(known) => known.students,
                None => {
                    self.untried.start = choice;
                    return Some(choice);
                }
            };
            if mask.count_ones() + behind > self.most.students {
                self.most = Most { students: mask.count_ones() + behind, choice: choice as u32 };
            }
        }
        None
    }
}

/// The mask of each row in a best plan.
pub(super) fn best_masks(choices: &Choices, watch: &Watch) -> Vec<Mask> {
    // A choice names both a row and a mask, so memo[front] is most(row behind it, its mask).
    let mut memo: Vec<Option<Most>> = vec![None; choices.masks.len()];
    let mut answer = None;
    let mut calls = vec![Call::new(choices, 0, None)];
    while let Some(call) = calls.last_mut() {
        if let Some(needed) = call.resume(choices, &memo) {
            let deeper = Call::new(choices, call.row + 1, Some(needed));
            calls.push(deeper);
            continue;
        }
        match call.front {
            Some(front) => memo[front] = Some(call.most),
            None => answer = Some(call.most),
        }
        if call.front.is_some_and(|front| front % 256 == 0) {
            watch.report(Progress::Working);
        }
        calls.pop();
    }
    let steps = std::iter::successors(answer, |most| memo[most.choice as usize]);
    steps.map(|most| choices.masks[most.choice as usize]).collect()
}
