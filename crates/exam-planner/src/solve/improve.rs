//! Runs the stages between the fit and the versions, in their order.

use grid_core::Random;
use solve_control::{Progress, Watch};

use super::deal::{keep_apart, shuffle};
use super::draft::{Draft, Objective};
use super::mix;
use super::proof::{DistanceProof, allows_every_plan, wishes_met};
use super::rooms::{fill_fewest, fill_in_order};
use super::spares::put_spares_in_crowds;
use super::split::split;
use super::spread::{spread_each_room, spread_together, take_lowest_numbers};
use super::versions;
use crate::model::Fill;
use crate::note::Note;

/// Returns what is proved about the largest smallest distance.
pub(super) fn improve(
    draft: &mut Draft,
    random: &mut Random,
    watch: &Watch,
    notes: &mut Vec<Note>,
) -> Option<DistanceProof> {
    let (exam, has_several_rooms) = (draft.venue.exam, draft.limits.len() > 1);
    watch.report(Progress::Stage("choosing rooms"));
    if draft.venue.is_mixed() {
        mix::improve(draft, random, watch, notes);
        if draft.is_split() {
            draft.hold_rooms();
        }
        versions::separate_pinned(draft, random, watch);
        return None;
    }
    match exam.settings.fill {
        _ if draft.are_seats_chosen || !has_several_rooms => {}
        Fill::Spread => {}
        Fill::InOrder => fill_in_order(draft, random, watch),
        Fill::Fewest => {
            if !fill_fewest(draft, random, watch) {
                notes.push(Note::RoomsNotProved);
            }
        }
    }
    let has_rooms_for_good = draft.is_split() || (has_several_rooms && draft.venue.has_courses());
    if has_several_rooms && draft.venue.has_courses() {
        mix::improve(draft, random, watch, notes);
        draft.hold_rooms();
    } else if draft.is_split() {
        spread_together(draft, Objective::Nothing, random, watch);
        split(draft, random, watch);
    }
    if exam.students.iter().any(|student| student.prefers.len() + student.avoids.len() > 0) {
        watch.report(Progress::Stage("meeting wishes"));
        draft.maximize(Objective::Wishes, random, watch);
    }
    watch.report(Progress::Stage("spreading out"));
    let mut proof = None;
    if !has_rooms_for_good {
        let (is_general, wishes_met) = (allows_every_plan(draft), wishes_met(draft));
        let proved = spread_together(draft, Objective::Wishes, random, watch);
        proof =
            proved.filter(|_| is_general).map(|distance| DistanceProof { distance, wishes_met });
    }
    if has_several_rooms {
        spread_each_room(draft, random, watch);
    }
    watch.report(Progress::Stage("dealing the seats"));
    put_spares_in_crowds(draft, random);
    take_lowest_numbers(draft);
    shuffle(draft, random);
    if keep_apart(draft, random, watch) {
        spread_each_room(draft, random, watch);
    }
    versions::separate_pinned(draft, random, watch);
    proof
}
