//! The places of seats that lie in the order in which a list has them.

use exam_planner::Seat;
use grid_core::Point;

use crate::names::sort_key;

/// Puts back in order what a spreadsheet has sorted as text, as in 1, 10, 2. `rows` are the names
/// of the rows, from the first.
pub(super) fn undo_text_order(seats: &mut [Seat], rows: &[&str]) {
    if let Some(order) = order_by_number(rows) {
        let mut place = vec![0; rows.len()];
        for (new, old) in order.into_iter().enumerate() {
            place[old] = new;
        }
        for cell in seats.iter_mut().filter_map(|seat| seat.cell.as_mut()) {
            cell.row = place[cell.row];
        }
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

/// The first two neighbours whose numbers do not follow each other.
pub(super) fn skipped_number(seats: &[Seat]) -> Option<[&str; 2]> {
    let number =
        |seat: &Seat| seat.label.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let skips = |pair: &&[Seat]| {
        let next = pair[0].cell.map(|cell| Point::new(cell.row, cell.col + 1));
        let numbers: Option<(u64, u64)> = number(&pair[0]).zip(number(&pair[1]));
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
