//! The choice of rooms, and then of each course's rooms. Both are made by numbers, and made again
//! if a room turns out to hold less than its numbers promised.

use grid_core::Random;
use solve_control::Watch;

use super::halls::halls;
use super::layout::{mend, seated, tighten};
use super::leanings::Leanings;
use super::packer::Packer;
use super::room_capacity::{STEPS_PER_SEAT, bounds};
use super::shares::{Shares, parties};
use super::sitting::Sitting;
use super::walk::{Goal, Scope, Walk};
use crate::model::Fill;
use crate::note::Note;
use crate::search::NO_COURSE;
use crate::solve::cover::Cover;

/// For each course and room, the steps without a gain after which a packing is taken as it is.
const PATIENCE: usize = 12_000;
const MOST_PATIENCE: usize = 20_000_000;
const MOST_ATTEMPTS: usize = 8;
/// How many sets of rooms are tried in the order of their cost.
const MOST_COVERS: usize = 30;

/// A sound seating with the best choice of rooms and the fewest pairs found, given a sound `start`.
pub(super) fn with_few_pairs<'a>(
    start: Walk<'a>,
    partners: &[Vec<usize>],
    random: &mut Random,
    watch: &Watch,
    notes: &mut Vec<Note>,
) -> Walk<'a> {
    let (sitting, parties) = (start.sitting, &parties(start.sitting));
    let mut shares = Shares::new(sitting, parties, halls(&start, STEPS_PER_SEAT, watch));
    let mut patience = patience(&shares);
    // With one course the rooms are chosen already, and are in the limits.
    let fill =
        if sitting.venue.is_mixed() { sitting.venue.exam.settings.fill } else { Fill::Spread };
    let cover = (fill == Fill::Fewest).then(|| cover(sitting, &shares, watch));
    let leanings = Leanings::new(sitting, parties, partners);
    let mut best = start;
    for attempt in 0..MOST_ATTEMPTS {
        shares.limits.clone_from(&sitting.limits);
        if watch.look().is_err() || !Packer::new(&mut shares, random, watch).place_all(patience) {
            break;
        }
        if let Some(cover) = &cover {
            close_most(&mut shares, cover.clone(), patience / 32, random, watch);
        } else if fill == Fill::InOrder {
            close_from_the_end(&mut shares, patience / 128, random, watch);
        }
        let mut packer = Packer::new(&mut shares, random, watch);
        packer.lessen_pairs(patience);
        packer.even_out(&leanings, patience / 16);
        let mut walk = seated(sitting, &shares, random, watch);
        let is_as_planned = walk.is_sound();
        if !is_as_planned {
            tighten(&mut shares, &walk, 1 + attempt / 2);
        }
        if !is_as_planned && attempt % 4 == 3 {
            mend(&mut walk, Scope::Anywhere, 1, random, watch);
        }
        let is_no_worse = walk.score.through(Goal::Pairs) <= best.score.through(Goal::Pairs);
        if is_no_worse {
            best = walk;
        }
        if is_as_planned {
            break;
        }
        patience = self::patience(&shares) / 8;
    }
    if cover.is_some_and(|cover| !is_cheapest(&best, &cover)) {
        notes.push(Note::RoomsNotProved);
    }
    best
}

pub(super) fn patience(shares: &Shares) -> usize {
    patience_for(shares.parties.len(), shares.loads.len())
}

fn patience_for(parties: usize, rooms: usize) -> usize {
    // A handful of courses have few packings.
    (PATIENCE * parties.min(20) / 20)
        .saturating_mul(parties)
        .saturating_mul(rooms)
        .min(MOST_PATIENCE)
}

