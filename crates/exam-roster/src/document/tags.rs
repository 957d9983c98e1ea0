//! How text becomes tags, needs and groups: the one reading for files, cells and what is typed.

use std::collections::BTreeSet;

use exam_planner::{Exam, Need, SettingError};
use unicode_normalization::UnicodeNormalization;

use super::{ColumnRole, Document, resolve};
use crate::vocabulary::{is_accommodation, is_closed};

/// What people write instead of leaving a cell empty.
const NOTHING: [&str; 13] = [
    "none",
    "no",
    "n/a",
    "-",
    "–",
    "—",
    "keine",
    "keiner",
    "aucun",
    "无",
    "なし",
    "없음",
    "해당 없음",
];
pub(super) const BETWEEN_ITEMS: [char; 6] = [',', ';', '，', '；', '、', '\n'];

/// Whether a trimmed cell is empty, or says that there is nothing.
pub(crate) fn says_nothing(cell: &str) -> bool {
    cell.is_empty() || NOTHING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Splits a list of tags or needs: sorted, in lower case, each once.
pub(crate) fn split_tags(text: &str) -> Vec<String> {
    let mut tags = words(text);
    tags.sort_unstable();
    tags.dedup();
    tags
}

/// The planner compares tags exactly, so they are all spelled as the readers spell them.
pub(crate) fn folded(tags: &[String]) -> Vec<String> {
    if tags.is_empty() { Vec::new() } else { split_tags(&tags.join(" ")) }
}

/// The names of groups in a cell.
pub(super) fn groups(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(BETWEEN_ITEMS).map(str::trim).filter(|group| !says_nothing(group))
}

fn words(text: &str) -> Vec<String> {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The words of any text, in lower case.
pub(super) fn split_words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Spaces separate needs, so those in `left | aisle` and `! front` have to go.
fn close_up(cell: &str) -> String {
    let cell: String = cell.nfkc().collect();
    let mut closed = String::new();
    for word in cell.split_whitespace() {
        if !closed.ends_with(['|', '!']) && !word.starts_with('|') {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}

/// Every tag that some seat has, by which a cell of needs is read.
pub(super) struct Tags(BTreeSet<String>);

impl Tags {
    pub(super) fn of(document: &Document) -> Self {
        Self::in_exam(&resolve::without_students(document))
    }

    pub(super) fn in_exam(exam: &Exam) -> Self {
        let mut tags = BTreeSet::new();
        tags.extend(exam.rooms.iter().flat_map(|room| exam.tags_in(room)).flatten());
        Self(tags)
    }

    pub(super) fn has(&self, tag: &str) -> bool {
        self.0.contains(tag)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &String> {
        self.0.iter()
    }

    /// A word that some room writes as a tag stays that tag, even if it has a `|` or a `!`.
    pub(super) fn need(&self, item: &str) -> Result<Need, SettingError> {
        if self.has(item) { Ok(Need::tag(item)) } else { item.parse() }
    }

    /// Whether `text` is a list of needs that name only tags of open seats.
    pub(super) fn are_needs(&self, text: &str) -> bool {
        let is_open_tag = |tag: &str| self.has(tag) && !is_closed(tag);
        let is_need =
            |item: &String| self.need(item).is_ok_and(|need| need.tags().all(is_open_tag));
        let items = self.items(ColumnRole::Needs, text);
        text.contains(char::is_alphabetic) && !items.is_empty() && items.iter().all(is_need)
    }

    /// The single things in a cell with this role. Spaces separate needs, except in the likes of
    /// `extra time`, which is the tag `extra-time`.
    pub(super) fn items(&self, role: ColumnRole, cell: &str) -> Vec<String> {
        self.split(role, cell, |phrase, words| {
            self.has(phrase)
                || (is_accommodation(phrase) && !words.iter().any(|word| self.has(word)))
        })
    }

    /// The same for what is typed into a box, where words are one new tag unless each is a tag.
    pub(super) fn typed(&self, role: ColumnRole, text: &str) -> Vec<String> {
        let is_known = |word: &String| self.has(word) || word.contains(['|', '!']);
        self.split(role, text, |phrase, words| self.has(phrase) || !words.iter().all(is_known))
    }

    fn split(
        &self,
        role: ColumnRole,
        text: &str,
        is_one_tag: impl Fn(&str, &[String]) -> bool,
    ) -> Vec<String> {
        let text = text.trim();
        if text.is_empty() || (says_nothing(text) && !self.has(&text.to_lowercase())) {
            return Vec::new();
        }
        match role {
            ColumnRole::Needs | ColumnRole::Prefers | ColumnRole::Avoids => {}
            ColumnRole::Apart => return groups(text).map(Into::into).collect(),
            _ => return vec![text.into()],
        }
        let mut items = Vec::new();
        for part in text.split(BETWEEN_ITEMS) {
            let mut own = words(part);
            if !own.iter().all(|word| self.has(word)) {
                own = words(&close_up(part));
            }
            let phrase = own.join("-");
            if own.len() > 1 && is_one_tag(&phrase, &own) {
                items.push(phrase);
            } else {
                items.append(&mut own);
            }
        }
        items.sort_unstable();
        items.dedup();
        items
    }
}
