//! One run of someone's program, which may do anything, so nothing here waits on it for good.
//!
//! The input is an unnamed file, as at a judge: a program that never reads blocks no writer. Its
//! two outputs are drained by threads, which leaves the caller free to watch the clock.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::StressError;
use crate::process_group::ProcessGroup;

/// How much of the end of standard error is kept.
const ERROR_TAIL: usize = 4096;
/// How often the clock and the request to stop are looked at.
const TICK: Duration = Duration::from_millis(5);
/// How long to wait for output still held open by a process that left the group.
const GRACE: Duration = Duration::from_millis(200);

/// A command that reads a puzzle's input on standard input and answers on standard output.
#[derive(Clone, Debug)]
pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Abandoned,
}

#[derive(Default)]
pub(crate) struct Printed {
    pub(crate) output: Vec<u8>,
    pub(crate) errors: Vec<u8>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Program {
    /// Past this many bytes, standard output is a runaway.
    pub const MAX_OUTPUT: usize = 1 << 20;

    /// The program `name`, looked up on the `PATH`. No shell is involved.
    pub fn new(
        name: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self { name: name.into(), arguments: arguments.into_iter().map(Into::into).collect() }
    }

    /// Runs until the program ends, overruns, or `abandon` holds. Nothing it started outlives this.
    pub(crate) fn run(
        &self,
        input: &str,
        time_limit: Duration,
        abandon: impl Fn() -> bool,
    ) -> Result<(Ending, Printed), StressError> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(&mut command).map_err(StressError::CannotStart)?;
        let started = Instant::now();

        let (sender, chunks) = mpsc::sync_channel(4);
        drain(group.leader.stdout.take(), Chunk::Output, sender.clone())?;
        drain(group.leader.stderr.take(), Chunk::Errors, sender)?;
        let mut printed = Printed::default();
        let mut pause = Duration::from_micros(50);
        let ending = loop {
            if printed.receive(&chunks, TICK) == Err(RecvTimeoutError::Disconnected) {
                // Both outputs are closed, so the exit is usually an instant away.
                thread::sleep(pause);
                pause = TICK.min(pause * 2);
            }
            match group.leader.try_wait()? {
                _ if abandon() => break Ending::Abandoned,
                _ if printed.overflows() => break Ending::Flooded,
                Some(status) => break Ending::Exited(status),
                None if started.elapsed() > time_limit => break Ending::TimedOut,
                None => {}
            }
        };

        group.end();
        let ended = Instant::now();
        while !printed.overflows() && printed.receive(&chunks, GRACE).is_ok() {
            if ended.elapsed() > 10 * GRACE {
                break;
            }
        }
        match ending {
            Ending::Exited(_) if printed.overflows() => Ok((Ending::Flooded, printed)),
            _ => Ok((ending, printed)),
        }
    }
}

impl Printed {
    fn receive(
        &mut self,
        chunks: &Receiver<Chunk>,
        wait: Duration,
    ) -> Result<(), RecvTimeoutError> {
        match chunks.recv_timeout(wait)? {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERROR_TAIL));
            }
        }
        Ok(())
    }

    fn overflows(&self) -> bool {
        self.output.len() > Program::MAX_OUTPUT
    }
}

/// Forwards a pipe until it closes or nobody listens.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    chunks: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let forward = move || {
        let mut buffer = [0; 1 << 14];
        loop {
            match pipe.read(&mut buffer) {
                Ok(length @ 1..) if chunks.send(label(buffer[..length].to_vec())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}
