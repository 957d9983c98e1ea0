//! Any text can be a label, so a cell that is unlike the seats around it is asked about.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::captions::Style;
use super::labels::{Entry, by_row, is_number, is_numbered, is_wordy};
use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table, has_digit};
use crate::wording::{listed, quoted};

/// Cells that are all seats or all none, and where they are in the plan.
struct Doubt<'a, 'b> {
    entries: Vec<&'a Entry<'b>>,
    place: &'static str,
}

type Finder = for<'a, 'b> fn(&Table, Style, &'a [Entry<'b>]) -> Vec<Doubt<'a, 'b>>;

/// Settles what would keep the headings of the rows from being seen.
pub(super) fn settle_remarks(
    table: &Table,
    style: Style,
    entries: &mut Vec<Entry>,
    dialogue: &mut Dialogue,
) {
    for find in [blocks_below, words, lone_titles] {
        settle(table, style, entries, dialogue, find);
    }
}

/// Settles what is left once those headings are gone.
pub(super) fn settle_others(
    table: &Table,
    style: Style,
    entries: &mut Vec<Entry>,
    dialogue: &mut Dialogue,
) {
    for find in [hidden_cells, edges, other_styles] {
        settle(table, style, entries, dialogue, find);
    }
}

fn settle(
    table: &Table,
    style: Style,
    entries: &mut Vec<Entry>,
    dialogue: &mut Dialogue,
    find: Finder,
) {
    const MOST_QUOTED: usize = 4;
    let mut are_seats = FxHashMap::default();
    for Doubt { mut entries, place } in find(table, style, entries) {
        entries.retain(|entry| !entry.is_settled);
        let Some(first) = entries.first() else { continue };
        let mut texts: Vec<String> =
            entries.iter().take(MOST_QUOTED).map(|entry| quoted(&entry.label)).collect();
        texts.dedup();
        if entries.len() > MOST_QUOTED {
            texts.push(format!("{} more", entries.len() - MOST_QUOTED));
        }
        let question = match &texts[..] {
            [only] => format!("{only} is {place}; is it a seat?"),
            _ => format!("{} are {place}; are they seats?", listed(texts, "and")),
        };
        // A word names the doubt well enough, but one room's `1` is not another's.
        let length = if is_wordy(&first.label) { 1 } else { MOST_QUOTED };
        let mut labels: Vec<&str> = entries.iter().take(length).map(|own| &*own.label).collect();
        labels.dedup();
        let answer = dialogue.takes(&labels.join(" "), (table, first.row, first.column), question);
        are_seats.extend(entries.iter().map(|entry| (entry.corner(), answer)));
    }
    entries.retain_mut(|entry| {
        let answer = are_seats.get(&entry.corner());
        entry.is_settled |= answer.is_some();
        answer != Some(&false)
    });
}

/// What follows an empty line, unless it has a row like those above it.
fn blocks_below<'a, 'b>(_: &Table, _: Style, entries: &'a [Entry<'b>]) -> Vec<Doubt<'a, 'b>> {
    let (mut known, mut doubts) = (FxHashSet::default(), Vec::new());
    for block in entries.chunk_by(|above, below| below.row.index <= above.row.index + 1) {
        let is_known = |entry: &Entry| !is_wordy(&entry.label) && known.contains(&form(entry));
        let is_like_plan = |row: &[Entry]| row.iter().all(is_known);
        if known.is_empty() || by_row(block).any(is_like_plan) {
            known.extend(block.iter().filter(|entry| !is_wordy(&entry.label)).map(form));
        } else {
            doubts
                .push(Doubt { entries: block.iter().collect(), place: "set apart below the plan" });
        }
    }
    doubts
}

/// Whether a label has letters, and whether it has digits.
fn form(entry: &Entry) -> (bool, bool) {
    (entry.label.contains(char::is_alphabetic), has_digit(&entry.label))
}

fn words<'a, 'b>(_: &Table, _: Style, entries: &'a [Entry<'b>]) -> Vec<Doubt<'a, 'b>> {
    by_text(entries.iter().filter(|entry| is_wordy(&entry.label)), "written among the labels")
}

/// `Exit 2` is no label beside `A1`, and nor is it beside `Desk 1` and `Desk 2`.
fn other_styles<'a, 'b>(_: &Table, style: Style, entries: &'a [Entry<'b>]) -> Vec<Doubt<'a, 'b>> {
    let words_in =
        |entry: &'a Entry<'b>| entry.label.split_whitespace().filter(|own| is_wordy(own));
    let mut uses = FxHashMap::<&str, usize>::default();
    for word in entries.iter().flat_map(words_in) {
        *uses.entry(word).or_default() += 1;
    }
    let is_odd = |entry: &&'a Entry<'b>| {
        !style.fits(&entry.label)
            || (entries.len() > 1 && words_in(entry).any(|own| uses[own] == 1))
    };
    by_text(entries.iter().filter(is_odd), "unlike the other labels")
}

