//! Pictures are decoded again and looked at.

use std::collections::HashMap;
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use grid_core::{Point, Random, Size};
use grid_picture::{Colour, Format, Kind, PictureError, Sheet, Symbol};

const SAND: [u8; 3] = [0xfb, 0xd9, 0x8c];
const BLUE: [u8; 3] = [0x00, 0x5a, 0xa8];

/// The size of a PNG and its pixels in reading order.
fn decode(file: &[u8]) -> (Size, Vec<[u8; 3]>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (Size::new(frame.height as usize, frame.width as usize), bytes.as_chunks().0.to_vec())
}

fn census(file: &[u8]) -> HashMap<[u8; 3], usize> {
    let mut counts = HashMap::new();
    decode(file).1.into_iter().for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    counts
}

fn two_kinds(size: Size, mut is_blue: impl FnMut(Point) -> bool) -> Result<Sheet, PictureError> {
    let mut sheet = Sheet::new();
    let sand = sheet.define(Kind::cell("sand", Colour::Sand, Symbol::None));
    let blue = sheet.define(Kind::cell("blue", Colour::Blue, Symbol::None));
    sheet.define(Kind::path("unused", Colour::Red));
    sheet.add("Title", size, |cell| if is_blue(cell) { blue } else { sand })?;
    Ok(sheet)
}

fn svg(sheet: &Sheet) -> String {
    String::from_utf8(sheet.render(Format::Svg).unwrap()).unwrap()
}

#[test]
fn each_cell_of_a_png_has_its_colour_in_its_place() {
    let (size, is_blue) = (Size::new(2, 3), |cell: Point| cell.col > cell.row);
    let (image, pixels) = decode(&two_kinds(size, is_blue).unwrap().render(Format::Png).unwrap());
    let corner = pixels.iter().position(|&pixel| pixel == SAND).unwrap();
    for cell in size.points() {
        let centre = corner + (40 * cell.row + 20) * image.width + 40 * cell.col + 20;
        assert_eq!(pixels[centre], if is_blue(cell) { BLUE } else { SAND }, "{cell}");
    }
}

#[test]
fn a_large_svg_embeds_every_cell_and_stays_small() {
    let (size, mut random) = (Size::new(700, 1000), Random::new(1));
    let cells: Vec<_> =
        size.points().map(|_| if random.chance(0.5) { BLUE } else { SAND }).collect();
    let svg =
        svg(&two_kinds(size, |cell| cells[cell.row * size.width + cell.col] == BLUE).unwrap());
    let embedded = svg.split_once("base64,").unwrap().1.split_once('"').unwrap().0;
    assert!(decode(&BASE64_STANDARD.decode(embedded).unwrap()) == (size, cells));
    assert!(svg.len() < 250_000, "{}", svg.len());
}

#[test]
fn the_legend_lists_only_what_is_drawn() {
    let svg = svg(&two_kinds(Size::new(3, 3), |_| false).unwrap());
    assert!(svg.contains(">sand</text>") && svg.contains(">3</text>"));
    assert!(!svg.contains(">blue<") && !svg.contains(">unused<"));
}

#[test]
fn marks_on_a_huge_grid_are_larger_than_its_cells() {
    let mut sheet = Sheet::new();
    let ground = sheet.define(Kind::cell("", Colour::White, Symbol::None));
    let path = sheet.define(Kind::path("", Colour::Blue));
    let badge = sheet.define(Kind::badge("", Colour::Sand, Symbol::Char('S')));
    let panel = sheet.add("", Size::new(300, 10_000), |_| ground).unwrap();
    panel.overlay(path, (0..1000).map(|col| Point::new(150, col)));
    panel.overlay(badge, (0..10).map(|col| Point::new(0, 1000 * col)));
    let counts = census(&sheet.render(Format::Png).unwrap());
    assert!(counts[&BLUE] > 1000 && counts[&SAND] > 2000, "{counts:?}");
    let svg = svg(&sheet);
    let points = svg.split_once("points=\"").unwrap().1.split_once('"').unwrap().0;
    assert_eq!(points.split(' ').count(), 2, "a straight path needs only its ends");
}

#[test]
fn text_stays_text() {
    let mut sheet = Sheet::new();
    let kind = sheet.define(Kind::cell("<b>&\u{1b}", Colour::Black, Symbol::Char('<')));
    sheet.add("</title><script>\0한", Size::new(1, 1), |_| kind).unwrap();
    let svg = svg(&sheet);
    assert!(svg.contains(">&#60;b&#62;&#38;?</text>") && svg.contains(">&#60;</text>"), "{svg}");
    assert!(!svg.contains("<script") && !svg.contains('\0'));
    assert!(sheet.render(Format::Png).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn an_empty_sheet_is_blank_paper() {
    assert_eq!(census(&Sheet::new().render(Format::Png).unwrap()).len(), 1);
}

#[test]
fn too_much_is_refused_before_a_cell_is_asked_for() {
    let refusal = |height, width| two_kinds(Size::new(height, width), |_| panic!()).err();
    assert_eq!(refusal(3, 300_000), Some(PictureError::TooLong(Size::new(3, 300_000))));
    assert_eq!(refusal(8192, 8193), Some(PictureError::TooManyCells));

    let mut sheet = Sheet::new();
    let kind = sheet.define(Kind::cell("", Colour::White, Symbol::None));
    for size in [Size::new(16_000, 1), Size::new(1, 16_000)].repeat(128) {
        sheet.add("", size, |_| kind).unwrap();
    }
    assert_eq!(sheet.admits(Size::new(1, 1)), Err(PictureError::TooManyCases));
    assert_eq!(sheet.render(Format::Png), Err(PictureError::TooSpreadOut));
}

#[test]
fn a_small_grid_stays_legible_beside_a_huge_one() {
    let mut sheet = two_kinds(Size::new(1000, 1000), |_| false).unwrap();
    let blue = sheet.define(Kind::cell("", Colour::Blue, Symbol::None));
    sheet.add("", Size::new(2, 3), |_| blue).unwrap();
    assert!(svg(&sheet).contains(r#"width="120" height="80""#));
}
