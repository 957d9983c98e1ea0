//! A table of queries written again, with the answers in columns of their own.

use std::io::Write;
use std::ops::Range;

use super::QueryTable;
use super::added::Added;
use super::csv::{Destination, text_cell, write_record};
use crate::formats::records::RecordParser;
use crate::{Control, Planner, RouteError, Tally};

impl QueryTable {
    /// Writes the table as CSV with the answer to each row, found as by [`Planner::route_each`].
    ///
    /// The new columns are `length`, and `cost` and `metres` where they apply. They are `inf` if
    /// there is no route. The option `nearest` adds `reaches_goal` and the end of the route, and
    /// `clear` adds the mines to `clear` and whether they are `proved` to be the fewest.
    /// Earlier answers are [replaced](Self::replaced_columns), and any other column with one of
    /// these titles is [renamed](Self::renamed_columns).
    ///
    /// # Errors
    /// As for [`Planner::route_each`].
    pub fn write_answers(
        &self,
        planner: &mut Planner,
        destination: Destination,
        control: &Control,
        tally: &mut Tally,
        mut output: impl Write,
    ) -> Result<(), RouteError> {
        let added = self.added_columns(planner);
        let kept = || self.kept_columns();
        if destination == Destination::File && !self.is_ascii() {
            output.write_all("\u{feff}".as_bytes())?;
        }
        let mut titles: Vec<_> = kept()
            .map(|column| text_cell(&self.title_beside(&added, column), destination))
            .collect();
        titles.extend(added.iter().map(|&column| <&str>::from(column).into()));
        write_record(&titles, &mut output)?;

        let (mut rows, mut parser) = (self.rows.iter(), RecordParser::new());
        planner.route_each(&self.queries, control, tally, |answer| {
            let (record, numbers) = rows.next().expect("each answer is to one row");
            let texts = parser.texts(&record.text, record.separator, self.titles.len());
            // The ends are written as they were understood, whatever their decimal mark was.
            let own = kept().map(|column| {
                match self.layout.places.iter().position(|&place| place == column) {
                    Some(index) => numbers[index].to_string(),
                    None => text_cell(&texts[column], destination),
                }
            });
            let cells: Vec<_> =
                own.chain(added.iter().map(|column| column.cell(&answer))).collect();
            write_record(&cells, &mut output)
        })
    }

    /// The titles of the columns that hold earlier answers, and so give way to the new ones.
    pub fn replaced_columns(&self) -> &[String] {
        &self.titles[self.earlier_answers.clone()]
    }

    /// The old and the new title of each column whose own is needed for the answers of `planner`.
    pub fn renamed_columns(&self, planner: &Planner) -> Vec<(&str, String)> {
        let added = self.added_columns(planner);
        let titles = |column: usize| (&*self.titles[column], self.title_beside(&added, column));
        self.kept_columns().map(titles).filter(|(old, new)| old != new).collect()
    }

    fn kept_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.titles.len()).filter(|column| !self.earlier_answers.contains(column))
    }

    /// The title of a kept `column`, which is not that of an `added` one.
    fn title_beside(&self, added: &[Added], column: usize) -> String {
        let mut title = self.titles[column].clone();
        if title.parse().is_ok_and(|own| added.contains(&own)) {
            while self.titles.contains(&title) {
                title.insert_str(0, "input_");
            }
        }
        title
    }

    fn added_columns(&self, planner: &Planner) -> Vec<Added> {
        let (options, is_in_frame) = (planner.options(), self.layout.is_in_frame);
        let columns = [
            (Added::Length, true),
            (Added::Cost, planner.has_costs()),
            (Added::Metres, planner.map().frame().is_some()),
            (Added::ReachesGoal, options.nearest),
            (Added::ReachedRow, options.nearest && !is_in_frame),
            (Added::ReachedCol, options.nearest && !is_in_frame),
            (Added::ReachedX, options.nearest && is_in_frame),
            (Added::ReachedY, options.nearest && is_in_frame),
            (Added::Clear, options.clear),
            (Added::Proved, options.clear),
        ];
        columns.into_iter().filter_map(|(column, applies)| applies.then_some(column)).collect()
    }

    /// The columns that are plainly answers. They follow the ends, stand in their order from `length`
    /// on, and have every cell written as it would be here.
    pub(super) fn find_earlier_answers(&self) -> Range<usize> {
        let first = self.titles.iter().rposition(|title| title.parse() == Ok(Added::Length));
        let follows_ends = |first: &usize| self.layout.places.iter().all(|place| place < first);
        let Some(first) = first.filter(follows_ends) else { return 0..0 };
        let mut columns: Vec<Added> = Vec::new();
        for title in &self.titles[first..] {
            match title.parse() {
                Ok(column) if columns.last() < Some(&column) => columns.push(column),
                _ => break,
            }
        }
        let mut parser = RecordParser::new();
        for (record, _) in &self.rows {
            let texts = parser.texts(&record.text, record.separator, first + columns.len());
            let cells = columns.iter().zip(&texts[first..]);
            columns.truncate(cells.take_while(|(column, text)| column.could_hold(text)).count());
        }
        first..first + columns.len()
    }

    fn is_ascii(&self) -> bool {
        self.titles.iter().all(|title| title.is_ascii())
            && self.rows.iter().all(|(record, _)| record.text.is_ascii())
    }
}
