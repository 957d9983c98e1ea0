//! A document with a timetable is a period. This says when each row of its roster sits.

use jiff::civil::DateTime;
use rustc_hash::FxHashMap;

use super::roster::headers::{choice_of, find_column};
use super::{Document, Roster, ScheduledExam, Timetable};
use crate::vocabulary::Heading;

impl Document {
    /// When each course has its exam, if this is a period.
    pub fn timetable(&self) -> Option<&Timetable> {
        self.timetable.as_ref()
    }

    /// The roster's column of courses, in a period or in one mixed sitting.
    pub(crate) fn mix_column(&self) -> Option<usize> {
        find_column(&self.roster.headers, self.settings.mix.as_ref()?).ok()
    }

    /// For each row of the roster, its exam in the timetable.
    pub(crate) fn scheduled(&self) -> Vec<Option<&ScheduledExam>> {
        let exam = |index: Option<usize>| Some(&self.timetable.as_ref()?.exams[index?]);
        self.exam_of_each_row().into_iter().map(exam).collect()
    }

    pub(super) fn exam_of_each_row(&self) -> Vec<Option<usize>> {
        let rows = 0..self.roster.rows.len();
        match &self.timetable {
            Some(timetable) => timetable.find_all(rows.map(|row| self.roster.course(row))),
            None => vec![None; rows.len()],
        }
    }

    /// For each row, the start of its sitting.
    pub(super) fn sitting_of_each_row(&self) -> Vec<Option<DateTime>> {
        let exam_of_row = self.exam_of_each_row();
        let mut starts = FxHashMap::default();
        if let Some(timetable) = &self.timetable {
            for sitting in timetable.sittings(&exam_of_row) {
                let start = timetable.exams[sitting[0]].starts;
                starts.extend(sitting.into_iter().map(|exam| (exam, start)));
            }
        }
        exam_of_row.into_iter().map(|exam| starts.get(&exam?).copied()).collect()
    }

    /// Tells the roster of a period which column has its courses, and has `mix` name its header.
    pub(super) fn mark_courses(&mut self) {
        let earlier = self.roster.courses.take();
        if self.timetable.is_none() || self.roster.rows.is_empty() {
            return;
        }
        self.settings.mix.take_if(|choice| choice.trim().is_empty());
        self.roster.courses = match &self.settings.mix {
            Some(choice) => find_column(&self.roster.headers, choice).ok(),
            None => self.likeliest_courses(&self.roster),
        };
        if let Some(column) = self.roster.courses {
            self.settings.mix = Some(choice_of(&self.roster.headers, column));
        }
        // `mix` may name a column of the next roster, which has yet to be matched with this one.
        self.roster.courses = self.roster.courses.or(earlier);
    }

    /// Of the columns with a usual header for courses, the one that the timetable knows best.
    pub(super) fn likeliest_courses(&self, roster: &Roster) -> Option<usize> {
        let timetable = self.timetable.as_ref()?;
        let known =
            |&column: &usize| timetable.find_all(roster.values(column)).iter().flatten().count();
        // Of equals the last wins.
        Heading::Course.columns_in(&roster.headers).into_iter().rev().max_by_key(known)
    }
}
