//! An exam office's three tables: `rooms.csv`, `timetable.csv`, and the enrolment as the input.

use std::cmp::Reverse;
use std::fmt::Write;

use anyhow::{Context, Result};
use grid_core::Random;

use crate::bench::folder::Folder;

/// The rows and columns of the university's halls, which have 56 to 513 seats.
const HALLS: [(usize, usize); 9] =
    [(19, 27), (18, 20), (16, 18), (14, 16), (12, 15), (10, 15), (10, 12), (8, 10), (7, 8)];

struct Period {
    seats: usize,
    sittings: usize,
    courses: usize,
    students: usize,
    enrolments: usize,
    /// The fewest and the most students of a course. Both occur.
    course_sizes: [usize; 2],
}

/// The same halls serve `scale` times as many sittings, courses and students.
pub(super) fn university(folder: &Folder, scale: usize) -> Result<()> {
    let mut rooms = String::from("room,rows,columns\n");
    for ((rows, columns), number) in HALLS.into_iter().zip(1..) {
        writeln!(rooms, "Hall {number},{rows},{columns}")?;
    }
    folder.write("rooms.csv", rooms)?;
    let period = Period {
        seats: HALLS.iter().map(|(rows, columns)| rows * columns).sum(),
        sittings: 34 * scale,
        courses: 700 * scale,
        students: 12_700 * scale,
        enrolments: 43_000 * scale,
        course_sizes: [1, 600],
    };
    period.write(folder, &mut Random::new(1))
}

/// Thirty classrooms with benches for two or three.
pub(super) fn college(folder: &Folder) -> Result<()> {
    let random = &mut Random::new(1);
    let (mut rooms, mut seats) = (String::from("room,rows,benches,seats per bench\n"), 0);
    for index in 0..30 {
        let (rows, benches) = (5 + random.below(3), 3 + random.below(2));
        let per_bench = if random.chance(0.2) { 3 } else { 2 };
        writeln!(rooms, "R{}{:02},{rows},{benches},{per_bench}", 1 + index / 10, 1 + index % 10)?;
        seats += rows * benches * per_bench;
    }
    folder.write("rooms.csv", rooms)?;
    let period = Period {
        seats,
        sittings: 8,
        courses: 40,
        students: 2500,
        enrolments: 7500,
        course_sizes: [15, 420],
    };
    period.write(folder, random)
}

impl Period {
    fn write(&self, folder: &Folder, random: &mut Random) -> Result<()> {
        let sizes = self.sizes(random);
        let mut students: Vec<usize> = (0..self.students).collect();
        random.shuffle(&mut students);
        // No sitting is as large as the ring of students, so nobody has two exams at once.
        let mut students = students.into_iter().cycle();
        let (mut timetable, mut enrolments) = (String::from("course,date,time,end\n"), Vec::new());
        for (sitting, courses) in self.timetable(&sizes, random)?.into_iter().enumerate() {
            let (day, hours) = (sitting / 2, ["09:00,12:00", "14:00,17:00"][sitting % 2]);
            let date = format!("2027-{:02}-{:02}", 5 + day / 28, 1 + day % 28);
            for course in courses {
                writeln!(timetable, "C{course:04},{date},{hours}")?;
                enrolments.extend(students.by_ref().take(sizes[course]).map(|id| (id, course)));
            }
        }
        enrolments.sort_unstable();
        let mut roster = String::from("id,name,course\n");
        for (id, course) in enrolments {
            writeln!(roster, "{},Student {id},C{course:04}", 2_500_000 + id)?;
        }
        folder.write("timetable.csv", timetable)?;
        folder.write("input", roster)
    }

    /// The sizes are about log-normal, so most courses are small.
    fn sizes(&self, random: &mut Random) -> Vec<usize> {
        const SIGMA: f64 = 1.2;
        let [fewest, most] = self.course_sizes;
        let median = (self.enrolments / self.courses) as f64 / (SIGMA * SIGMA / 2.0).exp();
        let mut sizes = vec![fewest, most];
        sizes.resize_with(self.courses, || {
            let normal = (0..12).map(|_| random.below(1001)).sum::<usize>() as f64 / 1000.0 - 6.0;
            ((median * (SIGMA * normal).exp()) as usize).clamp(fewest, most)
        });
        let mut total: usize = sizes.iter().sum();
        while total != self.enrolments {
            let size = &mut sizes[2 + random.below(self.courses - 2)];
            let changed = if total < self.enrolments { *size + 1 } else { *size - 1 };
            if (fewest..=most).contains(&changed) {
                (total, *size) = (total + changed - *size, changed);
            }
        }
        sizes
    }

    /// The courses of each sitting, which fill at most 80% of the seats. No course needs a third of
    /// the seats, so under the rule `sides` they fit in alternate columns.
    fn timetable(&self, sizes: &[usize], random: &mut Random) -> Result<Vec<Vec<usize>>> {
        let mut largest_first: Vec<usize> = (0..sizes.len()).collect();
        largest_first.sort_by_key(|&course| Reverse(sizes[course]));
        let mut sittings = vec![Vec::new(); self.sittings];
        let mut free = vec![self.seats * 4 / 5; self.sittings];
        for course in largest_first {
            let first = random.below(self.sittings);
            let mut in_turn = (first..self.sittings).chain(0..first);
            let sitting = in_turn.find(|&sitting| free[sitting] >= sizes[course]);
            let sitting = sitting.context("a course fits in no sitting")?;
            free[sitting] -= sizes[course];
            sittings[sitting].push(course);
        }
        Ok(sittings)
    }
}
