//! What tells one exam from another, for the proctors' ticks and the files that they save.
//!
//! It must outlast every late change, so it says nothing of rooms, students or seats. An exam is
//! known by its title and its time. One with no time may be one of many with that title, so the
//! seed that dealt its seats counts too, wherever that is known.

use std::fmt;

use super::{Document, ScheduledExam};
use crate::digest::short_hash;

/// As text it is the `exam` cell of an attendance file, such as `Final, 14 December [7F3A92C1]`.
/// Only the part in brackets counts, which no spreadsheet or encoding changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExamLabel {
    name: String,
    /// A hash of the title and the time.
    pub code: String,
    /// A hash of the seed. An exam that has none may have been dealt by any.
    pub dealing: Option<String>,
}

impl ExamLabel {
    pub(crate) fn new(
        title: Option<&str>,
        when: Option<&str>,
        scheduled: Option<&ScheduledExam>,
        seed: Option<u64>,
    ) -> Self {
        let [title, when] = [title, when]
            .map(|text| text.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" "));
        let (start, typed) = scheduled.map(|exam| (exam.starts.to_string(), exam.when())).unzip();
        let has_time = !when.is_empty() || scheduled.is_some();
        let code = short_hash(&format!("{title}\n{when}\n{}", start.unwrap_or_default()), 4);
        let mut parts = vec![title, when, typed.unwrap_or_default()];
        parts.retain(|part| !part.is_empty());
        let dealing = seed.filter(|_| !has_time).map(|seed| short_hash(&seed.to_string(), 4));
        Self { name: parts.join(", "), code, dealing }
    }

    /// Whether the `exam` cell of a file names this exam.
    pub(super) fn is_named_by(&self, cell: &str) -> bool {
        let Some((_, codes)) = cell.strip_suffix(']').and_then(|own| own.rsplit_once('[')) else {
            return cell == self.name;
        };
        match (codes.split_once('-'), &self.dealing) {
            (Some((code, dealing)), Some(own)) => code == self.code && dealing == own,
            (Some((code, _)), None) => code == self.code,
            (None, own) => codes == self.code && own.is_none(),
        }
    }
}

impl fmt::Display for ExamLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            write!(f, "{} ", self.name)?;
        }
        match &self.dealing {
            Some(dealing) => write!(f, "[{}-{dealing}]", self.code),
            None => write!(f, "[{}]", self.code),
        }
    }
}

impl Document {
    /// For each row of the roster, its exam.
    pub(crate) fn exam_labels(&self) -> Vec<ExamLabel> {
        let exams = self.timetable.iter().flat_map(|timetable| &timetable.exams);
        let scheduled: Vec<ExamLabel> = exams.map(|exam| self.label(Some(exam))).collect();
        let unscheduled = self.label(None);
        let label = |exam: Option<usize>| exam.map_or(&unscheduled, |at| &scheduled[at]).clone();
        self.exam_of_each_row().into_iter().map(label).collect()
    }

    /// That of a single exam, or of one that is `scheduled` in a period.
    pub(crate) fn label(&self, scheduled: Option<&ScheduledExam>) -> ExamLabel {
        let (title, when) = (self.settings.title.as_deref(), self.settings.when.as_deref());
        let seed = self.settings.seed.filter(|_| !self.is_dealt_elsewhere);
        ExamLabel::new(title, when, scheduled, seed)
    }
}
