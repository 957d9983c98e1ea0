//! NumPy's `.npy` files, as maps and as costs.
//!
//! `npyz` reads the header. The data is plain numbers, which are taken a row at a time, because a
//! call for each is several times slower.

use std::io::{BufRead, BufReader, Read};

use grid_core::text::wording::quoted;
use grid_core::{BitGrid, Point, Size};
use npyz::half::f16;
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar, TypeStr};

use super::legend::Values;
use super::{MapError, ReadOptions};
use crate::{CostError, Costs};

const MAGIC: &[u8] = b"\x93NUMPY";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
/// NumPy itself reads no longer header unless it is told to.
const LONGEST_HEADER: usize = 10_000;
/// A header alone reserves no more memory than this.
const MOST_RESERVED: usize = 1 << 26;
/// Columns become rows in bands of this height, which stay in the cache.
const BAND: usize = 32;

/// A NumPy array that cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ArrayError {
    /// The file is an archive of arrays.
    #[error("this is an .npz archive; save the one array with numpy.save")]
    Archive,
    /// The header is not one that NumPy writes.
    #[error("the header of this .npy file is damaged, or of a version after 3")]
    Header,
    /// The array holds Python objects, which are never unpickled.
    #[error("this array holds pickled Python objects; save it as numbers, with .astype(float)")]
    Pickled,
    /// The array has named fields.
    #[error("this array has a structured type; save one of its fields, as in array['cost']")]
    Structured,
    /// The array has this type, which is no bool, integer or float of up to 64 bits.
    #[error("this array has the type {}; save it as bool, integers or floats", quoted(.0))]
    Type(String),
    /// The array has this shape, which is not rows and columns.
    #[error("a map has two dimensions, but this array has the shape {0:?}")]
    Dimensions(Vec<u64>),
    /// The array has no cells, or too many.
    #[error("an array must have from 1 to 2^28 cells")]
    Size,
    /// The file ends after the first number of bytes of data, and should have the second.
    #[error("this .npy file is cut short: it has {0} of its {1} bytes of data")]
    Truncated(usize, usize),
    /// The file goes on after the array.
    #[error("there is more after the array in this .npy file; save one array in each file")]
    Trailing,
    /// On a map, this cell has this value, which is neither open ground nor an obstacle.
    #[error("the value at {0} is {1}, which is neither open ground nor an obstacle")]
    Value(Point, f64),
    /// A cost cannot be used.
    #[error(transparent)]
    Cost(#[from] CostError),
}

/// Whether a file that begins with `head` may turn out to be an array, or an archive of them.
pub(super) fn may_be_array(head: &[u8]) -> bool {
    head.starts_with(MAGIC) || head.starts_with(ZIP_MAGIC)
}

/// Whether it is. An archive begins with the name of its first file.
pub(super) fn is_array(head: &[u8]) -> bool {
    let name = || {
        let length = u16::from_le_bytes(*head.get(26..)?.first_chunk()?);
        head.get(30..)?.get(..length.into())
    };
    head.starts_with(MAGIC)
        || head.starts_with(ZIP_MAGIC) && name().is_some_and(|name| name.ends_with(b".npy"))
}

pub(super) fn read_walls(input: impl Read, options: &ReadOptions) -> Result<BitGrid, MapError> {
    let (values, mut array) = (Values::new(options)?, Array::open(input)?);
    let values = values.rounded(array.format.round);
    let (mut walls, mut bits) = (BitGrid::with_width(array.size.width), Vec::new());
    for row in 0..array.size.height {
        let numbers = array.next_row()?;
        bits.resize(numbers.len(), 0);
        for (col, (bit, &number)) in bits.iter_mut().zip(&numbers).enumerate() {
            let undefined = || ArrayError::Value(Point::new(row, col), number);
            *bit = values.is_wall(number).ok_or_else(undefined)?.into();
        }
        walls.push_row(&bits, 1);
    }
    Ok(walls)
}

pub(super) fn read_costs(input: impl Read) -> Result<Costs, MapError> {
    let mut array = Array::open(input)?;
    let (size, mut failure) = (array.size, None);
    let next_row = |_| array.next_row().map_err(|error| failure = Some(error)).ok();
    let costs = Costs::from_rows(size, (0..size.height).map_while(next_row), |cost: f64| cost);
    match failure {
        Some(error) => Err(error),
        None => Ok(costs.map_err(ArrayError::from)?),
    }
}

/// How the numbers of one type are stored.
struct NumberFormat {
    bytes: usize,
    /// Converts a run of little-endian numbers.
    convert: fn(&[u8]) -> Vec<f64>,
    /// The nearest number that the type holds, if it is a float.
    round: fn(f64) -> f64,
}

impl NumberFormat {
    fn of(dtype: &TypeStr) -> Option<Self> {
        let bytes = dtype.num_bytes()?;
        let convert: fn(&[u8]) -> Vec<f64> = match (dtype.type_char(), bytes) {
            (TypeChar::Bool, 1) => |run| each(run, |[byte]| byte != 0),
            (TypeChar::Uint, 1) => |run| each(run, u8::from_le_bytes),
            (TypeChar::Uint, 2) => |run| each(run, u16::from_le_bytes),
            (TypeChar::Uint, 4) => |run| each(run, u32::from_le_bytes),
            (TypeChar::Uint, 8) => |run| each(run, |bytes| u64::from_le_bytes(bytes) as f64),
            (TypeChar::Int, 1) => |run| each(run, i8::from_le_bytes),
            (TypeChar::Int, 2) => |run| each(run, i16::from_le_bytes),
            (TypeChar::Int, 4) => |run| each(run, i32::from_le_bytes),
            (TypeChar::Int, 8) => |run| each(run, |bytes| i64::from_le_bytes(bytes) as f64),
            (TypeChar::Float, 2) => |run| each(run, f16::from_le_bytes),
            (TypeChar::Float, 4) => |run| each(run, f32::from_le_bytes),
            (TypeChar::Float, 8) => |run| each(run, f64::from_le_bytes),
            _ => return None,
        };
        let round: fn(f64) -> f64 = match (dtype.type_char(), bytes) {
            (TypeChar::Float, 2) => |number| f16::from_f64(number).into(),
            (TypeChar::Float, 4) => |number| (number as f32).into(),
            _ => |number| number,
        };
        Some(Self { bytes, convert, round })
    }
}

