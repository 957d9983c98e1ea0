//! What the user has answered, so that each question is asked once.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lookup::group_key;
use super::roster::headers::first_with_header;

/// One way to settle a question. [`Edit::Answer`](crate::Edit::Answer) gives it to an exam, and
/// [`Reader::answer`](crate::Reader::answer) to the reading of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Answer {
    /// What a roster is that would drop most of the class.
    Roster(RosterIs),
    /// Whether a roster in which everybody has a room and a seat pins them there.
    Pins(bool),
    /// Whether seats keep the tags that the file which replaces their room lacks.
    KeepTags(bool),
    /// Whether the room with this name is open to students who do not ask for its tags.
    Shared(String, bool),
    /// Yes to the question about this text in a file: it is a student, or a seat to hand out.
    Take(String),
    /// No to the question about this text in a file.
    Skip(String),
    /// The sheets of a workbook that hold the class.
    Sheets(Vec<String>),
    /// The column of a seat list that names the rooms.
    RoomColumn(String),
    /// The roster's column of IDs.
    IdColumn(String),
    /// The roster's column of names.
    NameColumn(String),
    /// A column of the roster that holds needs, or nothing to leave unread the columns that look like one.
    NeedsColumn(String),
    /// The header of one such column that is to be left unread.
    NotNeeds(String),
    /// The columns of the disability office's sheet that hold the needs.
    NeedsSheetColumns(Vec<String>),
    /// A text on that sheet, and the needs that it stands for, or `none`.
    NeedWords(String, String),
}

/// What a new roster is to the class that the exam has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum RosterIs {
    /// Students to add. Nobody is removed.
    Latecomers,
    /// The class as it is now. Whoever is not on it has left.
    WholeClass,
    /// The class of another exam in the same rooms. Nobody keeps a seat.
    AnotherClass,
}

/// The answers that an exam keeps for its later files.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Answers {
    /// Only "no" lasts, since "yes" would go on pinning seats unasked.
    pub(super) pins: Option<bool>,
    /// Only "yes" lasts, since "no" would go on dropping tags unasked.
    pub(super) keep_tags: Option<bool>,
    take: Option<Vec<String>>,
    skip: Option<Vec<String>>,
    pub(crate) sheets: Option<Vec<String>>,
    pub(crate) room_column: Option<String>,
    /// The headers of further columns that hold needs.
    pub(crate) needs_columns: Option<Vec<String>>,
    /// The headers of columns that look like needs and are not.
    pub(super) not_needs: Option<Vec<String>>,
    /// The headers of such columns in an exam of version 1, which opens without a question.
    pub(super) unasked: Option<Vec<String>>,
    /// The headers of the needs on the last sheet of needs that was joined.
    pub(crate) needs_sheet_columns: Option<Vec<String>>,
    /// Its other headers that look like needs.
    pub(crate) needs_sheet_unread: Option<Vec<String>>,
    #[cfg_attr(feature = "ts", ts(optional, type = "Record<string, string>"))]
    pub(super) need_words: Option<BTreeMap<String, String>>,
}

impl Answers {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Keeps an answer about how files are read. Others are left to the edit that asked.
    pub(crate) fn keep(&mut self, answer: Answer) {
        match answer {
            Answer::Take(text) => move_to(&mut self.take, &mut self.skip, &text),
            Answer::Skip(text) => move_to(&mut self.skip, &mut self.take, &text),
            Answer::Sheets(mut names) => {
                names.retain(|name| !name.is_empty());
                self.sheets = Some(names).filter(|names| !names.is_empty());
            }
            Answer::RoomColumn(column) => {
                self.room_column = Some(column).filter(|column| !column.is_empty());
            }
            Answer::NotNeeds(header) => self.not_needs.get_or_insert_default().push(header),
            Answer::NeedWords(text, needs) => {
                let words = self.need_words.get_or_insert_default();
                words.retain(|own, _| group_key(own) != group_key(&text));
                words.insert(text, needs);
            }
            _ => {}
        }
    }

    /// Nobody has said that an old exam's columns hold no needs, so a new file with one is asked about.
    pub(super) fn ask_again_about(&mut self, headers: &[String]) {
        if let Some(unasked) = &mut self.unasked {
            unasked.retain(|header| first_with_header(headers, header).is_none());
        }
        self.unasked.take_if(|unasked| unasked.is_empty());
    }

    pub(super) fn forget_needs_sheet(&mut self) {
        (self.needs_sheet_columns, self.needs_sheet_unread, self.need_words) = (None, None, None);
    }

    pub(super) fn takes_any(&self) -> bool {
        self.take.is_some()
    }

    /// The answer to the question about `text`, if one was given.
    pub(crate) fn takes(&self, text: &str) -> Option<bool> {
        let is_in = |list: &Option<Vec<String>>| list.iter().flatten().any(|own| same(own, text));
        if is_in(&self.skip) { Some(false) } else { is_in(&self.take).then_some(true) }
    }
}

fn move_to(list: &mut Option<Vec<String>>, other: &mut Option<Vec<String>>, text: &str) {
    for texts in list.iter_mut().chain(&mut *other) {
        texts.retain(|own| !same(own, text));
    }
    other.take_if(|texts| texts.is_empty());
    list.get_or_insert_default().push(subject(text));
}

/// Whether an answer that names `one` text holds for the `other`.
pub(crate) fn same(one: &str, other: &str) -> bool {
    subject(one).to_lowercase() == subject(other).to_lowercase()
}

/// A short form of a text that a shell leaves alone between double quotation marks. An [`Answer`]
/// may name the text by it.
pub fn subject(text: &str) -> String {
    const LONGEST: usize = 60;
    // The range has curly quotation marks, which PowerShell acts on, and the invisible characters.
    let is_unsafe = |c: char| {
        c.is_control() || "\"`$!%\\".contains(c) || ('\u{200b}'..='\u{206f}').contains(&c)
    };
    let words = text.split_whitespace().map(|word| word.replace(is_unsafe, "_"));
    let short: String =
        words.take(LONGEST).collect::<Vec<_>>().join(" ").chars().take(LONGEST).collect();
    let short = short.trim_end();
    // A leading dash would be taken for a flag.
    short.strip_prefix('-').map_or(short.into(), |rest| format!("_{rest}"))
}
