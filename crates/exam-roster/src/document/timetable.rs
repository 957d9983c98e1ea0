//! When each course has its exam, and which exams are seated together.

use jiff::civil::DateTime;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::lookup::group_key;

/// The exams of a period, as [`Reader::timetable`](crate::Reader::timetable) reads them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Timetable {
    /// One for each course.
    pub exams: Vec<ScheduledExam>,
}

/// The exam of one course. Its text is as it was typed.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ScheduledExam {
    /// The course.
    pub course: String,
    /// The day.
    pub date: String,
    /// The time at which it starts.
    pub time: String,
    /// The time at which it ends.
    pub end: Option<String>,
    /// The rooms that it may use, if not all.
    pub rooms: Option<String>,
    /// What `date` and `time` were taken to mean.
    #[cfg_attr(feature = "ts", ts(type = "string"))]
    pub starts: DateTime,
    /// The moment at which it is over, if that is known.
    #[cfg_attr(feature = "ts", ts(optional, type = "string"))]
    pub ends: Option<DateTime>,
}

impl ScheduledExam {
    /// The date and the time, such as `11 Jan 2027, 9:00–12:00`.
    pub fn when(&self) -> String {
        self.until(self)
    }

    /// The time from the start of this exam to the end of the `last`.
    pub(super) fn until(&self, last: &Self) -> String {
        let Self { date, time, .. } = self;
        match &last.end {
            Some(end) => format!("{date}, {time}–{end}"),
            None => format!("{date}, {time}"),
        }
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let (first, second) =
            if self.starts <= other.starts { (self, other) } else { (other, self) };
        first.starts == second.starts || first.ends.is_some_and(|ends| second.starts < ends)
    }

    /// Whether `01/02` is in January can depend on the other dates, so the same text counts too.
    pub(crate) fn starts_with(&self, other: &Self) -> bool {
        self.starts == other.starts || (&self.date, &self.time) == (&other.date, &other.time)
    }
}

impl Timetable {
    /// The exams of each sitting, as indices. Both are in order of time.
    pub(super) fn sittings(&self) -> Vec<Vec<usize>> {
        let mut order: Vec<usize> = (0..self.exams.len()).collect();
        order.sort_by_key(|&exam| self.exams[exam].starts);
        let mut sittings: Vec<Vec<usize>> = Vec::new();
        let mut busy_until = None;
        for index in order {
            let exam = &self.exams[index];
            match sittings.last_mut() {
                Some(open)
                    if Some(exam.starts) < busy_until
                        || open.last().is_some_and(|&last| self.exams[last].overlaps(exam)) =>
                {
                    open.push(index);
                }
                _ => sittings.push(vec![index]),
            }
            busy_until = busy_until.max(exam.ends);
        }
        sittings
    }

    /// For each exam, the start of its sitting.
    pub(super) fn sitting_starts(&self) -> Vec<DateTime> {
        let mut starts = vec![DateTime::ZERO; self.exams.len()];
        for sitting in self.sittings() {
            for &exam in &sitting {
                starts[exam] = self.exams[sitting[0]].starts;
            }
        }
        starts
    }

    /// The index of the exam of each of the `courses`, if it has one.
    pub(crate) fn find_all<'a>(
        &self,
        courses: impl Iterator<Item = &'a str>,
    ) -> Vec<Option<usize>> {
        let keys = self.exams.iter().map(|exam| group_key(&exam.course));
        let by_key: FxHashMap<String, usize> = keys.zip(0..).collect();
        // A course is named by hundreds of rows, and its key is slow to make.
        let mut found = FxHashMap::default();
        let find = |course| {
            *found.entry(course).or_insert_with(|| by_key.get(&group_key(course)).copied())
        };
        courses.map(find).collect()
    }
}
