//! What is to be solved: open slots, slots already taken, and groups that want open slots.

use std::collections::BTreeSet;
use std::sync::Arc;

use grid_core::Random;

use super::floor::Floor;
use super::geometry::smallest_distance;

/// What one student gains by a seat, such as the wishes that it meets. `None` refuses the seat.
pub(crate) type Gain = Option<u16>;

/// Sorts the slots into kinds that no group tells apart. A kind lies within one room.
#[derive(Debug)]
pub(crate) struct Kinds {
    pub of_slot: Vec<u32>,
    pub room: Vec<usize>,
}

/// Students who accept the same seats and gain the same by them.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub size: usize,
    /// For each kind of slot.
    pub gains: Arc<[Gain]>,
}

/// A slot given to some member of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GroupSeat {
    pub group: usize,
    pub slot: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Problem<'a> {
    pub floor: &'a Floor,
    pub kinds: Arc<Kinds>,
    /// The slots that may be handed out, sorted. A *vertex* is an index into this.
    pub open: Vec<usize>,
    /// The slots of those who may not move, sorted.
    pub fixed: Vec<usize>,
    pub groups: Vec<Group>,
    /// How many more each room may take beside the fixed ones.
    pub limits: Vec<usize>,
    /// What the groups must gain together.
    pub least_gain: i64,
}

impl Problem<'_> {
    /// The group that accepts every open slot. It always exists, though it may be empty.
    pub(crate) const ANYWHERE: usize = 0;

    /// How many seats are wanted.
    pub(crate) fn demand(&self) -> usize {
        self.groups.iter().map(|group| group.size).sum()
    }

    /// The groups that have members.
    pub(crate) fn live_groups(&self) -> impl DoubleEndedIterator<Item = usize> + Clone + '_ {
        (0..self.groups.len()).filter(|&group| self.groups[group].size > 0)
    }

    #[inline]
    pub(crate) fn kind(&self, slot: usize) -> usize {
        self.kinds.of_slot[slot] as usize
    }

    #[inline]
    pub(crate) fn gain(&self, group: usize, slot: usize) -> Gain {
        self.groups[group].gains[self.kind(slot)]
    }

    pub(crate) fn total_gain(&self, seats: &[GroupSeat]) -> i64 {
        seats.iter().filter_map(|seat| self.gain(seat.group, seat.slot)).map(i64::from).sum()
    }

    pub(crate) fn has_several_rooms(&self) -> bool {
        let room = |slot: &usize| self.floor.room(*slot);
        self.open.first().map(room) != self.open.last().map(room)
    }

    /// The smallest distance within a room, leaving out pairs that are both fixed, and numbered
    /// places.
    pub(crate) fn smallest_distance(&self, seats: &[GroupSeat]) -> f64 {
        let fixed = self.fixed.iter().map(|&slot| (slot, true));
        let taken = seats.iter().map(|seat| (seat.slot, false)).chain(fixed);
        let measured = taken.filter(|&(slot, _)| !self.floor.is_spaced(slot));
        smallest_distance(measured.map(|(slot, is_fixed)| (&self.floor.slots[slot], is_fixed)))
    }

    /// The same problem with only the open slots for which `keep` holds.
    pub(crate) fn restricted(&self, mut keep: impl FnMut(usize) -> bool) -> Self {
        Self {
            floor: self.floor,
            kinds: self.kinds.clone(),
            open: self.open.iter().copied().filter(|&slot| keep(slot)).collect(),
            fixed: self.fixed.clone(),
            groups: self.groups.clone(),
            limits: self.limits.clone(),
            least_gain: self.least_gain,
        }
    }

    /// A few students in a huge hall would make every seat a neighbour of thousands, so beyond the
    /// size of real halls this keeps only `seats` and a sample of the other slots.
    pub(crate) fn sampled(&self, seats: &[GroupSeat], random: &mut Random) -> Self {
        let size = (30 * (seats.len() + self.fixed.len())).max(1500);
        let mut taken: Vec<usize> = seats.iter().map(|seat| seat.slot).collect();
        taken.sort_unstable();
        self.restricted(|slot| {
            random.below(self.open.len()) < size || taken.binary_search(&slot).is_ok()
        })
    }

    /// The same problem with no slots open but those of `seats`.
    pub(crate) fn on_seats(&self, seats: &[GroupSeat]) -> Self {
        let mut open: Vec<usize> = seats.iter().map(|seat| seat.slot).collect();
        open.sort_unstable();
        Self { open, ..self.clone() }
    }

    /// The same problem, in which no seating may gain less than `seats` do. If everybody has the
    /// most that they could, their gains become plain needs, which are quicker to search.
    pub(crate) fn no_worse_than(&self, seats: &[GroupSeat]) -> Self {
        let is_open = self.open_kinds();
        let most = |group: &Group| {
            let open = group.gains.iter().zip(&is_open).filter(|(_, is_open)| **is_open);
            open.map(|(gain, _)| *gain).max().flatten()
        };
        let most: Vec<Gain> = self.groups.iter().map(most).collect();
        if seats.iter().any(|seat| self.gain(seat.group, seat.slot) < most[seat.group]) {
            return Self { least_gain: self.total_gain(seats), ..self.clone() };
        }
        let groups = self.groups.iter().zip(most).map(|(group, most)| Group {
            size: group.size,
            gains: group
                .gains
                .iter()
                .map(|&gain| gain.filter(|_| gain == most).and(Some(0)))
                .collect(),
        });
        Self { groups: groups.collect(), least_gain: 0, ..self.clone() }
    }

    /// What `groups` ask for together, counting every other group that accepts no other slots.
    pub(crate) fn claim(&self, groups: &[usize]) -> Claim {
        let accepts = |group: usize, kind: usize| self.groups[group].gains[kind].is_some();
        let is_open = self.open_kinds();
        let kinds: Vec<bool> = (0..is_open.len())
            .map(|kind| is_open[kind] && groups.iter().any(|&group| accepts(group, kind)))
            .collect();
        let is_confined = |&group: &usize| {
            (0..kinds.len()).all(|kind| kinds[kind] || !is_open[kind] || !accepts(group, kind))
        };
        let groups: Vec<usize> = self.live_groups().filter(is_confined).collect();
        Claim { demand: groups.iter().map(|&group| self.groups[group].size).sum(), kinds, groups }
    }

    /// The claim of everybody, and that of each group, without repeats.
    pub(crate) fn basic_claims(&self) -> Vec<Claim> {
        let everybody: Vec<usize> = self.live_groups().collect();
        let mut claims = vec![self.claim(&everybody)];
        // Thousands of groups may differ only in their wishes, and a claim looks at every group.
        let mut seen = BTreeSet::<Vec<bool>>::new();
        let accepted =
            |group: usize| self.groups[group].gains.iter().map(Option::is_some).collect();
        let distinct = everybody.iter().filter(|&&group| seen.insert(accepted(group)));
        for claim in distinct.map(|&group| self.claim(&[group])) {
            if !claims.contains(&claim) {
                claims.push(claim);
            }
        }
        claims
    }

    fn open_kinds(&self) -> Vec<bool> {
        let mut is_open = vec![false; self.kinds.room.len()];
        for &slot in &self.open {
            is_open[self.kind(slot)] = true;
        }
        is_open
    }
}

/// These groups need `demand` slots of these kinds. By Hall's theorem, a set of slots can be shared
/// out exactly when it meets the claim of every set of groups, unless a room's limit intervenes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Claim {
    pub groups: Vec<usize>,
    pub demand: usize,
    pub kinds: Vec<bool>,
}
