//! Whether the first line of a bare list could be a heading that is not a known header. It could
//! be if its words say so, or if it is written unlike all the lines below it.

use crate::document::roster::is_address;
use crate::vocabulary::reads_as_heading;

/// One line alone shows no pattern.
const FEWEST_TO_COMPARE: usize = 2;

pub(super) fn could_head_names(first: &str, rest: &[&str]) -> bool {
    let stands_out = |test: fn(&str) -> bool| stands_out(first, rest, test);
    let is_one_word = |line: &str| !line.contains(char::is_whitespace) && !line.contains(',');
    let is_in_capitals = |line: &str| {
        line.matches(char::is_uppercase).count() > 3 && !line.contains(char::is_lowercase)
    };
    let traits: [fn(&str) -> bool; 5] = [
        is_in_capitals,
        |line| line.starts_with(char::is_lowercase),
        |line| !line.starts_with(char::is_lowercase),
        has_latin_letters,
        |line| !has_latin_letters(line),
    ];
    first.ends_with([':', '：'])
        || has_heading_words(first, rest)
        || stands_out(is_one_word)
        || stands_out(|line| !is_whole_name(line))
        || (!is_whole_name(first) && traits.into_iter().any(stands_out))
}

/// A title such as `CS101` would pass for an ID, but not above numbers or addresses.
pub(super) fn could_head_ids(first: &str, rest: &[&str]) -> bool {
    stands_out(first, rest, |line| line.contains(char::is_alphabetic))
        || stands_out(first, rest, |line| !is_address(line))
}

/// Whether `first` has the words of a heading, and most of the cells below it have not.
pub(super) fn has_heading_words(first: &str, rest: &[&str]) -> bool {
    reads_as_heading(first)
        && 2 * rest.iter().filter(|line| reads_as_heading(line)).count() < rest.len()
}

/// Two or more words with capitals. Outside English, a header has a capital only at its start.
pub(super) fn is_whole_name(cell: &str) -> bool {
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase);
    cell.split_whitespace().filter(is_capitalised).count() > 1
}

fn stands_out(first: &str, rest: &[&str], test: fn(&str) -> bool) -> bool {
    rest.len() >= FEWEST_TO_COMPARE && test(first) && !rest.iter().any(|line| test(line))
}

fn has_latin_letters(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_alphabetic())
}
