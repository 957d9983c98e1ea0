//! The sheets of one sitting: those that concern all its rooms, and then each room's together.

use serde::Serialize;

use super::ranges::Door;
use super::{Part, Section, attendance, lists, neighbours, overview, papers, signs, walking};
use crate::export::pages::chart;
use crate::export::pages::floor::Floor;
use crate::export::pages::ids::PostedStarts;
use crate::export::pages::period::Period;
use crate::export::pages::seating::{Entry, Seating, by_course, element_id};
use crate::export::pages::sheet::{Kind, Letterhead};
use crate::export::pages::table::flow;
use crate::export::pages::text::tidy;

/// A student or a spare seat, for the script. Its fields are those of `Sitter` in
/// `scripts/packet/chosen.js`.
#[derive(Serialize)]
pub(super) struct Sitter<'a> {
    who: &'a str,
    id: &'a str,
    needs: &'a str,
    course: &'a str,
    room: &'a str,
    seat: &'a str,
    version: &'a str,
    element: Option<String>,
    row: Option<attendance::Row>,
    /// Where each neighbour sits, and their index. Only a room with a chart has them.
    around: Option<Vec<(&'a str, usize)>>,
}

impl<'a> Sitter<'a> {
    fn new(entry: &'a Entry, row: Option<attendance::Row>) -> Self {
        Self {
            who: entry.who(),
            id: entry.id_beside_name(),
            needs: &entry.needs,
            course: &entry.course.name,
            room: &entry.room,
            seat: &entry.seat_text,
            version: &entry.version,
            element: entry.seat.map(element_id),
            row,
            around: None,
        }
    }
}

/// What the sheets of one sitting are made from.
pub(super) struct Paperwork<'a> {
    period: &'a Period<'a>,
    seating: &'a Seating<'a>,
    head: Letterhead,
    versions: Vec<String>,
    /// For each room, its students in the order of their names, and then its spare seats.
    entries: Vec<Vec<&'a Entry>>,
    /// For each room, the indices of those among the entries of the seating.
    indices: Vec<Vec<usize>>,
    doors: &'a [Door<'a>],
    /// Those on all door signs of the period.
    starts: &'a PostedStarts<'a>,
}

impl<'a> Paperwork<'a> {
    pub(super) fn new(
        period: &'a Period,
        seating: &'a Seating,
        doors: &'a [Door<'a>],
        starts: &'a PostedStarts<'a>,
    ) -> Self {
        let rooms = seating.exam.rooms.len();
        let (mut entries, mut indices) = (vec![Vec::new(); rooms], vec![Vec::new(); rooms]);
        for (index, entry) in seating.entries.iter().enumerate() {
            if let Some(seat) = entry.seat {
                entries[seat.room].push(entry);
                indices[seat.room].push(index);
            }
        }
        let head = period.letterhead_of(seating);
        let versions = seating.exam.settings.versions.iter().map(|name| tidy(name)).collect();
        Self { period, seating, head, versions, entries, indices, doors, starts }
    }

    pub(super) fn part(&self) -> Part<'a> {
        let Seating { exam, words, .. } = self.seating;
        let mut sections = vec![self.for_all_rooms()];
        let mut rows = attendance::rows(self.period, self.seating);
        let sitter = |own: &'a Entry| Sitter::new(own, own.student.and_then(|at| rows[at].take()));
        let mut sitters: Vec<Sitter> = self.seating.entries.iter().map(sitter).collect();
        for (index, room) in exam.rooms.iter().enumerate() {
            let (entries, indices) = (&self.entries[index], &self.indices[index]);
            if entries.is_empty() {
                continue;
            }
            let floor = (!room.spaced).then(|| Floor::new(exam, room));
            if let Some(floor) = &floor {
                let seats: Vec<usize> =
                    entries.iter().filter_map(|own| Some(own.seat?.seat)).collect();
                for (&own, around) in indices.iter().zip(neighbours::around(floor, &seats)) {
                    let around =
                        around.into_iter().map(|(way, at)| (way.in_words(words), indices[at]));
                    sitters[own].around = Some(around.collect());
                }
            }
            sections.push(self.for_room(index, floor.as_ref()));
        }
        Part::new(&self.head, sections, sitters)
    }

    fn for_all_rooms(&self) -> Section {
        let Self { period, seating, head, versions, entries, doors, .. } = self;
        let height = head.body_height();
        let key = if period.has_timetable() { "whole-sitting" } else { "whole-exam" };
        let overview = overview::tables(period, seating, versions, entries, doors);
        let mut sheets = head.sheets(Kind::Overview, flow(overview, 1, height));
        if seating.has_courses() {
            let tables = papers::of_sitting(seating, versions);
            sheets.extend(head.sheets(Kind::PapersByCourse, flow(tables, 1, height)));
        }
        let is_listed = |&room: &usize| !entries[room].is_empty() && !seating.is_private[room];
        if (0..entries.len()).filter(is_listed).count() > 1 {
            let students = Vec::from_iter(seating.public_students());
            let list = lists::class_list(&head.words, &students, seating.has_courses());
            sheets.extend(head.sheets(Kind::ClassList, flow(vec![list], 2, height)));
        }
        Section { name: head.words.get(key).into(), sheets, file: None }
    }

    /// A room of numbered places has no `floor`.
    fn for_room(&self, room: usize, floor: Option<&Floor>) -> Section {
        let Self { seating, starts, .. } = *self;
        let words = &seating.words;
        let (entries, has_courses) = (&self.entries[room][..], seating.has_courses());
        let head = self.head.in_room(&seating.exam.rooms[room].name);
        let height = head.body_height();
        let students = &entries[..entries.partition_point(|entry| !entry.is_spare())];
        let walked = walking::in_walking_order(seating.exam, &seating.exam.rooms[room], entries);

        let mut sheets = Vec::new();
        // With only spare seats, a sign would have no course to name.
        let has_sign = !has_courses || !students.is_empty();
        if has_sign && !seating.is_private[room] {
            sheets.extend(head.sheets(Kind::DoorSign, signs::door_sign(&head, &self.doors[room])));
            let (list, across) =
                (lists::door_list(words, students), if has_courses { 2 } else { 3 });
            sheets.extend(head.sheets(Kind::DoorList, flow(vec![list], across, height)));
        }
        if let Some(floor) = floor {
            let chart = chart::sheets(seating, room, floor, entries, height);
            sheets.extend(head.sheets(Kind::Chart, chart));
        }
        let sign_in = lists::sign_in_list(words, &walked, has_courses, starts);
        sheets.extend(head.sheets(Kind::SignIn, flow(vec![sign_in], 2, height)));
        if has_courses {
            for students in by_course(students.iter().copied()) {
                let head = head.of_course(&students[0].course.heading);
                let tables = lists::attendance_sheet(words, students, starts);
                sheets.extend(head.sheets(Kind::Attendance, flow(tables, 2, head.body_height())));
            }
        }
        let papers = papers::of_room(seating, &self.versions, &walked);
        sheets.extend(head.sheets(Kind::Papers, flow(papers, 2, height)));
        let cards = signs::desk_cards(&head, &seating.when, &walked, starts);
        sheets.extend(head.sheets(Kind::DeskCards, cards));
        let file = (!students.is_empty()).then(|| attendance::file_name(&head));
        Section { name: head.room, sheets, file }
    }
}
