//! A map is a field whose obstacles are mines of radius 0.

use std::io::Read;

use grid_core::Size;
use grid_core::text::{Fault, Limit, TextError};

use crate::Map;
use crate::field::MapBuilder;
use crate::formats::legend::{Symbols, as_seen};
use crate::formats::lines::{LONGEST, Lines, hinted};
use crate::formats::terrain::terrain_level;
use crate::formats::{MapError, ReadOptions};

/// Reads a `.map` file. A symbol that the options name has that meaning, even one of the format's.
pub(in crate::formats) fn read_map(
    input: impl Read,
    options: &ReadOptions,
) -> Result<Map, MapError> {
    let symbols = Symbols::new(options);
    symbols.check()?;
    let mut lines = Lines::new(input);
    let size = read_header(&mut lines)?;
    let has_terrain = !options.terrain.symbols().is_empty();
    let (mut builder, mut cells, mut ground) =
        (MapBuilder::new(size.width), Vec::new(), Vec::new());
    // A byte that is no cell by itself has the meaning 0.
    let meaning: [u8; 256] = std::array::from_fn(|byte| {
        let symbol = Some(char::from(byte as u8)).filter(char::is_ascii_graphic);
        symbol.and_then(|symbol| symbols.in_moving_ai(symbol)).unwrap_or(0)
    });
    let longest = 4 * size.width + LONGEST;
    for row in 0..size.height {
        if !lines.advance(longest)? {
            let error =
                lines.error_at_end(Fault::MissingRows(row), format!("{} rows", size.height));
            return Err(TextError::from(error).into());
        }
        cells.clear();
        cells.extend(lines.text.bytes().map(|byte| meaning[usize::from(byte)]));
        if cells.len() != size.width || cells.contains(&0) {
            cells = read_row(&lines, size, row, &symbols)?;
        }
        if has_terrain {
            ground.extend(symbols_in(&as_seen(&lines.text)).map(terrain_level));
        }
        builder.push_row(cells.iter().copied());
    }
    if lines.advance(longest)? {
        return Err(TextError::from(lines.error(0, Fault::ExtraRow, "the end of the map")).into());
    }
    let costs = has_terrain.then(|| options.terrain.costs(size, ground));
    Ok(Map::costed(builder.finish(&options.mines), costs))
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

fn symbols_in(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !matches!(symbol, ' ' | '\t'))
}

/// The meanings of the cells of the current line, which is row `number`, however it is spaced.
fn read_row(
    lines: &Lines<impl Read>,
    size: Size,
    number: usize,
    symbols: &Symbols,
) -> Result<Vec<u8>, TextError> {
    const OWN: &str = "`.`, `G` or `S` for open ground, or `@`, `O`, `T` or `W` for an obstacle";
    let mut cells = Vec::new();
    for symbol in symbols_in(&as_seen(&lines.text)) {
        let at = || lines.text.find(symbol).unwrap_or(0);
        let undefined = || lines.error(at(), Fault::UnknownSymbol(symbol), OWN);
        cells.push(symbols.in_moving_ai(symbol).ok_or_else(undefined)?);
    }
    let (count, expected) = (cells.len(), format!("{} cells", size.width));
    let mut places = lines.text.match_indices(|symbol| !matches!(symbol, ' ' | '\t'));
    let error = match places.nth(size.width) {
        _ if count == size.width => return Ok(cells),
        Some((at, _)) if count > size.width => {
            lines.error(at, Fault::LongRow(Some(count)), expected)
        }
        _ => lines.error_at_end(Fault::ShortRow(count), expected),
    };
    Err(hinted(
        error,
        (number == 0 && count == size.height).then_some("the height and the width may be swapped"),
    ))
}
