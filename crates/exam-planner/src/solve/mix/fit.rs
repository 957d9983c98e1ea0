//! A seat for everybody in a mix, with the fewest moved or the fewest able to copy.
//!
//! Sharing out by numbers seats nearly every class at once. Where it fails, the bounds, a longer
//! walk and the complete search take turns with growing budgets until one of them answers.

use grid_core::Random;
use solve_control::Watch;

use super::bound;
use super::exact::{Answer, decide, most_staying};
use super::halls::halls;
use super::holding::STEPS_PER_SEAT;
use super::layout::{mend, seat_rest, seat_safely, seated};
use super::packer::Packer;
use super::rooms::patience;
use super::shares::{Shares, parties};
use super::sitting::Sitting;
use super::walk::{Goal, Scope, Stage, Walk};
use crate::refusal::Refusal;
use crate::search::Persistence;
use crate::solve::draft::Draft;

/// In these turns the bounds get more steps, and after them nothing more is to be had from those.
const TURNS_WITH_BOUNDS: u32 = 3;
/// For each mover, the moves of a run that brings people back or lessens the copying.
const MOVES_PER_PERSON: usize = 400;
const FEWEST_MOVES: usize = 5000;

pub(in crate::solve) enum NotSeated {
    Refused(Refusal),
    /// The draft then has as many seated as was safe.
    Undecided,
}

/// Seats the members of `draft` who are not fixed. `kept` has the slot that each student would stay
/// on, or is empty, and `spares` is how many spare seats were asked for.
pub(in crate::solve) fn fit(
    draft: &mut Draft,
    kept: &[Option<usize>],
    spares: usize,
    persistence: Persistence,
    random: &mut Random,
    watch: &Watch,
) -> Result<(), NotSeated> {
    let sitting = &Sitting::new(draft, kept);
    if sitting.movers.is_empty() {
        return Ok(());
    }
    let refute = |turn: u32| {
        let refusal = (turn < TURNS_WITH_BOUNDS)
            .then(|| bound::refusal(draft, kept, spares, STEPS_PER_SEAT << (4 * turn), watch));
        refusal.flatten().map_or(Ok(()), |refusal| Err(NotSeated::Refused(refusal)))
    };
    let mut best = by_numbers(sitting, 0, true, random, watch).filter(Walk::is_sound);
    for turn in 0.. {
        if best.as_ref().is_some_and(Walk::is_sound) {
            break;
        }
        refute(turn)?;
        let effort = 1 << (2 * turn.min(12));
        let mut walk = by_numbers(sitting, STEPS_PER_SEAT, false, random, watch)
            .expect("the bounds leave a slot for everybody");
        mend(&mut walk, Scope::Anywhere, effort, random, watch);
        if !walk.is_sound() && watch.look().is_ok() {
            match decide(draft, kept, &walk, spares, turn, random, watch) {
                Answer::No(refusal) => return Err(NotSeated::Refused(refusal)),
                Answer::Perhaps(mut relaxed) => {
                    mend(&mut relaxed, Scope::Anywhere, effort, random, watch);
                    walk = better(walk, *relaxed);
                }
                Answer::Unknown => {}
            }
        }
        best = best.into_iter().chain([walk]).reduce(better);
        if persistence != Persistence::UntilStopped || watch.look().is_err() {
            break;
        }
    }
    let best = best.expect("there has been a turn");
    if best.is_sound() {
        best.write(draft);
        return Ok(());
    }
    safe_part(&best).write(draft);
    Err(NotSeated::Undecided)
}

/// Everybody seated, though perhaps not soundly. If the numbers leave some unplaced, a `hasty`
/// attempt gives up.
fn by_numbers<'a>(
    sitting: &'a Sitting,
    steps_per_seat: u64,
    is_hasty: bool,
    random: &mut Random,
    watch: &Watch,
) -> Option<Walk<'a>> {
    let parties = &parties(sitting);
    let mut shares =
        Shares::new(sitting, parties, halls(&Walk::new(sitting), steps_per_seat, watch));
    let patience = patience(&shares) / if is_hasty { 64 } else { 4 };
    let mut packer = Packer::new(&mut shares, random, watch);
    if !packer.place_all(patience) && is_hasty {
        return None;
    }
    packer.even_out(patience / 4);
    Some(seated(sitting, &shares, random, watch))
}