fn each<const N: usize, T: Into<f64>>(run: &[u8], number: impl Fn([u8; N]) -> T) -> Vec<f64> {
    run.as_chunks().0.iter().map(|&bytes| number(bytes).into()).collect()
}

struct Array<R> {
    input: BufReader<R>,
    size: Size,
    format: NumberFormat,
    is_big_endian: bool,
    order: Order,
    /// The numbers that were read last, made little-endian: one row, or all of the columns.
    data: Vec<u8>,
    bytes_read: usize,
    rows_taken: usize,
    /// The next rows of an array that is stored by columns.
    band: std::vec::IntoIter<Vec<f64>>,
}

impl<R: Read> Array<R> {
    /// Reads the header, and nothing more.
    fn open(input: R) -> Result<Self, MapError> {
        let mut input = BufReader::new(input);
        let header = read_header(&mut input)?;
        let DType::Plain(dtype) = header.dtype() else { return Err(ArrayError::Structured.into()) };
        if header.uses_pickled_array() {
            return Err(ArrayError::Pickled.into());
        }
        let format = NumberFormat::of(&dtype).ok_or_else(|| ArrayError::Type(dtype.to_string()))?;
        let &[height, width] = header.shape() else {
            return Err(ArrayError::Dimensions(header.shape().into()).into());
        };
        if !(1..=Size::MAX_CELLS as u64).contains(&height.saturating_mul(width)) {
            return Err(ArrayError::Size.into());
        }
        Ok(Self {
            input,
            size: Size::new(height as usize, width as usize),
            format,
            is_big_endian: dtype.endianness() == Endianness::Big,
            order: header.order(),
            data: Vec::new(),
            bytes_read: 0,
            rows_taken: 0,
            band: Vec::new().into_iter(),
        })
    }

    fn next_row(&mut self) -> Result<Vec<f64>, MapError> {
        let row = self.rows_taken;
        self.rows_taken += 1;
        if self.order == Order::C {
            self.read_numbers(self.size.width)?;
            return Ok((self.format.convert)(&self.data));
        }
        if row == 0 {
            self.read_numbers(self.size.cells())?;
        }
        if row.is_multiple_of(BAND) {
            self.band = self.band_from(row).into_iter();
        }
        Ok(self.band.next().unwrap_or_default())
    }

    /// Puts the next `count` numbers in `data`. After the last number, the file must end.
    fn read_numbers(&mut self, count: usize) -> Result<(), MapError> {
        let (wanted, length) = (count * self.format.bytes, self.size.cells() * self.format.bytes);
        self.data.clear();
        self.data.reserve(wanted.min(MOST_RESERVED));
        self.bytes_read += self.input.by_ref().take(wanted as u64).read_to_end(&mut self.data)?;
        if self.data.len() < wanted {
            return Err(ArrayError::Truncated(self.bytes_read, length).into());
        } else if self.bytes_read == length && !self.input.fill_buf()?.is_empty() {
            return Err(ArrayError::Trailing.into());
        }
        if self.is_big_endian {
            self.data.chunks_exact_mut(self.format.bytes).for_each(<[u8]>::reverse);
        }
        Ok(())
    }

    /// The band of rows that begins with row `top`, gathered from the columns.
    fn band_from(&self, top: usize) -> Vec<Vec<f64>> {
        let (Size { height, width }, bytes) = (self.size, self.format.bytes);
        let mut rows = vec![vec![0.0; width]; BAND.min(height - top)];
        for col in 0..width {
            let run = &self.data[(col * height + top) * bytes..][..rows.len() * bytes];
            for (number, row) in (self.format.convert)(run).into_iter().zip(&mut rows) {
                row[col] = number;
            }
        }
        rows
    }
}

/// `npyz` believes any length that a header gives itself, takes exponential time over nested
/// brackets, and multiplies the shape unchecked. So it is only shown a header that is safe.
fn read_header(input: &mut impl Read) -> Result<NpyHeader, MapError> {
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

    let text = String::from_utf8_lossy(&header[header.len() - length..]);
    // A plain array has one dictionary and one tuple. Only dates and records have square brackets.
    if text.contains("[(") {
        return Err(ArrayError::Structured.into());
    } else if text.contains('[') {
        return Err(ArrayError::Type(text.split('\'').nth(3).unwrap_or_default().into()).into());
    } else if text.matches(['{', '(']).count() != 2 {
        return Err(ArrayError::Header.into());
    }
    let shape = text.split(['(', ')']).nth(1).ok_or(ArrayError::Header)?;
    let mut cells = 1u64;
    for side in shape.split(',').map(str::trim).filter(|side| !side.is_empty()) {
        let side: u64 = side.parse().map_err(|_| ArrayError::Header)?;
        cells = cells.checked_mul(side.max(1)).ok_or(ArrayError::Size)?;
    }
    Ok(NpyHeader::from_reader(&header[..]).map_err(|_| ArrayError::Header)?)
}
