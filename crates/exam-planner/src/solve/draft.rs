//! The seating under way, person by person. Each stage turns it into a problem for the searches,
//! by sorting those who may still move into groups, and takes the answer back.

use std::collections::BTreeMap;
use std::sync::Arc;

use grid_core::Random;
use solve_control::Watch;

use super::venue::{Request, Venue};
use crate::search::{Floor, Gain, Group, GroupSeat, Kinds, Problem, maximize_gain};

/// A student, or the latecomer for whom a seat is kept spare.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Member {
    pub student: Option<usize>,
    pub slot: Option<usize>,
    pub is_fixed: bool,
    /// The room that an earlier stage has given them.
    pub room: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub venue: &'a Venue<'a>,
    /// The venue's floor, or in an overfull seating that floor without the rule.
    pub floor: &'a Floor,
    /// The students in their order, and then the spares.
    pub members: Vec<Member>,
    /// How many each room may hold.
    pub limits: Vec<usize>,
    /// Whether the set of seats is final, so that people may only swap.
    pub are_seats_chosen: bool,
}

/// What a stage counts as a gain.
#[derive(Clone, Copy)]
pub(super) enum Objective<'a> {
    Nothing,
    /// Each member who has this slot of theirs.
    Staying(&'a [Option<usize>]),
    /// Everybody, the more the earlier their room.
    EarlyRooms,
    /// Each member who is at this home of theirs.
    Home(&'a [Option<Home>]),
    Wishes,
}

/// The rooms from `first` to `last`, and what a member gains by being in one of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Home {
    pub first: usize,
    pub last: usize,
    pub gain: u16,
}

