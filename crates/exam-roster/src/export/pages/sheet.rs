//! One side of paper. Its size is what A4 and Letter have in common, on their side and within
//! margins of 10 mm, so that one layout prints on both at full scale. All lengths are in points.

use askama::Template;

use super::PageOptions;
use super::text::{Font, joined, tidy};
use crate::words::Words;

pub(super) const WIDTH: f64 = 730.0;
pub(super) const HEIGHT: f64 = 532.0;
/// The space between two columns, and between the two halves of the header.
pub(super) const GUTTER: f64 = 20.0;
/// The footer, and the rules and space that set it and the header off from the body.
const FOOTER_AND_GAPS: f64 = 32.0;

pub(super) const HEADING: Font = Font::bold(12.0);
pub(super) const EXAM_LINE: Font = Font::regular(10.0);

/// What a sheet is for. The picker turns each kind on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Overview,
    Timetable,
    PapersByCourse,
    ClassList,
    DoorSign,
    DoorList,
    Chart,
    SignIn,
    Attendance,
    Papers,
    DeskCards,
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Timetable => "Timetable",
            Self::PapersByCourse => "Papers by course",
            Self::ClassList => "Class list",
            Self::DoorSign => "Door sign",
            Self::DoorList => "Door list",
            Self::Chart => "Chart",
            Self::SignIn => "Sign-in list",
            Self::Attendance => "Attendance sheet",
            Self::Papers => "Papers to bring",
            Self::DeskCards => "Desk cards",
        }
    }

    /// Its name in the styles and scripts.
    pub(super) fn slug(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }

    /// Desk cards take more paper than all the rest, so they print only when asked for.
    pub(super) fn is_picked_at_first(self) -> bool {
        self != Self::DeskCards
    }
}

/// What lies between the header and the footer. Only a template can make one, so it is markup in
/// which users' text is already escaped.
pub(super) struct Body(String);

impl Body {
    pub(super) fn new(content: &impl Template) -> Self {
        Self(content.to_string())
    }
}

/// What every sheet of one room says about itself.
#[derive(Clone)]
pub(super) struct Letterhead {
    pub words: Words,
    pub title: String,
    pub when: String,
    pub room: String,
    pub fingerprint: String,
}

impl Letterhead {
    /// For sheets that concern the whole exam.
    pub(super) fn new(options: &PageOptions, words: &Words, fingerprint: &str) -> Self {
        let [title, when] =
            [&options.title, &options.when].map(|text| tidy(text.as_deref().unwrap_or_default()));
        let title = if title.is_empty() { words.get("default-title").into() } else { title };
        Self {
            words: words.clone(),
            title,
            when,
            room: "All rooms".into(),
            fingerprint: fingerprint.into(),
        }
    }

    pub(super) fn in_room(&self, room: &str) -> Self {
        Self { room: tidy(room), ..self.clone() }
    }

    /// For sheets that concern one course in this room.
    pub(super) fn of_course(&self, course: &str) -> Self {
        Self { room: joined([&self.room, course]), ..self.clone() }
    }

    /// The height that is left for the body, which a long title reduces.
    pub(super) fn body_height(&self) -> f64 {
        let half = (WIDTH - GUTTER) / 2.0;
        let left = HEADING.height(&self.room, half) + EXAM_LINE.line_height();
        let right = HEADING.height(&self.title, half) + EXAM_LINE.height(&self.when, half);
        HEIGHT - FOOTER_AND_GAPS - left.max(right)
    }

    /// Numbers the pages of one kind. They count by themselves, so that the numbers hold whatever
    /// else is picked for printing.
    pub(super) fn sheets(&self, kind: Kind, bodies: Vec<Body>) -> Vec<Sheet> {
        let pages = bodies.len();
        let sheet = |(body, page)| Sheet { head: self.clone(), kind, page, pages, body };
        bodies.into_iter().zip(1..).map(sheet).collect()
    }
}

#[derive(Template)]
#[template(path = "parts/sheet.html")]
pub(super) struct Sheet {
    head: Letterhead,
    pub kind: Kind,
    page: usize,
    pages: usize,
    body: Body,
}
