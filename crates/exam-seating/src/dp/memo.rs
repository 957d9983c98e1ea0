//! Top-down: ask for the answer, and remember every smaller answer that it needs. Known as
//! memoisation.
//!
//! ```text
//! most(row, front) = 0                    if no rows are left
//!                  = max of students(mask) + most(row + 1, mask)
//!                                         over every `mask` that `front` allows
//! ```
//!
//! The recursion is as deep as the room is tall, so its calls are kept in a `Vec`.

use std::ops::Range;

use solve_control::{Stopped, Watch};

use super::{Choices, Mask};

/// The result of `most`: how many students, and the choice for the row that achieves it.
#[derive(Clone, Copy)]
pub(crate) struct Most {
    pub(crate) students: u32,
    pub(crate) choice: u32,
}

/// What happens to `most(row, front)`. `front` is a choice, and the first row has none.
pub(crate) enum Event {
    Called { row: usize, front: Option<usize> },
    Remembered { row: usize, front: usize, most: Most },
    Returned { row: usize, front: Option<usize>, most: Most },
}

/// A call of `most` that has not returned.
struct Call {
    front: Option<u32>,
    ruled_out: Mask,
    untried: Range<usize>,
    most: Most,
}

impl Call {
    fn new(choices: &Choices, row: usize, front: Option<usize>) -> Self {
        let ruled_out = front.map_or(0, |front| choices.ruled_out_behind(choices.masks[front]));
        let untried = choices.of_row(row);
        let most = Most { students: 0, choice: untried.start as u32 };
        Self { front: front.map(|front| front as u32), ruled_out, most, untried }
    }

    /// Keeps `choice` if it is the best so far, given the students who can sit `behind` it.
    fn consider(&mut self, choices: &Choices, choice: usize, behind: u32) {
        let students = choices.masks[choice].count_ones() + behind;
        if students > self.most.students {
            self.most = Most { students, choice: choice as u32 };
        }
    }

    /// Tries choices until one needs an answer that is not in `memo`, and returns that choice.
    fn resume(
        &mut self,
        row: usize,
        choices: &Choices,
        memo: &[Option<Most>],
        observe: &mut impl FnMut(Event),
    ) -> Option<usize> {
        let (is_last_row, ruled_out) = (row + 1 == choices.rows(), self.ruled_out);
        for choice in self.untried.clone().filter(|&at| choices.masks[at] & ruled_out == 0) {
            match memo[choice] {
                _ if is_last_row => self.consider(choices, choice, 0),
                Some(most) => {
                    observe(Event::Remembered { row: row + 1, front: choice, most });
                    self.consider(choices, choice, most.students);
                }
                None => {
                    self.untried.start = choice + 1;
                    return Some(choice);
                }
            }
        }
        None
    }
}

/// The mask of each row in a best plan.
pub(crate) fn best_masks(
    choices: &Choices,
    watch: &Watch,
    mut observe: impl FnMut(Event),
) -> Result<Vec<Mask>, Stopped> {
    // A choice names both a row and a mask, so memo[front] is most(row behind it, its mask).
    let mut memo: Vec<Option<Most>> = vec![None; choices.masks.len()];
    let (mut call, mut callers) = (Call::new(choices, 0, None), Vec::new());
    observe(Event::Called { row: 0, front: None });
    loop {
        let row = callers.len();
        if let front @ Some(_) = call.resume(row, choices, &memo, &mut observe) {
            observe(Event::Called { row: row + 1, front });
            callers.push(std::mem::replace(&mut call, Call::new(choices, row + 1, front)));
            continue;
        }
        let (front, most) = (call.front.map(|front| front as usize), call.most);
        observe(Event::Returned { row, front, most });
        let Some((front, caller)) = front.zip(callers.pop()) else { break };
        memo[front] = Some(most);
        call = caller;
        call.consider(choices, front, most.students);
        if front % 256 == 0 {
            watch.look_for_cancellation()?;
        }
    }
    let best = std::iter::successors(Some(call.most), |most| memo[most.choice as usize]);
    Ok(best.map(|most| choices.masks[most.choice as usize]).collect())
}
