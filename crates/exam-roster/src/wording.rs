//! Users' text inside messages, and the small grammar of those messages.

pub(crate) use grid_core::text::counted;

/// Quotes text from a file: clipped, and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", printable(text))
}

/// Text from a file that is safe to show on a terminal.
pub(crate) fn printable(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => escape_controls(&text[..end]) + "…",
        None => escape_controls(text),
    }
}

pub(crate) fn escape_controls(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// "a, b and c", with `conjunction` before the last. A very long list ends in a count.
pub(crate) fn listed(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    const LONGEST: usize = 30;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(LONGEST).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    match shown.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => shown.concat(),
    }
}

/// A, B, … Z, AA, AB, …, as spreadsheets name their columns.
pub(crate) fn letters(index: usize) -> String {
    let prefix = if index < 26 { String::new() } else { letters(index / 26 - 1) };
    format!("{prefix}{}", char::from(b'A' + (index % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_run_on_like_spreadsheet_columns() {
        assert_eq!([0, 25, 26, 701, 702].map(letters), ["A", "Z", "AA", "ZZ", "AAA"]);
    }

    #[test]
    fn escape_sequences_are_shown_not_sent() {
        assert_eq!(quoted("a\u{1b}[2J\n"), "`a\\u{1b}[2J\\n`");
    }
}
