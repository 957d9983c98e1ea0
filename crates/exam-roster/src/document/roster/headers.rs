//! Finds columns by their headers.

use crate::document::answers::subject;
use crate::vocabulary::header_key;
use crate::wording::quoted;

/// Why [`find_column`] found no single column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ColumnError {
    /// No column has that header or number.
    Unknown,
    /// These columns all have that header.
    Several(Vec<usize>),
}

/// How a message names a column.
pub(crate) fn header_of(headers: &[String], column: usize) -> String {
    let header = headers.get(column).filter(|header| !header.is_empty());
    header.map_or_else(|| format!("column {}", column.saturating_add(1)), |header| quoted(header))
}

/// How an answer names a column: by its header if that finds it, and otherwise by its number.
pub(crate) fn choice_of(headers: &[String], column: usize) -> String {
    let header = subject(&headers[column]);
    if find_column(headers, &header) == Ok(column) { header } else { (column + 1).to_string() }
}

/// The columns whose header is `choice`: exactly, or else loosely.
pub(crate) fn with_header(headers: &[String], choice: &str) -> Vec<usize> {
    let matching = |is_match: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..headers.len()).filter(|&at| !headers[at].is_empty() && is_match(&headers[at])).collect()
    };
    let (exact, key) = (matching(&|header| header == choice.trim()), header_key(choice));
    if exact.is_empty() && !key.is_empty() {
        // A hint names a long header by its start.
        matching(&|header| header_key(header) == key || subject(header) == choice)
    } else {
        exact
    }
}

/// The first column whose header is `header`, exactly or else loosely.
pub(crate) fn first_with_header(headers: &[String], header: &str) -> Option<usize> {
    with_header(headers, header).first().copied()
}

/// The column that `choice` names, by its header or else by its number from 1.
pub(crate) fn find_column(headers: &[String], choice: &str) -> Result<usize, ColumnError> {
    let number = choice.trim().parse().ok().filter(|number| (1..=headers.len()).contains(number));
    match (&with_header(headers, choice)[..], number) {
        (&[column], _) => Ok(column),
        (_, Some(number)) => Ok(number - 1),
        ([], None) => Err(ColumnError::Unknown),
        (several, None) => Err(ColumnError::Several(several.into())),
    }
}
