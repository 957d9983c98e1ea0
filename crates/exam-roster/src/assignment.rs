//! Who sits where.

use std::fmt;

use exam_seating::{Pitch, Rule};

use crate::solve::{Spacing, Spot, smallest_distance};
use crate::wording::printable;
use crate::{Hall, Roster, Seat, Student};

/// A seat for every student, which has passed the independent checker.
#[derive(Clone, Debug)]
pub struct Assignment<'a> {
    pub(crate) halls: &'a [Hall],
    pub(crate) roster: &'a Roster,
    /// For each student. Only a search that ran out of time leaves any out.
    pub(crate) spots: Vec<Option<Spot>>,
    pub(crate) spares: Vec<Spot>,
    /// For each student, from 0.
    pub(crate) versions: Option<Vec<usize>>,
    pub(crate) rule: Rule,
    pub(crate) pitch: Pitch,
    pub(crate) seed: u64,
    pub(crate) is_out_of_time: bool,
    pub(crate) notes: Vec<String>,
}

/// One student's seat. As text it is `Ann Lee (007) on B4`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Placement<'a> {
    /// Who.
    pub student: &'a Student,
    /// In which hall.
    pub hall: &'a Hall,
    /// On which seat.
    pub seat: &'a Seat,
    /// The exam version, counted from 1, if versions were asked for.
    pub version: Option<usize>,
}

impl fmt::Display for Placement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.student.describe(), printable(self.seat.label()))
    }
}

impl<'a> Assignment<'a> {
    /// The students who have a seat, in the order of the roster.
    pub fn placements(&self) -> impl Iterator<Item = Placement<'a>> {
        (0..self.spots.len()).filter_map(|student| self.placement(student))
    }

    /// Whether the deadline passed before a fit was found or ruled out. This is then the best
    /// seating found: it may leave students [out](Self::unseated), or have copying pairs if an
    /// overfull seating was allowed.
    pub fn is_out_of_time(&self) -> bool {
        self.is_out_of_time
    }

    /// The students without a seat. There are none unless time ran out.
    pub fn unseated(&self) -> impl Iterator<Item = &'a Student> {
        let students = self.roster.students().iter().zip(&self.spots);
        students.filter(|(_, spot)| spot.is_none()).map(|(student, _)| student)
    }

    /// The seats left for latecomers, in reading order.
    pub fn spare_seats(&self) -> impl Iterator<Item = (&'a Hall, &'a Seat)> {
        self.spares.iter().map(|&spot| self.locate(spot))
    }

    /// The pairs that can copy. There are none unless an overfull seating was allowed.
    pub fn copying_pairs(&self) -> Vec<[Placement<'a>; 2]> {
        let (spots, students): (Vec<Spot>, Vec<usize>) = self.in_seat_order().into_iter().unzip();
        let pair = |(a, b): (usize, usize)| {
            Some([self.placement(students[a])?, self.placement(students[b])?])
        };
        Spacing::of_rule(&self.rule).pairs(&spots).filter_map(pair).collect()
    }

    /// The smallest distance between two students, if any two share a hall.
    pub fn smallest_distance(&self) -> Option<f64> {
        let spots: Vec<Spot> = self.in_seat_order().into_iter().map(|(spot, _)| spot).collect();
        Some(smallest_distance(&spots, &[], self.pitch)).filter(|distance| distance.is_finite())
    }

    /// What the user should be told: loosely matched IDs, freed seats and the like.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub(crate) fn placement(&self, student: usize) -> Option<Placement<'a>> {
        let (hall, seat) = self.locate(self.spots[student]?);
        let version = self.versions.as_ref().map(|versions| versions[student] + 1);
        Some(Placement { student: &self.roster.students()[student], hall, seat, version })
    }

    /// The taken seats, sorted, each with its student.
    pub(crate) fn in_seat_order(&self) -> Vec<(Spot, usize)> {
        let mut taken: Vec<_> = self
            .spots
            .iter()
            .zip(0..)
            .filter_map(|(spot, student)| Some(((*spot)?, student)))
            .collect();
        taken.sort_unstable();
        taken
    }

    fn locate(&self, spot: Spot) -> (&'a Hall, &'a Seat) {
        let hall = &self.halls[spot.hall];
        (hall, hall.seat_at(spot.at))
    }
}
