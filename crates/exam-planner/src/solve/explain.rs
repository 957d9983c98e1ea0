//! Why a class does not fit, in the words of those who have to do something about it.

use grid_core::text::wording::{counted, listed, printable, quoted};
use solve_control::Watch;

use super::draft::{Draft, Grouped, Objective};
use super::venue::Request;
use crate::model::SeatId;
use crate::refusal::{Refusal, RefusalKind, Remedy};
use crate::search::{Effort, Holding, Obstacle, Problem, diagnose, holding};

/// The refusal of a draft that `effort` has shown to have no seating. `spares` is how many were
/// asked for.
pub(super) fn explain(draft: &Draft, effort: Effort, spares: usize, watch: &Watch) -> Refusal {
    let grouped = &draft.grouped(Objective::Nothing);
    let holders: Vec<usize> = draft.holders().into_iter().map(|(_, student)| student).collect();
    let case = Case { draft, grouped, holders, spares };
    let mut refusal = match diagnose(&grouped.problem, effort, watch) {
        Obstacle::Capacity(supply) => case.over_capacity(&supply, watch),
        Obstacle::Shortage { groups, supply } => case.shortage(&groups, &supply),
        Obstacle::Rivalry { groups } => case.rivalry(&groups),
    };
    let exam = draft.venue.exam;
    let has_empty_rows = exam.rooms.iter().any(|room| exam.empty_rows_in(room) > 0);
    let may_help = [
        (Remedy::AddRoom, true),
        (Remedy::FewerSpares, spares > 0 && refusal.kind == RefusalKind::Capacity),
        (Remedy::FewerEmptyRows, has_empty_rows),
        (Remedy::Overfull, !exam.settings.overfull && refusal.kind == RefusalKind::Capacity),
    ];
    refusal.remedies.extend(may_help.iter().filter(|(_, helps)| *helps).map(|(remedy, _)| remedy));
    refusal
}

struct Case<'a> {
    draft: &'a Draft<'a>,
    grouped: &'a Grouped<'a>,
    /// The students who may not move.
    holders: Vec<usize>,
    spares: usize,
}

