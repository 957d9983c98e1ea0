//! The names of the rooms and rows in a seat list, which are typed again on every line.

use grid_core::Point;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::headings::joined;
use super::labels::is_number;
use crate::import::table::has_digit;

/// The rows of a room, which lie in the order in which they are first written.
#[derive(Default)]
pub(super) struct WrittenRows {
    /// The name of each, and how many of its places are taken.
    rows: Vec<(String, usize)>,
    index_of_key: FxHashMap<String, usize>,
    latest: Option<usize>,
}

impl WrittenRows {
    /// Takes the next place in the row with this `name`, or in the latest row if it is empty. Gives
    /// the name too, as it was first written.
    pub(super) fn next_place(&mut self, name: String) -> Option<(Point, &str)> {
        if !name.is_empty() {
            let index = self.index_of_key.entry(name_key(&name)).or_insert_with(|| {
                self.rows.push((name, 0));
                self.rows.len() - 1
            });
            self.latest = Some(*index);
        }
        let index = self.latest?;
        let (name, taken) = &mut self.rows[index];
        let place = Point::new(index, *taken);
        *taken += 1;
        Some((place, name))
    }

    pub(super) fn names(&self) -> Vec<&str> {
        self.rows.iter().map(|(name, _)| name.as_str()).collect()
    }
}

/// A slip such as `east.` for `East`, or `01` for `1`, must not make two rooms or two rows of seats
/// that are side by side.
pub(super) fn name_key(name: &str) -> String {
    let key: String = name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect();
    whole_number(&key).parse::<u64>().map_or(key.clone(), |number| number.to_string())
}

/// Scripts write whole numbers as `12.0` once a column has a gap in it.
pub(super) fn whole_number(text: &str) -> &str {
    text.strip_suffix(".0").filter(|number| is_number(number)).unwrap_or(text)
}

/// `A12` for seat `12` of row `A`. A label such as `A12`, `12A` in row 12, or `1-12` in row 1
/// names its row already.
pub(super) fn in_row(row: &str, seat: String) -> String {
    let is_lettered = seat.starts_with(char::is_alphabetic) && has_digit(&seat);
    let has_row =
        seat.strip_prefix(row).is_some_and(|rest| rest.starts_with(|c: char| !c.is_numeric()));
    if seat.is_empty() || is_lettered || has_row { seat } else { joined(row, whole_number(&seat)) }
}