fn better<'a>(first: Walk<'a>, second: Walk<'a>) -> Walk<'a> {
    if second.score < first.score { second } else { first }
}

/// As many students as can safely stay where `attempt` has them or go elsewhere. Those who keep a
/// seat choose first, and then those with needs.
fn safe_part<'a>(attempt: &Walk<'a>) -> Walk<'a> {
    let (sitting, mut walk) = (attempt.sitting, Walk::new(attempt.sitting));
    let mut students = sitting.movers.clone();
    students.retain(|&who| !sitting.people[who].is_spare);
    students.sort_by_key(|&who| sitting.venue.exam.students[who].needs.is_empty());
    let kept = students.iter().map(|&who| (who, sitting.people[who].kept));
    for (who, slot) in kept.chain(students.iter().map(|&who| (who, attempt.slot_of[who]))) {
        if let Some(slot) = slot.filter(|&slot| walk.on[slot].is_none() && walk.is_safe(who, slot))
            && walk.slot_of[who].is_none()
        {
            walk.put(who, slot);
        }
    }
    seat_safely(&mut walk, &students);
    walk
}

/// Brings as many of a seated `draft` as possible back to their `kept` slots, and says whether that
/// is proved.
pub(in crate::solve) fn bring_back(
    draft: &mut Draft,
    kept: &[Option<usize>],
    random: &mut Random,
    watch: &Watch,
) -> bool {
    let sitting = &Sitting::new(draft, kept);
    let mut unmoved = Walk::new(sitting);
    for &who in &sitting.movers {
        if let Some(slot) = sitting.people[who].kept.filter(|&slot| unmoved.on[slot].is_none()) {
            unmoved.put(who, slot);
        }
    }
    seat_rest(&mut unmoved);
    mend(&mut unmoved, Scope::Anywhere, 2, random, watch);
    let mut best = better(Walk::of(sitting, draft), unmoved);
    let stage =
        Stage::new(Scope::Anywhere, &[(Goal::Faults, 2), (Goal::Copying, 2), (Goal::Moved, 1)]);
    for uphill_probability in [0.02, 0.1] {
        best.run(&stage, moves(sitting), uphill_probability, random, watch);
    }
    best.explore(random, watch);
    best.write(draft);
    if best.score[Goal::Moved] == 0 {
        return true;
    }
    let Some((exact, is_proved)) = most_staying(draft, kept, sitting, random, watch) else {
        return false;
    };
    let least = exact.score[Goal::Moved];
    let best = better(best, exact);
    best.write(draft);
    is_proved && best.score[Goal::Moved] == least
}

/// Lets few pairs copy in a `draft` that breaks nothing but the rule.
pub(in crate::solve) fn crowd(draft: &mut Draft, random: &mut Random, watch: &Watch) {
    let sitting = &Sitting::new(&Draft { floor: &draft.venue.floor, ..draft.clone() }, &[]);
    if sitting.movers.is_empty() {
        return;
    }
    let packed = by_numbers(sitting, STEPS_PER_SEAT, false, random, watch);
    let mut best = packed.into_iter().fold(Walk::of(sitting, draft), better);
    let stage =
        Stage::new(Scope::Anywhere, &[(Goal::Copying, 2), (Goal::Pairs, 1)]).holding(Goal::Faults);
    for uphill_probability in [0.1, 0.3, 0.6] {
        best.run(&stage, moves(sitting), uphill_probability, random, watch);
    }
    best.explore(random, watch);
    best.write(draft);
}

fn moves(sitting: &Sitting) -> usize {
    (MOVES_PER_PERSON * sitting.movers.len()).max(FEWEST_MOVES)
}
