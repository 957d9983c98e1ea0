//! Who gets which paper. This settles which versions are given already, and `hand_out` chooses the
//! others.

mod colouring;
mod dealer;
mod hand_out;
mod pinned;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use grid_core::Random;
use hand_out::hand_out;
pub(super) use pinned::separate_pinned;
use solve_control::Watch;

use super::draft::Draft;
use super::venue::Venue;
use crate::model::{Exam, Plan, Seat, SeatId};
use crate::note::Note;
use crate::search::{Floor, NO_COURSE};

/// A version for each member of a finished draft who has a seat, if the exam has versions.
pub(super) fn of_members(
    draft: &Draft,
    random: &mut Random,
    watch: &Watch,
    notes: &mut Vec<Note>,
) -> Vec<Option<usize>> {
    let (count, mut versions) =
        (draft.venue.exam.settings.versions.len(), vec![None; draft.members.len()]);
    if count == 0 {
        return versions;
    }
    let earlier = given_versions(draft);
    let outdated = draft.members.iter().zip(&earlier).filter(|(_, own)| **own >= Some(count));
    let students: Vec<usize> = outdated.filter_map(|(member, _)| member.student).collect();
    if !students.is_empty() {
        notes.push(Note::NewVersions { students });
    }
    let (slots, members) = seated(draft);
    let given: Vec<_> =
        members.iter().map(|&member| earlier[member].filter(|&own| own < count)).collect();
    let courses = courses_of(draft, &members);
    let dealt =
        hand_out_by_course(&draft.venue.floor, &slots, &courses, given, count, random, watch);
    for (member, version) in members.into_iter().zip(dealt) {
        versions[member] = Some(version);
    }
    versions
}

/// A version for each of the sorted `slots`, given the course on each and the versions that stay.
fn hand_out_by_course(
    floor: &Floor,
    slots: &[usize],
    courses: &[usize],
    mut versions: Vec<Option<usize>>,
    count: usize,
    random: &mut Random,
    watch: &Watch,
) -> Vec<usize> {
    for paper in papers(floor, slots, courses) {
        let (own, given): (Vec<_>, Vec<_>) =
            paper.iter().map(|&index| (slots[index], versions[index])).unzip();
        if given.contains(&None) {
            let dealt = hand_out(floor, &own, &given, count, random, watch);
            for (index, version) in paper.into_iter().zip(dealt) {
                versions[index] = Some(version);
            }
        }
    }
    versions.into_iter().flatten().collect()
}

/// The sets of `slots` that may share a paper, as sorted indices: each course together with those in
/// its rooms who have none, the largest first, and last all who have none.
fn papers(floor: &Floor, slots: &[usize], courses: &[usize]) -> Vec<Vec<usize>> {
    let mut by_course = BTreeMap::<usize, Vec<usize>>::new();
    for (index, &course) in courses.iter().enumerate() {
        by_course.entry(course).or_default().push(index);
    }
    let without = by_course.remove(&NO_COURSE).unwrap_or_default();
    let mut papers: Vec<Vec<usize>> = by_course.into_values().collect();
    papers.sort_by_key(|paper| Reverse(paper.len()));
    let room = |index: &usize| floor.room(slots[*index]);
    for paper in &mut papers {
        let rooms: BTreeSet<usize> = paper.iter().map(room).collect();
        paper.extend(without.iter().filter(|index| rooms.contains(&room(index))));
        paper.sort_unstable();
    }
    papers.push(without);
    papers
}

fn courses_of(draft: &Draft, members: &[usize]) -> Vec<usize> {
    members.iter().map(|&member| draft.venue.course(draft.members[member].student)).collect()
}

/// The slots in use, sorted, and the member on each.
fn seated(draft: &Draft) -> (Vec<usize>, Vec<usize>) {
    let members = draft.members.iter().zip(0..);
    let mut seated: Vec<(usize, usize)> =
        members.filter_map(|(member, index)| Some((member.slot?, index))).collect();
    seated.sort_unstable();
    seated.into_iter().unzip()
}

/// For each member, their pinned version or else the paper that lies on their seat: a kept student's
/// own, or a spare's. The exam may no longer have that one.
fn given_versions(draft: &Draft) -> Vec<Option<usize>> {
    let exam = draft.venue.exam;
    let on_spares: BTreeMap<SeatId, Option<usize>> =
        exam.kept_spares.iter().map(|spare| (spare.seat, spare.version)).collect();
    let given = draft.members.iter().map(|member| {
        let seat = draft.venue.seat(member.slot?);
        let student = member.student.map(|student| &exam.students[student]);
        let on_seat = match student.and_then(|student| student.kept) {
            Some(kept) => kept.version.filter(|_| kept.seat == Some(seat)),
            None => on_spares.get(&seat).copied().flatten(),
        };
        student.and_then(|student| student.version).or(on_seat)
    });
    given.collect()
}

/// Gives every placement of `plan` a version. The plan belongs to `exam`, but may break its rules.
pub(super) fn complete(exam: &Exam, plan: &mut Plan, watch: &Watch) {
    let count = exam.settings.versions.len();
    if count == 0 {
        return;
    }
    // A venue has no slots on broken seats.
    let mut mended = exam.clone();
    for room in &mut mended.rooms {
        room.tags.clear();
        for seat in &mut room.seats {
            seat.tags.retain(|tag| tag != Seat::BROKEN);
        }
    }
    let venue = Venue::new(&mended);

    let mut placements = Vec::new();
    for (student, placement) in plan.seats.iter_mut().enumerate() {
        if let Some(placement) = placement {
            placement.version = exam.students[student].version.or(placement.version);
            placements.push((Some(student), placement));
        }
    }
    placements.extend(plan.spares.iter_mut().map(|spare| (None, spare)));
    // A seat that is given twice counts once, with a paper that lies there already if any does.
    let mut papers = BTreeMap::<usize, (usize, Option<usize>)>::new();
    for (student, placement) in &placements {
        let slot = venue.slot(placement.seat, *student).expect("no seat is broken");
        let (_, version) = papers.entry(slot).or_insert((venue.course(*student), None));
        *version = version.or(placement.version);
    }
    let (slots, (courses, given)): (Vec<_>, (Vec<_>, Vec<_>)) = papers.into_iter().unzip();
    let random = &mut Random::new(exam.settings.seed);
    let dealt = hand_out_by_course(&venue.floor, &slots, &courses, given, count, random, watch);
    let on_seat: BTreeMap<SeatId, usize> =
        slots.iter().map(|&slot| venue.seat(slot)).zip(dealt).collect();
    for (_, placement) in placements {
        placement.version.get_or_insert(on_seat[&placement.seat]);
    }
}
