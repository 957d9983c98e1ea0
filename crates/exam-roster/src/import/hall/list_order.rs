//! The places of seats that lie in the order in which a list has them.

use exam_planner::Seat;
use grid_core::Point;
use rustc_hash::FxHashMap;

use crate::names::sort_key;

/// Puts back in order what a spreadsheet has sorted as text, as in 1, 10, 2. `rows` are the names
/// of the rows from the first, and are put in order too.
pub(super) fn undo_text_order(seats: &mut [Seat], rows: &mut [&str]) {
    if let Some(order) = order_by_number(rows) {
        let mut place = vec![0; rows.len()];
        for (new, old) in order.into_iter().enumerate() {
            place[old] = new;
        }
        for cell in seats.iter_mut().filter_map(|seat| seat.cell.as_mut()) {
            cell.row = place[cell.row];
        }
        rows.sort_by_cached_key(|name| sort_key(name));
    }
    seats.sort_by_key(|seat| seat.cell);
    for row in seats.chunk_by_mut(|a, b| row_of(a) == row_of(b)) {
        let labels: Vec<&str> = row.iter().map(|seat| seat.label.as_str()).collect();
        let cells: Vec<Option<Point>> = row.iter().map(|seat| seat.cell).collect();
        for (old, cell) in order_by_number(&labels).into_iter().flatten().zip(cells) {
            row[old].cell = cell;
        }
    }
    seats.sort_by_key(|seat| seat.cell);
}

/// The names of the rows, or else the labels in one of them, if no hall is numbered in that order.
/// The list may have been sorted by another column, or have had a seat added at its end.
pub(super) fn out_of_order<'a>(seats: &'a [Seat], rows: &[&'a str]) -> Option<Vec<&'a str>> {
    if !series(rows).all(|numbers| runs_one_way(&numbers)) {
        return Some(rows.into());
    }
    let labels = |row: &'a [Seat]| row.iter().map(|seat| seat.label.as_str()).collect::<Vec<_>>();
    let is_usual = |numbers: Vec<u64>| runs_one_way(&numbers) || has_two_sides(&numbers);
    let mut rows = seats.chunk_by(|a, b| row_of(a) == row_of(b)).map(labels);
    rows.find(|labels| !series(labels).all(is_usual))
}

/// The numbers of the names that count together. Blocks such as `L1`, `R1` and `101` do not.
fn series(names: &[&str]) -> impl Iterator<Item = Vec<u64>> {
    let mut series = FxHashMap::<_, Vec<u64>>::default();
    for (prefix, number) in names.iter().filter_map(|name| split_number(name)) {
        series.entry((prefix, number / 100)).or_default().push(number);
    }
    series.into_values()
}

/// What stands before the number at the end of a name, and that number. One letter counts as one.
fn split_number(name: &str) -> Option<(&str, u64)> {
    if let [letter] = name.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(("letter", letter.to_ascii_uppercase().into()));
    }
    let prefix = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((prefix, name[prefix.len()..].parse().ok()?))
}

fn runs_one_way(numbers: &[u64]) -> bool {
    numbers.is_sorted() || numbers.iter().rev().is_sorted()
}

/// Whether the odd numbers are on one side and the even ones on the other.
fn has_two_sides(numbers: &[u64]) -> bool {
    let sides: Vec<&[u64]> = numbers.chunk_by(|a, b| a % 2 == b % 2).collect();
    sides.len() == 2 && sides.into_iter().all(runs_one_way)
}

/// The first two neighbours whose numbers do not follow each other.
pub(super) fn skipped_number(seats: &[Seat]) -> Option<[&str; 2]> {
    let number = |seat: &Seat| split_number(&seat.label).map(|(_, number)| number);
    let skips = |pair: &&[Seat]| {
        let next = pair[0].cell.map(|cell| Point::new(cell.row, cell.col + 1));
        let numbers = number(&pair[0]).zip(number(&pair[1]));
        pair[1].cell == next && numbers.is_some_and(|(left, right)| left.abs_diff(right) > 1)
    };
    seats.windows(2).find(skips).map(|pair| [&*pair[0].label, &*pair[1].label])
}

fn row_of(seat: &Seat) -> Option<usize> {
    seat.cell.map(|cell| cell.row)
}

/// The indices of `texts` in the order of their numbers, if they are sorted as text.
fn order_by_number(texts: &[&str]) -> Option<Vec<usize>> {
    // Two that count down, as 10 and 9 do, are sorted as text by chance.
    if texts.len() < 3 || !texts.is_sorted() {
        return None;
    }
    let mut order: Vec<usize> = (0..texts.len()).collect();
    order.sort_by_cached_key(|&at| sort_key(texts[at]));
    Some(order)
}
