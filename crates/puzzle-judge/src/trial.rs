//! Judging runs. Both the search and the shrinking ask one question: which is the first of these
//! inputs to fail? Threads take inputs in order and the earliest failure wins, so the answer does
//! not depend on how many threads there are.

use std::mem::discriminant;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use grid_core::Point;

use crate::compare::{closest, first_difference};
use crate::program::Ending;
use crate::{Input, Stress, StressError};

/// How a run went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// The program ended well, but its output first differs at this line and character.
    WrongAnswer(Point),
    /// The program was ended by a signal, or exited with a code other than 0.
    Crash(ExitStatus),
    /// The program was still running at the time limit.
    TimeOut,
    /// The program printed more than [`Program::MAX_OUTPUT`](crate::Program::MAX_OUTPUT) bytes.
    RunawayOutput,
}

impl Failure {
    pub(crate) fn is_like(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other)
    }
}

/// An input that breaks a program, and what the program did with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The input.
    pub input: Input,
    /// What went wrong.
    pub failure: Failure,
    /// The right output.
    pub expected: String,
    /// The program's standard output. Bytes that are not UTF-8 are replaced.
    pub output: String,
    /// The end of the program's standard error.
    pub errors: String,
    /// The round, counted from 1, that found the input before it was shrunk.
    pub round: usize,
    /// False if running the same input again gave another result.
    pub repeatable: bool,
    /// False if shrinking was cut short, so that a smaller input may fail too.
    pub fully_shrunk: bool,
}

impl Stress<'_> {
    /// Runs one input. A run that is abandoned has found nothing.
    pub(crate) fn judge(
        &self,
        input: &Input,
        abandon: impl Fn() -> bool,
    ) -> Result<Option<Finding>, StressError> {
        let text = input.to_string();
        let (ending, printed) =
            self.program.run(&text, self.time_limit, || self.is_stopped() || abandon())?;
        let output = String::from_utf8_lossy(&printed.output).into_owned();
        let expected = closest((self.puzzle.answers)(&text), &output);
        let failure = match ending {
            Ending::Abandoned => None,
            Ending::TimedOut => Some(Failure::TimeOut),
            Ending::Flooded => Some(Failure::RunawayOutput),
            Ending::Exited(status) if !status.success() => Some(Failure::Crash(status)),
            Ending::Exited(_) => first_difference(&expected, &output).map(Failure::WrongAnswer),
        };
        let errors = String::from_utf8_lossy(&printed.errors).into_owned();
        Ok(failure.map(|failure| Finding {
            input: input.clone(),
            failure,
            expected,
            output,
            errors,
            round: 0,
            repeatable: true,
            fully_shrunk: false,
        }))
    }

    /// The first of `inputs` that fails, like `wanted` if that is given, and its position.
    pub(crate) fn first_failure(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        wanted: Option<Failure>,
        after_each_run: impl Fn() + Sync,
    ) -> Result<Option<(usize, Finding)>, StressError> {
        let inputs = Mutex::new(inputs.enumerate());
        let earliest = AtomicUsize::new(usize::MAX);
        let work = || loop {
            let (index, input) = inputs.lock().ok()?.next()?;
            let overtaken = || earliest.load(Relaxed) < index;
            if overtaken() || self.is_stopped() {
                return None;
            }
            let result = self.judge(&input, overtaken).transpose();
            after_each_run();
            let counts =
                |found: &Finding| wanted.is_none_or(|wanted| wanted.is_like(found.failure));
            if let Some(result) = result.filter(|result| result.as_ref().map_or(true, counts)) {
                earliest.fetch_min(index, Relaxed);
                return Some((index, result));
            }
        };
        let first = thread::scope(|scope| {
            // If the system has no thread to spare, fewer do the same work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.threads).map_while(spawn).collect();
            let own = work();
            let joined = others.into_iter().map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            joined.chain([own]).flatten().min_by_key(|&(index, _)| index)
        });
        first.map(|(index, result)| Ok((index, result?))).transpose()
    }
}
