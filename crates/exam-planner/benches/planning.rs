//! Seating a class with needs, wishes and teams, from an exam in memory to an audited plan.

use criterion::{Criterion, SamplingMode};
use exam_planner::{Control, Exam, Fill, Need, Point, Room, Seat, Student};
use grid_core::Random;

const ROWS: usize = 10;
/// The seats in each block of a row. An aisle runs between two blocks.
const BLOCKS: [usize; 3] = [11, 19, 10];
const TEAM_SIZE: usize = 4;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("planning");
    group.sampling_mode(SamplingMode::Flat);
    for (students, halls, fill) in
        [(60, 1, Fill::Spread), (200, 1, Fill::Spread), (900, 12, Fill::Fewest)]
    {
        let random = &mut Random::new(1);
        let rooms = (1..=halls).map(|number| hall(number, random)).collect();
        let class = (0..students).map(|number| student(number, random)).collect();
        let mut exam = Exam::new(rooms, class);
        exam.settings.seed = 1;
        exam.settings.fill = fill;
        exam.settings.versions = vec!["A".into(), "B".into()];
        group.bench_function(format!("{fill}/{students} in {halls}x400 seats"), |bencher| {
            bencher.iter(|| exam.solve(&Control::new()).unwrap());
        });
    }
    group.finish();
    criterion.final_summary();
}

/// A hall of 400 seats, some of them for the left-handed.
fn hall(number: usize, random: &mut Random) -> Room {
    let mut seats = Vec::new();
    for row in 0..ROWS {
        let mut first_col = 0;
        for width in BLOCKS {
            for col in first_col..first_col + width {
                let mut seat = Seat::at(format!("R{row}-{col}"), Point::new(row, col));
                if col == first_col || random.chance(0.08) {
                    seat = seat.tagged("left");
                }
                seats.push(seat);
            }
            first_col += width + 1;
        }
    }
    Room::new(format!("hall-{number}"), seats)
}

/// A few students have a need, and about two in five have a wish.
fn student(number: usize, random: &mut Random) -> Student {
    let mut student = Student::named(format!("Student {number}"));
    student.needs = perhaps_one_of(&["left", "front", "left|aisle"], 0.03, random);
    student.prefers = perhaps_one_of(&["left", "left", "aisle", "front", "back"], 0.3, random);
    student.avoids = perhaps_one_of(&["front", "back"], 0.1, random);
    student.apart = vec![format!("team {}", number / TEAM_SIZE)];
    student
}

fn perhaps_one_of(needs: &[&str], chance: f64, random: &mut Random) -> Vec<Need> {
    if !random.chance(chance) {
        return Vec::new();
    }
    vec![needs[random.below(needs.len())].parse().unwrap()]
}
