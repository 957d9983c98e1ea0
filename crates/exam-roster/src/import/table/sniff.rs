//! Tells which character stands between the cells of a text.

use super::cells::{MOST_TITLE_ROWS, Table};
use super::delimited::split;
use crate::document::diagnostic::Origin;

/// The delimiters that are tried, from the least likely to occur inside a cell.
const DELIMITERS: [u8; 5] = *b"\t;,|:";

/// The delimiter under which the first rows have the best header, as `header_score` rates it.
/// Where that does not decide, it is the one that most lines hold. `None` if the lines have no
/// cells, or only spaces between them.
pub(crate) fn sniff_delimiter<Score: Ord>(
    origin: &Origin,
    text: &str,
    header_score: impl Fn(&Table) -> Option<Score>,
) -> Option<u8> {
    let counts = LineCounts::of(text);
    let rated = DELIMITERS.into_iter().zip(counts.lines_with).map(|(delimiter, lines)| {
        (
            first_rows(origin, text, delimiter).and_then(|table| header_score(&table)),
            lines,
            delimiter,
        )
    });
    // Labels and titles have colons too, so only a header can show that they stand between cells.
    let rated = rated.filter(|(score, _, delimiter)| *delimiter != b':' || score.is_some());
    // Of several equal ones, `max_by` takes the last.
    let (score, lines, delimiter) = rated.rev().max_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)))?;
    let is_in_last_line = || {
        text.trim_end().lines().next_back().is_some_and(|line| line.contains(char::from(delimiter)))
    };
    match lines {
        0 if counts.indented_lines > 0 => Some(b'\t'),
        0 if text.trim_start().starts_with('"') => Some(b','),
        0 => None,
        // The one comma of `Hall 1, east` does not split the spaced labels below it.
        1 if score.is_none()
            && counts.spaced_lines > 1
            && delimiter != b'\t'
            && !is_in_last_line() =>
        {
            None
        }
        _ => Some(delimiter),
    }
}

fn first_rows(origin: &Origin, text: &str, delimiter: u8) -> Option<Table> {
    let first_rows = |text: &str| split(origin, text, delimiter, 2 * MOST_TITLE_ROWS).ok();
    // A stray quotation mark is reported once the delimiter is known.
    first_rows(text)
        .or_else(|| first_rows(&text[..text.floor_char_boundary(1 << 16)].replace('"', "")))
}

/// How many lines hold what, outside quotation marks and brackets.
#[derive(Default)]
struct LineCounts {
    /// For each of [`DELIMITERS`]. A tab at either end of a line does not count.
    lines_with: [usize; DELIMITERS.len()],
    /// Lines of one word after a tab.
    indented_lines: usize,
    /// Lines of three or more words and no delimiter.
    spaced_lines: usize,
}

impl LineCounts {
    fn of(text: &str) -> Self {
        let mut counts = Self::default();
        for line in text.lines() {
            let (mut found, mut words, mut previous) = ([false; DELIMITERS.len()], 0, b' ');
            for byte in unenclosed(line.trim()) {
                if let Some(at) = DELIMITERS.iter().position(|&delimiter| delimiter == byte) {
                    found[at] = true;
                }
                words += usize::from(previous == b' ' && byte != b' ');
                previous = byte;
            }
            for (lines, is_found) in counts.lines_with.iter_mut().zip(found) {
                *lines += usize::from(is_found);
            }
            counts.indented_lines += usize::from(line.starts_with('\t') && words == 1);
            counts.spaced_lines +=
                usize::from(words > 2 && !found[..DELIMITERS.len() - 1].contains(&true));
        }
        counts
    }
}

/// The bytes of a line that are outside quotation marks and brackets.
fn unenclosed(line: &str) -> impl Iterator<Item = u8> {
    let (mut is_quoted, mut depth) = (false, 0usize);
    line.bytes().filter(move |byte| {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'(' | b'[' if !is_quoted => depth += 1,
            b')' | b']' if !is_quoted => depth = depth.saturating_sub(1),
            _ => return !is_quoted && depth == 0,
        }
        false
    })
}
