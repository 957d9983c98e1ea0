//! Many queries on one map, answered on all threads and written in order.

use std::fmt::Display;
use std::io::{self, Write};

use grid_core::Point;
use solve_control::{Control, Stopped};

use super::finding::Measure;
use super::{Planner, RouteError};
use crate::answer::AnswerWriter;
use crate::{Clearing, Route, RouteAnswer};

/// How the answers to a batch are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BatchFormat {
    /// The length of each route on a line of its own, or `inf` if there is none. With
    /// `nearest`, that of a blocked query leads to the cell nearest to its goal.
    Lengths,
    /// As [`RouteAnswer::write_json`] does.
    Json,
    /// As [`RouteAnswer::write_csv`] does.
    Csv,
}

/// How the queries of a batch have turned out so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The queries whose goal cannot be reached.
    pub blocked: usize,
    /// The queries whose route needs mines to be cleared.
    pub cleared: usize,
    /// The queries for which fewer mines to clear might do.
    pub unproved: usize,
    /// Those of the unproved that the time limit stopped.
    pub timed_out: usize,
}

impl Tally {
    fn count(&mut self, reaches_goal: bool, clearing: Option<&Clearing>) {
        self.blocked += usize::from(!reaches_goal);
        if let Some(clearing) = clearing {
            self.cleared += usize::from(!clearing.mines.is_empty());
            if !clearing.is_proved() {
                self.unproved += 1;
                self.timed_out += usize::from(clearing.stopped == Some(Stopped::TimedOut));
            }
        }
    }
}

impl Planner<'_> {
    /// Answers each pair of start and goal, and hands the answers to `take` in order.
    ///
    /// The work goes to the threads of rayon's current pool. Queries that share an end share a
    /// search, and the others get as much preprocessing as they repay. The time limit of `control`
    /// is for the whole batch. Answers are counted in `tally` even if the batch then fails.
    ///
    /// # Errors
    /// As for [`route`](Self::route), or if `take` fails.
    pub fn route_each(
        &mut self,
        queries: &[(Point, Point)],
        control: &Control,
        tally: &mut Tally,
        mut take: impl FnMut(RouteAnswer) -> io::Result<()>,
    ) -> Result<(), RouteError> {
        self.find_each(queries, &self.watches(control), |answer: RouteAnswer| {
            tally.count(answer.reaches_goal(), answer.clearing.as_ref());
            Ok(take(answer)?)
        })
    }

    /// The cost of each route of [`route_each`](Self::route_each), or its length if there are no
    /// costs. It is infinite if the goal cannot be reached.
    ///
    /// # Errors
    /// As for [`route`](Self::route).
    pub fn route_costs(
        &mut self,
        queries: &[(Point, Point)],
        control: &Control,
    ) -> Result<Vec<f64>, RouteError> {
        let mut costs = Vec::with_capacity(queries.len());
        self.find_each(queries, &self.watches(control), |cost| {
            costs.push(cost);
            Ok(())
        })?;
        Ok(costs)
    }

    /// Writes the answers of [`route_each`](Self::route_each), whose cases are numbered from 1.
    ///
    /// # Errors
    /// As for [`route`](Self::route), or if `output` fails.
    pub fn write_batch(
        &mut self,
        queries: &[(Point, Point)],
        format: BatchFormat,
        control: &Control,
        tally: &mut Tally,
        output: impl Write,
    ) -> Result<(), RouteError> {
        let is_plain = self.searcher.goes_by_steps() && !self.options().nearest;
        let mut output = AnswerWriter::new(output);
        let outcome = if format == BatchFormat::Lengths && is_plain {
            self.find_each(queries, &self.watches(control), |Measure { length, clearing }| {
                tally.count(length.is_some(), clearing.as_deref());
                Ok(write_length(length, &mut output)?)
            })
        } else {
            let mut case = 0;
            self.route_each(queries, control, tally, |answer| {
                case += 1;
                match format {
                    BatchFormat::Json => output.write_answer(case, &answer),
                    BatchFormat::Csv => answer.write_csv(case, &mut output),
                    BatchFormat::Lengths => {
                        write_length(answer.route.as_ref().map(Route::shown_length), &mut output)
                    }
                }
            })
        };
        // A batch that was stopped still ends with a whole line.
        if !matches!(outcome, Err(RouteError::Write(_))) {
            output.write_out()?;
        }
        outcome
    }
}

fn write_length(length: Option<impl Display>, mut output: impl Write) -> io::Result<()> {
    match length {
        Some(length) => writeln!(output, "{length}"),
        None => writeln!(output, "inf"),
    }
}
