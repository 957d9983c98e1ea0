//! A map is a field whose obstacles are mines of radius 0.

use std::io::Read;

use grid_core::Size;
use grid_core::text::{Alphabet, Fault, Limit, TextError};

use crate::field::MapBuilder;
use crate::formats::lines::{LONGEST, Lines, hinted};
use crate::marks::{OBSTACLE, OPEN};
use crate::{Field, Mines};

/// Reads a `.map` file, in which `.`, `G`, `S` and the symbols in `ground` are open. If `ground`
/// has any, it also returns every cell as written.
///
/// Every other cell is an obstacle that blocks only itself. A symbol that was made a mine with
/// [`Mines::with_kind`] is that mine, even `G` or `S`.
pub(in crate::formats) fn read_map(
    input: impl Read,
    kinds: &Mines,
    ground: &[u8],
) -> Result<(Field, Vec<u8>), TextError> {
    let mut lines = Lines::new(input);
    let size = read_header(&mut lines)?;
    let (mut builder, mut text, mut cells) = (MapBuilder::new(size.width), Vec::new(), Vec::new());
    let meaning: [u8; 256] = std::array::from_fn(|cell| match cell as u8 {
        cell if ground.contains(&cell) => OPEN,
        cell @ (b'.' | b'G' | b'S') if !kinds.was_given(cell.into()) => OPEN,
        cell if Alphabet::can_hold(cell.into()) => cell,
        // Digits and commas cannot be the symbol of an obstacle.
        _ => OBSTACLE,
    });
    for row in 0..size.height {
        if !lines.advance(3 * size.width + LONGEST)? {
            return Err(lines
                .error_at_end(Fault::MissingRows(row), format!("{} rows", size.height))
                .into());
        }
        text.clear();
        read_row(&lines, size, row, &mut text)?;
        if !ground.is_empty() {
            cells.extend_from_slice(&text);
        }
        builder.push_row(text.iter().map(|&cell| meaning[usize::from(cell)]));
    }
    if lines.advance(3 * size.width + LONGEST)? {
        return Err(lines.error(0, Fault::ExtraRow, "the end of the map").into());
    }
    Ok((builder.finish(kinds), cells))
}

fn read_header(lines: &mut Lines<impl Read>) -> Result<Size, TextError> {
    const FORM: &str = "the lines `type octile`, `height H`, `width W` and `map`";
    let mut size = Size::default();
    loop {
        if !lines.advance(LONGEST)? {
            let fault = if lines.text.is_empty() { Fault::Empty } else { Fault::MissingSize };
            return Err(lines.error_at_end(fault, FORM).into());
        }
        let words: Vec<_> = lines.words().collect();
        let (at, key) = words.first().copied().unwrap_or_default();
        let side = match (key.to_ascii_lowercase().as_str(), words.len()) {
            ("type", 2) => continue,
            ("height", 2) if size.height == 0 => &mut size.height,
            ("width", 2) if size.width == 0 => &mut size.width,
            ("map", 1) if size.cells() > 0 => return Ok(size),
            ("map", 1) => return Err(lines.error(at, Fault::MissingSize, FORM).into()),
            _ => {
                return Err(lines
                    .error(
                        at,
                        Fault::Other("this line does not belong in the header of a map"),
                        FORM,
                    )
                    .into());
            }
        };
        let count = lines.number(words[1], "a number of cells")?;
        *side = count;
        let fault = match count {
            0 => Fault::NotPositive,
            cells if cells.max(size.cells()) > Size::MAX_CELLS => Fault::TooLarge(Limit::Whole),
            _ => continue,
        };
        return Err(lines.error(words[1].0, fault, "a size of 1 to 2^28 cells in all").into());
    }
}

/// Appends the cells of the current line, which is row `number`, to `text`.
fn read_row(
    lines: &Lines<impl Read>,
    size: Size,
    number: usize,
    text: &mut Vec<u8>,
) -> Result<(), TextError> {
    let row = lines.text.as_bytes();
    if row.len() == size.width
        && row.iter().fold(true, |clean, cell| clean & cell.is_ascii_graphic())
    {
        text.extend_from_slice(row);
        return Ok(());
    }
    let cells = lines.text.char_indices().filter(|(_, cell)| !matches!(cell, ' ' | '\t'));
    if let Some((at, cell)) = cells.clone().find(|(_, cell)| !cell.is_ascii_graphic()) {
        return Err(lines
            .error(
                at,
                Fault::Character(cell),
                "`.`, `G` or `S` for open ground, or an obstacle such as `@`",
            )
            .into());
    }
    let (count, expected) = (cells.clone().count(), format!("{} cells", size.width));
    let error = match cells.clone().nth(size.width) {
        Some((at, _)) => lines.error(at, Fault::LongRow(Some(count)), expected),
        None if count < size.width => lines.error_at_end(Fault::ShortRow(count), expected),
        None => {
            text.extend(cells.map(|(_, cell)| cell as u8));
            return Ok(());
        }
    };
    Err(hinted(
        error,
        (number == 0 && count == size.height).then_some("the height and the width may be swapped"),
    ))
}
