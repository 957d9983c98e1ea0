//! Chooses the seats that put the class furthest apart, without losing what has been gained.

use grid_core::Random;
use solve_control::Watch;

use super::draft::{Draft, Objective};
use super::spares::share_spares;
use crate::search;

/// Decides how many each room gets, spares included. Returns the largest smallest distance that
/// the draft allows, if that is proved.
pub(super) fn spread_together(
    draft: &mut Draft,
    objective: Objective,
    random: &mut Random,
    watch: &Watch,
) -> Option<f64> {
    if draft.are_seats_chosen {
        return None;
    }
    let grouped = draft.grouped(objective);
    let spread = search::spread_together(&grouped.problem, draft.seats(&grouped), random, watch);
    draft.apply(&grouped, &spread.seats);
    if share_spares(draft, objective, random, watch) {
        let grouped = draft.grouped(objective);
        let seats =
            search::spread_together(&grouped.problem, draft.seats(&grouped), random, watch).seats;
        draft.apply(&grouped, &seats);
    }
    spread.proved_distance
}

pub(super) fn spread_each_room(draft: &mut Draft, random: &mut Random, watch: &Watch) {
    if !draft.are_seats_chosen {
        let grouped = draft.grouped(Objective::Wishes);
        let seats =
            search::spread_each_room(&grouped.problem, draft.seats(&grouped), random, watch);
        draft.apply(&grouped, &seats);
    }
}