/// A doubt for each text, or one for all if there are many.
fn by_text<'a, 'b>(
    entries: impl Iterator<Item = &'a Entry<'b>> + Clone,
    place: &'static str,
) -> Vec<Doubt<'a, 'b>> {
    const MOST_TEXTS: usize = 6;
    let mut with_text = BTreeMap::<&str, Vec<&Entry>>::new();
    for entry in entries.clone() {
        with_text.entry(&entry.label).or_default().push(entry);
    }
    if with_text.len() > MOST_TEXTS {
        return vec![Doubt { entries: entries.collect(), place }];
    }
    with_text.into_values().map(|entries| Doubt { entries, place }).collect()
}

/// A label that is alone in the first or the last row may be the room's number, as `B101` is. It
/// is a seat if it continues the series of the row beside it.
fn lone_titles<'a, 'b>(_: &Table, _: Style, entries: &'a [Entry<'b>]) -> Vec<Doubt<'a, 'b>> {
    let rows: Vec<&[Entry]> = by_row(entries).collect();
    let ([top, second, ..], [.., last_but_one, bottom]) = (&rows[..], &rows[..]) else {
        return Vec::new();
    };
    let shape = |label: &str| {
        let letters = label.chars().take_while(|c| !c.is_numeric()).count();
        (letters, label.matches(char::is_numeric).count() > 2)
    };
    let title = |(edge, beside, is_top): (&'a [Entry<'b>], &[Entry], bool)| {
        let ([lone], [_, _, ..]) = (edge, beside) else { return None };
        let continues = |Entry { label, .. }: &Entry| {
            let are_numbers = is_number(&lone.label) && is_number(label);
            (shape(label) == shape(&lone.label) && (lone.label < *label) == is_top)
                || (are_numbers && label.len().abs_diff(lone.label.len()) < 2)
        };
        let is_title =
            is_numbered(&lone.label) && lone.tags.is_empty() && !beside.iter().any(continues);
        is_title.then(|| Doubt { entries: vec![lone], place: "alone on its line, as a title is" })
    };
    [(*top, *second, true), (*bottom, *last_but_one, false)].into_iter().filter_map(title).collect()
}

/// A row or a column may be hidden to take it out of use.
fn hidden_cells<'a, 'b>(table: &Table, _: Style, entries: &'a [Entry<'b>]) -> Vec<Doubt<'a, 'b>> {
    let is_hidden = |entry: &&Entry| table.layout.hides(entry.row.index, entry.column);
    let entries = entries.iter().filter(is_hidden).collect();
    vec![Doubt { entries, place: "hidden in the sheet" }]
}

/// The same where a seat cannot simply be left out.
pub(super) fn confirm_hidden(
    table: &Table,
    hidden: Option<(&Row, usize)>,
    dialogue: &mut Dialogue,
) {
    if let Some((row, column)) = hidden {
        let question = "some seats are hidden in the sheet; may they be handed out?";
        dialogue.confirm("hidden seats", (table, row, column), question, "mark them as broken");
    }
}

/// Whole lines of bare numbers or letters, where all other labels have both.
fn edges<'a, 'b>(_: &Table, _: Style, entries: &'a [Entry<'b>]) -> Vec<Doubt<'a, 'b>> {
    let rows: Vec<&[Entry]> = by_row(entries).collect();
    let [top, .., bottom] = rows[..] else { return Vec::new() };
    let mut columns = BTreeMap::<usize, Vec<&Entry>>::new();
    for entry in entries {
        columns.entry(entry.col).or_default().push(entry);
    }
    let mut lines: Vec<Vec<&Entry>> = vec![top.iter().collect(), bottom.iter().collect()];
    lines.push(rows.iter().filter_map(|row| row.first()).collect());
    lines.push(rows.iter().filter_map(|row| row.last()).collect());
    lines.extend(columns.into_values().filter(|column| column.len() > 1));

    let is_bare = |entry: &Entry| form(entry) != (true, true) && entry.tags.is_empty();
    lines.retain(|line| line.iter().all(|entry| is_bare(entry)));
    let on_lines: FxHashSet<_> = lines.iter().flatten().map(|entry| entry.corner()).collect();
    let (bare, others): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|entry| on_lines.contains(&entry.corner()));
    if others.is_empty() || others.iter().any(|entry| form(entry) != (true, true)) {
        return Vec::new();
    }
    vec![Doubt { entries: bare, place: "in a line beside the labels, as headings or figures are" }]
}
