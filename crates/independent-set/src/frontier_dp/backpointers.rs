//! The plans of the DP, as lists of students that share their beginnings.
//!
//! Almost every plan is soon beaten, so the lists that are still in use are copied together from
//! time to time. That keeps memory near the size of one layer instead of all of them.

/// The last student of a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step(u32);

impl Step {
    /// The plan with no students.
    pub(super) const NONE: Self = Self(0);
}

pub(super) struct Backpointers {
    /// Each step's predecessor and position. Predecessors come first; index 0 is `Step::NONE`.
    steps: Vec<(Step, u32)>,
    compact_at: usize,
}

impl Default for Backpointers {
    fn default() -> Self {
        Self { steps: vec![(Step::NONE, 0)], compact_at: 1 << 16 }
    }
}

impl Backpointers {
    #[inline]
    pub(super) fn add(&mut self, previous: Step, position: usize) -> Step {
        self.steps.push((previous, position as u32));
        Step(self.steps.len() as u32 - 1)
    }

    /// The positions of the students in the plan that ends with `last`.
    pub(super) fn students(&self, last: Step) -> impl Iterator<Item = usize> + '_ {
        let steps = std::iter::successors(Some(last), |step| Some(self.steps[step.0 as usize].0));
        steps
            .take_while(|&step| step != Step::NONE)
            .map(|step| self.steps[step.0 as usize].1 as usize)
    }

    pub(super) fn is_cluttered(&self) -> bool {
        self.steps.len() >= self.compact_at
    }

    /// Drops the steps that no plan in `live` uses, and renumbers those plans.
    pub(super) fn compact(&mut self, live: &mut [&mut Step]) {
        // First 1 for a step in use, then its new number.
        let mut numbers = vec![0_u32; self.steps.len()];
        live.iter().for_each(|step| numbers[step.0 as usize] = 1);
        for (index, (previous, _)) in self.steps.iter().enumerate().rev() {
            numbers[previous.0 as usize] |= numbers[index];
        }
        numbers[0] = 0;
        let mut kept = 1;
        for index in 1..self.steps.len() {
            if numbers[index] != 0 {
                let (previous, position) = self.steps[index];
                self.steps[kept] = (Step(numbers[previous.0 as usize]), position);
                numbers[index] = kept as u32;
                kept += 1;
            }
        }
        self.steps.truncate(kept);
        live.iter_mut().for_each(|step| step.0 = numbers[step.0 as usize]);
        self.compact_at = self.compact_at.max(2 * (kept + live.len()));
    }
}
