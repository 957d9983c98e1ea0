//! A cursor over decoded input that knows its line and column.
//!
//! It reads only when it has to, so that a typed case is answered before the next one is begun,
//! and it keeps a little of what it has passed, so that an error can quote its line.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::{Alphabet, Excerpt, decoded};

/// The buffer starts small, for short inputs, and doubles while reads keep filling it.
const FIRST_CAPACITY: usize = 16 << 10;
const FULL_CAPACITY: usize = 256 << 10;
/// Bytes kept behind the cursor, and the furthest that anything looks ahead of it.
pub(super) const CONTEXT: usize = 4096;
const PAGE: usize = 4096;
const CTRL_Z: u8 = 0x1a;
/// Non-ASCII gaps: the no-break spaces of UTF-8 and Windows-1252, and a stray byte order mark.
const WIDE_GAPS: [&[u8]; 5] =
    [b"\xc2\xa0", b"\xa0", b"\xe2\x80\xaf", b"\xe2\x80\x87", b"\xef\xbb\xbf"];

/// What follows the gaps at the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Byte(u8),
    LineEnd,
    End,
}

/// A place in the input. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    pub(super) offset: u64,
    pub(super) line: u64,
    pub(super) column: u64,
}

impl Mark {
    /// The place `bytes` single-byte characters further along the line.
    pub(super) fn right(self, bytes: usize) -> Self {
        Self { offset: self.offset + bytes as u64, column: self.column + bytes as u64, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    index: usize,
    line: u64,
    /// The offset at which the line would start if each character passed had been one byte.
    line_start: u64,
    /// The commas and the tabs passed since the last cell or the start of the line.
    pub(super) commas: u8,
    pub(super) tabs: u8,
}

pub(super) struct Scanner<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    filled: usize,
    /// The offset of the buffer's first byte.
    base: u64,
    exhausted: bool,
    pub(super) cursor: Cursor,
    /// While set, running out of buffered bytes is an error, and saved cursors stay valid.
    pub(super) frozen: bool,
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: decoded(input),
            buffer: vec![0; FIRST_CAPACITY],
            filled: 0,
            base: 0,
            exhausted: false,
            cursor: Cursor { index: 0, line: 1, line_start: 0, commas: 0, tabs: 0 },
            frozen: false,
        }
    }

    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor.index..self.filled]
    }

    /// The `length` bytes just passed.
    #[inline]
    pub(super) fn passed(&self, length: usize) -> &[u8] {
        &self.buffer[self.cursor.index - length..self.cursor.index]
    }

    #[inline]
    pub(super) fn mark(&self) -> Mark {
        let offset = self.base + self.cursor.index as u64;
        Mark { offset, line: self.cursor.line, column: offset - self.cursor.line_start + 1 }
    }

    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.cursor.index += bytes;
    }

    /// Passes `bytes` that end with the last of their `lines` line ends.
    #[inline]
    pub(super) fn advance_lines(&mut self, bytes: usize, lines: usize) {
        self.cursor.index += bytes;
        self.cursor.line += lines as u64;
        (self.cursor.commas, self.cursor.tabs) = (0, 0);
        self.cursor.line_start = self.base + self.cursor.index as u64;
    }

    /// The byte `ahead` of the cursor, reading if need be.
    #[inline]
    pub(super) fn byte(&mut self, ahead: usize) -> io::Result<Option<u8>> {
        while self.cursor.index + ahead >= self.filled {
            if !self.refill()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.cursor.index + ahead]))
    }

    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        if self.exhausted {
            return Ok(false);
        }
        if self.frozen {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        if self.filled == self.buffer.len() && self.filled < FULL_CAPACITY {
            self.buffer.resize(self.filled * 2, 0);
        }
        if self.filled > self.buffer.len() / 2 {
            // The kernel copies fastest when a byte has the same place in our page as in the
            // file's; on some processors a small difference halves its speed.
            let stale = self.cursor.index.saturating_sub(CONTEXT);
            let skew = ((self.base + stale as u64) as usize)
                .wrapping_sub(self.buffer.as_ptr().addr())
                % PAGE;
            let dropped = stale.saturating_sub(skew);
            self.buffer.copy_within(dropped..self.filled, 0);
            self.base += dropped as u64;
            self.cursor.index -= dropped;
            self.filled -= dropped;
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.filled += count;
        self.exhausted = count == 0;
        Ok(count > 0)
    }

    /// Passes spaces, tabs and commas.
    #[inline]
    pub(super) fn skip_gaps(&mut self) -> io::Result<Next> {
        loop {
            match self.byte(0)? {
                None => return Ok(Next::End),
                Some(b' ') => self.advance(1),
                Some(separator @ (b'\t' | b',')) => {
                    let Cursor { commas, tabs, .. } = &mut self.cursor;
                    let passed = if separator == b',' { commas } else { tabs };
                    *passed = passed.saturating_add(1);
                    self.advance(1);
                }
                Some(b'\n') if self.cursor.index > 0 && self.passed(1) == b"\r" => {
                    self.advance_lines(1, 0);
                }
                Some(b'\n' | b'\r') => return Ok(Next::LineEnd),
                Some(CTRL_Z | 0x80..) if self.skip_rare_gap()? => {}
                Some(byte) => return Ok(Next::Byte(byte)),
            }
        }
    }

    #[cold]
    fn skip_rare_gap(&mut self) -> io::Result<bool> {
        for gap in WIDE_GAPS {
            if self.starts_with(gap)? {
                self.advance(gap.len());
                self.cursor.line_start += gap.len() as u64 - 1;
                return Ok(true);
            }
        }
        // Ctrl-Z is harmless only at the very end: elsewhere it may hide data.
        for ahead in 0..CONTEXT {
            match self.byte(ahead)? {
                Some(CTRL_Z | b' ' | b'\t' | b'\r' | b'\n') => {}
                Some(_) => break,
                None => {
                    self.advance(ahead);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub(super) fn starts_with(&mut self, prefix: &[u8]) -> io::Result<bool> {
        for (ahead, &byte) in prefix.iter().enumerate() {
            if self.byte(ahead)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Passes the line end at the cursor. It never waits to see whether LF follows CR.
    #[inline]
    pub(super) fn skip_line_end(&mut self) {
        self.advance_lines(if self.buffered().starts_with(b"\r\n") { 2 } else { 1 }, 1);
    }

    /// Passes gaps and line ends, and returns the byte after them.
    #[inline]
    pub(super) fn skip_blanks(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.skip_gaps()? {
                Next::Byte(byte) => return Ok(Some(byte)),
                Next::LineEnd => self.skip_line_end(),
                Next::End => return Ok(None),
            }
        }
    }

    /// Moves the cells at the cursor to `row` until it is `most` long, and counts them.
    pub(super) fn take_cells(
        &mut self,
        alphabet: &Alphabet,
        row: &mut Vec<u8>,
        most: usize,
    ) -> io::Result<usize> {
        let before = row.len();
        (self.cursor.commas, self.cursor.tabs) = (0, 0);
        while row.len() < most && self.byte(0)?.is_some_and(|byte| alphabet.contains(byte)) {
            let buffered = self.buffered();
            let run = alphabet.run_length(&buffered[..buffered.len().min(most - row.len())]);
            row.extend_from_slice(&buffered[..run]);
            self.advance(run);
        }
        Ok(row.len() - before)
    }

    /// The rest of the line, or its next `CONTEXT` bytes, without passing it.
    pub(super) fn rest_of_line(&mut self) -> io::Result<&[u8]> {
        let mut length = 0;
        while length < CONTEXT && !matches!(self.byte(length)?, None | Some(b'\r' | b'\n')) {
            length += 1;
        }
        Ok(&self.buffered()[..length])
    }

    /// The line around `mark`, which is empty if the cursor has left it far behind.
    pub(super) fn excerpt(&mut self, mark: Mark) -> Excerpt {
        let behind = self.mark().offset.saturating_sub(mark.offset);
        if behind > CONTEXT as u64 / 2 {
            return Excerpt::default();
        }
        if mark.line == self.cursor.line {
            // If the read fails, the excerpt is merely shorter.
            let _ = self.rest_of_line();
        }
        let (before, after) =
            self.buffer[..self.filled].split_at((mark.offset - self.base) as usize);
        Excerpt::around(before, after)
    }
}
