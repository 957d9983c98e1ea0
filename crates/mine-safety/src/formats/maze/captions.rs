//! Tells a title or a footer from a row, in a maze that has no header to count its rows.

use std::collections::BTreeSet;

use grid_core::text::{Fault, TextError};

use super::rows::Row;
use crate::formats::legend::Symbols;
use crate::formats::lines::hinted;
use crate::marks::OPEN;

/// So many rows are enough to show what a row is like.
const SAMPLE: usize = 32;
/// Fewer new letters than this may well be kinds of ground.
const FEWEST_LETTERS: usize = 3;

/// Fails if the first or the last of the visible `rows` is text about the maze.
pub(super) fn refuse(rows: &[&Row], symbols: &Symbols) -> Result<(), TextError> {
    for (row, others) in [rows.split_first(), rows.split_last()].into_iter().flatten() {
        if is_misfit(row, rows, symbols) || is_title(row, others, symbols) {
            let fault = Fault::Other("this line is unlike the rows of the maze");
            let hint = "remove it if it is a title or a wrong size, or else name its symbols";
            return Err(hinted(row.line.error(0, fault, "a row"), Some(hint)));
        }
    }
    Ok(())
}

/// Whether `row` has neither the width nor the symbols of a typical one of the `rows`.
fn is_misfit(row: &Row, rows: &[&Row], symbols: &Symbols) -> bool {
    let is_known = |symbol| symbols.named(symbol).or(symbols.end(symbol)).is_some();
    let known = |row: &&&Row| row.cells.chars().filter(|&own| own != ' ' && is_known(own)).count();
    let Some(typical) = rows.iter().take(SAMPLE).max_by_key(known) else { return false };
    let is_foreign = |&own: &char| !is_known(own) && !typical.cells.contains(own);
    let is_foreign_ground =
        |own| own == ' ' || is_foreign(&own) && symbols.in_maze(own) == Some(OPEN);
    let is_numbers = row.cells.chars().all(|own| own == ' ' || own.is_ascii_digit());
    let enough = if is_numbers { 1 } else { FEWEST_LETTERS };
    row.visible_width() != typical.visible_width()
        && (letters(row).into_iter().filter(is_foreign).count() >= enough
            || row.cells.chars().all(is_foreign_ground))
}

/// Whether `row`, of any width, reads as words in letters that the `others` have no use for.
fn is_title(row: &Row, others: &[&Row], symbols: &Symbols) -> bool {
    let sample = &others[..others.len().min(SAMPLE)];
    let wordy = sample.iter().filter(|other| is_wordy(other, symbols)).count();
    if !is_wordy(row, symbols) || wordy * 2 >= sample.len() {
        return false;
    }
    let used: BTreeSet<_> = others.iter().flat_map(|other| letters(other)).collect();
    let is_foreign = |&own: &char| match symbols.end(own) {
        // The `E` of `MAZE` is a letter if the maze has a goal without it.
        Some(end) => used.iter().any(|&other| symbols.end(other) == Some(end)),
        None => symbols.named(own).is_none() && !used.contains(&own),
    };
    letters(row).into_iter().filter(is_foreign).count() >= FEWEST_LETTERS
}

/// In words a letter mostly differs from the next, whereas tiles come in runs or stand alone.
fn is_wordy(row: &Row, symbols: &Symbols) -> bool {
    let is_letter = |own: char| own.is_alphanumeric() && symbols.named(own).is_none();
    let pairs = row.cells.chars().zip(row.cells.chars().skip(1));
    let (mut changes, mut repeats) = (0, 0);
    for (one, next) in pairs.filter(|&(one, next)| is_letter(one) && is_letter(next)) {
        changes += usize::from(one != next);
        repeats += usize::from(one == next);
    }
    changes > repeats.max(1)
}

fn letters(row: &Row) -> BTreeSet<char> {
    row.cells.chars().filter(|own| own.is_alphanumeric()).collect()
}
