//! The order in which people look for a name or an ID: accents and case aside, and 9 before 10.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Text that sorts as `text` should.
pub(super) fn sort_key(text: &str) -> String {
    let letters = text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    let letters: Vec<char> = letters.collect();
    let mut key = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            '0'..='9' => {
                key.extend(std::iter::repeat_n(&'0', 24_usize.saturating_sub(run.len())).chain(run))
            }
            'ß' => key += "ss",
            'æ' => key += "ae",
            'œ' => key += "oe",
            'ø' => key += "o",
            'ł' => key += "l",
            'đ' | 'ð' => key += "d",
            'ı' => key += "i",
            // "Lee, Ann" comes before "Lee Park, Bo".
            ',' => key += "\t",
            '\'' | '’' => {}
            other => key.push(other),
        }
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_case_and_digits_sort_as_people_expect() {
        let sorted = ["s9", "S10", "Sánchez", "sato", "Šimić", "Søndergaard", "Suzuki", "강", "김"];
        assert!(sorted.map(sort_key).is_sorted());
    }
}
