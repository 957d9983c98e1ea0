//! Tables that flow down the columns of a sheet and on to the next sheet. The height of each row
//! is worked out here, so every sheet is known to hold its rows.

use std::cell::LazyCell;

use askama::Template;

use super::sheet::{Body, GUTTER, WIDTH};
use super::text::Font;

pub(super) const CELL: Font = Font::regular(9.5);
pub(super) const DETAIL: Font = Font::regular(8.0);
const STRONG: Font = Font::bold(CELL.size);
pub(super) const COLUMN_HEADING: Font = Font::bold(DETAIL.size);
/// The space beside a cell's text.
pub(super) const CELL_GAP: f64 = 6.0;
/// The space above and below a row's text, and its rule.
const ROW_PADDING: f64 = 4.5;
/// The height of a row that is written in by hand: 9 mm.
pub(super) const WRITING_HEIGHT: f64 = 25.5;
pub(super) const CAPTION: Font = Font::bold(11.0);
/// The percent of a table that long headings leave to its main column. Cells leave twice as much.
const LEAST_MAIN_SHARE: usize = 12;
/// With less than this percent, a main column whose cells wrap calls for a wider table.
const CRAMPED_SHARE: usize = 33;
/// A caption of one line, and the space above it.
pub(super) const CAPTION_HEIGHT: f64 = 28.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    Strong,
    /// A box to tick. The cell's text names it, and its detail says whose it is.
    Tick,
    /// Room to write in.
    Blank,
    /// Numbers between rules, under a heading that is the user's text.
    Count,
}

#[derive(Clone)]
pub(super) struct Column {
    heading: String,
    style: Style,
    /// The most that it takes of the table's width, in percent. `None` takes what is left.
    share: Option<usize>,
}

impl Column {
    /// A column as wide as its text, up to `share` percent, or more for the sake of a long word. It
    /// is left out if it has no text.
    pub(super) fn new(heading: &str, style: Style, share: usize) -> Self {
        Self { heading: heading.into(), style, share: Some(share) }
    }

    /// The one column of a table that takes the remaining width.
    pub(super) fn main(heading: &str) -> Self {
        Self { heading: heading.into(), style: Style::Plain, share: None }
    }

    /// A column of numbers that takes `share` percent.
    pub(super) fn counts(heading: String, share: usize) -> Self {
        Self { heading, style: Style::Count, share: Some(share) }
    }
}

#[derive(Clone, Default)]
pub(super) struct Cell {
    text: String,
    /// A second line, in small type.
    detail: String,
}

impl Cell {
    pub(super) fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), detail: String::new() }
    }

    pub(super) fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    fn width(&self, style: Style) -> f64 {
        font(style).width(&self.text).max(DETAIL.width(&self.detail))
    }

    fn height(&self, style: Style, width: f64) -> f64 {
        match style {
            Style::Tick => CELL.line_height(),
            Style::Blank => WRITING_HEIGHT + 1.0 - ROW_PADDING,
            _ => font(style).height(&self.text, width) + DETAIL.height(&self.detail, width),
        }
    }
}

fn font(style: Style) -> Font {
    if style == Style::Strong { STRONG } else { CELL }
}

pub(super) struct Table {
    caption: Option<String>,
    columns: Vec<Column>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(super) fn new<const N: usize>(
        columns: [Column; N],
        rows: impl IntoIterator<Item = [Cell; N]>,
    ) -> Self {
        Self::of(columns.into(), rows.into_iter().map(Vec::from).collect())
    }

    /// Each row has a cell for each of `columns`.
    pub(super) fn of(columns: Vec<Column>, rows: Vec<Vec<Cell>>) -> Self {
        let is_used = |index: usize| {
            let Column { style, share, .. } = columns[index];
            let has_text = || rows.iter().any(|row| !row[index].text.is_empty());
            share.is_none() || style == Style::Blank || has_text()
        };
        let used: Vec<bool> = (0..columns.len()).map(is_used).collect();
        let rows = rows.into_iter().map(|row| keep(row, &used)).collect();
        Self { caption: None, columns: keep(columns, &used), rows }
    }

    pub(super) fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// Each column with its width in percent, when the table is `width` wide.
    fn shares(&self, width: f64) -> Vec<(Column, usize)> {
        let share_for = |text: f64| (100.0 * (text + CELL_GAP) / width).ceil() as usize;
        let fitted = |(index, column): (usize, &Column)| match (column.share?, column.style) {
            (share, Style::Tick | Style::Blank | Style::Count) => Some(share),
            (most, style) => {
                let cells = self.rows.iter().map(|row| row[index].width(style));
                let widest = cells.fold(COLUMN_HEADING.width(&column.heading), f64::max);
                Some(most.min(share_for(widest)))
            }
        };
        let shares: Vec<Option<usize>> = self.columns.iter().enumerate().map(fitted).collect();
        let rest = 100 - shares.iter().flatten().sum::<usize>();
        let mut shares: Vec<usize> = shares.into_iter().map(|own| own.unwrap_or(rest)).collect();

        // A column that is at its most takes from the main one to keep its words whole. Those of
        // headings come first, and a cell's must not cost a name its own.
        if let Some(main) = self.columns.iter().position(|column| column.share.is_none()) {
            let for_heading =
                |at: usize| share_for(COLUMN_HEADING.longest_word(&self.columns[at].heading));
            let for_cells = |at: usize| share_for(self.longest_word(at));
            self.widen(&mut shares, main, for_heading, LEAST_MAIN_SHARE);
            self.widen(&mut shares, main, for_cells, 2 * LEAST_MAIN_SHARE);
        }
        self.columns.iter().cloned().zip(shares).collect()
    }

