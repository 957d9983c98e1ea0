//! Solves a file of rooms on all threads, with the results in order.
//!
//! A batch is the rooms that have arrived so far, so a file goes by in large batches and a typist
//! gets one answer at a time. While a batch is solved and written, the next one is read.

use std::fmt;
use std::io::{self, BufWriter, Read, Write};
use std::iter::successors;

use fearless_simd::Level;
use grid_core::Size;
use grid_core::text::TextError;
use rayon::prelude::*;
use solve_control::Progress;

use crate::format::Format;
use crate::grace::GraceWatch;
use crate::matching::bitboard::{SmallRoom, count_all};
use crate::method::SolveError;
use crate::reader::RoomReader;
use crate::room::Room;
use crate::seating::{Cutoff, Detail, Seating};
use crate::solver::{Solver, Started};

/// Batches with fewer cells than this are solved on the calling thread, which is quicker than
/// starting others.
const MIN_SHARED_CELLS: usize = 4096;

/// Why a file of rooms was not solved to its end. Earlier cases have been delivered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// Reading failed.
    #[error(transparent)]
    Text(#[from] TextError),
    /// Writing failed.
    #[error("cannot write the output")]
    Write {
        /// The failure of the writer.
        source: io::Error,
        /// The cases so far that are not proved, which a reader of the output may have seen.
        unproved: Vec<Unproved>,
    },
    /// The method cannot take the room of this case, counted from 1.
    #[error("case {0}: {1}")]
    Solve(u64, SolveError),
    /// The rooms are more than a picture can show.
    #[cfg(feature = "picture")]
    #[error(transparent)]
    Picture(#[from] crate::PictureError),
    /// The work was cancelled before the last room was begun.
    #[error("the work was cancelled")]
    Cancelled,
}

/// A case whose plan is not proved to be the best. It displays as a sentence for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Unproved {
    /// The number of the case, counted from 1.
    pub case: u64,
    /// The students in the best plan found.
    pub students: usize,
    /// No plan seats more than this.
    pub upper_bound: usize,
    /// Why the two differ.
    pub cutoff: Cutoff,
}

impl fmt::Display for Unproved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { case, students, upper_bound, cutoff } = self;
        write!(f, "case {case}: not proved optimal")?;
        if *cutoff == Cutoff::TimedOut {
            f.write_str(" within the time limit")?;
        } else {
            write!(f, ", since {cutoff}")?;
        }
        write!(f, ": {students} students are seated, and the upper bound is {upper_bound}")
    }
}

impl Solver {
    /// Solves every room of `rooms` and writes the results in order, flushing `output` whenever
    /// the input pauses. Returns the cases that are not proved.
    ///
    /// It uses rayon's current thread pool, and writes the same for any number of threads.
    ///
    /// # Errors
    /// If reading or writing fails, the method refuses a room, or the work is cancelled.
    pub fn write_all(
        &self,
        rooms: &mut RoomReader<impl Read>,
        format: Format,
        output: impl Write + Send,
    ) -> Result<Vec<Unproved>, BatchError> {
        let (mut run, mut output) = (Run::new(self, format.detail()), BufWriter::new(output));
        let mut deliver = |batch: &Batch| -> Result<(), BatchError> {
            let written = match batch {
                Batch::Small(rooms) => run.count(rooms, |case, students| {
                    Ok(format.write_count(case, students, &mut output).map_err(TextError::Write)?)
                }),
                Batch::Any(rooms) => run.solve(rooms, |case, room, seating| {
                    Ok(format.write(case, room, seating, &mut output).map_err(TextError::Write)?)
                }),
            };
            match written.and_then(|()| Ok(output.flush().map_err(TextError::Write)?)) {
                Err(BatchError::Text(TextError::Write(source))) => {
                    Err(BatchError::Write { source, unproved: run.unproved.clone() })
                }
                other => other,
            }
        };
        let can_count_in_lanes = format.detail() == Detail::Count && self.uses_bitboards();
        let mut read_batch = || Batch::read(rooms, can_count_in_lanes);
        let mut next = read_batch()?;
        while let Some(batch) = next {
            next = if batch.is_worth_sharing() {
                let mut delivered = Ok(());
                let next = rayon::in_place_scope(|scope| {
                    scope.spawn(|_| delivered = deliver(&batch));
                    read_batch()
                });
                delivered.and(next.map_err(BatchError::from))?
            } else {
                deliver(&batch)?;
                drop(batch);
                read_batch()?
            };
        }
        Ok(run.unproved)
    }
}

