//! Several courses in a sitting. A seat is one slot, whoever takes it, and the rule holds only
//! within a course, so a seating is a colouring of the floor in which some seats stay blank.
//!
//! Students are first shared out to the rooms by their numbers (`halls`, `shares`, `packer`), and
//! each room is then seated (`layout`). One local search over people (`walk`) mends that and serves
//! the later goals. It proves nothing, so refusals come from `bound`, `confined` and `exact`.

mod bound;
mod branch;
mod confined;
mod exact;
mod fit;
mod halls;
mod layout;
mod leanings;
mod packer;
mod repair;
mod room_capacity;
mod rooms;
mod runs;
mod shares;
mod sitting;
mod spread;
mod walk;

pub(super) use bound::most_who_fit;
pub(super) use fit::{NotSeated, crowd, fit};
use grid_core::Random;
pub(super) use repair::bring_back;
pub(super) use room_capacity::capacity;
pub(super) use runs::homes;
use sitting::Sitting;
use solve_control::{Progress, Watch};
use walk::{Goal, Scope, Stage, Walk};

use super::deal::{apart_distances, partners_of_members};
use super::draft::Draft;
use super::spread::take_lowest_numbers;
use crate::note::Note;

/// Moves for each student who has a partner close or a wish unmet.
const MOVES_PER_TROUBLE: usize = 1500;
const MOST_MOVES: usize = 1_000_000;

/// Meets the goals from the choice of rooms to the wishes, and spreads a class of several courses.
pub(super) fn improve(
    draft: &mut Draft,
    random: &mut Random,
    watch: &Watch,
    notes: &mut Vec<Note>,
) {
    // An overfull draft has given up the rule, but no more pairs may come to copy.
    let sitting = &Sitting::new(&Draft { floor: &draft.venue.floor, ..draft.clone() }, &[]);
    if sitting.movers.is_empty() {
        return;
    }
    let mut walk = Walk::of(sitting, draft);
    let partners = partners_of_members(draft);
    if !draft.are_seats_chosen && sitting.rooms.len() > 1 {
        walk = rooms::with_few_pairs(walk, &partners, random, watch, notes);
    }
    for mut cohort in sitting.cohorts() {
        random.shuffle(&mut cohort);
        walk.deal(&cohort);
    }
    walk.set_partners(partners, apart_distances(draft));
    walk.explore(random, watch);
    if draft.is_split() {
        runs::split(&mut walk, draft, random, watch);
    }
    watch.report(Progress::Stage("meeting wishes"));
    let scope = if draft.is_split() { Scope::Room } else { Scope::SameNumbers };
    please(&mut walk, scope, random, watch);
    if draft.venue.is_mixed() {
        watch.report(Progress::Stage("spreading out"));
        spread::spread(&mut walk, random, watch);
        walk.write(draft);
        take_lowest_numbers(draft);
        let apart = walk.score[Goal::Apart];
        walk.read(draft);
        if walk.score[Goal::Apart] > apart {
            please(&mut walk, Scope::Room, random, watch);
        }
    }
    walk.write(draft);
}

/// Keeps partners apart, and then meets wishes.
fn please(walk: &mut Walk, scope: Scope, random: &mut Random, watch: &Watch) {
    let stage = Stage::new(scope, &[(Goal::Apart, 3), (Goal::Wishes, 1)]).holding(Goal::Runs);
    let moves = (MOVES_PER_TROUBLE * walk.troubled(&stage).len()).min(MOST_MOVES);
    walk.run(&stage, moves, 0.1, random, watch);
}
