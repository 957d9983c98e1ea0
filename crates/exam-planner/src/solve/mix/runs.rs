//! Splits each course among its rooms, one run to a room.
//!
//! Classmates who accept the same seats take their seats in the sorted order, which settles
//! everybody without needs. The others then walk to the room of their neighbours in the order. That
//! shifts the cuts a little, so it is repeated.

use grid_core::Random;
use solve_control::Watch;

use super::walk::{Goal, Scope, Stage, Walk};
use crate::solve::draft::{Draft, Home};
use crate::solve::split::{GAIN_WITHOUT_REASON, has_reason, longest_rise, sorted_class};

const MOST_ROUNDS: usize = 4;
/// Moves for each student who is outside their run.
const MOVES_PER_TROUBLE: usize = 2000;
const MOST_MOVES: usize = 200_000;

pub(super) fn split(walk: &mut Walk, draft: &mut Draft, random: &mut Random, watch: &Watch) {
    let (students, mut cohorts) = (&draft.venue.exam.students, walk.sitting.cohorts());
    for cohort in &mut cohorts {
        cohort.sort_by_key(|&who| students.get(who).and_then(|own| own.split_key.as_deref()));
    }
    let stage = Stage::new(Scope::SameNumbers, &[(Goal::Runs, 1)]).holding(Goal::Pairs);
    for round in 0..=MOST_ROUNDS {
        for cohort in &cohorts {
            walk.deal(cohort);
        }
        walk.write(draft);
        walk.set_homes(homes(draft));
        if round == MOST_ROUNDS || walk.score[Goal::Runs] == 0 {
            break;
        }
        let moves = (MOVES_PER_TROUBLE * walk.troubled(&stage).len()).min(MOST_MOVES);
        walk.run(&stage, moves, 0.0, random, watch);
    }
    // Within a room the seats are drawn, so that they do not follow the order.
    let floor = draft.floor;
    for cohort in &mut cohorts {
        let rooms = |who: usize| draft.members[who].slot.map(|slot| floor.room(slot));
        for run in cohort.chunk_by_mut(|&a, &b| rooms(a) == rooms(b)) {
            random.shuffle(run);
            walk.deal(run);
        }
    }
}

/// For each member, the rooms in which they would be in order, unless they mark the runs themselves.
pub(in crate::solve) fn homes(draft: &Draft) -> Vec<Option<Home>> {
    let course = |&student: &usize| draft.venue.course(Some(student));
    let (mut order, mut homes) = (sorted_class(draft), vec![None; draft.members.len()]);
    order.sort_by_key(course);
    for class in order.chunk_by(|a, b| course(a) == course(b)) {
        let anchors = anchors(draft, class);
        let mut first = 0;
        for (&student, &anchor) in class.iter().zip(&anchors) {
            first = anchor.unwrap_or(first);
            let gain = if has_reason(draft, student) { 1 } else { GAIN_WITHOUT_REASON };
            homes[student] = anchor.is_none().then_some(Home { first, last: first, gain });
        }
        let mut last = draft.limits.len() - 1;
        for (&student, &anchor) in class.iter().zip(&anchors).rev() {
            last = anchor.unwrap_or(last);
            if let Some(home) = &mut homes[student] {
                home.last = last;
            }
        }
    }
    homes
}

/// The rooms of those of a sorted `class` who mark its runs: the kept students who could sit
/// anywhere, failing those all who could, and failing those everybody.
fn anchors(draft: &Draft, class: &[usize]) -> Vec<Option<usize>> {
    let weight = |student: usize| {
        let is_plain = !has_reason(draft, student);
        (is_plain, is_plain && draft.members[student].is_fixed)
    };
    let seated = class.iter().enumerate().filter_map(|(index, &student)| {
        Some((index, draft.room_of(&draft.members[student])?, weight(student)))
    });
    let seated: Vec<_> = seated.collect();
    let most = seated.iter().map(|&(.., weight)| weight).max();
    let marking = seated.iter().filter(|&&(.., weight)| Some(weight) == most);
    let (indices, rooms): (Vec<usize>, Vec<usize>) =
        marking.map(|&(index, room, _)| (index, room)).unzip();
    let mut anchors = vec![None; class.len()];
    for rising in longest_rise(&rooms) {
        anchors[indices[rising]] = Some(rooms[rising]);
    }
    anchors
}
