//! The fewest moved in a mix.
//!
//! At most an independent set of the kept seats can stay. The largest such set is both the bound and
//! the start of a walk, and in a small exam the complete search has the last word.

use grid_core::Random;
use independent_set::{Graph, largest_set};
use solve_control::Watch;

use super::exact::{by_trouble, most_staying, most_staying_alone};
use super::fit::{better, moves};
use super::layout::{mend, seat_kept, seat_rest};
use super::room_capacity::STEPS_PER_SEAT;
use super::sitting::Sitting;
use super::walk::{Goal, Scope, Stage, Walk};
use crate::search::may_share_a_paper;
use crate::solve::draft::Draft;

/// Brings as many of a seated `draft` as possible back to their `kept` slots, and says whether that
/// is proved. `is_move_needed` says that they are known not all to fit there.
pub(in crate::solve) fn bring_back(
    draft: &mut Draft,
    kept: &[Option<usize>],
    is_move_needed: bool,
    random: &mut Random,
    watch: &Watch,
) -> bool {
    let sitting = &Sitting::new(draft, kept);
    let (mut unmoved, least) = most_unmoved(sitting, watch);
    let least = least.max(usize::from(is_move_needed)) as i64;
    seat_rest(&mut unmoved);
    let tightest = by_trouble(&unmoved).first().copied();
    mend(&mut unmoved, Scope::Anywhere, 2, random, watch);
    // The walk does badly by a course that needs nearly all that the rooms hold of one.
    if let Some(course) = tightest.filter(|_| !unmoved.is_sound())
        && let Some(mut walk) = most_staying_alone(draft, kept, sitting, course, random, watch)
    {
        seat_kept(&mut walk, &sitting.movers);
        seat_rest(&mut walk);
        mend(&mut walk, Scope::Anywhere, 2, random, watch);
        unmoved = better(unmoved, walk);
    }
    let mut best = better(Walk::of(sitting, draft), unmoved);
    let stage =
        Stage::new(Scope::Anywhere, &[(Goal::Faults, 2), (Goal::Copying, 2), (Goal::Moved, 1)]);
    for uphill_probability in [0.02, 0.1] {
        if best.score[Goal::Moved] > least {
            best.run(&stage, moves(sitting), uphill_probability, random, watch);
        }
    }
    best.explore(random, watch);
    best.write(draft);
    if best.score[Goal::Moved] <= least {
        return true;
    }
    let Some((exact, is_proved)) = most_staying(draft, kept, sitting, random, watch) else {
        return false;
    };
    let least = if is_proved { exact.score[Goal::Moved] } else { least };
    let best = better(best, exact);
    best.write(draft);
    best.score[Goal::Moved] <= least
}

/// As many on their kept slots as were found to go together, and how many at least cannot.
fn most_unmoved<'a>(sitting: &'a Sitting, watch: &Watch) -> (Walk<'a>, usize) {
    let (floor, mut walk) = (sitting.floor, Walk::new(sitting));
    let kept = sitting.movers.iter().filter_map(|&who| Some((sitting.people[who].kept?, who)));
    let mut kept: Vec<(usize, usize)> = kept.collect();
    let count = kept.len();
    kept.retain(|&(slot, who)| walk.on[slot].is_none() && walk.is_safe(who, slot));
    kept.sort_unstable();
    let graph = Graph::from_neighbours(kept.len(), |vertex, list| {
        let (slot, who) = kept[vertex];
        for near in floor.conflicts_of(slot).chain([slot]) {
            let first = kept.partition_point(|own| own.0 < near);
            for other in (first..kept.len()).take_while(|&other| kept[other].0 == near) {
                let courses = [who, kept[other].1].map(|own| sitting.people[own].course);
                if may_share_a_paper(courses[0], courses[1]) || !floor.is_only_copying(slot, near) {
                    list.push(other as u32);
                }
            }
        }
    });
    let staying = largest_set(&graph, None, 10 * STEPS_PER_SEAT * kept.len() as u64, watch);
    for (slot, who) in staying.vertices.iter().map(|&vertex| kept[vertex]) {
        walk.put(who, slot);
    }
    (walk, count - staying.upper_bound)
}
