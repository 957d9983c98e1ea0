//! Random edits to an exam, each followed by a comparison with a model that knows every person.

mod model;

use std::collections::BTreeSet;

use exam_roster::{Answer, ColumnRole, DiagnosticKind, Document, Edit, RosterIs};
use grid_core::Random;
use model::{PEOPLE, Student, any_needs, export, person_called, room_file};

use crate::common::{room, roster};
use crate::{answered, fresh, reopened, repair, said};

struct Run {
    random: Random,
    document: Document,
    /// What the exam should hold, row by row.
    class: Vec<Student>,
    /// What was done so far, for the message of a failure.
    log: String,
}

#[test]
fn no_sequence_of_edits_loses_a_need_or_a_seat() {
    let steps: [fn(&mut Run); 9] = [
        Run::take_export,
        Run::take_export,
        Run::add_latecomers,
        Run::give_needs,
        Run::lose_room,
        Run::take_room,
        Run::move_by_hand,
        Run::reopen,
        Run::solve,
    ];
    for seed in 0..100 {
        let (random, log) = (Random::new(seed), format!("seed {seed}\n"));
        let mut run = Run { random, document: Document::default(), class: Vec::new(), log };
        run.take_room();
        run.take_export();
        run.solve();
        for _ in 0..20 {
            steps[run.random.below(steps.len())](&mut run);
            run.check();
        }
    }
}

impl Run {
    /// The class as the exam has it.
    fn found(&self) -> Vec<Student> {
        let student = |(row, place): (usize, Option<&exam_roster::Place>)| Student {
            person: person_called(&self.document.roster().name(row).unwrap()),
            needs: self.document.requests(&[row], ColumnRole::Needs).remove(0),
            seat: place.map(|place| (place.room.clone(), place.seat.clone())),
        };
        self.document.places().into_iter().enumerate().map(student).collect()
    }

    fn check(&self) {
        let found = self.found();
        assert_eq!(found, self.class, "{}", self.log);
        let mut taken = BTreeSet::new();
        for seat in found.iter().filter_map(|student| student.seat.as_ref()) {
            assert!(taken.insert(seat), "two sit on {seat:?}\n{}", self.log);
        }
    }

    /// Returns what is said to be lost.
    fn apply(&mut self, what: &str, edit: Edit) -> String {
        self.log += &format!("{what}\n");
        match self.document.apply(edit) {
            Ok(notes) => said(&notes, DiagnosticKind::Lost),
            Err(error) => panic!("{error}\n{}", self.log),
        }
    }

    /// So many people in any order, as they are in the class if they are in it.
    fn draw(&mut self, count: usize) -> Vec<Student> {
        let own = |person| self.class.iter().find(|student| student.person == person).cloned();
        let mut all: Vec<_> =
            (0..PEOPLE).map(|person| own(person).unwrap_or(Student::new(person))).collect();
        self.random.shuffle(&mut all);
        all.truncate(count);
        all
    }

    fn take_export(&mut self) {
        let count = PEOPLE - self.random.below(8);
        let mut students = self.draw(count);
        let text = export(&mut students, &mut self.random);
        let now = |old: &Student| students.iter().find(|new| new.person == old.person);
        let mut edit = fresh(&self.document, &text);
        if 2 * self.class.iter().filter_map(now).count() < self.class.len() {
            edit = answered(Answer::Roster(RosterIs::WholeClass), edit);
        }
        let lost = self.apply(&format!("export\n{text}"), edit);

        let named: BTreeSet<_> = lost.lines().map(person_called).collect();
        let loses = |old: &&Student| {
            old.needs.iter().any(|need| now(old).is_none_or(|new| !new.needs.contains(need)))
        };
        let losers: BTreeSet<_> = self.class.iter().filter(loses).map(|old| old.person).collect();
        assert_eq!(named, losers, "{lost}\n{}", self.log);
        self.class = students;
    }

    fn add_latecomers(&mut self) {
        let count = 1 + self.random.below(3);
        let mut students = self.draw(count);
        let text = export(&mut students, &mut self.random);
        self.apply(&format!("latecomers\n{text}"), Edit::AddStudents(vec![roster(&text)]));
        students.retain(|new| self.class.iter().all(|old| old.person != new.person));
        self.class.extend(students);
    }

    fn give_needs(&mut self) {
        let (row, is_on) = (self.random.below(self.class.len()), self.random.chance(0.7));
        let needs = any_needs(&mut self.random);
        let text = needs.join(", ");
        let edit = Edit::SetRequests { rows: vec![row], role: ColumnRole::Needs, text, is_on };
        self.apply(&format!("{edit:?}"), edit);
        let own = &mut self.class[row].needs;
        own.retain(|need| !needs.contains(need));
        own.extend(needs.into_iter().filter(|_| is_on));
        own.sort();
    }

    fn lose_room(&mut self) {
        let mut rooms = self.document.rooms().to_vec();
        if rooms.len() > 1 {
            let index = self.random.below(rooms.len());
            let name = rooms.remove(index).name;
            self.apply(&format!("lose {name}"), Edit::RemoveRoom(index));
            for student in &mut self.class {
                student.seat.take_if(|(room, _)| *room == name);
            }
        }
    }

    /// Adds a room or replaces one. Those whose seats go are seated again at once.
    fn take_room(&mut self) {
        let name = ["east", "west", "north"][self.random.below(3)];
        let text = room_file(&mut self.random);
        self.apply(&format!("room {name}\n{text}"), Edit::TakeRooms(vec![room(name, &text)]));
        let mut is_seat_gone = false;
        for row in 0..self.class.len() {
            if self.class[row].seat.is_some() && self.tags_under(&self.class[row]).is_none() {
                (self.class[row].seat, is_seat_gone) = (None, true);
            }
        }
        if is_seat_gone {
            self.check();
            self.solve();
        }
    }

    fn move_by_hand(&mut self) {
        let row = self.random.below(self.class.len());
        let room = &self.document.rooms()[self.random.below(self.document.rooms().len())];
        let seat = room.seats[self.random.below(room.seats.len())].label.clone();
        let room = room.name.clone();
        let target = Some((room.clone(), seat.clone()));
        let edit = Edit::MoveStudent { row, room, seat };
        self.apply(&format!("{edit:?}"), edit);
        if let Some(other) = self.class.iter().position(|student| student.seat == target) {
            self.class[other].seat = self.class[row].seat.clone();
        }
        self.class[row].seat = target;
    }

    fn reopen(&mut self) {
        self.log += "reopen\n";
        self.document = reopened(&self.document);
    }

    /// Everybody gets a seat that suits them, and whoever had one keeps it.
    fn solve(&mut self) {
        self.log += "solve\n";
        repair(&mut self.document);
        for (row, found) in self.found().into_iter().enumerate() {
            assert!(self.is_suited(&found), "{found:?}\n{}", self.log);
            if !self.is_suited(&self.class[row]) {
                self.class[row].seat = found.seat;
            }
        }
    }

    fn tags_under(&self, student: &Student) -> Option<&[String]> {
        let (name, label) = student.seat.as_ref()?;
        let room = self.document.rooms().iter().find(|room| room.name == *name)?;
        Some(&room.seats.iter().find(|seat| seat.label == *label)?.tags)
    }

    fn is_suited(&self, student: &Student) -> bool {
        let tags = self.tags_under(student);
        tags.is_some_and(|tags| student.needs.iter().all(|need| tags.contains(need)))
    }
}