    /// Gives columns the share that they have `wanted`, if the `main` one keeps its own and `least`.
    fn widen(
        &self,
        shares: &mut [usize],
        main: usize,
        wanted: impl Fn(usize) -> usize,
        least: usize,
    ) {
        let least = LazyCell::new(|| wanted(main).max(least));
        for (index, column) in self.columns.iter().enumerate() {
            if column.style != Style::Count
                && column.share.is_some_and(|most| shares[index] >= most)
            {
                let growth = wanted(index).saturating_sub(shares[index]);
                if growth > 0 && shares[main] >= growth + *least {
                    shares[index] += growth;
                    shares[main] -= growth;
                }
            }
        }
    }

    /// Whether the other columns leave the main one so little that many of its cells wrap.
    fn is_cramped(&self, width: f64) -> bool {
        let shares = self.shares(width);
        let Some(main) = shares.iter().position(|(column, _)| column.share.is_none()) else {
            return false;
        };
        let share = shares[main].1;
        let wraps = |row: &&Vec<Cell>| CELL.width(&row[main].text) > text_width(width, share);
        share < CRAMPED_SHARE && 4 * self.rows.iter().filter(wraps).count() > self.rows.len()
    }

    /// The width of the longest word that the cells of a column show.
    fn longest_word(&self, column: usize) -> f64 {
        let style = self.columns[column].style;
        let own = |cell: &Cell| {
            font(style).longest_word(&cell.text).max(DETAIL.longest_word(&cell.detail))
        };
        match style {
            Style::Tick | Style::Blank => 0.0,
            _ => self.rows.iter().map(|row| own(&row[column])).fold(0.0, f64::max),
        }
    }
}

/// The room for text in a column that has this `share` of a table's `width`.
fn text_width(width: f64, share: usize) -> f64 {
    width * share as f64 / 100.0 - CELL_GAP
}

fn keep<T>(items: Vec<T>, used: &[bool]) -> Vec<T> {
    items.into_iter().zip(used).filter_map(|(item, is_used)| is_used.then_some(item)).collect()
}

/// The rows of a table that stand in one column of one sheet.
struct Segment {
    caption: Option<String>,
    columns: Vec<(Column, usize)>,
    rows: Vec<Vec<Cell>>,
}

/// The columns of one sheet.
#[derive(Template)]
#[template(path = "parts/tables.html")]
struct Columns<'a> {
    columns: &'a [Vec<Segment>],
    /// Whether the tables need the whole sheet's width. A phone then shows each cell's heading.
    is_wide: bool,
}

/// Sets `tables` one after another on sheets with `across` columns of this `height`, or with one
/// fewer if names would be cramped. A table with no rows is left out.
pub(super) fn flow(tables: Vec<Table>, across: usize, height: f64) -> Vec<Body> {
    let width_of = |across: usize| (WIDTH + GUTTER) / across as f64 - GUTTER;
    let is_wide = across == 1;
    let is_cramped = !is_wide && tables.iter().any(|table| table.is_cramped(width_of(across)));
    let across = across - usize::from(is_cramped);
    let width = width_of(across);
    let mut columns: Vec<Vec<Segment>> = Vec::new();
    let mut left = 0.0;
    for table in tables {
        let shares = table.shares(width);
        let headings = shares
            .iter()
            .map(|(own, share)| COLUMN_HEADING.height(&own.heading, text_width(width, *share)));
        let caption = table.caption.as_ref().map_or(0.0, |caption| {
            CAPTION_HEIGHT + (CAPTION.height(caption, width) - CAPTION.line_height())
        });
        let head =
            headings.fold(COLUMN_HEADING.line_height(), f64::max) + ROW_PADDING + 1.0 + caption;
        for (index, row) in table.rows.into_iter().enumerate() {
            let heights = row.iter().zip(&shares).map(|(cell, (column, share))| {
                cell.height(column.style, text_width(width, *share))
            });
            let row_height = heights.fold(0.0, f64::max) + ROW_PADDING;
            let is_full = row_height + if index == 0 { head } else { 0.0 } > left;
            if is_full {
                columns.push(Vec::new());
                left = height;
            }
            let column = columns.last_mut().expect("the first row opens a column");
            match column.last_mut() {
                Some(segment) if index > 0 => segment.rows.push(row),
                _ => {
                    let (caption, columns) = (table.caption.clone(), shares.clone());
                    column.push(Segment { caption, columns, rows: vec![row] });
                    left -= head;
                }
            }
            left -= row_height;
        }
    }
    // Empty columns keep the last sheet's as narrow as the others.
    columns.resize_with(columns.len().next_multiple_of(across), Vec::new);
    columns.chunks(across).map(|columns| Body::new(&Columns { columns, is_wide })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tables_across(name: &str, course: &str) -> usize {
        let columns = [
            Column::main("Name"),
            Column::new("Signature", Style::Blank, 30),
            Column::new("Course", Style::Plain, 30),
        ];
        let rows = (0..100).map(|_| [Cell::new(name), Cell::default(), Cell::new(course)]);
        let sheets = flow(vec![Table::new(columns, rows)], 2, 400.0);
        format!("{:?}", sheets[0]).matches("<table>").count()
    }

    #[test]
    fn a_list_takes_fewer_columns_only_if_its_names_are_cramped() {
        let (name, course) = ("Leutheusser-Schnarrenberger, Marie", "Wahrscheinlichkeitstheorie");
        assert_eq!(tables_across(name, course), 1);
        assert_eq!(tables_across(name, "MA101"), 2);
        assert_eq!(tables_across("Hahn, Emma", course), 2);
    }
}
