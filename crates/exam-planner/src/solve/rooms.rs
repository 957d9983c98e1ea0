//! The choice of rooms. Either way it ends as limits on the rooms, which later stages respect.

use grid_core::Random;
use solve_control::Watch;

use super::cover::Cover;
use super::draft::{Draft, Objective};
use crate::search::{ConflictGraph, Fit, Persistence, Spacing, fit, supply_of};

/// The steps spent on the capacity of the rooms, for each kind of need.
const CAPACITY_STEPS: u64 = 1 << 24;

/// Moves everybody as far forward in the list of rooms as they can go.
pub(super) fn fill_in_order(draft: &mut Draft, random: &mut Random, watch: &Watch) {
    draft.maximize(Objective::EarlyRooms, random, watch);
    draft.limits = draft.loads(|_| true);
}

/// Closes as many rooms as possible, and says whether the choice is proved best.
///
/// The cheapest set of rooms whose capacities cover every need is tried first. If the class does
/// not fit there after all, that set and all its subsets are ruled out, and the next is tried.
pub(super) fn fill_fewest(draft: &mut Draft, random: &mut Random, watch: &Watch) -> bool {
    let grouped = draft.grouped(Objective::Nothing);
    let problem = ConflictGraph::new(&grouped.problem, Spacing::Rule).problem;
    let claims = problem.basic_claims().into_iter().take_while(|_| watch.look().is_ok());
    let claims = claims.map(|claim| {
        let is_claimed = |slot| claim.kinds[problem.kind(slot)];
        (claim.demand, supply_of(&problem, is_claimed, CAPACITY_STEPS, watch).room_bounds)
    });
    let claims = claims.collect();
    if watch.look().is_err() {
        return false;
    }
    let is_needed = draft.loads(|member| member.is_fixed).iter().map(|&load| load > 0).collect();
    let mut cover = Cover::new(draft.open_seats(), claims, is_needed);
    let mut tries_left = (20_000 / problem.open.len().max(1)).clamp(6, 300);
    let (mut is_proved, mut chosen) = (true, Vec::new());
    while watch.look().is_ok() {
        let next = if tries_left > 0 { cover.cheapest() } else { cover.with_one_more(&chosen) };
        let Some((rooms, is_cheapest)) = next else { break };
        (chosen, tries_left) = (rooms, tries_left.saturating_sub(1));
        is_proved &= is_cheapest;
        let part = problem.restricted(|slot| chosen[draft.floor.room(slot)]);
        match fit(&part, Persistence::ONE_TURN, random, watch) {
            Fit::Yes(seats) => {
                draft.apply(&grouped, &seats);
                let closed = draft.limits.iter_mut().zip(chosen).filter(|(_, is_open)| !is_open);
                for (limit, _) in closed {
                    *limit = 0;
                }
                return is_proved;
            }
            Fit::No(_) => {}
            Fit::Unknown(_) => is_proved = false,
        }
        cover.rule_out(chosen.clone());
    }
    false
}
