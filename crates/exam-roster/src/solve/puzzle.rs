//! What is to be solved: open seats, seats already taken, and groups that want open seats.

use std::time::{Duration, Instant};

use grid_core::Point;

/// Where a seat is. Spots sort by hall, then in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub hall: usize,
    pub at: Point,
}

/// A seat given to some member of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub group: usize,
    pub spot: Spot,
}

/// Students who accept the same seats.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub size: usize,
    /// One flag for each of the puzzle's open seats.
    pub accepts: Vec<bool>,
}

/// A "seat" in this module is an index into `open`.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// The seats that may be handed out, sorted.
    pub open: Vec<Spot>,
    /// The seats of pinned and kept students, sorted.
    pub fixed: Vec<Spot>,
    pub groups: Vec<Group>,
}

impl Puzzle {
    /// The group that accepts every seat. It always exists, though it may be empty.
    pub(crate) const ANYWHERE: usize = 0;

    /// How many seats are wanted.
    pub(crate) fn demand(&self) -> usize {
        self.groups.iter().map(|group| group.size).sum()
    }

    /// The groups that have members.
    pub(crate) fn live_groups(&self) -> impl DoubleEndedIterator<Item = usize> + Clone + '_ {
        (0..self.groups.len()).filter(|&group| self.groups[group].size > 0)
    }

    /// The index of an open seat.
    pub(crate) fn seat_at(&self, spot: Spot) -> Option<usize> {
        self.open.binary_search(&spot).ok()
    }

    /// The same puzzle with only the open seats for which `keep` holds.
    pub(crate) fn restricted(&self, mut keep: impl FnMut(usize) -> bool) -> Self {
        let seats: Vec<usize> = (0..self.open.len()).filter(|&seat| keep(seat)).collect();
        let restrict = |group: &Group| Group {
            size: group.size,
            accepts: seats.iter().map(|&seat| group.accepts[seat]).collect(),
        };
        Self {
            open: seats.iter().map(|&seat| self.open[seat]).collect(),
            fixed: self.fixed.clone(),
            groups: self.groups.iter().map(restrict).collect(),
        }
    }

    /// What `groups` ask for together, counting every other group that accepts no other seats.
    pub(crate) fn quota(&self, groups: &[usize]) -> Quota {
        let seats: Vec<bool> = (0..self.open.len())
            .map(|seat| groups.iter().any(|&group| self.groups[group].accepts[seat]))
            .collect();
        let is_confined = |&group: &usize| {
            self.groups[group].accepts.iter().zip(&seats).all(|(&own, &shared)| shared || !own)
        };
        let groups: Vec<usize> = self.live_groups().filter(is_confined).collect();
        Quota { demand: groups.iter().map(|&group| self.groups[group].size).sum(), seats, groups }
    }
}

/// At least `demand` of `seats` must be taken. By Hall's theorem, a set of seats can be shared
/// out among the groups exactly when it meets the quota of every set of groups.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Quota {
    pub groups: Vec<usize>,
    pub demand: usize,
    pub seats: Vec<bool>,
}

/// When to give up, if ever.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deadline(pub Option<Instant>);

impl Deadline {
    pub(crate) const NEVER: Self = Self(None);

    /// For those who need an instant even if there is no deadline.
    pub(super) fn instant(self) -> Instant {
        self.0.unwrap_or_else(|| Instant::now() + Duration::from_secs(u32::MAX.into()))
    }

    /// This deadline, or `patience` from now if that is sooner.
    pub(crate) fn within(self, patience: Duration) -> Self {
        Self(Some(self.instant().min(Instant::now() + patience)))
    }

    pub(crate) fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
