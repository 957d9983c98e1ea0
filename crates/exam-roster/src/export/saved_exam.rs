//! Writes the saved exam with a line for each seat and each student, so that it can be read,
//! searched and compared line by line without being several times longer.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use crate::document::Document;

/// Writes the saved exam: a JSON file in UTF-8 that refers to no other.
///
/// # Errors
///
/// If `output` fails.
pub fn write_saved_exam(document: &Document, mut output: impl Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    let formatter = OneItemPerLine::default();
    document.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, formatter))?;
    bytes.push(b'\n');
    output.write_all(&bytes)
}

/// Breaks the line before each item of a list of lists or objects, and is otherwise compact.
#[derive(Default)]
struct OneItemPerLine {
    /// For each list that is open, whether it has been broken into lines.
    lists: Vec<bool>,
    /// Whether the next thing written starts an item of a list.
    is_at_item: bool,
}

impl OneItemPerLine {
    fn open<W: ?Sized + Write>(&mut self, output: &mut W, start: &[u8]) -> io::Result<()> {
        if let (true, Some(is_broken)) =
            (std::mem::take(&mut self.is_at_item), self.lists.last_mut())
        {
            *is_broken = true;
            output.write_all(b"\n")?;
        }
        output.write_all(start)
    }
}

impl Formatter for OneItemPerLine {
    fn begin_array<W: ?Sized + Write>(&mut self, output: &mut W) -> io::Result<()> {
        self.open(output, b"[")?;
        self.lists.push(false);
        Ok(())
    }

    fn end_array<W: ?Sized + Write>(&mut self, output: &mut W) -> io::Result<()> {
        output.write_all(if self.lists.pop() == Some(true) { b"\n]" } else { b"]" })
    }

    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        output: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.is_at_item = true;
        output.write_all(if is_first { b"" } else { b"," })
    }

    fn end_array_value<W: ?Sized + Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.is_at_item = false;
        Ok(())
    }

    fn begin_object<W: ?Sized + Write>(&mut self, output: &mut W) -> io::Result<()> {
        self.open(output, b"{")
    }

    fn write_null<W: ?Sized + Write>(&mut self, output: &mut W) -> io::Result<()> {
        self.open(output, b"null")
    }
}
