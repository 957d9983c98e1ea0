//! Shares a batch of queries out among the threads of rayon's current pool.

use std::sync::Mutex;

use grid_core::Point;
use rayon::prelude::*;
use solve_control::{Progress, Watch};

use super::RouteError;
use super::searcher::Scratch;

/// Finds each query's `answer` on all threads, and hands them to `take` in order on this one.
///
/// The queries go in rounds of `per_thread` for each thread, which bounds the memory. The pool
/// works on one round while this thread hands over the one before.
pub(super) fn answer_in_order<T: Send>(
    queries: &[(Point, Point)],
    per_thread: usize,
    watch: &Watch,
    answer: impl Fn(&mut Scratch, [Point; 2]) -> Result<T, RouteError> + Sync,
    mut take: impl FnMut(T) -> Result<(), RouteError>,
) -> Result<(), RouteError> {
    let threads = rayon::current_num_threads().min(queries.len()).max(1);
    let mut scratches: Vec<_> = (0..threads).map(|_| Scratch::for_batch()).collect();
    let (mut count, total) = (0, Some(queries.len() as u64));
    let mut hand_over = |answers: Vec<Option<T>>| {
        count += answers.len() as u64;
        answers.into_iter().flatten().try_for_each(&mut take)?;
        watch.report(Progress::Finished { count, total });
        Ok::<_, RouteError>(())
    };
    let mut found = Vec::new();
    for round in queries.chunks(threads * per_thread) {
        let mut next = Ok(Vec::new());
        let mut find = || next = answer_round(round, &mut scratches, watch, &answer);
        if threads > 1 {
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| find());
                hand_over(found)
            })?;
        } else {
            hand_over(found)?;
            find();
        }
        found = next?;
    }
    hand_over(found)
}

/// Runs one task for each scratch. Each takes the next few queries until there are none.
fn answer_round<T: Send>(
    queries: &[(Point, Point)],
    scratches: &mut [Scratch],
    watch: &Watch,
    answer: impl Fn(&mut Scratch, [Point; 2]) -> Result<T, RouteError> + Sync,
) -> Result<Vec<Option<T>>, RouteError> {
    let mut answers: Vec<_> = queries.iter().map(|_| None).collect();
    let share = (queries.len() / 64).clamp(1, 8);
    let shares = Mutex::new(queries.chunks(share).zip(answers.chunks_mut(share)));
    let work = |scratch: &mut Scratch| {
        while let Some((queries, answers)) = shares.lock().ok().and_then(|mut rest| rest.next()) {
            watch.look()?;
            for (&query, slot) in queries.iter().zip(answers) {
                *slot = Some(answer(scratch, query.into())?);
            }
        }
        Ok::<_, RouteError>(())
    };
    match scratches {
        [only] => work(only),
        _ => scratches.par_iter_mut().try_for_each(work),
    }?;
    Ok(answers)
}
