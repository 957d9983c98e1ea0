//! Judges someone's marked fields straight from the definition, sharing no code with the marker.

use std::io::Read;

use grid_core::Point;
use grid_core::text::{Answer, TextError, Verdict};

use crate::{FieldReader, Mines, Zone};

/// Compares `answer`, the marked rows of every field, with what the fields call for.
///
/// The whole input is read even after a mistake, so a faulty input is always an error. The time
/// is proportional to the cells plus the mines times their radius.
pub fn check(fields: &mut FieldReader<impl Read>, answer: &Answer) -> Result<Verdict, TextError> {
    let kinds = fields.kinds.clone();
    let mut lines = answer.lines();
    let mut verdict = Verdict::default();
    while let Some(header) = fields.grids().next_grid()? {
        let mut cells = Vec::new();
        while let Some(rows) = fields.grids().next_rows()? {
            rows.iter().for_each(|row| cells.extend_from_slice(row));
        }
        verdict.begin_case();
        if !verdict.is_wrong()
            && let Some(mistake) = first_mistake(&cells, header.width, &kinds, &mut lines)
        {
            verdict.reject(mistake);
        }
    }
    if let Some((number, line)) = lines.next() {
        let found = Answer::quote(line);
        verdict
            .reject(format!("answer line {number}: expected the end of the answer, found {found}"));
    }
    Ok(verdict)
}

fn first_mistake<'a>(
    cells: &[u8],
    width: usize,
    kinds: &Mines,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Option<String> {
    let mines: Vec<(Point, usize)> = (0..cells.len())
        .filter(|&index| cells[index] != b'.')
        .filter_map(|index| {
            let radius = kinds.radius(cells[index].into())?;
            Some((Point::new(index / width, index % width), radius as usize))
        })
        .collect();
    let widest = mines.iter().map(|&(_, radius)| radius).max().unwrap_or(0);
    for (row, cells) in cells.chunks(width).enumerate() {
        let first = mines.partition_point(|(mine, _)| mine.row.saturating_add(widest) < row);
        let last = mines.partition_point(|(mine, _)| mine.row <= row.saturating_add(widest));
        let expected = expected_row(row, cells, &mines[first..last], kinds.zone());
        let Some((number, line)) = lines.next() else {
            return Some(format!(
                "the answer ends before row {}: expected {}",
                row + 1,
                Answer::quote(&expected)
            ));
        };
        if line != expected {
            let col = line.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
            let first_of = |text: &str| match text[col..].chars().next() {
                Some(cell) => Answer::quote(&cell.to_string()),
                None => "the end of the row".into(),
            };
            let (cell, expected, found) =
                (Point::new(row, col), first_of(&expected), first_of(line));
            return Some(format!(
                "cell {cell} (answer line {number}): expected {expected}, found {found}"
            ));
        }
    }
    None
}

/// Each mine opens and closes a stretch of the row; a cell is dangerous while any is open.
fn expected_row(row: usize, cells: &[u8], mines: &[(Point, usize)], zone: Zone) -> String {
    let mut opened = vec![0_i32; cells.len() + 1];
    for &(mine, radius) in mines {
        let rows = mine.row.abs_diff(row);
        let cols = match zone {
            _ if rows > radius => continue,
            Zone::Square => radius,
            Zone::Round => ((radius as u64).pow(2) - (rows as u64).pow(2)).isqrt() as usize,
            Zone::Diamond => radius - rows,
        };
        opened[mine.col.saturating_sub(cols)] += 1;
        opened[mine.col.saturating_add(cols).min(cells.len() - 1) + 1] -= 1;
    }
    let mut open = 0;
    let mark = |(&cell, change): (&u8, i32)| {
        open += change;
        match (cell, open) {
            (b'.', 0) => '0',
            (b'.', _) => '1',
            (mine, _) => mine.into(),
        }
    };
    cells.iter().zip(opened).map(mark).collect()
}
