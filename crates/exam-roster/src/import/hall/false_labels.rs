//! Cells that would pass for a label but do not stand for one seat: ranges, lists and dates.

use rustc_hash::FxHashMap;

use super::closing::mentions_closing;
use super::labels::{Entry, by_row, is_number};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::roster::{is_address, is_error};
use crate::import::questions::Dialogue;
use crate::import::table::{Table, has_digit};
use crate::wording::quoted;

const ONE_TO_A_CELL: &str =
    "write each seat in a cell of its own, and leave a cell empty for an aisle";

/// Refuses what is no label, and asks about labels that may stand for several seats.
pub(super) fn check_labels(
    table: &Table,
    entries: &[Entry],
    dialogue: &mut Dialogue,
) -> Result<(), Diagnostic> {
    // In `B1-B2, B1-B3` and in `1/1, 1/2`, the first part names a block or a row.
    let mut uses = FxHashMap::<&str, usize>::default();
    for entry in entries {
        *uses.entry(first_part(&entry.label)).or_default() += 1;
    }
    let are_all_compound = entries.iter().all(|entry| is_compound(&entry.label));
    let has_blocks = are_all_compound && uses.len() < entries.len();
    for Entry { row, column, label, .. } in entries {
        let (what, hint) = if is_date(label) {
            (
                "is a date, not a seat",
                "a spreadsheet makes a date of a label such as 1-2; format the cells as text, and type them again",
            )
        } else if is_address(label) && label.contains('.') {
            ("is an address, so this looks like a roster", "give a room's plan here")
        } else if is_error(label) {
            ("is a formula that has failed", "mend it, or leave the cell empty")
        } else if label.contains(' ') && mentions_closing(label) {
            ("would be handed out", "put tags in brackets, as in `B4 (broken)`")
        } else if is_compound(label) && !has_blocks && uses[first_part(label)] == 1 {
            let question =
                format!("{} looks like a range or several seats; is it one seat?", quoted(label));
            dialogue.confirm(label, (table, row, *column), question, ONE_TO_A_CELL);
            // One answer holds for a plan that is labelled like that throughout.
            if are_all_compound { break } else { continue }
        } else {
            continue;
        };
        let message = format!("{} {what}", quoted(label));
        return Err(table.error(Kind::Ambiguous, row, *column, message).with_hint(hint));
    }
    Ok(())
}

/// Refuses a range that is written over three cells, as in `A1 A2 ... A9`. A dash may also be a gap
/// where a seat or two are missing, so it counts only near the start of a row and before a leap.
pub(super) fn check_ellipses(table: &Table, entries: &[Entry]) -> Result<(), Diagnostic> {
    let number =
        |entry: &Entry| entry.label.trim_start_matches(char::is_alphabetic).parse::<u64>().ok();
    for (at, three) in by_row(entries).flat_map(|row| row.windows(3).enumerate()) {
        let [from, sign, to] = three else { continue };
        let least_leap = match &*sign.label {
            ".." | "..." | "…" | "to" | "bis" | "~" => 2,
            "-" | "–" if at < 2 => 4,
            _ => continue,
        };
        if number(from)
            .zip(number(to))
            .is_some_and(|(from, to)| to.saturating_sub(from) >= least_leap)
        {
            let range = quoted(&format!("{} {} {}", from.label, sign.label, to.label));
            let error = table.error(
                Kind::Ambiguous,
                from.row,
                from.column,
                format!("{range} looks like a range of seats"),
            );
            return Err(error.with_hint(ONE_TO_A_CELL));
        }
    }
    Ok(())
}

/// `2026-02-01` from a workbook, or `01-Feb` from the CSV that it was saved as.
fn is_date(label: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let parts: Vec<&str> = label.splitn(4, '-').collect();
    let is_month = |part: &str| MONTHS.contains(&part);
    match parts[..] {
        [year, month, day] => {
            [year, month, day].map(str::len) == [4, 2, 2]
                && (year.starts_with("19") || year.starts_with("20"))
                && parts.iter().all(|part| is_number(part))
        }
        [one, other] => (is_number(one) && is_month(other)) || (is_month(one) && is_number(other)),
        _ => false,
    }
}

/// The label up to the end of its first number.
fn first_part(label: &str) -> &str {
    let start = label.find(char::is_numeric).unwrap_or(0);
    &label[..label[start..].find(|c: char| !c.is_numeric()).map_or(label.len(), |end| start + end)]
}

/// Whether a sign and a second number follow the first, as in `A1-A4`, `A1 A2` and `10x12`.
fn is_compound(label: &str) -> bool {
    let rest = &label[first_part(label).len()..];
    let is_sign = |c: char| c == 'x' || (!c.is_alphanumeric() && !"\n_".contains(c));
    has_digit(rest) && rest.starts_with(is_sign) && label.parse::<f64>().is_err()
}
