//! Pinned and kept seats, and what can be wrong with them before any search.

use grid_core::text::wording::{counted, printable, quoted};

use super::draft::{Draft, Member};
use super::venue::Venue;
use crate::model::{Pin, SeatId};
use crate::refusal::{Refusal, RefusalKind, Remedy};

impl Venue<'_> {
    fn is_pinned(&self, student: usize) -> bool {
        matches!(self.exam.students[student].pin, Some(Pin::Seat(_)))
    }

    fn holds(&self, student: usize) -> &'static str {
        if self.is_pinned(student) { "is pinned to" } else { "keeps" }
    }

    /// What to call the fixed seats of these students.
    pub(super) fn fixed_seats(&self, students: &[usize]) -> &'static str {
        match students.iter().filter(|&&student| self.is_pinned(student)).count() {
            0 => "the kept seats",
            pinned if pinned == students.len() => "the pins",
            _ => "the pinned and kept seats",
        }
    }

    fn refuse(&self, message: String, students: Vec<usize>, seats: Vec<SeatId>) -> Refusal {
        let has_pin = students.iter().any(|&student| self.exam.students[student].pin.is_some());
        let remedies = has_pin.then_some(Remedy::ChangePins).into_iter().collect();
        Refusal { students, seats, remedies, ..Refusal::new(RefusalKind::Pins, message) }
    }

    /// The slot of a seat that `student` is pinned to or keeps, if they can have it.
    fn usable_slot(&self, student: usize, seat: SeatId) -> Result<usize, Refusal> {
        let refuse = |problem: &str| {
            let (who, name) = (&self.exam.students[student], self.exam.seat_name(seat));
            let message = format!("{who} {} {name}, which {problem}", self.holds(student));
            Err(self.refuse(message, vec![student], vec![seat]))
        };
        let Some(slot) = self.slot(seat, Some(student)) else { return refuse("is broken") };
        let (request, profile) = (self.request(Some(student)), self.profile(slot));
        if let Some(need) = request.needs.iter().find(|need| !need.is_met_by(&profile.tags)) {
            let text = need.to_string();
            return match need.asks_for(&text) {
                true => refuse(&format!("lacks the tag {} that they need", quoted(&text))),
                false => refuse(&format!("does not meet their need {}", quoted(&text))),
            };
        }
        match request.barred_by(profile).filter(|_| !self.is_pinned(student)) {
            Some(tags) => refuse(&format!("is reserved for {}", quoted(&tags.join("|")))),
            None => Ok(slot),
        }
    }

    /// The slot that a student keeps, or why they cannot. A newcomer keeps none.
    pub(super) fn kept_slot(&self, student: usize) -> Result<Option<usize>, Refusal> {
        let who = &self.exam.students[student];
        let Some(kept) = who.kept else { return Ok(None) };
        let Some(seat) = kept.seat else {
            return Err(self.refuse(
                format!("the seat of {who} is gone"),
                vec![student],
                Vec::new(),
            ));
        };
        if who.pin.is_some_and(|pin| pin != Pin::Seat(seat) && pin != Pin::Room(seat.room)) {
            let message =
                format!("{who} keeps {} but is pinned elsewhere", self.exam.seat_name(seat));
            return Err(self.refuse(message, vec![student], vec![seat]));
        }
        self.usable_slot(student, seat).map(Some)
    }
}

