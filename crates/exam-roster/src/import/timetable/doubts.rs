//! Two exams that may or may not overlap. To guess could give one seat to two students at once.

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::clock::{HALF_DAY, Style};
use super::entries::Entry;
use crate::document::ScheduledExam;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::import::questions::Dialogue;
use crate::wording::quoted;

/// An exam with no end is taken to be over after this long.
const USUAL_LENGTH: SignedDuration = SignedDuration::from_hours(2);
/// Beyond this, a day and a year of two digits have most likely changed places.
const LONGEST_PERIOD: SignedDuration = SignedDuration::from_hours(3 * 366 * 24);

pub(super) fn check(entries: &[Entry], dialogue: &mut Dialogue) -> Result<(), Diagnostic> {
    let mut in_order: Vec<&Entry> = entries.iter().collect();
    in_order.sort_by_key(|entry| entry.exam.starts);
    if let [first, .., last] = in_order[..]
        && last.exam.starts.duration_since(first.exam.starts) > LONGEST_PERIOD
    {
        let [first, date] = [first, last].map(|entry| quoted(&entry.exam.date));
        let message = format!("{date} is read as more than three years after {first}");
        let error = last.line.error(Kind::Ambiguous, last.line.columns.date, message);
        return Err(error.with_hint("write the dates like 2027-01-31"));
    }
    for day in in_order.chunk_by(|a, b| a.exam.starts.date() == b.exam.starts.date()) {
        check_half_of_day(day)?;
        ask_for_ends(day, dialogue);
    }
    Ok(())
}

/// `7:00` beside `7 pm` may be the same time, which must not become two sittings.
fn check_half_of_day(day: &[&Entry]) -> Result<(), Diagnostic> {
    let span = |exam: &ScheduledExam, minutes: u32| -> (DateTime, DateTime) {
        let ends = exam.ends.unwrap_or(exam.starts.saturating_add(USUAL_LENGTH));
        let shift = SignedDuration::from_mins(minutes.into());
        (exam.starts.saturating_add(shift), ends.saturating_add(shift))
    };
    for entry in day.iter().filter(|entry| entry.style == Style::Either) {
        let (starts, ends) = span(&entry.exam, HALF_DAY);
        let is_rival = |other: &&Entry| {
            let (other_starts, other_ends) = span(&other.exam, 0);
            let is_evening = other.style == Style::TwelveHours
                || entry.exam.starts.hour() < 8 && other_starts == starts;
            is_evening && starts < other_ends && other_starts < ends
        };
        if day.iter().any(is_rival) {
            let message =
                format!("{} could be in the morning or the evening", quoted(&entry.exam.time));
            let error = entry.line.error(Kind::Ambiguous, entry.line.columns.time, message);
            return Err(error.with_hint("add am or pm"));
        }
    }
    Ok(())
}

/// Asks once for each start that has an exam with no end, and another start soon after it.
fn ask_for_ends(day: &[&Entry], dialogue: &mut Dialogue) {
    let starts: Vec<&[&Entry]> = day.chunk_by(|a, b| a.exam.starts == b.exam.starts).collect();
    for pair in starts.windows(2) {
        let next = &pair[1][0].exam;
        let Some(Entry { exam, line, .. }) = pair[0].iter().find(|entry| entry.exam.ends.is_none())
        else {
            continue;
        };
        if next.starts.duration_since(exam.starts) < USUAL_LENGTH {
            let [course, time, other, later] =
                [&exam.course, &exam.time, &next.course, &next.time].map(|text| quoted(text));
            let message =
                format!("{course} starts at {time} and {other} at {later}; do they overlap?");
            let question = line.error(Kind::Question, line.columns.time, message);
            dialogue.ask(question.with_hint("say when each exam is over, in a column `end`"));
        }
    }
}