pub(super) struct Grouped<'a> {
    pub problem: Problem<'a>,
    /// For each of the problem's groups.
    pub requests: Vec<Request<'a>>,
    pub members: Vec<Vec<usize>>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(venue: &'a Venue, floor: &'a Floor) -> Self {
        let students = 0..venue.exam.students.len();
        let members =
            students.map(|student| Member { student: Some(student), ..Member::default() });
        let limits = venue.exam.rooms.iter().map(|room| room.limit.unwrap_or(usize::MAX));
        Self {
            venue,
            floor,
            members: members.collect(),
            limits: limits.collect(),
            are_seats_chosen: false,
        }
    }

    pub(super) fn fix(&mut self, member: usize, slot: usize) {
        (self.members[member].slot, self.members[member].is_fixed) = (Some(slot), true);
    }

    /// Gives everybody the room that they are in for good.
    pub(super) fn hold_rooms(&mut self) {
        for member in &mut self.members {
            member.room = member.slot.map(|slot| self.floor.room(slot));
        }
    }

    pub(super) fn room_of(&self, member: &Member) -> Option<usize> {
        member.slot.map(|slot| self.floor.room(slot))
    }

    /// For each room, how many of the members there `count`.
    pub(super) fn loads(&self, counts: impl Fn(&Member) -> bool) -> Vec<usize> {
        let mut loads = vec![0; self.limits.len()];
        let counted = self.members.iter().filter(|member| counts(member));
        for room in counted.filter_map(|member| self.room_of(member)) {
            loads[room] += 1;
        }
        loads
    }

    /// The students who may not move, with their slots, in the order of the slots.
    pub(super) fn holders(&self) -> Vec<(usize, usize)> {
        let fixed = self.members.iter().filter(|member| member.is_fixed);
        let mut holders: Vec<_> = fixed.filter_map(|own| own.slot.zip(own.student)).collect();
        holders.sort_unstable();
        holders
    }

    /// Adds a fixed spare on each of `slots` that is still free and safe, up to `most` of them.
    pub(super) fn add_spares_on(&mut self, slots: impl IntoIterator<Item = usize>, most: usize) {
        let (venue, mut is_blocked) = (self.venue, vec![false; self.floor.slots.len()]);
        let block = |slot: usize, is_blocked: &mut [bool]| {
            for near in venue.floor.conflicts_of(slot).chain([slot]) {
                is_blocked[near] = true;
            }
        };
        for slot in self.members.iter().filter_map(|member| member.slot) {
            block(slot, &mut is_blocked);
        }
        let (mut loads, spare, mut added) = (self.loads(|_| true), venue.request(None), 0);
        for slot in slots {
            let room = self.floor.room(slot);
            let is_free = !is_blocked[slot]
                && loads[room] < self.limits[room]
                && spare.gain(venue.profile(slot)).is_some();
            if is_free && added < most {
                block(slot, &mut is_blocked);
                loads[room] += 1;
                added += 1;
                self.members.push(Member { slot: Some(slot), is_fixed: true, ..Member::default() });
            }
        }
    }

    /// For each room, the seats that are neither broken nor kept for pins.
    pub(super) fn open_seats(&self) -> Vec<usize> {
        let mut counts = vec![0; self.limits.len()];
        for slot in 0..self.floor.slots.len() {
            counts[self.floor.room(slot)] += usize::from(!self.venue.profile(slot).is_for_pins);
        }
        counts
    }

    /// Whether anybody may copy here, as in an overfull exam.
    pub(super) fn is_rule_waived(&self) -> bool {
        !std::ptr::eq(self.floor, &self.venue.floor)
    }

    pub(super) fn is_split(&self) -> bool {
        self.limits.len() > 1 && self.venue.exam.students.iter().any(|own| own.split_key.is_some())
    }

    pub(super) fn request(&self, member: &Member) -> Request<'a> {
        let request = self.venue.request(member.student);
        Request { room: member.room.filter(|_| self.limits.len() > 1).or(request.room), ..request }
    }

    pub(super) fn grouped(&self, objective: Objective) -> Grouped<'a> {
        let mut by_key = BTreeMap::<_, Vec<usize>>::new();
        for (index, member) in self.members.iter().enumerate().filter(|(_, own)| !own.is_fixed) {
            let request = self.request(member);
            let without_wishes = Request { prefers: &[], avoids: &[], ..request.clone() };
            let key = match objective {
                Objective::Wishes => (request, None),
                Objective::Home(homes) => (without_wishes, homes[index]),
                _ => (without_wishes, None),
            };
            by_key.entry(key).or_default().push(index);
        }
        let mut owners = BTreeMap::<usize, Vec<usize>>::new();
        if let Objective::Staying(slots) = objective {
            for (group, members) in by_key.values().enumerate() {
                let kept = members.iter().filter_map(|&member| *slots.get(member)?);
                for slot in kept {
                    owners.entry(slot).or_default().push(group);
                }
            }
        }
        let (kinds, meanings) = self.kinds(&owners);
        let mut grouped = self.ungrouped(kinds, |slot| owners.contains_key(&slot));
        for (group, ((request, home), members)) in by_key.into_iter().enumerate() {
            let gains = meanings.iter().map(|(profile, owners)| -> Gain {
                let profile = &self.venue.profiles[*profile];
                let wishes = request.gain(profile);
                match objective {
                    Objective::Staying(_) if owners.contains(&group) => Some(1),
                    Objective::EarlyRooms => {
                        wishes.and(Some((self.limits.len() - profile.room).min(1000) as u16))
                    }
                    Objective::Home(_) => {
                        let here =
                            home.filter(|own| (own.first..=own.last).contains(&profile.room));
                        wishes.and(Some(here.map_or(0, |own| own.gain)))
                    }
                    _ => wishes,
                }
            });
            grouped.add(request.clone(), gains.collect(), members);
        }
        grouped
    }

    /// A kind is a profile, together with the groups that have a claim to stay on the slot.
    fn kinds(&self, owners: &BTreeMap<usize, Vec<usize>>) -> (Kinds, Vec<(usize, Vec<usize>)>) {
        let venue = self.venue;
        let mut meanings: Vec<_> = (0..venue.profiles.len()).map(|own| (own, Vec::new())).collect();
        let (mut of_slot, mut numbers) = (venue.profile_of_slot.clone(), BTreeMap::new());
        for (&slot, groups) in owners {
            let profile = of_slot[slot] as usize;
            of_slot[slot] = *numbers.entry((profile, groups)).or_insert_with(|| {
                meanings.push((profile, groups.clone()));
                meanings.len() as u32 - 1
            });
        }
        let room = meanings.iter().map(|(profile, _)| venue.profiles[*profile].room).collect();
        (Kinds { of_slot, room }, meanings)
    }

    /// The problem with nobody in it yet. A slot for pins is open only if it `is_kept`.
    fn ungrouped(&self, kinds: Kinds, is_kept: impl Fn(usize) -> bool) -> Grouped<'a> {
        let slots = |is_fixed: bool| {
            let members = self.members.iter().filter(|member| member.is_fixed == is_fixed);
            let mut slots: Vec<usize> = members.filter_map(|member| member.slot).collect();
            slots.sort_unstable();
            slots
        };
        let (fixed, loads) = (slots(true), self.loads(|member| member.is_fixed));
        let limits: Vec<usize> =
            self.limits.iter().zip(loads).map(|(limit, load)| limit.saturating_sub(load)).collect();
        let is_open = |&slot: &usize| {
            (!self.venue.profile(slot).is_for_pins || is_kept(slot))
                && limits[self.floor.room(slot)] > 0
                && fixed.binary_search(&slot).is_err()
        };
        let open = if self.are_seats_chosen {
            slots(false)
        } else {
            (0..self.floor.slots.len()).filter(is_open).collect()
        };
        let anywhere = Group { size: 0, gains: vec![Some(0); kinds.room.len()].into() };
        let (floor, kinds) = (self.floor, Arc::new(kinds));
        let problem =
            Problem { floor, kinds, open, fixed, groups: vec![anywhere], limits, least_gain: 0 };
        Grouped { problem, requests: vec![Request::default()], members: vec![Vec::new()] }
    }

    /// Where the members of each group are now.
    pub(super) fn seats(&self, grouped: &Grouped) -> Vec<GroupSeat> {
        let seats = grouped.members.iter().enumerate().flat_map(|(group, members)| {
            let slots = members.iter().filter_map(|&member| self.members[member].slot);
            slots.map(move |slot| GroupSeat { group, slot })
        });
        seats.collect()
    }

    /// Gives each group these seats. Whoever is on one of them already stays there.
    pub(super) fn apply(&mut self, grouped: &Grouped, seats: &[GroupSeat]) {
        let mut free: BTreeMap<usize, usize> =
            seats.iter().map(|seat| (seat.slot, seat.group)).collect();
        let mut waiting = vec![Vec::new(); grouped.members.len()];
        for (group, members) in grouped.members.iter().enumerate() {
            for &member in members {
                let slot = &mut self.members[member].slot;
                *slot = slot.filter(|slot| free.get(slot) == Some(&group));
                match slot {
                    Some(slot) => drop(free.remove(slot)),
                    None => waiting[group].push(member),
                }
            }
        }
        let mut waiting: Vec<_> = waiting.into_iter().map(Vec::into_iter).collect();
        for (slot, group) in free {
            let member = waiting[group].next().expect("no group has more seats than members");
            self.members[member].slot = Some(slot);
        }
    }

    /// Makes the next `apply` give a kept slot to its owner rather than to another of their group.
    pub(super) fn favour_owners(&mut self, objective: Objective) {
        if let Objective::Staying(slots) = objective {
            for (index, member) in
                self.members.iter_mut().enumerate().filter(|(_, own)| !own.is_fixed)
            {
                member.slot = slots.get(index).copied().flatten();
            }
        }
    }

    /// Moves people for the greatest gain, and says whether that is proved.
    pub(super) fn maximize(
        &mut self,
        objective: Objective,
        random: &mut Random,
        watch: &Watch,
    ) -> bool {
        let grouped = self.grouped(objective);
        let gained = maximize_gain(&grouped.problem, self.seats(&grouped), random, watch);
        self.favour_owners(objective);
        self.apply(&grouped, &gained.seats);
        gained.is_proved
    }
}

impl<'a> Grouped<'a> {
    fn add(&mut self, request: Request<'a>, gains: Arc<[Gain]>, members: Vec<usize>) {
        let problem = &mut self.problem;
        let is_anywhere = request == Request::default()
            && self.members[Problem::ANYWHERE].is_empty()
            && problem.open.iter().all(|&slot| gains[problem.kind(slot)] == Some(0));
        if is_anywhere {
            problem.groups[Problem::ANYWHERE].size = members.len();
            self.members[Problem::ANYWHERE] = members;
        } else {
            problem.groups.push(Group { size: members.len(), gains });
            self.requests.push(request);
            self.members.push(members);
        }
    }
}
