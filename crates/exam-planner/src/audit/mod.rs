//! Judges any plan straight from the exam. It shares no code with the search, so a mistake in one
//! does not hide a mistake in the other.

mod neighbours;
mod room;
mod runs;
mod seat;
mod violation;

use room::RoomInUse;
pub use violation::{Occupant, Violation};

use crate::limits::InvalidExam;
use crate::model::{Exam, Plan};

/// Distances that differ by less than this share are one distance, rounded differently.
const ROUNDING: f64 = 1e-9;

/// What is wrong with a plan, and how well it is spread.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Audit {
    /// Every violation, the hard ones first.
    pub violations: Vec<Violation>,
    /// The smallest distance between two students, if any two share a room that is not
    /// [`spaced`](crate::Room::spaced). Two of different courses do not count.
    pub smallest_distance: Option<f64>,
    /// How many pairs of students are that far from each other.
    pub closest_pairs: usize,
    /// How many wishes the class has.
    pub wishes: usize,
    /// How many of them are met.
    pub wishes_met: usize,
}

impl Audit {
    /// Whether the plan keeps everything that always holds.
    pub fn is_sound(&self) -> bool {
        !self.violations.iter().any(Violation::is_hard)
    }
}

/// Judges `plan`, whoever made it. It takes about a millisecond for a thousand students.
///
/// ```
/// use exam_planner::{Exam, Placement, Plan, Room, SeatId, Size, Student, audit};
///
/// let students = vec![Student::named("Ann"), Student::named("Bo")];
/// let exam = Exam::new(vec![Room::grid("hall", Size::new(1, 3))], students);
/// let on = |seat| Some(Placement { seat: SeatId::new(0, seat), version: None });
/// let found = audit(&exam, &Plan::new(vec![on(0), on(1)], Vec::new()))?;
/// assert_eq!(found.violations[0].describe(&exam), "Ann on A1 and Bo on A2 can copy from each other");
/// # Ok::<(), exam_planner::InvalidExam>(())
/// ```
///
/// # Errors
///
/// The exam fails its [check](Exam::check), or the plan does not belong to it.
pub fn audit(exam: &Exam, plan: &Plan) -> Result<Audit, InvalidExam> {
    let rooms = rooms_in_use(exam, plan)?;
    let unseated = plan.seats.iter().enumerate().filter(|(_, placement)| placement.is_none());
    let mut violations: Vec<Violation> =
        unseated.map(|(student, _)| Violation::Unseated { student }).collect();
    let mut wishes_met = 0;
    for room in &rooms {
        wishes_met += seat::check_each(room, &mut violations);
        room.check(&mut violations);
    }
    violations.extend(runs::exceptions(exam, plan));
    violations.sort_by_key(|violation| !violation.is_hard());

    let closest: Vec<(f64, usize)> = rooms.iter().filter_map(RoomInUse::closest_pairs).collect();
    let smallest_distance = closest.iter().map(|(distance, _)| *distance).min_by(f64::total_cmp);
    let is_smallest =
        |distance: f64| smallest_distance.is_some_and(|least| distance <= least * (1.0 + ROUNDING));
    let closest_pairs =
        closest.iter().filter(|(distance, _)| is_smallest(*distance)).map(|(_, pairs)| pairs).sum();
    let wishes = exam.students.iter().map(|student| student.prefers.len() + student.avoids.len());
    Ok(Audit { violations, smallest_distance, closest_pairs, wishes: wishes.sum(), wishes_met })
}

impl Exam {
    /// Every pair of students who are not apart under `plan`. As the
    /// [`apart_pairs`](Self::apart_pairs) of the next exam, they give everybody new neighbours.
    ///
    /// # Errors
    ///
    /// The same as for [`audit()`].
    pub fn close_pairs(&self, plan: &Plan) -> Result<Vec<[usize; 2]>, InvalidExam> {
        let rooms = rooms_in_use(self, plan)?;
        let pairs = rooms.iter().flat_map(RoomInUse::pairs_not_apart);
        Ok(pairs.filter_map(|[first, second]| Some([first.student?, second.student?])).collect())
    }
}

fn rooms_in_use<'a>(exam: &'a Exam, plan: &Plan) -> Result<Vec<RoomInUse<'a>>, InvalidExam> {
    exam.check_with(plan)?;
    let mut rooms: Vec<RoomInUse> =
        (0..exam.rooms.len()).map(|room| RoomInUse::new(exam, room)).collect();
    let students =
        plan.seats.iter().zip(0..).filter_map(|(placement, who)| Some(((*placement)?, Some(who))));
    let mut placements: Vec<_> =
        students.chain(plan.spares.iter().map(|&spare| (spare, None))).collect();
    placements.sort_by_key(|(placement, _)| placement.seat);
    for (placement, student) in placements {
        let room = &mut rooms[placement.seat.room];
        room.occupants.push(Occupant { seat: placement.seat, student });
        room.versions.push(placement.version);
    }
    rooms.retain(|room| !room.occupants.is_empty());
    Ok(rooms)
}
