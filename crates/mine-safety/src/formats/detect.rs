//! Tells the form of a file from how it begins. It reads no further than it must, so that a
//! minefield that is being typed is not kept waiting.

use std::fmt;
use std::io::{self, Chain, Cursor, Read, Take};

use super::array::{is_array, may_be_array};
use super::number::Number;
use super::picture::is_picture;
use super::table::{Separator, is_remark};

/// If this much has not settled the form, it is judged as if the file ended there.
const LONGEST_HEAD: usize = 1 << 16;
/// A case count, a height and a width make at most this many lines above a field.
const HEADER_LINES: usize = 3;
/// The keys of a ROS map other than `image`. A title above a field could hold one of them.
const ROS_KEYS: [&str; 6] =
    ["resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"];

/// The forms in which a map can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// Minefields as text, any number of them.
    Fields,
    /// A map of the Moving AI benchmarks.
    MovingAi,
    /// The YAML file of a ROS map, which names a picture.
    Ros,
    /// A PNG, PGM, PBM, PPM, BMP or JPEG picture.
    Picture,
    /// A matrix of 0 and 1, or of the values that were named as walls or as open ground.
    Matrix,
    /// Such a matrix in NumPy's `.npy` format.
    Array,
    /// A maze or a tile map: any other text, if its walls or its open ground were named.
    Maze,
    /// A whole map with its ends and settings, as [`write_saved_field`](super::write_saved_field)
    /// writes it.
    SavedField,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fields => "a minefield",
            Self::MovingAi => "a Moving AI map",
            Self::Ros => "a ROS map",
            Self::Picture => "a picture",
            Self::Matrix => "a matrix",
            Self::Array => "a NumPy array",
            Self::Maze => "a maze",
            Self::SavedField => "a saved field",
        })
    }
}

/// All of an input whose beginning has been looked at.
pub(super) type Rewound<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

pub(super) fn detect<R: Read>(mut input: R) -> io::Result<(Form, Rewound<R>)> {
    let (mut head, mut block) = (Vec::new(), [0; 4096]);
    loop {
        let count = match input.read(&mut block) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            count => count?,
        };
        head.extend_from_slice(&block[..count]);
        let is_cut_short = count > 0 && head.len() >= LONGEST_HEAD;
        let seen = if is_cut_short { less_a_broken_number(&head) } else { &head };
        if let Some(form) = form_of(seen, count == 0 || is_cut_short) {
            // A terminal would wait again if it were read after its end.
            let rest = input.take(if count == 0 { 0 } else { u64::MAX });
            return Ok((form, Cursor::new(head).chain(rest)));
        }
    }
}

/// A cut may leave the beginning of a number, such as `1.0e+`, which is not one itself.
fn less_a_broken_number(mut head: &[u8]) -> &[u8] {
    // UTF-16 has a 0 beside each of these.
    while let [rest @ .., b'e' | b'E' | b'+' | b'-' | 0] = head {
        head = rest;
    }
    head
}

