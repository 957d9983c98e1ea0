//! The first stage: a seat for everybody under all that always holds, with the fewest moved. An
//! overfull exam that does not fit gives up spare seats, and then the rule.

use std::collections::BTreeSet;

use grid_core::Random;
use solve_control::Watch;

use super::deal::trade_spares_to_be_apart;
use super::draft::{Draft, Member, Objective};
use super::explain::NoFit;
use super::fixed::{check_fixed, fix_pins, kept_slot, summarized};
use super::split::homes_among_kept;
use super::venue::Venue;
use crate::note::Note;
use crate::refusal::{Amount, Refusal, RefusalKind, Remedy, Repair};
use crate::search::{Fit, Floor, GroupSeat, Persistence, fewest_pairs, fit, share};

/// Why a draft has not been completed.
pub(super) enum Failure<'a> {
    Refused(Refusal),
    NoFit(Box<NoFit<'a>>),
    /// With the slots of the best attempt.
    Stopped(Draft<'a>, Vec<usize>),
}

impl From<Refusal> for Failure<'_> {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(super) struct SeatFinder<'a> {
    pub venue: &'a Venue<'a>,
    pub floor: &'a Floor,
    /// How many spare seats there are to be, or `None` for the kept ones that remain.
    pub spares: Option<usize>,
    pub seed: u64,
    pub watch: &'a Watch,
}

impl<'a> SeatFinder<'a> {
    pub(super) fn new(venue: &'a Venue, seed: u64, watch: &'a Watch) -> Self {
        let spares =
            venue.exam.settings.spare.map(|spare| spare.for_class(venue.exam.students.len()));
        Self { venue, floor: &venue.floor, spares, seed, watch }
    }

    pub(super) fn seat_all(&self, notes: &mut Vec<Note>) -> Result<Draft<'a>, Failure<'a>> {
        let (exam, settings) = (self.venue.exam, &self.venue.exam.settings);
        let mut pinned = Draft::new(self.venue, self.floor);
        fix_pins(&mut pinned)?;
        check_fixed(&pinned, |_| settings.overfull)?;
        if exam.students.iter().all(|student| student.kept.is_none()) {
            return self.around_fixed(pinned, Persistence::UntilStopped);
        }
        let kept: Vec<_> = (0..exam.students.len()).map(|own| kept_slot(self.venue, own)).collect();
        let slots: Vec<Option<usize>> = kept.iter().map(|slot| *slot.as_ref().ok()?).collect();
        let displaced: Vec<Refusal> = kept.into_iter().filter_map(Result::err).collect();
        let failure = match summarized(displaced).filter(|_| !settings.repair) {
            Some(refusal) => Failure::Refused(refusal),
            None => match self.with_nobody_moved(pinned.clone(), &slots) {
                Ok(draft) => return Ok(draft),
                Err(failure) => failure,
            },
        };
        match failure {
            _ if settings.repair => {
                match (self.repaired(pinned, &slots, Persistence::UntilStopped, notes), failure) {
                    // With no time for either, the attempt that moves nobody does less harm.
                    (Err(Failure::Stopped(..)), unmoved @ Failure::Stopped(..)) => Err(unmoved),
                    (repaired, _) => repaired,
                }
            }
            Failure::Refused(refusal) => {
                Err(self.with_cost_of_repair(refusal, pinned, &slots).into())
            }
            Failure::NoFit(no_fit) => {
                Err(self.with_cost_of_repair(no_fit.explain(), pinned, &slots).into())
            }
            stopped => Err(stopped),
        }
    }

    /// The seating with the most spare seats, by bisection, given the `failure` with all of them.
    /// If there is none, the error is the failure with no spare seats.
    pub(super) fn with_fewer_spares(
        &self,
        mut failure: Failure<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Draft<'a>, Failure<'a>> {
        let mut untried = 0..self.spares.unwrap_or(0).min(self.floor.slots.len() + 1);
        let mut best = None;
        // If the class does not fit with none, the rest need not be tried.
        let mut spares = 0;
        while !untried.is_empty() {
            let mut own_notes = Vec::new();
            match (SeatFinder { spares: Some(spares), ..*self }).seat_all(&mut own_notes) {
                Ok(draft) => (best, untried.start) = (Some((draft, own_notes)), spares + 1),
                Err(own) => (failure, untried.end) = (own, spares),
            }
            spares = untried.start.midpoint(untried.end);
        }
        let (draft, own_notes) = best.ok_or(failure)?;
        notes.extend(own_notes);
        Ok(draft)
    }

    /// A seating on `without_rule` in which few pairs can copy. Its seats are final.
    pub(super) fn crowded(
        &self,
        without_rule: &'a Floor,
        notes: &mut Vec<Note>,
        watch: &'a Watch,
    ) -> Result<Draft<'a>, Failure<'a>> {
        let finder = SeatFinder { floor: without_rule, spares: Some(0), watch, ..*self };
        let mut draft = finder.seat_all(notes)?;
        let grouped = Draft { floor: self.floor, ..draft.clone() }.grouped(Objective::Nothing);
        let random = &mut Random::new(self.seed);
        let seats = fewest_pairs(&grouped.problem, &draft.seats(&grouped), random, watch);
        draft.apply(&grouped, &seats);
        draft.are_seats_chosen = true;
        Ok(draft)
    }

    fn with_nobody_moved(
        &self,
        mut draft: Draft<'a>,
        slots: &[Option<usize>],
    ) -> Result<Draft<'a>, Failure<'a>> {
        let settings = &self.venue.exam.settings;
        let is_pinned: Vec<bool> = draft.members.iter().map(|member| member.is_fixed).collect();
        let kept = slots.iter().enumerate().filter_map(|(student, slot)| Some((student, (*slot)?)));
        for (student, slot) in kept {
            draft.fix(student, slot);
        }
        check_fixed(&draft, |student| {
            settings.overfull && (is_pinned[student] || !settings.repair)
        })?;
        let persistence =
            if settings.repair { Persistence::OneTurn } else { Persistence::UntilStopped };
        self.around_fixed(draft, persistence)
    }

    /// Seats the rest, with the kept spare seats in place if that can be done.
    fn around_fixed(
        &self,
        draft: Draft<'a>,
        persistence: Persistence,
    ) -> Result<Draft<'a>, Failure<'a>> {
        if !self.venue.exam.kept_spares.is_empty() {
            let mut with_spares = self.with_kept_spares(draft.clone());
            let grouped = with_spares.grouped(Objective::Nothing);
            let random = &mut Random::new(self.seed);
            if let Fit::Yes(seats) = fit(&grouped.problem, Persistence::OneTurn, random, self.watch)
            {
                with_spares.apply(&grouped, &seats);
                return Ok(with_spares);
            }
        }
        let mut draft = self.fitted(draft, Objective::Nothing, persistence)?;
        self.restore_spares(&mut draft);
        Ok(draft)
    }

    fn fitted(
        &self,
        mut draft: Draft<'a>,
        objective: Objective,
        persistence: Persistence,
    ) -> Result<Draft<'a>, Failure<'a>> {
        self.top_up_spares(&mut draft);
        let grouped = draft.grouped(objective);
        draft.favour_owners(objective);
        match fit(&grouped.problem, persistence, &mut Random::new(self.seed), self.watch) {
            Fit::Yes(seats) => draft.apply(&grouped, &seats),
            Fit::No(effort) => {
                let (spares, watch) = (self.spares.unwrap_or(0), self.watch);
                return Err(Failure::NoFit(Box::new(NoFit { draft, effort, spares, watch })));
            }
            Fit::Unknown(attempt) => return Err(Failure::Stopped(draft, attempt)),
        }
        Ok(draft)
    }

    /// Seats the class afresh, and then brings as many as possible back to their `slots`.
    fn repaired(
        &self,
        pinned: Draft<'a>,
        slots: &[Option<usize>],
        persistence: Persistence,
        notes: &mut Vec<Note>,
    ) -> Result<Draft<'a>, Failure<'a>> {
        let mut draft = self.fitted(pinned, Objective::Staying(slots), persistence)?;
        if !draft.maximize(Objective::Staying(slots), &mut Random::new(self.seed), self.watch) {
            notes.push(Note::MovesNotProved);
        }
        for (member, slot) in draft.members.iter_mut().zip(slots) {
            member.is_fixed |= member.slot == *slot;
        }
        self.restore_spares(&mut draft);
        Ok(draft)
    }

    fn with_cost_of_repair(
        &self,
        mut refusal: Refusal,
        pinned: Draft<'a>,
        slots: &[Option<usize>],
    ) -> Refusal {
        let (students, notes) = (&self.venue.exam.students, &mut Vec::new());
        match self.repaired(pinned, slots, Persistence::OneTurn, notes) {
            Ok(draft) => {
                let members = students.iter().zip(&draft.members).zip(slots);
                let moved = members
                    .filter(|((own, member), slot)| own.kept.is_some() && member.slot != **slot);
                let amount = if notes.is_empty() { Amount::Exactly } else { Amount::AtMost };
                refusal.repair = Some(Box::new(Repair::Moves(amount(moved.count()))));
                refusal.remedies.insert(0, Remedy::Repair);
            }
            Err(Failure::NoFit(no_fit)) if refusal.kind == RefusalKind::Pins => {
                let deeper = no_fit.explain();
                refusal.remedies.retain(|remedy| !deeper.remedies.contains(remedy));
                refusal.remedies.extend(deeper.remedies);
                append_new(&mut refusal.students, deeper.students);
                append_new(&mut refusal.needs, deeper.needs);
                refusal.repair = Some(Box::new(Repair::Fails(*deeper.cause)));
            }
            Err(_) => {}
        }
        refusal
    }

    fn kept_spare_slots(&self) -> impl Iterator<Item = usize> + use<'a> {
        let venue = self.venue;
        venue.exam.kept_spares.iter().filter_map(move |spare| venue.slot(spare.seat, None))
    }

    /// Newcomers take the kept spare seats that suit them, and the others stay spare.
    fn with_kept_spares(&self, mut draft: Draft<'a>) -> Draft<'a> {
        let (venue, students) = (self.venue, &self.venue.exam.students);
        draft.add_spares_on(self.kept_spare_slots(), usize::MAX);
        let mut free: Vec<usize> =
            draft.members.drain(students.len()..).filter_map(|spare| spare.slot).collect();
        let homes = homes_among_kept(&draft);
        let mut grouped =
            draft.grouped(homes.as_deref().map_or(Objective::Wishes, Objective::Home));
        for (group, members) in grouped.members.iter_mut().enumerate() {
            members.retain(|&student| students[student].kept.is_none());
            grouped.problem.groups[group].size = members.len();
        }
        let mut newcomers = Vec::new();
        // A spare seat suits every course, so one course after another is offered what is left.
        for course in 0..venue.courses.len() {
            let offered: Vec<usize> = free.iter().map(|slot| slot + course).collect();
            let taken: Vec<GroupSeat> = share(&grouped.problem, &[&offered]).seats;
            for GroupSeat { group, slot } in taken {
                let newcomer = grouped.members[group].remove(0);
                draft.fix(newcomer, slot);
                newcomers.push(newcomer);
                free.retain(|&spare| spare + course != slot);
            }
        }
        trade_spares_to_be_apart(&mut draft, &newcomers, &mut free);
        draft.add_spares_on(free, self.spares.unwrap_or(usize::MAX));
        self.top_up_spares(&mut draft);
        draft
    }

    /// One more than there are slots is as impossible as any larger number, and cannot overflow.
    fn top_up_spares(&self, draft: &mut Draft) {
        let spares = self.spares.unwrap_or(0).min(self.floor.slots.len() + 1);
        let size = (self.venue.exam.students.len() + spares).max(draft.members.len());
        draft.members.resize(size, Member::default());
    }

    fn restore_spares(&self, draft: &mut Draft) {
        if self.spares.is_none() {
            draft.add_spares_on(self.kept_spare_slots(), usize::MAX);
        }
    }
}

fn append_new<T: Clone + Ord>(list: &mut Vec<T>, more: Vec<T>) {
    let known: BTreeSet<T> = list.iter().cloned().collect();
    list.extend(more.into_iter().filter(|item| !known.contains(item)));
}
