//! The paperwork of an exam, as two self-contained HTML files: the staff's packet and the page on
//! which students look up their seat.
//!
//! Browsers differ in how they break and label printed pages, so both files are laid out here, as
//! sheets of a fixed size that fits A4 and Letter. Scripts add searching, picking and ticking, and
//! nothing that is printed depends on them.

mod chart;
mod courses;
mod drawing;
mod findings;
mod floor;
mod frame;
mod ids;
mod options;
mod packet;
mod period;
mod seating;
mod sheet;
mod students;
mod table;
mod text;

use std::io::{self, Write};

use exam_planner::{Exam, InvalidExam, Plan, Student};

pub(super) use courses::Time;
pub(super) use options::Lookup;
pub use options::PageOptions;
use period::Period;
pub(super) use period::Sitting;

use crate::document::diagnostic::Diagnostic;

/// Writes the staff's packet: an overview, and for each room in use its door sign, door list,
/// chart, sign-in list, papers to bring and desk cards. A [private](Exam::is_private) room has no
/// door sign or door list, and its students are not on the class list. A room of numbered places
/// has no chart. If students have courses, each course also has an attendance sheet in each of its
/// rooms, and the papers are counted by course.
///
/// The plan need not be valid. Whatever the audit finds is listed in the packet.
///
/// ```
/// use exam_planner::{Exam, Placement, Plan, Room, SeatId, Size, Student};
/// use exam_roster::{PageOptions, write_packet};
///
/// let exam = Exam::new(vec![Room::grid("hall", Size::new(2, 3))], vec![Student::named("Ann")]);
/// let plan = Plan::new(vec![Some(Placement { seat: SeatId::new(0, 4), version: None })], vec![]);
/// let mut page = Vec::new();
/// write_packet(&exam, &plan, &PageOptions::default(), &mut page)?;
/// assert!(String::from_utf8(page)?.contains("Sign-in list"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Fails if the exam is invalid, if the plan does not belong to it, or if `output` fails.
///
/// # Cost
///
/// A room of n seats takes time in proportion to n√n. The page grows with the seats.
pub fn write_packet(
    exam: &Exam,
    plan: &Plan,
    options: &PageOptions,
    output: impl Write,
) -> Result<(), PageError> {
    write_period_packet(&exam.students, &[Sitting::only(exam, plan, options)], options, output)
}

/// Does as [`write_packet`], for all the `sittings` of these `people`.
pub(super) fn write_period_packet(
    people: &[Student],
    sittings: &[Sitting],
    options: &PageOptions,
    mut output: impl Write,
) -> Result<(), PageError> {
    let page = packet::render(&Period::new(people, sittings, options)?)?;
    Ok(output.write_all(page.as_bytes())?)
}

/// Writes the page to post or send to students. It holds the layout of the rooms, and each
/// student's seat sealed under their whole ID, unless `options` ask for a readable list. It holds no
/// versions, needs, tags or spare seats, and nothing of a [private](Exam::is_private) room.
///
/// # Errors
///
/// As [`write_packet`], and whatever [`PageOptions::check`] finds.
///
/// # Cost
///
/// Sealing takes about a millisecond for each student, shared among the cores.
pub fn write_students_page(
    exam: &Exam,
    plan: &Plan,
    options: &PageOptions,
    output: impl Write,
) -> Result<(), PageError> {
    write_period_students_page(
        &exam.students,
        &[Sitting::only(exam, plan, options)],
        options,
        output,
    )
}

/// Does as [`write_students_page`], for all the `sittings` of these `people`.
pub(super) fn write_period_students_page(
    people: &[Student],
    sittings: &[Sitting],
    options: &PageOptions,
    mut output: impl Write,
) -> Result<(), PageError> {
    options.check_among(people)?;
    let page = students::render(&Period::new(people, sittings, options)?)?;
    Ok(output.write_all(page.as_bytes())?)
}

/// Whether a file that starts with these bytes is a students' page, of this release or an earlier
/// one. The first 100 kB are enough.
pub fn is_students_page(start: &[u8]) -> bool {
    // A user's text cannot pass for this markup. The second is the page without names of 1.0.0.
    const MARKS: [&str; 2] = [r#"<header class="lookup">"#, r#"placeholder="Find a seat by ID">"#];
    let start = String::from_utf8_lossy(start);
    MARKS.iter().any(|mark| start.contains(mark))
}

/// Why a page was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// Two students would look the same with [`PageOptions::id_digits`].
    #[error("the IDs {} and {} both end in {ending}; showing the last {enough} characters tells all IDs apart", ids[0], ids[1])]
    #[non_exhaustive]
    SameIdEnding {
        /// Their indices in the exam.
        students: [usize; 2],
        /// Their IDs, safe to print.
        ids: [String; 2],
        /// What both would show, safe to print.
        ending: String,
        /// The fewest characters that tell all IDs apart.
        enough: usize,
    },
    /// The exam is invalid, or the plan does not belong to it.
    #[error(transparent)]
    Invalid(#[from] InvalidExam),
    /// The user's own words in [`PageOptions::lang`] cannot be used.
    #[error("the exam's own words cannot be used: {0}")]
    Words(Diagnostic),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<PageError> for io::Error {
    fn from(error: PageError) -> Self {
        match error {
            PageError::Io(error) => error,
            other => Self::new(io::ErrorKind::InvalidInput, other),
        }
    }
}
