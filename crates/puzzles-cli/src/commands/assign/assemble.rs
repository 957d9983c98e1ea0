//! Has the library make one document of the files, and tells the user what it says on the way.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use anyhow::Result;
use exam_roster::{Assembled, ExamFiles, Setup};

use super::hints;
use crate::flags;
use crate::input::Input;
use crate::session::Session;

pub(super) fn assemble(
    session: &Session,
    setup: &Setup,
    files: ExamFiles<Input>,
    is_only_adding: bool,
) -> Result<Assembled> {
    let mut tell = |note| session.note(hints::for_assembly_note(note));
    without_caught_panics(|| setup.assemble(files, is_only_adding, flags::fresh_seed(), &mut tell))
        .map_err(|error| hints::for_assembly_error(session, error))
}

/// The reader makes an error of a workbook parser's panic, but the hook would print it first.
fn without_caught_panics<T>(work: impl FnOnce() -> T) -> T {
    let (sender, reports) = mpsc::channel();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(move |report| _ = sender.send(report.to_string())));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.unwrap_or_else(|_| panic!("{}", reports.try_iter().last().unwrap_or_default()))
}
