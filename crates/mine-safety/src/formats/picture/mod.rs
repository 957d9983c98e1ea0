//! Pictures as maps and as costs.

mod decode;
mod pnm;

use std::io::Read;

use grid_core::text::binary_kind;
use grid_core::{BitGrid, Point, Size};

use super::{MapError, ReadOptions};
use crate::field::MapBuilder;
use crate::marks::{OBSTACLE, OPEN};
use crate::{Costs, Field};
pub(super) use decode::{Picture, Pixel};

/// The symbol of a cell that a robot has not explored.
pub(super) const UNKNOWN_CELL: u8 = b'?';

/// A picture that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// The file is in another format.
    #[error("this is not a PNG, PGM, PBM, PPM, BMP or JPEG picture; save it as one of those")]
    Format,
    /// The file has more than 2^30 bytes.
    #[error("the file of a picture may have 2^30 bytes at most")]
    FileSize,
    /// The picture has this size, with no pixels or too many.
    #[error(
        "a picture cannot be {0}: it must have from 1 to 2^28 pixels, or 2^27 in 16-bit colour"
    )]
    Size(Size),
    /// The file is damaged, in the decoder's words.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// A picture of costs has a pixel that is not grey.
    #[error("a picture of costs must be grey, but this one has colours")]
    Colour,
    /// A picture of costs is a JPEG, whose compression can turn an obstacle into cheap ground.
    #[error("a JPEG does not keep exact values, so it cannot hold costs; save them as a PNG")]
    Lossy,
}

/// Whether a file that begins with `head` is a picture, even in a format that cannot be read.
pub(super) fn is_picture(head: &[u8]) -> bool {
    binary_kind(head).is_some_and(|kind| kind.ends_with("picture")) || pnm::is_pnm(head)
}

/// Whether `grey` is within `tolerance` of 205, in which ROS saves unexplored ground. In a
/// negative, that grey may have been inverted too.
pub(super) fn is_unexplored(grey: u8, is_negative: bool, tolerance: u8) -> bool {
    let is_near = |grey: u8| grey.abs_diff(205) <= tolerance;
    is_near(grey) || is_negative && is_near(255 - grey)
}

/// A map with an obstacle for each pixel that is darker than half when laid on white paper.
pub(super) fn read_field(input: impl Read, options: &ReadOptions) -> Result<Field, MapError> {
    const BLOCKED: u8 = 1;
    const UNEXPLORED: u8 = 2;
    /// Neither black, white nor unexplored, so the picture was not saved by ROS.
    const SHADED: u8 = 4;

    let picture = Picture::read(input)?;
    let Picture { size, white, orientation, .. } = picture;
    let flags = picture.into_bytes(|pixel| {
        let ink = u32::from(white - pixel.grey) * u32::from(pixel.alpha);
        let is_blocked = (2 * ink > 255 * u32::from(white)) != options.invert;
        let is_plain_grey = pixel.alpha == 255 && !pixel.has_colour;
        let shade = match pixel.grey_byte(white) {
            _ if pixel.alpha == 0 => 0,
            0 | 1 | 254 | 255 if is_plain_grey => 0,
            grey if is_plain_grey && is_unexplored(grey, options.invert, 0) => UNEXPLORED,
            _ => SHADED,
        };
        if is_blocked { shade | BLOCKED } else { shade }
    });
    let (Size { width, .. }, flags) = as_shown(size, flags, orientation);

    let found = flags.iter().fold(0, |found, flags| found | flags);
    if found & (UNEXPLORED | SHADED) == UNEXPLORED {
        let unknown = if options.unknown_is_open { OPEN } else { UNKNOWN_CELL };
        let mut builder = MapBuilder::new(width);
        for row in flags.chunks(width) {
            builder.push_row(row.iter().map(|&flags| match flags {
                0 => OPEN,
                BLOCKED => OBSTACLE,
                _ => unknown,
            }));
        }
        return Ok(builder.finish(&options.mines));
    }
    let (mut obstacles, mut blocked) = (BitGrid::with_width(width), Vec::new());
    for row in flags.chunks(width) {
        blocked.clear();
        blocked.extend(row.iter().map(|flags| flags & BLOCKED));
        obstacles.push_row(&blocked, BLOCKED);
    }
    Ok(Field::from_obstacles(&obstacles, &options.mines)?)
}

/// The pixels as a viewer shows them, since that is where people count their rows and columns.
fn as_shown(size: Size, pixels: Vec<u8>, orientation: u8) -> (Size, Vec<u8>) {
    if orientation == 1 {
        return (size, pixels);
    }
    let is_transposed = orientation >= 5;
    let shown = if is_transposed { Size::new(size.width, size.height) } else { size };
    let pixel = |Point { row, col }| {
        let (row, col) = if is_transposed { (col, row) } else { (row, col) };
        let row = if matches!(orientation, 3 | 4 | 6 | 7) { size.height - 1 - row } else { row };
        let col = if matches!(orientation, 2 | 3 | 7 | 8) { size.width - 1 - col } else { col };
        pixels[row * size.width + col]
    };
    (shown, shown.points().map(pixel).collect())
}

/// Each pixel's stored value as its cost. A pixel that is wholly transparent is an obstacle.
pub(super) fn read_costs(input: impl Read) -> Result<Costs, MapError> {
    let picture = Picture::read(input)?;
    if picture.is_lossy {
        return Err(ImageError::Lossy.into());
    }
    let (size, stretch, mut has_colour) = (picture.size, picture.stretch, false);
    let mut value = |pixel: Pixel| {
        has_colour |= pixel.has_colour;
        if pixel.alpha == 0 { 0 } else { pixel.grey }
    };
    let costs = if picture.white <= 255 {
        let levels = picture.into_bytes(|pixel| value(pixel) as u8 / stretch);
        Costs::from_levels(size, levels, f64::from)
    } else {
        Costs::unchecked(size, picture.pixels().map(|pixel| value(pixel).into()).collect())
    };
    if has_colour { Err(ImageError::Colour.into()) } else { Ok(costs) }
}