enum Batch {
    /// Rooms that need only be counted, and that fit the lanes of a vector.
    Small(Vec<SmallRoom>),
    Any(Vec<Room>),
}

impl Batch {
    /// Waits for one room, and adds those that have arrived with it. A batch of small rooms
    /// ends before a large one.
    fn read(
        rooms: &mut RoomReader<impl Read>,
        can_count_in_lanes: bool,
    ) -> Result<Option<Self>, TextError> {
        let Some(first) = rooms.next_room()? else { return Ok(None) };
        Ok(Some(match SmallRoom::of(&first).filter(|_| can_count_in_lanes) {
            None => Self::Any(successors(Some(first), |_| rooms.ready_room()).collect()),
            Some(first) => {
                let mut small = vec![first];
                rooms.add_ready_small_rooms(&mut small);
                Self::Small(small)
            }
        }))
    }

    fn is_worth_sharing(&self) -> bool {
        match self {
            Self::Small(rooms) => is_worth_sharing(rooms.iter().map(SmallRoom::size)),
            Self::Any(rooms) => is_worth_sharing(rooms.iter().map(Room::size)),
        }
    }
}

fn is_worth_sharing(sizes: impl ExactSizeIterator<Item = Size>) -> bool {
    sizes.len() > 1
        && sizes.map(Size::cells).sum::<usize>() >= MIN_SHARED_CELLS
        && rayon::current_num_threads() > 1
}

/// The batches of one file, which share a time limit and a numbering of cases.
pub(crate) struct Run<'a> {
    solver: &'a Solver,
    grace: GraceWatch,
    detail: Detail,
    done: u64,
    pub(crate) unproved: Vec<Unproved>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(solver: &'a Solver, detail: Detail) -> Self {
        let grace = GraceWatch::start(&solver.control);
        Self { solver, grace, detail, done: 0, unproved: Vec::new() }
    }

    /// Gives `accept` the number of each case in `batch` and its most students, in order.
    fn count(
        &mut self,
        batch: &[SmallRoom],
        mut accept: impl FnMut(u64, usize) -> Result<(), BatchError>,
    ) -> Result<(), BatchError> {
        let watch = &self.grace.watch;
        watch.look_for_cancellation().or(Err(BatchError::Cancelled))?;
        // This is quicker than reading the next batch, so more threads would only hinder that.
        for students in count_all(batch, Level::new()) {
            self.done += 1;
            accept(self.done, students.into())?;
        }
        watch.report(Progress::Finished { count: self.done, total: None });
        Ok(())
    }

    /// Solves `batch`, and gives `accept` each case's number, room and seating in order.
    pub(crate) fn solve(
        &mut self,
        batch: &[Room],
        mut accept: impl FnMut(u64, &Room, &Seating) -> Result<(), BatchError>,
    ) -> Result<(), BatchError> {
        let (grace, watch) = (&self.grace, &self.grace.watch);
        watch.look_for_cancellation().or(Err(BatchError::Cancelled))?;
        let (solver, detail) = (self.solver, self.detail);
        let start = |room| solver.start(room, detail, watch);
        let mut results: Vec<_> = if is_worth_sharing(batch.iter().map(Room::size)) {
            batch.par_iter().map(start).collect()
        } else {
            batch.iter().map(start).collect()
        };

        // Searches take turns, a round each, so that one hard room cannot starve the easy ones.
        let solvable = results.iter_mut().map_while(|result| result.as_mut().ok());
        let mut searches: Vec<&mut Started> =
            solvable.filter(|room| matches!(room, Started::Searching(_))).collect();
        while !searches.is_empty() {
            searches = match searches.len() {
                1 => searches
                    .into_iter()
                    .filter_map(|room| room.advance(grace).then_some(room))
                    .collect(),
                _ => searches
                    .into_par_iter()
                    .filter_map(|room| room.advance(grace).then_some(room))
                    .collect(),
            };
        }

        for (room, result) in batch.iter().zip(results) {
            self.done += 1;
            let seating = result.map_err(|error| BatchError::Solve(self.done, error))?.finish();
            if let Some(cutoff) = seating.cutoff {
                let Seating { students, upper_bound, .. } = seating;
                self.unproved.push(Unproved { case: self.done, students, upper_bound, cutoff });
            }
            accept(self.done, room, &seating)?;
        }
        watch.report(Progress::Finished { count: self.done, total: None });
        Ok(())
    }
}
