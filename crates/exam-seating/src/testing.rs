//! Small rooms with known answers, for the tests of each stage.

use grid_core::{BitGrid, Point, Random, Size};

use crate::conflicts::Conflicts;
use crate::room::Room;
use crate::rule::Rule;
use crate::seating::Seat;

#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) room: Room,
    pub(crate) rule: Rule,
    pub(crate) conflicts: Conflicts,
}

impl Case {
    pub(crate) fn random(seed: u64, size: Size, broken: f64, rule: &str) -> Self {
        let (mut random, rule) = (Random::new(seed), rule.parse().unwrap());
        let room = Room::new(BitGrid::from_fn(size, |_| !random.chance(broken)));
        Self { conflicts: Conflicts::new(&rule, size), room, rule }
    }

    pub(crate) fn seats(&self) -> Vec<Seat> {
        self.room.seats().points().map(Seat::from).collect()
    }

    /// The most students, by exhaustive search.
    pub(crate) fn maximum(&self) -> usize {
        self.most_among(&self.room.seats().points().collect::<Vec<_>>())
    }

    fn most_among(&self, seats: &[Point]) -> usize {
        let Some((&first, rest)) = seats.split_first() else { return 0 };
        let apart: Vec<Point> =
            rest.iter().copied().filter(|&other| !self.rule.conflicts(first, other)).collect();
        let with_first = 1 + self.most_among(&apart);
        if apart.len() == rest.len() { with_first } else { with_first.max(self.most_among(rest)) }
    }

    pub(crate) fn assert_valid(&self, students: impl Iterator<Item = Point>) {
        let students: Vec<Point> = students.collect();
        for (index, &a) in students.iter().enumerate() {
            assert!(self.room.seats().get(a), "{a} is not a seat");
            assert!(students[..index].iter().all(|&b| a != b && !self.rule.conflicts(a, b)));
        }
    }
}

/// Seeded rooms of up to 5×7 with at least one seat, under rules of every kind.
pub(crate) fn small_cases() -> impl Iterator<Item = Case> {
    const RULES: [&str; 6] = [
        "around",
        "distance=2.1",
        "distance=3.2",
        "offsets=0,1/1,0/1,1",
        "offsets=0,2/1,-3/1,-1",
        "offsets=0,1/0,2/2,1/1,-1",
    ];
    let cases = (0..630).map(|seed| {
        let size = Size::new(1 + seed % 5, 1 + seed % 7);
        Case::random(seed as u64, size, 0.12 * (seed / 210) as f64, RULES[seed % 6])
    });
    cases.filter(|case| case.room.seats().count() > 0)
}
