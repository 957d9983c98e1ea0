//! The courses of a sitting, and what the pages call them.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::DateTime;

use super::period::Sitting;
use super::table::{Cell, Column, Style};
use super::text::tidy;
use crate::names::sort_key;
use crate::words::Words;

/// The most characters that a chart has room for on each seat.
const SHORT: usize = 12;

/// When one exam of a timetable is, in the words that were typed.
#[derive(Clone, Default)]
pub(in crate::export) struct Time {
    pub start: DateTime,
    /// The date and the hours.
    pub when: String,
    pub hours: String,
}

/// Those who have no course share one without a name. Text that does not apply is empty.
#[derive(Default)]
pub(super) struct Course {
    /// Its place in the sitting, by its start and then by its name.
    pub index: usize,
    pub name: String,
    /// The name, or words to say that there is none, for where it stands among other courses.
    pub heading: String,
    /// The name if that is short, or else the code that it starts with, or else a number.
    pub short_name: String,
    pub when: String,
    /// Its hours, if the exams of the sitting differ in them.
    pub hours: String,
}

impl Course {
    /// The courses of `sitting`, and each student's.
    pub(super) fn all_in(sitting: &Sitting, words: &Words) -> (Vec<Arc<Self>>, Vec<Arc<Self>>) {
        let students = sitting.exam.students.iter();
        let names: Vec<&str> = students.map(|own| own.course.as_deref().unwrap_or("")).collect();
        let times: BTreeMap<&str, &Time> = names.iter().copied().zip(&sitting.times).collect();
        let mut sorted = Vec::from_iter(times);
        sorted.sort_by_cached_key(|(name, time)| (time.start, sort_key(name)));

        let hours_differ = sorted.iter().any(|(_, time)| time.hours != sorted[0].1.hours);
        let tidied: Vec<String> = sorted.iter().map(|(name, _)| tidy(name)).collect();
        let mut courses = Vec::new();
        let mut by_name = BTreeMap::new();
        for (index, (name, time)) in sorted.into_iter().enumerate() {
            let heading =
                if tidied[index].is_empty() { words.get("no-course") } else { &tidied[index] };
            let course = Arc::new(Self {
                index,
                name: tidied[index].clone(),
                heading: heading.into(),
                short_name: short_name(&tidied, index),
                when: tidy(&time.when),
                hours: if hours_differ { tidy(&time.hours) } else { String::new() },
            });
            by_name.insert(name, Arc::clone(&course));
            courses.push(course);
        }
        (courses, names.iter().map(|name| Arc::clone(&by_name[name])).collect())
    }

    /// Its cell in a list of students, whose [`column`] is left out if nobody has a course. A code
    /// saves lines, but any other short name would need a key.
    pub(super) fn cell(&self) -> Cell {
        let name = if is_real_code(&self.short_name) { &self.short_name } else { &self.name };
        Cell::new(name).with_detail(&self.hours)
    }

    /// Whether the short name is no part of the name.
    pub(super) fn is_numbered(&self) -> bool {
        !self.name.starts_with(&self.short_name)
    }
}

pub(super) fn column(words: &Words, share: usize) -> Column {
    Column::new(words.get("column-course"), Style::Plain, share)
}

fn short_name(names: &[String], index: usize) -> String {
    let is_short = |text: &str| text.chars().count() <= SHORT;
    let is_own = |own: &str| names.iter().filter(|name| code(name) == Some(own)).count() == 1;
    let name = &names[index];
    match code(name) {
        _ if is_short(name) => name.clone(),
        Some(code) if is_short(code) && is_own(code) => code.into(),
        _ => format!("#{}", index + 1),
    }
}

/// Whether `text` is capitals and digits that name a course, as `CS201` and `CS 201` do. A number
/// that stands apart may be a grade or a year, as in `YEAR 12` and `FALL 2027`.
fn is_real_code(text: &str) -> bool {
    let is_grade_or_year = |word: &str| matches!(word.parse(), Ok(0..100 | 1900..2100_u32));
    text.contains(char::is_uppercase)
        && !text.contains(char::is_lowercase)
        && !text.split([' ', '/', '-']).any(is_grade_or_year)
}

/// A name up to its course number, such as `CS201` or `CS 201A`. `19th` and `3D` are not numbers.
fn code(name: &str) -> Option<&str> {
    let mut start = 0;
    for word in name.split([' ', ':', ',']) {
        if word.matches(char::is_numeric).count() > 1 && !word.contains(char::is_lowercase) {
            return Some(&name[..start + word.len()]);
        }
        start += word.len() + 1;
    }
    None
}
