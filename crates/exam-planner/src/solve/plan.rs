//! Turns the finished draft into a plan, with its versions and what there is to say about it.

use grid_core::Random;
use solve_control::Watch;

use super::draft::Draft;
use super::versions;
use crate::model::{Placement, Plan, SeatId};
use crate::note::Note;

/// `is_cut_short` says that the search for seats was stopped, so that more may fit than were found.
pub(super) fn finished_plan(
    draft: &Draft,
    is_cut_short: bool,
    random: &mut Random,
    watch: &Watch,
    notes: &mut Vec<Note>,
) -> Plan {
    let versions = versions::of_members(draft, random, watch, notes);
    let mut seats: Vec<Option<Placement>> = (draft.members.iter().zip(versions))
        .map(|(member, version)| Some(Placement { seat: draft.venue.seat(member.slot?), version }))
        .collect();
    let spares = seats.split_off(draft.venue.exam.students.len());
    let mut spares: Vec<Placement> = spares.into_iter().flatten().collect();
    spares.sort_unstable_by_key(|spare| spare.seat);
    let plan = Plan::new(seats, spares);
    note_spares(draft, &plan, is_cut_short, notes);
    plan
}

fn note_spares(draft: &Draft, plan: &Plan, is_cut_short: bool, notes: &mut Vec<Note>) {
    let (exam, found) = (draft.venue.exam, plan.spares.len());
    let asked = exam.settings.spare.map_or(0, |spare| spare.for_class(exam.students.len()));
    if found < asked && is_cut_short {
        notes.push(Note::SparesNotFound { found, asked });
    } else if found < asked {
        notes.push(Note::FewerSpares { found, asked });
    }
    let newcomers = plan.seats.iter().zip(&exam.students).filter(|(_, own)| own.kept.is_none());
    let placements = newcomers.filter_map(|(placement, _)| placement.as_ref()).chain(&plan.spares);
    let mut remaining: Vec<SeatId> = placements.map(|placement| placement.seat).collect();
    remaining.sort_unstable();
    let kept = exam.kept_spares.iter().map(|spare| spare.seat);
    let seats: Vec<SeatId> = kept.filter(|seat| remaining.binary_search(seat).is_err()).collect();
    if !seats.is_empty() {
        notes.push(Note::SparesGivenUp { seats });
    }
}
