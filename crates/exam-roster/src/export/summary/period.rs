//! What the staff are told about a whole period.

use std::collections::BTreeSet;
use std::fmt;

use super::{List, lists};
use crate::document::{Document, Seated, Sitting};
use crate::wording::{counted, escape_controls};

/// What the staff are told about a period. As text it is lines for a terminal, of which the first is
/// `seated 9800 of 9800 in 10 sittings, 2500 students, 40 courses, 1.25 rooms for each course, seed 1`.
#[derive(Clone, Debug)]
pub struct PeriodSummary {
    whole: Headcount,
    people: usize,
    seed: u64,
    columns: String,
    sittings: Vec<(String, Headcount, Vec<List>)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Headcount {
    seated: usize,
    students: usize,
    spares: usize,
    courses: usize,
    rooms: usize,
    /// The pairs of a course and a room in which it sits.
    pairs: usize,
}

impl Headcount {
    fn of(Seated { exam, solution, .. }: &Seated) -> Self {
        let seats = exam.students.iter().zip(&solution.plan.seats);
        let pairs: BTreeSet<_> = seats
            .filter_map(|(student, seat)| Some((&student.course, (*seat)?.seat.room)))
            .collect();
        Self {
            seated: solution.plan.seats.iter().flatten().count(),
            students: exam.students.len(),
            spares: solution.plan.spares.len(),
            courses: exam.students.iter().map(|own| &own.course).collect::<BTreeSet<_>>().len(),
            rooms: pairs.iter().map(|(_, room)| room).collect::<BTreeSet<_>>().len(),
            pairs: pairs.len(),
        }
    }

    fn rooms_for_each_course(&self) -> String {
        format!("{:.2} rooms for each course", self.pairs as f64 / self.courses.max(1) as f64)
    }
}

impl PeriodSummary {
    /// The summary of a `document` whose `sittings` have just been solved.
    pub fn new(document: &Document, sittings: &[(Sitting, Seated)]) -> Self {
        let (mut whole, mut each) = (Headcount::default(), Vec::new());
        for (sitting, seated) in sittings {
            let own = Headcount::of(seated);
            whole.seated += own.seated;
            whole.students += own.students;
            whole.courses += own.courses;
            whole.pairs += own.pairs;
            let mut lists = lists(seated, own.students);
            lists.retain(|list| !list.lines.is_empty() || seated.solution.stopped.is_some());
            each.push((sitting.when.clone(), own, lists));
        }
        let roster = document.roster();
        Self {
            whole,
            people: roster
                .people()
                .into_iter()
                .enumerate()
                .filter(|(row, first)| row == first)
                .count(),
            seed: document.settings().seed.unwrap_or_default(),
            columns: roster.columns.describe(&roster.headers),
            sittings: each,
        }
    }
}

impl fmt::Display for PeriodSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { whole, seed, columns, .. } = self;
        write!(
            f,
            "seated {} of {} in {}, {}, {}, {}, seed {seed}\n{columns}",
            whole.seated,
            whole.students,
            counted(self.sittings.len(), "sitting"),
            counted(self.people, "student"),
            counted(whole.courses, "course"),
            whole.rooms_for_each_course(),
        )?;
        for (when, own, _) in &self.sittings {
            let (courses, rooms) = (counted(own.courses, "course"), counted(own.rooms, "room"));
            let (when, Headcount { seated, students, .. }) = (escape_controls(when), own);
            write!(f, "\n{when}: seated {seated} of {students}, {courses} in {rooms}")?;
            if own.spares > 0 {
                write!(f, ", {}", counted(own.spares, "spare seat"))?;
            }
        }
        for (when, _, lists) in self.sittings.iter().filter(|(.., lists)| !lists.is_empty()) {
            write!(f, "\nin the sitting of {}:", escape_controls(when))?;
            for list in lists {
                list.write(f, "  ")?;
            }
        }
        Ok(())
    }
}