/// What any set of rooms must hold: the largest course, the two largest and so on, and everybody
/// who has needs. The supplies are bounds, so no cheaper set than the cheapest cover can do.
fn cover(sitting: &Sitting, shares: &Shares, watch: &Watch) -> Cover {
    const MOST_COURSES: usize = 8;
    let is_open =
        |&slot: &usize| (0..sitting.accepted.len()).any(|kind| sitting.is_accepted(kind, slot));
    let within_limit = |room: usize, count: usize| {
        count.min(sitting.limits[room].saturating_sub(shares.halls[room].fixed))
    };
    let count = shares.parties.len().min(sitting.courses_per_room);
    let held = sitting.rooms.iter().map(|slots| {
        let open: Vec<usize> = slots.clone().filter(is_open).collect();
        bounds(sitting.floor, &open, count, |_| None, watch)
    });
    let held: Vec<Vec<usize>> = held.collect();
    let of_courses = |courses: usize| -> Vec<usize> {
        let most = held.iter().map(|own| own[courses.min(own.len()) - 1]);
        most.enumerate().map(|(room, most)| within_limit(room, most)).collect()
    };
    let mut claims = vec![(sitting.movers.len(), of_courses(usize::MAX))];
    let named = shares.parties.iter().filter(|party| party.course != NO_COURSE);
    let mut sizes: Vec<usize> = named.map(|party| party.size).collect();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    for courses in 1..=sizes.len().min(MOST_COURSES) {
        claims.push((sizes[..courses].iter().sum(), of_courses(courses)));
    }
    for kind in 0..sitting.accepted.len() {
        let demand = sitting.movers.iter().filter(|&&who| sitting.people[who].kind == kind).count();
        let supplies = sitting.rooms.iter().enumerate().map(|(room, slots)| {
            within_limit(
                room,
                slots.clone().filter(|&slot| sitting.is_accepted(kind, slot)).count(),
            )
        });
        claims.push((demand, supplies.collect()));
    }
    let is_needed = shares.halls.iter().map(|hall| hall.fixed > 0).collect();
    Cover::new(sitting.open_seats.clone(), claims, is_needed)
}

fn is_cheapest(walk: &Walk, cover: &Cover) -> bool {
    let price = |is_used: &dyn Fn(usize) -> bool| -> i64 {
        let used = (0..walk.loads.len()).filter(|&room| is_used(room));
        used.map(|room| walk.sitting.price(room, 0)).sum()
    };
    cover.cheapest().is_some_and(|(rooms, is_proved)| {
        is_proved && price(&|room| walk.loads[room] > 0) <= price(&|room| rooms[room])
    })
}

/// Closes all rooms but the cheapest set in which everybody can be placed.
fn close_most(
    shares: &mut Shares,
    mut cover: Cover,
    patience: usize,
    random: &mut Random,
    watch: &Watch,
) {
    let mut chosen = Vec::new();
    for tried in (0..).take_while(|_| watch.look().is_ok()) {
        let next =
            if tried < MOST_COVERS { cover.cheapest() } else { cover.with_one_more(&chosen) };
        let Some((rooms, _)) = next else { return };
        let limits = shares.limits.iter().zip(&rooms);
        let limits = limits.map(|(&limit, &is_open)| if is_open { limit } else { 0 }).collect();
        if try_limits(shares, limits, patience, random, watch) {
            return;
        }
        chosen.clone_from(&rooms);
        cover.rule_out(rooms);
    }
}

/// Gives the last room as few as possible, then the one before it, and so on.
fn close_from_the_end(shares: &mut Shares, patience: usize, random: &mut Random, watch: &Watch) {
    for room in (0..shares.loads.len()).rev().take_while(|_| watch.look().is_ok()) {
        let before: usize = (0..room).map(|earlier| shares.free(earlier)).sum();
        let mut untried = shares.loads[room].total.saturating_sub(before)..shares.loads[room].total;
        // The earlier rooms can usually be filled to the last place.
        let mut load = untried.start;
        while !untried.is_empty() {
            let mut limits = shares.limits.clone();
            limits[room] = shares.halls[room].fixed + load;
            if try_limits(shares, limits, patience, random, watch) {
                untried.end = shares.loads[room].total;
            } else {
                untried.start = load + 1;
            }
            load = untried.start.midpoint(untried.end);
        }
        shares.limits[room] = shares.halls[room].fixed + shares.loads[room].total;
    }
}

/// Takes on these limits if everybody can be placed within them.
fn try_limits(
    shares: &mut Shares,
    limits: Vec<usize>,
    patience: usize,
    random: &mut Random,
    watch: &Watch,
) -> bool {
    let mut trial = shares.clone();
    trial.limits = limits;
    for party in 0..trial.parties.len() {
        trial.take_all(party);
    }
    let is_placed = Packer::new(&mut trial, random, watch).place_all(patience);
    if is_placed {
        *shares = trial;
    }
    is_placed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patience_does_not_overflow() {
        assert_eq!(patience_for(200, usize::MAX / 1000), MOST_PATIENCE);
    }
}
