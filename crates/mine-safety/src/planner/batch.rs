//! Many queries on one map, answered on all threads and written in order.

use std::fmt::Display;
use std::io::Write;

use grid_core::Point;
use solve_control::{Control, Stopped};

use super::schedule::answer_in_order;
use super::writer::BatchWriter;
use super::{Planner, RouteError};
use crate::{Route, RouteAnswer};

/// Lengths take so little memory that a round of them is only as short as progress needs.
const LENGTHS_PER_ROUND: usize = 2048;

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
    fn count(&mut self, answer: &RouteAnswer) {
        self.blocked += usize::from(!answer.reaches_goal());
        if let Some(clearing) = &answer.clearing {
            self.cleared += usize::from(!clearing.mines.is_empty());
            if !clearing.is_proved() {
                self.unproved += 1;
                self.timed_out += usize::from(clearing.stopped == Some(Stopped::TimedOut));
            }
        }
    }
}

impl Planner<'_> {
    /// Answers each pair of start and goal on the threads of rayon's current pool, after as much
    /// preprocessing as the batch repays. The time limit of `control` is for the whole batch.
    ///
    /// Cases are numbered from 1, and counted in `tally` even if the batch then fails.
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
        for &(start, goal) in queries {
            self.field().ends(Some(start), Some(goal))?;
        }
        let watches = self.watches(control);
        self.searcher.prepare(queries, &watches.routing)?;
        let is_plain =
            self.searcher.goes_by_steps() && !self.options.nearest && !self.options.clear;
        let mut output = BatchWriter::new(output);
        let outcome = if format == BatchFormat::Lengths && is_plain {
            let length = |scratch: &mut _, ends| Ok(self.searcher.length(scratch, ends));
            answer_in_order(queries, LENGTHS_PER_ROUND, &watches.routing, length, |length| {
                tally.blocked += usize::from(length.is_none());
                write_length(length, &mut output)
            })
        } else {
            let (mut case, per_thread) = (0, self.searcher.routes_per_round());
            let answer = |scratch: &mut _, ends| self.answer(ends, scratch, &watches);
            answer_in_order(queries, per_thread, &watches.routing, answer, |answer| {
                case += 1;
                tally.count(&answer);
                match format {
                    BatchFormat::Json => Ok(output.write_answer(case, &answer)?),
                    BatchFormat::Csv => Ok(answer.write_csv(case, &mut output)?),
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

fn write_length(length: Option<impl Display>, mut output: impl Write) -> Result<(), RouteError> {
    match length {
        Some(length) => writeln!(output, "{length}")?,
        None => writeln!(output, "inf")?,
    }
    Ok(())
}
