//! A grid of labels with only spaces between them. If some gaps are wider than others, the labels
//! must line up in columns, or nobody could tell how many seats a gap leaves out.

use std::ops::Range;

use super::captions::{Style, seat_rows};
use super::labels::{labels, words};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::import::table::Table;
use crate::wording::counted;

/// How far apart a screen puts its tab stops.
const TAB_WIDTH: usize = 8;

/// Where each label of a row starts and ends, in characters.
type Spans = Vec<Range<usize>>;

/// A text split into words, before it is known in which column each of them is.
pub(super) struct Words {
    pub table: Table,
    /// For each row of the table.
    spans: Vec<Spans>,
}

impl Words {
    pub(super) fn new(origin: &Origin, text: &str) -> Result<Self, Diagnostic> {
        let (mut table, mut spans) = (Table::new(origin.clone(), Some(' ')), Vec::new());
        for (index, line) in text.lines().enumerate() {
            let mut row_spans = Vec::new();
            for (column, (start, word)) in words(&without_tabs(line)).enumerate() {
                table.put(index, index + 1, column, word)?;
                row_spans.push(start..start + word.chars().count());
            }
            spans.resize(table.rows.len(), row_spans);
        }
        Ok(Self { table, spans })
    }

    /// The table with each label in its column.
    pub(super) fn lined_up(&self, notes: &mut Notes) -> Result<Table, Diagnostic> {
        let origin = &self.table.origin;
        let kept = seat_rows(&self.table, Style::of(&self.table));
        // A caption, or a line that only says `AISLE`, lines up with nothing.
        let has_seats = |at: usize| kept.contains(&at) && labels(&self.table.rows[at]).count() > 0;
        let spans: Vec<&Spans> =
            (0..self.spans.len()).filter(|&at| has_seats(at)).map(|at| &self.spans[at]).collect();
        let Some(columns) = Columns::find(&spans) else {
            let message = "the gaps between the labels are uneven, so it is not clear which seats \
                           are in one column";
            let hint =
                "separate the cells with tabs or commas, and leave a cell empty for an aisle";
            return Err(Diagnostic::in_file(Kind::Ambiguous, origin, message).with_hint(hint));
        };
        if let Columns::Listed(all) = &columns
            && let Some(empty @ 1..) = all.last().map(|last| last + 1 - all.len())
        {
            let empty = counted(empty, "empty column");
            notes.add(origin, format_args!("took the wide gaps between labels for {empty}"));
        }
        let mut placed = Table::new(origin.clone(), Some(' '));
        for (at, (row, spans)) in self.table.rows.iter().zip(&self.spans).enumerate() {
            let has_seats = has_seats(at);
            for (nth, cell) in row.filled() {
                let column = match &columns {
                    Columns::Listed(all) if has_seats => all[nth],
                    Columns::Even { margin, step } if has_seats => {
                        (spans[nth].start - margin) / step
                    }
                    _ => nth,
                };
                placed.put(row.index, row.line, column, cell)?;
            }
        }
        Ok(placed)
    }
}

/// How the column of a label is found.
enum Columns {
    /// Every label starts a whole number of steps from the margin.
    Even { margin: usize, step: usize },
    /// The column of each row's first label, second label and so on.
    Listed(Vec<usize>),
    /// No seat is left out, so the labels are simply counted.
    Counted,
}

impl Columns {
    fn find(rows: &[&Spans]) -> Option<Self> {
        let margin = rows.iter().map(|row| row[0].start).min().unwrap_or(0);
        let indents = || rows.iter().map(|row| row[0].start - margin);
        let neighbours = || rows.iter().flat_map(|row| row.windows(2));
        let gaps = || neighbours().map(|pair| pair[1].start - pair[0].end);
        let step =
            neighbours().map(|pair| pair[1].start - pair[0].start).min().unwrap_or(usize::MAX);
        if rows.iter().copied().flatten().all(|span| (span.start - margin).is_multiple_of(step)) {
            // With single spaces throughout, a long label only happens to fill two steps.
            let is_padded = gaps().any(|gap| gap > 1) || indents().any(|indent| indent > 0);
            return Some(if is_padded { Self::Even { margin, step } } else { Self::Counted });
        }
        // A gap that is narrower than one label and its space cannot hide a seat.
        let narrow = step.min(3);
        let hides_no_seat =
            indents().all(|indent| indent < narrow) && gaps().all(|gap| gap <= narrow);
        columns_of_rectangle(rows).map(Self::Listed).or(hides_no_seat.then_some(Self::Counted))
    }
}

/// The column of each row's nth label, if all rows have as many and agree on where the aisles are.
fn columns_of_rectangle(rows: &[&Spans]) -> Option<Vec<usize>> {
    /// One space more is padding; this many are meant.
    const AISLE: usize = 2;
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let gaps_before = |nth: usize| rows.iter().map(move |row| row[nth].start - row[nth - 1].end);
    let usual = (1..width).flat_map(gaps_before).min().unwrap_or(0);
    let mut columns = vec![0];
    for nth in 1..width {
        let spans = || rows.iter().map(|row| &row[nth]);
        let narrowest = gaps_before(nth).min()?;
        // Gaps may differ if that is what keeps the labels below one another.
        let is_lined_up = spans().map(|span| span.start).max() < spans().map(|span| span.end).min();
        if !is_lined_up && gaps_before(nth).any(|gap| gap > narrowest + AISLE) {
            return None;
        }
        let (extra, seat_width) = (narrowest - usual, usual + spans().map(Range::len).min()?);
        let empty = if extra < AISLE { 0 } else { (extra / seat_width).max(1) };
        columns.push(columns[nth - 1] + 1 + empty);
    }
    Some(columns)
}

/// The line as a screen shows it.
fn without_tabs(line: &str) -> String {
    let (mut shown, mut width) = (String::new(), 0);
    for character in line.trim_end().chars() {
        let count = if character == '\t' { TAB_WIDTH - width % TAB_WIDTH } else { 1 };
        shown.extend(std::iter::repeat_n(if character == '\t' { ' ' } else { character }, count));
        width += count;
    }
    shown
}
