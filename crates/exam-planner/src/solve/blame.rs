//! Which needs are the cause of a refusal. Known as a deletion filter: one need after another is
//! waived, and stays waived if there is still no seating. Those left are an irreducible infeasible
//! set: they rule out a seating by themselves, and without any one of them they do not.

use std::collections::BTreeMap;

use grid_core::Random;
use solve_control::Watch;

use super::draft::Grouped;
use super::venue::{Request, Venue};
use crate::model::Need;
use crate::search::{Fit, Persistence, Problem, fit};

/// Each trial takes a pass over all slots, and this many are passed over in all. A need that is
/// not tried stays blamed.
const MOST_SLOTS: usize = 200_000;

/// The needs for which `groups` have no seating: by themselves, or beside everybody else if
/// `is_whole_class`. The kinds of `grouped` are the venue's profiles.
pub(super) fn needs_to_blame<'a>(
    venue: &Venue,
    grouped: &Grouped<'a>,
    groups: &[usize],
    is_whole_class: bool,
    watch: &Watch,
) -> Vec<&'a Need> {
    let mut askers = BTreeMap::<&Need, usize>::new();
    for &group in groups {
        for need in grouped.requests[group].needs {
            *askers.entry(need).or_default() += grouped.members[group].len();
        }
    }
    // A rare need is the likeliest to be a bystander, and to be one that matters most.
    let mut blamed: Vec<&Need> = askers.keys().copied().collect();
    blamed.sort_by_key(|need| askers[need]);

    let trials = (MOST_SLOTS / grouped.problem.open.len().max(1)).max(4);
    for need in blamed.clone().into_iter().take(trials) {
        if watch.look().is_err() {
            break;
        }
        let others: Vec<&Need> = blamed.iter().copied().filter(|&other| other != need).collect();
        let mut problem = with_only(&others, venue, grouped, groups);
        if !is_whole_class {
            for group in (0..problem.groups.len()).filter(|group| !groups.contains(group)) {
                problem.groups[group].size = 0;
            }
        }
        if let Fit::No(_) = fit(&problem, Persistence::ONE_TURN, &mut Random::new(0), watch) {
            blamed = others;
        }
    }
    blamed
}

/// The problem in which `groups` have only those of their needs that are among `needs`, and the
/// other groups have none. A need that becomes a wish still opens the seats reserved for it.
fn with_only<'a>(
    needs: &[&Need],
    venue: &Venue,
    grouped: &Grouped<'a>,
    groups: &[usize],
) -> Problem<'a> {
    let mut problem = grouped.problem.clone();
    for (group, request) in grouped.requests.iter().enumerate() {
        let accepted = if groups.contains(&group) {
            let own = request.needs.iter().filter(|need| needs.contains(need));
            let own: Vec<Need> = own.cloned().collect();
            Request { needs: &own, ..request.clone() }.gains(&venue.profiles)
        } else if group != Problem::ANYWHERE {
            Request { needs: &[], ..request.clone() }.gains(&venue.profiles)
        } else {
            continue;
        };
        problem.groups[group].gains = accepted;
    }
    problem
}
