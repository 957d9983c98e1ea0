//! The size above a maze: `HEIGHT WIDTH`, perhaps after a case count, or the side of a square.

use grid_core::Size;
use grid_core::text::{Fault, Limit, TextError};

use super::Line;
use crate::formats::legend::Symbols;

/// A count, a height and a width.
const MOST_NUMBERS: usize = 3;

/// The lines under one header, or all the lines of a file that has none. There is one at least.
#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub(super) size: Option<Size>,
    pub(super) lines: &'a [Line<'a>],
}

struct Header<'a> {
    count: Option<usize>,
    size: Size,
    last_line: Line<'a>,
    below: &'a [Line<'a>],
}

/// The cases of a file, of which there is one at least.
pub(super) fn split<'a>(lines: &'a [Line], symbols: &Symbols) -> Result<Vec<Case<'a>>, TextError> {
    let Some(first) = lines.iter().find(|line| !line.is_blank()) else {
        return Err(Line { number: 1, text: "" }.error(0, Fault::Empty, "rows of cells").into());
    };
    let mut headers = possible_headers(lines);
    let is_shaped_as_a_row = |header: &Header| {
        header.below.iter().find(|line| !line.is_blank()).is_some_and(|row| is_alike(first, row))
    };
    let may_be_row = symbols.names_a_digit()
        || !first.text.trim().contains(' ') && headers.last().is_some_and(is_shaped_as_a_row);
    if may_be_row {
        let header = headers.into_iter().rfind(Header::fits);
        let case = header.map(|header| Case { size: Some(header.size), lines: header.below });
        return Ok(vec![case.unwrap_or(Case { size: None, lines })]);
    }
    headers.pop().map_or(Ok(vec![Case { size: None, lines }]), Header::into_cases)
}

/// The numbers of a line that could be part of a header.
fn numbers(line: &Line) -> Option<Vec<usize>> {
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let words = line.text.split_ascii_whitespace().take(MOST_NUMBERS + 1);
    words.map(number).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}

/// Each header that the first lines could be, from the shortest to the longest.
fn possible_headers<'a>(lines: &'a [Line]) -> Vec<Header<'a>> {
    let (mut headers, mut so_far) = (Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        let Some(more) = numbers(line) else { break };
        so_far.extend(more);
        let (count, size) = match so_far[..] {
            [side] => (None, Size::new(side, side)),
            [height, width] => (None, Size::new(height, width)),
            [count, height, width] => (Some(count), Size::new(height, width)),
            _ => break,
        };
        headers.push(Header { count, size, last_line: *line, below: &lines[index + 1..] });
    }
    headers
}

/// Whether two lines could be rows of one matrix.
fn is_alike(one: &Line, other: &Line) -> bool {
    let shape = |line: &Line| match line.text.split_ascii_whitespace().count() {
        1 => (1, line.text.trim().chars().count()),
        words => (words, 0),
    };
    let has_an_end = shape(other).0 > 1 && other.text.contains(['S', 'G']);
    shape(one) == shape(other) && !has_an_end
}

impl<'a> Header<'a> {
    /// Where digits are cells, a header must count the rows below it, and not look like them.
    fn fits(&self) -> bool {
        let mut rows = self.below.iter().filter(|line| !line.is_blank()).peekable();
        self.count.is_none_or(|count| count == 1)
            && rows.peek().is_some_and(|row| !is_alike(&self.last_line, row))
            && (rows.count()..=self.below.len()).contains(&self.size.height)
    }

    /// A line of two numbers after the rows begins another case.
    fn into_cases(self) -> Result<Vec<Case<'a>>, TextError> {
        let Self { count, mut size, mut last_line, mut below } = self;
        let size_in = |line: &Line| match numbers(line)?[..] {
            [height, width] => Some(Size::new(height, width)),
            _ => None,
        };
        let mut cases = Vec::new();
        loop {
            let mut after_rows = below.iter().enumerate().skip(size.height);
            let next = after_rows.find_map(|(at, line)| Some((at, size_in(line)?)));
            let lines = &below[..next.map_or(below.len(), |(at, _)| at)];
            if size.cells() > Size::MAX_CELLS {
                return Err(last_line
                    .error(0, Fault::TooLarge(Limit::Whole), "fewer cells")
                    .into());
            } else if lines.is_empty() {
                return Err(last_line.error(0, Fault::MissingRows(0), "rows below this").into());
            } else if count == Some(cases.len()) {
                return Err(last_line.error(0, Fault::Trailing, "the end of the input").into());
            }
            cases.push(Case { size: Some(size), lines });
            let Some((at, next_size)) = next else { break };
            (size, last_line, below) = (next_size, below[at], &below[at + 1..]);
        }
        if let Some(count) = count.filter(|&count| count > cases.len()) {
            let (last, fault) = (below[below.len() - 1], Fault::MissingCases(cases.len() as u64));
            return Err(last.error(last.text.len(), fault, format!("{count} cases")).into());
        }
        Ok(cases)
    }
}
