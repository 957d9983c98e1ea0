//! When each course has its exam, and which exams are seated together.

use std::collections::BTreeSet;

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
    /// What other columns call it, such as its title beside its code. A roster may use any.
    #[serde(rename = "other-names", default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<Vec<String>>"))]
    pub other_names: Vec<String>,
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

    /// The time without the date, such as `9:00–12:00`.
    pub(crate) fn hours(&self) -> String {
        self.hours_until(self)
    }

    /// The time from the start of this exam to the end of the `last`.
    pub(super) fn until(&self, last: &Self) -> String {
        format!("{}, {}", self.date, self.hours_until(last))
    }

    fn hours_until(&self, last: &Self) -> String {
        match &last.end {
            Some(end) => format!("{}–{end}", self.time),
            None => self.time.clone(),
        }
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let (first, second) =
            if self.starts <= other.starts { (self, other) } else { (other, self) };
        first.starts == second.starts || first.ends.is_some_and(|ends| second.starts < ends)
    }

    /// Whether `01/02` is in January can depend on the other dates, so the same text counts too.
    pub(crate) fn has_same_start(&self, other: &Self) -> bool {
        self.starts == other.starts || (&self.date, &self.time) == (&other.date, &other.time)
    }
}

impl Timetable {
    /// The exams of each sitting, as indices. Both are in order of time. An exam that no row has is
    /// in none, so that it cannot join two sittings.
    pub(super) fn sittings(&self, exam_of_row: &[Option<usize>]) -> Vec<Vec<usize>> {
        let taken: BTreeSet<usize> = exam_of_row.iter().flatten().copied().collect();
        let mut order = Vec::from_iter(taken);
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

    /// The index of the exam of each of the `courses`, if it has one.
    pub(crate) fn find_all<'a>(
        &self,
        courses: impl Iterator<Item = &'a str>,
    ) -> Vec<Option<usize>> {
        let mut by_key: FxHashMap<String, Option<usize>> = FxHashMap::default();
        for (index, exam) in self.exams.iter().enumerate() {
            for name in &exam.other_names {
                let only = by_key.entry(group_key(name)).or_insert(Some(index));
                only.take_if(|other| *other != index);
            }
        }
        for (index, exam) in self.exams.iter().enumerate() {
            by_key.insert(group_key(&exam.course), Some(index));
        }
        // A course is named by hundreds of rows, and its key is slow to make.
        let mut found = FxHashMap::default();
        let find =
            |course| *found.entry(course).or_insert_with(|| *by_key.get(&group_key(course))?);
        courses.map(find).collect()
    }
}
