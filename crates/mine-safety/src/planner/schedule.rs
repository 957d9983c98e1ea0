//! Shares the jobs of a batch out among the threads of rayon's current pool.

use std::sync::Mutex;

use grid_core::Point;
use rayon::prelude::*;
use solve_control::Watch;

use super::RouteError;
use super::finding::Query;
use super::searcher::Scratch;
use super::sharing::Group;

/// The jobs of a round are done from left to right, in strips of so many rows.
const STRIP_ROWS: usize = 64;

/// Work that begins at a cell.
pub(super) trait Job: Sync {
    fn origin(&self) -> Point;
}

impl Job for Query {
    fn origin(&self) -> Point {
        self.0
    }
}

impl Job for Group {
    fn origin(&self) -> Point {
        self.root
    }
}

/// Finds each job's `answer` on a thread for each scratch, and hands them to `take` in order on
/// this one.
///
/// The jobs go in rounds of `per_thread` for each thread, which bounds the memory. The pool works
/// on one round while this thread hands over the one before.
pub(super) fn answer_in_order<J: Job, T: Send>(
    jobs: &[J],
    scratches: &mut [Scratch],
    per_thread: usize,
    watch: &Watch,
    answer: impl Fn(&mut Scratch, &J) -> Result<T, RouteError> + Sync,
    mut take: impl FnMut(Vec<T>) -> Result<(), RouteError>,
) -> Result<(), RouteError> {
    let threads = scratches.len().min(jobs.len()).max(1);
    let scratches = &mut scratches[..threads];
    let mut found = Vec::new();
    for round in jobs.chunks(threads * per_thread) {
        let mut next = Ok(Vec::new());
        let mut find = || next = answer_round(round, scratches, watch, &answer);
        if threads > 1 {
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| find());
                take(found)
            })?;
        } else {
            take(found)?;
            find();
        }
        found = next?;
    }
    take(found)
}

/// Runs one task for each scratch. Each takes the next few jobs until there are none.
fn answer_round<J: Job, T: Send>(
    jobs: &[J],
    scratches: &mut [Scratch],
    watch: &Watch,
    answer: impl Fn(&mut Scratch, &J) -> Result<T, RouteError> + Sync,
) -> Result<Vec<T>, RouteError> {
    let mut answers: Vec<_> = jobs.iter().map(|_| None).collect();
    let share = (jobs.len() / 64).clamp(1, 8);
    let mut tasks: Vec<_> = jobs.iter().zip(&mut answers).collect();
    // A search is quicker after one that began nearby, which has left that ground in the cache.
    tasks.sort_unstable_by_key(|(job, _)| (job.origin().row / STRIP_ROWS, job.origin().col));
    let shares = Mutex::new(tasks.chunks_mut(share));
    let work = |scratch: &mut Scratch| {
        while let Some(tasks) = shares.lock().ok().and_then(|mut rest| rest.next()) {
            watch.look()?;
            for (job, slot) in tasks {
                **slot = Some(answer(scratch, job)?);
            }
        }
        Ok::<_, RouteError>(())
    };
    match scratches {
        [only] => work(only),
        _ => scratches.par_iter_mut().try_for_each(work),
    }?;
    Ok(answers.into_iter().map(|answer| answer.expect("every job has been done")).collect())
}
