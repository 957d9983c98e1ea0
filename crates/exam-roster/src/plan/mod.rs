//! From people to positions and back: [`wishes`] reads what each student asks for, [`groups`]
//! turns that into a puzzle for the search, and [`refusal`] puts a "no" into the user's terms.

mod groups;
mod refusal;
mod seats;
mod verify;
mod wishes;

use std::num::NonZeroU8;
use std::time::Instant;

use exam_seating::{Pitch, Rule};
use grid_core::Random;
use groups::Groups;
use rayon::prelude::*;
pub use refusal::{Refusal, RefusalKind};
use seats::Seats;
use wishes::Wishes;

use crate::error::{InputError, Notes};
use crate::solve::{self, Capacity, Deadline, Place, Puzzle, Spacing, Spot};
use crate::{Assignment, Hall, Previous, Roster};

/// Seats a class. The default uses the classic rule and the seed 0, and never gives up.
///
/// The same inputs and seed give the same seats on every machine and for every number of
/// threads, unless the deadline passes.
#[derive(Clone, Debug, Default)]
pub struct Planner {
    rule: Rule,
    pitch: Pitch,
    seed: u64,
    spare: usize,
    versions: Option<NonZeroU8>,
    is_overfull_allowed: bool,
    previous: Option<Previous>,
    deadline: Deadline,
}

/// Why there is no [`Assignment`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AssignError {
    /// The files do not go together: a need, a pin or a kept seat names what no hall has.
    #[error(transparent)]
    Input(#[from] InputError),
    /// It is proved that the class does not fit.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The independent checker rejected the result, which is a bug in this crate.
    #[error("the result failed its check, which is a bug: {0}")]
    FailedCheck(String),
}

impl Planner {
    /// A planner under which nobody can copy by `rule`.
    pub fn new(rule: Rule) -> Self {
        Self { rule, ..Self::default() }
    }

    /// The distance between rows and between columns, by which students are spread out.
    #[must_use]
    pub fn pitch(self, pitch: Pitch) -> Self {
        Self { pitch, ..self }
    }

    /// The seed of every random choice.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Leaves this many more seats that latecomers can take without any copying.
    #[must_use]
    pub fn spare(self, spare: usize) -> Self {
        Self { spare, ..self }
    }

    /// Hands out this many exam versions so that near neighbours differ.
    #[must_use]
    pub fn versions(self, versions: Option<NonZeroU8>) -> Self {
        Self { versions, ..self }
    }

    /// Whether a class that does not fit is seated anyway: first with fewer spare seats, then with
    /// as few pairs able to copy as can be found. Needs and pins still hold.
    #[must_use]
    pub fn overfull(self, is_overfull_allowed: bool) -> Self {
        Self { is_overfull_allowed, ..self }
    }

    /// Leaves everybody on an earlier result in their seat and with their version.
    #[must_use]
    pub fn keep(self, previous: Option<Previous>) -> Self {
        Self { previous, ..self }
    }

    /// When to give up looking for a fit; see [`Assignment::is_out_of_time`].
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Deadline(Some(deadline)), ..self }
    }

    /// The most students that each hall's open seats hold under the rule.
    pub fn capacities(&self, halls: &[Hall]) -> Result<Vec<Capacity>, InputError> {
        groups::check_halls(halls, &self.rule)?;
        let capacity = |hall| {
            solve::capacity(
                &groups::open_spots(std::slice::from_ref(hall)),
                &self.rule,
                self.deadline,
            )
        };
        Ok(halls.par_iter().map(capacity).collect())
    }

    /// Seats `roster` in `halls`. Deciding whether it fits is NP-hard, so give a deadline for halls
    /// far beyond real sizes.
    pub fn assign<'a>(
        &self,
        halls: &'a [Hall],
        roster: &'a Roster,
    ) -> Result<Assignment<'a>, AssignError> {
        groups::check_halls(halls, &self.rule)?;
        let mut notes = Notes::default();
        let wishes = Wishes::read(halls, roster, self.previous.as_ref(), &mut notes)?;
        let groups = Groups::new(halls, roster, &wishes)?;
        let spacing = Spacing::of_rule(&self.rule);
        let random = &mut Random::new(self.seed);
        let Seats { places, spares, is_out_of_time, mut remarks } =
            self.choose_seats(&groups, &spacing, random)?;
        notes.0.append(&mut remarks);

        let spots = deal(&groups, &wishes, places, random);
        let versions = self.hand_out_versions(&spots, &wishes, &mut notes, random);
        let assignment = Assignment {
            halls,
            roster,
            spots,
            spares,
            versions,
            rule: self.rule.clone(),
            pitch: self.pitch,
            seed: self.seed,
            is_out_of_time,
            notes: notes.0,
        };
        verify::check(&assignment, &wishes, self.is_overfull_allowed)
            .map_err(AssignError::FailedCheck)?;
        Ok(assignment)
    }

    /// Each student's version from 0, if there are versions.
    fn hand_out_versions(
        &self,
        spots: &[Option<Spot>],
        wishes: &Wishes,
        notes: &mut Notes,
        random: &mut Random,
    ) -> Option<Vec<usize>> {
        if self.versions.is_none() && wishes.0.iter().any(|wish| wish.version.is_some()) {
            notes.0.push("the earlier result's versions are not kept without --versions".into());
        }
        let count = usize::from(self.versions?.get());
        let mut seated: Vec<(Spot, usize)> =
            spots.iter().zip(0..).filter_map(|(spot, who)| Some(((*spot)?, who))).collect();
        seated.sort_unstable();
        let kept = || seated.iter().map(|&(_, who)| wishes.0[who].version);
        if kept().flatten().any(|version| version >= count) {
            notes.0.push(format!("kept students with a version above {count} get a new one"));
        }
        let given: Vec<_> =
            kept().map(|version| version.filter(|&version| version < count)).collect();
        let sorted: Vec<Spot> = seated.iter().map(|&(spot, _)| spot).collect();
        let mut versions = vec![0; spots.len()];
        let dealt = solve::hand_out_versions(&sorted, &given, count, self.pitch, random);
        seated.iter().zip(dealt).for_each(|(&(_, who), version)| versions[who] = version);
        Some(versions)
    }
}

/// Gives each student one of their group's places, at random.
fn deal(
    groups: &Groups,
    wishes: &Wishes,
    mut places: Vec<Place>,
    random: &mut Random,
) -> Vec<Option<Spot>> {
    let puzzle: &Puzzle = &groups.puzzle;
    solve::mix_groups(puzzle, &mut places, random);
    let mut spots: Vec<Option<Spot>> =
        wishes.0.iter().map(|wish| wish.fixed.map(|fixed| fixed.spot)).collect();
    let mut waiting = groups.members.clone();
    waiting.iter_mut().for_each(|members| random.shuffle(members));
    for place in places {
        if let Some(student) = waiting[place.group].pop() {
            spots[student] = Some(place.spot);
        }
    }
    spots
}
