//! The cells of one line of a table, as spreadsheets and programs write them.

/// What stands between the cells of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Separator(u8);

impl Separator {
    pub(super) const SEMICOLON: Self = Self(b';');
    pub(super) const COMMA: Self = Self(b',');
    const SPACE: Self = Self(b' ');
    /// A semicolon or a tab wins over a comma, which may then be a decimal comma.
    pub(super) const ALL: [Self; 4] = [Self::SEMICOLON, Self(b'\t'), Self::COMMA, Self::SPACE];

    /// The first of [`Self::ALL`] that `line` has outside quotes.
    pub(super) fn of(line: &str) -> Self {
        let is_used = |separator: &Self| {
            line.split('"').step_by(2).any(|unquoted| unquoted.contains(char::from(separator.0)))
        };
        Self::ALL.into_iter().find(is_used).unwrap_or(Self::SPACE)
    }

    pub(super) fn byte(self) -> u8 {
        self.0
    }

    /// Each cell of a line of numbers with its offset, less the spaces and quotes round it. A run of
    /// spaces is one separator, but every other separator ends a cell, even an empty one.
    pub(super) fn cells(self, line: &str) -> impl Iterator<Item = (usize, &str)> {
        let (bytes, mut next) = (line.as_bytes(), 0);
        let cells = std::iter::from_fn(move || {
            let (mut start, mut end, mut is_quoted) = (next, next, false);
            bytes.get(start..)?;
            while end < bytes.len() && (is_quoted || bytes[end] != self.0) {
                is_quoted ^= bytes[end] == b'"';
                end += 1;
            }
            next = end + 1;
            let is_padding = |at: usize| matches!(bytes[at], b' ' | b'\t' | b'"');
            while start < end && is_padding(start) {
                start += 1;
            }
            while start < end && is_padding(end - 1) {
                end -= 1;
            }
            Some((start, &line[start..end]))
        });
        cells.filter(move |(_, cell)| self.0 != b' ' || !cell.is_empty())
    }
}

/// Whether a line only numbers the columns, as the header that pandas writes does. A few such
/// cells could be data, unless both an empty corner and a 0 come first.
pub(super) fn numbers_the_columns(line: &str) -> bool {
    let mut cells = Separator::of(line).cells(line).map(|(_, cell)| cell).peekable();
    let has_corner = cells.next_if_eq(&"").is_some();
    let first = usize::from(has_corner && cells.peek() == Some(&"1"));
    let fewest = if has_corner && first == 0 { 2 } else { 5 };
    let end = cells.try_fold(first, |col, cell| (cell.parse() == Ok(col)).then_some(col + 1));
    end >= Some(first + fewest)
}

/// Whether a line is a comment, or the line by which Excel is told the separator.
pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim_start();
    // A spreadsheet writes a failed formula as `#N/A`, `#REF!` and the like, and that is a cell.
    let is_cell = |first: &str| first == "#N/A" || first.ends_with(['!', '?']);
    let first = line.split([',', ';', '\t', ' ']).next().unwrap_or_default();
    line.starts_with('#') && !is_cell(first) || line.starts_with("sep=")
}
