//! Finds students by the same fold as the printed pages use.

use exam_roster::Roster;
use exam_roster::names::fold;

/// The rows that hold `text` in one cell, or failing that, each of its words in some cell.
pub(super) fn matching_rows(roster: &Roster, text: &str) -> Vec<usize> {
    let folded = |row: &Vec<String>| {
        let name = roster.columns.name_in(row);
        row.iter().chain(&name).map(|cell| fold(cell)).collect()
    };
    let rows: Vec<Vec<String>> = roster.rows.iter().map(folded).collect();
    let holding = |parts: &[String]| -> Vec<usize> {
        let holds = |row: usize, part: &String| rows[row].iter().any(|cell| cell.contains(part));
        (0..rows.len()).filter(|&row| parts.iter().all(|part| holds(row, part))).collect()
    };
    let whole = fold(text);
    if whole.is_empty() {
        return Vec::new();
    }
    match holding(&[whole]) {
        none if none.is_empty() => holding(&text.split_whitespace().map(fold).collect::<Vec<_>>()),
        found => found,
    }
}
