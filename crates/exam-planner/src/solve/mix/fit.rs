//! A seat for everybody in a mix, or in an overfull one with the fewest able to copy.
//!
//! Sharing out by numbers seats nearly every class at once. Where it fails, the bounds, a longer
//! walk and the complete search take turns with growing budgets until one of them answers.

use grid_core::Random;
use solve_control::Watch;

use super::bound;
use super::exact::{Answer, decide, refusal_by_needs};
use super::halls::halls;
use super::layout::{mend, put_if_safe, seat_kept, seat_safely, seated};
use super::leanings::Leanings;
use super::packer::Packer;
use super::rooms::patience;
use super::shares::{Party, Shares, parties};
use super::sitting::Sitting;
use super::walk::{Goal, Scope, Stage, Walk};
use crate::refusal::Refusal;
use crate::search::Persistence;
use crate::solve::draft::Draft;

/// The steps spent on what the rooms hold, at each closer look.
const STEPS_PER_SEAT: [u64; 4] = {
    let usual = super::room_capacity::STEPS_PER_SEAT;
    [usual, 16 * usual, 128 * usual, 1024 * usual]
};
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
    let parties = &parties(sitting);
    let mut shares = shared(sitting, parties, 0, random, watch);
    let mut best = (shares.unplaced == 0).then(|| seated(sitting, &shares, random, watch));
    let (mut looks, mut turn) = (STEPS_PER_SEAT.into_iter(), 0);
    while !best.as_ref().is_some_and(Walk::is_sound) {
        if let Some(steps) = looks.next() {
            let by_needs = || {
                (steps == STEPS_PER_SEAT[0])
                    .then(|| refusal_by_needs(draft, kept, spares, watch))?
            };
            if let Some(refusal) =
                bound::refusal(draft, kept, spares, steps, watch).or_else(by_needs)
            {
                return Err(NotSeated::Refused(refusal));
            }
            shares = shared(sitting, parties, steps, random, watch);
        }
        let (mut walk, effort) = (seated(sitting, &shares, random, watch), 1 << (2 * turn.min(12)));
        mend(&mut walk, Scope::Anywhere, effort, random, watch);
        // While the numbers leave somebody out, it is the rooms that need a closer look.
        let is_measuring = shares.unplaced > 0 && looks.len() > 0;
        if !walk.is_sound() && !is_measuring && watch.look().is_ok() {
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
        turn += u32::from(!is_measuring);
        if persistence == Persistence::Turns(turn) || watch.look().is_err() {
            break;
        }
    }
    let best = best.expect("there has been a turn");
    if best.is_sound() {
        best.write(draft);
        return Ok(());
    }
    safe_part(best, random).write(draft);
    Err(NotSeated::Undecided)
}

/// As many placed as can be, evenly, which makes the rooms easy to seat. With no steps for
/// measuring the rooms, it is hasty in packing them too.
fn shared<'a>(
    sitting: &Sitting,
    parties: &'a [Party],
    steps_per_seat: u64,
    random: &mut Random,
    watch: &Watch,
) -> Shares<'a> {
    let halls = halls(&Walk::new(sitting), steps_per_seat, watch);
    let mut shares = Shares::new(sitting, parties, halls);
    let patience = patience(&shares) / if steps_per_seat == 0 { 128 } else { 8 };
    let mut packer = Packer::new(&mut shares, random, watch);
    packer.place_all(patience);
    packer.even_out(&Leanings::default(), patience / 4);
    shares
}

pub(super) fn better<'a>(first: Walk<'a>, second: Walk<'a>) -> Walk<'a> {
    if second.score < first.score { second } else { first }
}

/// As many students as can safely stay where `attempt` has them or go elsewhere. Those who keep a
/// seat choose first, and then those with needs. Who sits where and who is left out is a fair draw.
fn safe_part<'a>(mut attempt: Walk<'a>, random: &mut Random) -> Walk<'a> {
    let (sitting, mut walk) = (attempt.sitting, Walk::new(attempt.sitting));
    for mut cohort in sitting.cohorts() {
        cohort.retain(|&who| attempt.slot_of[who] != sitting.people[who].kept);
        random.shuffle(&mut cohort);
        attempt.deal(&cohort);
    }
    let mut students = sitting.movers.clone();
    random.shuffle(&mut students);
    students.retain(|&who| !sitting.people[who].is_spare);
    students.sort_by_key(|&who| sitting.venue.exam.students[who].needs.is_empty());
    seat_kept(&mut walk, &students);
    for &who in &students {
        put_if_safe(&mut walk, who, attempt.slot_of[who]);
    }
    seat_safely(&mut walk, &students);
    walk
}

/// Lets few pairs copy in a `draft` that breaks nothing but the rule.
pub(in crate::solve) fn crowd(draft: &mut Draft, random: &mut Random, watch: &Watch) {
    let sitting = &Sitting::new(&Draft { floor: &draft.venue.floor, ..draft.clone() }, &[]);
    if sitting.movers.is_empty() {
        return;
    }
    let parties = &parties(sitting);
    let shares = shared(sitting, parties, STEPS_PER_SEAT[0], random, watch);
    let mut best = better(Walk::of(sitting, draft), seated(sitting, &shares, random, watch));
    let stage =
        Stage::new(Scope::Anywhere, &[(Goal::Copying, 2), (Goal::Pairs, 1)]).holding(Goal::Faults);
    for uphill_probability in [0.1, 0.3, 0.6] {
        best.run(&stage, moves(sitting), uphill_probability, random, watch);
    }
    best.explore(random, watch);
    best.write(draft);
}

pub(super) fn moves(sitting: &Sitting) -> usize {
    (MOVES_PER_PERSON * sitting.movers.len()).max(FEWEST_MOVES)
}
