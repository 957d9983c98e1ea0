//! A layer of the DP is a list of states, sorted so that equal ones meet without a hash table.

use super::backpointers::Step;

/// A state, and the best plan that reaches it.
#[derive(Clone, Copy)]
pub(super) struct Entry<const WORDS: usize> {
    /// The ruled-out vertices, from the cursor at the top bit of the first word onwards.
    pub(super) ruled_out: [u64; WORDS],
    pub(super) students: u32,
    pub(super) last: Step,
}

impl<const WORDS: usize> Entry<WORDS> {
    pub(super) const START: Self = Self { ruled_out: [0; WORDS], students: 0, last: Step::NONE };

    #[inline]
    pub(super) fn is_cursor_open(&self) -> bool {
        self.ruled_out[0] >> 63 == 0
    }

    /// The same plan with a student at the cursor, who rules out `neighbours`.
    #[inline]
    pub(super) fn with_student(self, neighbours: &[u64; WORDS]) -> Self {
        let ruled_out = std::array::from_fn(|word| self.ruled_out[word] | neighbours[word]);
        Self { ruled_out, students: self.students + 1, ..self }
    }

    /// Whether whatever can follow `other` can follow this plan too, with no fewer students.
    #[inline]
    pub(super) fn beats(&self, other: &Self) -> bool {
        let extra =
            (0..WORDS).fold(0, |all, word| all | self.ruled_out[word] & !other.ruled_out[word]);
        (extra == 0) & (self.students >= other.students)
    }

    /// An imagined state that beats both this and `other`.
    #[inline]
    pub(super) fn best_case_with(&self, other: &Self) -> Self {
        let ruled_out = std::array::from_fn(|word| self.ruled_out[word] & other.ruled_out[word]);
        Self { ruled_out, students: self.students.max(other.students), ..*self }
    }

    /// The same plan with the cursor one vertex on.
    #[inline]
    pub(super) fn moved_on(self) -> Self {
        let bits = self.ruled_out;
        let shifted =
            |word: usize| bits[word] << 1 | bits.get(word + 1).map_or(0, |next| next >> 63);
        Self { ruled_out: std::array::from_fn(shifted), ..self }
    }
}

/// If the two have one state, leaves the better plan in `kept` and returns true.
#[inline]
pub(super) fn keep_better<const WORDS: usize>(
    other: &mut Entry<WORDS>,
    kept: &mut Entry<WORDS>,
) -> bool {
    let is_same = other.ruled_out == kept.ruled_out;
    if is_same && other.students > kept.students {
        *kept = *other;
    }
    is_same
}

/// Merges two sorted layers. Unlike a hash table, this goes through memory in order.
#[inline]
pub(super) fn merge<const WORDS: usize>(
    first: impl Iterator<Item = Entry<WORDS>>,
    mut second: impl Iterator<Item = Entry<WORDS>>,
    merged: &mut Vec<Entry<WORDS>>,
) {
    merged.clear();
    let mut waiting = second.next();
    for mut entry in first {
        while let Some(mut other) = waiting.filter(|other| other.ruled_out <= entry.ruled_out) {
            if !keep_better(&mut other, &mut entry) {
                merged.push(other);
            }
            waiting = second.next();
        }
        merged.push(entry);
    }
    merged.extend(waiting.into_iter().chain(second));
}
