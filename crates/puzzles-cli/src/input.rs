//! A file or standard input, with the name that messages give it.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use safe_output::Checksum;
use same_file::Handle;

use crate::progress::ProgressLine;
use crate::session::Session;

pub(crate) struct Input {
    name: String,
    source: Box<dyn Read + Send>,
    /// Set for regular files: they never keep a reader waiting, and an output could damage them.
    regular_file: Option<Handle>,
    /// Set by [`Input::open_to_update`].
    checksum: Option<Checksum>,
    /// Likewise, and free of symbolic links. It still names the file after another run has
    /// replaced it, which the handle does not.
    real_path: Option<PathBuf>,
    /// Set for a terminal, where the time spent typing is not work.
    progress: Option<ProgressLine>,
    /// A terminal would read on after Ctrl-D, if asked again.
    is_ended: bool,
    output_to_flush: Option<Box<dyn Write + Send>>,
}

impl Input {
    /// Opens `path`, or standard input if it is absent or `-`. `awaited` says what a person at a
    /// terminal should type, such as "minefields".
    pub(crate) fn open(session: &Session, path: Option<&Path>, awaited: &str) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            let mut input = Self::new("<stdin>".into(), Box::new(io::stdin()), Handle::stdin());
            if io::stdin().is_terminal() {
                input.progress = Some(session.progress.clone());
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                session
                    .note(format_args!("waiting for {awaited} on standard input ({end} ends it)"));
            }
            return Ok(input);
        };
        let name = path.display().to_string();
        ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let handle = file.try_clone().and_then(Handle::from_file);
        Ok(Self::new(name, Box::new(file), handle))
    }

    /// Opens a file that the run may replace, and remembers its contents, so that a change by
    /// another run is noticed. See [`Output::require_unchanged`](crate::output::Output::require_unchanged).
    pub(crate) fn open_to_update(session: &Session, path: &Path, awaited: &str) -> Result<Self> {
        let mut input = Self::open(session, Some(path), awaited)?;
        if let Some(handle) = &input.regular_file {
            let checksum = Checksum::of(handle.as_file());
            input.checksum = Some(checksum.with_context(|| format!("cannot read {}", input.name))?);
            input.real_path = path.canonicalize().ok().filter(|_| path != "-");
        }
        Ok(input)
    }

    fn new(name: String, source: Box<dyn Read + Send>, handle: io::Result<Handle>) -> Self {
        let is_regular =
            |handle: &Handle| handle.as_file().metadata().is_ok_and(|file| file.is_file());
        let regular_file = handle.ok().filter(is_regular);
        Self {
            name,
            source,
            regular_file,
            checksum: None,
            real_path: None,
            progress: None,
            is_ended: false,
            output_to_flush: None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn is_same_file(&self, other: &Handle) -> bool {
        self.regular_file.as_ref() == Some(other)
    }

    /// What the file at `path` held when it was opened to be updated, if it is this input.
    pub(crate) fn checksum_if_at(&self, path: &Path) -> Option<Checksum> {
        let has_path = path.canonicalize().is_ok_and(|path| Some(path) == self.real_path);
        let is_at = has_path || Handle::from_path(path).is_ok_and(|file| self.is_same_file(&file));
        self.checksum.filter(|_| is_at)
    }

    /// Flushes `output` before every read that might wait, so each answer shows once it is known.
    pub(crate) fn flush_before_waiting(&mut self, output: &(impl Write + Clone + Send + 'static)) {
        if self.regular_file.is_none() {
            self.output_to_flush = Some(Box::new(output.clone()));
        }
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_ended {
            return Ok(0);
        }
        if let Some(output) = &mut self.output_to_flush {
            output.flush()?;
        }
        let count = self.source.read(buffer)?;
        self.is_ended = count == 0 && !buffer.is_empty();
        if let Some(line) = &self.progress {
            line.restart();
        }
        Ok(count)
    }
}

/// Whether both paths lead to one file that exists.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    same_file::is_same_file(first, second).unwrap_or(false)
}
