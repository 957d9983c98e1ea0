//! Solves a file of rooms on all threads, with the results in order.
//!
//! A batch is the rooms that have arrived so far, so a file goes by in large batches and a typist
//! gets one answer at a time. While a batch is solved and written, the next one is read.

use std::io::{self, BufWriter, Read, Write};

use grid_core::text::TextError;
use rayon::prelude::*;

use crate::seating::Detail;
use crate::solver::Started;
use crate::watch::Watch;
use crate::{Format, Progress, Room, RoomReader, Seating, SolveError, Solver};

/// Batches with fewer cells than this are solved on the calling thread, which is quicker than
/// starting others.
const MIN_SHARED_CELLS: usize = 4096;

/// Why a file of rooms was not solved to its end. Earlier cases have been delivered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// Reading or writing failed.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The method cannot take the room of this case, counted from 1.
    #[error("case {0}: {1}")]
    Solve(u64, SolveError),
    /// The rooms are more than a picture can show.
    #[cfg(feature = "picture")]
    #[error(transparent)]
    Picture(#[from] crate::PictureError),
}

/// A case for which time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unproved {
    /// The number of the case, counted from 1.
    pub case: u64,
    /// The students in the best plan found.
    pub students: usize,
    /// No plan seats more than this.
    pub upper_bound: usize,
}

/// Takes the results in order, and is told when no more will come for a while.
trait Sink: Send {
    fn accept(&mut self, case: u64, room: &Room, seating: Seating) -> io::Result<()>;

    fn pause(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<W: Write + Send> Sink for (Format, BufWriter<W>) {
    fn accept(&mut self, case: u64, room: &Room, seating: Seating) -> io::Result<()> {
        self.0.write(case, room, &seating, &mut self.1)
    }

    fn pause(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}

impl Sink for &mut Vec<(Room, Seating)> {
    fn accept(&mut self, _: u64, room: &Room, seating: Seating) -> io::Result<()> {
        self.push((room.clone(), seating));
        Ok(())
    }
}

impl Solver {
    /// Solves every room of `rooms` and writes the results in order, flushing `output` whenever
    /// the input pauses. Returns the cases for which time ran out.
    ///
    /// It uses rayon's current thread pool, and writes the same for any number of threads.
    pub fn write_all(
        &self,
        rooms: &mut RoomReader<impl Read>,
        format: Format,
        output: impl Write + Send,
    ) -> Result<Vec<Unproved>, BatchError> {
        self.run(rooms, format.detail(), (format, BufWriter::new(output)))
    }

    /// Solves every room of `rooms` as [`Solver::write_all`] does, but keeps the plans, without
    /// their proofs, in `results`.
    pub fn solve_all(
        &self,
        rooms: &mut RoomReader<impl Read>,
        results: &mut Vec<(Room, Seating)>,
    ) -> Result<Vec<Unproved>, BatchError> {
        self.run(rooms, Detail::Plan, results)
    }

    /// As [`Solver::solve_all`], for rooms that have been read already.
    #[cfg(feature = "picture")]
    pub(crate) fn solve_batch(
        &self,
        batch: &[Room],
        sink: &mut Vec<(Room, Seating)>,
    ) -> Result<Vec<Unproved>, BatchError> {
        let (watch, detail) = (self.watch(), Detail::Plan);
        let mut run = Run { solver: self, watch, detail, sink, done: 0, unproved: Vec::new() };
        run.deliver(batch, batch.len() > 1)?;
        Ok(run.unproved)
    }

    fn run(
        &self,
        rooms: &mut RoomReader<impl Read>,
        detail: Detail,
        sink: impl Sink,
    ) -> Result<Vec<Unproved>, BatchError> {
        let mut run =
            Run { solver: self, watch: self.watch(), detail, sink, done: 0, unproved: Vec::new() };
        let mut batch = read_batch(rooms)?;
        while !batch.is_empty() {
            let cells: usize = batch.iter().map(|room| room.size().cells()).sum();
            let is_shared =
                batch.len() > 1 && cells >= MIN_SHARED_CELLS && rayon::current_num_threads() > 1;
            batch = if is_shared {
                let mut delivered = Ok(());
                let next = rayon::in_place_scope(|scope| {
                    scope.spawn(|_| delivered = run.deliver(&batch, true));
                    read_batch(rooms)
                });
                delivered.and(next.map_err(BatchError::from))?
            } else {
                run.deliver(&batch, false)?;
                drop(batch);
                read_batch(rooms)?
            };
        }
        Ok(run.unproved)
    }
}

/// Waits for one room, and adds those that have arrived with it.
fn read_batch(rooms: &mut RoomReader<impl Read>) -> Result<Vec<Room>, TextError> {
    let first = rooms.next_room()?;
    Ok(std::iter::successors(first, |_| rooms.ready_room()).collect())
}

struct Run<'a, S> {
    solver: &'a Solver,
    watch: Watch<'a>,
    detail: Detail,
    sink: S,
    done: u64,
    unproved: Vec<Unproved>,
}

impl<S: Sink> Run<'_, S> {
    fn deliver(&mut self, batch: &[Room], is_shared: bool) -> Result<(), BatchError> {
        let watch = &self.watch;
        let (solver, detail) = (self.solver, self.detail);
        let start = |room| solver.start(room, detail, watch);
        let mut results: Vec<_> = if is_shared {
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
                    .filter_map(|room| room.advance(watch).then_some(room))
                    .collect(),
                _ => searches
                    .into_par_iter()
                    .filter_map(|room| room.advance(watch).then_some(room))
                    .collect(),
            };
        }

        for (room, result) in batch.iter().zip(results) {
            self.done += 1;
            let seating = result.map_err(|error| BatchError::Solve(self.done, error))?.finish();
            if !seating.is_optimal() {
                let Seating { students, upper_bound, .. } = seating;
                self.unproved.push(Unproved { case: self.done, students, upper_bound });
            }
            self.sink.accept(self.done, room, seating).map_err(TextError::Write)?;
        }
        watch.report(Progress::Rooms(self.done));
        Ok(self.sink.pause().map_err(TextError::Write)?)
    }
}
