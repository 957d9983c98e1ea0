//! Tells a matrix of numbers from a table of symbols, and both from a maze drawn in characters.

use super::Line;
use crate::formats::legend::Symbols;
use crate::formats::table::{Separator, is_remark};

/// So many rows are looked at. The reader of each layout points at any later one that is wrong.
const SAMPLE: usize = 64;

pub(super) enum Layout {
    /// Each cell is a number.
    Matrix,
    /// Each cell is one character, as a spreadsheet saves it.
    Separated(Separator),
    /// Each character is a cell.
    Plain,
}

impl Layout {
    pub(super) fn of(lines: &[Line], symbols: &Symbols) -> Self {
        let visible = lines.iter().filter(|line| !line.is_blank() && !is_excel_line(line));
        let rows: Vec<&str> = visible.take(SAMPLE).map(|line| line.text).collect();
        let is_digits = |row: &&str| row.trim().bytes().all(|byte| byte.is_ascii_digit());
        let is_bare_matrix = rows.iter().all(is_digits) && symbols.lists_values();
        if is_array(&rows) || is_one_column(&rows) || is_bare_matrix {
            return Self::Matrix;
        }
        for separator in Separator::ALL {
            let character = char::from(separator.byte());
            if !rows.iter().any(|row| row.trim_matches(' ').contains(character)) {
                continue;
            }
            let table: Vec<Vec<&str>> = rows
                .iter()
                .map(|row| separator.cells(row).map(|(_, cell)| cell).collect())
                .collect();
            let cells = || table.iter().flatten().filter(|cell| !cell.is_empty());
            let has_only_symbols = cells().all(|cell| cell.chars().count() == 1)
                && !cells().all(|cell| is_number(cell));
            let has_numbers = !has_only_symbols && is_mostly_numbers(&rows, &table);
            if character == ' ' {
                let is_drawn = symbols.is_named_alone(' ')
                    || has_a_solid_row(&rows)
                    || cells().any(|cell| has_an_end(cell));
                return if has_numbers && !is_drawn { Self::Matrix } else { Self::Plain };
            } else if symbols.is_named_alone(character) && !has_numbers {
                continue;
            } else if has_only_symbols {
                return Self::Separated(separator);
            } else if has_numbers || is_rectangular(&table) {
                // The reader of matrices can point at a cell that is a word.
                return Self::Matrix;
            }
        }
        Self::Plain
    }
}

/// Whether `line` is the one by which Excel is told the separator.
pub(super) fn is_excel_line(line: &Line) -> bool {
    line.number == 1 && line.text.starts_with("sep=")
}

fn is_number(cell: &str) -> bool {
    let is_word = |word| cell.eq_ignore_ascii_case(word);
    cell.replacen(',', ".", 1).parse::<f64>().is_ok() || is_word("true") || is_word("false")
}

/// Whether the rows begin as an array of rows does. A wall may be drawn as `[]` or `[[[`.
fn is_array(rows: &[&str]) -> bool {
    let mut opening = rows.iter().flat_map(|row| row.chars()).filter(|next| !next.is_whitespace());
    match [(); 3].map(|()| opening.next()) {
        [Some('['), Some('"' | '\''), _] => true,
        [Some('['), Some('['), Some(next)] => next.is_alphanumeric() || "-\"'".contains(next),
        _ => false,
    }
}

/// Whether each row is one number, and they are not rows of digits that are all as long.
fn is_one_column(rows: &[&str]) -> bool {
    let is_like_the_first = |row: &&str| {
        row.len() == rows[0].len() && row.trim().bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_plain_number = |row: &&str| !row.contains(['E', ' ']) && row.parse::<f64>().is_ok();
    rows.iter().all(is_plain_number) && !rows.iter().all(is_like_the_first)
}

/// Comments above a matrix are not counted.
fn is_mostly_numbers(rows: &[&str], table: &[Vec<&str>]) -> bool {
    let comments = rows.iter().take_while(|row| is_remark(row)).count();
    let cells = || table[comments..].iter().flatten().filter(|cell| !cell.is_empty());
    table[comments..].iter().any(|row| row.len() > 1)
        && 2 * cells().filter(|cell| is_number(cell)).count() > cells().count()
}

fn is_rectangular(table: &[Vec<&str>]) -> bool {
    table.len() > 1 && table.iter().all(|row| row.len() == table[0].len())
}

/// Whether `word` is a start or a goal, perhaps among digits.
fn has_an_end(word: &str) -> bool {
    matches!(word.trim_matches(|cell: char| cell.is_ascii_digit()), "S" | "G")
}

/// Whether one of the longest rows has no space, as the outer wall of a maze has none.
fn has_a_solid_row(rows: &[&str]) -> bool {
    let longest = rows.iter().map(|row| row.trim().len()).max();
    rows.iter().map(|row| row.trim()).any(|row| Some(row.len()) == longest && !row.contains(' '))
}
