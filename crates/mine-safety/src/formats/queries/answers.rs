//! A table of queries written again, with the answers in columns of their own.

use std::io::Write;

use grid_core::Point;
use strum::{EnumString, IntoStaticStr};

use super::QueryTable;
use super::csv::{Destination, quoted, text_cell};
use crate::formats::records::RecordParser;
use crate::{Control, Planner, Route, RouteAnswer, RouteError, Tally};

/// A column that the answers add. Its title is its name.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Added {
    Length,
    Cost,
    Metres,
    ReachesGoal,
    ReachedRow,
    ReachedCol,
    ReachedX,
    ReachedY,
    Clear,
    Proved,
}

impl QueryTable {
    /// Writes the table as CSV with the answer to each row, found as by [`Planner::route_each`].
    ///
    /// The new columns are `length`, and `cost` and `metres` where they apply. They are `inf` if
    /// there is no route. The option `nearest` adds `reaches_goal` and the end of the route, and
    /// `clear` adds the mines to `clear` and whether they are `proved` to be the fewest.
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
        let is_replaced = self.replaced(&added);
        let kept = || (0..self.titles.len()).filter(|&column| !is_replaced[column]);
        let mut write_line =
            |cells: Vec<String>| output.write_all((cells.join(",") + "\n").as_bytes());

        let mut titles: Vec<_> =
            kept().map(|column| text_cell(&self.titles[column], destination)).collect();
        titles.extend(added.iter().map(|&column| <&str>::from(column).into()));
        if destination == Destination::File && !self.is_ascii() {
            titles[0].insert(0, '\u{feff}');
        }
        write_line(titles)?;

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
            write_line(own.chain(added.iter().map(|column| column.cell(&answer))).collect())
        })
    }

    /// The titles of the table's columns that give way to the answers of `planner`.
    pub fn replaced_columns(&self, planner: &Planner) -> Vec<&str> {
        let titles = self.titles.iter().zip(self.replaced(&self.added_columns(planner)));
        titles.filter_map(|(title, is_replaced)| is_replaced.then_some(&**title)).collect()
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

    /// For each column, whether it has the title of an `added` one or holds earlier answers. Those
    /// stand together from `length` on, so a `cost` elsewhere is the user's own.
    fn replaced(&self, added: &[Added]) -> Vec<bool> {
        let mut is_earlier = false;
        let is_replaced = |title: &String| {
            let column = title.parse::<Added>().ok();
            is_earlier = column.is_some_and(|column| is_earlier || column == Added::Length);
            is_earlier || column.is_some_and(|column| added.contains(&column))
        };
        self.titles.iter().map(is_replaced).collect()
    }

    fn is_ascii(&self) -> bool {
        self.titles.iter().all(|title| title.is_ascii())
            && self.rows.iter().all(|(record, _)| record.text.is_ascii())
    }
}

impl Added {
    fn cell(self, answer: &RouteAnswer) -> String {
        let (route, clearing) = (answer.route.as_ref(), answer.clearing.as_ref());
        let amount = |amount: Option<f64>| format!("{:.8}", amount.unwrap_or(f64::INFINITY));
        let end = route.map(|_| answer.reached.unwrap_or(answer.goal));
        let position = || answer.position(end?.into());
        let cell = match self {
            Self::Length => Some(route.map_or(amount(None), |own| own.shown_length().to_string())),
            Self::Cost => Some(amount(route.and_then(Route::cost))),
            Self::Metres => Some(amount(answer.metres())),
            Self::ReachesGoal => Some(answer.reaches_goal().to_string()),
            Self::ReachedRow => end.map(|cell| (cell.row + 1).to_string()),
            Self::ReachedCol => end.map(|cell| (cell.col + 1).to_string()),
            Self::ReachedX => position().map(|[x, _]| x.to_string()),
            Self::ReachedY => position().map(|[_, y]| y.to_string()),
            Self::Clear => clearing.map(|clearing| quoted(&as_json(&clearing.mines))),
            Self::Proved => clearing.map(|clearing| clearing.is_proved().to_string()),
        };
        cell.unwrap_or_default()
    }
}

/// In its brackets, no spreadsheet takes the cell `1,3` for a number.
fn as_json(cells: &[Point]) -> String {
    let cells: Vec<_> = cells.iter().map(|cell| format!("[{cell}]")).collect();
    format!("[{}]", cells.join(","))
}