/// `None` if more must be read, which is never so if `head` is all that there is to see.
fn form_of(head: &[u8], is_all: bool) -> Option<Form> {
    if is_picture(head) {
        return Some(Form::Picture);
    } else if is_array(head) {
        return Some(Form::Array);
    } else if may_be_array(head) && !is_all {
        return None;
    }
    // Leaving out all but ASCII makes every encoding look the same.
    let ascii = head.iter().filter(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    let text: String = ascii.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
    if text.contains("\"puzzles-field\"") {
        // Its reader can point at a comment or a fence above it.
        return Some(Form::SavedField);
    }
    let complete = if is_all { text.len() } else { text.rfind(['\r', '\n']).unwrap_or(0) };
    let lines = text[..complete].split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let opening: String = text.split_ascii_whitespace().flat_map(str::chars).take(10).collect();
    match opening.as_bytes() {
        b"typeoctile" => return Some(Form::MovingAi),
        [b'[', b'[', b'0'..=b'9' | b']', ..] | [b'[', b'[', b'"' | b'\'', b'0'..=b'9', ..] => {
            return Some(Form::Matrix);
        }
        [b'[', b'[', rest @ ..] if rest.starts_with(b"true") || rest.starts_with(b"false") => {
            return Some(Form::Matrix);
        }
        // The keys of an object may come in any order, so all that can be seen is waited for.
        [b'{', b'"', ..] if !is_all => return None,
        [b'{', b'"', ..] if is_saved_file(&text) => return Some(Form::SavedField),
        [b'['] | [b'[', b'['] | b"type" | [b'p', b'1'..=b'6'] if !is_all => return None,
        _ => {}
    }

    let (mut numeric, mut ros_keys, mut is_in_yaml) = (Vec::new(), 0, false);
    for line in lines {
        let has_key = |key: &str| {
            let mut keys = line.split([',', '{']).filter_map(|entry| entry.split_once(':'));
            keys.any(|(name, _)| name.trim_matches([' ', '\t', '"', '\'']) == key)
        };
        let may_be_yaml = line.contains(':')
            || line.starts_with(['%', '{', '}'])
            || line == "---"
            || is_in_yaml && line.starts_with("- ");
        // Below a line of numbers, anything else is a row of a field.
        if numeric.is_empty() && is_remark(line) && !is_row_of_field(line) {
            continue;
        } else if numeric.is_empty() && may_be_yaml {
            ros_keys += ROS_KEYS.into_iter().filter(|key| has_key(key)).count();
            is_in_yaml = true;
            if ros_keys >= 2 || ros_keys == 1 && text.contains("image") {
                return Some(Form::Ros);
            }
        } else if is_numeric(line) {
            numeric.push(line);
            // No header of a field has a 0 among other numbers.
            let cells = || Separator::of(line).cells(line).map(|(_, cell)| number(cell));
            let has_a_zero = cells().count() > 2 && cells().any(|cell| cell == Some(0.0));
            if numeric.len() > HEADER_LINES
                || has_a_zero && is_row_of_bits(numeric[0]) && numeric[0].len() > 1
            {
                return Some(Form::Matrix);
            }
        } else if numeric.is_empty() && is_mostly_bits(line) {
            // The reader of matrices can point at the cell that is wrong.
            return Some(Form::Matrix);
        } else {
            return Some(Form::Fields);
        }
    }
    let width = |line| Separator::of(line).cells(line).count();
    is_all.then(|| match numeric[..] {
        [] if is_in_yaml && text.contains("image:") => Form::Ros,
        // These are a case count, with or without a size.
        [] | ["0" | "1"] => Form::Fields,
        [first, ..]
            if is_row_of_bits(first)
                && (first.len() > 1 || numeric.iter().all(|row| row.len() == 1)) =>
        {
            Form::Matrix
        }
        [first, ..] if width(first) > HEADER_LINES => Form::Matrix,
        [first, second, ..] if width(first) > 1 && width(first) == width(second) => Form::Matrix,
        _ => Form::Fields,
    })
}

/// Whether text that begins as a JSON object does is one, and no ROS map written as JSON.
fn is_saved_file(text: &str) -> bool {
    let is_ros = text.contains("\"image\"") || text.contains("_thresh\"");
    text.contains("\"puzzles-") || text.contains(':') && !is_ros
}

/// A row may begin with `#`, as a comment does.
fn is_row_of_field(line: &str) -> bool {
    line.contains(['.', 's', 'g']) && line.chars().all(|cell| ".*#sg ".contains(cell))
}

fn number(cell: &str) -> Option<f64> {
    Number::parse(cell).map(|number| number.value)
}

fn is_numeric(line: &str) -> bool {
    Separator::of(line)
        .cells(line)
        .all(|(_, cell)| cell.is_empty() || cell.split(' ').all(|word| number(word).is_some()))
}

/// Whether most cells are 0 or 1. One must be 0, which no header of a field has.
fn is_mostly_bits(line: &str) -> bool {
    let cells: Vec<_> = Separator::of(line).cells(line).map(|(_, cell)| number(cell)).collect();
    let bits = cells.iter().filter(|cell| matches!(cell, Some(0.0 | 1.0))).count();
    cells.contains(&Some(0.0)) && 2 * bits > cells.len()
}

fn is_row_of_bits(line: &str) -> bool {
    let is_bit = |(_, cell): (_, &str)| cell.is_empty() || matches!(number(cell), Some(0.0 | 1.0));
    line.bytes().all(|byte| matches!(byte, b'0' | b'1'))
        || Separator::of(line).cells(line).all(is_bit)
}
