//! Dates and times are typed in many ways, but always of numbers and words.

use unicode_normalization::UnicodeNormalization;

/// The runs of digits and the runs of letters in a cell.
pub(super) struct Tokens {
    /// The cell with wide characters made plain.
    pub text: String,
    pub numbers: Vec<Number>,
    pub words: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: u32,
    pub digits: usize,
}

impl Tokens {
    pub(super) fn of(cell: &str) -> Self {
        let text: String = cell.trim().nfkc().collect();
        let digits = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let number =
            |run: &str| Number { value: run.parse().unwrap_or(u32::MAX), digits: run.len() };
        // `p.m.` and `o'clock` are one word each.
        let closed_up = text.replace(['.', '\'', '’'], "");
        let words = closed_up.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty());
        Self { numbers: digits.map(number).collect(), words: words.map(Into::into).collect(), text }
    }

    /// The whole cell as a number, with a point or a comma before its decimals.
    pub(super) fn decimal(&self) -> Option<f64> {
        self.text.replace(',', ".").parse().ok().filter(|_| self.words.is_empty())
    }
}
