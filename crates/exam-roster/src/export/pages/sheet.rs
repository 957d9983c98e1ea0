//! One side of paper. Its size is what A4 and Letter have in common, on their side and within
//! margins of 10 mm, so that one layout prints on both at full scale. All lengths are in points.

use askama::Template;
use strum::{IntoStaticStr, VariantArray};

use super::PageOptions;
use super::text::{Font, joined, tidy};
use crate::words::Words;

pub(super) const WIDTH: f64 = 730.0;
pub(super) const HEIGHT: f64 = 532.0;
/// The space between two columns, and between the two halves of the header.
pub(super) const GUTTER: f64 = 20.0;
/// Each half of the header and of the footer.
const HALF: f64 = (WIDTH - GUTTER) / 2.0;
/// A footer of one line, and the rules and space that set it and the header off from the body.
const FOOTER_AND_GAPS: f64 = 32.0;

pub(super) const HEADING: Font = Font::bold(12.0);
pub(super) const EXAM_LINE: Font = Font::regular(10.0);
pub(super) const FOOTER: Font = Font::regular(8.0);

/// What a sheet is for. The picker turns each kind on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Kind {
    Overview,
    Timetable,
    PapersByCourse,
    ClassList,
    DoorSign,
    DoorList,
    Chart,
    #[strum(serialize = "sign-in-list")]
    SignIn,
    #[strum(serialize = "attendance-sheet")]
    Attendance,
    #[strum(serialize = "papers-to-bring")]
    Papers,
    DeskCards,
}

impl Kind {
    pub(super) fn name(self, words: &Words) -> &str {
        words.get(match self {
            Self::Overview => "sheet-overview",
            Self::Timetable => "sheet-timetable",
            Self::PapersByCourse => "sheet-papers-by-course",
            Self::ClassList => "sheet-class-list",
            Self::DoorSign => "sheet-door-sign",
            Self::DoorList => "sheet-door-list",
            Self::Chart => "sheet-chart",
            Self::SignIn => "sheet-sign-in",
            Self::Attendance => "sheet-attendance",
            Self::Papers => "sheet-papers",
            Self::DeskCards => "sheet-desk-cards",
        })
    }

    /// Such as "Chart, page 1 of 2".
    fn page_number(self, words: &Words, page: usize, pages: usize) -> String {
        let message = words.fill("page-number").with("sheet", self.name(words));
        message.with("page", page).with("pages", pages).into()
    }

    /// Its name in the styles and scripts.
    pub(super) fn slug(self) -> &'static str {
        self.into()
    }

    /// Desk cards take more paper than all the rest, so they print only when asked for.
    pub(super) fn is_picked_at_first(self) -> bool {
        self != Self::DeskCards
    }
}

/// What lies between the header and the footer. Only a template can make one, so it is markup in
/// which users' text is already escaped.
#[derive(Debug)]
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
    /// The most that the name of a kind takes in the header, and that a footer takes past one line.
    kind_height: f64,
    footer_excess: f64,
}

impl Letterhead {
    /// For sheets that concern the whole exam.
    pub(super) fn new(options: &PageOptions, words: &Words, fingerprint: &str) -> Self {
        let [title, when] =
            [&options.title, &options.when].map(|text| tidy(text.as_deref().unwrap_or_default()));
        let title = if title.is_empty() { words.get("default-title").into() } else { title };
        let kinds = Kind::VARIANTS.iter();
        let names = kinds.clone().map(|kind| EXAM_LINE.height(kind.name(words), HALF));
        let footers = kinds.map(|kind| kind.page_number(words, 999, 999));
        let footers = footers.chain([words.fill("fingerprint").with("code", fingerprint).into()]);
        let footer = footers.map(|text| FOOTER.height(&text, HALF)).fold(0.0, f64::max);
        Self {
            words: words.clone(),
            title,
            when,
            room: words.get("all-rooms").into(),
            fingerprint: fingerprint.into(),
            kind_height: names.fold(0.0, f64::max),
            footer_excess: footer - FOOTER.line_height(),
        }
    }

    /// For the sheets of the sitting at this time.
    pub(super) fn at(self, when: &str) -> Self {
        Self { when: tidy(&joined([when, &self.when])), ..self }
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
        let left = HEADING.height(&self.room, HALF) + self.kind_height;
        let right = HEADING.height(&self.title, HALF) + EXAM_LINE.height(&self.when, HALF);
        HEIGHT - FOOTER_AND_GAPS - self.footer_excess - left.max(right)
    }

    /// Numbers the pages of one kind. They count by themselves, so that the numbers hold whatever
    /// else is picked for printing.
    pub(super) fn sheets(&self, kind: Kind, bodies: Vec<Body>) -> Vec<Sheet> {
        let pages = bodies.len();
        let sheet = |(body, page)| Sheet {
            head: self.clone(),
            kind,
            page_number: kind.page_number(&self.words, page, pages),
            body,
        };
        bodies.into_iter().zip(1..).map(sheet).collect()
    }
}

#[derive(Template)]
#[template(path = "parts/sheet.html")]
pub(super) struct Sheet {
    head: Letterhead,
    pub kind: Kind,
    page_number: String,
    body: Body,
}
