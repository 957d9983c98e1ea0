//! The header of a `.npy` file. `npyz` parses it, once it is known to be safe to parse.

use std::io::Read;

use grid_core::Size;
use npyz::{DType, NpyHeader, Order, TypeStr};

use super::ArrayError;
use crate::formats::MapError;

const MAGIC: &[u8] = b"\x93NUMPY";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
/// NumPy itself reads no longer header unless it is told to.
const LONGEST_HEADER: usize = 10_000;

/// Whether a file that begins with `head` may turn out to be an array, or an archive of them.
pub(in crate::formats) fn may_be_array(head: &[u8]) -> bool {
    head.starts_with(MAGIC) || head.starts_with(ZIP_MAGIC)
}

/// Whether it is. An archive begins with the name of its first file.
pub(in crate::formats) fn is_array(head: &[u8]) -> bool {
    let name = || {
        let length = u16::from_le_bytes(*head.get(26..)?.first_chunk()?);
        head.get(30..)?.get(..length.into())
    };
    head.starts_with(MAGIC)
        || head.starts_with(ZIP_MAGIC) && name().is_some_and(|name| name.ends_with(b".npy"))
}

/// What the header says of an array of rows and columns.
pub(super) struct Header {
    pub(super) dtype: TypeStr,
    pub(super) size: Size,
    pub(super) order: Order,
}

impl Header {
    pub(super) fn read(input: &mut impl Read) -> Result<Self, MapError> {
        let bytes = read_bytes(input)?;
        let header = NpyHeader::from_reader(&bytes[..]).map_err(|_| ArrayError::Header)?;
        let DType::Plain(dtype) = header.dtype() else { return Err(ArrayError::Structured.into()) };
        if header.uses_pickled_array() {
            return Err(ArrayError::Pickled.into());
        }
        let &[height, width] = header.shape() else {
            return Err(ArrayError::Dimensions(header.shape().into()).into());
        };
        if !(1..=Size::MAX_CELLS as u64).contains(&header.len()) {
            return Err(ArrayError::Size.into());
        }
        Ok(Self { dtype, size: Size::new(height as usize, width as usize), order: header.order() })
    }
}

/// The whole header. `npyz` would reserve any length that it gives itself, which may be 4 GB.
fn read_bytes(input: &mut impl Read) -> Result<Vec<u8>, MapError> {
    let mut header = Vec::new();
    let mut more = |count: usize, header: &mut Vec<u8>| -> Result<(), MapError> {
        let is_whole = input.by_ref().take(count as u64).read_to_end(header)? == count;
        if is_whole { Ok(()) } else { Err(ArrayError::Header.into()) }
    };
    more(MAGIC.len() + 2, &mut header)?;
    if header.starts_with(ZIP_MAGIC) {
        return Err(ArrayError::Archive.into());
    }
    more(if header[MAGIC.len()] == 1 { 2 } else { 4 }, &mut header)?;
    let length_bytes = header[MAGIC.len() + 2..].iter().rev();
    let length = length_bytes.fold(0, |length, &byte| length << 8 | usize::from(byte));
    if length > LONGEST_HEADER {
        return Err(ArrayError::Header.into());
    }
    more(length, &mut header)?;
    screen(&String::from_utf8_lossy(&header[header.len() - length..]))?;
    Ok(header)
}

/// `npyz` takes exponential time over nested brackets, and multiplies the shape unchecked. Both
/// happen while it parses, so they must be ruled out on the bare text.
fn screen(text: &str) -> Result<(), ArrayError> {
    // A plain array has one dictionary and one tuple. Only dates and records have square brackets.
    if text.contains("[(") {
        return Err(ArrayError::Structured);
    } else if text.contains('[') {
        return Err(ArrayError::Type(text.split('\'').nth(3).unwrap_or_default().into()));
    } else if text.matches(['{', '(']).count() != 2 {
        return Err(ArrayError::Header);
    }
    let shape = text.split(['(', ')']).nth(1).ok_or(ArrayError::Header)?;
    let mut cells = 1u64;
    for side in shape.split(',').map(str::trim).filter(|side| !side.is_empty()) {
        let side: u64 = side.parse().map_err(|_| ArrayError::Header)?;
        cells = cells.checked_mul(side.max(1)).ok_or(ArrayError::Size)?;
    }
    Ok(())
}