impl Draft<'_> {
    pub(super) fn fix_pins(&mut self) -> Result<(), Refusal> {
        for (index, student) in self.venue.exam.students.iter().enumerate() {
            if let Some(Pin::Seat(seat)) = student.pin {
                self.fix(index, self.venue.usable_slot(index, seat)?);
            }
        }
        Ok(())
    }

    /// The students who may not move, with their slots, in the order of the slots.
    pub(super) fn holders(&self) -> Vec<(usize, usize)> {
        let fixed = self.members.iter().filter(|member| member.is_fixed);
        let mut holders: Vec<_> = fixed.filter_map(|own| own.slot.zip(own.student)).collect();
        holders.sort_unstable();
        holders
    }

    /// Refuses fixed seats that cannot be had together. Two students for whom `may_copy` holds may
    /// break the rule.
    pub(super) fn check_fixed(&self, may_copy: impl Fn(usize) -> bool) -> Result<(), Refusal> {
        let (venue, exam, holders) = (self.venue, self.venue.exam, self.holders());
        let seat = |index: usize| venue.seat(holders[index].0);
        let refuse = |message, pair: [usize; 2]| {
            venue.refuse(message, pair.map(|index| holders[index].1).into(), pair.map(seat).into())
        };
        if let Some(second) = (1..holders.len()).find(|&index| seat(index - 1) == seat(index)) {
            let [a, b] = [second - 1, second].map(|index| holders[index].1);
            let (first, name) = (&exam.students[a], exam.seat_name(seat(second)));
            let too = format!("{} {} it too", exam.students[b], venue.holds(b));
            let message = format!("{first} {} {name}, and {too}", venue.holds(a));
            return Err(refuse(message, [second - 1, second]));
        }
        let mut pairs = holders.iter().enumerate().flat_map(|(first, &(slot, student))| {
            let later = self.floor.conflicts_of(slot).filter(move |&other| other > slot);
            let held =
                later.filter_map(|other| holders.binary_search_by_key(&other, |own| own.0).ok());
            let (holders, may_copy) = (&holders, &may_copy);
            held.map(move |second| {
                ([first, second], self.floor.is_only_copying(slot, holders[second].0))
            })
            .filter(move |&([_, second], is_copying)| {
                !(is_copying && may_copy(student) && may_copy(holders[second].1))
            })
        });
        if let Some((pair, is_copying)) = pairs.next() {
            let students = pair.map(|index| holders[index].1);
            let [a, b] = pair.map(|index| exam.seat_name(seat(index)));
            let [on_a, on_b] = students.map(|student| &exam.students[student]);
            let (problem, so, remedy) = match is_copying {
                true => ("can copy from each other", "so can", Remedy::Overfull),
                false => {
                    ("have too few empty rows between them", "so have", Remedy::FewerEmptyRows)
                }
            };
            let mut message = format!(
                "{} {a} and {b} {problem}: {on_a} and {on_b}",
                venue.fixed_seats(&students)
            );
            if let more @ 1.. = pairs.filter(|other| other.1 == is_copying).count() {
                message += &format!("; {so} {}", counted(more, "more pair"));
            }
            let mut refusal = refuse(message, pair);
            refusal.remedies.push(remedy);
            return Err(refusal);
        }
        self.check_limits(&holders)
    }

    fn check_limits(&self, holders: &[(usize, usize)]) -> Result<(), Refusal> {
        let venue = self.venue;
        let mut rooms = holders.chunk_by(|a, b| self.floor.room(a.0) == self.floor.room(b.0));
        let Some(held) = rooms.find(|held| held.len() > self.limits[self.floor.room(held[0].0)])
        else {
            return Ok(());
        };
        let room = self.floor.room(held[0].0);
        let (seats, students): (Vec<_>, Vec<_>) =
            held.iter().map(|&(slot, student)| (venue.seat(slot), student)).unzip();
        let message = format!(
            "{} put {} in {}, whose limit is {}",
            venue.fixed_seats(&students),
            counted(held.len(), "student"),
            printable(&venue.exam.rooms[room].name),
            self.limits[room]
        );
        let mut refusal = venue.refuse(message, students, seats);
        refusal.remedies.push(Remedy::RaiseLimit);
        Err(refusal)
    }

    /// Adds a fixed spare on each of `slots` that is still free and safe, up to `most` of them.
    pub(super) fn add_spares_on(&mut self, slots: impl IntoIterator<Item = usize>, most: usize) {
        let mut is_blocked = vec![false; self.floor.slots.len()];
        let block = |slot: usize, is_blocked: &mut [bool]| {
            self.venue
                .floor
                .conflicts_of(slot)
                .chain([slot])
                .for_each(|near| is_blocked[near] = true);
        };
        let taken = self.members.iter().filter_map(|member| member.slot);
        taken.for_each(|slot| block(slot, &mut is_blocked));
        let (mut loads, spare) = (self.loads(|_| true), self.venue.request(None));
        let free = slots.into_iter().filter(|&slot| {
            let room = self.floor.room(slot);
            let is_free = !is_blocked[slot]
                && loads[room] < self.limits[room]
                && spare.gain(self.venue.profile(slot)).is_some();
            if is_free {
                block(slot, &mut is_blocked);
                loads[room] += 1;
            }
            is_free
        });
        let spares =
            free.map(|slot| Member { slot: Some(slot), is_fixed: true, ..Member::default() });
        let spares: Vec<Member> = spares.take(most).collect();
        self.members.extend(spares);
    }
}
