//! A spreadsheet runs a CSV cell that starts with `=`, `+`, `-` or `@`. An apostrophe in front
//! keeps it text, and reading takes that apostrophe off again.
//!
//! A spreadsheet that splits at semicolons or tabs sees other cells than the ones written, and no
//! quotation marks around them. So the apostrophe also goes wherever such a cell would start.

use std::borrow::Cow;

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\n', '\r'];

/// Whether a spreadsheet could take a cell with this text for a formula.
pub fn could_run(text: &str) -> bool {
    text.trim_start().starts_with(FORMULA_STARTS)
}

/// After another separator, the spreadsheet may take quotation marks off what follows.
fn could_run_if_split(piece: &str) -> bool {
    piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(FORMULA_STARTS)
}

/// The pieces of `text` that could become cells, each with the test for a formula there.
fn pieces(text: &str) -> impl Iterator<Item = (&str, fn(&str) -> bool)> {
    let tests = std::iter::once(could_run as fn(&str) -> bool);
    text.split_inclusive(OTHER_SEPARATORS)
        .zip(tests.chain(std::iter::repeat(could_run_if_split as _)))
}

/// `text` as a cell that no spreadsheet runs.
pub fn guarded(text: &str) -> Cow<'_, str> {
    if !pieces(text).any(|(piece, runs)| runs(piece)) {
        return text.into();
    }
    pieces(text).flat_map(|(piece, runs)| [if runs(piece) { "'" } else { "" }, piece]).collect()
}

/// Undoes [`guarded`]. Also unwraps `="007"`, which is how some systems keep a spreadsheet from
/// changing a cell.
pub fn unguarded(text: &str) -> Cow<'_, str> {
    fn unwrapped(text: &str) -> &str {
        let literal = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
        literal.filter(|literal| !literal.contains('"')).unwrap_or(text).trim()
    }
    if !text.contains('\'') {
        return unwrapped(text).into();
    }
    let bare = pieces(text)
        .map(|(piece, runs)| piece.strip_prefix('\'').filter(|rest| runs(rest)).unwrap_or(piece));
    unwrapped(&bare.collect::<String>()).to_owned().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guard_comes_off_as_it_went_on() {
        let plain = ["=1+1", "+49 30", "-x", "@home", "'t Hooft", "O'Neil", "=\"a\"&\"b\""];
        let split = ["Ada;=1+1;", "Cy\t=1+1", "a; \"@b\"", "a\n-b;'t"];
        for text in plain.into_iter().chain(split) {
            let written = guarded(text);
            assert!(!written.split(OTHER_SEPARATORS).any(could_run_if_split), "{written}");
            assert_eq!(unguarded(&written), text);
        }
        assert_eq!(guarded("Ada;=1+1;"), "Ada;'=1+1;");
        assert_eq!(unguarded("=\"007\""), "007");
    }
}