impl Case<'_> {
    fn over_capacity(&self, supply: &Holding, watch: &Watch) -> Refusal {
        let (venue, exam) = (self.draft.venue, self.draft.venue.exam);
        let most = supply.upper_bound + self.holders.len();
        let amount = format!("{}{most}", if supply.is_exact() { "" } else { "at most " });
        let is_limited = supply.is_limited || self.grouped.problem.limits.contains(&0);
        let (halls, have, seat, limits) = match exam.rooms.len() {
            1 => ("the hall".into(), "has", "seats", "its limit"),
            count => (format!("the {count} halls"), "have", "seat", "their limits"),
        };
        let within = if is_limited { format!(" within {limits}") } else { String::new() };
        let supply = match std::ptr::eq(self.draft.floor, &venue.floor) {
            true => format!("{halls} {seat} {amount} under this rule{within}"),
            false => format!("{halls} {have} {} to hand out{within}", counted(amount, "seat")),
        };
        let mut message = format!("{supply} and the class has {}", self.class());
        let mut remedies = Vec::from_iter(is_limited.then_some(Remedy::RaiseLimit));
        let mut students = Vec::new();
        if !self.holders.is_empty() {
            let unfixed = Draft::new(venue, self.draft.floor).grouped(Objective::Nothing).problem;
            let free = holding(&unfixed, |_| true, 1 << 26, watch);
            if free.found > most {
                let fixed = venue.fixed_seats(&self.holders);
                let free =
                    format!("{}{}", if free.is_exact() { "" } else { "at least " }, free.found);
                message = format!("given {fixed}, {message}; without them it would be {free}");
                students
                    .extend(self.holders.iter().filter(|&&own| exam.students[own].pin.is_some()));
                remedies.extend((!students.is_empty()).then_some(Remedy::ChangePins));
            }
        }
        Refusal { students, remedies, ..Refusal::new(RefusalKind::Capacity, message) }
    }

    fn shortage(&self, groups: &[usize], supply: &Holding) -> Refusal {
        let amount = match supply.upper_bound {
            0 => "no such seat can be used".into(),
            1 => "only 1 such seat can be used".into(),
            most if supply.is_exact() => format!("only {most} such seats can be used together"),
            most => format!("at most {most} such seats can be used together"),
        };
        let within = if supply.is_limited { " within the rooms' limits" } else { "" };
        let (demand, beside) = (self.demand(groups), self.beside());
        let mut refusal = self.blame(groups, format!("{demand} but {amount}{within}{beside}"));
        refusal.remedies.extend(supply.is_limited.then_some(Remedy::RaiseLimit));
        let withheld = |is_for_pins: bool| {
            let (venue, fixed) = (self.draft.venue, &self.grouped.problem.fixed);
            let suitable = (0..venue.floor.slots.len()).filter(move |slot| {
                let profile = venue.profile(*slot);
                let requests = || groups.iter().map(|&group| &self.grouped.requests[group]);
                profile.is_for_pins == is_for_pins
                    && fixed.binary_search(slot).is_err()
                    && requests().any(|request| request.is_suited_by(profile))
                    && requests().all(|request| request.gain(profile).is_none())
            });
            // With several courses a seat has several slots.
            let mut seats: Vec<SeatId> = suitable.map(|slot| venue.seat(slot)).collect();
            seats.dedup();
            seats.into_iter().map(|seat| venue.exam.seat_name(seat))
        };
        let (for_pins, for_others) = (listed(withheld(true), "and"), withheld(false).count());
        if !for_pins.is_empty() {
            refusal.message +=
                &format!("; {for_pins} would do, but only a pin may use a `reserved` seat");
        }
        if for_others > 0 {
            let seats = counted(for_others, "more seat");
            refusal.message += &format!("; {seats} would do if nothing were reserved");
        }
        refusal
            .remedies
            .extend((for_others > 0 || !for_pins.is_empty()).then_some(Remedy::ReleaseReserved));
        refusal
    }

    fn rivalry(&self, groups: &[usize]) -> Refusal {
        let has_needs = |&&group: &&usize| self.grouped.requests[group] != Request::default();
        let with_needs: Vec<usize> = groups.iter().filter(has_needs).copied().collect();
        let blamed = if with_needs.is_empty() { groups } else { &with_needs };
        let demands = listed(blamed.iter().map(|&group| self.demand(&[group])), "and");
        let (beside, class) = (self.beside(), self.class());
        let message = match with_needs.len() < groups.len() {
            true => format!(
                "{demands}, and however they are seated{beside}, too few seats are left for the class of {class}"
            ),
            false if self.draft.limits.iter().all(|&limit| limit == usize::MAX) => {
                format!("{demands}, but however they are seated{beside}, two of them can copy")
            }
            false => format!(
                "{demands}, but however they are seated{beside}, two of them can copy or a room is over its limit"
            ),
        };
        self.blame(blamed, message)
    }

    /// A refusal that points at the students of `groups` and at the seats that they accept.
    fn blame(&self, groups: &[usize], message: String) -> Refusal {
        let (problem, requests) = (&self.grouped.problem, &self.grouped.requests);
        if groups.iter().any(|&group| requests[group] == Request::default()) {
            return Refusal::new(RefusalKind::Capacity, message);
        }
        let members = groups.iter().flat_map(|&group| &self.grouped.members[group]);
        let mut students: Vec<usize> =
            members.filter_map(|&member| self.draft.members[member].student).collect();
        students.sort_unstable();
        let claim = problem.claim(groups);
        let claimed = problem.open.iter().filter(|&&slot| claim.kinds[problem.kind(slot)]);
        let mut seats: Vec<SeatId> = claimed.map(|&slot| self.draft.venue.seat(slot)).collect();
        seats.dedup();
        let any = |asks: fn(&Request) -> bool| groups.iter().any(|&group| asks(&requests[group]));
        let remedies = [
            any(|request| !request.needs.is_empty()).then_some(Remedy::NeedsAsWishes),
            any(|request| request.room.is_some()).then_some(Remedy::ChangePins),
        ];
        let remedies = remedies.into_iter().flatten().collect();
        Refusal { students, seats, remedies, ..Refusal::new(RefusalKind::Needs, message) }
    }

    fn beside(&self) -> String {
        match self.holders.is_empty() {
            true => String::new(),
            false => format!(" beside {}", self.draft.venue.fixed_seats(&self.holders)),
        }
    }

    fn class(&self) -> String {
        match (self.draft.venue.exam.students.len(), self.spares) {
            (students, 0) => students.to_string(),
            (students, spares) => format!("{students} plus {}", counted(spares, "spare seat")),
        }
    }

    /// "5 students need `left` or `aisle`". A request that implies another is not spelled out.
    fn demand(&self, groups: &[usize]) -> String {
        let implies = |strict: &Request, loose: &Request| {
            [0, strict.course].contains(&loose.course)
                && loose.room.is_none_or(|room| strict.room == Some(room))
                && loose.needs.iter().all(|need| strict.needs.contains(need))
        };
        let named = groups.iter().filter(|&&group| group != Problem::ANYWHERE);
        let requests = || named.clone().map(|&group| &self.grouped.requests[group]);
        let loosest = requests().filter(|request| {
            requests().all(|other| !implies(request, other) || implies(other, request))
        });
        let mut wants: Vec<String> = loosest.map(|request| self.want(request)).collect();
        wants.dedup();
        let members = groups.iter().flat_map(|&group| &self.grouped.members[group]);
        let students = members.clone().filter(|&&own| self.draft.members[own].student.is_some());
        let who = match (students.count(), members.count()) {
            (1, 1) => "1 student needs".into(),
            (students, all) if students == all => format!("{students} students need"),
            (students, _) => format!(
                "{} and {} need",
                counted(students, "student"),
                counted(self.spares, "latecomer")
            ),
        };
        format!("{who} {}", listed(wants, "or"))
    }

    fn want(&self, request: &Request) -> String {
        let venue = self.draft.venue;
        let needs: Vec<String> = request.needs.iter().map(ToString::to_string).collect();
        let mut want = match (needs.is_empty(), !venue.has_reservations) {
            (false, _) => quoted(&needs.join(" ")),
            (true, false) if request.room.is_none() => "a seat that is not reserved".into(),
            (true, _) => "a seat".into(),
        };
        if let Some(room) = request.room {
            want += &format!(" in {}", printable(&venue.exam.rooms[room].name));
        }
        if request.course > 0 {
            want += &format!(" for {}", printable(venue.courses[request.course]));
        }
        want
    }
}
