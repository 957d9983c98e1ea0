//! Keeps the complete search to the limit on a room's courses. Of too many courses in a room, one
//! after another is barred from it, and those before it count as being there. So no two branches
//! try the same choice of courses.

use std::collections::BTreeSet;

use super::sitting::Sitting;

/// A room and a course.
pub(super) type Pair = (usize, usize);

#[derive(Clone)]
pub(super) struct Branch {
    pub barred: BTreeSet<Pair>,
    /// These count towards the limit, whether or not anybody takes them up.
    granted: BTreeSet<Pair>,
}

impl Branch {
    /// With nothing decided but by the fixed students.
    pub(super) fn root(sitting: &Sitting) -> Self {
        let fixed = (sitting.people.iter())
            .filter_map(|person| Some((sitting.floor.room(person.fixed?), person.course)));
        let granted = fixed.filter(|&pair| counts(sitting, pair)).collect();
        Self { barred: BTreeSet::new(), granted }
    }

    /// The root allows everything, so that its refusal has nothing to do with the limit.
    pub(super) fn allows(&self, sitting: &Sitting, pair: Pair) -> bool {
        self.barred.is_empty()
            || !counts(sitting, pair)
            || self.granted.contains(&pair)
            || (!self.barred.contains(&pair) && self.left(sitting, pair.0) > 0)
    }

    /// Branches that together have every seating of this one, unless the pairs `taken` keep the limit.
    pub(super) fn split(
        &self,
        sitting: &Sitting,
        taken: impl Iterator<Item = Pair>,
    ) -> Option<Vec<Self>> {
        let taken: BTreeSet<Pair> = taken.filter(|&pair| counts(sitting, pair)).collect();
        let new: Vec<Pair> = taken.difference(&self.granted).copied().collect();
        let too_many = new
            .chunk_by(|a, b| a.0 == b.0)
            .find_map(|pairs| pairs.get(..=self.left(sitting, pairs[0].0).min(pairs.len())))?;
        let branch = |(index, &pair): (usize, &Pair)| {
            let mut branch = self.clone();
            branch.granted.extend(&too_many[..index]);
            branch.barred.insert(pair);
            branch
        };
        Some(too_many.iter().enumerate().map(branch).collect())
    }

    /// How many more courses `room` may have.
    fn left(&self, sitting: &Sitting, room: usize) -> usize {
        let there = self.granted.range((room, 0)..(room + 1, 0)).count();
        sitting.courses_per_room.saturating_sub(there)
    }
}

/// Neither those who have no course count, nor the courses that are not bound.
fn counts(sitting: &Sitting, (_, course): Pair) -> bool {
    (1..sitting.venue.courses.len()).contains(&course)
}
