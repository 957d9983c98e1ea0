//! A spreadsheet runs a CSV cell that starts with `=`, `+`, `-` or `@`. An apostrophe in front
//! keeps it text, and reading takes that apostrophe off again.

use std::borrow::Cow;

pub(crate) fn could_run(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

pub(crate) fn guarded(text: &str) -> Cow<'_, str> {
    if could_run(text) { format!("'{text}").into() } else { text.into() }
}

/// Also unwraps `="007"`, which is how some systems keep a spreadsheet from changing a cell.
pub(crate) fn unguarded(text: &str) -> &str {
    let text = text.strip_prefix('\'').filter(|rest| could_run(rest)).unwrap_or(text);
    let literal = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    literal.filter(|literal| !literal.contains('"')).unwrap_or(text).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guard_comes_off_as_it_went_on() {
        for text in ["=1+1", "+49 30", "-x", "@home", "'t Hooft", "O'Neil", "=\"a\"&\"b\""] {
            assert!(!could_run(&guarded(text)));
            assert_eq!(unguarded(&guarded(text)), text);
        }
        assert_eq!(unguarded("=\"007\""), "007");
    }
}
