//! Compares as online judges do: line by line, forgiving only blanks at the end of a line, CRLF,
//! and empty lines at the very end.

use grid_core::Point;

/// Where `actual` first departs from `expected`, as a line and a character.
pub(crate) fn first_difference(expected: &str, actual: &str) -> Option<Point> {
    let (mut expected, mut actual) = (lines(expected), lines(actual));
    let mut row = 0;
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return None,
            (want, got) if want == got => row += 1,
            (want, got) => {
                let pairs = want.unwrap_or("").chars().zip(got.unwrap_or("").chars());
                return Some(Point::new(row, pairs.take_while(|(a, b)| a == b).count()));
            }
        }
    }
}

/// Of several right answers, the one that `actual` follows furthest; the earliest on a tie.
pub(crate) fn closest(answers: Vec<String>, actual: &str) -> String {
    let reach = |answer: &String| {
        let difference = first_difference(answer, actual);
        (difference.is_none(), difference)
    };
    answers.into_iter().rev().max_by_key(reach).unwrap_or_default()
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trailing_blanks_are_forgiven() {
        for same in ["10\n2", "10 \r\n2\t\r\n", "10\n2\n\n\n"] {
            assert_eq!(first_difference("10\n2\n", same), None, "{same:?}");
        }
        for (other, row, col) in
            [("", 0, 0), ("1\n2", 0, 1), (" 10\n2", 0, 0), ("10\n\n2", 1, 0), ("10\n2\n3", 2, 0)]
        {
            assert_eq!(first_difference("10\n2\n", other), Some(Point::new(row, col)), "{other:?}");
        }
    }

    #[test]
    fn a_wrong_answer_is_held_against_the_form_it_was_written_in() {
        let answers = || vec!["4\n".to_owned(), "Case #1: 4\n".to_owned()];
        assert_eq!(closest(answers(), "Case #1: 5"), "Case #1: 4\n");
        assert_eq!(closest(answers(), "5"), "4\n");
    }
}
