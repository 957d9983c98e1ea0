//! What the words in a table's header, and a few tags, mean.

mod accommodations;
mod headings;
mod key;
mod languages;
mod role;
pub(crate) mod rooms;
mod rows;
mod seats;
mod ticks;
mod timetable;

pub(crate) use accommodations::{
    heads_condition, heads_needs, heads_provisions, is_accommodation, mentions_accommodation,
};
pub(crate) use headings::reads_as_heading;
pub(crate) use key::{WordList, header_key};
pub(crate) use role::{Role, Word, is_also_name};
pub(crate) use rows::{ABSENT, POINTS, REMARKS, SUMMARIES, SUMMARIES_OR_NAMES, TEST_STUDENTS};
pub(crate) use seats::{
    BACK, FIXTURES, FRONT, closing_tag, has_closing_tag, is_closed, is_open, truth,
};
pub(crate) use ticks::{HEADS_PRESENCE, Ticks};
pub(crate) use timetable::{AFTERNOON, HOURS, Heading, MINUTES, MORNING, month, weekday};
