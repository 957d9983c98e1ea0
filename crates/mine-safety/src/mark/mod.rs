//! Marks a field as its rows arrive.
//!
//! A row's marks are final once the rows within the largest radius below it are known, so only a
//! window of the field is held. The classic engine keeps the text itself, newlines included, as one
//! flat array. The general one keeps only the bits of the mines.

mod classic;
mod general;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use fearless_simd::Level;

use crate::Mines;
use crate::marks::Marks;
use classic::Classic;
use general::General;

pub(crate) const SAFE: u8 = b'0';
pub(crate) const DANGEROUS: u8 = b'1';

/// Lines are marked in batches of at least this many bytes, so a small field takes one batch.
const BATCH: usize = 16 << 10;

/// Where the marks go.
pub(crate) enum Output<'a, W = io::Sink> {
    Text(&'a mut W),
    /// The cells so far, of which the first `marked` have their final marks.
    Bits {
        marks: &'a mut Marks,
        marked: &'a mut usize,
    },
}

pub(crate) struct Marker {
    engine: Engine,
    window: Window,
}

enum Engine {
    Classic(Classic),
    General(Box<General>),
}

/// Lines of the field, of which those before `done` have been marked.
#[derive(Default)]
struct Window {
    text: Vec<u8>,
    done: usize,
    stride: usize,
}

impl Marker {
    pub(crate) fn new(kinds: &Mines) -> Self {
        Self::at_level(kinds, Level::new())
    }

    fn at_level(kinds: &Mines, level: Level) -> Self {
        let engine = if *kinds == Mines::default() {
            Engine::Classic(Classic::new(level))
        } else {
            Engine::General(Box::new(General::new(kinds, level)))
        };
        Self { engine, window: Window::default() }
    }

    /// Begins a field. Nothing is allocated until its first row arrives.
    #[inline]
    pub(crate) fn start(&mut self, width: usize) {
        self.window.text.clear();
        self.window.done = 0;
        self.window.stride = width + 1;
        if let Engine::General(general) = &mut self.engine {
            general.start(width);
        }
    }

    /// Lets `append` add whole lines to the window, and returns them.
    #[inline]
    pub(crate) fn append(&mut self, append: impl FnOnce(&mut Vec<u8>)) -> &mut [u8] {
        if self.window.text.is_empty() && matches!(self.engine, Engine::Classic(_)) {
            Classic::start(&mut self.window);
        }
        let from = self.window.text.len();
        append(&mut self.window.text);
        &mut self.window.text[from..]
    }

    /// Writes the rows whose marks are final, if enough have gathered.
    #[inline]
    pub(crate) fn write_ready(&mut self, output: &mut Output<impl Write>) -> io::Result<()> {
        if self.window.text.len() - self.window.done < BATCH {
            return Ok(());
        }
        match &mut self.engine {
            Engine::Classic(classic) => classic.write_ready(&mut self.window, output),
            Engine::General(general) => general.write(&mut self.window.text, false, output),
        }
    }

    /// Writes the rest of the field.
    #[inline]
    pub(crate) fn finish(&mut self, output: &mut Output<impl Write>) -> io::Result<()> {
        match &mut self.engine {
            Engine::Classic(classic) => classic.finish(&mut self.window, output),
            Engine::General(general) => general.write(&mut self.window.text, true, output),
        }
    }
}

impl Window {
    /// Drops all but `kept` bytes of marked lines, once that frees as much as it has to move.
    fn forget(&mut self, kept: usize) {
        let stale = self.done.saturating_sub(kept);
        if stale >= self.text.len() - stale {
            self.text.drain(..stale);
            self.done -= stale;
        }
    }
}
