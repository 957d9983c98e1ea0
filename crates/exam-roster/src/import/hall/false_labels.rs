//! Cells that would pass for a label but do not stand for one seat: ranges, lists and dates.

use rustc_hash::FxHashMap;

use super::closing::mentions_closing;
use super::labels::{Entry, by_row, holds_several, is_number};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::roster::is_error;
use crate::import::table::Table;
use crate::wording::quoted;

const ONE_TO_A_CELL: &str =
    "write each seat in a cell of its own, and leave a cell empty for an aisle";

/// Refuses labels that do not each stand for one seat.
pub(super) fn check_labels(table: &Table, entries: &[Entry]) -> Result<(), Diagnostic> {
    // In `B1-B2, B1-B3` and in `1/1, 1/2`, the first part names a block or a row.
    let mut uses = FxHashMap::<&str, usize>::default();
    for entry in entries {
        *uses.entry(first_part(&entry.label)).or_default() += 1;
    }
    let has_blocks = 2 * uses.values().filter(|&&count| count > 1).sum::<usize>() > entries.len();
    let are_all_rising = entries.iter().all(|entry| short_range(&entry.label));
    for Entry { row, column, label, .. } in entries {
        let fail = |what: &str, hint| {
            let message = format!("{} {what}", quoted(label));
            Err(table.error(Kind::Ambiguous, row, *column, message).with_hint(hint))
        };
        if is_date(label) {
            let hint = "a spreadsheet makes a date of a label such as 1-2; format the cells as text, and type them again";
            return fail("is a date, not a seat", hint);
        } else if label.contains('@') && label.contains('.') {
            return fail("is an address, so this looks like a roster", "give a room's plan here");
        } else if is_error(label) {
            return fail("is a formula that has failed", "mend it, or leave the cell empty");
        } else if label.contains(' ') && mentions_closing(label) {
            return fail("would be handed out", "put tags in brackets, as in `B4 (broken)`");
        } else if label.ends_with(':') || (entries.len() == 1 && is_size(label)) {
            return fail("describes seats, but is not one", ONE_TO_A_CELL);
        } else if has_blocks || uses[first_part(label)] > 1 {
            continue;
        } else if full_range(label)
            || (are_all_rising && (entries.len() > 1 || !is_number(first_part(label))))
        {
            return fail("looks like a range of seats", ONE_TO_A_CELL);
        } else if holds_several(label) {
            return fail("looks like several seats in one cell", ONE_TO_A_CELL);
        }
    }
    Ok(())
}

/// Refuses a range that is written over three cells, as in `A1 A2 ... A9`. A dash may also be a gap
/// where a seat or two are missing, so it counts only near the start of a row and before a leap.
pub(super) fn check_ellipses(table: &Table, entries: &[Entry]) -> Result<(), Diagnostic> {
    for (at, three) in by_row(entries).flat_map(|row| row.windows(3).enumerate()) {
        let [from, sign, to] = three else { continue };
        let least_leap = match &*sign.label {
            ".." | "..." | "…" | "to" | "bis" | "~" => 2,
            "-" | "–" if at < 2 => 4,
            _ => continue,
        };
        let ends = series_and_number(&from.label).zip(series_and_number(&to.label));
        if ends
            .is_some_and(|(from, to)| from.0 == to.0 && to.1.saturating_sub(from.1) >= least_leap)
        {
            let range = quoted(&format!("{} {} {}", from.label, sign.label, to.label));
            let message = format!("{range} looks like a range of seats");
            return Err(table
                .error(Kind::Ambiguous, from.row, from.column, message)
                .with_hint(ONE_TO_A_CELL));
        }
    }
    Ok(())
}

/// `10x12`
fn is_size(label: &str) -> bool {
    let sides = label.split_once(['x', 'X', '×', '*']);
    sides.is_some_and(|sides| {
        <[&str; 2]>::from(sides).iter().all(|side| side.trim().parse::<u32>().is_ok())
    })
}

/// `2026-02-01` from a workbook, or `01-Feb` from the CSV that it was saved as.
fn is_date(label: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    match label.splitn(4, '-').collect::<Vec<_>>()[..] {
        [year, month, day] => {
            [year, month, day].map(str::len) == [4, 2, 2]
                && (year.starts_with("19") || year.starts_with("20"))
                && [year, month, day].into_iter().all(is_number)
        }
        [first, second] => {
            (is_number(first) && MONTHS.contains(&second))
                || (MONTHS.contains(&first) && is_number(second))
        }
        _ => false,
    }
}

/// The label up to the end of its first number.
fn first_part(label: &str) -> &str {
    let start = label.find(char::is_numeric).unwrap_or(0);
    &label[..label[start..].find(|c: char| !c.is_numeric()).map_or(label.len(), |end| start + end)]
}

/// The letters and the number of a label such as `A12`.
fn series_and_number(label: &str) -> Option<(&str, u64)> {
    let (letters, digits) = label.split_at(label.find(|c: char| c.is_ascii_digit())?);
    Some((letters.trim(), digits.trim().parse().ok()?))
}

/// Those of the labels on each side of a dash or the like.
fn ends(label: &str) -> Option<[(&str, u64); 2]> {
    let signs = ["...", "..", "…", "-", "–", "—", "~", "～", "〜", ":", " to ", " bis "];
    let (from, to) = signs.into_iter().find_map(|sign| label.split_once(sign))?;
    Some([series_and_number(from)?, series_and_number(to)?])
}

/// `A1-A4`
fn full_range(label: &str) -> bool {
    ends(label).is_some_and(|[from, to]| {
        !from.0.is_empty() && from.0.eq_ignore_ascii_case(to.0) && from.1 != to.1
    })
}

/// `A1-4` or `1-10`, which could also be a seat of row 1.
fn short_range(label: &str) -> bool {
    ends(label).is_some_and(|[from, to]| to.0.is_empty() && from.1 < to.1)
}
