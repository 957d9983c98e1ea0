//! Runs the stages between the fit and the versions, in their order.

use grid_core::Random;
use solve_control::{Progress, Watch};

use super::deal::{keep_apart, shuffle};
use super::draft::{Draft, Objective};
use super::rooms::{fill_fewest, fill_in_order};
use super::spares::put_spares_in_crowds;
use super::split::split;
use super::spread::{spread_each_room, spread_together};
use crate::model::Fill;
use crate::note::Note;

/// Returns the largest smallest distance that any plan has, if that is proved.
pub(super) fn improve(
    draft: &mut Draft,
    random: &mut Random,
    watch: &Watch,
    notes: &mut Vec<Note>,
) -> Option<f64> {
    let (exam, has_several_rooms) = (draft.venue.exam, draft.limits.len() > 1);
    watch.report(Progress::Stage("choosing rooms"));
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
    if draft.is_split() {
        spread_together(draft, Objective::Nothing, random, watch);
        split(draft, random, watch);
    }
    if exam.students.iter().any(|student| student.prefers.len() + student.avoids.len() > 0) {
        watch.report(Progress::Stage("meeting wishes"));
        draft.maximize(Objective::Wishes, random, watch);
    }
    watch.report(Progress::Stage("spreading out"));
    let proved_distance = if draft.is_split() {
        None
    } else {
        spread_together(draft, Objective::Wishes, random, watch)
    };
    if has_several_rooms {
        spread_each_room(draft, random, watch);
    }
    watch.report(Progress::Stage("dealing the seats"));
    put_spares_in_crowds(draft, random);
    shuffle(draft, random);
    if keep_apart(draft, random, watch) {
        spread_each_room(draft, random, watch);
    }
    proved_distance
}
