//! What the pages make of an ID: the part of it that students may read, and the password that
//! opens a sealed seat.

use exam_planner::Student;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::names::fold;
use crate::words::Words;

/// How much of an ID stands beside a name that nobody shares.
const USUAL_ENDING: usize = 3;

/// The last `length` characters of `id`.
pub(super) fn ending(id: &str, length: usize) -> &str {
    id.char_indices().rev().take(length).last().map_or("", |(start, _)| &id[start..])
}

fn beginning(id: &str, length: usize) -> &str {
    id.char_indices().nth(length).map_or(id, |(end, _)| &id[..end])
}

/// Of an address, only the part before the `@` is the student's own.
fn own_part(id: &str) -> &str {
    id.split_once('@').map_or(id, |(user, _)| user)
}

/// The most characters of `id` that stand beside a name: half of them, and never all.
fn most_shown(id: &str) -> usize {
    let length = own_part(id).chars().count();
    length.div_ceil(2).min(length.saturating_sub(1))
}

/// What stands of an ID beside a name. It is the same in every language until it is put into words.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct IdNote {
    /// The characters that it gives away, if any.
    pub part: String,
    is_start: bool,
    is_of_address: bool,
}

impl IdNote {
    /// Such as "ID ends in 021", or nothing.
    pub(super) fn in_words(&self, words: &Words) -> String {
        if self.part.is_empty() {
            return String::new();
        }
        let key = if self.is_start { "id-starts-with" } else { "id-ends-in" };
        let domain = if self.is_of_address { "@…" } else { "" };
        words.fill(key).with("part", format!("{}{domain}", self.part)).into()
    }
}

fn ends_in(id: &str, length: usize) -> IdNote {
    match ending(own_part(id), length.min(most_shown(id))) {
        "" => IdNote::default(),
        end => IdNote { part: end.into(), is_start: false, is_of_address: id.contains('@') },
    }
}

fn starts_with(id: &str, length: usize) -> IdNote {
    let part = beginning(id, length.min(most_shown(id))).into();
    IdNote { part, is_start: true, is_of_address: false }
}

/// The note beside a name that nobody shares.
pub(super) fn ending_note(id: &str) -> IdNote {
    ends_in(id, USUAL_ENDING)
}

/// A note for each of the namesakes with these `ids`, with as little of the end as tells them
/// apart. Where that would take over half of an ID, it is the start.
pub(super) fn namesake_notes(ids: &[&str]) -> Vec<IdNote> {
    let longest = ids.iter().map(|id| most_shown(id)).fold(2, usize::max);
    let distinct = ids.iter().collect::<FxHashSet<_>>().len();
    let shortest_notes = |note: fn(&str, usize) -> IdNote| {
        let notes = |length| ids.iter().map(|id| note(id, length)).collect::<Vec<_>>();
        (2..=longest).map(notes).find(|all| FxHashSet::from_iter(all).len() == distinct)
    };
    shortest_notes(ends_in)
        .or_else(|| shortest_notes(starts_with))
        .unwrap_or_else(|| ids.iter().map(|id| ending_note(id)).collect())
}

/// What [`ending_note`] leaves out of `id`.
fn start(id: &str) -> &str {
    let own = own_part(id);
    &own[..own.len() - ending(own, USUAL_ENDING.min(most_shown(id))).len()]
}

/// The starts of IDs that can be read off door signs, and that an [`ending_note`] would complete.
#[derive(Default)]
pub(super) struct PostedStarts<'a>(FxHashSet<&'a str>);

impl<'a> PostedStarts<'a> {
    /// Adds what a sign gives away with the range of these sorted `ids`: the starts of its two ends,
    /// and all between them if those leave few to choose from.
    pub(super) fn add_range(&mut self, ids: &[&'a str]) {
        let (Some(first), Some(last)) = (ids.first(), ids.last()) else { return };
        let ends = [start(first), start(last)];
        self.0.extend(ends);
        if are_close(ends) {
            self.0.extend(ids.iter().map(|id| start(id)));
        }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.0.contains(start(id))
    }
}

/// Whether the two differ only in their last character, or by less than ten as numbers.
fn are_close([first, last]: [&str; 2]) -> bool {
    let pairs = first.chars().zip(last.chars()).take_while(|(own, other)| own == other);
    let common: usize = pairs.map(|(own, _)| own.len_utf8()).sum();
    let rests = [&first[common..], &last[common..]];
    match rests.map(str::parse::<u64>) {
        [Ok(low), Ok(high)] => low.abs_diff(high) < 10,
        _ => rests.iter().all(|rest| rest.chars().count() <= 1),
    }
}

/// Whether a reader could take `shown`, which may be [`masked`], for `id`.
pub(super) fn stands_for(shown: &str, id: &str) -> bool {
    let own = own_part(id);
    own.starts_with(shown.trim_end_matches('•')) && own.chars().count() == shown.chars().count()
}

/// `id` with dots for its last characters, for a range of IDs on a door. `noted` has each ID whose
/// end is on a door list, with that part of it. What is left must not make one of those whole.
pub(super) fn masked(id: &str, noted: &[(&str, &str)]) -> String {
    let completes = |start: &str| {
        noted.iter().any(|(id, part)| {
            let rest = own_part(id).strip_prefix(start);
            rest.is_some_and(|rest| part.ends_with(rest))
        })
    };
    let length = own_part(id).chars().count();
    let mut hidden = length.div_ceil(2).min(2);
    while hidden < length && completes(beginning(id, length - hidden)) {
        hidden += 1;
    }
    format!("{}{}", beginning(id, length - hidden), "•".repeat(hidden))
}

/// What opens each student's sealed seat, or `None` if they have no ID of their own.
///
/// It is the folded ID, so that case, spaces and punctuation do not matter. IDs that differ only in
/// those must be typed exactly. The first character keeps the two kinds from opening each other.
pub(super) fn passwords(students: &[Student]) -> Vec<Option<String>> {
    let forms = |student: &Student| {
        let id = student.id.as_deref().unwrap_or_default().trim();
        [format!("~{}", fold(id)), format!("={id}")]
    };
    let forms: Vec<[String; 2]> = students.iter().map(forms).collect();
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for form in forms.iter().flatten() {
        *counts.entry(form).or_default() += 1;
    }
    let is_usable = |form: &&String| form.len() > 1 && counts[form.as_str()] == 1;
    forms.iter().map(|own| own.iter().find(is_usable).cloned()).collect()
}
